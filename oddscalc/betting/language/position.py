"""Where a bet starts: `given main 7 chance 4`, or in mid-turn, `given 1 nick main 7`."""

from dataclasses import dataclass
from itertools import groupby

from oddscalc.betting.language.mark_text import mark_text, several_text
from oddscalc.betting.language.names import game_of
from oddscalc.errors import Refusal
from oddscalc.games.game import Game, Numbers, Phase
from oddscalc.games.marks import Happens
from oddscalc.words import listed, quoted, with_article


@dataclass(frozen=True)
class Given:
    """A position as it was written, which may leave out whatever the game settles."""

    stage: str | None
    numbers: Numbers
    rounds: tuple[Happens, ...] = ()
    """How each earlier round of the turn ended."""

    @staticmethod
    def at(phase: Phase, game: Game, rounds: tuple[Happens, ...] = ()) -> "Given":
        """A phase as it is written: its stage is named only where its numbers leave doubt."""
        if rounds and phase == game.home:
            return Given(None, (), rounds)
        alike = [each for each in game.table if set(each.numbers) == set(phase.numbers)]
        return Given(
            phase.stage if len(alike) > 1 or not phase.numbers else None, phase.numbers, rounds
        )

    @property
    def game(self) -> str | None:
        """The game that these words choose, where no house is named."""
        if self.rounds:
            return game_of(self.rounds[0].event.key)
        return game_of(self.stage or self.numbers[0][0].lower())

    def __str__(self) -> str:
        numbers = (f"{name.lower()} {total}" for name, total in self.numbers)
        return " ".join(filter(None, ["given", *self._rounds(), self.stage, *numbers]))

    def _rounds(self) -> list[str]:
        said = []
        for mark, alike in groupby(self.rounds):
            count = len([*alike])
            counted = f"{count} {several_text(mark) if count > 1 else mark_text(mark)}"
            said += [mark_text(mark)] * count if mark.total else [counted]
        return said

    def phase(self, game: Game) -> Phase:
        """The one phase of the game that fits. None or several are refused."""
        order = [event.sets for event in game.events]
        known = [self.stage in (None, *game.stages), *(n in order for n, _ in self.numbers)]
        if not all([*known, *(mark.event in game.events for mark in self.rounds)]):
            if self.game in (None, game.title):
                raise Refusal(f"A round cannot stand at {quoted(self)}. Keep to one game's words.")
            raise Refusal(
                f"{quoted(self)} belongs to {self.game}, but the house plays {game.title}.",
                "Keep to its words.",
                option=f"Choose --house {str(self.game).lower()}.",
            )
        if not (self.stage or self.numbers):
            return game.home
        fitting = [phase for phase in game.table if self.stage in (None, phase.stage)]
        held: list[str] = []
        for name, total in sorted(self.numbers, key=lambda each: order.index(each[0])):
            allowed = sorted({each for phase in fitting if (each := phase.get(name))})
            if total not in allowed:
                when = f" when {listed(held, 'and')}" if held else ""
                fix = f"It is {listed(allowed)}." if allowed else "None is set there."
                raise Refusal(f"{total} cannot be the {name}{when}. {fix}")
            fitting = [phase for phase in fitting if phase.get(name) == total]
            held.append(f"the {name} is {total}")
        exact = [phase for phase in fitting if len(phase.numbers) == len(self.numbers)]
        if len(found := exact or fitting) == 1:
            return found[0]
        if not found:
            raise Refusal(f"No round of this house reaches {quoted(self)}. Leave it out.")
        example = Given.at(found[len(found) // 2], game, self.rounds)
        lacking = [name for name, _ in example.numbers if name not in dict(self.numbers)]
        needs = with_article(lacking[0]) if lacking else "its stage"
        raise Refusal(f"{quoted(self)} needs {needs} as well: {quoted(example)}.")


def given_clause(phase: Phase | None, game: Game, rounds: tuple[Happens, ...] = ()) -> str:
    """The canonical clause for a position, with its leading space: ` given main 7`."""
    return "" if phase is None else f" {Given.at(phase, game, rounds)}"
