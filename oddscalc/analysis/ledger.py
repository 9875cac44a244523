"""A night's accounts: who paid whom, where each player stands, and how to settle up."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.analysis.ruling import Played, Replay, WagerRecord
from oddscalc.play.table import FeePaid, Payment
from oddscalc.play.wager import PaidWager


@dataclass(frozen=True)
class Transfer:
    """Chips that change hands. None stands for the house."""

    payer: str | None
    payee: str | None
    chips: int


class LoggedNight(NamedTuple):
    replay: Replay
    lines: list[int]
    """The line of the log on which each move stands."""
    players: list[str]
    """All who have sat down, though they may have left."""


def as_replay(moves: list[Played]) -> Replay:
    """The moves as a ruling has them, with a record of each wager that ended or still stands."""
    ended = [
        WagerRecord(payment.wager, ended_by=played, payment=payment)
        for played in moves
        for payment in played.payments
        if not isinstance(payment, FeePaid)
    ]
    return Replay(moves, [*ended, *map(WagerRecord, moves[-1].after.wagers)])


def transfers(payment: Payment, played: Played) -> Iterator[Transfer]:
    """Who pays whom. Between players, the backer also pays any commission to the house."""
    if isinstance(payment, FeePaid) and played.before.caster:
        yield from _won(None, played.before.caster, payment.chips)
    elif isinstance(payment, PaidWager):
        backer, against = payment.wager.player, payment.wager.against
        if against:
            yield from _won(against, backer, payment.other_side_net)
        yield from _won(None, backer, payment.house_net)


def _won(winner: str | None, loser: str | None, chips: int) -> Iterator[Transfer]:
    if chips:
        yield Transfer(loser, winner, chips) if chips > 0 else Transfer(winner, loser, -chips)


def nets(players: Iterable[str], payments: Iterable[Transfer]) -> dict[str | None, int]:
    """What each player, and last the house, is up or down. They sum to zero."""
    found: dict[str | None, int] = dict.fromkeys((*players, None), 0)
    for each in payments:
        found[each.payer] -= each.chips
        found[each.payee] += each.chips
    return found


def settle_up(nets: Mapping[str | None, int]) -> list[Transfer]:
    """Payments that leave everybody level: fewer than there are sides that are up or down.

    A debt that just meets a credit is paid first. Otherwise the greatest debt goes to the
    greatest credit.
    """
    left, payments = {who: net for who, net in nets.items() if net}, []
    while left:
        even = ((a, b) for a in left if left[a] < 0 for b in left if left[b] == -left[a])
        payer, payee = next(
            even, (min(left, key=left.__getitem__), max(left, key=left.__getitem__))
        )
        chips = min(-left[payer], left[payee])
        payments.append(Transfer(payer, payee, chips))
        left[payer] += chips
        left[payee] -= chips
        left = {who: net for who, net in left.items() if net}
    return payments
