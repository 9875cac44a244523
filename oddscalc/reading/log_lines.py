"""The lines of a night's log, and the players' names in them."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from lark import Lark, UnexpectedInput

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.grammars import grammar
from oddscalc.words import printable, quoted

OPENINGS = {"players": "players:?", "rules": "rules:?", "broke_off": "(?:broke|breaks?) off"}
VERBS = {
    "joins": "join(?:s|ed)",
    "leaves": "leaves|left",
    "passes": "pass(?:es|ed)(?: the dice)?",
    "stakes": "stake[sd]",
    "covers": "cover(?:s|ed)(?: the rest| all| it)?",
    "names": "name[sd](?: the)?(?: main)?",
    "rides": "rides|rode|lets it ride",
    "bets": "bets?",
    "takes_down": "(?:takes|took) down",
}
"""The web page reads with these too, so they keep to what JavaScript's patterns have."""
_ANY_VERB = "|".join(VERBS.values())
NOT_IN_A_NAME = rf"(?:^| )(?:{_ANY_VERB}|against|and)(?: |$)|^(?:players|rules)\b|^(?:the )?house$"
EXAMPLES = '"7", "4-3", "Ann stakes 5", "Bob covers 5" or "Bob bets 6 on place 8"'


@cache
def _grammar() -> Lark:
    patterns = {key.upper(): f"(?i:{each})(?= |$)" for key, each in (OPENINGS | VERBS).items()}
    patterns["NAME"] = f"(?i:[^ ].*?(?= (?:{_ANY_VERB})(?: |$)))"
    return grammar(Path(__file__).with_suffix(".lark"), patterns)


def tidied(line: str) -> str:
    """The line with single spaces, and without its comment or its full stop."""
    text = re.sub(r"^\s*#.*|\s#(\s.*)?$", "", unicodedata.normalize("NFKC", line)).replace("’", "'")
    seen = text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf")
    return " ".join(seen.split()).rstrip(". ")


@lru_cache(maxsize=4096)
def parsed(line: str) -> tuple[str, list[str]]:
    """The kind of a tidied line, and its names, amounts and bet. A name left out is empty."""
    if len(line) > limits.PHRASE_LENGTH:
        raise Refusal(f"This line is longer than {limits.PHRASE_LENGTH:,} characters.")
    try:
        tree = _grammar().parse(line)
    except UnexpectedInput:
        raise unread(line) from None
    said = (each for each in tree.children if getattr(each, "type", "").lower() != tree.data)
    return str(tree.data), [str(each or "") for each in said]


def unread(line: str) -> Refusal:
    return Refusal(f"Cannot read {quoted(line)}. Write one move to a line, such as {EXAMPLES}.")


def player_key(name: str) -> str:
    """The form in which names are compared. A line's last name has lost any full stop."""
    return name.upper().lower().rstrip(".")


def names_in(text: str) -> list[str]:
    """`Ann, Bob and Cy`."""
    return [name for each in re.split(r"(?i),|(?<= )and(?= )", text) if (name := each.strip())]


def check_name(name: str) -> None:
    has_letter = any(map(str.isalpha, name))
    if len(name) > limits.NAME_LENGTH or printable(name) != name or "," in name or not has_letter:
        raise Refusal(
            f"{quoted(name)} cannot be a player's name. Give one of up to {limits.NAME_LENGTH} "
            "characters, with a letter in it and no comma."
        )
    if re.search(NOT_IN_A_NAME, name.lower()):
        raise Refusal(f"{quoted(name)} could be taken for part of a move. Give another name.")
