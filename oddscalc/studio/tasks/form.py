"""Setting the house out as a form, and changing one of its fields."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from oddscalc.betting.language.clauses import read_odds_limit
from oddscalc.editions.choose import edition_of, facts_of
from oddscalc.errors import Refusal
from oddscalc.games.craps import SEVEN
from oddscalc.houses.chips import read_stake
from oddscalc.houses.house import House
from oddscalc.houses.load import built_in_name
from oddscalc.pieces.job import Job
from oddscalc.pieces.layout.sizes import size_of
from oddscalc.pieces.render.engine import logo
from oddscalc.printing.options import order
from oddscalc.reading.amounts import without_thousands_marks
from oddscalc.studio.fields import FIELDS, GROUPS, FormField
from oddscalc.studio.folder import translations_in, values_in
from oddscalc.studio.house_text import changed, value_at, values_of
from oddscalc.studio.tasks.bets import offering, row_of
from oddscalc.studio.tasks.house import (
    NO_SUCH_CHOICE,
    check_letters,
    checked_bets,
    checked_look,
    opened,
    parent_called,
)
from oddscalc.text.chips import chips_words
from oddscalc.words import capitalised, cleaned

_NO_ODDS = ("none", "no", "no odds", "0", "0x")


def form(text: str, folder: Path, earlier_games: Sequence[str]) -> dict[str, Any]:
    """The fields with their values. `earlier_games` are what the house has extended before."""
    house, own = opened(text, folder), values_of(text)
    inherited = [values_in(file) for file in reversed(house.files) if file.suffix == ".toml"]
    groups = {
        title: [
            _control(_with_files(each, earlier_games, folder), house, own, inherited)
            for each in fields
            if each.applies_to(house)
        ]
        for title, fields in GROUPS.items()
    }
    return {
        "name": house.name,
        "groups": [[title, controls] for title, controls in groups.items() if controls],
        "hasLessons": edition_of(house).course(house) is not None,
        "mayBeRound": "round" in edition_of(house).shapes,
    }


def _with_files(field: FormField, earlier_games: Sequence[str], folder: Path) -> FormField:
    """The choices also offer the folder's .po files, and the houses that were extended before."""
    if field.key == "language":
        own = {name: name for name, _ in translations_in(folder)}
        return replace(field, choices={**field.choices, **own})
    if field.key != "extends":
        return field
    choices = dict(field.choices)
    for name in earlier_games:
        with suppress(Refusal):  # it may have gone
            if not built_in_name(name):
                choices[_label(parent_called(name, folder), name)] = name
    return replace(field, choices=choices)


def _label(parent: House, file: str) -> str:
    """A house file's name among the games, or its file name if a game has the same."""
    return file if parent.name in FIELDS["extends"].choices else parent.name


def _control(
    field: FormField, house: House, own: dict[str, Any], inherited: list[dict[str, Any]]
) -> dict[str, Any]:
    path = field.key.split(".")
    given = value_at(own, path)
    usual = next((v for each in inherited if (v := value_at(each, path)) is not None), field.usual)
    control = {"key": field.key, "label": field.label, "about": field.about, "kind": field.kind}
    if field.kind == "colour":
        felt = Job(facts_of(house), "layout").style.felt
        shown = getattr(felt, "ground" if path[-1] == "felt" else path[-1])
        return control | {"value": shown, "isOwn": given is not None}
    if field.kind not in ("choice", "tiles"):
        given = "none" if field.key == "rules.odds" and not _takes_odds(house) else given
        texts = {"value": "" if given is None else str(given), "usual": str(usual or "")}
        stake = getattr(house.chips, path[-1]) if field.kind == "stake" else None
        reading = f"That is {chips_words(stake, house.chips)}." if stake else ""
        return control | texts | {"suggestions": [*field.choices], "reading": reading}
    value, choices = usual if given is None else given, dict(field.choices)
    alike = (each for each in choices.values() if cleaned(str(each)) == cleaned(str(value)))
    chosen = next(alike, value)
    if chosen not in choices.values():  # as someone wrote it by hand
        is_game = field.key == "extends"
        label = _label(house.parent or house, value) if is_game else capitalised(str(value))
        choices[label or house.name] = value
    offered = [[label, json.dumps(each)] for label, each in choices.items()]
    return control | {"value": json.dumps(chosen), "choices": offered}


def with_field(text: str, folder: Path, key: str, value: str) -> str:
    """The text with this change, unless the house cannot take it."""
    if key == "rules.odds":
        return _with_odds(text, folder, value)
    wanted = _read(_with_files(FIELDS[key], (), folder), value, opened(text, folder))
    after = checked_look(changed(text, (key.split("."), wanted)), folder)
    job = Job(facts_of(opened(after, folder)), "layout")
    # These are otherwise refused only when something is printed.
    if key == "logo":
        logo(job.house.look)
    elif key == "language":
        order(job.house, "rules", None)
    elif key == "size":
        size_of(job)
    elif key == "theme":
        own = (offer.name for offer in job.house.bets if offer.own)
        check_letters(" ".join([job.house.name, job.house.subtitle or "", *own]), job.house)
    elif FIELDS[key].kind == "text":
        check_letters(value, job.house)
    return after


def _takes_odds(house: House) -> bool:
    return any(offer.is_odds for offer in house.bets)


def _with_odds(text: str, folder: Path, value: str) -> str:
    """A table with no odds is one that withdraws them."""
    house, is_none = opened(text, folder), cleaned(value) in _NO_ODDS
    if is_none or not _takes_odds(house):
        for row in dict.fromkeys(row_of(offer) for offer in house.offers if offer.is_odds):
            text = offering(text, folder, row, on=not is_none)
    text = changed(text, (["rules", "odds"], None if is_none else value.strip() or None))
    if not is_none and value.strip():
        read_odds_limit(value).on(SEVEN - 1)  # which refuses 345x
    return checked_bets(text, folder)


def _read(field: FormField, value: str, house: House) -> Any:
    if field.kind in ("choice", "tiles"):
        chosen = [each for each in field.choices.values() if json.dumps(each) == value]
        if not chosen:
            raise Refusal(NO_SUCH_CHOICE)
        return chosen[0]
    if not (value := value.strip()):
        return None
    if field.kind == "stake":
        return read_stake(value, house.chips)
    return without_thousands_marks(value) if field.key == "chips.value" else value
