"""The set-up of a question: which dice, thrown how often, in which game."""

from functools import partial

from oddscalc.questions.chart import WithFacts
from oddscalc.questions.events import SUM, Measured, Success, Wins
from oddscalc.questions.facts import (
    Definition,
    EachThrows,
    Known,
    Next,
    Noted,
    NumberOfDice,
    Outcomes,
    Playing,
    Repeatedly,
    Sides,
    TheDie,
    Throws,
    Until,
    Weighted,
    Within,
)
from oddscalc.questions.grammar.words import rule, words

# The kind of dice, and what is on their faces.
words("plain", "fair unbiased standard regular ordinary normal balanced common typical usual")
words("plain", "perfect honest true traditional identical different distinct distinguishable")
words(
    "plain", "symmetrical symmetric conventional classic uniform ideal coloured indistinguishable"
)
words("plain", "independent number numbered cubical cubic playing game unloaded simple colored")
rule("quality", "<plain> | (well | perfectly) balanced | cube shaped | and <plain>")
rule("quality", "{n} (sided | faced | side | face)", Sides)
rule("quality", "tetrahedral", lambda: Sides(4))
rule("quality", "octahedral", lambda: Sides(8))
for word in ("loaded", "biased", "weighted", "unfair", "crooked"):
    rule("quality", word, lambda word=word: Weighted(word))
rule("d6", "d {n} | d {ns}", Sides)
rule("dice_noun", "<quality>* {n} sided !<die> !<quality> !<colour_name>", Sides)
rule("dice_noun", "(<quality> | <colour_name>)* (<die> | <d6> [<die>])")

rule("one_to", "(1 | one) (to | through | - | thru) {n}", Sides)
rule("one_to", "[TUPLE] 1 2 3 4 5 [and | an | or] 6", lambda: Sides(6))
words("marking", "with whose having has have that which each its their the faces sides face side")
words("marking", "are is numbered labeled labelled marked written printed bearing on it them of")
words("marking", "numbers integers digits values dots spots from usual possible outcomes either")
rule(
    "one_to_six",
    "(1 | one) (to | through | - | thru) (6 | six) | [TUPLE] 1 2 3 4 5 [and | or] 6",
    lambda: Sides(6),
)
rule(
    "marking",
    "(6 | six) [equally likely] (faces | sides | outcomes) | (of | on) (each | the) <die>",
)
rule("marked", "<marked_as>")
rule("marked", "!from !of !on !the <marking> <marking>* <one_to_six> [<dots> | on <marking>*]")
rule("dots", "<pips> [on <marking>*] | (marked | written | printed) on <marking>*")
rule(
    "remark",
    "(the (faces | sides) | each [<die> | face | side] | <the_dice>) <marking>* <one_to_six> "
    "[<dots> | on <marking>*]",
)
rule("one_of_colour", "one [<be> | colored | coloured] <colour_name> [<die>]")
rule("detail", "<one_of_colour> <one_of_colour> [and] <one_of_colour>")
rule(
    "marked_as",
    "[<be>] (numbered | labeled | labelled | marked) [with] [[the] numbers] [from] <one_to>",
)
rule(
    "marked",
    "(with | whose) [the | its] (numbers | faces | sides) ([from] <one_to> | <marked_as>) "
    "[on it | on them | on (the | its) (sides | faces)]",
)
rule(
    "marked",
    "(with | having | OPEN) {n} [possible] (sides | faces | numbers) [on each | each]",
    Sides,
)
rule(
    "of_colours",
    "(one | a) <colour_name> [<die>] [and] (one | a | the other) <colour_name> [<die>]",
)
rule("detail", "[each] <marked> | <of_colours> | <colour_name> and <colour_name> | a and b")
rule("detail", "OPEN <die> CLOSE | respectively")


# How many dice there are.
rule("some_dice", "[a set of | each of] {n} <dice_noun>", NumberOfDice)
rule(
    "some_dice", "(a | an | one) [single] <dice_noun> | single <dice_noun>", lambda: NumberOfDice(1)
)
rule("some_dice", "[a | an | one] [single] <quality>* pair of <dice_noun>", lambda: NumberOfDice(2))
rule(
    "some_dice",
    "(a | one) <quality>* <colour_name> [<die>] and (a | one) <quality>* <colour_name> <die>",
    lambda: NumberOfDice(2),
)
rule("dice", "<some_dice> <detail>*")
rule(
    "the_dice",
    "[all] (the | these | those | <my> | this | that) <quality>* (dice | dices | cubes) | dice",
)
rule("the_dice", "(the | <my> | this | that) <quality>* (die | cube)", TheDie)
rule(
    "the_dice",
    "([all] [the | these | those] | [all] <my>) {n} <dice_noun>",
    lambda n: NumberOfDice(n, new=False),
)
rule("the_dice", "(both [of] [the] | the pair of) <dice_noun>", lambda: NumberOfDice(2, new=False))
rule("any_dice", "<dice> | <the_dice> | it | them | they | <plain> <quality>* dice")
rule("any_dice", "<quality>* (die | cube)", TheDie)


