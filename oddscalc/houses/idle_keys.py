"""Keys of a house file that are accepted and can have no effect, or less than it seems."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.watchers import BestLine, Tally
from oddscalc.betting.chain import last_throw_can_count
from oddscalc.betting.language.clauses import could_be_a_fraction, read_odds_limit
from oddscalc.games.craps import CrapsRules
from oddscalc.games.game import Game
from oddscalc.houses.build import NEVER_TAKEN, as_written
from oddscalc.houses.house import House, Written
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.houses.rules import IdleKey
from oddscalc.houses.section import KeyPlace, Section, plain_key
from oddscalc.words import cleaned, listed, quoted


def idle_keys(house: House, *, has_flags: bool = True) -> list[str]:
    """A warning for each such key. An inherited key counts only if it is idle in both houses."""
    found: dict[tuple[KeyPlace, str], None] = {}
    owner: House | None = house
    while owner and (written := owner.written):
        here = set(_faults(written, owner, house))
        found |= dict.fromkeys(each for each in _faults(written, owner, owner) if each in here)
        owner = owner.parent
    if not has_flags:
        return [f"{place.in_words} {fault}" for place, fault in found]
    return [
        f"{replace(place, source=PurePath(place.source).name)} {fault}" for place, fault in found
    ]


def _faults(written: Written, owner: House, house: House) -> Iterator[tuple[KeyPlace, str]]:
    for place, cause in _in_file(written, owner, house):
        yield place, f"has no effect: {cause}. Fix it, or take it out."
    yield from _not_a_fraction(written.rules, house)
    priced = [(at, at.path[-1], keys) for at, keys in written.prices.items()]
    yield from _not_the_group(priced, house)
    for key, entries in (("withdraw", written.withdrawn), ("on_cloth", written.on_cloth)):
        named = [(written.top.place(key), name, keys) for name, keys in entries.items()]
        yield from _not_the_group(named, house)


def _not_a_fraction(rules: Section, house: House) -> Iterator[tuple[KeyPlace, str]]:
    """Odds of `2,5x` are two multiples. The file must still open, so they are not refused."""
    odds = str(rules.value("odds", ""))
    if not (could_be_a_fraction(odds) and isinstance(house.rules, CrapsRules)):
        return
    if (limit := read_odds_limit(odds)) == house.rules.odds:
        yield (
            rules.place(rules.keys["odds"]),
            f"takes {quoted(odds)} to mean {limit}, which differs by the point, and not a "
            f'fraction. Write "{limit}", or one whole multiple such as "2x".',
        )


def _not_the_group(
    named: Sequence[tuple[KeyPlace, str, tuple[str, ...]]], house: House
) -> Iterator[tuple[KeyPlace, str]]:
    """A name that is both a bet's and a group's means the bet, and the rest are easily missed."""
    reached = {key for _, _, keys in named for key in keys}
    for place, name, keys in named:
        group = (offer for offer in house.bets if name_key(offer.group) == name_key(name))
        rest = [
            offer.family or offer.name for offer in group if name_key(offer.name) not in reached
        ]
        if rest and keys and place.path[0] != "bets":
            bet, others = house.by_name[keys[0]].name, map(quoted, dict.fromkeys(rest))
            has_another_name = keys[0] != name_key(name)
            alone = f" For that bet alone, write {quoted(bet)}." if has_another_name else ""
            yield (
                place,
                f"takes {quoted(name)} to mean the bet {bet}, and not the group of that name. "
                f"For the whole group, add {listed(others, 'and')}.{alone}",
            )


def _in_file(written: Written, owner: House, house: House) -> Iterator[tuple[KeyPlace, str]]:
    """The keys of `owner`'s file that have no effect in `house`, which is or extends it."""
    yield from _placed(written.rules, house.rulebook.idle_rules(house, written))
    yield from _chips(written, house)
    yield from _empty_families(written.top)
    if "game" in written.top.keys:
        yield from _game(owner.stated[-1], house.game)
    families: dict[int, list[Offer]] = {}
    for key, section in written.bets.items():
        families.setdefault(id(section), []).append(house.by_name[key])
    for family in families.values():
        section = written.bets[name_key(family[0].name)]
        if cause := _not_taken(family, house):
            yield section.place(), cause
        else:
            yield from _placed(section, _family(family, house))
    for place, keys in written.prices.items():
        if not keys:
            yield place, "a later price in the file takes its place"
        elif place.path[0] != "bets" and not any(map(house.bet, keys)):
            yield place, "the house does not take that bet"
    for name, keys in written.withdrawn.items():
        before = owner.parent.by_name if owner.parent else {}
        if not any(key in written.bets or house.suits(before[key]) for key in keys):
            yield written.top.place("withdraw"), f"the house would not take {quoted(name)} anyway"
    for name, keys in written.on_cloth.items():
        if not any(map(house.bet, keys)):
            yield written.top.place("on_cloth"), f"the house does not take {quoted(name)}"


