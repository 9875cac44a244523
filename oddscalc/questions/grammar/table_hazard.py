"""What the dice do at Hazard, in the words of its table."""

from functools import partial

from oddscalc.games import hazard
from oddscalc.games.throw_marks import Joined, Total
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import (
    A_ROUND,
    FIRST_THROW,
    NICK,
    OUT,
    SUM,
    Before,
    Measured,
    OnDieOrThrow,
    happens,
)
from oddscalc.questions.facts import HAZARD, Holds, Needs, Throws
from oddscalc.questions.grammar.table import words_of_game
from oddscalc.questions.grammar.things import faces
from oddscalc.questions.grammar.words import rule

words_of_game(HAZARD, "of_a_round", "[a] nick | nicks", NICK)
words_of_game(HAZARD, "of_a_round", "an out | outs", OUT)
words_of_game(HAZARD, "in_game", "(nick | nicks | nicking | nicked) [it | <its> main]", NICK)
words_of_game(HAZARD, "in_game", "<throw> out | <be> out", OUT)
words_of_game(
    HAZARD, "in_game", "(<get> | <sets> | setting) a chance !of", happens(hazard.CHANCE_SET)
)
words_of_game(
    HAZARD,
    "clause",
    "(the first <throws> <sets> | the round goes to) a chance",
    happens(hazard.CHANCE_SET),
)
words_of_game(HAZARD, "in_game", "(<sets> | setting) (a | the) main !of", happens(hazard.MAIN_SET))
rule("round_ends", "(the | a) round <will>* (end | ends | <be> (over | decided | settled))")
rule("ends_the_round", "<one_throw> (ends | decides | settles) (the round | it | things)")
rule("clause", "<round_ends>", lambda: A_ROUND)
rule(
    "whole",
    "<round_ends> <on_first_throw> | (the | <my>) [very] first <ends_the_round>",
    lambda: OnDieOrThrow(FIRST_THROW, A_ROUND),
)
rule("whole", "the [very] next <ends_the_round>", lambda: WithFacts(A_ROUND, Throws(1)))
rule(
    "whole",
    "the chance <will>* <shows> {total}",
    lambda chance: WithFacts(happens(hazard.CHANCE_SET, chance), HAZARD),
)
rule(
    "in_game",
    "(nick | nicks | nicking) <its> main of {total}",
    lambda main: WithFacts(NICK, HAZARD, Holds(hazard.MAIN, main)),
)
words_of_game(HAZARD, "named", "crabs", Measured(SUM, Joined((Total(2), Total(3)))))
words_of_game(HAZARD, "named", "(ames | ambs) ace | ambsace", faces(1, 1))
words_of_game(HAZARD, "named", "deuce ace", faces(2, 1))
rule(
    "whole",
    "([<person>] <will>* <throw> (a | the) main of | the main <will>* <shows>) {total}",
    lambda main: WithFacts(happens(hazard.MAIN_SET, main), HAZARD),
)
for _first, _second, _event in (
    ("chance", "main", Before(NICK, OUT)),
    ("main", "chance", Before(OUT, NICK)),
):
    rule(
        "whole",
        f"([<gets>] | <person> <will>* <makes>) <its> {_first} [<appears>] [again] "
        f"(<before> <its> {_second} | first)",
        partial(WithFacts, _event, Needs(hazard.CHANCE)),
    )
