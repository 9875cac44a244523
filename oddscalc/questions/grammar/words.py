"""Words that mean the same in a question, and the words that no list can hold: numbers, names."""

import re
from collections.abc import Iterator

from oddscalc.betting.language.numbers import NUMBER, ORDINAL, PLURAL, number, ordinal
from oddscalc.questions.chart import Grammar, ParseChart, WithFacts, numbers_at
from oddscalc.questions.facts import ExampleGiven, Person, PipsAsPoints
from oddscalc.questions.tokens import CLOSE, OPEN, SOFT, STOP

GRAMMAR = Grammar()
rule, words, function_rule = GRAMMAR.rule, GRAMMAR.words, GRAMMAR.function_rule

words("a", "a an the any some")
words("die", "die dice dices dies dye cube cubes")
words("throw", "roll rolls rolled rolling throw throws threw thrown throwing toss tosses tossed")
words("throw", "tossing cast casts casting flip flipped flips flipping shake shaken")
words("thrown", "rolled thrown tossed cast flipped shaken")
words("throws", "roll rolls throw throws toss tosses cast casts trial trials try tries")
words("throws", "attempt attempts rollings shakes trails")
words("one_number", "number value face side result outcome digit numeral")
words("number", "numbers values faces sides results outcomes digits numerals score scores upfaces")
rule("number", "<one_number> | (face | side) (value | values | number | numbers)")
rule("one_number", "face value")
words("pips", "dots spots pips")
rule("pips", "points", PipsAsPoints)
words("that", "that which")
rule("will", "randomly | successfully | actually")
words("will", "will would shall should can could may might must do does did has have had to")
words("get", "get gets got getting gotten obtain obtains obtained obtaining see sees seen seeing")
words("get", "observe observed observing score scores scored scoring have has having hit hits")
words("get", "hitting land lands landing achieve achieves achieving receive receives receiving")
words("get", "produce produces witness showing make makes making shoot shoots shooting")
rule("get", "<throw> | (come | comes | coming | end | ends | ending) up with | turning up")
rule("get", "(come | comes | coming | turn | turns) up [on]")
rule("get", "(land | lands | landing) on")

rule("be", "is | are | was | were | be | being | been")
rule("equals", "<will>* <be> [equal to | exactly equal to] | =")
rule("equals", "<will>* (equal | equals | equaling | equalling) [to] | <will>* (come | comes) to")
rule("equals", "<will>* (come | comes | turn | turns) out (to be | as)")
rule("turn_up", "(come | comes | came | coming | turn | turns | turned | turning) (up | out)")
rule("turn_up", "(show | shows | showed | showing) [up] | come | comes | came | coming")
words("turn_up", "appear appears appeared appearing occur occurs occurred occurring land lands")
words("turn_up", "happen happens happening results hits")
rule(
    "turn_up",
    "[<be> | get | gets] (<thrown> | obtained | observed | seen | shown | scored | showing | got)",
)
rule("turn_up", "[<be>] facing up | <be> (up | on top | face up)")
rule("appears", "<will>* <turn_up> [on top | on [the] (top | upper | uppermost) <number>]")
rule(
    "shows",
    "<be> [showing] | <be> <thrown> as | "
    "(land | lands | landed | landing | fall | falls | falling) [on | with]",
)
rule("shows", "(come | comes | came | coming | turn | turns | turned | turning) up [as | with]")
rule("shows", "(end | ends | stop | stops) [up] on")
rule("shows", "(result | results | resulted | resulting) in | equal | equals | <be> equal to")
rule("shows", "(show | shows | showed | showing) [up] | roll | rolls | rolled")
rule("shows", "(turn | turns) out to be")
words(
    "shows", "has have having give gives gave get gets yield yields brings display displays reads"
)

rule("higher", "greater | higher | larger | bigger | more")
rule("lower", "less | lesser | lower | smaller | fewer")
rule("same", "[the] same | equal | identical | alike | matching")
words("different", "different distinct unequal unique")
rule("in_a_row", "in [a] row | in succession | consecutively | successively | running | straight")
rule("in_a_row", "back to back")
rule("in_a_row", "on the (trot | bounce)")
words("consecutive", "consecutive successive straight")

