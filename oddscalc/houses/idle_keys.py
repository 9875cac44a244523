"""Keys of a house file that are accepted and can have no effect, each with its cause."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import PurePath

from oddscalc.betting.automata.layers import core, layers
from oddscalc.betting.automata.watchers import Best, Side, Tally
from oddscalc.betting.chain import last_throw_can_count
from oddscalc.games.craps import CRAPS, CrapsRules
from oddscalc.games.game import Game
from oddscalc.games.hazard import HazardRules
from oddscalc.games.marks import Barred, Marks
from oddscalc.houses.build import NEVER_TAKEN, as_written
from oddscalc.houses.house import House, Written
from oddscalc.houses.line_odds import commission_on, rests
from oddscalc.houses.offers import Offer, name_key
from oddscalc.houses.section import Place, Section, plain_key
from oddscalc.words import cleaned, listed, quoted

Idle = tuple[str, str]
"""A key, and why it has no effect."""


def idle_keys(house: House) -> list[str]:
    """A sentence for each. A key of a house that this one extends must be idle in both."""
    found: dict[tuple[Place, str], None] = {}
    owner: House | None = house
    while owner and (written := owner.written):
        here = set(_in_file(written, owner, house))
        found |= dict.fromkeys(each for each in _in_file(written, owner, owner) if each in here)
        owner = owner.parent
    return [
        f"{replace(place, source=PurePath(place.source).name)} has no effect: {cause}. "
        "Mend it, or take it out."
        for place, cause in found
    ]


def _in_file(written: Written, owner: House, house: House) -> Iterator[tuple[Place, str]]:
    """What `owner`'s file says, as it stands in `house`."""
    rules = house.rules
    if isinstance(rules, HazardRules):
        yield from _placed(written.rules, _hazard(rules, house, written))
    elif isinstance(rules, CrapsRules):
        yield from _placed(written.rules, _craps(rules, house, written))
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


def _placed(section: Section, idle: Iterable[Idle]) -> Iterator[tuple[Place, str]]:
    return ((section.place(section.keys[key]), why) for key, why in idle if key in section.keys)


def _chips(written: Written, house: House) -> Iterator[tuple[Place, str]]:
    least = house.rules.commission_minimum
    if least and not any(as_written(offer, house).has_commission for offer in house.bets):
        yield from _placed(written.rules, [("commission_minimum", "no bet has a commission")])
    reworded = written.top.keys.get("chip_rules", "")
    for key in written.top.values.get(reworded, ()):
        if plain_key(key) not in house.chip_rule_topics:
            yield written.top.place(reworded, key), "this table has no use for that rule"


def _empty_families(top: Section) -> Iterator[tuple[Place, str]]:
    bets = top.keys.get("bets", "")
    for heading, keys in top.values.get(bets, {}).items():
        if any(plain_key(key) == "each" and not value for key, value in keys.items()):
            yield top.place(bets, heading), "each lists no number"


def _game(section: Section, game: Game) -> Iterator[tuple[Place, str]]:
    used = {rule.event.key for rules in game.table.values() for rule in rules.values()}
    events = section.keys.get("events", "")
    for name in section.values.get(events, ()):
        if " ".join(name.lower().split()) not in used:
            yield section.place(events, name), "no throw brings it"
    if not game.has_rounds:
        yield from _placed(section, [("dice_pass", "the game has no rounds")])
    holding = {case for cases in game.cases.values() for case in cases.values()}
    for case in game.stated:
        if (
            isinstance(case.place, Place)
            and case.place.text is section.text
            and case not in holding
        ):
            yield case.place, _changes_nothing(cleaned(case.place.path[-2]), game)


def _changes_nothing(heading: str, game: Game) -> str:
    cause = "its throws do that already, or are left to another line"
    # `main 5` is only the first throw, which is easily forgotten.
    for (name, total), (later, _), *_ in (p.numbers for p in game.table if len(p.numbers) > 1):
        if heading == f"{name.lower()} {total}":
            wider = quoted(f"{heading}, any {later.lower()}")
            return f"{cause}. This heading ends when the {later} is set; {wider} starts there"
    return cause


