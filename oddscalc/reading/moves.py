"""Reading what happened at a table: the throws, and the caster's choices."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NoReturn

from lark import Lark

from oddscalc import limits
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.throw_marks import Way
from oddscalc.grammars import Node, grammar
from oddscalc.play.engine import BreakOff, Move, ThrowDice
from oddscalc.play.hazard import LetItRide, NameMain
from oddscalc.words import cleaned, quoted


@cache
def _grammar() -> Lark:
    named = rf"(?:name[ds]?|chose|chooses?)(?: the)?(?: main)?(?= {NUMBER}\b)"
    return grammar(Path(__file__).with_suffix(".lark"), {"NAMED": named, "NUMBER": rf"{NUMBER}\b"})


def read_moves(written: str | Sequence[str | int], dice: Dice) -> list[Move]:
    text = written if isinstance(written, str) else " ".join(map(str, written))
    said: list[Node] = _grammar().parse(with_faces_joined(text)).children
    if not 1 <= len(said) <= limits.COUNT:
        raise Refusal(f"Give 1 to {limits.COUNT:,} throws, as totals (7) or as faces (4-3).")
    moves: list[Move] = []
    throws = 0
    for each in said:
        words = each.children
        if moves and isinstance(moves[-1], BreakOff):
            extra = quoted(" ".join(filter(None, words)))
            raise Refusal(f"{extra} comes after the game broke off. End with that.")
        if each.data == "naming":
            moves.append(NameMain(number(words[1])))
        elif each.data == "ride":
            moves.append(LetItRide(words[1] and int(words[1].split()[0])))
        elif each.data == "breaking_off":
            moves.append(BreakOff())
        else:
            throws += 1
            moves.append(ThrowDice(faces_of(words[0], dice) or _no_throw(words[0], throws, dice)))
    return moves


def with_faces_joined(text: str) -> str:
    """The text cleaned, and `4 - 3` as `4-3`."""
    return re.sub(r" ?([-+]) ?", r"\1", cleaned(text))


def faces_of(word: str, dice: Dice) -> tuple[Throw, ...]:
    """All the throws that fit `8`, `hard 8` or `4-4`."""
    if total := re.fullmatch(rf"(?:(hard|easy) )?({NUMBER})", word):
        way, fits = total[1], dice.by_total.get(number(total[2]), [])
        return tuple(
            t for t in fits if not way or Way(t.total, hard=True).shows(t) == (way == "hard")
        )
    if re.fullmatch(rf"{NUMBER}([-+]{NUMBER})+", word):
        thrown = Throw.of(*map(number, re.split("[-+]", word)))
        return tuple(each for each in dice.by_total.get(thrown.total, ()) if each == thrown)
    return ()


def _no_throw(word: str, place: int, dice: Dice) -> NoReturn:
    totals, example = [*dice.by_total], dice.faces[len(dice.faces) // 2]
    others = "" if word[0].isdigit() else ' Between throws, write "named 7", "rode" or "broke off".'
    raise Refusal(
        f"Throw {place}, {quoted(word)}, is not a throw of {dice.kind}. Give a total from "
        f"{totals[0]} to {totals[-1]}, or the faces, such as {example}. "
        f"For other dice, add --dice.{others}"
    )
