"""Every way in which the table can stand between throws, for the page's scripts to look up."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from oddscalc.errors import Refusal
from oddscalc.games.game import Game
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.play.engine import ThrowDice, push
from oddscalc.play.hazard import LetItRide, NameMain
from oddscalc.play.position import Position
from oddscalc.play.table import Table
from oddscalc.words import capitalised, sentences


class Positions:
    """Every position, numbered in the order in which it is met. A new game starts at the first."""

    def __init__(self, house: House, fee_call: str) -> None:
        self._house, self._fee_call = house, fee_call
        self._key_totals = house.game.values(house.game.kept) if house.game.kept else ()
        self.all = [Position(house.game.home)]
        self._numbers = {self.all[0]: 0}
        self.data = [self._data(position) for position in self.all]

    def _number(self, table: Table) -> int:
        position = table.position._replace(rounds=())  # no bet on the page asks for them
        if position not in self._numbers:
            self._numbers[position] = len(self.all)
            self.all.append(position)
        return self._numbers[position]

    def _data(self, position: Position) -> dict[str, Any]:
        choices = [*self._choices(position)]
        return {
            "phase": str(position.phase),
            "turn": _turn_words(self._house.game, position.turn),
            "throws": {total: self._throw(position, total) for total in TOTALS},
            "choices": choices,
            "mustChoose": bool(choices) and self._house.game.home_is_chosen,
        }

    def _throw(self, position: Position, total: int) -> dict[str, Any]:
        game = self._house.game
        table, _ = push(Table.at(self._house, position), ThrowDice((*game.dice.by_total[total],)))
        found: dict[str, Any] = {"to": self._number(table)}
        if table.last.dice_pass:
            found["passes"] = True
        with suppress(Refusal):
            kept = f"{game.kept} {table.last.kept}"
            found["ride"] = {
                "keyTotal": table.last.kept,
                "to": self._number(push(table, LetItRide())[0]),
                "label": "Let it ride" + (f": keep {kept}" if len(self._key_totals) > 1 else ""),
                "call": f"The {game.player} rides, and keeps {kept}.",
            }
        return found

    def _choices(self, position: Position) -> Iterator[dict[str, Any]]:
        """The key totals that the player may name here."""
        house, game = self._house, self._house.game
        for key in self._key_totals:
            try:
                table, _ = push(Table.at(house, position), NameMain(key))
            except Refusal:
                return
            call = sentences(f"The {game.player} names {game.kept} {key}.", self._fee_call)
            yield {"keyTotal": key, "to": self._number(table), "call": call}


def _turn_words(game: Game, count: int) -> str:
    turn = game.turn
    if not turn.event:
        return f"Round {count + 1} of {turn.after} for this {game.player}."
    return f"{capitalised(turn.counts)}: {count} of {turn.after}." if turn.after > 1 else ""
