"""A whole question, and the words that ask for a probability."""

from oddscalc.questions.bet_facts import Cue
from oddscalc.questions.chart import WithFacts
from oddscalc.questions.facts import (
    Asks,
)
from oddscalc.questions.grammar.words import rule

rule("question", "[<addressed>] (<aside> | <outcome_known> | <at_play>)* {asked} <aside>*")
rule("bet_that", "[<person> | it] (bet | bets) (that | on) | [it] wins (if | on) | !([it] wins)")
rule("statement", "<aside>* <bet_that> {whole} <aside>*")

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
rule("find", "[<person>] (want | wants | need | wish | would like) to (know | <find_verb>)")
rule("find_verb", "find | calculate | determine | compute | work out | figure out")
rule("be_asked", "<be> | am")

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

rule("odds_end", "[<will>] <be> [equal to | what] | equals | =")
rule(
    "inner_setting",
    "[when | if | by | while | after] <setting> [and [then] | so that | such that | that | of]",
)
rule("inner_setting", "as a <form> <form>* [that | of]")
rule("inner_aside", "[when | if | by | while | on] <setting> | <condition>")
rule("of_that", "of (that | this | it) [happening | occurring] | is (that | this)")
rule("asked", "<asks_odds> <inner_setting>* {whole} <inner_aside>* [<odds_end>]")
rule(
    "asked",
    "[will] !<position> {whole} <aside>* "
    "([<find>] [the] <probability> [<of_that>] | how (likely | rare | often) "
    "[does that happen | <of_that>])",
    lambda event: WithFacts(event, Asks("odds")),
)