def _placed(section: Section, idle: Iterable[IdleKey]) -> Iterator[tuple[KeyPlace, str]]:
    return ((section.place(section.keys[key]), why) for key, why in idle if key in section.keys)


def _chips(written: Written, house: House) -> Iterator[tuple[KeyPlace, str]]:
    least = house.rules.commission_minimum
    if least and not any(as_written(offer, house).has_commission for offer in house.bets):
        yield from _placed(written.rules, [("commission_minimum", "no bet has a commission")])
    reworded = written.top.keys.get("chip_rules", "")
    for key in written.top.values.get(reworded, ()):
        if plain_key(key) not in house.chip_rule_topics:
            yield written.top.place(reworded, key), "this table has no use for that rule"


def _empty_families(top: Section) -> Iterator[tuple[KeyPlace, str]]:
    bets = top.keys.get("bets", "")
    for heading, keys in top.values.get(bets, {}).items():
        if any(plain_key(key) == "each" and not value for key, value in keys.items()):
            yield top.place(bets, heading), "each lists no number"


def _game(section: Section, game: Game) -> Iterator[tuple[KeyPlace, str]]:
    used = {rule.event.key for rules in game.table.values() for rule in rules.values()}
    events = section.keys.get("events", "")
    for name in section.values.get(events, ()):
        if " ".join(name.lower().split()) not in used:
            yield section.place(events, name), "no throw brings it"
    if not game.has_rounds:
        yield from _placed(section, [("dice_pass", "the game has no rounds")])
    holding = {case for cases in game.cases.values() for case in cases.values()}
    for case in game.stated:
        place = case.place
        if isinstance(place, KeyPlace) and place.text is section.text and case not in holding:
            yield place, _changes_nothing(cleaned(place.path[-2]), game)


def _changes_nothing(heading: str, game: Game) -> str:
    cause = "its throws do that already, or are left to another line"
    # `main 5` is only the first throw, which is easily forgotten.
    for (name, total), (later, _), *_ in (p.numbers for p in game.table if len(p.numbers) > 1):
        if heading == f"{name.lower()} {total}":
            wider = quoted(f"{heading}, any {later.lower()}")
            return f"{cause}. This heading ends when the {later} is set; {wider} starts there"
    return cause


def _not_taken(family: list[Offer], house: House) -> str | None:
    taken = [as_written(offer, house).taken for offer in family if house.bet(offer.name)]
    if taken:
        return NEVER_TAKEN if all(each and not each.phases for each in taken) else None
    if any(offer.withdrawn for offer in family):
        return "the bet is withdrawn"
    if family[0].taken and not house.stages.intersection(family[0].taken):
        return f"the game has no {listed(map(quoted, family[0].taken))} at which to take it"
    return "it is kept to points, and has no number that is one"


def _family(family: list[Offer], house: House) -> Iterator[IdleKey]:
    offers = [offer for offer in family if house.bet(offer.name)]
    first, bets = offers[0], [as_written(offer, house) for offer in offers]
    if first.only_points and all(map(house.is_on_a_point, family)):
        yield "only_points", "every number of the family is a point"
    if missing := [stage for stage in first.taken if stage not in house.stages]:
        yield "taken", f"the game has no {listed(map(quoted, missing))}"
    elif bets[0].taken and (closed := [s for s in first.taken if s not in bets[0].taken.stages]):
        yield "taken", f"its other terms rule out {listed(map(quoted, closed))}"
    if house.banks_all:
        yield "banked", "the house banks every bet"
    yield from house.rulebook.idle_bet_keys(first, house)
    if first.commission and not bets[0].parts[0].commission:
        yield "commission", "its rate is 0%"
    watchers = [innermost(bet.parts[0].watcher) for bet in bets]
    if not any(
        isinstance(w, Tally | BestLine) and last_throw_can_count(w, house.game) for w in watchers
    ):
        yield "last_throw_counts", "no throw that ends the bet could count"
    lines = bets[0].parts[0].lines.values()
    if isinstance(watchers[0], BestLine) and any(x.reached and x.gain == -1 for x in lines):
        yield "pays", 'the best line is paid, so "lose" overrules none; tiers with counts can lose'
