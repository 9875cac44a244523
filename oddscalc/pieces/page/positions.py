"""Every way in which the table can stand between throws, for the page's scripts to look up."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from oddscalc.errors import Refusal
from oddscalc.games.craps import POINT
from oddscalc.games.game import NOTHING, Game
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.play.engine import ThrowDice, push
from oddscalc.play.hazard import LetItRide, NameMain
from oddscalc.play.position import Position
from oddscalc.play.table import Table
from oddscalc.words import capitalised


class Positions:
    """Every position, numbered in the order in which it is met. A new game starts at the first."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._key_totals = house.game.values(house.game.kept) if house.game.kept else ()
        self.all = [Position(house.game.home)]
        self._numbers = {self.all[0]: 0}
        # `all` grows as this runs, since each position numbers those that it leads to.
        self.data = [self._data(position) for position in self.all]

    def _number(self, table: Table) -> int:
        position = table.position._replace(rounds=())  # no bet on the page asks for them
        if position not in self._numbers:
            self._numbers[position] = len(self.all)
            self.all.append(position)
        return self._numbers[position]

    def _data(self, position: Position) -> dict[str, Any]:
        game = self._house.game
        return {
            "phase": str(position.phase),
            "point": position.phase.get(POINT),
            "turn": _turn_words(game, position.turn),
            "betweenRounds": position.is_between_rounds,
            "throws": {total: self._throw(position, total) for total in TOTALS},
            "choices": dict(self._choices(position)),
            "mustChoose": position.is_between_rounds and game.home_is_chosen,
        }

    def _throw(self, position: Position, total: int) -> dict[str, Any]:
        game = self._house.game
        table, _ = push(Table.at(self._house, position), ThrowDice((*game.dice.by_total[total],)))
        found: dict[str, Any] = {"to": self._number(table)}
        if table.last.event == NOTHING and table.position.phase == position.phase:
            found["idle"] = True
        if table.last.dice_pass:
            found["passes"] = True
        with suppress(Refusal):
            ridden, _ = push(table, LetItRide())
            found["ride"] = {"keyTotal": table.last.kept, "to": self._number(ridden)}
        return found

    def _choices(self, position: Position) -> Iterator[tuple[int, int]]:
        """Each key total that the player may name here, and where it leads."""
        for key in self._key_totals:
            with suppress(Refusal):
                yield key, self._number(push(Table.at(self._house, position), NameMain(key))[0])


def _turn_words(game: Game, count: int) -> str:
    turn = game.turn
    if not turn.event:
        return f"Round {count + 1} of {turn.after}"
    return f"{capitalised(turn.counts)}: {count} of {turn.after}" if turn.after > 1 else ""
