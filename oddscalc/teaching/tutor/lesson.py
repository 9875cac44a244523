"""Playing a lesson: the learner predicts, and is then told."""

from oddscalc.document.model import Table
from oddscalc.games.game import Game, Phase
from oddscalc.teaching.lessons.questions import Lesson, Practice, Question, prediction
from oddscalc.teaching.round_words import standing
from oddscalc.teaching.tutor.prompts import Prompts

PRACTICE = "Now play a round yourself. Use real dice if you have them."
ONCE_MORE = "Once more, for what you missed."


def teach(prompts: Prompts, game: Game, lesson: Lesson) -> None:
    """A question that was missed comes back once, at the end of the lesson."""
    missed = []
    for beat in lesson.beats:
        match beat:
            case Question():
                missed += [] if _put(prompts, beat) else [beat]
            case Practice(start):
                _practise(prompts, game, start)
            case Table():
                prompts.console.show(beat)
            case _:
                prompts.console.say(beat)
    if missed:
        prompts.console.say(ONCE_MORE)
    for question in missed:
        _put(prompts, question)


def verdict(question: Question, said: str) -> str:
    if said == question.answer:
        return f"Right. {question.reason}"
    right = f"The answer is {question.answer}." if question.answer.isdecimal() else ""
    return " ".join(filter(None, ("No.", question.slips.get(said), right, question.reason)))


def _put(prompts: Prompts, question: Question, *, with_setting: bool = True) -> bool:
    console = prompts.console
    if question.setting and with_setting:
        console.say(question.setting)
    if question.dice:
        console.dice(question.dice)
    console.say(question.asks)
    said = (
        prompts.choice(question.choices)
        if question.choices
        else str(prompts.number("Your answer:"))
    )
    console.say(verdict(question, said))
    return said == question.answer


def _practise(prompts: Prompts, game: Game, phase: Phase) -> None:
    prompts.console.say(PRACTICE)
    while True:
        prompts.console.say(standing(game, phase))
        total, faces = prompts.throw()
        _put(prompts, prediction(game, phase, total, faces), with_setting=False)
        event, phase = game.rule(phase, total)
        if event.ends_round:
            return
