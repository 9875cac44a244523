"""Reading real throws, as totals or as faces."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from oddscalc import limits
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.throw_marks import Way
from oddscalc.words import cleaned, quoted

Thrown: TypeAlias = tuple[Throw, ...]
"""The faces that a throw may have been: several, if only its total is given."""


def read_throws(written: str | Sequence[str | int], dice: Dice) -> list[Thrown]:
    text = written if isinstance(written, str) else " ".join(map(str, written))
    text = re.sub(r" ?([-+]) ?", r"\1", cleaned(text))
    found = re.findall(r"(?:hard|easy) [^\s,;]+|[^\s,;]+", text)
    if not 1 <= len(found) <= limits.COUNT:
        raise Refusal(f"Give 1 to {limits.COUNT:,} throws, as totals (7) or as faces (4-3).")
    return [_throw(word, place, dice) for place, word in enumerate(found, 1)]


def _throw(word: str, place: int, dice: Dice) -> Thrown:
    fits: list[Throw] = []
    if total := re.fullmatch(rf"(hard |easy )?({NUMBER})", word):
        fits = dice.by_total.get(number(total[2]), [])
        if total[1]:
            hard = total[1] == "hard "
            fits = [each for each in fits if Way(each.total, hard=True).shows(each) == hard]
    elif re.fullmatch(rf"{NUMBER}([-+]{NUMBER})+", word):
        thrown = Throw.of(*map(number, re.split("[-+]", word)))
        fits = [each for each in dice.by_total.get(thrown.total, ()) if each == thrown]
    if not fits:
        totals, example = [*dice.by_total], dice.faces[len(dice.faces) // 2]
        raise Refusal(
            f"Throw {place}, {quoted(word)}, is not a throw of {dice.kind}. Give a total from "
            f"{totals[0]} to {totals[-1]}, or the faces, such as {example}. "
            "For other dice, add --dice."
        )
    return tuple(fits)
