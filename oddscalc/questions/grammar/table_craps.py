"""What the dice do at Craps, in the words of its table."""

from oddscalc.games import craps
from oddscalc.games.throw_marks import Between, Total, Way
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import (
    HARDWAYS,
    POINT_MADE,
    SEVEN_OUT,
    SUM,
    BareNumber,
    Before,
    Counted,
    Denied,
    DifferentPoints,
    HowMany,
    Lasts,
    Measured,
    NamedThrow,
    Success,
    either,
    happens,
)
from oddscalc.questions.facts import CRAPS, Definition, Holds, Needs, Throws, Until
from oddscalc.questions.grammar.numbers import any_of
from oddscalc.questions.grammar.table import words_of_game
from oddscalc.questions.grammar.things import faces
from oddscalc.questions.grammar.words import rule, words


def _length_of_a_hand(many: HowMany) -> list[WithFacts]:
    """A hand of 20 rolls may be one of just so many, or of that many or more."""
    longest = [None, many.least] if many.bare else [many.most]
    return [WithFacts(Lasts(Between(many.least, most)), Until(SEVEN_OUT)) for most in longest]


def _before_the_seven_out(throws: int) -> list[WithFacts]:
    """People count the seven-out among the rolls, or do not."""
    return [WithFacts(Denied(SEVEN_OUT), Throws(count)) for count in (throws, throws - 1)]


words_of_game(CRAPS, "of_a_round", "[a] natural !number | naturals", happens(craps.NATURAL))
words_of_game(CRAPS, "of_a_round", "a made point", POINT_MADE)
words_of_game(CRAPS, "of_a_round", "[a] craps [number]", happens(craps.CRAPS))
words_of_game(CRAPS, "of_a_round", "[a | the] (seven | 7) out", SEVEN_OUT)
words_of_game(CRAPS, "in_game", "(crap | craps | crapping) out", happens(craps.CRAPS))
words_of_game(CRAPS, "in_game", "(seven | sevens | sevening | sevened | 7) out", SEVEN_OUT)
words_of_game(CRAPS, "in_game", "(<sets> | setting) (a | the) point !of", happens(craps.POINT_SET))
words_of_game(
    CRAPS, "stated", "(a | the) point <will>* <be> (set | established)", happens(craps.POINT_SET)
)
rule(
    "in_game",
    "(<sets> | setting) (<its> point of {total} | {total} as <its> point)",
    lambda point: WithFacts(happens(craps.POINT_SET, point), CRAPS),
)
words("makes", "make makes making made hit hits hitting repeat repeats repeating")
words_of_game(
    CRAPS, "in_game", "<makes> (a | the | that | <my>) [first] point !of !<n>", POINT_MADE
)
words_of_game(
    CRAPS, "stated", "<its> point <will>* (<be> (made | hit) | hits | repeats)", POINT_MADE
)
words_of_game(CRAPS, "stated", "the point <appears> [again]", POINT_MADE)
rule(
    "in_game",
    "(<makes> | <throw>) (it | that number | (the | <my>) (number | point)) [again]",
    lambda: WithFacts(POINT_MADE, Needs(craps.POINT)),
)
rule(
    "of_a_point",
    "[<person>] <will>* <makes> ((a | the | <my>) point [of] {total} | {total} as <its> point | a "
    "{n} point)",
)
rule(
    "whole",
    "{of_a_point} [before [<gets>] [a | the] (7 | seven) | before (sevening | [a] seven) out]",
    lambda point: WithFacts(POINT_MADE, CRAPS, Holds(craps.POINT, point)),
)
words_of_game(CRAPS, "points", "point | points", POINT_MADE)
words_of_game(CRAPS, "points", "[of the [6 | six]] <different> (point | points)", DifferentPoints())
words_of_game(
    CRAPS,
    "clause",
    "[the | a] <come_out> [<throws>] <will>* <sets> a point !of",
    happens(craps.POINT_SET),
)
rule(
    "placed_numbers",
    "{total} (, {total})* and {total}",
    lambda *each: BareNumber(any_of(*map(Total, each))),
)
rule(
    "remark",
    "<person> [have | has] ((place | placed) {placed_numbers} | [got] {placed_numbers} placed)",
    lambda numbers: WithFacts(Definition(Success(), numbers), CRAPS),
)
rule(
    "whole",
    "(one of them <appears> | <gets> one of them) <before> [a | the] (7 | seven)",
    lambda: Before(Success(), BareNumber(Total(craps.SEVEN))),
)
rule(
    "in_game",
    "(<makes> | <get>) {points_made} (on | for | in) the fire bet",
    lambda made: [made] if isinstance(made.event, DifferentPoints) else [],
)
rule("points_made", "{many} {points}", Counted)
rule("points_made", "{n} {points} <or_more>", lambda n, made: Counted(HowMany(n), made))
rule("in_game", "<makes> {points_made}")
rule(
    "in_game",
    "<makes> {many} (<consecutive> {points} | {points} <in_a_row>)",
    lambda many, made: Counted(many, made) if many.most is None else [],
)
rule(
    "in_game",
    "(<makes> | <get>) all {n} [<different>] points [(on | for | in) the fire bet]",
    lambda n: WithFacts(Counted(HowMany(n), DifferentPoints()), CRAPS),
)
rule("stated", "[<a_hand> (has | with)] {many} {points} <will>* [<be>] made [come]", Counted)
words_of_game(CRAPS, "clause", "[<person>] <makes> no points at all", Denied(POINT_MADE))
words_of_game(
    CRAPS,
    "whole",
    "[<person>] <will>* (seven | sevens | sevening) out "
    "without making (a [single] | any) (point | points)",
    Denied(POINT_MADE),
)

