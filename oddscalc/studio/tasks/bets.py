"""The bets that the house has: listing, offering and removing them."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from oddscalc.editions.choose import facts_of
from oddscalc.figures import percent
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.houses.section import Section
from oddscalc.pieces import bet_rows
from oddscalc.pieces.facts import HouseBet
from oddscalc.pieces.families import family_name
from oddscalc.studio.house_text import Change, changed, list_at, value_at, values_of
from oddscalc.studio.tasks.house import checked_bets, opened
from oddscalc.studio.tasks.pay_table import PickedPayTable, picked
from oddscalc.text.warnings import beaten_bets

WRITTEN_KEYS = ("wins", "counts", "ends", "last_throw_counts", "pays", "label")
"""The keys of a bet that the studio writes."""


def row_of(offer: Offer) -> str:
    return offer.family or offer.name


def every(text: str, folder: Path) -> dict[str, Any]:
    """The standard bets and the house's own. A family, such as the Place bets, has one row."""
    house, whole = opened(text, folder), opened(changed(text, (["withdraw"], None)), folder)
    written = house.written.bets if house.written else {}
    rows: dict[str, list[HouseBet]] = {}
    for bet in facts_of(whole).bets:
        rows.setdefault(row_of(bet.offer), []).append(bet)
    beaten = beaten_bets(house, [bet.offered for bet in facts_of(house).bets])
    standard, own = [], []
    for key, bets in rows.items():
        taken = [bool(house.bet(bet.offer.name)) for bet in bets]
        shown = {"row": key, **_in_brief(bets), "taken": all(taken), "partly": any(taken)}
        warnings = (each.warning(has_flags=False) for each in beaten if row_of(each.offer) == key)
        shown |= {"warning": next(warnings, ""), "hasPrices": not bets[0].offer.parts}
        section = written.get(name_key(bets[0].offer.name))
        if section and bets[0].offer.own:
            own.append(shown | {"heading": section.path[-1], "written": _written(bets[0], section)})
        else:
            standard.append(shown)
    return {"standard": standard, "own": own}


def _written(bet: HouseBet, section: Section) -> dict[str, Any] | None:
    """The bet as the form for a new one has it. None if it has terms that the form lacks."""
    if not section.keys.keys() <= {*WRITTEN_KEYS, "about", "also", "nicknames"}:
        return None
    if bet.offer.wins:
        return {
            "phrase": bet.offer.wins,
            "price": str(bet.offer.pays or ""),
            "label": bet.offer.label,
        }
    table = PickedPayTable.of(bet.solved)
    if bet.offer.last_throw_counts is False and not table.end.startswith("before"):
        return None
    return {"table": picked(table, bet.solved.house), "label": bet.offer.label}


def _in_brief(bets: Sequence[HouseBet]) -> dict[str, Any]:
    first, family = bets[0], bets[0].offer.family if len(bets) > 1 else None
    edges = sorted({edge for bet in bets if (edge := bet_rows.row(bet).edge) is not None})
    rows = (bet_rows.of_family(bet) if family else bet_rows.row(bet) for bet in bets)
    price, *others = dict.fromkeys(r.one_price or "; ".join(bet_rows.pay_lines(r)) for r in rows)
    return {
        "name": family_name(bets) if family else first.offer.name,
        "terms": bet_rows.family_terms(bets) if family else bet_rows.row(first).words,
        "pays": "Depends on the number" if others else price or "Each part at its own price",
        "edge": " to ".join(dict.fromkeys(edge_words(each) for each in edges[:1] + edges[-1:])),
    }


def edge_words(edge: Fraction) -> str:
    return percent(edge).replace("-", "−") if edge else "none"


def offering(text: str, folder: Path, row: str, on: bool) -> str:
    """The text with a row of bets offered or withdrawn. Other withdrawals keep their wording."""
    house = opened(text, folder)
    entries = house.written.withdrawn if house.written else {}
    names = {name_key(each.name): each.name for each in house.offers}
    meant = {name_key(each.name) for each in house.offers if row_of(each) == row}
    out = {key for keys in entries.values() for key in keys}
    suited = {name_key(each.name) for each in house.offers if house.suits(each)}
    out = out - meant if on else out | (meant & suited)
    kept = [entry for entry, keys in entries.items() if {*keys} <= out]
    rest = out - {key for entry in kept for key in entries[entry]}
    withdrawn = [*kept, *(name for key, name in names.items() if key in rest)]
    return checked_bets(changed(text, (["withdraw"], withdrawn or None)), folder)


def on_cloth_changes(text: str, old: str, new: str) -> list[Change]:
    """A file that has `on_cloth` must follow its bets as they come, go and are renamed."""
    if value_at(values_of(text), ["on_cloth"]) is None:
        return []
    names = list_at(text, "on_cloth")
    names = [new if name_key(n) == name_key(old) else n for n in names] if old else [*names, new]
    return [(["on_cloth"], [*filter(None, names)])]


def unpriced(text: str, offer: Offer) -> list[Change]:
    """The changes that take its price out of [pays], where it would overrule a new one."""
    names, priced = {*map(name_key, offer.names)}, value_at(values_of(text), ["pays"]) or ()
    return [(["pays", key], None) for key in priced if name_key(key) in names]


def without_bet(text: str, folder: Path, heading: str) -> str:
    house = opened(text, folder)
    sections = house.written.bets.items() if house.written else ()
    rows = (row_of(house.by_name[key]) for key, each in sections if each.path[-1] == heading)
    # The file may not withdraw or price a bet that it no longer has.
    text = offering(text, folder, next(rows, ""), on=True)
    gone: list[Change] = [(["bets", heading], None), (["pays", heading], None)]
    return checked_bets(changed(text, *gone, *on_cloth_changes(text, heading, "")), folder)
