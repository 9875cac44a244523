"""A wait, set out."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from oddscalc.analysis.solved import Solved
from oddscalc.analysis.wait import Bar, Wait, wait
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Chart, Heading, Table
from oddscalc.document.records import flat
from oddscalc.figures import is_readable, root, shown, significant
from oddscalc.words import capitalised, counted


def answer(solved: Solved) -> Answer[Wait]:
    result = wait(solved)
    return Answer(result, partial(_blocks, result), lambda: [flat(result)])


def _blocks(result: Wait, whole: bool) -> Iterator[Block]:
    yield Heading(capitalised(result.event))
    yield result.reading
    worth_showing = whole or (is_readable(result.mean) and result.mean.denominator > 1)
    exactly = f" ({shown(whole)(result.mean)})" if worth_showing else ""
    median = "past the limit on work"
    if result.median is not None:
        median = f"{counted(result.median, 'throw')} (half of all waits are over by then)"
    facts = [
        ["Mean", f"{significant(result.mean)} throws{exactly}"],
        ["Median", median],
        ["Spread", f"{significant(root(result.variance))} throws (standard deviation)"],
    ]
    yield Table(None, facts, "<<")
    if result.chart:
        yield Chart("", "Throws", [(_span(bar), Fraction(bar.share)) for bar in result.chart])


def _span(bar: Bar) -> str:
    first, last = (significant(Fraction(n or 0), 1) for n in (bar.first, bar.last))
    if bar.last is None:
        return f"{first} or more"
    return first if bar.first == bar.last else f"{first} to {last}"
