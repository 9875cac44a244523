"""What is said of a number ("even", "more than 4"), and of how many ("at least two")."""

from math import isqrt

from oddscalc import limits
from oddscalc.games.throw_marks import Between, Joined, Multiple, Not, Parity, ThrowMark, Total
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import ALL, NONE, SOME, HowMany
from oddscalc.questions.facts import NeedsSeveral, NumbersSpokenOf
from oddscalc.questions.grammar.words import rule


def any_of(*marks: ThrowMark) -> ThrowMark:
    return marks[0] if len(marks) == 1 else Joined(marks)


def all_of(*marks: ThrowMark) -> ThrowMark:
    return marks[0] if len(marks) == 1 else Joined(marks, every=True)


def _primes() -> ThrowMark:
    """A number up to the limit is prime if no smaller number up to its root divides it."""
    divisors = range(2, isqrt(limits.COUNT) + 1)
    composite = (all_of(Multiple(each), Not(Total(each))) for each in divisors)
    return all_of(Not(Between(None, 1)), *map(Not, composite))


def _squares() -> ThrowMark:
    return any_of(*(Total(root * root) for root in range(1, isqrt(limits.COUNT) + 1)))


def _factors(number: int) -> ThrowMark:
    each = range(1, min(number, limits.COUNT) + 1)
    return Joined(tuple(Total(factor) for factor in each if not number % factor))


def _multiples(*numbers: int) -> list[ThrowMark]:
    return [any_of(*map(Multiple, numbers))] if all(numbers) else []


def _common_multiples(*numbers: int) -> list[ThrowMark]:
    return [all_of(*map(Multiple, numbers))] if all(numbers) else []


# A figure is not the number thrown where it counts what follows it.
rule(
    "counts",
    "!, !OPEN "
    "(!(<n> (time | times | <consecutive> | <or_more> | <or_less>)) <n> | <ns> | <die> | times | "
    "time | <throws> | sided | in a row | pairs)",
)
rule("counts", "!, (of | pair | <consecutive> | <different> | even | odd | doubles | numbers)")
rule("value", "[#] {n} !<counts> [<pips>]")
rule("value", "ace [OPEN (1 | one) CLOSE]", lambda: 1)
rule("value", "deuce", lambda: 2)

rule("at_least", "at least | [a] minimum [of] | (no | not) <lower> than | >=")
rule("at_least", "<higher> [than] or equal [to] | equal [to] or <higher> than")
rule("at_most", "at [the] most | [a] maximum [of] | (no | not) <higher> than | <= | up to")
rule("at_most", "<lower> [than] or equal [to] | equal [to] or <lower> than | not exceeding")
rule("over", "[strictly] <higher> (than | then) | over | above | exceeding | >")
rule("under", "[strictly] <lower> (than | then) | under | below | <")
rule("or_more", "(or | and) (<higher> | above | over | up | better) !(than | <n>) | +")
rule("or_less", "(or | and) (<lower> | below | under) !(than | <n>)")
rule("at_least", "(equal | equals) or (exceed | exceeds) | (meet | meets) or (beat | beats)")
rule("exactly", "exactly | precisely | only | just")

rule("bound", "!(at least one) <at_least> [a] {value} | {n} <or_more>", lambda n: Between(n, None))
rule("bound", "<at_most> [a] {value} | {n} <or_less>", lambda n: Between(None, n))
rule("bound", "<over> [a] {value}", lambda n: Between(n + 1, None))
rule("bound", "<under> [a] {value}", lambda n: Between(None, n - 1) if n else [])
rule(
    "bound",
    "{n} (to | through) {value} inclusive | in the range [of | from] {n} (to | -) {value}",
    Between,
)
rule("bound", "[anything] from {n} (to | through) {value} [inclusive]", Between)
rule("bound", "between {n} (and | to) {n} [both] (inclusive | inclusively | included)", Between)
rule(
    "bound",
    "(strictly | lying) between {n} and {value} | between {n} and {n} (exclusive | exclusively)",
    lambda least, most: Between(least + 1, most - 1),
)
rule(
    "bound",
    "between {n} and {value}",
    lambda least, most: [Between(least, most), Between(least + 1, most - 1)],
)
rule(
    "of_multiples",
    "(multiple | multiples | multiply) of | "
    "[evenly | exactly] (divisible | dividable | divided) by",
)
rule(
    "bound", "<of_multiples> [either] {value} (or [by] {value})* !((or | and) <value>)", _multiples
)
rule("bound", "<of_multiples> [both] {value} and [by] {value}", _common_multiples)
rule("bound", "(factor | factors | divisor | divisors) of {value} !((or | and) <value>)", _factors)
rule(
    "bound",
    "([anything] other than | different from | not equal to | except) [a] {value} "
    "[(, {value})* (or | and) [a] {value}] !((or | and) [a] <value>)",
    lambda *numbers: Not(any_of(*map(Total, numbers))),
)

