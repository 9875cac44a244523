"""Things counted, placed and listed: "two 6s in a row", "a 3 on the first die and a 4"."""

from functools import partial

from oddscalc.games.throw_marks import Not, Parity, ThrowMark, Total
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import (
    ALL,
    NONE,
    SOME,
    SUM,
    AskedEvent,
    BareNumber,
    Both,
    Counted,
    Denied,
    DieOrThrow,
    Different,
    Every,
    Higher,
    HowMany,
    InARow,
    InOrder,
    InSequence,
    Matching,
    Measured,
    NamedThrow,
    Nth,
    OnDieOrThrow,
    Success,
    Unit,
    both,
    either,
)
from oddscalc.questions.facts import NumberOfDice, NumbersSpokenOf
from oddscalc.questions.grammar.numbers import any_of
from oddscalc.questions.grammar.things import faces
from oddscalc.questions.grammar.words import rule


def _listed(*numbers: int) -> Both:
    return Both(tuple(BareNumber(Total(number)) for number in numbers), listed=True)


def _digits(number: int) -> list[AskedEvent]:
    """In "the sequence 65", each digit is a throw."""
    return _that_order(_listed(*map(int, str(number)))) if number > 10 else []


def _in_brackets(listed: Both) -> list[AskedEvent]:
    """Textbooks write (3, 4) for a 3 and then a 4, and players for either way round."""
    in_order = (
        OnDieOrThrow(DieOrThrow(n, "dice"), face) for n, face in enumerate(listed.events, 1)
    )
    return [Both(listed.events, apart=True), both(*in_order)]


def _either_place(event: AskedEvent, one: int, other: int, unit: Unit) -> AskedEvent:
    return either(
        OnDieOrThrow(DieOrThrow(one, unit), event), OnDieOrThrow(DieOrThrow(other, unit), event)
    )


def _of_either(many: HowMany, *faces: ThrowMark) -> list[AskedEvent]:
    """Three 2s or 3s may be three of the one or three of the other, as well as a mix."""
    return [] if many in (SOME, NONE) else [either(*(Counted(many, BareNumber(f)) for f in faces))]


def _any_order(event: AskedEvent) -> list[AskedEvent]:
    if isinstance(event, Both):
        return [Both(event.events, apart=True)]
    return [event] if isinstance(event, Every | NamedThrow | InSequence) else []


def _that_order(event: AskedEvent) -> list[AskedEvent]:
    return [InOrder(event.events)] if isinstance(event, Both | InOrder) else []


def _in_a_row(many: HowMany, event: AskedEvent) -> list[AskedEvent]:
    return [InARow(many.least, event)] if many.least and many.most is None else []


def same_in_a_row(many: HowMany) -> list[AskedEvent]:
    return _in_a_row(many, Matching())


def counted_or_placed(
    event: AskedEvent, how: tuple[str, HowMany | DieOrThrow | int]
) -> AskedEvent | list[AskedEvent]:
    """An event with the words after it that say how often it comes, or where."""
    match how:
        case _, DieOrThrow() as place:
            return OnDieOrThrow(place, event)
        case "row", HowMany() as many:
            return _in_a_row(many, event)
        case _, HowMany() as many if isinstance(event, Every):
            return Every(event.totals, many)
        case unit, HowMany() as many if isinstance(event, Matching) and event.many == ALL:
            return Matching(many, "dice" if unit == "dice" else "throws", event.totals)
        case _, HowMany() as many if isinstance(event, Different):
            return event if many == ALL else []
        case unit, HowMany() as many:
            return Counted(many, event, "dice" if unit == "dice" else "throws")
    return []


# What can be counted: "6s", "doubles".
rule("plural_face", "{ns}", Total)
rule("plural_face", "aces", lambda: Total(1))
rule("plural_face", "deuces", lambda: Total(2))
rule("plural", "{plural_face} (or {plural_face})*", lambda *each: BareNumber(any_of(*each)))
rule(
    "plural", "{sorts} (numbers | faces | values | results | outcomes | rolls | throws)", BareNumber
)
rule("plural", "(numbers | faces | values | rolls | throws) {described}", BareNumber)
rule("plural", "successes", Success)
rule("plural", "evens", lambda: BareNumber(Parity(odd=False)))
rule("plural", "odds", lambda: BareNumber(Parity(odd=True)))
rule("kind", "{plural} | !<n> !<a> ({named} | {pairing} | {measured}) | !<a> {success}")
rule("plain_no", "no !<higher> !<lower>")
rule("one_kind", "!<a> {bare}", BareNumber)