rule(
    "a_hand",
    "<a_turn> hand | (<thrower> 's | a craps) (turn | roll) | per (shooter | hand)",
    lambda: CRAPS,
)
rule("a_hand", "[craps] hands", lambda: CRAPS)
rule("holds", "<a_hand> <will>* (<goes> | <be>) | <thrower> <will>* <goes>")
rule("holds", "[<person>] <will>* (hold | holds | holding | keep | keeps | keeping) the dice")
rule("whole", "<holds> [for] {many} <throws> [long]", _length_of_a_hand)
words_of_game(
    CRAPS,
    "whole",
    "<thrower> <will>* still (has | have | <be> holding) the dice <after_so_many>",
    Denied(SEVEN_OUT),
)
rule("after_so_many", "after {n} <throws>", Throws)
rule("whole", "<holds> [for] {n} <throws> <or_more>", lambda n: _length_of_a_hand(HowMany(n)))
rule(
    "whole",
    "[<gets>] (<a_hand> of {many} <throws> | <a> {many} <throws> (hand | session | turn))",
    _length_of_a_hand,
)
rule(
    "whole",
    "[<person>] <will>* (<throw> | <goes>) [<at_least>] {n} (times | <throws>) before [he] "
    "(sevening | sevens) out",
    lambda throws: [WithFacts(each, CRAPS) for each in _before_the_seven_out(throws)],
)

for _words, _total in {
    "[a | the] yo [eleven | leven | 11] | yos": 11,
    "[a] big red": 7,
    "[an] (ace | acey) (deuce | deucey)": 3,
    "midnight": 12,
    "[a] little joe": 4,
}.items():
    words_of_game(CRAPS, "named", _words, Measured(SUM, Total(_total)))
words_of_game(
    CRAPS,
    "named",
    "(a | any [[one] of the [four]]) (hardway | hardways | hard way) !<n>",
    either(*(NamedThrow(Way(total, hard=True)) for total in HARDWAYS)),
)
rule(
    "named",
    "[a] {n} - {n} (hop | hopping | on the hop)",
    lambda *two: WithFacts(faces(*two), CRAPS, Throws(1)),
)