rule("person", "i | you | we | he | she | they | one | someone | somebody | {name}")
rule("person", "(a | the) (person | player | man | woman | boy | girl | child | student)")
rule("person", "<thrower> | he or she | player {name}")
rule("person", "(a | an | the | this | some | <my>) <somebody>")
words("somebody", "friend buddy mate pal brother sister uncle aunt cousin dad father mum mom wife")
words("somebody", "husband neighbour neighbor colleague coworker bloke guy gentleman lady stranger")
words("somebody", "gambler bettor punter customer patron roller hustler fellow chap stickman")
words("somebody", "son daughter grandad grandpa grandma nephew niece roommate teacher barman")
words("somebody", "regular guest visitor landlord")
words("my", "my your our his her their its")

_PLURAL = re.compile(rf"({NUMBER}){PLURAL}")
# Words that stand where a name could, and are none.
_NO_NAME = re.compile(r"(no|any|every|some)(body|one|thing)|i")


def _number(chart: ParseChart, place: int) -> Iterator[tuple[int, int]]:
    return ((end, number(text)) for end, text in numbers_at(chart, place))


def _plural(chart: ParseChart, place: int) -> Iterator[tuple[int, int]]:
    if found := _PLURAL.fullmatch(chart.texts[place]):
        yield place + 1, number(found[1])
    elif chart.texts[place].isdigit() and chart.texts[place + 1] == "s":
        yield place + 2, number(chart.texts[place])


def _ordinal(chart: ParseChart, place: int) -> Iterator[tuple[int, int]]:
    if re.fullmatch(ORDINAL, chart.texts[place]) and ordinal(chart.texts[place]):
        yield place + 1, ordinal(chart.texts[place])


def _name(chart: ParseChart, place: int) -> Iterator[tuple[int, WithFacts]]:
    """A capital letter, or a word with one that is not otherwise known."""
    for word in chart.words[place : place + 1]:
        # In Title Case, a capital does not tell a name from a word that matters.
        titled = 2 * sum(each.written[0].isupper() for each in chart.words) > len(chart.words)
        unknown = not titled and (word.corrected or not chart.is_known(word.text))
        name = re.sub("['’]s$", "", word.written)
        is_name = name.isalpha() and name[0].isupper() and (unknown or len(name) == 1)
        if is_name and not _NO_NAME.fullmatch(name.lower()):
            yield place + 1, WithFacts(name, Person(name))


def _letter(chart: ParseChart, place: int) -> Iterator[tuple[int, str]]:
    if re.fullmatch("[a-z]", chart.texts[place]):
        yield place + 1, chart.texts[place]


def spans(chart: ParseChart, place: int, most: int) -> Iterator[tuple[int, str]]:
    """The words from here to each later place in the sentence, as they were written."""
    for end in range(place + 1, min(place + most + 1, len(chart.texts))):
        if chart.texts[end - 1] == STOP:
            return
        if chart.texts[end - 1] not in SOFT:
            yield end, chart.written(place, end)


def _example(chart: ParseChart, place: int) -> Iterator[tuple[int, ExampleGiven]]:
    """It runs to the end of its brackets, or of its sentence."""
    before, opening = chart.texts[place - 1], " ".join(chart.texts[place : place + 2])
    if before in (OPEN, STOP) and re.match(r"for (example|instance)|such as|eg\b", opening):
        closing = CLOSE if before == OPEN else STOP
        end = [*chart.texts[:-1], closing].index(closing, place)
        yield end, ExampleGiven(chart.written(place, end))


function_rule("n", _number)
function_rule("ns", _plural)
function_rule("nth", _ordinal)
function_rule("name", _name)
function_rule("letter", _letter)
function_rule("example", _example)
# Rule books write "seven (7)". No rule may begin with itself, so `n` has a second name for this.
function_rule("figure", _number)
rule("n", "{figure} OPEN {figure} CLOSE", lambda first, again: first if first == again else [])
