"""Which marks make sense for a game and its dice."""

import re
from dataclasses import dataclass
from functools import cached_property

from oddscalc.games import marks
from oddscalc.games.dice import Dice
from oddscalc.games.game import Game
from oddscalc.words import listed


@dataclass(frozen=True)
class Vocabulary:
    game: Game
    dice: Dice

    @cached_property
    def _of_dice(self) -> frozenset[str]:
        return frozenset().union(*map(marks.of_dice, self.dice.faces))

    def fault(self, mark: str) -> str | None:
        """Why this can never happen here, if it cannot."""
        if marks.needs_game(mark):
            return self._game_fault(mark)
        if mark in self._of_dice:
            return None
        if mark == "totals":
            return 'Say which: "even total", "odd total" or "3 different totals".'
        if re.fullmatch(r"(hard|easy) \d*[13579]", mark):
            return f'Only an even total is hard or easy. Write "{mark.split()[1]}".'
        top = self.dice.faces[-1]
        return (
            f"These dice cannot throw {mark}: their faces go up to {top.high}, "
            f"and their totals run from 2 to {top.total}."
        )

    def _game_fault(self, mark: str) -> str | None:
        game = self.game
        belongs = marks.game_of(mark)
        if belongs not in (None, game.name):
            return (
                f'"{mark}" belongs to {str(belongs).title()}, and this bet is played at '
                f"{game.name.title()}. Keep to one game, or choose another --house."
            )
        if found := re.fullmatch(r"(main|chance|point) (?:is )?(\d+).*", mark):
            allowed = sorted({getattr(phase, found[1]) for phase in game.table} - {None})
            if int(found[2]) not in allowed:
                return f"{found[2]} cannot be the {found[1]}. It is {listed(allowed)}."
        return None

    def different(self, kind: str) -> list[str] | None:
        """The marks that make up a kind, such as each of the doubles."""
        faces = self.dice.faces
        return {
            "doubles": [str(throw) for throw in faces if throw.high == throw.low],
            "totals": [str(total) for total in sorted({throw.total for throw in faces})],
            "point made": [f"point {point} made" for point in self.game.points],
        }.get(kind)
