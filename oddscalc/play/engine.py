"""The moves at a table, and `push`, which makes one."""

from dataclasses import dataclass
from typing import TypeAlias

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING
from oddscalc.games.marks import Happens
from oddscalc.play import hazard, players
from oddscalc.play.bets import TakeDown, put_up, take_down
from oddscalc.play.hazard import Cover, KeepMain, LetItRide, NameMain, PutUpStake, must_keep_main
from oddscalc.play.odds import without_loose_odds
from oddscalc.play.players import Join, Leave, PassDice
from oddscalc.play.position import Position
from oddscalc.play.table import HandedBack, LastThrow, Moved, Table, Unplayed
from oddscalc.play.wager import PaidWager, Wager
from oddscalc.words import listed, quoted


@dataclass(frozen=True)
class ThrowDice:
    faces: tuple[Throw, ...]
    """What the dice may have shown: several throws, if only the total is known."""

    def __str__(self) -> str:
        return str(self.faces[0].total if len(self.faces) > 1 else self.faces[0])


@dataclass(frozen=True)
class MakeWager:
    wager: Wager


@dataclass(frozen=True)
class BreakOff:
    """Play stops. A wager that no throw could change is paid, and the others are handed back."""


HazardMove: TypeAlias = PutUpStake | Cover | NameMain | LetItRide | KeepMain
Move: TypeAlias = ThrowDice | MakeWager | TakeDown | BreakOff | Join | Leave | PassDice | HazardMove


def push(table: Table, move: Move) -> Moved:
    """The table after a move, and what the move paid.

    A wager on a bet that is closed is handed back. Any other wrong move is refused.
    """
    match move:
        case ThrowDice(faces):
            table, handed_back = hazard.keep_main(table) if must_keep_main(table) else (table, ())
            table, paid = _throw(table, faces)
            table, odds = without_loose_odds(table)
            return table, handed_back + paid + odds
        case MakeWager(wager):
            return _make(table, wager)
        case TakeDown():
            return take_down(table, move)
        case BreakOff():
            ends = (
                wager.decided(table.position) or HandedBack(wager, Unplayed.BROKE_OFF)
                for wager in table.wagers
            )
            return table._replace(wagers=(), uncovered=None), (*ends,)
        case Join():
            return players.join(table, move), ()
        case Leave():
            return players.leave(table, move), ()
        case PassDice():
            return players.pass_dice(table, move), ()
        case PutUpStake():
            return hazard.stake(table, move)
        case Cover():
            return hazard.cover(table, move)
        case NameMain():
            return hazard.name_main(table, move)
        case LetItRide():
            return hazard.ride(table, move)
        case KeepMain():
            return hazard.keep_main(table)


def _make(table: Table, wager: Wager) -> Moved:
    closed = table.position.why_closed(wager.bet.solved.bet)
    if closed and not wager.is_behind_a_line:  # odds are open for as long as their line bet stands
        return table, (HandedBack(wager, closed),)
    if not wager.player:
        return table._replace(wagers=(*table.wagers, wager)), ()
    table = put_up(table, wager)
    if hazard.is_the_stake(wager, table):
        hazard.check_whole_stake(table)
    return hazard.with_fee_made_up(table)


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
            if after.stays_up:
                standing.append(wager.anew(wager.stake)._replace(made=table.throws + 1))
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
        rounds=() if passes else rounds[: limits.ROUNDS_GIVEN + 1],
    )

    kept = before.phase.get(game.kept) if ends and game.kept else None
    binds = kept is not None and any(wager.bet.rides for wager in standing)
    last = LastThrow(event, passes, (*paid,), kept, binds)
    changed = table._replace(
        position=position,
        wagers=(*standing,),
        casting=table.next_to_cast if passes else table.casting,
        throws=table.throws + 1,
        last=last,
    )
    if not counts:
        return changed, last.paid
    left = table.uncovered
    back = (HandedBack(left, Unplayed.UNCOVERED),) if left and left.stake else ()
    return changed._replace(uncovered=None, fee_paid=None), back + last.paid


def _needs_faces(table: Table, faces: tuple[Throw, ...], needing: str) -> Refusal:
    written = listed(faces) if len(faces) < 8 else f"faces, such as {faces[0]}"
    return Refusal(
        f"Throw {table.throws + 1} is given only as {faces[0].total}, but {needing} depends on its "
        f"faces. Write it as {written}."
    )
