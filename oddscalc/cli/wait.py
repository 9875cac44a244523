"""oddscalc wait"""

from collections.abc import Iterator
from fractions import Fraction

import click

from oddscalc.analysis.wait import Bar, Wait
from oddscalc.api import answers
from oddscalc.cli import options
from oddscalc.cli.chart import bar_chart
from oddscalc.cli.output import answer, flat, shown
from oddscalc.document.model import Block, Heading, Table
from oddscalc.figures import is_readable, root, significant
from oddscalc.words import capitalised, counted


@click.command(
    "wait",
    epilog=options.examples(
        'wait "seven-out"', 'wait "two 7s in a row"', 'wait "dice pass" --house hazard-traditional'
    ),
)
@options.event
@options.house
@options.dice
@options.form_or_latex
@options.whole
def command(event: str, house: str | None, dice: tuple[str, ...], form: str, whole: bool) -> None:
    """How many throws until something happens."""
    if options.needs_formulas(dice, form):
        from oddscalc.cli.formulas import wait_formulas

        wait_formulas(event, house, dice, form, whole)
        return
    result = answers.wait(event, house=house, dice=dice)
    answer(form, result, lambda: _blocks(result, whole), lambda: [flat(result)])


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
        yield bar_chart("Throws", [(_span(bar), Fraction(bar.share)) for bar in result.chart])


def _span(bar: Bar) -> str:
    first, last = (significant(Fraction(n or 0), 1) for n in (bar.first, bar.last))
    if bar.last is None:
        return f"{first} or more"
    return first if bar.first == bar.last else f"{first} to {last}"
