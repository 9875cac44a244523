"""Changing a table's game. What was set for each game comes back with it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.houses.names import name_key
from oddscalc.studio.editing import Change, as_in_file, changed, value_at, values_of
from oddscalc.studio.fields import FIELDS
from oddscalc.studio.tasks.house import NO_SUCH_CHOICE, checked_look, opened, parent_called
from oddscalc.words import quoted


def with_game(text: str, folder: Path, value: str, left: Mapping[str, str]) -> str:
    """`left` has the house as it was when each earlier game was left, the latest last."""
    choices = {json.dumps(each): each for each in (*FIELDS["extends"].choices.values(), *left)}
    if value not in choices:
        raise Refusal(NO_SUCH_CHOICE)
    if value_at(values_of(text), ["game"]) is not None:
        raise Refusal("This table has a game of its own. For another game, start a new table.")
    new, game = choices[value], parent_called(choices[value], folder)
    if game.game.title == opened(text, folder).game.title:
        after = changed(text, (["extends"], new))
    else:
        after = _moved(text, folder, new)
        if earlier := _last_played(game, folder, left):
            after = _restored(after, earlier, folder, new)
    _check_own_bets(after, folder, new)
    return checked_look(after, folder)


def _last_played(game: House, folder: Path, left: Mapping[str, str]) -> str | None:
    for earlier in reversed([*left.values()]):
        with suppress(Refusal):  # a file that it builds on may have gone
            if opened(earlier, folder).game.title == game.game.title:
                return earlier
    return None


def _withdrawn(text: str) -> list[str]:
    names = value_at(values_of(text), ["withdraw"]) or []
    return names if isinstance(names, list) else [names]


def _of_its_game(text: str, folder: Path) -> tuple[list[list[str]], list[str]]:
    """The keys of its rules and prices, and what it withdraws, but not for its own bets."""
    values, parent = values_of(text), opened(text, folder).parent
    offers = parent.offers if parent else ()
    standard = {name_key(name) for offer in offers for name in (*offer.names, offer.group)}
    rules = [["rules", key] for key in value_at(values, ["rules"]) or ()]
    pays = [["pays", key] for key in value_at(values, ["pays"]) or () if name_key(key) in standard]
    return rules + pays, [name for name in _withdrawn(text) if name_key(name) in standard]


def _moved(text: str, folder: Path, new: str) -> str:
    """Key by key, so that the comments in those tables stay."""
    keys, withdrawn = _of_its_game(text, folder)
    changes: list[Change] = [(key, None) for key in keys]
    if withdrawn:
        changes.append((["withdraw"], [n for n in _withdrawn(text) if n not in withdrawn] or None))
    return changed(text, (["extends"], new), *changes)


def _restored(text: str, earlier: str, folder: Path, new: str) -> str:
    if _moved(earlier, folder, new) == text:  # it was only a look, so the very text comes back
        return changed(earlier, (["extends"], new))
    keys, withdrawn = _of_its_game(earlier, folder)
    changes: list[Change] = [(key, as_in_file(earlier, key)) for key in keys]
    if withdrawn:
        changes.append((["withdraw"], [*withdrawn, *_withdrawn(text)]))
    return changed(text, *changes)


def _check_own_bets(text: str, folder: Path, new: str) -> None:
    """To name the bet that stands in the way, which the cause alone does not."""
    bets = value_at(values_of(text), ["bets"]) or {}
    with suppress(Refusal):
        opened(changed("", (["extends"], new), (["bets"], bets)), folder)
        return
    for count, heading in enumerate(bets, 1):
        so_far = dict([*bets.items()][:count])
        try:
            opened(changed("", (["extends"], new), (["bets"], so_far)), folder)
        except Refusal:
            raise Refusal(
                f"Your bet {quoted(heading)} cannot be played at {parent_called(new, folder).name}"
                ". Change or remove it under Side bets, and then choose the game again."
            ) from None
