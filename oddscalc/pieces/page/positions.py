"""Every way in which the table can stand between throws, as a ruling would follow it."""

from collections.abc import Iterator
from typing import Any

from oddscalc.analysis.rulings.position import Position
from oddscalc.editions.hazard.rules import BLANK, fee
from oddscalc.games.game import Game
from oddscalc.games.hazard import MAIN, mains
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.teaching import rounds
from oddscalc.words import capitalised, sentences


class Positions:
    """They are numbered as they are met, and a new game starts at the first."""

    def __init__(self, house: House) -> None:
        self._house = house
        self.all = [Position(house.game.home)]
        self._numbers = {self.all[0]: 0}
        self.data = [self._data(position) for position in self.all]

    def _number(self, position: Position) -> int:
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
        game, table = self._house.game, position.table(self._house)
        table.throw(tuple(game.dice.by_total[total]))
        after = Position.of(table)
        found: dict[str, Any] = {"to": self._number(after)}
        if table.calls[-1].dice_pass:
            found["passes"] = True
        elif table.last.wins and table.last_main and "ride" in self._house.chip_rule_topics:
            main = table.last_main
            found["ride"] = {
                "main": main,
                "to": self._number(after.keeping(game, main)),
                "label": f"Let it ride: keep Main {main}"
                if len(mains(game)) > 1
                else "Let it ride",
                "call": f"The caster rides, and keeps Main {main}.",
            }
        return found

    def _choices(self, position: Position) -> Iterator[dict[str, Any]]:
        house = self._house
        if position.round_begun or position.has_chosen or not rounds.may_choose(house):
            return
        due = {"": "", BLANK: "The house takes its fee."}.get(fee(house))
        due = f"The house takes its fee of {fee(house)}." if due is None else due
        for main in filter(None, (at.get(MAIN) for at in rounds.openings(house.game))):
            yield {
                "main": main,
                "to": self._number(position.keeping(house.game, main)),
                "call": sentences(f"The caster names Main {main}.", due),
            }


def _turn_words(game: Game, count: int) -> str:
    turn = game.turn
    if not turn.event:
        return f"Round {count + 1} of {turn.after} for this {game.player}."
    return f"{capitalised(turn.counts)}: {count} of {turn.after}." if turn.after > 1 else ""
