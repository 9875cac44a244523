"""What happens, as a clause: "you get a 6", "the sum is 7", "both dice match"."""

from dataclasses import replace
from functools import partial

from oddscalc.games.throw_marks import Between, Not, ThrowMark, Total
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import (
    ALL,
    NONE,
    REPEAT,
    RUNNING_SUM,
    SOME,
    SUM,
    AskedEvent,
    BareNumber,
    Before,
    BesideTheLast,
    Both,
    Counted,
    Denied,
    DieOrThrow,
    Different,
    Higher,
    HowMany,
    InOrder,
    InSequence,
    ItIs,
    Lasts,
    Matching,
    Measured,
    Nth,
    OnDieOrThrow,
    Unit,
    both,
    either,
)
from oddscalc.questions.facts import NumbersSpokenOf, Thrower, Throws, Until
from oddscalc.questions.grammar.counts import counted_or_placed, same_in_a_row
from oddscalc.questions.grammar.words import rule

Some = tuple[HowMany, Unit]


def _denied(event: AskedEvent) -> list[AskedEvent]:
    """People say "not a 6 on both dice" for "not on both" and for "on neither"."""
    if isinstance(event, Counted) and event.many == ALL:
        return [Denied(event), replace(event, many=NONE)]
    if isinstance(event, Both) and not event.apart:
        return [Denied(event), Denied(either(*event.events))]
    return [Denied(event)]


def _in_so_many_throws(event: AskedEvent, many: HowMany) -> list[AskedEvent]:
    """With "at most", the words are a span, and no count."""
    return [Counted(many, event, "throws")] if many.least else []


def _not_equal(one: DieOrThrow, other: DieOrThrow) -> AskedEvent:
    return either(Higher(one, other), Higher(other, one))


def _some_match(some: Some) -> AskedEvent:
    many, unit = some
    return Different() if many == NONE else Matching(many, unit)


def _some_differ(some: Some) -> list[AskedEvent]:
    return [Different()] if some[0] == ALL else []


def _reached(number: ThrowMark) -> list[AskedEvent]:
    """One throw may reach a number, or the throws together."""
    number = Between(number.number, None) if isinstance(number, Total) else number
    if isinstance(number, Between):
        return [BareNumber(number), Measured(RUNNING_SUM, number)]
    return [BareNumber(number)]


def _won_so_often(event: AskedEvent, rival: AskedEvent, many: HowMany) -> list[AskedEvent]:
    """In "a 4 before a 7 twice in a row", it may be the race that comes twice."""
    return [Before(event, rival, many.least)] if many.least and many.most is None else []


def _difference(number: ThrowMark) -> AskedEvent:
    return Measured("difference", number)


# Somebody gets a thing, or does not.
rule("not", "<will>* [<be>] (not | never) | (fail | fails | failing) to")
rule("gets", "[<who_gets> | <with_dice_as_subject>] <will>* [<be> able to] <get>")
rule("who_gets", "!i !you <person>")
rule("who_gets", "i", lambda: Thrower("i"))
rule("who_gets", "you", lambda: Thrower("you"))
rule("all_things", "{things} !((or | and) <thing>)")
rule("clause", "[<gets> [<part_label>]] {things}")
rule("part_label", "OPEN (i | ii | iii | iv | a | b | c | d) CLOSE")
rule("clause", "[<person>] <not> <get> {all_things}", _denied)
# With no verb, "not" may stop short of the rest of a list: "not 7 or doubles".
rule("clause", "not {things}", _denied)
rule("clause", "[<person>] <not> <get> {single} <ever>", Denied)
rule("so_long", "{n} [<consecutive>] (<throws> | times) [<in_a_row>]", Throws)
rule("goes", "go | goes | going | last | lasts | lasting | survive | survives | surviving")
rule(
    "whole",
    "[[<person>] <will>* (<goes> [for] | <throw> [<the_dice>] | <get>)] [<at_least>] <so_long> "
    "<setting>* (without | with no) {never_comes}",
    Denied,
)
rule("whole", "<so_long> (go by | pass) without {never_comes}", Denied)
rule("never_comes", "!([<get>] a single) {clause} | [<get>] (a single | any) {one_kind}")
rule(
    "stated",
    "[the] [next | first] {n} <throws> <will>* <shows> <same> (sum | total | <number>)",
    lambda throws: WithFacts(Matching(ALL, "throws", totals=True), Throws(throws)),
)
rule(
    "stated",
    "[over | in] [the] [next | first] {n} <throws> [,] each [one | total] "
    "[<stands> | come | comes] {beside}",
    lambda n, each: [WithFacts(BesideTheLast(each.compared, n), Throws(n))] if n > 1 else [],
)
rule("ever", "at all | even once | (on | in) any [of] [the] <throws>")
rule("ever", "either time | (on | in) either [of] [the] <throws>", lambda: Throws(2))
rule("clause", "there <equals> {things} [<turn_up>]")


