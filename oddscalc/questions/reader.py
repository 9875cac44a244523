"""Reading a whole question: everything that it may mean, or why it cannot be read."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.games.craps import SEVEN
from oddscalc.games.dice import USUAL_SIDES
from oddscalc.games.throw_marks import Showing, Total
from oddscalc.questions import facts as said
from oddscalc.questions.bet_facts import ByName, PaysOn, Wagered
from oddscalc.questions.chart import Fact, KnownNames, Parse, ParseChart
from oddscalc.questions.errors import Senseless, Unsayable, sensible
from oddscalc.questions.events import AskedEvent, BareNumber, Before, Measured
from oddscalc.questions.facts import ExampleGiven, Person, facts_of
from oddscalc.questions.figure import AskedFigure, cues_in, figures_asked
from oddscalc.questions.grammar import GRAMMAR
from oddscalc.questions.in_game import is_of_one_round
from oddscalc.questions.one_throw import PhraseWithDice, is_a_face
from oddscalc.questions.parts import cuts_into_parts
from oddscalc.questions.phrasing import phrases
from oddscalc.questions.refusal import not_understood
from oddscalc.questions.setting import TABLE_DICE, CommandOptions, Setting, dice_named, setting_of
from oddscalc.questions.small_talk import SMALL_TALK
from oddscalc.questions.tokens import OPEN, STOP, Word, words_of
from oddscalc.questions.wagers import AskedBet, bets_asked, unit_of
from oddscalc.words import listed, quoted, sentences

_LIKELY_DICE = range(1, limits.DICE + 1)
"""The numbers of dice to try where none is named: more than two only if fewer make no sense."""
_NO_MEAN = said.Until | said.Known | said.Repeatedly | said.OF_PLAYERS
_A_SEVEN = BareNumber(Total(SEVEN))
_YES_OR_NO = ("is", "are", "am", "was", "would", "does", "do")


class Reading(NamedTuple):
    """One thing that a question may mean."""

    figure: AskedFigure | None
    """None for a bet in everyday words, which asks nothing."""
    bets: tuple[AskedBet, ...]
    """Empty where the mean of a throw is asked for."""
    setting: Setting
    knows_dice: bool = True
    """False where the number of dice is only a guess."""
    unit: str = ""
    """What its money is counted in."""
    measure: str | None = None
    """What the mean of a throw is taken of, if that is asked for."""


class ParsedQuestion(NamedTuple):
    readings: list[Reading]
    is_yes_or_no: bool
    corrections: str
    """Sentences that say which words were corrected or passed over."""
    refusal: Callable[[Refusal], Refusal]
    """Makes the whole refusal, if its readings prove to have no answer."""


def read_question(
    text: str, options: CommandOptions, names_at: Callable[[str | None], KnownNames]
) -> ParsedQuestion:
    """`names_at` gives the names of the bets in the game that the text names, if it names one."""
    words = words_of(text, GRAMMAR.vocabulary | SMALL_TALK)
    if len(words) > limits.QUESTION_WORDS:
        raise Refusal(
            f"A question has at most {limits.QUESTION_WORDS} words and marks. Keep the set-up and "
            "the one thing that is asked."
        )
    chart = ParseChart(GRAMMAR, text, words, names_at(None))
    games = (
        fact for place in range(len(words)) for p in chart.parses("game", place) for fact in p.facts
    )
    chart.names = names_at(said.house_named([*games]))
    reasons: list[Refusal] = []
    for read, parses in _attempts(chart):
        try:
            readings = [*dict.fromkeys(read(parses, options))] if parses else []
        except Refusal as reason:
            reasons.append(reason)
            if isinstance(reason, Senseless):
                continue
            break
        if readings:
            corrections = _corrections(words, readings[0].setting.facts)
            return ParsedQuestion(
                readings, _is_yes_or_no(chart), corrections, partial(not_understood, chart)
            )
    raise not_understood(chart, reasons[0] if reasons else None)


_ReadParses = Callable[[Sequence[Parse], CommandOptions], list[Reading]]


def _attempts(chart: ParseChart) -> Iterator[tuple[_ReadParses, list[Parse]]]:
    """Each kind of question, the strictest first: what reads its parses, and those parses."""
    question = chart.whole("question")
    yield _about_an_event, question
    if not question:
        # With brackets or a typo, and no dice, it is likelier to be a phrase with a slip in it.
        is_plain = not any(word.corrected or word.text == OPEN for word in chart.words)
        statements = chart.whole("statement")
        yield (
            _side_bets,
            [p for p in statements if is_plain or facts_of(p.facts, said.NumberOfDice)],
        )
    yield partial(_about_a_bet, chart.names.only_bet), cuts_into_parts(chart)
    if not question:
        yield _about_an_event, chart.loosely().whole("question")


def _is_yes_or_no(chart: ParseChart) -> bool:
    openings = zip([STOP, *chart.texts], chart.texts, strict=False)
    return any(before in (STOP, ",") and word in _YES_OR_NO for before, word in openings)


def _about_an_event(parses: Sequence[Parse], options: CommandOptions) -> list[Reading]:
    """The readings of a question that asks for a probability or a mean.

    Those that make no sense drop out. So do those that name no dice, if any names them.
    """
    reasons: list[Refusal] = []
    with_dice = []
    for parse in parses:
        try:
            with_dice.append((parse, dice_named(parse.facts, options) or _dice_of_a_race(parse)))
        except Senseless as reason:
            reasons.append(reason)
    named = [(parse, dice) for parse, dice in with_dice if dice is not None]
    if not named and any(cues_in(parse.facts) for parse in parses):
        raise Senseless("Say how many dice are thrown.")  # as a bet, it may have the table's
    readings: list[Reading] = []
    for parse, dice in named or [(parse, dice) for dice in _LIKELY_DICE for parse, _ in with_dice]:
        if not named and dice > TABLE_DICE and readings:
            break
        try:
            found = _on_an_event(parse, setting_of(parse.facts, options, dice))
        except Refusal as reason:
            if named and not isinstance(reason, Senseless):
                raise
            reasons.append(reason)
        else:
            readings += [reading._replace(knows_dice=bool(named)) for reading in found]
    if not readings:
        raise reasons[-1]
    if len({reading.figure for reading in readings}) > 1:
        raise Unsayable("Ask either for a probability or for a number of throws.")
    return readings


def _dice_of_a_race(parse: Parse) -> int | None:
    """A race against a 7 is itself a word of the table."""
    is_at_a_table = any(isinstance(e, Before) and e.rival == _A_SEVEN for e in parse.values)
    return TABLE_DICE if is_at_a_table else None


def _on_an_event(parse: Parse, setting: Setting) -> list[Reading]:
    if setting.has(said.MeanOf):
        if any(isinstance(fact, _NO_MEAN) for fact in setting.facts):
            raise Unsayable("A mean is that of one throw, with no condition.")
        if len({*_measures(setting)}) != 1:
            raise Senseless("Say what the mean is taken of: the total, or the highest die.")
        return [Reading("mean", (), setting, measure=_measures(setting)[0])]
    event = next((value for value in parse.values if isinstance(value, AskedEvent)), None)
    figure: AskedFigure = "mean" if setting.asks == "wait" else "probability"
    figure = "fair_pay" if cues_in(parse.facts) else figure
    if said.MeanCount("bets") in parse.facts and setting.events and not is_of_one_round(event):
        raise Unsayable('Rounds are counted until one is won or lost. Otherwise, count "throws".')
    if said.MeanCount("times") in parse.facts:  # it is counted a throw at a time
        each = phrases(event, setting._replace(throws=1))
        if isinstance(event, BareNumber) and any(map(_is_on_faces, each)):
            raise Unsayable(
                'Throws are counted, and not the dice within them. Say "a total of 6", or ask '
                "about the throws of one die."
            )
        return [Reading(figure, (AskedBet(phrase),), setting) for phrase in each]
    return [Reading(figure, (AskedBet(phrase),), setting) for phrase in phrases(event, setting)]


def _is_on_faces(on: PhraseWithDice) -> bool:
    return any(isinstance(mark, Showing) for mark in on.phrase.pattern.marks)


def _measures(setting: Setting) -> list[str]:
    named = (fact.measure for fact in setting.facts if isinstance(fact, said.MeanOf | said.Noted))
    return [*filter(None, named)]


def _side_bet(options: CommandOptions, parse: Parse) -> list[Reading]:
    """Like a phrase, a bet in everyday words has the table's dice unless it names others."""
    dice = dice_named(parse.facts, options)
    setting = setting_of(parse.facts, options, dice or TABLE_DICE)
    setting = setting._replace(at_a_table=setting.at_a_table or dice is None)
    if setting.has(said.Definition):
        raise Senseless("It says two things of what wins.")
    found = _on_an_event(parse, setting)
    return [reading._replace(figure=None, knows_dice=bool(dice)) for reading in found]


