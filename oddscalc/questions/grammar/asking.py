"""The words that ask, and a whole question: its set-up, what it asks, and what follows."""

from oddscalc.questions.chart import WithFact
from oddscalc.questions.events import ROUND_OF_CRAPS, InCraps
from oddscalc.questions.facts import Asks, DiceCount, MeanOfVariable, Until, Variable
from oddscalc.questions.grammar.things import CRAPS
from oddscalc.questions.grammar.words import rule, words

words(
    "lead", "if when while suppose supposing assume assuming say imagine consider and then now so"
)
words("lead", "by upon on after also finally basically well ok okay please hi hello question")
rule("lead", "given !(!(there | <person> (have | has))) | here | first of all | as usual")
rule("lead", "(suppose | assume | assuming | say | imagine | given) that | let us [say] | .")
rule(
    "lead",
    "for the following exercises | (in | for) (an | the) experiment [of | where | in which] | "
    "on average",
)
rule("lead", "[(i | we) <be_asked>] (trying to | wondering) [<find_verb>] [the <probability>]")
rule("lead", "<find> the probability of the (following event | event described) . !(!<asks_odds>)")
rule("lead", "an experiment consists of | OPEN (<letter> | ii | iii | iv) CLOSE | do the following")
rule(
    "lead",
    "(in | <person> [<be>] (play | plays | playing)) (a | some kind of) [dice | board] game "
    "[where | in which]",
)
rule(
    "method",
    "(using | use | by) [the] (binomial | geometric | tail sum) "
    "(distribution | formula | theorem) [to]",
)
rule("method", "[<find>] (each | the following | the indicated) <probability> . !(!<asks_odds>)")
rule(
    "answer_form",
    "(express | round | give | write | leave | enter | type | state | simplify) "
    "[[your | the] (answer | answers | result) | it] <form> <form>* | answer <form> <form>* | "
    "as a <form>* | in (simplest | lowest) <form>*",
)
words("form", "as a an or and in to the its common simplified reduced fraction decimal decimals")
words("form", "percent percentage rounded nearest place places simplest lowest form terms exact")
words("form", "hundredth thousandth tenth correct whole if necessary needed integer")
rule(
    "form",
    "[with | to] <n> (decimal | significant (figures | digits) | digits) | with | using | reduce",
)
rule("aside", "<setting> | <remark> | <condition> | <answer_form> | <example> | <lead>")
rule("aside", "<method> | <dice> | <last_counts>")
rule(
    "last_counts",
    "(counting | including) (the | that) [last | final | successful] [<throws> | one] "
    "[(with | giving | that (gives | shows | yields)) (the | a | an) <one_kind>]",
)
rule("last_counts", "(counting | including) the <throws> (with | giving | that gives) <single>")

rule(
    "find",
    "find [out] | finding | calculating | computing | calculate | determine | compute | "
    "work out | figure out | give | state",
)
rule("find", "estimate | evaluate | obtain | write [down] [as a fraction] | tell me")
rule(
    "find",
    "(what | which) <will>* <be> | what [it] | how (do | can | would) <person> <find_verb> | "
    "how to <find_verb>",
)
rule("find_verb", "find | calculate | determine | compute | work out | figure out")
rule("find", "[<person>] (want | wants | need | wish | would like) to (know | <find_verb>)")
rule("probability", "probability | probabilities | chance | chances | odds | likelihood | prob")
rule(
    "the_odds",
    "[<find>] [the | <my>] "
    "(conditional | theoretical | exact | approximate | overall | percent | percentage | "
    "mathematical)* <probability>",
)
rule("the_event", "of [each of] [the] [following] (event | events) [described | of | that]")
rule("the_event", "of <get> (these | the following) (results | outcomes)")
rule(
    "asks_odds",
    "<the_odds> [is there] [of | that | for | to | (in favor | in favour) of | <the_event> [.]]",
    lambda: Asks("odds"),
)
rule("asks_odds", "[<find>] [the] odds against | [<find>] (p | pr) OPEN", lambda: Asks("odds"))
rule(
    "asks_odds",
    "how (likely | probable | rare | unlikely) <be_asked> [it] [that | to | for]",
    lambda: Asks("odds"),
)
rule("be_asked", "<be> | am")
rule("odds_end", "[<will>] <be> [equal to | what] | equals | =")
rule(
    "inner_setting",
    "[when | if | by | while | after] <setting> [and [then] | so that | such that | that | of]",
)
rule("asked", "<asks_odds> <inner_setting>* {whole} <inner_aside>* [<odds_end>]")
rule("inner_setting", "as a <form> <form>* [that | of]")
rule("inner_aside", "[when | if | by | while | on] <setting> | <condition>")

