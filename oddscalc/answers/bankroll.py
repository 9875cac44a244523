"""A bankroll or a night, set out with its chart."""

from collections.abc import Iterator
from functools import partial

from oddscalc.analysis.bankroll import Bankroll
from oddscalc.analysis.night import Night
from oddscalc.analysis.repeated_play import RepeatedPlay
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, Table
from oddscalc.document.records import Records, flat
from oddscalc.figures import shown
from oddscalc.words import capitalised


def answer(found: RepeatedPlay) -> Answer[Bankroll | Night]:
    return Answer(found.result, partial(_blocks, found), lambda: _records(found.result))


def _blocks(found: RepeatedPlay, whole: bool) -> Iterator[Block]:
    result = found.result
    yield Heading(capitalised(result.bet))
    yield f"{result.reading}\n{found.question}"
    yield Table(None, found.facts(shown(whole)), "<<")
    yield from result.notes
    yield found.chart()


def _records(result: Bankroll | Night) -> Records:
    if isinstance(result, Bankroll):
        return [flat(result)]
    return ({"net": net, "probability": p} for net, p in result.distribution.items())