# A thing appears.
rule("clause", "!once {often} {stated}", lambda many, event: Counted(many, event, "throws"))
rule("stated", "{things} <appears>")
rule("stated", "{and_list} <appears> <any_order>")
rule(
    "stated",
    "{and_list} <appears> in that order",
    lambda both: InOrder(both.events, adjacent=False),
)
rule("stated", "{things} <not> <turn_up> [<ever>]", _denied)
rule("stated", "({single} | {plural}) <appears> {where}", counted_or_placed)
rule("stated", "(the | a | <my>) {nth} {nth_of} <appears> {on_nth_throw}", Nth)
rule("stated", "the {nth} time {single} <appears> is (on | in) the {nth} <throws>", Nth)
rule(
    "stated",
    "the {nth} time {single} <appears>",
    lambda n, event: Counted(HowMany(n), event, "throws"),
)
rule("stated", "(a | one | 1 | some | any) <number> <appears> {often}", lambda many: Matching(many))
rule(
    "stated",
    "(a | one | some | any) <number> <will>* (repeats | repeat | <be> repeated)",
    lambda: REPEAT,
)


# A sum, or another measure, is a number.
rule("stated", "{the_measure} <equals> {is_said}", Measured)
rule("stated", "{the_measure} ({bound} | <will>* (exceed | exceeds) {exceeded})", Measured)
rule("exceeded", "{value}", lambda number: Between(number + 1, None))
rule(
    "stated",
    "{the_measure} <not> (exceed | exceeds) {exceeded}",
    lambda name, over: Measured(name, Not(over)),
)
rule(
    "stated",
    "{the_measure} <will> not (be | equal) {is_said}",
    lambda name, said: Measured(name, Not(said)),
)
rule("stated", "{the_measure} <will>* <shows> {is_said}", Measured)
rule("stated", "({single} | {plural}) <appears> in {bounded} <throws>", _in_so_many_throws)
rule("stated", "{the_measure} <will>* (end | ends) up [being] {is_said}", Measured)
rule("stated", "{the_measure} (lies | falls) {bound}", Measured)
rule(
    "stated",
    "{the_measure} (reaches | reach) [or exceeds | at least] {n} [<or_more>]",
    lambda name, n: Measured(name, Between(n, None)),
)
rule("they", "<numbers> | !(the die) <the_dice> [<in_view>] | <the_throws> | they")
rule("they", "<dice> | <so_many_tries> (of | with) <dice>")
rule("stated", "<they> <will>* <add_up> {is_said}", lambda number: Measured(SUM, number))
rule(
    "stated",
    "[the] [next | first] {n} <throws> [together] <will>* <add_up> {is_said}",
    lambda throws, number: WithFacts(Measured(RUNNING_SUM, number), Throws(throws)),
)
rule("stated", "<they> <will>* ((differ | differs) by {is_said} | <be> {said} apart)", _difference)
rule(
    "stated",
    "one [<die> | <number>] <shows> {said} <higher> than the other [<die> | <number>]",
    _difference,
)


