"""A house's list of bets, as its file adds to, reprices and withdraws those that it inherits."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.houses.house import Written
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import BET_KEYS, DESCRIPTIONS, Offer, read_offers
from oddscalc.houses.pays import read_pays
from oddscalc.houses.section import KeyPlace, Section, table
from oddscalc.words import did_you_mean, quoted


class OfferList:
    """Bets go by the `name_key` of their first name."""

    def __init__(self, inherited: Iterable[Offer]) -> None:
        self.all = {name_key(offer.name): offer for offer in inherited}
        self._names = {name_key(n): key for key, offer in self.all.items() for n in offer.names}
        self.written_at: dict[str, tuple[str, str]] = {}
        self._sections: dict[str, Section] = {}
        self._prices: list[KeyPlace] = []
        self._priced_at: dict[str, KeyPlace] = {}
        self._withdrawn: dict[str, tuple[str, ...]] = {}
        self._on_cloth: dict[str, tuple[str, ...]] = {}

    def written(self, top: Section, rules: Section) -> Written:
        prices: dict[KeyPlace, tuple[str, ...]] = dict.fromkeys(self._prices, ())
        for key, place in self._priced_at.items():
            prices[place] += (key,)
        return Written(top, rules, self._sections, prices, self._withdrawn, self._on_cloth)

    def _price(self, keys: Iterable[str], place: KeyPlace) -> None:
        self._prices.append(place)
        self._priced_at |= dict.fromkeys(keys, place)

    def add(self, heading: str, section: Section, stages: Collection[str], *, own: bool) -> None:
        if table(section).keys and section.keys.keys() <= DESCRIPTIONS:
            self._describe(heading, section.read(BET_KEYS))
            return
        for offer in read_offers(heading, section, stages, own=own):
            key = self._names.get(name_key(offer.name), name_key(offer.name))
            if key in self.written_at:
                raise Refusal(f"{quoted(offer.name)} is written twice. Keep one.")
            if old := self.all.get(key):  # it keeps its names and its place on the layout
                group = old.group if offer.group == Offer.group else offer.group
                kept = {name: getattr(old, name) for name in ("name", "family", "n", "own")}
                kept["nicknames"] = tuple(dict.fromkeys((*old.nicknames, *offer.nicknames)))
                offer = replace(offer, also=(*old.also, *offer.also), group=group, **kept)
            for name in offer.names:
                if (other := self._names.setdefault(name_key(name), key)) != key:
                    raise Refusal(f"{quoted(name)} is already a name for {self.all[other].name}.")
            self.all[key] = offer
            self.written_at[key] = "bets", heading
            self._sections[key] = section
            if "pays" in section.keys:
                self._price([key], section.place(section.keys["pays"]))
            if isinstance(section.value("each", None), dict):
                self._price([key], section.place(section.keys["each"]))
            if len(self.all) > limits.HOUSE_BETS:
                raise Refusal(f"A house has at most {limits.HOUSE_BETS:,} bets.")

    def _describe(self, name: str, said: Mapping[str, str]) -> None:
        """Gives a bet, a family or a group its `about` or `label`, and changes nothing else."""
        for key in self._named(name):
            n = self.all[key].n or "{n}"
            self.change([key], **{field: text.replace("{n}", n) for field, text in said.items()})

    def _named(self, name: str) -> list[str]:
        """The bet of this name, or else the bets of this family or group."""
        key = name_key(name)
        if key in self._names:
            return [self._names[key]]
        family = [k for k, o in self.all.items() if o.family and name_key(o.family) == key]
        return family or self.group(name, [*self._names])

    def group(self, name: str, others: Iterable[str] = ()) -> list[str]:
        keys = [key for key, offer in self.all.items() if name_key(offer.group) == name_key(name)]
        if not keys:
            known = [*dict.fromkeys(offer.group for offer in self.all.values()), *others]
            raise Refusal(
                f"There is no bet or group {quoted(name)}.{did_you_mean(name_key(name), known)}"
            )
        return keys

    def change(self, keys: Iterable[str], **changes: Any) -> None:
        self.all |= {key: replace(self.all[key], **changes) for key in keys}

    def reprice(self, section: Section, name: str, value: Any) -> None:
        keys = self._named(name)
        self.change(keys, pays=read_pays(value))
        self.written_at |= dict.fromkeys(keys, ("pays", name))
        self._price(keys, section.place(name))

    def withdraw(self, names: Iterable[str]) -> None:
        for name in names:
            self._withdrawn[name] = tuple(self._named(name))
            self.change(self._withdrawn[name], withdrawn=True)

    def put_on_cloth(self, names: Iterable[str]) -> tuple[str, ...]:
        """The bets that these names of bets, families or groups stand for, in that order."""
        self._on_cloth = {name: tuple(self._named(name)) for name in names}
        keys = (key for each in self._on_cloth.values() for key in each)
        return tuple(self.all[key].name for key in dict.fromkeys(keys))

    @property
    def added(self) -> list[str]:
        """The names of the bets whose terms this file gives."""
        return [self.all[key].name for key in self._sections]