def _side_bets(parses: Sequence[Parse], options: CommandOptions) -> list[Reading]:
    return sensible(parses, partial(_side_bet, options))


def _about_a_bet(
    only_bet: str | None, parses: Sequence[Parse], options: CommandOptions
) -> list[Reading]:
    """The readings of a question that asks for a figure of some bet."""
    has_name = any(map(_names_a_bet, parses))

    def read(parse: Parse) -> list[Reading]:
        try:
            return _with_likely_dice(parse.facts, options, only_bet)
        except Unsayable as reason:
            # Words that name a bet mean that bet, however hard they are to read as an event.
            if has_name and not _names_a_bet(parse):
                raise Senseless(reason.cause) from None
            raise

    readings = sensible(parses, read)
    # As in any question, readings that name no dice drop out if another names them.
    if any(reading.setting.has(said.NumberOfDice) for reading in readings):
        return [reading for reading in readings if reading.knows_dice]
    return readings


def _with_likely_dice(
    facts: tuple[Fact, ...], options: CommandOptions, only_bet: str | None
) -> list[Reading]:
    """The readings with the dice that are named. With none, the table's, and perhaps one die."""
    # "If a 10 comes", of a bet on the 10, only says again what wins.
    again = [said.Known(w.on) for w in facts_of(facts, Wagered) if isinstance(w.on, AskedEvent)]

    def with_dice(dice: int, *, at_a_table: bool = False) -> list[Reading]:
        setting = setting_of(tuple(fact for fact in facts if fact not in again), options, dice)
        setting = setting._replace(asks="odds", at_a_table=setting.at_a_table or at_a_table)
        return [
            Reading(figure, bets, setting, unit=unit_of(setting))
            for figure in figures_asked(facts)
            for bets in bets_asked(setting, ByName(only_bet) if only_bet else None)
        ]

    if dice := dice_named(facts, options):
        return with_dice(dice)
    at_the_table = with_dice(TABLE_DICE, at_a_table=True)
    if not _may_be_one_die(facts):
        return at_the_table
    try:
        return [reading._replace(knows_dice=False) for reading in (*with_dice(1), *at_the_table)]
    except Refusal:
        return at_the_table