# The throw as a whole is the subject.
rule(
    "it",
    "!both !all <the_dice> | <with_dice_as_subject> | "
    "(the | a | <my>) (roll | throw | toss | <one_number>) [<in_view>]",
)
rule("it", "[the | <my>] next (roll | throw | toss)", lambda: Throws(1))
rule("it", "the number of <pips> [<in_view>]")
rule("does", "<will>* <shows> {things}")
rule(
    "does",
    "<will>* (include | includes | contain | contains) {bare}",
    lambda number: Counted(SOME, BareNumber(number), "dice"),
)
rule("pronoun", "it | they | (have | having) it")
rule("stated", "<pronoun> {does}", lambda event: [] if isinstance(event, BareNumber) else event)
rule(
    "stated",
    "(it | (have | having) it) <will>* (<shows> {is_said} | (exceed | exceeds) {exceeded})",
    ItIs,
)
rule("stated", "they <will>* <shows> {is_said}", BareNumber)
rule("stated", "<it> <will>* (exceed | exceeds) {exceeded}", BareNumber)
rule("stated", "<it> {does} [or {does}]", either)
rule("stated", "<it> {does} and {does}", both)
rule("stated", "<they> <will>* (have | give | make) {measured}")
rule("stated", "<it> <will>* <shows> {is_said}", BareNumber)
rule("stated", "(<it> | <they>) <will>* (come | comes) to {is_said}", partial(Measured, SUM))
rule("stated", "(it | <it>) <not> [<shows>] {all_things} [<ever>]", _denied)


# So many of the dice, or of the throws, show a number or match.
rule("some", "{how_many} <dice_of> [<in_view>]", lambda many: (many, "dice"))
rule("some", "{how_many} [of] <the_throws>", lambda many: (many, "throws"))
rule(
    "some",
    "{how_many} [[of] <numbers> | of the two] | {how_many} of them",
    lambda many: (many, None),
)
rule(
    "some",
    "all [of] [the] {n} [of them] !<die> !<throws> !<number>",
    lambda n: WithFacts((ALL, None), NumbersSpokenOf(n)),
)
rule("some", "they {all} | <numbers> <be> {all}", lambda many: (many, None))
rule("some", "the <number> on {how_many} <dice_of>", lambda many: (many, "dice"))
rule("each_shows", "{is_said}", BareNumber)
rule("each_shows", "{plural}")
rule(
    "stated",
    "{some} <will>* <shows> {each_shows}",
    lambda some, event: Counted(some[0], event, some[1]),
)
rule("stated", "<they> <will>* <be> {all} {each_shows}", Counted)
rule("stated", "<they> <will>* <shows> {each_shows}", lambda event: Counted(ALL, event))
rule("stated", "<they> {all} <will>* <shows> {each_shows}", Counted)
rule(
    "stated",
    "not {all} (<dice_of> | <the_throws>) <will>* <shows> {each_shows}",
    lambda many, event: Denied(Counted(many, event)),
)
rule("stated", "{many} <consecutive> (<throws> | <number>) <match>", same_in_a_row)
rule(
    "stated",
    "no <number> (<appears> (twice | more than once) | repeats | <be> repeated)",
    Different,
)
rule("stated", "{n} <throws> <will>* (<appears> | <be> made)", lambda n: Lasts(Total(n)))
rule("clause", "[<person>] <will>* (reach | reaches | reaching) {bare}", _reached)
rule("stated", "(a | one | some | any) <number> <appears> {often} <in_a_row>", same_in_a_row)
rule(
    "match",
    "<will>* (<shows> [all] <same> [<number>] [<in_view>] | match | matches | matching | agree)",
)
rule("differ", "<will>* (<shows> [all | a] <different> [<number>] [from each other] | differ !by)")
rule("stated", "(<it> | the <number> of a <throws> | the (current | next) <throws>) <be> {beside}")
rule("stated", "<they> <will>* <be> {related}")
rule(
    "stated", "[the <number> [<in_view>]] one [<dice_of> | <number>] <will>* <shows> {of_the_other}"
)
rule("stated", "{things} <be> among (<numbers> | <the_dice> | them)")
rule("stated", "{some} <match>", _some_match)
rule("stated", "no two [<dice_of> | <number> | <throws>] <match>", Different)
rule("stated", "{some} <will>* <shows> [a] <different> [<number>]", _some_differ)
rule(
    "stated",
    "{some} <will>* <shows> <same> {sorts} <number>",
    lambda some, sort: (
        both(_some_match(some), Counted(ALL, BareNumber(sort))) if some[0] == ALL else []
    ),
)
rule("stated", "<they> [all] <match>", Matching)
rule("stated", "<they> [all] <differ>", Different)
rule(
    "stated",
    "<they> [all] <not> ([<shows>] <same> [<number>] | match)",
    lambda: [Different(), Denied(Matching())],
)
rule("stated", "<they> <will>* <be> consecutive [<number> | integers]", InSequence)
rule("stated", "<they> <will>* (<be> | appear | come) [in] {rising} [order]")
rule(
    "stated",
    "one [<dice_of> | <number>] <shows> {each_shows} and the other [<die> | <number>] [<shows>] "
    "{each_shows}",
    lambda *two: Both(two, apart=True),
)