# So many of them, in all or in a row.
rule("counted", "!<plain_no> ({many} !(pair | pairs) {kind} | {bounded} {one_kind})", Counted)
rule(
    "counted",
    "no ({kind} | {one_kind}) !((and | or | ,) !<a> !<bounded> <thing>)",
    partial(Counted, NONE),
)
rule(
    "counted",
    "no ({kind} | {one_kind}) (, {kind})* or ({kind} | {one_kind})",
    lambda *kinds: Counted(NONE, either(*kinds)),
)
rule("counted", "{many} {plural_face} or {plural_face}", _of_either)
rule("counted", "one {one_kind}", lambda kind: Counted(HowMany(1, None, bare=True), kind))
rule("counted", "(all | only | both) {plural}", lambda kind: Counted(ALL, kind))
rule("counted", "(all | both) {sorts} !<number>", lambda sort: Counted(ALL, BareNumber(sort)))
rule(
    "counted", "all {n} {plural}", lambda n, kind: WithFacts(Counted(ALL, kind), NumbersSpokenOf(n))
)
rule(
    "counted",
    "a pair of {plural} (<in_a_row> | (on | in) <consecutive> <throws>)",
    partial(InARow, 2),
)
rule("counted", "(<consecutive> | back to back) ({plural} | !<a> !<n> {named})", partial(InARow, 2))
rule(
    "counted",
    "(any | some) [one] <one_number> ({often} <in_a_row> | consecutively {often})",
    same_in_a_row,
)
rule("counted", "{plural}", lambda kind: [Counted(ALL, kind), Counted(SOME, kind)])
rule("counted", "any {plural}", lambda kind: Counted(SOME, kind))
rule("counted", "{many} <consecutive> ({kind} | {one_kind})", _in_a_row)
rule("counted", "{many} {kind} (<in_a_row> | (on | in) <consecutive> <throws>)", _in_a_row)
rule(
    "counted", "a (run | streak | string) of {many} [<consecutive>] {kind} [<in_a_row>]", _in_a_row
)
rule("counted", "{many} {plural} not necessarily (<in_a_row> | consecutive)", Counted)
rule("counted", "{many} <matching_run>", same_in_a_row)
rule(
    "matching_run",
    "(<consecutive> <throws> | <throws> <in_a_row>) (of | with | <that> <shows>) <same> [<number>]",
)
rule(
    "matching_run",
    "<consecutive> <same> (<number> | <throws>) | <same> <consecutive> (<number> | <throws>)",
)
rule(
    "matching_run", "(<same> (<number> | <throws>) | of the same [<number>] | of a kind) <in_a_row>"
)
# "The first 6 after 3 rolls" does not come within them.
rule(
    "counted",
    "(the | <my>) {nth} [occurrence of [a | an] | set of] ({one_kind} | {pairing} | {named}) "
    "[not necessarily <in_a_row>] !([<appears>] after)",
    lambda n, kind: Counted(HowMany(n), kind, "throws"),
)


# On which dice or throws a thing comes.
rule("dice_of", "[of] [the | these | those] [<so_many_dice>] <die> | of them")
rule("so_many_dice", "{n}", lambda n: NumberOfDice(n, new=False))
rule("where", "{often}", lambda many: ("throws", many))
rule(
    "where",
    "{often} <in_a_row> | consecutively {often} | {many} <consecutive> (times | <throws>)",
    lambda many: ("row", many),
)
rule(
    "where",
    "(on | in | for) {many} (<consecutive> <throws> | <throws> <in_a_row>)",
    lambda many: ("row", many),
)
rule(
    "where",
    "(on | in | at | with) {how_many} <dice_of> | (on | in) {all} of <dice>",
    lambda many: ("dice", many),
)
rule("where", "on (a | any) die", lambda: ("dice", SOME))
rule(
    "where",
    "(on | in) {how_many} !<n> !of !<die> !<throws>",
    lambda many: ("dice", many) if not many.bare else [],
)
rule(
    "where",
    "on {how_many} <throws> | (on | in) "
    "({how_many} of (<the_throws> | <tries>) | {all} <the_throws>)",
    lambda many: ("throws", many),
)
rule(
    "where",
    "(on | in | at | with | from) {a_place} | for !(the <nth> time) {a_place}",
    lambda place: ("place", place),
)
rule("single", "{bare} (sum | total)", lambda number: Measured(SUM, number))
rule("placed", "{single} (on | in) [either] [the] {nth} or [the] {nth} {place_unit}", _either_place)
rule("place_unit", "<die>", lambda: "dice")
rule("place_unit", "<throws>", lambda: "throws")
rule("where", "(the | <my>) {nth} time", lambda n: ("place", DieOrThrow(n, "throws")))

