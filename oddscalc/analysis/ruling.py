"""Real throws played over again, with what became of each bet that stood on them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from oddscalc.betting.bet import Bet
from oddscalc.errors import Refusal
from oddscalc.play.engine import BreakOff, MakeWager, Move, ThrowDice, push
from oddscalc.play.hazard import KeepMain, must_keep_main
from oddscalc.play.position import Closed
from oddscalc.play.table import FeePaid, HandedBack, Payment, Table
from oddscalc.play.wager import PaidWager, Wager
from oddscalc.words import counted, quoted


class Moment(NamedTuple):
    """A time between two throws."""

    throws: int
    """How many had been made."""
    late: bool = False
    """Whether it follows any choice that the caster then made."""


class Declined(NamedTuple):
    """A bet that was closed when it was offered, and so was never priced."""

    bet: Bet
    stake: int | None
    table: Table
    why: Closed


class LaterBet(NamedTuple):
    """A bet that was made in the course of play. Its price depends on the table at that moment."""

    text: str
    moment: Moment
    made_at: Callable[[Table], Wager | Declined]


class Played(NamedTuple):
    """A move that was made, with the table on either side of it."""

    before: Table
    move: Move
    after: Table
    payments: tuple[Payment, ...]

    @staticmethod
    def of(table: Table, move: Move) -> "Played":
        return Played(table, move, *push(table, move))


class WagerRecord(NamedTuple):
    """A wager, with the moves that made it and ended it."""

    wager: Wager
    made_by: Played | None = None
    """None if it was up before the first move."""
    ended_by: Played | None = None
    payment: PaidWager | HandedBack | None = None


class Replay(NamedTuple):
    moves: list[Played]
    bets: list[WagerRecord | Declined]
    """In a ruling, as they were given, with each ride after its stake. In a log, as they ended."""

    @property
    def table(self) -> Table:
        """As the last move left it."""
        return self.moves[-1].after


def replay(table: Table, moves: Sequence[Move], bets: Sequence[Wager | LaterBet]) -> Replay:
    """Plays the moves, and makes each later bet at its moment.

    A wager among the `bets` is up before the first move, even where it would not be taken.
    """
    up = {n: bet._replace(label=n) for n, bet in enumerate(bets) if isinstance(bet, Wager)}
    waiting = {n: bet for n, bet in enumerate(bets) if isinstance(bet, LaterBet)}
    declined: dict[Hashable, Declined] = {}
    table, played = table._replace(wagers=(*up.values(),)), []

    def play(move: Move) -> None:
        nonlocal table
        played.append(Played.of(table, move))
        table = played[-1].after

    def make_bets(*, late: bool) -> None:
        if late and must_keep_main(table):
            play(KeepMain())
        for label in [n for n, bet in waiting.items() if bet.moment == (table.throws, late)]:
            made = waiting.pop(label).made_at(table)
            if isinstance(made, Declined):
                declined[label] = made
            else:
                play(MakeWager(made._replace(label=label)))

    for move in moves:
        if isinstance(move, ThrowDice | BreakOff):
            make_bets(late=True)
        play(move)
        if isinstance(move, ThrowDice):
            make_bets(late=False)
    if not isinstance(moves[-1], BreakOff):
        make_bets(late=True)
    if unmade := next(iter(waiting.values()), None):
        throws, late = unmade.moment
        when = f"before throw {throws + 1}" if late else f"after throw {throws}"
        raise Refusal(
            f"{quoted(unmade.text)} is made {when}, but the ruling has "
            f"{counted(table.throws, 'throw')}. Correct the number, or give the other throws."
        )
    records = _records(played)
    in_order = ([declined[n]] if n in declined else records[n] for n in range(len(bets)))
    return Replay(played, [record for each in in_order for record in each])


def _records(played: Sequence[Played]) -> dict[Hashable, list[WagerRecord]]:
    """For each label, the wager that had it and each ride that this became."""
    records = {wager.label: [WagerRecord(wager)] for wager in played[0].before.wagers}
    for step in played:
        for wager in _put_up(step):
            records.setdefault(wager.label, []).append(WagerRecord(wager, made_by=step))
        for payment in step.payments:
            if not isinstance(payment, FeePaid):
                its = records[payment.wager.label]
                its[-1] = its[-1]._replace(ended_by=step, payment=payment)
    return records


def _put_up(step: Played) -> Iterator[Wager]:
    if isinstance(step.move, MakeWager):
        return iter([step.move.wager])
    stood = {wager.label for wager in step.before.wagers}
    return (wager for wager in step.after.wagers if wager.label not in stood)
