"""Reading what happened at a table: the throws, the caster's choices, and each bet's moment."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from oddscalc import limits
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.throw_marks import Way
from oddscalc.words import cleaned, quoted

Thrown: TypeAlias = tuple[Throw, ...]
"""The faces that a throw may have been: several, if only its total is given."""


@dataclass(frozen=True)
class NamedMain:
    """The caster names the Main."""

    main: int


@dataclass(frozen=True)
class Rode:
    chips: int | None = None
    """As many as were covered, if that was not all."""


@dataclass(frozen=True)
class BrokeOff:
    pass


Step: TypeAlias = Thrown | NamedMain | Rode | BrokeOff
_STEP = re.compile(
    rf"(?:name[ds]?|chose|chooses?) (?:the )?(?:main )?(?P<main>{NUMBER})\b"
    r"|(?P<ride>rode|rides?)\b(?: (?P<chips>[0-9]{1,10}) chips?\b)?"
    r"|(?P<stop>stop(?:ped|s)?|br(?:oken?|eaks?)[ -]off)\b"
    r"|(?:hard |easy )?[^\s,;]+"
)


@dataclass(frozen=True)
class Moment:
    """Between two throws."""

    throws: int
    """How many had been made."""
    late: bool = False
    """Whether it follows any choice that the caster then made."""

    def __str__(self) -> str:
        return f"before throw {self.throws + 1}" if self.late else f"after throw {self.throws}"


def read_play(written: str | Sequence[str | int], dice: Dice) -> list[Step]:
    text = written if isinstance(written, str) else " ".join(map(str, written))
    found = [*_STEP.finditer(re.sub(r" ?([-+]) ?", r"\1", cleaned(text)))]
    if not 1 <= len(found) <= limits.COUNT:
        raise Refusal(f"Give 1 to {limits.COUNT:,} throws, as totals (7) or as faces (4-3).")
    steps: list[Step] = []
    throws = 0
    for word in found:
        if steps[-1:] == [BrokeOff()]:
            raise Refusal(f"{quoted(word[0])} comes after the game broke off. End with that.")
        if word["main"]:
            steps.append(NamedMain(number(word["main"])))
        elif word["ride"]:
            steps.append(Rode(int(word["chips"]) if word["chips"] else None))
        elif word["stop"]:
            steps.append(BrokeOff())
        else:
            throws += 1
            steps.append(_throw(word[0], throws, dice))
    return steps


def split_moment(written: str) -> tuple[str, Moment | None]:
    """`come after throw 2`, as the bet and when it was made."""
    found = re.fullmatch(
        rf"(.+?),? (?:made )?(after|before) (?:throw|roll) ({NUMBER})", cleaned(written)
    )
    if not found:
        return written, None
    late, throw = found[2] == "before", number(found[3])
    if not throw:
        raise Refusal(f"{quoted(written)}: throws are counted from 1.")
    return found[1], Moment(throw - 1 if late else throw, late)


def split_stake(written: str) -> tuple[str, int | None]:
    """`10 on come`, as the bet and its stake."""
    found = re.fullmatch(rf"({NUMBER})(?: chips?)? on (.+)", cleaned(written))
    return (found[2], number(found[1])) if found else (written, None)


def split_price(written: str) -> tuple[str, str | None]:
    """`4 before 7 pays 2 to 1`, as the bet and its price."""
    found = re.fullmatch(r"(.+?),? (?:pays|paying) (.+)", cleaned(written))
    return (found[1], found[2]) if found else (written, None)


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
            + (
                ""
                if word[0].isdigit()
                else ' Between throws, write "named 7", "rode" or "broke off".'
            )
        )
    return tuple(fits)
