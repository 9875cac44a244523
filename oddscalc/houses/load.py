"""Loading a house file. The built-in houses are such files, and come through here too."""

import os
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from typing import Any

from oddscalc import limits
from oddscalc.betting.chips import ROUNDING_WORDS
from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.files import decoded, note_input, read_bytes
from oddscalc.games.craps import CrapsRules, craps
from oddscalc.games.hazard import hazard
from oddscalc.houses.build import check_offer
from oddscalc.houses.house import Chips, House, Written
from oddscalc.houses.look import LOOK_KEYS, Look, read_look
from oddscalc.houses.offers import Offer, name_key, read_offers, read_pays
from oddscalc.houses.rules import Rules, read_rules
from oddscalc.houses.section import Place, Section, ValueReader, list_of, one_of, table, text, whole
from oddscalc.words import cleaned, did_you_mean, listed, nearest, quoted

FORMAT = 1
BUILT_IN = ("hazard", "hazard-traditional", "craps", "craps-bar-2", "crapless")
_FOLDER = Path(__file__).with_name("builtin")

HouseLike = House | str | os.PathLike[str]

TOP_KEYS: dict[str, ValueReader] = {
    "format": whole,
    "extends": text,
    "name": text,
    "notices": list_of(text),
    "withdraw": list_of(text),
    "rules": table,
    "chips": table,
    "pays": table,
    "bets": table,
    **LOOK_KEYS,
}
CHIP_KEYS: dict[str, ValueReader] = {
    "rounding": one_of(*ROUNDING_WORDS),
    "minimum": whole,
    "maximum": whole,
}


def load(house: HouseLike) -> House:
    """A built-in house by its name, or a house file by its path."""
    found = house if isinstance(house, House) else _find(house, Path(), ())
    for file in found.files:
        note_input(file)
    return found


def built_in_name(written: str) -> str | None:
    name = cleaned(written).replace(" ", "-")
    return name if name in BUILT_IN else None


def _find(house: str | os.PathLike[str], folder: Path, children: tuple[Path, ...]) -> House:
    if isinstance(house, str) and (name := built_in_name(house)):
        return _built_in(name)
    path = folder / house
    if not os.path.exists(path) and path.suffix.lower() != ".toml":  # noqa: PTH110 (never raises)
        close = nearest(cleaned(str(house)), BUILT_IN)
        raise Refusal(
            f"There is no house {quoted(house)}.{f' Did you mean {quoted(close)}?' * bool(close)} "
            f"Give the path of a house file, or one of {listed(BUILT_IN)}."
        )
    content = decoded(read_bytes(path, limits.HOUSE_BYTES), str(path))
    if path.resolve() in children:
        raise Refusal(f"{path} extends itself. Extend a built-in house: {listed(BUILT_IN)}.")
    if len(children) >= limits.EXTENDS:
        raise Refusal(f"Houses extend one another more than {limits.EXTENDS} deep.")
    return read_house(content, path, children)


@cache
def _built_in(name: str) -> House:
    path = _FOLDER / f"{name}.toml"
    return read_house(path.read_text("utf-8"), path)


def read_house(content: str, path: Path, children: tuple[Path, ...] = ()) -> House:
    section = Section.parse(content, str(path))
    own = path.parent != _FOLDER
    _check_format(section)
    if own and "game" in section.values:  # as in a copy of a built-in file
        with section.at("game"):
            raise Refusal('Write "extends" in place of "game".')
    given = section.read(TOP_KEYS if own else TOP_KEYS | {"game": text})
    parent = None
    if "game" not in given:
        if "extends" not in given:
            raise Refusal(
                f'{path} does not say which house it extends. Begin it with extends = "hazard", '
                f"or with another of {listed(BUILT_IN)}."
            )
        with section.at("extends"):
            parent = _find(given["extends"], path.parent, (*children, path.resolve()))

    def part(key: str) -> Section:
        return table(given.get(key, replace(section, path=(key,), values={})))

    game = parent.game.name if parent else given["game"]
    rules = read_rules(part("rules"), game, parent.rules if parent else None)
    with section.at("rules"):
        rule_table = craps(rules) if isinstance(rules, CrapsRules) else hazard(rules)
    offers = _Offers(parent.offers if parent else ())
    part("bets").entries(lambda key, value: offers.add(key, value, own=own))
    with section.at("rules"):
        offers.follow(rules, parent.rules if parent else None)
    part("pays").entries(partial(offers.reprice, part("pays")))
    with section.at("withdraw"):
        offers.withdraw(given.get("withdraw", ()))

    styled = {key: given[key] for key in LOOK_KEYS if key in given}
    look = read_look(styled, parent.look if parent else Look(), path.parent)
    logo = [look.logo.path] if look.logo else []
    house = House(
        name=given["name"] if "name" in given or not parent else parent.name,
        slug=path.stem.strip(". ") or "house",  # a stem of ".." would lead out of the kit
        rules=rules,
        game=rule_table,
        offers=tuple(offers.all.values()),
        chips=_chips(part("chips"), parent.chips if parent else Chips()),
        notices=given.get("notices", parent.notices if parent else ()),
        look=look,
        files=(*(parent.files if parent else ()), path.absolute(), *logo),
        written=offers.written(parent, section, part("rules")) if own and parent else None,
    )
    if own:  # the tests check the built-in bets, which spares every run the time
        for offer in house.bets:
            place = offers.written_at.get(name_key(offer.name))
            if place or (parent and rules != parent.rules):
                with section.at(*place or ("rules",)):
                    check_offer(offer, house)
    return house


