"""A ruling, set out."""

from collections.abc import Iterator
from fractions import Fraction

from oddscalc.analysis.ruling import Ruling, Settled
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, Table
from oddscalc.document.records import Records, flat
from oddscalc.figures import signed
from oddscalc.words import capitalised


def answer(result: Ruling) -> Answer[Ruling]:
    return Answer(result, lambda _: _blocks(result), lambda: _records(result))


def _blocks(result: Ruling) -> Iterator[Block]:
    yield Heading(f"A ruling at {result.house}")
    rows = [[str(each.number), each.throw, each.meaning] for each in result.throws]
    yield Table(["Throw", "Dice", "Meaning"], rows, ">><")
    yield f"Next: {result.position}."
    for bet in result.bets:
        yield f"{capitalised(bet.bet)}: {_settled(bet)}\n({bet.reading})"


def _settled(bet: Settled) -> str:
    if bet.throw is None:
        return "still standing."
    verb = {"win": "won", "push": "pushed", "lose": "lost"}[bet.result]
    line = "" if bet.outcome == bet.result else f" ({bet.outcome})"
    if bet.chips is not None:
        return f"{verb} on throw {bet.throw}{line}. Net in chips: {signed(Fraction(bet.chips))}."
    net = "" if bet.net is None else f" Net for a stake of 1: {signed(bet.net)}."
    return f"{verb} on throw {bet.throw}{line}.{net}"


def _records(result: Ruling) -> Records:
    yield from map(flat, result.throws)
    for bet in result.bets:
        yield {"number": bet.throw} | {key: v for key, v in flat(bet).items() if key != "throw"}