rule("gloss", "OPEN {n} (- | and) {n} CLOSE | TUPLE {n} , {n} CLOSE", faces)
rule("gloss", "OPEN [ie | that is | meaning | or] {clause} CLOSE")
rule("single", "({named} | {pairing} | {measured}) {gloss}", lambda name, gloss: [name, gloss])
# In "no 7 and 11", the count may be meant of both.
rule("uncounted", "!<a> !<bounded> (<value> | <plural>)")
rule("placed", "{single} | {counted} !((and | or | ,) <uncounted>)")
rule("placed", "({single} | {in_one_throw}) [<with_dice>] {where}", counted_or_placed)
rule("in_one_throw", "{many} {plural}", Counted)
rule("placed", "{plural} {where}", counted_or_placed)
rule("placed", "(the | a | <my>) {nth} {nth_of} {on_nth_throw}", Nth)
rule(
    "placed",
    "{single} for the {nth} time {on_nth_throw}",
    lambda event, count, throw: Nth(count, event, throw),
)
rule("nth_of", "{one_kind} | {kind}")
rule("on_nth_throw", "(on | in | at) [the] {nth} <throws>")
rule(
    "placed",
    "{single} on one [<dice_of>] and {single} on (the other | another | other) [<die> | one]",
    lambda *two: Both(two, apart=True),
)
rule("placed", "a <higher> <number> (on | in) {a_place} than [(on | in)] {the_place}", Higher)
rule(
    "placed",
    "a <lower> <number> (on | in) {a_place} than [(on | in)] {the_place}",
    lambda lower, higher: Higher(higher, lower),
)


# Things in order.
rule(
    "followed_by",
    "[<be>] [immediately | directly] followed [immediately | directly | right away | at once] by",
)
rule("followed_by", "[and] [then] immediately [after]")
rule("thing", "{placed}")
rule(
    "thing",
    "{single} <will>* [immediately | directly] (follow | follows) {single}",
    lambda later, first: InOrder((first, later)),
)
rule(
    "thing",
    "{single} (immediately | directly | right) after {single}",
    lambda later, first: InOrder((first, later)),
)
rule("step", "{single} | another {one_kind}")
rule("step", "not {said}", lambda number: BareNumber(Not(number)))
rule("thing", "{single} <followed_by> {step} (<followed_by> {step})*", lambda *each: InOrder(each))
rule(
    "thing",
    "[first] {single} [first] [and] then [<get>] {step} ([and] then [<get>] {step})*",
    lambda *each: InOrder(each, adjacent=False),
)
rule(
    "faces",
    "[a] {n} , {n} (, {n})* !((, | or | and) <said>) | [a] {n} - {n} - {n} (- {n})*",
    _listed,
)
rule("thing", "{faces} [<on_top_face>]")
rule("thing", "[a] TUPLE {faces} CLOSE", _in_brackets)
rule("sequence", "[consecutive | exact] (sequence | pattern | string)")
rule("thing", "(a | the) <sequence> [of] [TUPLE] {faces}", _that_order)
rule("thing", "(a | the) (<sequence> {n} | {n} <sequence>)", _digits)


# Lists of things.
rule("things", "[either] {thing} [(, {thing})* or {thing} (or {thing})* [or both]]", either)
rule("and_list", "[both] {thing} (, {thing})* (and | but) {thing} (and {thing})*", both)
rule("things", "{and_list}")
rule(
    "things",
    "{single} and {single} {where}",
    lambda a, b, where: counted_or_placed(both(a, b), where),
)
rule("things", "{thing} but not {thing}", lambda one, other: both(one, Denied(other)))
rule(
    "things",
    "neither {thing} (, {thing})* nor {thing} (nor {thing})*",
    lambda *each: Denied(either(*each)),
)
rule("things", "({and_list} | {thing}) <any_order>", _any_order)
rule("any_order", "either way [round | around]")
rule("any_order", "in (any | either | some | no particular | no specific | whatever) order")
rule(
    "any_order",
    "(without [regard to] | regardless of | irrespective of | ignoring) [the | any] [particular] "
    "order",
)
rule(
    "any_order",
    "[the] order <will>* not (matter | matters) | not necessarily in (that | this) order",
)
rule(
    "things", "({and_list} | {thing}) (in [that | this] [exact] order | respectively)", _that_order
)
rule(
    "things",
    "[either] {single} or {single} {where}",
    lambda a, b, where: counted_or_placed(either(a, b), where),
)
