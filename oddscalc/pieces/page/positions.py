"""Every way in which the table can stand between throws, for the page's scripts to look up."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from oddscalc.editions.hazard.rules import BLANK, fee
from oddscalc.errors import Refusal
from oddscalc.games.game import Game
from oddscalc.games.hazard import mains
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.play.engine import ThrowDice, push
from oddscalc.play.hazard import LetItRide, NameMain
from oddscalc.play.position import Position
from oddscalc.play.table import Table
from oddscalc.teaching import rounds
from oddscalc.words import capitalised, sentences


class Positions:
    """The positions are numbered as they are met, and a new game starts at the first."""

    def __init__(self, house: House) -> None:
        self._house = house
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
            "mustChoose": bool(choices) and rounds.must_choose(self._house),
        }

    def _throw(self, position: Position, total: int) -> dict[str, Any]:
        game = self._house.game
        table, _ = push(Table.at(self._house, position), ThrowDice((*game.dice.by_total[total],)))
        found: dict[str, Any] = {"to": self._number(table)}
        if table.last.dice_pass:
            found["passes"] = True
        with suppress(Refusal):
            main = table.last.kept
            found["ride"] = {
                "main": main,
                "to": self._number(push(table, LetItRide())[0]),
                "label": "Let it ride" + (f": keep Main {main}" if len(mains(game)) > 1 else ""),
                "call": f"The caster rides, and keeps Main {main}.",
            }
        return found

    def _choices(self, position: Position) -> Iterator[dict[str, Any]]:
        house = self._house
        for main in mains(house.game):
            try:
                table, _ = push(Table.at(house, position), NameMain(main))
            except Refusal:
                return
            due = {"": "", BLANK: "The house takes its fee."}.get(fee(house))
            due = f"The house takes its fee of {fee(house)}." if due is None else due
            call = sentences(f"The caster names Main {main}.", due)
            yield {"main": main, "to": self._number(table), "call": call}


def _turn_words(game: Game, count: int) -> str:
    turn = game.turn
    if not turn.event:
        return f"Round {count + 1} of {turn.after} for this {game.player}."
    return f"{capitalised(turn.counts)}: {count} of {turn.after}." if turn.after > 1 else ""
