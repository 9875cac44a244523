"""Playing a lesson: the learner predicts, and is then told."""

from collections.abc import Sequence
from contextlib import suppress

from oddscalc.document.model import TextTable
from oddscalc.games.game import Game, Phase
from oddscalc.teaching.lessons.questions import (
    Lesson,
    LessonPart,
    LessonQuestion,
    Practice,
    prediction,
)
from oddscalc.teaching.round_words import outlook_words, standing
from oddscalc.teaching.tutor.prompts import Back, Prompts, Skip
from oddscalc.words import sentences

PRACTICE = "Now play a round yourself. Use real dice if you have them."
ONCE_MORE = "Once more, for what you missed."


def _stretches(parts: Sequence[LessonPart]) -> list[list[LessonPart]]:
    """The lesson cut after each thing to do, so that "back" repeats the reading before it."""
    stretches: list[list[LessonPart]] = [[]]
    for part in parts:
        stretches[-1].append(part)
        if isinstance(part, LessonQuestion | Practice):
            stretches.append([])
    return stretches


def teach(prompts: Prompts, game: Game, lesson: Lesson, closing: str) -> None:
    """A question that was missed comes back once, at the end. `Back` from the first is raised."""
    stretches, place = _stretches(lesson.parts), 0
    missed: dict[int, LessonQuestion] = {}
    while place < len(stretches):
        try:
            missed.pop(place, None)
            for part in stretches[place]:
                if not _play(prompts, game, part) and isinstance(part, LessonQuestion):
                    missed[place] = part
            if place == len(stretches) - 1:
                _close(prompts, missed, closing)
            place += 1
        except Back:
            if not place:
                raise
            place -= 1


def _close(prompts: Prompts, missed: dict[int, LessonQuestion], closing: str) -> None:
    if missed:
        prompts.console.say(ONCE_MORE)
    for place in sorted(missed):
        _ask(prompts, missed.pop(place).by_itself)
    with suppress(Skip):
        prompts.pause(closing)


def _play(prompts: Prompts, game: Game, part: LessonPart) -> bool:
    """False for a wrong answer."""
    match part:
        case LessonQuestion():
            return _ask(prompts, part)
        case Practice(start):
            with suppress(Skip):
                _practise(prompts, game, start)
        case TextTable():
            prompts.console.show(part)
        case _:
            prompts.console.say(part)
    return True


def _ask(prompts: Prompts, question: LessonQuestion, *, with_setting: bool = True) -> bool:
    console, hint = prompts.console, question.hint
    if question.setting and with_setting:
        console.say(question.setting)
    if question.dice:
        console.dice(question.dice)
    console.say(question.asks)
    try:
        if question.choices:
            said = prompts.choice(question.choices, hint)
        else:
            said = str(prompts.number("Your answer:", hint=hint))
    except Skip:
        console.say(question.correction)
        return True
    if said == question.answer:
        console.say(f"Right. {question.reason}")
    else:
        console.say(sentences("No.", question.mistakes.get(said), question.correction))
    return said == question.answer


def _practise(prompts: Prompts, game: Game, phase: Phase) -> None:
    prompts.console.say(PRACTICE)
    while True:
        prompts.console.say(standing(game, phase))
        total, faces = prompts.throw(outlook_words(game, phase))
        _ask(prompts, prediction(game, phase, total, faces), with_setting=False)
        event, phase = game.rule(phase, total)
        if event.ends_round:
            return
