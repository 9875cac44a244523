"""Who sits at the table, and who holds the dice."""

from dataclasses import dataclass

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.play.position import Position, counts_the_turn
from oddscalc.play.table import LastThrow, Table


@dataclass(frozen=True)
class Join:
    """Players sit down, in the last seats: to the right of whoever cast first."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class Leave:
    player: str


@dataclass(frozen=True)
class PassDice:
    """The caster gives up the dice between rounds."""

    player: str | None


def join(table: Table, move: Join) -> Table:
    seats = table.seats
    for player in move.players:
        if player in seats:
            raise Refusal(f"{player} is at the table already. Two players need two names.")
        seats += (player,)
        if len(seats) > limits.PLAYERS_AT_A_TABLE:
            raise Refusal(f"A table seats {limits.PLAYERS_AT_A_TABLE} at most.")
    # What was won or named before anybody sat down is nobody's to ride.
    return table._replace(seats=seats, last=table.last if table.seats else LastThrow())


def leave(table: Table, move: Leave) -> Table:
    player = move.player
    if held := next((w for w in table.wagers if player in (w.player, w.against)), None):
        raise Refusal(
            f"{player} cannot leave with chips in an open bet, {held.bet.name}. It must be settled "
            "or taken down first."
        )
    if player == table.caster:
        table = pass_dice(table, PassDice(player))
    seats = tuple(each for each in table.seats if each != player)
    return table._replace(seats=seats, casting=seats.index(table.caster) if seats else 0)


def pass_dice(table: Table, move: PassDice) -> Table:
    position, caster = table.position, table.caster
    check_is_caster(table, move.player, "pass the dice")
    if not position.is_between_rounds or table.uncovered:
        raise Refusal(f"{caster} holds the dice until this round is over.")
    on_the_turn = (w for w in table.wagers if counts_the_turn(w.bet.solved.bet))
    if held := next(on_the_turn, None):
        raise Refusal(f"{caster} must play out this turn, since {held.bet.name} depends on it.")
    anew = Position(table.game.home)
    return table._replace(position=anew, casting=table.next_to_cast, last=LastThrow())


def check_is_caster(table: Table, player: str | None, action: str) -> None:
    if player not in (None, table.caster):
        raise Refusal(
            f"Only the {table.game.player} can {action}, and {player} does not hold the dice: "
            f"{table.caster} does."
        )
