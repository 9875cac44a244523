"""A ruling, set out."""

from collections.abc import Iterator
from fractions import Fraction

from oddscalc.analysis.ruling import Replay
from oddscalc.answers.ruling_result import HANDED_BACK, Ruling, Settled, ruling
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import Records, as_record
from oddscalc.figures import signed
from oddscalc.words import capitalised, counted, sentences


def answer(replay: Replay) -> Answer[Ruling]:
    result = ruling(replay)
    return Answer(result, lambda _: _blocks(result), lambda: _records(result))


def _blocks(result: Ruling) -> Iterator[Block]:
    yield Heading(f"A ruling at {result.house}")
    rows = [(each.number, [str(each.number), each.throw, each.meaning]) for each in result.throws]
    rows += [(each.after, ["", "", each.meaning]) for each in result.choices]
    in_order = [row for _, row in sorted(rows, key=lambda row: row[0])]
    if in_order:
        yield TextTable(["Throw", "Dice", "Meaning"], in_order, ">><")
    yield f"{'The game broke off at' if result.broke_off else 'Next'}: {result.position}."
    read: set[str] = set()
    for bet in result.bets:
        made = f", made after throw {bet.made}" if bet.made else ""
        said = sentences(_settled(bet), _sides(bet), *bet.notes, _shared(bet))
        reading = "" if bet.reading in read else f"\n({bet.reading})"
        read.add(bet.reading)
        yield f"{capitalised(bet.bet)}{made}: {said}{reading}"


def _settled(bet: Settled) -> str:
    if bet.outcome == HANDED_BACK:
        return f"{HANDED_BACK}."
    if bet.throw is None:
        return "still standing."
    verb = {"win": "won", "push": "pushed", "lose": "lost"}[bet.result]
    line = "" if bet.outcome == bet.result else f" ({bet.outcome})"
    if bet.chips is not None:
        return f"{verb} on throw {bet.throw}{line}. Net in chips: {signed(Fraction(bet.chips))}."
    net = "" if bet.net is None else f" Net for a stake of 1: {signed(bet.net)}."
    return f"{verb} on throw {bet.throw}{line}.{net}"


def _sides(bet: Settled) -> str:
    if bet.stake is None:
        return ""
    if bet.cover is None:
        return f"The stake was {counted(bet.stake, 'chip')}."
    put_up = f"Its backer put up {bet.stake:,}, and the other side {bet.cover:,}"
    # A line may lose only a share of the stake, and then nobody takes all.
    loses_all = bet.result == "lose" and bet.chips == -bet.stake
    taker = "the backer" if bet.result == "win" else "the other side" if loses_all else None
    return f"{put_up}; {taker} takes all {bet.stake + bet.cover:,}." if taker else f"{put_up}."


def _shared(bet: Settled) -> str:
    if bet.worth is None:
        return ""
    instead = "If both sides would rather share by the odds,"
    if bet.stake is None or bet.shared is None:
        return f"{instead} the net for a stake of 1 is {signed(bet.worth)}."
    if bet.cover is None:
        return f"{instead} the net in chips is {signed(Fraction(bet.shared))}."
    backer, other = bet.stake + bet.shared, bet.cover - bet.shared
    return f"{instead} the backer takes {backer:,} and the other side {other:,}."


def _records(result: Ruling) -> Records:
    yield from map(as_record, result.throws)
    for bet in result.bets:
        record = {key: value for key, value in as_record(bet).items() if key != "throw"}
        yield {"number": bet.throw, **record, "notes": sentences(*bet.notes)}
    yield from map(as_record, result.choices)
