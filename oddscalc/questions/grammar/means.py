"""The words that ask for a mean: of a wait, of one throw, or of a count."""

from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import A_ROUND, POINT_MADE, SEVEN_OUT, SUM
from oddscalc.questions.facts import (
    CRAPS,
    Asks,
    MeanCount,
    MeanOf,
    MeanOfVariable,
    NumberOfDice,
    Throws,
    Until,
    Variable,
)
from oddscalc.questions.grammar.words import rule, words

# How many throws until something comes.
rule("expected", "expected | average | avg | mean | (expected value | expectation | mean) of the")
rule("wait_unit", "[<die_word>] <throws> | times")
rule("wait_unit", "dice [that] <glue>* <throw>", lambda: NumberOfDice(1))
rule(
    "asks_wait",
    "[<find>] [the] <expected> [total] (number | amount | no [.]) of <wait_unit> | "
    "[<find>] [the] <expected> (<throws> | [waiting] time)",
    lambda: Asks("wait"),
)
rule("asks_wait", "how (many [more | further] (<wait_unit> | turns) | long)", lambda: Asks("wait"))
# Words that may stand between "how many throws" and what is waited for.
words("glue", "it need needs needed required necessary take takes taken expect expected make made")
words("glue", "performed perform")
rule(
    "glue", "<will> | <be> | <person> | that | get | on average | in (order | expectation | total)"
)
rule(
    "glue",
    "<throw> [<any_dice>] | [of | with] <dice> | (of | with) <the_dice> | (in | at) <a_game>",
)
rule("glue", "wait [for] | sit through | <chatter> | <position> | in <throws> [of <the_dice>]")
rule("glue", "for (this | that) to (occur | happen) | to do (so | this) | <last_counts>")
rule("glue", "before <person> (stop | stops) | until <person> (stop | stops)")
rule("until", "to | until | till | before | for | so that | such that")
rule("awaited", "<until> {awaited_event} [<to_come>]", Until)
rule("awaited", "between !<many> ({named} | {pairing})", Until)
rule("awaited", "between {plural}", Until)
rule("to_come", "to <turn_up> | on average")
rule("awaited_or_not", "<glue>* [<awaited>]")
rule("asked", "<asks_wait> <awaited_or_not>", lambda: None)

# The same, where a letter stands for the number of throws.
rule(
    "remark",
    "let <letter> (be | denote | represent | equal) the number of <wait_unit> <awaited_or_not>",
    Variable,
)
rule(
    "asked",
    "[<find>] [the value of] e OPEN <letter> CLOSE | "
    "[<find>] the (expected value | expectation | mean) of <letter>",
    lambda: WithFacts(None, Asks("wait"), MeanOfVariable()),
)

# How long a round or a hand lasts.
rule(
    "a_round",
    "(a | the | one | an average | per) [single] (game | round) [of <game>] | "
    "a <game> (game | round)",
    lambda: Until(A_ROUND),
)
rule(
    "a_round",
    "<a_hand> | <thrower> [<will>* (have | get | last | hold the dice [for])]",
    lambda: Until(SEVEN_OUT),
)
rule("in_throws", "on average | in [terms of] [[the] number of] <throws>")
rule(
    "asked",
    "<asks_wait> <glue>* [in | per | for | of] <a_round> [last | lasts | take] <in_throws>*",
    lambda: None,
)
rule(
    "asked",
    "[<find>] [the] <expected> (length | duration) of <a_round> <in_throws>*",
    lambda: WithFacts(None, Asks("wait")),
)

# The mean of one throw.
rule(
    "mean",
    "[<find>] [the] (average | avg | mean | expected | expectation) "
    "[(value | size) [of] | of | for]",
)
rule("a_throw", "[<a> | <my> | one] [single] [<die_word>] (roll | throw | toss)")
rule("averaged", "<a_throw> [<in_view>]", lambda: WithFacts(SUM, Throws(1)))
rule(
    "averaged",
    "[the] number of <pips> [<in_view>] | "
    "!each <dice> [roll | throw | toss] | "
    "[the] (value | result | outcome) [<in_view>] (of | on | from | when | if) !each "
    "(<throwing> | <tries> | <any_dice>)",
    lambda: SUM,
)
rule(
    "averaged",
    "[the] (number | face) !(of <throws>) [<in_view>] (of | on | from | when | if) "
    "(<throwing> | <tries> | <any_dice>)",
    lambda: WithFacts(SUM, NumberOfDice(1, new=False), Throws(1)),
)
rule("averaged", "{the_measure} | <a_throw> of {the_measure}")
rule(
    "averaged",
    "(gap | spread | difference) between the (high | higher | highest) [die] and [the] "
    "(low | lower | lowest) "
    "[die]",
    lambda: "difference",
)
rule("asked", "<mean> {averaged} [<person> <will>* <get>] <inner_aside>*", MeanOf)
rule("asked", "<mean> (when | if | of) <throwing>", lambda: MeanOf(SUM))
rule("asked", "<find> {averaged} <inner_aside>* on average", MeanOf)
rule("asked", "what (do | does | will) <dice> <add_up> on average", lambda: MeanOf(SUM))
rule(
    "asked",
    "<mean> [value | result | score] | "
    "what (do | can) <person> [expect to] (get | score) on average "
    "| what does (it | a <one_throw>) (come to | score) on average | "
    "what does it average",
    lambda: MeanOf(None),
)

# How many points, rounds or times.
rule("rounds_until", "how many [<game>] (rounds | games | spins | <come_out> <throws>)")
rule(
    "rounds_until",
    "[<find>] [the] <expected> (number of | wait in) "
    "(rounds | games | spins | <come_out> <throws>)",
)
rule("expect", "<will>* <person> <will>* expect [to <get>] | <will>* <person> <get> on average")
rule(
    "asked",
    "(how many points [on average] <will> <thrower> [expect to] make | "
    "<mean> number of points (made | (that | does) <thrower> (make | makes)) [by <thrower>]) "
    "[<a_hand> | in <a_hand> | before [he] (sevening | sevens) out]",
    lambda: WithFacts(POINT_MADE, CRAPS, Asks("odds"), MeanCount("points")),
)
rule(
    "asked",
    "<rounds_until> <glue>* (until | till | before | to | for | between) {awaited_event} "
    "[<to_come>]",
    lambda event: WithFacts(event, Asks("odds"), MeanCount("bets")),
)
rule(
    "asked",
    "how many ({kind} <expect> | times <expect> {single}) <inner_aside>*",
    lambda event: WithFacts(event, Asks("odds"), MeanCount("times")),
)