# How they are thrown, and until when.
rule(
    "how",
    "[exactly | only | just | a total of | for] {so_often} [<in_a_row> | each] | "
    "{n} (<consecutive> | independent | separate) times",
    Throws,
)
rule("how", "[once] and [then] [<person>] [<throw> [it | them]] again", lambda: Throws(2))
rule(
    "how", "[all] (together | at the same time | at once) | simultaneously | at a time | at random"
)
rule("how", "randomly | independently | (one by one) | one after (another | the other)")
rule(
    "how",
    "one at a time | (per | each) turn | (in | into) the air | "
    "(on | onto | over) (a | the) [flat | level | smooth | horizontal] "
    "(table | floor | surface | board)",
)
rule("how", "out of a cup | in (succession | sequence) | successively | consecutively")
words("repeatedly", "repeatedly repeatably continuously continually")
rule("how", "<repeatedly> | over and over [again] | again and again", Repeatedly)
rule("hows", "<how>* [<stopping>]")
rule("stops", "until | till | [and] (stop | stops | stopping) (when | once | if | as soon as)")
rule("stopping", "<stops> {awaited_event}", Until)
rule(
    "awaited_event",
    "{clauses} [for the first time | whichever (comes | happens | occurs) first] | "
    "{things} first <turn_up>",
)
rule("keep", "keep | keeps | continue | continues | keep on", Repeatedly)
rule("manner", "<repeatedly>", Repeatedly)
rule("manner", "simultaneously | randomly | independently | then | start | begin")

rule("is_thrown", "[<be> !(!to)] <will>* [<be>] [being] [<manner>] <thrown> [by <person>] <hows>")
rule(
    "with_dice_as_subject",
    "<dice> [[<that> <be>] <thrown> <hows>] | <so_many_tries> !(!(of | with)) <with_dice>",
)
rule("throwing", "<any_dice> [<that>] <is_thrown>")
rule(
    "throwing",
    "[<person>] (<will> | need | needs | are | am | is)* [<manner>] [<keep>] <throw> [of] "
    "<any_dice> <hows>",
)
rule("throwing", "[<person>] (have | has | take | takes) <dice> | there (is | are) <dice>")
rule("throwing", "[<person>] [<throw> and] <keep> <throw> [<any_dice>] <hows>")
rule(
    "two_people",
    "<name> and <name> | two (people | players | persons | friends)",
    lambda: EachThrows(2),
)
rule("throwing", "<two_people> each <throw> <any_dice> [once]")
rule(
    "with_dice",
    "(with | using | from | for | of | given | (on | in) !both !all !each) (<dice> | <the_dice>)",
)


# How many throws there are.
rule("so_many_tries", "{n} [<consecutive> | independent | separate] [<die_word>] <throws>", Throws)
rule(
    "so_many_tries",
    "(a | one | the) [single | simultaneous | random]* [<die_word>] <one_throw> | "
    "single [<die_word>] <throws>",
    lambda: Throws(1),
)
rule("with_dice", "(with | using | of) <quality>* (die | cube)", TheDie)
rule(
    "so_many_tries",
    "(repeated | successive) <throws> | a (series | sequence) of <throws>",
    Repeatedly,
)
rule("die_word", "<quality>* die", TheDie)
rule("die_word", "dice")
words("one_throw", "roll throw toss cast trial try attempt rolling")
rule("so_many_tries", "(that | this) [one | single] (roll | throw | toss)", lambda: Throws(1))
rule("next", "(the | <my>) next", Next)
rule("tries", "[the first | <next> | a total of] <so_many_tries> [(of | with) <any_dice>]")
rule(
    "span", "in | within | out of | during | over | after | (in | within) (at most | up to)", Within
)
rule("setting", "(<span> | on | with | from | for | given) <tries>")
rule("setting", "(somewhere | sometime | at some point) <span> <tries>")
rule("setting", "<span> {n} <throws> or (fewer | less)", Throws)
rule("setting", "[on | in] (<next> | next | the very next) <one_throw>", lambda: Throws(1))
rule("setting", "<throwing> | <with_dice> [[<that> <be>] <thrown> <hows>]")
rule("setting", "single <die> <throws>", lambda: WithFacts(Throws(1), NumberOfDice(1)))
rule("setting", "(among | out of) (<the_dice> | <the_throws> | <numbers> | them)")
rule("setting", "after the (roll | throw | toss) | <tries> <be> made | involving <tries>")
rule("setting", "<of_colours>", lambda: NumberOfDice(2, new=False))
rule("setting", "{n} (is | are) <thrown>", lambda n: NumberOfDice(n, new=False))


