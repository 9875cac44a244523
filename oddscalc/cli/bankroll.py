"""oddscalc bankroll"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import click

from oddscalc.analysis.bankroll import Bankroll
from oddscalc.analysis.bankroll_answer import outlook
from oddscalc.analysis.find import find, read_given_pays
from oddscalc.analysis.night import USUAL_CONFIDENCE, Night
from oddscalc.cli import options
from oddscalc.cli.chart import bar_chart
from oddscalc.cli.output import Records, answer, flat, shown, wrote
from oddscalc.document.model import Block, Heading, Table
from oddscalc.errors import Refusal
from oddscalc.games.dice import read_dice
from oddscalc.printing.answer_sheet import answer_sheet
from oddscalc.words import capitalised


@click.command(
    "bankroll",
    epilog=options.examples(
        'bankroll "pass line with 2x odds" --stake 5 --from 100 --to 200',
        'bankroll "caster wins" --stake 5 --rounds 200 --confidence 99%',
        'bankroll "place 6" --stake 6 --rounds 50 -o night.pdf',
    ),
)
@options.bet
@click.option(
    "--stake", metavar="CHIPS", type=int, required=True, help="The stake, in whole chips."
)
@click.option("--from", "start", metavar="CHIPS", type=int, help="The chips held at first.")
@click.option("--to", "goal", metavar="CHIPS", type=int, help="The goal.")
@click.option("--rounds", metavar="N", type=int, help="Play so many rounds, in place of a goal.")
@click.option(
    "--confidence",
    metavar="SHARE",
    help=f"How sure the chips must be to last the rounds.  [default: {USUAL_CONFIDENCE}]",
)
@options.house
@options.pays
@options.dice
@options.output("Write the chart as PDF, PNG or HTML.")
@options.theme
@options.paper
@options.form_or_latex
@options.whole
def command(
    bet: str,
    stake: int,
    start: int | None,
    goal: int | None,
    rounds: int | None,
    confidence: str | None,
    house: str | None,
    pays: tuple[str, ...],
    dice: tuple[str, ...],
    output: str | None,
    theme: str | None,
    paper: str | None,
    form: str,
    whole: bool,
) -> None:
    """Will the chips last? One bet, made over and over."""
    sheet = answer_sheet(output, theme, paper)
    solved = find(bet, house, read_dice(dice, symbolic=True), read_given_pays(pays))
    if options.needs_formulas(dice, form):
        from oddscalc.cli.formulas import bankroll_formulas

        if output or rounds is not None or confidence:
            raise Refusal("A closed form takes --from and --to, and no --rounds or chart.")
        bankroll_formulas(solved, stake, start, goal, form, whole)
        return
    found = outlook(solved, stake, start, goal, rounds, confidence)
    result, chart = found.result, cache(found.chart)
    written: tuple[Path, ...] = ()
    if sheet:
        from oddscalc.printing.pieces.bankroll import write_outlook

        written = write_outlook(found, chart(), solved.house, sheet)

    def blocks() -> Iterator[Block]:
        yield Heading(capitalised(result.bet))
        yield f"{result.reading}\n{found.question}"
        yield Table(None, found.facts(shown(whole)), "<<")
        yield from result.notes
        yield f"{chart().title}:"
        yield bar_chart(chart().axis, chart().bars)

    answer(form, result, blocks, lambda: _records(result))
    wrote(written, aside=True)


def _records(result: Bankroll | Night) -> Records:
    if isinstance(result, Bankroll):
        return [flat(result)]
    return ({"net": net, "probability": p} for net, p in result.distribution.items())
