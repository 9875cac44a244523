"""Changing the text of a house file, and leaving its comments and its other lines alone."""

from collections.abc import Callable, MutableMapping, Sequence
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.items import InlineTable, Table

from oddscalc.errors import Refusal
from oddscalc.houses.section import Section, plain_key

Change = tuple[Sequence[str], Any]
"""The keys that lead to a value, and the new value. None takes it out."""


def values_of(text: str, source: str = "It") -> dict[str, Any]:
    return dict(Section.parse(text, source).values)


def value_at(values: Any, path: Sequence[str]) -> Any:
    for key in path:
        values = values.get(_as_written(values, key)) if isinstance(values, dict) else None
    return values


def list_at(text: str, key: str) -> list[str]:
    """A list at the top of the file. A lone value is a list of one."""
    names = value_at(values_of(text), [key]) or []
    return names if isinstance(names, list) else [names]


def as_in_file(text: str, path: Sequence[str]) -> Any:
    """A value to put elsewhere. It takes its comments along, unless it is written in pieces."""
    item = value_at(tomlkit.parse(Section.parse(text, "It").text), path)
    is_in_pieces = isinstance(item, dict) and not _is_one_table(item)
    return value_at(values_of(text), path) if is_in_pieces else item


def _is_one_table(item: object) -> bool:
    return isinstance(item, InlineTable) or (isinstance(item, Table) and not item.is_super_table())


def changed(text: str, *changes: Change) -> str:
    """The text with these changes.

    A new table gets a heading, unless that would take in other keys or break an inline table.
    """
    file = Section.parse(text, "It")
    wanted = _without_empty_tables(_with(dict(file.values), changes, dict))
    for new_table in (tomlkit.table, tomlkit.inline_table):
        with suppress(ValueError, Refusal):
            written = tomlkit.dumps(_with(tomlkit.parse(file.text), changes, new_table))
            if _without_empty_tables(values_of(written)) == wanted:
                return written
    raise Refusal("This cannot be changed here, as the house file is laid out. Change it by hand.")


def _with(top: Any, changes: Sequence[Change], new_table: Callable[[], Any]) -> Any:
    for (*tables, key), value in changes:
        table = top
        for name in tables:
            if value is not None and _as_written(table, name) not in table:
                table[name] = new_table()
            table = table.get(_as_written(table, name), {})
        if value is None:
            table.pop(_as_written(table, key), None)
        else:
            table[_as_written(table, key)] = value
    return top


def _without_empty_tables(values: Any) -> Any:
    """For comparing: a table that has no heading vanishes with its last key."""
    if not isinstance(values, dict):
        return values
    inner = {key: _without_empty_tables(value) for key, value in values.items()}
    return {key: value for key, value in inner.items() if value != {}}


def _as_written(table: MutableMapping[str, Any], key: str) -> str:
    """The key as the file spells it, such as "Dice pass" for dice_pass."""
    return next((each for each in table if plain_key(each) == plain_key(key)), key)