# The game. Those of the table are in `table.py`.
rule("game", "yahtzee", lambda: Playing("yahtzee"))
rule("game", "monopoly | backgammon | [settlers of] catan", lambda: Playing("monopoly"))
rule("game", "ludo | snakes and ladders", lambda: Playing("ludo"))
rule(
    "a_game",
    "!any [<a> | one] (casino | gambling | dice | board)* [(game | round) [of | called]] <game> "
    "[table | game]",
)
rule(
    "setting",
    "(in | at | of | (using | under) the rules of | [<person> [<be>]] (play | plays | playing)) "
    "<a_game>",
)


# Remarks: what is noted of a throw, and what counts as a success or a win.
rule("noted", "[<be>] [then] (noted [down] | observed | recorded | counted | written down | taken)")
rule("noted", "<be> (calculated | computed | found)")
rule(
    "note",
    "[<person>] (note | observe | record | count | look at | take | keep | score | play for | "
    "compute | "
    "calculate)",
)
rule("remark", "<numbers> <noted> [for each <throws>] | <note> (<numbers> | <it>)")
rule("remark", "{the_measure} <noted> | <note> {the_measure}", Noted)
rule(
    "remark",
    "<numbers> <be> (added | summed | totaled | totalled) [up | together]",
    lambda: Noted(SUM),
)
rule(
    "remark",
    "[<person>] (add | adds | adding | sum | sums | summing) [up] (<numbers> | them) "
    "[up | together]",
    lambda: Noted(SUM),
)
rule(
    "remark",
    "<numbers> <be> multiplied [together] | "
    "[<person>] (multiply | multiplies | multiplying) (<numbers> | them) [together]",
    lambda: Noted("product"),
)
rule(
    "remark",
    "the <one_number> of (a | each | the) <throws> is the sum [<of_them>]",
    lambda: Noted(SUM),
)
rule("remark", "[independent] trials consisting of <throwing> are performed", Repeatedly)
rule("outcomes", "{n}", Outcomes)
rule(
    "remark",
    "[there are] <outcomes> (possible | equally likely)* outcomes [for the die] [<one_to>]",
)
rule(
    "remark",
    "[all | each] [one] [of] [the] [<outcomes>] [possible] <number> <be> [assumed to be] "
    "equally likely",
)
rule("remark", "the sample space is <one_to> | (each [<die>] | <the_dice>) <marked>")
rule("remark", "(<the_dice> | the <throws>) <be> !different <plain>")
rule("remark", "consider the [following] experiment [of]")
rule(
    "remark",
    "{clause} <be> [considered | called | regarded | defined] [as | to be] [a] success",
    partial(Definition, Success()),
)
rule("remark", "[a] success <be> [defined as] {clause}", partial(Definition, Success()))
rule(
    "remark",
    "{outcome} (if | when | by) {whole} [<on_first_throw>] | {outcome} with {things}",
    Definition,
)
rule("remark", "(i | we | you) bet [that] !<money> {whole}", partial(Definition, Wins()))
rule("remark", "if {whole} [then] {outcome}", lambda event, outcome: Definition(outcome, event))


# What is known.
rule("known", "given [that] | (if | when) (it is (known | given) | <person> (know | knows)) [that]")
rule("known", "<person> <be> told [that]")
rule(
    "known",
    "it is (known | given) that | knowing that | provided [that] | conditioned on [the event that]",
)
rule("known", "(under | on) the condition that | it turns out that | <person> (know | knows) that")
rule("outcome_known", "and ({the_measure} <be> {is_said})", lambda *said: Known(Measured(*said)))
rule(
    "outcome_known",
    "and [<person>] (get | gets | got | obtain) {measured} !(!(. | , | what))",
    Known,
)
rule("observed", "{the_measure} <be> (observed | found | known | seen) to be {is_said}", Measured)
rule("condition", "{observed} | <known> {clauses} | if {stated}", Known)
