"""How the throwing ends: after so many throws, or in a win or a loss."""

from functools import partial

from oddscalc.games.throw_marks import Between, Total
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import (
    FIRST_THROW,
    AskedEvent,
    Before,
    Counted,
    Denied,
    HowMany,
    InARow,
    Lasts,
    Loses,
    OnDieOrThrow,
    Wins,
)
from oddscalc.questions.facts import CRAPS, Bettor, Until
from oddscalc.questions.grammar.words import rule


def _so_many_of(result: AskedEvent, many: HowMany, rounds: int) -> list[AskedEvent]:
    """Two of three rounds are won if two wins come before two losses."""
    if many.most is not None or not 0 < (many.least or 0) <= rounds:
        return []
    other, too_many = Loses() if result == Wins() else Wins(), rounds - (many.least or 0) + 1
    return [Before(Counted(many, result, "throws"), Counted(HowMany(too_many), other, "throws"))]


rule("length", "{many}", lambda many: Between(many.least, many.least if many.bare else many.most))
rule("length", "[an] {sort} number of")
rule(
    "ending", "(it | <person> | (a | the) (game | round | process | experiment) | <a_game>) <will>*"
)
rule("needed", "needed | required | necessary")
rule(
    "lasts",
    "<ending> (take | takes | need | needs | require | requires | last | lasts) {length} <throws> "
    "[<with_dice>]",
    Lasts,
)
rule(
    "lasts",
    "(needing | taking | requiring) {length} <throws> [<with_dice>] | "
    "{length} <throws> [<with_dice>] <will>* <be> <needed>",
    Lasts,
)
rule("lasts", "<ending> (end | ends | stop | stops) (after | in) {length} <throws>", Lasts)
rule(
    "whole",
    "{single} <appears> (in | after) an {sort} number of <throws>",
    lambda event, sort: WithFacts(Lasts(sort), Until(event)),
)
rule("lasts", "the number of <throws> [<needed>] <equals> {is_said}", Lasts)
rule(
    "lasts",
    "<ending> (end | ends | stop | stops | <be> ended) (on | in | at) the {nth} "
    "(<throws> | chance)",
    lambda throw: Lasts(Total(throw)),
)
rule("whole", "{lasts}")
rule(
    "whole",
    "{lasts} (to | until | before) {clauses}",
    lambda lasts, event: WithFacts(lasts, Until(event)),
)

rule("win", "win | wins | winning | won")
rule("lose", "lose | loses | losing | lost | loose")
rule(
    "the_game",
    "(a | an | the | one | any | this | <my>) [single | individual | given | next] (game | round)",
)
rule("result", "[<anybody>] <will>* <win> [<the_game>] | a win", Wins)
rule("result", "[<anybody>] <will>* <lose> [<the_game>] | a loss", Loses)
rule("anybody", "i", lambda: Bettor("i"))
rule("anybody", "you", lambda: Bettor("you"))
rule("anybody", "he | she | they", lambda: Bettor("he"))
rule("anybody", "we | one | <thrower> | (a | the) (player | person | gambler | roller)")
rule("result", "<setter> <will>* <win> [<the_game>]", Loses)
rule("result", "<setter> <will>* <lose> [<the_game>]", Wins)
rule("result", "[the] pass [line] [bet] <will>* <win>", lambda: WithFacts(Wins(), CRAPS))
rule("no_win", "[<anybody>] <not> win [<the_game>]", lambda: Denied(Wins()))
rule("outcome", "{result} | {no_win}")
rule("outcome", "({result} | {no_win}) <on_first_throw>", partial(OnDieOrThrow, FIRST_THROW))
rule("clause", "{outcome}")
rule("rounds", "rounds | games | times")
rule("running", "({so_often} | {n} [<rounds>]) <in_a_row> | {n} <consecutive> <rounds>")
rule(
    "running",
    "(the | <my>) (next | first) {n} [<rounds>] [<in_a_row>] | "
    "all {n} [of <my>] <rounds> [before the dice pass | (of | in) <a_turn> turn]",
)
rule("running", "both <rounds>", lambda: 2)
rule("whole", "{result} {running}", lambda result, length: InARow(length, result))
rule(
    "whole",
    "{result} {bounded} [<rounds>] (of | out of) [the | <my>] [next] {n} [<rounds>]",
    _so_many_of,
)
