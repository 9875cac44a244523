"""The moves at a table, and `push`, which makes one."""

from dataclasses import dataclass
from typing import TypeAlias

from oddscalc.errors import Refusal
from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING
from oddscalc.games.marks import Happens
from oddscalc.play import hazard
from oddscalc.play.hazard import KeepMain, LetItRide, NameMain, must_keep_main
from oddscalc.play.position import Position
from oddscalc.play.table import HandedBack, LastThrow, Moved, Table, Unplayed
from oddscalc.play.wager import PaidWager, TableBet, Wager, as_made_at
from oddscalc.words import listed, quoted


@dataclass(frozen=True)
class ThrowDice:
    faces: tuple[Throw, ...]
    """What the dice may have shown: several throws, if only the total is known."""


@dataclass(frozen=True)
class MakeWager:
    wager: Wager


@dataclass(frozen=True)
class TakeDown:
    wager: Wager
    everywhere: tuple[TableBet, ...] = ()
    """Its bet at each phase that takes it, where it could be made anew at another."""

    def is_allowed(self, position: Position) -> bool:
        """A wager may come down if it would be the same if it were made anew."""
        anew = as_made_at(position, self.everywhere or [self.wager.bet])
        return anew is not None and anew.has_terms_of(self.wager.bet) and self.wager.is_untouched


@dataclass(frozen=True)
class BreakOff:
    pass


Move: TypeAlias = ThrowDice | MakeWager | TakeDown | BreakOff | NameMain | LetItRide | KeepMain


def push(table: Table, move: Move) -> Moved:
    """A wager that the house does not take is handed back. Any other wrong move is refused."""
    match move:
        case ThrowDice(faces):
            table, handed_back = hazard.keep_main(table) if must_keep_main(table) else (table, ())
            table, paid = _throw(table, faces)
            return table, handed_back + paid
        case MakeWager(wager):
            return _make(table, wager)
        case TakeDown():
            return _take_down(table, move)
        case BreakOff():
            handed_back = tuple(HandedBack(wager, Unplayed.BROKE_OFF) for wager in table.wagers)
            return table._replace(wagers=()), handed_back
        case NameMain():
            return hazard.name_main(table, move)
        case LetItRide():
            return hazard.ride(table, move)
        case KeepMain():
            return hazard.keep_main(table)


def _make(table: Table, wager: Wager) -> Moved:
    if closed := table.position.why_closed(wager.bet.solved.bet):
        return table, (HandedBack(wager, closed),)
    if table.keeps_limits and not wager.bet.allows(wager.offered):
        return table, (HandedBack(wager, Unplayed.OUTSIDE_LIMITS),)
    return table._replace(wagers=(*table.wagers, wager)), ()


def _take_down(table: Table, move: TakeDown) -> Moved:
    wager, wagers = move.wager, [*table.wagers]
    if wager not in wagers or not move.is_allowed(table.position):
        raise Refusal(
            f"{quoted(wager.bet.solved.bet.phrase)} cannot be taken down. Only a bet that stands, "
            "and would be the same if it were made anew, can be."
        )
    wagers.remove(wager)
    return table._replace(wagers=(*wagers,)), (HandedBack(wager, Unplayed.TAKEN_DOWN),)


def _throw(table: Table, faces: tuple[Throw, ...]) -> Moved:
    game, before = table.game, table.position
    standing: list[Wager] = []
    paid: list[PaidWager] = []
    for wager in table.wagers:
        after, *others = {*wager.after(before, faces)}
        if others:
            raise _needs_faces(table, faces, quoted(wager.bet.solved.bet.phrase))
        if isinstance(after, PaidWager):
            paid.append(after)
        else:
            standing.append(after)

    rules = game.table[before.phase]
    event, phase = rule = rules[Throw.of(*faces[0])]
    if len(faces) > 1 and any(rules[throw] != rule for throw in faces):
        raise _needs_faces(table, faces, "the game")
    turn, passes = game.turn.step(before.turn, event)
    passes, ends = passes and game.has_rounds, event.ends_round
    counts = phase != before.phase or event != NOTHING
    rounds = (*before.rounds, Happens(event, faces[0].total)) if ends else before.rounds
    position = Position(
        phase,
        turn,
        round_begun=(before.round_begun or counts) and not ends,
        turn_begun=(before.turn_begun or counts) and not passes,
        has_chosen=before.has_chosen and not counts,
        rounds=() if passes else rounds,
    )

    kept = before.phase.get(game.kept) if ends and game.kept else None
    binds = kept is not None and any(wager.bet.rides for wager in standing)
    last = LastThrow(event, passes, (*paid,), kept, binds)
    seats = table.seats[1:] + table.seats[:1] if passes else table.seats
    changed = table._replace(
        position=position, wagers=(*standing,), seats=seats, throws=table.throws + 1, last=last
    )
    return changed, last.paid


def _needs_faces(table: Table, faces: tuple[Throw, ...], needing: str) -> Refusal:
    written = listed(faces) if len(faces) < 8 else f"faces, such as {faces[0]}"
    return Refusal(
        f"Throw {table.throws + 1} is given only as {faces[0].total}, but {needing} depends on its "
        f"faces. Write it as {written}."
    )
