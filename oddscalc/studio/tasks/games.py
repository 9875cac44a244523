"""Changing a table's game. What was set for each game comes back with it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.houses.names import name_key
from oddscalc.studio.fields import FIELDS
from oddscalc.studio.house_text import Change, as_in_file, changed, list_at, value_at, values_of
from oddscalc.studio.tasks.house import NO_SUCH_CHOICE, checked_look, opened, parent_called
from oddscalc.words import quoted


def with_game(text: str, folder: Path, value: str, earlier_games: Mapping[str, str]) -> str:
    """`earlier_games` has the house as it was at each change of game, the latest last."""
    games = *FIELDS["extends"].choices.values(), *earlier_games
    choices = {json.dumps(each): each for each in games}
    if value not in choices:
        raise Refusal(NO_SUCH_CHOICE)
    if value_at(values_of(text), ["game"]) is not None:
        raise Refusal("This table has a game of its own. For another game, start a new table.")
    new, game = choices[value], parent_called(choices[value], folder)
    if game.game.title == opened(text, folder).game.title:
        after = changed(text, (["extends"], new))
    else:
        after = _moved(text, folder, new)
        if earlier := _last_played(game, folder, earlier_games):
            after = _restored(after, earlier, folder, new)
    _check_own_bets(after, folder, new)
    return checked_look(after, folder)


def _last_played(game: House, folder: Path, earlier_games: Mapping[str, str]) -> str | None:
    for earlier in reversed([*earlier_games.values()]):
        with suppress(Refusal):  # a file that it builds on may have gone
            if opened(earlier, folder).game.title == game.game.title:
                return earlier
    return None


def _game_settings(text: str, folder: Path) -> tuple[list[list[str]], dict[str, list[str]]]:
    """What belongs to the game: the keys of its rules and prices, and its bets in each list."""
    values, parent = values_of(text), opened(text, folder).parent
    offers = parent.offers if parent else ()
    standard = {
        name_key(name) for each in offers for name in (*each.names, each.group, each.family or "")
    }
    rules = [["rules", key] for key in value_at(values, ["rules"]) or ()]
    pays = [["pays", key] for key in value_at(values, ["pays"]) or () if name_key(key) in standard]
    lists = {
        key: [name for name in list_at(text, key) if name_key(name) in standard]
        for key in ("withdraw", "on_cloth")
    }
    return rules + pays, {key: names for key, names in lists.items() if names}


def _moved(text: str, folder: Path, new: str) -> str:
    """The text for a new game. The old one's keys go one by one, so that comments stay."""
    keys, lists = _game_settings(text, folder)
    changes: list[Change] = [(key, None) for key in keys]
    for key, names in lists.items():
        rest = [name for name in list_at(text, key) if name not in names]
        changes.append(([key], rest if key == "on_cloth" else rest or None))
    return changed(text, (["extends"], new), *changes)


def _restored(text: str, earlier: str, folder: Path, new: str) -> str:
    if _moved(earlier, folder, new) == text:  # it was only a look, so the very text comes back
        return changed(earlier, (["extends"], new))
    keys, lists = _game_settings(earlier, folder)
    changes: list[Change] = [(key, as_in_file(earlier, key)) for key in keys]
    changes += [([key], [*names, *list_at(text, key)]) for key, names in lists.items()]
    return changed(text, *changes)


def _check_own_bets(text: str, folder: Path, new: str) -> None:
    """Refuse, by its name, the first of the house's own bets that the new game cannot play."""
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
