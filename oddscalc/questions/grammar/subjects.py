"""What a question speaks of: "the numbers shown", "their sum", "the red die", "the last roll"."""

from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import LAST, RUNNING_SUM, SUM, DieOrThrow
from oddscalc.questions.facts import CalledAScore, NumbersSpokenOf, OverThrows
from oddscalc.questions.grammar.words import rule, words

_COLOURS = "red blue green black white yellow purple orange pink brown grey gray left right".split()  # noqa: SIM905

words(
    "in_sight", "on of in at from the their its top tops upper uppermost up upward upwards them it"
)
words(
    "in_sight", "face faces side sides surface surfaces that which shown showing show shows facing"
)
words("in_sight", "appearing appear appears obtained rolled thrown tossed cast come comes coming")
words(
    "in_sight", "turn turns turned turning observed seen resulting displayed visible landing land"
)
rule("in_sight", "<that> <be> !<said> | <person> <get> | (<number> | <pips>) !<said>")
rule(
    "in_sight",
    "(on | of | from) !both !all !each (<the_dice> | <with_dice_as_subject>) | on <throw> <dice>",
)
words("in_sight", "upturned exposed produced indicated got out")
rule("in_view", "<in_sight> <in_sight>*")
rule("so_many", "{n}", NumbersSpokenOf)
rule("the_numbers", "[all] [the | these | those | <my>] [<so_many>] <seen>* (<number> | <pips>)")
rule(
    "seen",
    "top | upper | uppermost | up | upturned | upward | showing | shown | visible | face | "
    "resulting | rolled | observed | dice | die",
)
rule("numbers", "<the_numbers> [<in_view>]")
rule(
    "the_throws", "[all] [of] [the | these | those | <my>] [<so_many>] [previous] [<die>] <throws>"
)
rule("over_throws", "both <throws> | <tries> | <the_throws>", OverThrows)
rule(
    "of_them",
    "(of | on | from | for | between | in) "
    "(<over_throws> | <numbers> | <the_dice> | <dice> | each die | both | the two | the pair | "
    "them)",
)

rule(
    "measure",
    "(sum | total | sums | totals | summation | addition) [<number> | sum | <the_numbers>]",
    lambda: SUM,
)
rule("measure", "[total] score", lambda: WithFacts(SUM, CalledAScore()))
rule("measure", "total number of <pips> | (combined | total) (value | score | total)", lambda: SUM)
rule(
    "measure",
    "(running | cumulative | accumulated) (sum | total | value | score)",
    lambda: RUNNING_SUM,
)
rule("measure", "product", lambda: "product")
rule("measure", "[absolute | positive] difference", lambda: "difference")
rule("top", "highest | largest | greatest | biggest | maximum | max | higher | larger | greater")
rule("bottom", "lowest | smallest | minimum | min | lower | smaller")
rule("measure", "<top> [<number> | <die> | one] !than !<n>", lambda: "highest die")
rule("measure", "<bottom> [<number> | <die> | one] !than !<n>", lambda: "lowest die")
rule("the_measure", "[<a> | <my>] {measure} [<in_view>] [<of_them> [<in_view>]]")
rule(
    "the_measure", "[<a> | <my>] (sum | total) [<of_them> [<in_view>]] so far", lambda: RUNNING_SUM
)

rule("owner", "{colour_name} | {name} 's")
for colour in _COLOURS:
    rule("colour_name", colour, lambda colour=colour: colour)
rule("order", "{nth}")
rule("order", "last | final", lambda: LAST)
rule("a_place", "[the] {order} <die> [<throws> | <thrown>]", lambda n: DieOrThrow(n, "dice"))
rule(
    "a_place",
    "[the | <my> | a player 's] [very] {order} (<throws> | time)",
    lambda n: DieOrThrow(n, "throws"),
)
rule("a_place", "<throws> [number] {n} !<counts>", lambda n: DieOrThrow(n, "throws") if n else [])
rule("a_place", "[the] {order} [one | <number>] !<die> !<throws> !time !<n>", DieOrThrow)
rule(
    "a_place",
    "[the] {owner} [<die> | one | <throws> | <number>]",
    lambda of: DieOrThrow(of, "dice"),
)
rule(
    "a_place",
    "(die | dice) {letter}",
    lambda letter: DieOrThrow(letter, "dice") if letter != "a" else [],
)
rule("the_place", "[[the] <number> [<in_view>] (on | of | in | from)] [the one on] {a_place}")