def _names_a_bet(parse: Parse) -> bool:
    return any(isinstance(each.on, ByName) for each in facts_of(parse.facts, Wagered))


def _may_be_one_die(facts: Sequence[Fact]) -> bool:
    """Whether a bet that names no dice has only numbers that could be faces."""
    named = [each.on for each in facts_of(facts, Wagered)]
    paid = [each.event for each in facts if isinstance(each, PaysOn | said.Definition)]
    events = [*named, *filter(None, paid)]
    parts = [part for event in events if isinstance(event, AskedEvent) for part in event.parts()]
    numbers = (part.number for part in parts if isinstance(part, BareNumber))
    return (
        all(isinstance(each, AskedEvent) for each in named)
        and bool(events)
        and not any(isinstance(part, Measured) for part in parts)
        and all(is_a_face(number, USUAL_SIDES) for number in numbers)
    )


def _corrections(words: Sequence[Word], facts: Sequence[Fact]) -> str:
    names, fixes = {person.name for person in facts_of(facts, Person)}, dict[str, list[str]]()
    for word in words:
        if word.corrected and word.written not in names:
            fixes.setdefault(word.written, []).append(word.text)
    taken = (
        f"{quoted(written)} as {quoted(' '.join(dict.fromkeys(to)))}"
        for written, to in fixes.items()
    )
    return sentences(
        f"Took {listed(taken, 'and')}." if fixes else "",
        *(
            f"Passed over the example {quoted(aside.text)}."
            for aside in facts_of(facts, ExampleGiven)
        ),
    )
