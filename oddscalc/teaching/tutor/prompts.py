"""Asking a learner for one thing, again and again until the answer can be read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeVar

from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.document.model import TextTable
from oddscalc.errors import Refusal
from oddscalc.games.two_dice import SIDES, TOTALS, TWO_DICE
from oddscalc.play.engine import ThrowDice
from oddscalc.reading.moves import read_moves
from oddscalc.teaching import limits
from oddscalc.teaching.lessons.questions import AnswerChoice
from oddscalc.words import cleaned, listed

Read = TypeVar("Read")
LEAVING = ("quit", "q", "exit", "stop")


class Console(Protocol):
    def title(self, text: str) -> None: ...

    def say(self, text: str) -> None: ...

    def show(self, grid: TextTable) -> None: ...

    def dice(self, faces: Sequence[int]) -> None: ...

    def offer(self, choices: Sequence[tuple[str, str]]) -> None: ...

    def ask(self, prompt: str) -> str:
        """Raises `Left` at the end of input."""


class Left(Exception):
    """The learner has gone."""


class Back(Exception):
    """The learner wants the question before."""


class Skip(Exception):
    """The learner wants to be told the answer, and go on."""


class SkipLesson(Exception):
    """The learner wants the next lesson."""


_MOVES = {"back": Back, "skip": Skip, "skip lesson": SkipLesson}
_ALWAYS = [["hint", "for a push in the right direction"], ["quit", "to leave"]]
_COMMANDS = [
    ["back", "for the question before"],
    ["skip", "to be told the answer, and go on"],
    ["skip lesson", "for the next lesson"],
    *_ALWAYS,
]


def key(choice: AnswerChoice) -> str:
    return choice.word if choice.word.isdecimal() else choice.word[0]


@dataclass(frozen=True)
class Prompts:
    console: Console
    rng: Random
    may_move: bool = True
    """Whether the learner may go back or skip."""

    def _read(
        self, prompt: str, form: str, reader: Callable[[str], Read | None], hint: str
    ) -> Read:
        """`form` says how to answer, and `hint` how to find the answer."""
        while True:
            typed = self.console.ask(prompt)
            text = cleaned(typed[: limits.TYPED]).rstrip(".!")
            if text in LEAVING:
                raise Left
            if text in _MOVES and self.may_move:
                raise _MOVES[text]
            if text in _MOVES:
                self.console.say(
                    f"In free play, what is done stands, and nothing is skipped. {form}"
                )
            elif text in ("help", "?"):
                self.console.say(f"{form} You may also type:")
                self.console.show(TextTable(None, _COMMANDS if self.may_move else _ALWAYS, "<<"))
            elif text == "hint":
                self.console.say(f"Hint: {hint}" if hint else form)
            elif len(typed) <= limits.TYPED and (read := reader(text)) is not None:
                return read
            else:
                self.console.say(f'{form} Or type "help".')

    def pause(self, prompt: str) -> None:
        self._read(prompt, "Press Enter to go on.", lambda text: not text or None, "")

    def choice(self, choices: Sequence[AnswerChoice], hint: str = "") -> str:
        names = {name: c.word for c in choices for name in (key(c), c.word, *c.also)}
        names |= {cleaned(c.label): c.word for c in choices}
        self.console.offer([(key(choice), choice.label) for choice in choices])
        keys = listed(map(key, choices))
        return self._read(f"Type {keys}:", f"Answer with {keys}.", names.get, hint)

    def number(
        self,
        prompt: str,
        least: int = 0,
        most: int | None = None,
        usual: int | None = None,
        hint: str = "",
    ) -> int:
        """Enter alone gives `usual`, where there is one."""

        def read(text: str) -> int | None:
            found = re.fullmatch(rf"({NUMBER})(?: chips?| ways?)?", text)
            if not found:
                return None if text else usual
            try:
                value = number(found[1])
            except Refusal:
                return None
            return value if least <= value <= (value if most is None else most) else None

        span = "" if most is None else f" from {least:,} to {most:,}"
        return self._read(prompt, f"Answer with a whole number{span}.", read, hint)

    def throw(self, hint: str = "") -> tuple[int, tuple[int, ...]]:
        """A total, and its faces if they are known."""
        form = (
            f"Type both dice, such as 4-3, or their total from {TOTALS[0]} to {TOTALS[-1]}. "
            "Enter alone throws them for you."
        )
        return self._read(
            "Press Enter to throw, or type your own dice, as in 4-3:", form, self._throw, hint
        )

    def _throw(self, text: str) -> tuple[int, tuple[int, ...]] | None:
        if not text:
            faces = self.rng.randint(1, SIDES), self.rng.randint(1, SIDES)
            return sum(faces), faces
        try:
            # One throw is asked for, so two numbers can only be its faces.
            move, *more = read_moves(
                re.sub(r"^(\w+)(?: and | ?, ?| )(\w+)$", _joined, text), TWO_DICE
            )
        except Refusal:
            return None
        if more or not isinstance(move, ThrowDice):
            return None
        fits = move.faces
        return fits[0].total, tuple(fits[0]) if len(fits) == 1 else ()


def _joined(pair: re.Match[str]) -> str:
    return pair[0] if pair[1] in ("hard", "easy") else f"{pair[1]}-{pair[2]}"
