"""The player's own number, in the games with three dice. Any one face serves for it."""

from functools import partial

from oddscalc.games.throw_marks import Total
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import SOME, BareNumber, Counted, HowMany
from oddscalc.questions.facts import OwnNumber
from oddscalc.questions.grammar.words import rule


def _own_number(many: HowMany) -> WithFacts:
    return WithFacts(Counted(many, BareNumber(Total(1)), "dice"), OwnNumber())


rule("own_number", "(<my> | the) [chosen | selected] number | the number <person> (picked | chose)")
rule("stated", "<own_number> <appears> [at all]", partial(_own_number, SOME))
rule("stated", "<own_number> <appears> ({often} | on {how_many} <dice_of>)", _own_number)
rule("stated", "{how_many} <dice_of> <will>* (<shows> | match | matches) <own_number>", _own_number)
rule("single", "{many} (of <own_number> | match | matches)", _own_number)
