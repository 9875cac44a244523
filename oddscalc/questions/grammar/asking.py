"""The words that ask, and a whole question: its set-up, what it asks, and what follows."""

from oddscalc.questions.bet_facts import Cue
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

words(
    "lead", "if when while suppose supposing assume assuming say imagine consider and then now so"
)
words("lead", "by upon on after also finally well please hi question")
rule("lead", "given !(!(there | <person> (have | has))) | here | first of all | as usual")
rule("lead", "(suppose | assume | assuming | say | imagine | given) that | let us [say] | .")
rule(
    "lead",
    "for the following exercises | (in | for) (an | the) experiment [of | where | in which] | "
    "on average",
)
rule(
    "lead",
    "[(i | we) <be_asked>] trying to [<find_verb>] [the <probability>] | (i | we) <be_asked>",
)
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
    "as a <form>* | (in (simplest | lowest) | to the nearest) <form>*",
)
words("form", "as a an or and in to the its common simplified reduced fraction decimal decimals")
words("form", "percent percentage rounded nearest place places simplest lowest form terms exact")
words("form", "hundredth thousandth tenth cent correct whole if necessary needed integer")
rule(
    "form",
    "[with | to] <n> (decimal | significant (figures | digits) | digits) | with | using | reduce",
)
rule("aside", "<setting> | <remark> | <condition> | <answer_form> | <example> | <lead>")
rule("aside", "<method> | <dice> | <last_counts> | <chatter>")
words("chatter", "beginner however usually typically normally always generally class lets")
rule(
    "chatter",
    "i (watched | saw) | thank you | [a] [simple | silly] question | (total | complete) beginner",
)
rule(
    "chatter",
    "last (night | week | weekend) | [over | for | on] (a | the | <my>) (weekend | evening | trip)",
)
words(
    "venue",
    "casino pub tavern inn boat ship cruise club fete stall carnival fundraiser strip night party",
)
words("venue", "vegas reno macau london downtown bar")
rule(
    "venue",
    "(school | village | church | county | state | fun) fair | home game | las vegas | "
    "atlantic city | monte carlo",
)
rule(
    "chatter",
    "[at | in | on | down | for] [the | a | <my> | this] "
    "[local | school | village | church | charity | home] <venue> !(<will>* (<win> | <lose>))",
)
rule("chatter", "(give | tell) me | (can | could) (you | anyone | someone) [tell] me")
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
    "[<find>] [the | <my> | (<thrower> | the player) 's] "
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
rule("asks_odds", "[<find>] (p | pr) OPEN", lambda: Asks("odds"))
rule(
    "asks_odds",
    "[<find>] [the] ([true | fair] odds against | (true | fair) odds (of | that))",
    lambda: WithFacts(Asks("odds"), Cue("fair")),
)
rule(
    "asks_odds",
    "(<how_often> | what <share> of !(!<a_hand>)) [<will> | <be>] [that]",
    lambda: Asks("odds"),
)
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
    "[me] (solve | with) (this | the following) [<probability> | math] (problem | question)",
)
rule("lead", "[<my> | the] (question | problem) [is]")
rule("addressed", "wizard | sir | [hi] (all | everyone) ,")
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
rule("glue", "wait [for] | sit through | <chatter> | <position> | in <throws> [of <the_dice>]")
rule("awaited", "between !<many> ({named} | {pairing})", Until)
rule("awaited", "between {plural}", Until)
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
    lambda: WithFacts(None, Asks("wait"), MeanOfVariable()),
)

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
rule("glue", "before <person> (stop | stops) | until <person> (stop | stops)")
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
    "(how many points [on average] <will> <thrower> [expect to] make | "
    "<mean> number of points (made | (that | does) <thrower> (make | makes)) [by <thrower>]) "
    "[<a_hand> | in <a_hand> | before [he] (sevening | sevens) out]",
    lambda: WithFacts(POINT_MADE, CRAPS, Asks("odds"), MeanCount("points")),
)
rule(
    "at_play",
    "(i | we | you) (am | are | was | were) playing | [while] playing | dice game | <a_game> ,",
)
rule(
    "asked",
    "<mean> [value | result | score] | "
    "what (do | can) <person> [expect to] (get | score) on average "
    "| what does (it | a <one_throw>) (come to | score) on average | "
    "what does it average",
    lambda: MeanOf(None),
)
rule("rounds_until", "how many [<game>] (rounds | games | spins | (come out | comeout) <throws>)")
rule(
    "rounds_until",
    "[<find>] [the] <expected> (number of | wait in) "
    "(rounds | games | spins | (come out | comeout) <throws>)",
)
rule(
    "asked",
    "<rounds_until> <glue>* (until | till | before | to | for | between) {awaited_event} "
    "[<to_come>]",
    lambda event: WithFacts(event, Asks("odds"), MeanCount("bets")),
)
rule("expect", "<will>* <person> <will>* expect [to <get>] | <will>* <person> <get> on average")
rule(
    "asked",
    "how many ({kind} <expect> | times <expect> {single}) <inner_aside>*",
    lambda event: WithFacts(event, Asks("odds"), MeanCount("times")),
)
rule("of_that", "of (that | this | it) [happening | occurring] | is (that | this)")
rule(
    "asked",
    "[will] !<position> {whole} <aside>* "
    "([<find>] [the] <probability> [<of_that>] | how (likely | rare | often) "
    "[does that happen | <of_that>])",
    lambda event: WithFacts(event, Asks("odds")),
)

rule("question", "[<addressed>] (<aside> | <outcome_known> | <at_play>)* {asked} <aside>*")
rule("bet_that", "[<person> | it] (bet | bets) (that | on) | [it] wins (if | on) | !([it] wins)")
rule("statement", "<aside>* <bet_that> {whole} <aside>*")
