"""Reading the house, and the checks that would otherwise wait until something is printed."""

from functools import lru_cache
from pathlib import Path

from oddscalc.api.houses import read_house
from oddscalc.editions.choose import facts_of
from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.houses.load import BUILT_IN, load
from oddscalc.pdf.fonts import missing_letters
from oddscalc.pdf.themes import THEMES, coloured
from oddscalc.studio.folder import parents_of
from oddscalc.studio.house_text import changed
from oddscalc.words import quoted

NO_SUCH_CHOICE = "That is not one of the choices. Undo brings back what was there."


def opened(text: str, folder: Path) -> House:
    """The house of this text. It is read once, so that all that was solved for it is kept."""
    return _opened(text, folder, parents_of(text, folder))


@lru_cache(maxsize=4)
def _opened(text: str, folder: Path, _parents: object) -> House:
    return read_house(text, folder=folder)


def house_for(text: str, folder: Path, rules: str) -> House | None:
    """`rules` is "mine", a built-in house, or else whichever game the words belong to."""
    return opened(text, folder) if rules == "mine" else load(rules) if rules in BUILT_IN else None


def parent_called(name: str, folder: Path) -> House:
    """The house that a file gets if it extends this and changes nothing."""
    return opened(changed("", (["extends"], name)), folder)


def checked_look(text: str, folder: Path) -> str:
    """The same text, unless its colours cannot be printed."""
    look = opened(text, folder).look
    coloured(THEMES[look.theme], look.colours)
    return text


def checked_bets(text: str, folder: Path) -> str:
    _ = facts_of(opened(text, folder)).bets  # some faults of a bet show only when it is solved
    return text


def check_letters(words: str, house: House) -> None:
    if missing := missing_letters(THEMES[house.look.theme].family, words):
        raise Refusal(
            f"{quoted(missing)} cannot be printed in this theme's lettering.",
            "Latin, Greek and Cyrillic letters print. Put any other sign in a logo.",
        )