rule("sort", "even", lambda: Parity(odd=False))
rule("sort", "odd", lambda: Parity(odd=True))
rule("sort", "prime | primes", _primes)
rule("sort", "composite", lambda: all_of(Between(4, None), Not(_primes())))
rule("sort", "[perfect] (square | squares)", _squares)
rule("sort", "non {sort}", Not)
rule("sorts", "{sort} [{sort}]", all_of)

rule(
    "said",
    "[equal to | <exactly>] [<a>] [number | face | face (number | no [.])] {value} !<or_more> "
    "!<or_less>",
    Total,
)
rule("said", "[<a>] ({bound} | {sorts})")
rule("said", "(not | anything but) {said} !(or <said> | and [a] <value>)", Not)
rule("said", "[<a>] {sorts} <one_number> [{described}] | [<a>] <one_number> {described}", all_of)
rule("described", "[of] {bound} [(and | but) {bound}] | (of | equal to) {plain_value}", all_of)
rule("described", "<that> <be> {is_said} | not {said_not}")
rule("said_not", "{bound}", Not)
rule("plain_value", "{value}", Total)

# A list takes all the numbers that it can, so "a 5 or a 6 twice" is never "a 5, or a 6 twice".
rule("any_said", "[either] {said} [(, {said})* or {said} (or {said})*]", any_of)
rule("any_said", "neither {said} (, {said})* nor {said} (nor {said})*", lambda *s: Not(Joined(s)))
rule("any_said", "not {said} (, {said})* or {said}", lambda *each: Not(Joined(each)))
rule("bare", "!neither !not !only {any_said} !(or <said>)")
rule("elsewhere", "(on | in | for) <a_place> | (on | in) <how_many> | <appears> | <measure>")
rule(
    "is_said",
    "({any_said} | [both] {said} (and | but) {said}) !((or | and | but) <said> !<elsewhere>)",
    all_of,
)

rule("many", "{n} !<or_more> !<or_less>", lambda n: HowMany(n, None, bare=True) if n else NONE)
rule("many", "{bounded}")
rule("bounded", "<exactly> {n}", lambda n: HowMany(n, n))
rule("bounded", "[<exactly>] a single !<die> !<throws> !<quality>", lambda: HowMany(1, 1))
rule("bounded", "<at_least> {n} | {n} <or_more>", lambda n: HowMany(n))
rule("bounded", "at least (a | an)", lambda: WithFacts(SOME, NeedsSeveral()))
rule("bounded", "<at_most> {n} | {n} <or_less>", lambda n: HowMany(0, n))
rule("bounded", "<over> {n}", lambda n: HowMany(n + 1))
rule("bounded", "<under> {n}", lambda n: HowMany(0, n - 1) if n else [])
rule("bounded", "no | none", lambda: NONE)
rule("all", "all | each | every", lambda: ALL)
rule("all", "both", lambda: WithFacts(ALL, NumbersSpokenOf(2)))
rule("how_many", "{many} | {all}")
rule("how_many", "either [one]", lambda: WithFacts(SOME, NumbersSpokenOf(2)))
rule("how_many", "neither", lambda: WithFacts(NONE, NumbersSpokenOf(2)))
rule("how_many", "any [one]", lambda: SOME)

rule("so_often", "once", lambda: 1)
rule("so_often", "twice", lambda: 2)
rule("so_often", "thrice", lambda: 3)
rule("so_often", "{n} (time | times)")
rule("often", "{many} (time | times)")
rule(
    "often",
    "{so_often} !<or_more> !<or_less>",
    lambda n: HowMany(n, None, bare=True) if n else NONE,
)
rule("often", "<exactly> {so_often} | {so_often} (only | exactly)", lambda n: HowMany(n, n))
rule("often", "<at_least> {so_often} | {so_often} (<or_more> | at least)", lambda n: HowMany(n))
rule("often", "<at_most> {so_often} | {so_often} (<or_less> | at most)", lambda n: HowMany(0, n))
rule("often", "<over> {so_often}", lambda n: HowMany(n + 1))
rule("often", "<under> {so_often}", lambda n: HowMany(0, n - 1) if n else [])
rule("often", "{all} [[of] the] (time | times)")
rule("often", "all [the] {n} times", lambda n: WithFacts(ALL, NumbersSpokenOf(n)))
