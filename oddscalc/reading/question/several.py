"""A question about several bets: those that it lists, a line bet with its odds, or a system."""

from dataclasses import replace
from fractions import Fraction

from oddscalc.analysis.question import Question, StakedBet
from oddscalc.betting.language.clauses import Clauses
from oddscalc.betting.language.position import Given
from oddscalc.games.craps import POINT, OddsLimit
from oddscalc.houses.offers import Offer
from oddscalc.questions.bet_facts import AskedOf, ByName, PlayedFor, Vig, WithOdds
from oddscalc.questions.errors import Senseless
from oddscalc.questions.facts import Known
from oddscalc.questions.wagers import AskedBet
from oddscalc.reading.question.bets import ReadingAtHouse

Bets = dict[Offer, AskedBet]


def listed_bets(at_house: ReadingAtHouse, asked: list[AskedBet]) -> tuple[StakedBet, ...]:
    """The bets that the question is about: all that it lists, or the one that it asks of."""
    setting, given = at_house.reading.setting, at_house.given
    _check_has_no_terms(at_house)
    bets, about = _by_offer(at_house, asked), setting.the(AskedOf)
    wanted = at_house.offers(AskedBet(about.on)) if about else [*bets]
    line = next((offer for offer in bets if offer.odds), None)
    if line and (odds := _odds_among(bets, line)):
        point = setting.position.get(POINT) or next(iter(odds.numbers), None)
        if point is None and len(bets) == 2 and not about:
            return (_with_a_multiple(at_house, line, bets[line], bets[odds]),)
        allowed = point and at_house.house.rulebook.odds_behind(line, point, at_house.house)
        behind = allowed.offer if allowed else None
        if not point or not behind or line.own_round or odds.numbers not in ((), (point,)):
            raise Senseless("It does not say on which point the odds are.")
        given, bets[behind] = Given(None, ((POINT, point),)), bets.pop(odds)
        # A line bet with no stake only says which odds are meant.
        kept = (offer for offer in wanted if offer is not line or bets[line].stake)
        wanted = [*dict.fromkeys(behind if _is_odds(each, line) else each for each in kept)]
    elif at_house.reading.figure == "payout" and len(wanted) > 1 and not setting.has(Known):
        raise Senseless('Say which throw comes: "if a 6 is thrown".')
    has_stakes = all(offer in bets and (bets[offer].stake or len(bets) == 1) for offer in wanted)
    if not wanted or not has_stakes:
        raise Senseless("It has several bets. Give each its stake, or ask about one at a time.")
    solved = (at_house.solved(offer, Clauses(offer.name, given), None) for offer in wanted)
    return tuple(map(at_house.staked, solved, (bets[offer] for offer in wanted)))


def _check_has_no_terms(at_house: ReadingAtHouse) -> None:
    if at_house.pays is not None or any(map(at_house.reading.setting.has, (Vig, WithOdds))):
        raise Senseless("It does not say which of its bets has other terms.")


def _by_offer(at_house: ReadingAtHouse, asked: list[AskedBet]) -> Bets:
    """Each bet once, though it may be named again without its stake."""
    bets: Bets = {}
    for bet in asked:
        offer, *others = at_house.offers(bet)
        earlier = bets.get(offer, bet)
        if others or (bet.stake and earlier.stake and bet.stake != earlier.stake):
            raise Senseless("Name each bet once, with its stake.")
        bets[offer] = bet if bet.stake else earlier
    return bets


def _is_odds(offer: Offer, line: Offer) -> bool:
    """Beside a Don't bet, to "lay against the 6" is to lay odds."""
    return offer.is_odds or (offer.group == "lay" and line.odds == "laid")


def _odds_among(bets: Bets, line: Offer) -> Offer | None:
    named = [offer for offer in bets if _is_odds(offer, line)]
    meant = [offer for offer in named if bets[offer].stake] or named
    if len(meant) > 1:
        raise Senseless("It has odds behind more than one bet. Ask about one at a time.")
    return meant[0] if meant else None


def _with_a_multiple(
    at_house: ReadingAtHouse, line: Offer, bet: AskedBet, odds: AskedBet
) -> StakedBet:
    """A line bet with the same sum behind it, whatever the point."""
    times = odds.stake / bet.stake if odds.stake and bet.stake else None
    if line.odds == "laid" or not times or times.denominator > 1:
        raise Senseless('Say what the point is, or give the odds as a multiple: "2x odds".')
    clauses = Clauses(line.name, with_odds=True, odds=OddsLimit((int(times),)))
    return at_house.staked(at_house.solved(line, clauses, None), bet)


def on_a_system(question: Question, at_house: ReadingAtHouse) -> Question:
    from oddscalc.reading.system import named_system

    (bet, *others), setting = at_house.reading.bets, at_house.reading.setting
    _check_has_no_terms(at_house)
    if not isinstance(bet.on, ByName) or bet.price or bet.lines or others or setting.position:
        raise Senseless("A system is asked about by its name alone, with any sum that it takes.")
    if bet.stake and (bet.stake.denominator > 1 or at_house.house.chips.value):
        raise Senseless("Give the sum on a system in whole chips.")
    total = int(bet.stake) if bet.stake else None
    system = named_system(bet.on.name, total, at_house.house, at_house.dice)
    has_odds = any(each.up_to > 1 or each.everywhere[0].takes_odds for each in system.bets)
    if question.figure == "payout" and (has_odds or not setting.has(Known)):
        raise Senseless("What a system pays depends on the throw, and on where its bets stand.")
    if question.figure == "expected_value" and not setting.has(PlayedFor):
        raise Senseless('Say for how long it is played: "per throw" or "over 100 throws".')
    bets = (StakedBet(each.solved, Fraction(each.stake), each.stake) for each in system.bets)
    return replace(question, bets=(*bets,), system=system, unit=question.unit or "chip")