def _hazard(rules: HazardRules, house: House, written: Written) -> Iterator[Idle]:
    if rules.turn != house.game.turn:
        yield "dice_pass", "[game] says when the dice pass"
    if not rules.main_is_thrown:
        yield "stray_throw", "the Main is never thrown for"
    if not rules.main_may_be_chosen:
        yield "fee", "the Main cannot be chosen"
    fee = written.rules.values.get(written.rules.keys.get("fee", ""), "")
    if rules.has_fee and cleaned(str(fee)) == "none":
        yield "fee", '"none" leaves a blank to write in; for no fee, write "0 chips"'
    mains = written.rules.values.get(written.rules.keys.get("first_throw", ""), ())
    if isinstance(rules.main, int) and (others := [m for m in mains if int(m) != rules.main]):
        yield "first_throw", f"the Main is always {rules.main}, and never {listed(others)}"


def _craps(rules: CrapsRules, house: House, written: Written) -> Iterator[Idle]:
    bets = [as_written(offer, house) for offer in house.bets]
    offers = [*house.bets, *(house.by_name[name_key(p.name)] for bet in bets for p in bet.parts)]
    watched = frozenset().union(*(_all_marks(offer, house) for offer in offers))
    if rules.bar and Barred(CRAPS) not in watched:
        yield "bar", "no bet that the house takes is barred"
    if not any(bet.odds for bet in bets):
        yield "odds", "no bet that the house takes has odds behind it"
    charges = [(offer.commission, commission_on(offer, house)) for offer in offers]
    if not any(charge and charge.rate is None for charge, _ in charges):
        yield "commission", "no bet takes its rate of commission from the house's"
    if not any(charge and due and charge.on_wins_only is None for charge, due in charges):
        yield "commission_on_wins_only", "no bet has a commission that follows it"
    for group in rules.off_on_come_out:
        if not any(name_key(o.group) == name_key(group) and o.come_out == "works" for o in offers):
            yield "off_on_come_out", f"no bet of the group {quoted(group)} would work otherwise"
    if not any(name_key(offer.name) == "field" for offer in offers):
        yield "field_triples", "the house does not take the Field"
    elif any(place.path[0] != "bets" and "field" in keys for place, keys in written.prices.items()):
        yield "field_triples", "[pays] gives the Field's whole pay table"
    elif "field" in written.bets and rules.field_triples:
        yield "field_triples", "it clashes with the Field's own pays, and only one of them holds"


def _all_marks(offer: Offer, house: House) -> Marks:
    watchers = (each for part in as_written(offer, house).parts for each in layers(part.watcher))
    return frozenset().union(*(watcher.marks for watcher in watchers))


def _not_taken(family: list[Offer], house: House) -> str | None:
    taken = [as_written(offer, house).taken for offer in family if house.bet(offer.name)]
    if taken:
        return NEVER_TAKEN if all(each and not each.phases for each in taken) else None
    if any(offer.withdrawn for offer in family):
        return "the bet is withdrawn"
    if family[0].taken and not house.stages.intersection(family[0].taken):
        return f"the game has no {listed(map(quoted, family[0].taken))} at which to take it"
    return "only_points leaves it out, as it has no number that is a point"


def _family(family: list[Offer], house: House) -> Iterator[Idle]:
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
    if first.come_out == "works" and rests(first.group, house):
        yield "come_out", "off_on_come_out turns its group off"
    if first.odds and not bets[0].odds:
        yield "odds", "the house has withdrawn those odds"
    elif first.odds == "taken, off on a come-out" and not first.own_round:
        yield "odds", "only odds behind a bet with its own round can meet a come-out"
    elif first.odds == "taken" and bets[0].odds and bets[0].odds.returned:
        yield "odds", "off_on_come_out turns them off"
    if first.commission and not bets[0].parts[0].commission:
        yield "commission", "its rate is 0%"
    if not house.game.bar and Barred(CRAPS) in _all_marks(first, house):
        yield "pushes", "no total is barred"
    watchers = [core(bet.parts[0].watcher) for bet in bets]
    if not any(
        isinstance(w, Tally | Best) and last_throw_can_count(w, house.game) for w in watchers
    ):
        yield "last_throw_counts", "no throw that ends the bet could count"
    lines = bets[0].parts[0].lines.values()
    if isinstance(watchers[0], Best) and any(x.reached and x.side is Side.LOSE for x in lines):
        yield "pays", 'the best line is paid, so "lose" overrules none; tiers with counts can lose'
