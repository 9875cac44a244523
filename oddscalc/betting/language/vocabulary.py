"""The marks that a phrase's words stand for, and whether a game and its dice can show them."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from oddscalc.betting.language.canonical import mark_text
from oddscalc.betting.language.names import Names, game_of, names_in
from oddscalc.betting.language.numbers import NUMBER, PLURAL, number
from oddscalc.errors import Refusal
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.game import Event, Game
from oddscalc.games.marks import DICE_PASS, Barred, Happens, Mark
from oddscalc.games.throw_marks import (
    ANY_THROW,
    Alike,
    AllDifferent,
    Between,
    Extreme,
    Faces,
    Not,
    Parity,
    Showing,
    ThrowMark,
    Total,
    Way,
)
from oddscalc.grammars import Node
from oddscalc.words import listed, quoted, spelt

_HAPPENINGS = ("any_event", "event_at_stage", "number_is", "event_with_total", "barred", "held")


def figure(token: Node) -> int:
    """Of `7`, `7s` or `sevens`."""
    found = re.fullmatch(rf"({NUMBER}){PLURAL}?", token)
    assert found
    return number(found[1])


def _alike(word: str) -> int:
    return 2 if word.startswith("double") else 3


def throw_marks(tree: Node) -> list[ThrowMark]:
    """Each reading. Only `two dice showing 5` has two: at least, or exactly."""
    if tree.data == "not_":
        return [Not(mark) for mark in throw_marks(tree.children[0])]
    if tree.data != "dice":
        return [_throw_mark(tree.data, tree.children[0], tree.children[-1])]
    *bound, count, face = tree.children
    dice, shown = figure(count), figure(face)
    readings = {
        "AT_LEAST": Showing(shown, dice),
        "EXACTLY": Showing(shown, dice, dice),
        "AT_MOST": Showing(shown, 0, dice),
    }
    return [readings[bound[0].type]] if bound else [readings["AT_LEAST"], readings["EXACTLY"]]


def _throw_mark(rule: str, first: Node, last: Node) -> ThrowMark:
    makers: dict[str, Callable[[], ThrowMark]] = {
        "total": lambda: Total(figure(first)),
        "way": lambda: Way(figure(last), hard=first.type == "HARD"),
        "parity": lambda: Parity(odd=first.type == "ODD"),
        "any_total": lambda: ANY_THROW,
        "past": lambda: _range(figure(last) + (1 if first.type == "OVER" else -1), first),
        "onward": lambda: _range(figure(first), last),
        "between": lambda: Between(figure(first), figure(last)),
        "faces": lambda: Faces(Throw.of(*map(figure, re.split(" ?- ?", first)))),
        "nickname": lambda: Faces(Throw.of(1, 1) if first.type == "SNAKE_EYES" else Throw.of(6, 6)),
        "alike": lambda: Alike(_alike(first)),
        "alike_faces": lambda: Faces(Throw.of(*[figure(last)] * _alike(first))),
        "all_different": AllDifferent,
        "extreme": lambda: Extreme(figure(last), highest=first.type == "HIGHEST"),
        "a_die": lambda: Showing(figure(last), *((0, 0) if first.type == "NO_DIE_SHOWING" else ())),
    }
    return makers[rule]()


def _range(total: int, word: Node) -> Between:
    return Between(total, None) if word.type in ("OVER", "OR_MORE") else Between(None, total)


@dataclass(frozen=True)
class Vocabulary:
    game: Game
    dice: Dice

    @property
    def names(self) -> Names:
        return names_in(self.game)

    def marks(self, tree: Node) -> list[Mark]:
        """Each reading of a throw or a happening. One that can never come here is refused."""
        if tree.data == "dice_pass":
            return [DICE_PASS]
        if tree.data in _HAPPENINGS:
            return [self._happening(tree.data, *tree.children)]
        found = throw_marks(tree)
        for mark in found:
            check_throw(mark, self.dice)
        return [*found]

    def _happening(self, rule: str, word: Node, *more: Node) -> Mark:
        if rule == "any_event":
            return Happens(self._event(word))
        if rule == "barred":
            return Barred(self._event(word))
        if rule == "event_at_stage" and (stage := self.names.stage(word)):
            self._check_known(word, stage in self.game.stages)
            return Happens(self._event(more[0]), stage=stage)
        name = self.names.number(word)
        if name is None or rule in ("held", "event_at_stage"):
            events = (e.key for e in self.game.events if e.key.startswith(word))
            mend = listed(map(quoted, events)) or "the name of an event"
            raise Refusal(f"{quoted(word)} does not say what happens. Write {mend}.")
        setting = next(event for event in self.names.events if event.sets == name)
        event = self._event(setting.key if rule == "number_is" else f"{word} {more[1]}")
        total, allowed = figure(more[0]), self.game.values(name)
        if total not in allowed:
            raise Refusal(f"{total} cannot be the {name.lower()}. It is {listed(allowed)}.")
        return Happens(event, total)

    def _event(self, word: str) -> Event:
        event = self.names.event(word)
        self._check_known(word, event in self.game.events)
        return next(each for each in self.game.events if each == event)

    def _check_known(self, word: str, known: bool) -> None:
        if not known and (other := game_of(word)):
            raise Refusal(
                f"{quoted(word)} belongs to {other}, and this bet is played at {self.game.title}. "
                "Keep to one game, or choose another --house."
            )
        if not known:
            raise Refusal(f"{self.game.title} has no event {quoted(word)}.")

    def different(self, kind: Mark) -> list[Mark]:
        """The marks that make up a kind, such as each of the doubles."""
        match kind:
            case Alike(dice):
                each = (
                    Faces(Throw.of(*[face] * dice)) for face in range(1, max(self.dice.sides) + 1)
                )
                return [mark for mark in each if any(map(mark.shows, self.dice.faces))]
            case Happens(event, None, None) if parts := self.names.split(event):
                return [Happens(event, total) for total in self.game.values(parts[0])]
        return [Total(total) for total in self.dice.by_total] if kind == ANY_THROW else []


def check_throw(mark: ThrowMark, dice: Dice) -> None:
    """Refuse a mark that these dice can never show, or one that names a face that they lack."""
    if mark == ANY_THROW:
        raise Refusal('Say which: "even total", "odd total" or "3 different totals".')
    if isinstance(mark, Not):
        check_throw(mark.mark, dice)
    if isinstance(mark, Way) and mark.number % 2:
        raise Refusal(f'Only an even total is hard or easy. Write "{mark.number}".')
    if isinstance(mark, Way) and dice.count != 2:
        raise Refusal('"hard" and "easy" are for two dice. Write the faces, as in "triple 4".')
    if isinstance(mark, Alike) and mark.dice > dice.count:
        need = f"{spelt(mark.dice)} dice"
        raise Refusal(f'This takes at least {need}, not {dice.kind}. Add "with {need}".')
    top, totals = max(dice.sides), list(dice.by_total)
    lacking = isinstance(mark, Showing) and not 1 <= mark.face <= top
    if lacking or not any(map(mark.shows, dice.faces)):
        one_die = ' For a face, add "with one die".' if mark == Total(1) else ""
        raise Refusal(
            f"{dice.kind.capitalize()} cannot throw {mark_text(mark)}: the faces go up to {top}, "
            f"and the totals run from {totals[0]} to {totals[-1]}.{one_die}"
        )
