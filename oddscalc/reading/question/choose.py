"""From a whole question, or a bet in everyday words, to the one thing that it asks."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Literal

from oddscalc import limits
from oddscalc.analysis.question import Question
from oddscalc.betting.automata.watchers import Side
from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.houses.house import House
from oddscalc.houses.load import load
from oddscalc.houses.pays import Pays
from oddscalc.questions.bet_facts import ByName, OnNumber
from oddscalc.questions.errors import Senseless
from oddscalc.questions.facts import Travelled
from oddscalc.questions.one_throw import PhraseWithDice
from oddscalc.questions.reader import ParsedQuestion, Reading, read_question
from oddscalc.questions.setting import CommandOptions
from oddscalc.reading.find import with_hint_of_faces
from oddscalc.reading.question.bets import ReadingAtHouse
from oddscalc.reading.question.figure import questions_in
from oddscalc.reading.question.names import NamesAt
from oddscalc.reading.suggestions import ambiguous, in_brief, the_same
from oddscalc.text.opening import opening
from oddscalc.words import quoted, sentences, spelt

_SEVERAL_READINGS = "The question has more than one reading"


def question_in(
    text: str,
    house: House | None,
    dice: DiceChoice,
    pays: Pays | None,
    asks: Literal["odds", "wait"],
) -> Question:
    """Solve each reading of the text, and give the first if they all have the same answer."""
    options = _command_options(house, dice, asks)
    parsed = read_question(
        text, options, lambda named: NamesAt(house or (load(named) if named else None))
    )
    # The phrase names the dice, and may take three throws of one die as one throw of three.
    dice = replace(dice, count=None)
    found: list[tuple[Reading, Question]] = []
    reasons = []
    for reading in parsed.readings:
        try:
            at_house = ReadingAtHouse(reading, house, dice, pays)
            found += [(reading, each) for each in questions_in(at_house, parsed.is_yes_or_no)]
        except Refusal as reason:
            # Where the dice are not known, only the readings that can be solved are listed.
            if not isinstance(reason, Senseless) and (reading.knows_dice or not reading.figure):
                raise parsed.refusal(reason) from None
            reasons.append(reason)
    if not found:
        raise parsed.refusal(reasons[0])
    return _with_preface(*_only_reading(_names_first(found)), parsed)


def _command_options(
    house: House | None, dice: DiceChoice, asks: Literal["odds", "wait"]
) -> CommandOptions:
    if len({*map(len, dice.weighted)}) > 1:
        raise Refusal('Questions are about dice that are alike. Write a phrase: "7 next throw".')
    count = dice.count or (len(dice.weighted) if len(dice.weighted) > 1 else None)
    sides = dice.sides or (len(dice.weighted[0]) if dice.weighted else None)
    if house:
        count, sides = count or house.game.dice.count, sides or house.game.dice.sides[0]
    return CommandOptions(
        lambda name: load(name).game,
        asks,
        count,
        sides,
        bool(dice.weighted),
        house.game if house else None,
    )


def _names_first(found: list[tuple[Reading, Question]]) -> list[tuple[Reading, Question]]:
    """Words such as "hard 8" mean the bet and not the throw, as they do outside a question."""
    if not any(isinstance(bet.on, ByName) for reading, _ in found for bet in reading.bets):
        return found
    return [
        (reading, question)
        for reading, question in found
        if isinstance(reading.bets[0].on, ByName | OnNumber | None) or question.solved.throws != 1
    ]


def _only_reading(found: Sequence[tuple[Reading, Question]]) -> tuple[Reading, Question]:
    questions = [question for _, question in found]
    if any(reading.figure and not reading.knows_dice for reading, _ in found):
        possible = [each for each in questions if each.bets and each.solved.probability(Side.WIN)]
        fix = 'Add "with one die" or "with two dice"' + (", or write" if possible else "")
        raise ambiguous(f"The question does not say how many dice. {fix}", _choices(possible))
    if all(map(_is_about_an_event, questions)):
        the_same([each.solved for each in questions], _SEVERAL_READINGS)
    elif len(found) > 1 and len({*map(_answer, questions)}) > 1:
        raise ambiguous(f"{_SEVERAL_READINGS}. Say which", _choices(questions))
    return found[0]


def _answer(question: Question) -> Hashable:
    """What tells readings apart: the figure, or with no one figure, the bet and all its pays."""
    if question.value is not None:
        return question.value
    return question.figure, question.solved.bet.phrase, *map(question.total, question.payouts)


def _is_about_an_event(question: Question) -> bool:
    return question.is_one_bet and question.figure in (None, "probability", "mean")


def _choices(questions: Sequence[Question]) -> list[tuple[str, str]]:
    """The bet of each reading, with its answer."""
    choices = (
        (
            each.solved.bet.phrase,
            in_brief(each.solved) if _is_about_an_event(each) else opening(each),
        )
        for each in questions
        if each.bets
    )
    return [*dict.fromkeys(choices)][: limits.READINGS]


def _with_preface(reading: Reading, question: Question, parsed: ParsedQuestion) -> Question:
    if not question.bets:
        return question
    (first, *others), on = question.bets, reading.bets[0].on
    solved, regrouped, read = first.solved, "", ""
    if isinstance(on, PhraseWithDice):
        if on.dice.count not in (None, reading.setting.dice):
            number = spelt(max(reading.setting.dice, on.dice.count or 0))
            regrouped = (
                f"One throw of {number} dice has the same odds as {number} throws of one die."
            )
        what = "The question is" if reading.figure else "This is"
        at = f", at {solved.house.name}" if solved.bet.watched_game.follows_game else ""
        read = f"{what} read as {quoted(solved.bet.phrase, limits.PHRASE_LENGTH)}{at}."
        solved = solved if reading.knows_dice else with_hint_of_faces(solved)
    if travelled := reading.setting.the(Travelled):
        read = f"On its point, a {travelled.bet} bet stands as the line bet does."
        first = (
            first._replace(called=travelled.bet) if solved.offer and solved.offer.odds else first
        )
    solved = replace(solved, preface=sentences(parsed.corrections, regrouped, read))
    return replace(question, bets=(first._replace(solved=solved), *others))