rule(
    "lead",
    "for (example | instance) | it is <my> turn [to] | roughly | approximately | about | and so | "
    "(can | could) you [please]",
)
rule(
    "lead",
    "[help me] (solve | with) (this | the following) [<probability> | math] (problem | question)",
)
rule("lead", "[<my> | the] (question | problem) [is]")
rule("addressed", "wizard | sir | (hi | hello | hey) [all | everyone | guys]")
rule("expected", "expected | average | mean | (expected value | expectation | mean) of the")
rule("wait_unit", "[<die_word>] <throws> | times")
rule("wait_unit", "dice [that] <glue>* <throw>", lambda: DiceCount(1))
rule(
    "asks_wait",
    "[<find>] [the] <expected> [total] (number | amount | no [.]) of <wait_unit> | "
    "[<find>] [the] <expected> (<throws> | [waiting] time)",
    lambda: Asks("wait"),
)
rule("asks_wait", "how (many <wait_unit> | long)", lambda: Asks("wait"))
words("glue", "it need needs needed required necessary take takes taken expect expected make made")
words("glue", "performed perform usually typically")
rule(
    "glue", "<will> | <be> | <person> | that | get | on average | in (order | expectation | total)"
)
rule(
    "glue",
    "<throw> [<any_dice>] | [of | with] <dice> | (of | with) <the_dice> | (in | at) <a_game>",
)
rule("until", "to | until | till | before | for | so that | such that")
rule("awaited", "<until> {awaited_event} [<to_come>]", Until)
rule("glue", "for (this | that) to (occur | happen) | to do (so | this) | <last_counts>")
rule("to_come", "to <turn_up> | on average")
rule("awaited_or_not", "<glue>* [<awaited>]")
rule("asked", "<asks_wait> <awaited_or_not>", lambda: None)

rule(
    "remark",
    "let <letter> (be | denote | represent | equal) the number of <wait_unit> <awaited_or_not>",
    Variable,
)
rule(
    "asked",
    "[<find>] [the value of] e OPEN <letter> CLOSE | "
    "[<find>] the (expected value | expectation | mean) of <letter>",
    lambda: WithFact(WithFact(None, Asks("wait")), MeanOfVariable()),
)

rule(
    "a_round",
    "(a | the | one | an average | per) [single] (game | round) [of <game>] | "
    "a <game> (game | round)",
    lambda: Until(ROUND_OF_CRAPS),
)
rule(
    "a_round",
    "(a | the | an average) (shooter 's | craps) (turn | hand | roll)",
    lambda: WithFact(Until(InCraps("seven-out")), CRAPS),
)
rule(
    "a_round",
    "(a | the | each | an average) [average] craps shooter [<will>* (have | get | last)] | "
    "per (shooter | hand)",
    lambda: WithFact(Until(InCraps("seven-out")), CRAPS),
)
rule("glue", "before <person> (stop | stops) | until <person> (stop | stops)")
rule("in_throws", "on average | in [number of] <throws>")
rule(
    "asked",
    "<asks_wait> <glue>* [in | per | for | of] <a_round> [last | lasts | take] <in_throws>*",
    lambda: None,
)
rule(
    "asked",
    "[<find>] [the] <expected> (length | duration) of <a_round> <in_throws>*",
    lambda: WithFact(None, Asks("wait")),
)

rule("question", "[<addressed>] (<aside> | <outcome_known>)* {asked} <aside>*")
rule("title", "<aside>* {whole} <aside>*")
