"""What one throw can be, as a noun: "a sum of 7", "doubles", "a full house"."""

from functools import partial

from oddscalc.betting.automata.timed import Compared
from oddscalc.games.dice import USUAL_SIDES, Throw
from oddscalc.games.throw_marks import (
    ANY_THROW,
    FULL_HOUSE,
    TWO_PAIRS,
    Alike,
    Between,
    Faces,
    Not,
    Straight,
    ThrowMark,
    Total,
    Way,
)
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import (
    ALL,
    HARDWAYS,
    REPEAT,
    SOME,
    SUM,
    AskedEvent,
    BareNumber,
    BesideTheLast,
    Counted,
    Different,
    Every,
    FacesRelated,
    HowMany,
    InSequence,
    Matching,
    Measured,
    NamedThrow,
    Rising,
    Success,
    both,
    either,
)
from oddscalc.questions.facts import NumbersSpokenOf, Playing, Sides, SpecificNumber, TableWord
from oddscalc.questions.grammar.words import rule, words
from oddscalc.questions.relations import coprime, one_divides, one_is_double, one_is_the_sum


def faces(*faces: int) -> AskedEvent:
    return NamedThrow(Faces(Throw.of(*faces)))


def _pairs(first: int, *more: int) -> list[AskedEvent]:
    """The words may run on through a list, as in "double 5 or 6"."""
    pairs = either(*(faces(face, face) for face in (first, *more)))
    return [pairs] if all(face <= max(first, USUAL_SIDES) for face in more) else []


def _ways(first: int, *more: int, hard: bool) -> list[WithFacts]:
    """The words may run on through a list, as in "hard 6 or 8"."""
    ways = either(*(NamedThrow(Way(total, hard)) for total in (first, *more)))
    return [WithFacts(ways, TableWord())] if all(total in HARDWAYS for total in more) else []


def _alike_and(number: ThrowMark) -> AskedEvent:
    return both(Matching(), Counted(ALL, BareNumber(number)))


# A number, or a measure such as the sum.
rule("single", "{bare} [<on_top_face>]", BareNumber)
rule("on_top_face", "on top | as (the | an) (outcome | result) | face up")
rule("single", "{measured} | {pairing} | {success}")
rule("measured", "{the_measure} [of | as | = | being | to be | <that> <be>] {is_said}", Measured)
rule("single", "{any_said} (as | for) {the_measure}", lambda number, name: Measured(name, number))
rule(
    "measured",
    "[<a>] {sorts} {measure} [{described}]",
    lambda sort, name, *more: both(*(Measured(name, each) for each in (sort, *more))),
)
rule(
    "single",
    "([such] <numbers> | a pair of numbers) (whose | with [a] | having [a]) {measure} "
    "[<equals> | of] "
    "{is_said}",
    Measured,
)
rule(
    "single",
    "[(<numbers> | a <one_throw>) [<that>]] <add_up> {is_said}",
    lambda number: Measured(SUM, number),
)
rule("add_up", "(add | adds | adding | sum | sums | summing | total | totals) [up] to")
rule("add_up", "total | totals | totaling | totalling")
rule("success", "[a] success", Success)
words("specific", "specific particular given certain specified chosen preselected")
words("whole_throw", "outcome outcomes result results score scores")
rule("specific_number", "!<whole_throw> <number>", SpecificNumber)
rule("specific_number", "<whole_throw>", partial(SpecificNumber, is_a_whole_throw=True))
rule(
    "single",
    "(a | any | one) <specific> <specific_number>",
    lambda: Counted(SOME, BareNumber(Total(1)), "dice"),
)
rule(
    "single",
    "a (specific | particular | given | certain) <number> (say | like | such as) {bare}",
    BareNumber,
)


