"""What Craps adds to a house: its [rules], and the odds behind a line bet.

A new rule is a key in `CRAPS_KEYS`, a field of `CrapsRules` in games/craps.py, and a default in
builtin/craps.toml.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, Self

from oddscalc.betting.automata.craps import OddsBehind, OddsResult, OffOnComeOut
from oddscalc.betting.automata.layers import OwnRound, layers
from oddscalc.betting.automata.watchers import Side, Watcher
from oddscalc.betting.bet import Bet, Commission, Line, Part
from oddscalc.betting.language.clauses import Clauses, read_odds_limit
from oddscalc.betting.language.names import HAZARD_AND_CRAPS
from oddscalc.betting.language.prices import TRUE_ODDS, Price
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.games import craps
from oddscalc.games.craps import (
    CRAPS,
    POINT,
    POINT_MADE,
    POINT_ON,
    SEVEN,
    SEVEN_OUT,
    CrapsRules,
    LineOdds,
    at_point,
    points,
)
from oddscalc.games.game import NOTHING, Game, Phase
from oddscalc.games.marks import Barred
from oddscalc.games.rounds import win_probability
from oddscalc.games.statement import Statement
from oddscalc.houses.build import as_written
from oddscalc.houses.chips import Chips
from oddscalc.houses.house import House, Written
from oddscalc.houses.names import name_key
from oddscalc.houses.offer_list import OfferList
from oddscalc.houses.offers import Offer, members_name
from oddscalc.houses.pays import WrittenCommission, read_percentage
from oddscalc.houses.rules import OWN_KEYS, AllowedOdds, IdleKey, Rulebook
from oddscalc.houses.section import Section, ValueReader, flag, list_of, text, text_or_number, whole
from oddscalc.words import cleaned, listed, quoted

_NO_ODDS = Line(Side.PUSH, staked=Fraction(0))


def _commission(value: Any) -> Fraction:
    share = read_percentage(cleaned(text_or_number(value)))
    if share is None:
        raise Refusal(f'Cannot read {quoted(value)}. Write a percentage, such as "5%".')
    return share


CRAPS_KEYS: dict[str, ValueReader] = {
    "natural": list_of(whole),
    "craps": list_of(whole),
    "points": list_of(whole),
    "bar": lambda value: None if cleaned(text_or_number(value)) == "none" else whole(value),
    "odds": lambda value: read_odds_limit(text_or_number(value)),
    "commission": _commission,
    "commission_on_wins_only": flag,
    "commission_minimum": OWN_KEYS["commission_minimum"],
    "off_on_come_out": list_of(lambda value: cleaned(text(value))),
    "field_triples": list_of(whole),
}


@dataclass(frozen=True)
class CrapsRulebook(Rulebook):
    rules: CrapsRules

    keys = CRAPS_KEYS
    more_stages = HAZARD_AND_CRAPS.stages
    has_come_out = True
    number_groups = ("place", "big", "hardways", "one-throw", "hard hop", "easy hop")

    @classmethod
    def read(cls, section: Section, parent: Self | None, chips: Chips) -> Self:
        given = section.read(CRAPS_KEYS)
        return cls(replace(parent.rules, **given) if parent else CrapsRules(**given))

    def statement(self) -> Statement:
        return craps.statement(self.rules)

    def plays_built_in_game(self, house: House) -> bool:
        return not house.stated

    def change_offers(self, offers: OfferList, parent: Self | None) -> None:
        for group in self.rules.off_on_come_out:
            offers.group(group)  # refuses one that the house lacks
        was, triples = parent.rules.field_triples if parent else (), self.rules.field_triples
        if triples != was:
            pays = offers.all["field"].pays
            lines = dict(pays) if isinstance(pays, dict) else {}
            for total in (*was, *triples):
                if str(total) not in lines:
                    raise Refusal(f"The Field has no line of its own for {total} to triple.")
                lines[str(total)] = Price(Fraction(3 if total in triples else 2))
            offers.change(["field"], pays=lines)

    def is_at_another_price(self, offer: Offer, house: House) -> bool:
        return offer.is_odds and any(
            _pay(point, line, [each], house) != paid
            for line in house.bets
            for point, paid in odds_paid(line, house).items()
            for each in _odds_bets_on(point, line, house)
            if (each.family or each.name) == (offer.family or offer.name)
        )

    def is_odds_without_a_line(self, offer: Offer, house: House) -> bool:
        if not offer.is_odds:
            return False
        has_line = any(offer in _odds_bets(line, house) for line in house.bets)
        # A price that the house has set must still be printed.
        return not has_line or (offer.pays == TRUE_ODDS and not _ends_with_its_line(offer, house))

    def rests(self, group: str) -> bool:
        return name_key(group) in map(name_key, self.rules.off_on_come_out)

    def commission(self, written: WrittenCommission) -> Commission | None:
        if written.rate is None:
            written = replace(written, rate=self.rules.commission)
        if written.on_wins_only is None:
            written = replace(written, on_wins_only=self.rules.commission_on_wins_only)
        return super().commission(written)

    def line_odds(self, offer: Offer, house: House) -> LineOdds | None:
        priced_as = _odds_bets(offer, house)
        if not priced_as:  # it takes none, or the house has withdrawn them on every point
            return None
        rests = any(self.rests(each.group) for each in priced_as)
        off = rests or offer.odds == "taken, off on a come-out"
        # Odds behind the table's own point never meet a come-out.
        return LineOdds(self.rules.odds, offer.odds == "laid", returned=off and offer.own_round)

    def _allowed_odds(self, offer: Offer, house: House) -> LineOdds | None:
        """A Put takes odds as the Pass Line does on that point, though its terms do not say so."""
        odds = self.line_odds(offer, house)
        is_put = offer.group == "put" and offer.wins == f"{offer.n} before {SEVEN}"
        if not odds and is_put and house.bet(f"Odds on {offer.n}"):
            return LineOdds(self.rules.odds, laid=False, returned=False)
        return odds

    def odds_behind(self, line: Offer, point: int, house: House) -> AllowedOdds | None:
        odds = self._allowed_odds(line, house)
        if not odds or point not in _in_doubt(house.game):
            return None
        listed_as = _odds_bets_on(point, line, house)
        gain = _pay(point, line, listed_as, house).gain
        for offer in listed_as:
            fits = offer.n or line.odds  # a Put has its own point, and not the table's
            is_apart = self.is_odds_without_a_line(offer, house)
            if fits and not is_apart and not self.is_at_another_price(offer, house):
                return AllowedOdds(offer, _times(odds, point, gain))
        return None

    def stays_up(self, offer: Offer) -> bool:
        return offer.group in ("place", "place to lose", "buy", "lay", "big", "hardways")

    def with_odds(self, bet: Bet, offer: Offer, house: House, asked: Clauses, start: Phase) -> Bet:
        if allowed := self._allowed_odds(offer, house):
            odds = replace(allowed, limit=asked.odds or allowed.limit)
            parts = (*bet.parts, _odds_part(offer, odds, house, bet.parts[0], start))
            phrase = f"{bet.phrase} with {odds.limit} odds"
            return replace(bet, phrase=phrase, parts=parts, odds=odds)
        allowing = (each for each in house.bets if self._allowed_odds(each, house))
        takers = dict.fromkeys(members_name(each.family or each.name, ()) for each in allowing)
        if takers:
            raise Refusal(f"{offer.name} takes no odds. They go behind {listed(takers)}.")
        return super().with_odds(bet, offer, house, asked, start)

    def idle_rules(self, house: House, written: Written) -> Iterator[IdleKey]:
        bets = [as_written(offer, house) for offer in house.bets]
        parts = (house.by_name[name_key(part.name)] for bet in bets for part in bet.parts)
        offers = [*house.bets, *parts]
        if self.rules.bar and not any(_is_barred(offer, house) for offer in offers):
            yield "bar", "no bet that the house takes is barred"
        if not any(bet.odds for bet in bets):
            yield "odds", "no bet that the house takes has odds behind it"
        commissions = [offer.commission for offer in offers if offer.commission]
        if not any(each.rate is None for each in commissions):
            yield "commission", "no bet takes its rate of commission from the house's"
        if not any(each.on_wins_only is None and self.commission(each) for each in commissions):
            yield "commission_on_wins_only", "no bet has a commission that follows it"
        working = {name_key(offer.group) for offer in offers if offer.come_out == "works"}
        for group in self.rules.off_on_come_out:
            if name_key(group) not in working:
                yield "off_on_come_out", f"no bet of the group {quoted(group)} would work otherwise"
        if not any(name_key(offer.name) == "field" for offer in offers):
            yield "field_triples", "the house does not take the Field"
        elif any(at.path[0] != "bets" and "field" in keys for at, keys in written.prices.items()):
            yield "field_triples", "the Field has been given a whole pay table"
        elif "field" in written.bets and self.rules.field_triples:
            cause = "it clashes with the Field's own pays, and only one of them holds"
            yield "field_triples", cause

    def idle_bet_keys(self, offer: Offer, house: House) -> Iterator[IdleKey]:
        odds = as_written(offer, house).odds
        if offer.come_out == "works" and self.rests(offer.group):
            yield "come_out", "off_on_come_out turns its group off"
        if offer.odds and not odds:
            yield "odds", "the house has withdrawn those odds"
        elif offer.odds == "taken, off on a come-out" and not offer.own_round:
            yield "odds", "only odds behind a bet with its own round can meet a come-out"
        elif offer.odds == "taken" and odds and odds.returned:
            yield "odds", "off_on_come_out turns them off"
        if not house.game.bar and _is_barred(offer, house):
            yield "pushes", "no total is barred"


def _is_barred(offer: Offer, house: House) -> bool:
    watchers = (each for part in as_written(offer, house).parts for each in layers(part.watcher))
    return any(Barred(CRAPS) in watcher.marks for watcher in watchers)


def _ends_with_its_line(odds: Offer, house: House) -> bool:
    """Whether standard odds are settled just when a line bet is. A changed point can part them."""
    game = house.game
    for phase in game.phases(POINT_ON):
        point, rules = phase.get(POINT), game.table[phase].items()
        if not odds.n:  # these are on the point made and the seven-out
            parted = any(rule.event not in (POINT_MADE, SEVEN_OUT, NOTHING) for _, rule in rules)
        else:
            race = {point: "win", SEVEN: "lose"}
            differs = any(rule.event.result != race.get(throw.total) for throw, rule in rules)
            parted = odds.numbers == (point,) and differs
        if parted:
            return False
    return True


def _odds_bets(offer: Offer, house: House) -> list[Offer]:
    """The bets under whose names the house prices the odds behind this one."""
    on = points(house.game) if offer.odds else ()
    return [each for point in on for each in _odds_bets_on(point, offer, house)]


def _odds_bets_on(point: int, offer: Offer, house: House) -> list[Offer]:
    """The listed bets that may price these odds. The point's own comes before the line's."""
    if offer.odds == "laid":
        on_point, on_line = f"Odds against {point}", "Don't Pass odds"
    else:
        on_point, on_line = f"{'Come odds' if offer.own_round else 'Odds'} on {point}", "Pass odds"
    names = [on_point] if offer.own_round else [on_point, on_line]
    return [found for name in names if (found := house.bet(name))]


class OddsPay(NamedTuple):
    """What each chip of odds wins on one point, and any commission on it."""

    gain: Fraction
    commission: WrittenCommission | None = None


def odds_paid(line: Offer, house: House) -> dict[int, OddsPay]:
    """What the odds behind this bet pay, on each point that has them."""
    on = _in_doubt(house.game) if line.odds else ()
    priced_as = {point: _odds_bets_on(point, line, house) for point in on}
    return {point: _pay(point, line, bets, house) for point, bets in priced_as.items() if bets}


def true_odds_paid(line: Offer, house: House) -> dict[int, OddsPay]:
    """What they would pay at a house that changed nothing."""
    return {point: _pay(point, line, (), house) for point in _in_doubt(house.game)}


def _pay(point: int, line: Offer, priced_as: Sequence[Offer], house: House) -> OddsPay:
    """The first price that the house has posted, or else the true odds."""
    against = 1 / _chance_of(house.game, point) - 1
    posted = (o.pays.gain for o in priced_as if isinstance(o.pays, Price) and o.pays.gain)
    charged = (c for o in priced_as if (c := o.commission) and house.rulebook.commission(c))
    gain = next(posted, 1 / against if line.odds == "laid" else against)
    return OddsPay(gain, next(charged, None))


@lru_cache(maxsize=64)
def _chance_of(game: Game, point: int) -> Fraction:
    return exact(win_probability(game, game.dice, at_point(game, point)))


def _in_doubt(game: Game) -> list[int]:
    """The points that have odds. A changed game may have one that is always made, or never."""
    alone = {phase.get(POINT) for phase in game.table if len(phase.numbers) == 1}
    return [point for point in points(game) if point in alone and 0 < _chance_of(game, point) < 1]


def _times(odds: LineOdds, point: int, gain: Fraction) -> Fraction:
    """How many times the stake may be put up. Laid odds are limited by what they win."""
    return odds.limit.on(point) / (gain if odds.laid else Fraction(1))


def _lines_on(point: int, offer: Offer, odds: LineOdds, house: House) -> dict[Side, Line]:
    priced_as = _odds_bets_on(point, offer, house)
    gain, commission = _pay(point, offer, priced_as, house)
    if commission:
        raise Refusal(f"{house.name} takes a commission on the odds. Price them as a bet apart.")
    staked = _times(odds, point, gain)
    return {
        side: Line(side, Price(gain), OddsResult(point, side), staked) if priced_as else _NO_ODDS
        for side in (Side.WIN, Side.LOSE, Side.PUSH)
    }


def _odds_part(offer: Offer, odds: LineOdds, house: House, bet: Part, start: Phase) -> Part:
    if not offer.odds:  # a Put has its point from the start, and its odds are settled with it
        on_its_point = _lines_on(offer.numbers[0], offer, odds, house)
        return Part("odds", bet.watcher, on_its_point, later=True)
    game, lines = house.game, {OddsResult(None, Side.PUSH): _NO_ODDS}
    for point in points(game):
        for side, line in _lines_on(point, offer, odds, house).items():
            lines[OddsResult(point, side)] = line
    on = None if offer.own_round else start.get(POINT)
    watcher: Watcher = OddsBehind(points(game), odds.laid, on)
    if offer.own_round:
        watcher = OwnRound(watcher, game)
    if odds.returned:
        watcher = OffOnComeOut(watcher, returned=True)
    return Part("odds", watcher, lines, later=True)