def _check_format(section: Section) -> None:
    """First of all, since a later format may have keys that this one would refuse."""
    for key, value in section.values.items():
        with section.at(key):
            if cleaned(key) == "format" and whole(value) != FORMAT:
                raise Refusal(
                    f"This version of oddscalc reads format {FORMAT}, not {whole(value)}. "
                    "Upgrade oddscalc, or correct the number."
                )


def _chips(section: Section, parent: Chips) -> Chips:
    chips = replace(parent, **section.read(CHIP_KEYS))
    with section.at("maximum"):
        if chips.maximum is not None and chips.maximum < max(chips.minimum or 1, 1):
            raise Refusal("The maximum stake is below the minimum. Raise it, or leave it out.")
    return chips


class _Offers:
    """The bets of the house that is extended, as one file changes them."""

    def __init__(self, inherited: Iterable[Offer]) -> None:
        self.all = {name_key(offer.name): offer for offer in inherited}
        self._names = {name_key(n): key for key, offer in self.all.items() for n in offer.names}
        self.written_at: dict[str, tuple[str, str]] = {}
        self._sections: dict[str, Section] = {}
        self._prices: list[Place] = []
        self._priced_at: dict[str, Place] = {}
        self._withdrawn: dict[str, tuple[str, ...]] = {}

    def written(self, parent: House, top: Section, rules: Section) -> Written:
        prices: dict[Place, tuple[str, ...]] = dict.fromkeys(self._prices, ())
        for key, place in self._priced_at.items():
            prices[place] += (key,)
        return Written(parent, top, rules, self._sections, prices, self._withdrawn)

    def _price(self, keys: Iterable[str], place: Place) -> None:
        self._prices.append(place)
        self._priced_at |= dict.fromkeys(keys, place)

    def add(self, heading: str, section: Section, *, own: bool) -> None:
        for offer in read_offers(heading, section, own=own):
            key = self._names.get(name_key(offer.name), name_key(offer.name))
            if key in self.written_at:
                raise Refusal(f"{quoted(offer.name)} is written twice. Keep one.")
            if old := self.all.get(key):  # it keeps its names and its place on the layout
                group = old.group if offer.group == Offer.group else offer.group
                kept = {name: getattr(old, name) for name in ("name", "family", "n", "own")}
                offer = replace(offer, also=(*old.also, *offer.also), group=group, **kept)
            for name in offer.names:
                if (other := self._names.setdefault(name_key(name), key)) != key:
                    raise Refusal(f"{quoted(name)} is already a name for {self.all[other].name}.")
            self.all[key] = offer
            self.written_at[key] = "bets", heading
            self._sections[key] = section
            if "pays" in section.keys:
                self._price([key], section.place(section.keys["pays"]))
            if isinstance(section.values.get(section.keys.get("each", "")), dict):
                self._price([key], section.place(section.keys["each"]))
            if len(self.all) > limits.HOUSE_BETS:
                raise Refusal(f"A house has at most {limits.HOUSE_BETS:,} bets.")

    def _named(self, name: str) -> list[str]:
        """The bet of this name, or else the bets of this group."""
        key = name_key(name)
        if key in self._names:
            return [self._names[key]]
        return self._group(name, [*self._names])

    def _group(self, name: str, others: Iterable[str] = ()) -> list[str]:
        keys = [key for key, offer in self.all.items() if name_key(offer.group) == name_key(name)]
        if not keys:
            known = [*dict.fromkeys(offer.group for offer in self.all.values()), *others]
            raise Refusal(
                f"There is no bet or group {quoted(name)}.{did_you_mean(name_key(name), known)}"
            )
        return keys

    def _change(self, keys: Iterable[str], **changes: Any) -> None:
        self.all |= {key: replace(self.all[key], **changes) for key in keys}

    def reprice(self, section: Section, name: str, value: Any) -> None:
        keys = self._named(name)
        self._change(keys, pays=read_pays(value))
        self.written_at |= dict.fromkeys(keys, ("pays", name))
        self._price(keys, section.place(name))

    def withdraw(self, names: Iterable[str]) -> None:
        for name in names:
            self._withdrawn[name] = tuple(self._named(name))
            self._change(self._withdrawn[name], withdrawn=True)

    def follow(self, rules: Rules, before: Rules | None) -> None:
        """Apply the rules that speak of bets."""
        if not isinstance(rules, CrapsRules):
            return
        for group in rules.off_on_come_out:
            self._group(group)
        was = before.field_triples if isinstance(before, CrapsRules) else ()
        if rules.field_triples != was:
            pays = self.all["field"].pays
            lines = dict(pays) if isinstance(pays, dict) else {}
            for total in (*was, *rules.field_triples):
                if str(total) not in lines:
                    raise Refusal(f"The Field has no line of its own for {total} to triple.")
                lines[str(total)] = Price(Fraction(3 if total in rules.field_triples else 2))
            self._change(["field"], pays=lines)