# Throws that have a name, and dice that match or differ.
rule("face", "{value} | {ns}")
rule("face", "aces", lambda: 1)
rule("face", "deuces", lambda: 2)
rule("double", "double | doubles | doublet | doublets | doubled")
rule("pair", "[a | any] <double> | a match | (a | any) [matching] pair !of | pairs")
rule("pairing", "<pair> !<face>", lambda: Matching(HowMany(2, None, bare=True), "dice"))
rule(
    "pairing",
    "[a | any] (triple | triples | triplet | triplets) !<face>",
    lambda: Matching(HowMany(3, None, bare=True), "dice"),
)
rule(
    "single",
    "at least (one | a) (pair | <double>) !<face> !of",
    lambda: Matching(HowMany(2), "dice"),
)
rule(
    "single",
    "<exactly> one pair !of",
    lambda: both(Matching(HowMany(2, 2), "dice"), NamedThrow(Not(TWO_PAIRS))),
)
rule("pair_of", "[a] (<double> [of] | pair of)")
rule("named", "<pair_of> {face} ((, | or) {face})*", _pairs)
rule(
    "named",
    "at least <pair_of> {face}",
    lambda n: Counted(HowMany(2), BareNumber(Total(n)), "dice"),
)
rule(
    "named",
    "<exactly> <pair_of> {face}",
    lambda n: Counted(HowMany(2, 2), BareNumber(Total(n)), "dice"),
)
rule("named", "[a] (triple | triplet) [of] {face}", lambda face: faces(face, face, face))
rule("named", "snake eyes | snakeeyes", lambda: WithFacts(faces(1, 1), TableWord()))
rule("named", "boxcars | box cars", lambda: WithFacts(faces(6, 6), TableWord()))
rule("named", "[a] hard {value} ((, | or) {value})*", partial(_ways, hard=True))
rule("named", "[a] {n} the hard way", partial(_ways, hard=True))
rule("named", "[a | an] (easy | soft) {value} ((, | or) {value})*", partial(_ways, hard=False))
rule("named", "[a] full house", lambda: NamedThrow(FULL_HOUSE))
rule(
    "named",
    "two [different | distinct] (pair | pairs) (!of | of <same> <number>)",
    lambda: NamedThrow(TWO_PAIRS),
)
rule("named", "[a] (large | long | big) straight", lambda: NamedThrow(Straight(5)))
rule(
    "named",
    "[a] (small | short) straight",
    lambda: [NamedThrow(Straight(4)), both(NamedThrow(Straight(4)), NamedThrow(Not(Straight(5))))],
)
rule("named", "a straight", InSequence)
rule("named", "[a] yahtzee", lambda: WithFacts(NamedThrow(Alike(5)), Playing("yahtzee")))
rule("single", "{named}")
rule(
    "single",
    "[a] <double> of ({said} | {sorts} numbers)",
    lambda number: WithFacts(_alike_and(number), NumbersSpokenOf(2)),
)
rule("single", "<same> {sorts} <number>", _alike_and)
rule("single", "[a] {many} of [a] kind", lambda many: Matching(many, "dice"))
rule("single", "[a] {n} of a kind <or_more>", lambda n: Matching(HowMany(n), "dice"))
rule("single", "[all] <same> <number> [up] | all [of] [the] (same | alike)", Matching)
rule(
    "single",
    "{many} (of the same [<number>] | <same> [<number> | <die>] | [<die>] <that> <match>)",
    Matching,
)
rule("single", "<same> (sum | total)", lambda: Matching(ALL, "throws", totals=True))
rule("single", "[a | all] <different> <number> [up] | all <different>", Different)
rule("single", "no (two | 2) (<same> | of the same) [<number>] | no (repeats | matches)", Different)
rule("single", "{many} <different> <number>", Different)
rule("single", "a (repeat | duplicate | repeated <number>)", lambda: REPEAT)
rule("single", "[<so_many>] consecutive <number>", InSequence)

# Numbers that are compared with each other.
rule("falling", "increasing | ascending", lambda: False)
rule("falling", "decreasing | descending", lambda: True)
rule(
    "the_last",
    "[the <number> (of | on)] (the | <my>) (previous | preceding | last) "
    "[one | <throws> | <number>]",
)
rule("the_last", "the (one | <throws> | <number>) [just | immediately] before [it]")
rule("beside", "[strictly] <higher> than <the_last>", lambda: BesideTheLast(Compared.HIGHER))
rule("beside", "[strictly] <lower> than <the_last>", lambda: BesideTheLast(Compared.LOWER))
rule("beside", "(the same as | equal to) <the_last>", lambda: BesideTheLast(Compared.SAME))
rule("beside", "different (from | than | to) <the_last>", lambda: BesideTheLast(Compared.DIFFERENT))
rule("single", "a (<one_number> | roll | throw) [<that> <be>] {beside}")
rule("the_other", "[the <number> [<in_view>]] the other [<die> | one | <number>]")
rule("related", "relatively prime | coprime | co prime", lambda: FacesRelated(coprime))
rule(
    "of_the_other",
    "a multiple of <the_other> | divisible by <the_other>",
    lambda: FacesRelated(one_divides),
)
rule("of_the_other", "[exactly] (twice | double) <the_other>", lambda: FacesRelated(one_is_double))
rule("of_the_other", "the sum of the other (two | 2) [<die>]", lambda: FacesRelated(one_is_the_sum))
rule("rising", "strictly {falling}", Rising)
rule("rising", "{falling}", lambda falling: [Rising(falling), Rising(falling, strictly=False)])
rule("single", "[a | an | <so_many>] {rising} (<number> [<in_view>] | sequence | order)")


# Every face, or every total.
rule("all_of_the", "(all | each | every) [one] [of] [the | its]")
rule("single", "<all_of_the> [<six>] [possible | <different>] <number> [<on_a_die>]", Every)
rule(
    "single",
    "<all_of_the> [possible | different] !(face | faces | side | sides) <number>",
    lambda: Every(ANY_THROW),
)
rule("single", "one of each [<number>] !of | all six !<counts> !<number>", Every)
rule(
    "single",
    "<all_of_the> [possible] (<number> | sums | totals | points) [from] {n} (to | through | -) {n}",
    lambda least, most: Every(Between(least, most)),
)
rule("six", "{n}", Sides)
rule("on_a_die", "[from] <one_to> | of <dice> | on <any_dice>")
rule("single", "<all_of_the> [possible] (sum | sums | total | totals)", lambda: Every(ANY_THROW))
rule("single", "<all_of_the> [possible] {sorts} (sum | sums | total | totals)", Every)