# One die or one throw is the subject.
rule("stated", "{the_place} <will>* <shows> ({each_shows} | !<said> {single})", OnDieOrThrow)
rule(
    "stated",
    "{the_place} <will> not <shows> {each_shows}",
    lambda place, event: OnDieOrThrow(place, Denied(event)),
)
rule("stands", "<will>* <shows> [a <number>] [strictly]")
rule("than", "[<number>] than [that (of | on) | on] {the_place}")
rule(
    "stated",
    "{the_place} <stands> [a] <higher> {than} | {the_place} (exceeds | beats) {the_place}",
    Higher,
)
rule(
    "stated", "{the_place} <stands> [a] <lower> {than}", lambda lower, higher: Higher(higher, lower)
)
rule("stated", "{the_place} <stands> <at_least> {the_place}", lambda a, b: Denied(Higher(b, a)))
rule("stated", "{the_place} <stands> <at_most> {the_place}", lambda a, b: Denied(Higher(a, b)))
rule(
    "stated",
    "{the_place} (<equals> | matches | <be> the same as) {the_place}",
    lambda a, b: Denied(_not_equal(a, b)),
)
rule("stated", "{the_place} <be> different (from | than | to) {the_place}", _not_equal)
rule("clause", "{stated}")


# When a thing first comes, or comes again.
rule("first_comes", "(the | <my>) first {nth_of} (<appears> | <be>) | {single} first <turn_up>")
rule("stated", "{first_comes} (on | in | at) the {nth} <throws>", lambda event, n: Nth(1, event, n))
rule(
    "whole",
    "{first_comes} (on | in | at) an {sort} [numbered] <throws>",
    lambda event, sort: WithFacts(Lasts(sort), Until(event)),
)
rule(
    "stated",
    "({single} | {plural}) <not> <turn_up> {where}",
    lambda event, where: (
        Denied(Counted(SOME, event, where[0])) if where[1] == SOME and where[0] != "row" else []
    ),
)
rule(
    "stated",
    "a <number> (<turn_up> <that> | <that>) <person> [have | has] already <get>",
    lambda: REPEAT,
)
rule("clause", "[<gets>] a <number> [<that>] <person> [have | has] already <get>", lambda: REPEAT)


# Clauses joined, and raced against each other.
rule(
    "clauses",
    "[either] {clause} [or [that | of | if | until] {clause} (or [that] {clause})* [or both]]",
    either,
)
rule(
    "clauses",
    "[both] {clause} (, {clause})* (and | but | while) [that | of | also] {clause} (and {clause})*",
    both,
)
rule("whole", "{clauses}")
rule("before", "before | earlier than | sooner than | prior to")
rule("whole", "{clauses} <before> {clauses} [does | do]", Before)
rule("whole", "{clauses} <before> {clauses} {often} [<in_a_row>]", _won_so_often)
rule("whole", "{clauses} first", Before)
