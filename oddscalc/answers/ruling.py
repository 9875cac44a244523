"""A ruling, set out."""

from collections.abc import Iterator
from fractions import Fraction

from oddscalc.analysis.ruling import Replay
from oddscalc.answers.ruling_result import HANDED_BACK, Ruling, Settled, as_read, ruling
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import Records, as_record
from oddscalc.figures import amount, signed
from oddscalc.play.table import Table
from oddscalc.text.positions import at_phase
from oddscalc.words import counted, sentences

_LEFT_OUT = ("throw", "player", "against")
"""Of the CSV file. The first has another name there, and only a log has players."""


def answer(replay: Replay) -> Answer[Ruling]:
    result = ruling(replay)
    return Answer(result, lambda _: _blocks(replay, result), lambda: _records(result))


def _blocks(replay: Replay, result: Ruling) -> Iterator[Block]:
    yield Heading(f"A ruling at {result.house}")
    rows = [(each.number, [str(each.number), each.throw, each.meaning]) for each in result.throws]
    rows += [(each.after, ["", "", each.meaning]) for each in result.choices]
    in_order = [row for _, row in sorted(rows, key=lambda row: row[0])]
    if in_order:
        yield TextTable(["Throw", "Dice", "Meaning"], in_order, ">><")
    yield where_play_stands(replay.table, result.broke_off)
    told = set()
    for bet, reading in zip(result.bets, map(as_read, replay.bets), strict=True):
        # A bet that is made again and again has its terms only the first time.
        opening = reading.title if (bet.bet, reading.terms) in told else reading
        told.add((bet.bet, reading.terms))
        yield f"{opening}\n{sentences(*_outcome(bet), *bet.notes, _shared(bet))}"


def where_play_stands(table: Table, broke_off: bool) -> str:
    game, phase = table.game, table.position.phase
    if phase == game.home and not phase.numbers:
        return "The game broke off between rounds." if broke_off else "A new round comes next."
    where = at_phase(game, phase)
    return f"The game broke off {where}." if broke_off else f"Play now stands {where}."


def _outcome(bet: Settled) -> tuple[str, ...]:
    """What became of the bet, and of the chips on it."""
    if bet.outcome == HANDED_BACK:
        return "It is handed back.", _stakes(bet)
    if bet.throw is None:
        return "It still stands.", _stakes(bet)
    when = f"on throw {bet.throw}" + ("" if bet.outcome == bet.result else f" ({bet.outcome})")
    if bet.stake and bet.chips and bet.result == ("win" if bet.chips > 0 else "lose"):
        return _won_or_lost(bet, bet.stake, bet.chips, when)
    verb = {"win": "won", "push": "was a push", "lose": "lost"}[bet.result]
    return f"It {verb} {when}.", _stakes(bet), _net(bet)


def _won_or_lost(bet: Settled, stake: int, net: int, when: str) -> tuple[str, ...]:
    chips = counted(abs(net), "chip")
    if bet.cover is None and net > 0:
        return (f"It won {chips} {when}, on top of its stake of {stake:,}.",)
    if bet.cover is None and net == -stake:
        return (f"It lost its stake of {chips} {when}.",)
    said = f"It won {chips} {when}." if net > 0 else f"It lost {chips} {when}."
    # A line may lose only a share of the stake, and then nobody takes all.
    if bet.cover is None or net not in (bet.cover, -stake):
        return said, _stakes(bet)
    taker = "the backer" if net > 0 else "the other side"
    return (
        said,
        f"The backer put up {stake:,} and the other side {bet.cover:,}, so {taker} takes all "
        f"{stake + bet.cover:,}.",
    )


def _stakes(bet: Settled) -> str:
    if bet.stake is None:
        return ""
    if bet.cover is None:
        return f"The stake was {counted(bet.stake, 'chip')}."
    return f"The backer put up {counted(bet.stake, 'chip')} and the other side {bet.cover:,}."


def _net(bet: Settled) -> str:
    """For a bet without a stake, and for one that rounding or commission has turned about."""
    if bet.chips == 0:
        return "Nothing is won or lost."
    if bet.chips is not None:
        return f"In chips, that comes to {signed(Fraction(bet.chips))}."
    if not bet.net:
        return ""
    if bet.net > 0:
        return f"Each chip staked wins {amount(bet.net)}."
    return "The stake is lost." if bet.net == -1 else f"Each chip staked loses {amount(-bet.net)}."


def _shared(bet: Settled) -> str:
    if bet.worth is None:
        return ""
    instead = "If both sides would rather share by the odds,"
    if bet.stake is None or bet.shared is None:
        gains = "gains" if bet.worth >= 0 else "loses"
        return f"{instead} the backer {gains} {amount(abs(bet.worth))} for each chip staked."
    if bet.cover is None:
        gains = "gains" if bet.shared >= 0 else "loses"
        return f"{instead} the backer {gains} {counted(abs(bet.shared), 'chip')}."
    backer, other = bet.stake + bet.shared, bet.cover - bet.shared
    return f"{instead} the backer takes {backer:,} and the other side {other:,}."


def _records(result: Ruling) -> Records:
    yield from map(as_record, result.throws)
    for bet in result.bets:
        record = {key: value for key, value in as_record(bet).items() if key not in _LEFT_OUT}
        yield {"number": bet.throw, **record, "notes": sentences(*bet.notes)}
    yield from map(as_record, result.choices)
