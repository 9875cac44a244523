"""The marks that a phrase's words stand for, and whether a game and its dice can show them."""

from dataclasses import dataclass, field

from oddscalc.betting.language.names import GameNames, game_of, names_in
from oddscalc.betting.language.throws import check_throw, number_in, throw_marks
from oddscalc.errors import Refusal
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.game import Event, Game
from oddscalc.games.marks import DICE_PASS, ROUND_ENDS, Barred, Happens, Mark
from oddscalc.games.throw_marks import (
    ANY_THROW,
    Alike,
    Faces,
    NumberMark,
    Showing,
    ThrowMark,
    Total,
    fits,
    named_dice,
    simple_marks,
)
from oddscalc.grammars import Node
from oddscalc.words import listed, quoted

HAPPENINGS = ("any_event", "event_at_stage", "number_is", "event_with_total", "barred", "held")
"""The rules of the grammar that name an event of the game."""


@dataclass(frozen=True)
class Vocabulary:
    """The game and the dice against which the words of a phrase are read."""

    game: Game
    dice: Dice
    at_a_table: bool = field(default=True, kw_only=True)
    """Whether the phrase is a house's bet, and not one that was typed for its odds alone."""

    @property
    def names(self) -> GameNames:
        return names_in(self.game)

    def marks(self, tree: Node) -> list[Mark]:
        """Each reading of a throw or an event. One that can never come here is refused."""
        if tree.data in ("dice_pass", "round_ends"):
            return [DICE_PASS if tree.data == "dice_pass" else ROUND_ENDS]
        if tree.data in HAPPENINGS:
            return [self._happening(tree.data, *tree.children)]
        found = throw_marks(tree, self.dice)
        for mark in found:
            self.check(mark)
        return [*found]

    def check(self, mark: ThrowMark) -> None:
        if self.at_a_table and named_dice(mark):
            raise Refusal(
                "The dice at a table are not told apart, so there is no first or second die. "
                'Write "a die showing 3 and another showing 5 or more".'
            )
        check_throw(mark, self.dice)

    def _happening(self, rule: str, word: Node, *more: Node) -> Mark:
        if rule == "any_event":
            return Happens(self._event(word))
        if rule == "barred":
            return self._barred(self._event(word))
        if rule == "event_at_stage" and (stage := self.names.stage(word)):
            self._check_known(word, stage in self.game.stages)
            return Happens(self._event(more[0]), stage=stage)
        name = self.names.number(word)
        if name is None or rule in ("held", "event_at_stage"):
            events = (e.key for e in self.game.events if e.key.startswith(word))
            fix = listed(map(quoted, events)) or "the name of an event"
            raise Refusal(f"{quoted(word)} does not say what happens. Write {fix}.")
        setting = next(event for event in self.names.events if event.sets == name)
        event = self._event(setting.key if rule == "number_is" else f"{word} {more[1]}")
        total, allowed = number_in(more[0]), self.game.values(name)
        if total not in allowed:
            raise Refusal(f"{total} cannot be the {name.lower()}. It is {listed(allowed)}.")
        return Happens(event, total)

    def _barred(self, event: Event) -> Barred:
        """The mark falls on the barred throw, whichever event it names. A house may rely on it."""
        if not self.at_a_table and self.game.bar and event != (barred := self.game.bar[0]):
            raise Refusal(f'Only {barred.key} is barred. Write "barred {barred.key}".')
        return Barred(event)

    def _event(self, word: str) -> Event:
        event = self.names.event(word)
        self._check_known(word, event in self.game.events)
        return next(each for each in self.game.events if each == event)

    def _check_known(self, word: str, known: bool) -> None:
        if not known and (other := game_of(word)):
            raise Refusal(
                f"{quoted(word)} belongs to {other}, and this bet is played at {self.game.title}.",
                "Keep to its words.",
                option="Keep to one game, or choose another --house.",
            )
        if not known:
            raise Refusal(f"{self.game.title} has no event {quoted(word)}.")

    def different(self, kind: Mark) -> list[Mark]:
        """The marks that make up a kind, such as each of the doubles."""
        match kind:
            case Alike(dice, False):
                each = (
                    Faces(Throw.of(*[face] * dice)) for face in range(1, max(self.dice.sides) + 1)
                )
                return [mark for mark in each if any(map(mark.shows, self.dice.faces))]
            case Happens(event, None, None) if parts := self.names.split(event):
                return [Happens(event, total) for total in self.game.values(parts[0])]
        return [Total(total) for total in self.dice.by_total] if kind == ANY_THROW else []

    def every(self, kind: Mark | None) -> list[Mark]:
        """Each total of a kind, or each of the doubles. None stands for each face."""
        if kind is None:
            faces = map(Total, range(1, max(self.dice.sides) + 1))
            return [face if self.dice.count == 1 else Showing(face) for face in faces]
        if isinstance(kind, ThrowMark) and all(
            isinstance(m, NumberMark) for m in simple_marks(kind)
        ):
            return [Total(total) for total in self.dice.by_total if fits(kind, total)]
        return self.different(kind)
