"""The answer to a question: one sentence, and then the usual answer for what it is about."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any

from oddscalc.analysis.question import AskedMeasure, Question
from oddscalc.answers import odds, wait
from oddscalc.answers.asked import Asked
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import as_record
from oddscalc.figures import exact, fraction_writer, percent, significant, square_root
from oddscalc.text.opening import opening
from oddscalc.words import capitalised


@dataclass(frozen=True)
class Mean:
    """The mean of a throw's sum, or of another of its measures."""

    measure: str
    mean: Fraction
    variance: Fraction
    asked: Asked | None = None


def answer(question: Question) -> Answer[Any]:
    usual = _usual_answer(question)
    asked = Asked(str(question.figure), question.value, opening(question))
    result = replace(usual.result, asked=asked)
    return Answer(
        result,
        lambda whole: (asked.sentence, *usual.blocks(whole)),
        usual.records if question.system else lambda: [as_record(result)],
    )


def _usual_answer(question: Question) -> Answer[Any]:
    if question.measure:
        return _mean(question.measure)
    if question.system:
        from oddscalc.answers import system

        return system.answer(question.system, None, Fraction(1))
    if question.figure == "mean" and question.counts == "throws":
        return wait.answer(question.solved)
    return odds.answer(question.solved, question.bets[0].chips)


def _mean(measure: AskedMeasure) -> Answer[Mean]:
    mean = measure.mean
    variance = sum(p * (value - mean) ** 2 for value, p in measure.distribution.items())
    result = Mean(f"{measure.name} of {measure.dice}", exact(mean), exact(variance))
    return Answer(result, partial(_blocks, measure, result), lambda: [as_record(result)])


def _blocks(measure: AskedMeasure, result: Mean, whole: bool) -> Iterator[Block]:
    yield Heading(capitalised(result.measure))
    rows = [
        [str(n), fraction_writer(whole)(p), percent(p)] for n, p in measure.distribution.items()
    ]
    yield TextTable([capitalised(measure.name), "Probability", ""], rows, ">>>")
    yield f"The spread is {significant(square_root(result.variance))} (standard deviation)."
