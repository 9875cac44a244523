"""Building the bet that a house's offer describes."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.games import marks
from oddscalc.games.craps import CrapsRules
from oddscalc.games.dice import FAIR, Dice
from oddscalc.games.game import Phase, Stage
from oddscalc.games.hazard import USUAL_RIDE, HazardRules
from oddscalc.games.rounds import win_probability
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer, name_key
from oddscalc.houses.tiers import event, only, tiered
from oddscalc.wagers.bet import Bet, Commission, Line, Part
from oddscalc.wagers.clauses import Clauses, given_clause, split_clauses
from oddscalc.wagers.parser import read_phrase
from oddscalc.wagers.patterns import repeated
from oddscalc.wagers.phrase import Phrase
from oddscalc.wagers.prices import Price
from oddscalc.wagers.vocabulary import Vocabulary
from oddscalc.wagers.watchers import Backed, OddsBehind, Off, OwnRound, Pushing, Side
from oddscalc.wagers.wording import plain, plain_phrase
from oddscalc.words import counted, did_you_mean, listed, quoted, spelt

_STAGE_WORDS = {
    Stage.MAIN_THROW: "before the Main is set",
    Stage.FIRST_THROW: "before the first throw of a round",
    Stage.CHANCE: "while a Chance stands",
    Stage.COME_OUT: "before a come-out",
    Stage.POINT: "while a point is on",
}


def check_offer(offer: Offer, house: House) -> None:
    """Refuse an offer that cannot be built. Nothing is solved."""
    try:
        _parts(offer, house)
    except Refusal as refusal:
        if offer.own:
            raise
        raise Refusal(f"{offer.name}: {refusal}\nMend it, or withdraw the bet.") from None


def build(offer: Offer, house: House, clauses: Clauses, true_for: Dice = FAIR) -> Bet:
    """A house's "true odds" are those of fair dice, unless `true_for` says otherwise."""
    game = house.game.keeping_main() if offer.rides else house.game
    parts, reading = _parts(offer, house)
    phrase = offer.name.lower()
    if clauses.ties:
        raise Refusal(f'{offer.name} has its own rules, so it takes no "ties {clauses.ties}".')
    given = clauses.given or _own_start(offer)
    start = replace(clauses, given=given).start(game)
    if clauses.with_odds:
        odds, limit, words = _odds(offer, house, clauses, start)
        parts, reading, phrase = (*parts, odds), f"{reading} {words}", f"{phrase} with {limit} odds"
    parts = tuple(part.at_true_odds(game, start, true_for) for part in parts)
    bet = Bet(phrase + given_clause(clauses.given), f"{offer.name}. {reading}", game, start, parts)
    _check_stage(offer, bet, given)
    return bet


def needs_position(offer: Offer, house: House) -> bool:
    """Whether the bet is taken only in mid-round, and its figures depend on where."""
    if not offer.taken or house.game.stage(house.game.home) in offer.taken or _own_start(offer):
        return False
    watched = (mark for part in _parts(offer, house)[0] for mark in part.watcher.marks)
    return any(map(marks.needs_game, watched))


def _own_start(offer: Offer) -> Phase | None:
    return split_clauses(offer.wins).given if offer.wins else None


def _check_stage(offer: Offer, bet: Bet, given: Phase | None) -> None:
    if not offer.taken or bet.game.stage(bet.start) in offer.taken:
        return
    when = listed(_STAGE_WORDS[stage] for stage in offer.taken)
    if given:
        raise Refusal(f"{offer.name} is taken only {when}, so it cannot start at {given}.")
    if any(map(marks.needs_game, bet.course.watcher.marks)):
        example = next(phase for phase in bet.game.table if bet.game.stage(phase) in offer.taken)
        raise Refusal(
            f"{offer.name} is taken {when}, and the answer depends on which. "
            f'Add it: "{bet.phrase}{given_clause(example)}".'
        )


def _parts(offer: Offer, house: House) -> tuple[tuple[Part, ...], str]:
    if offer.parts:
        return _split(offer, house)
    part, reading = _single(offer, house)
    return (part,), reading


def _other(name: str, house: House) -> Offer:
    offer = house.by_name.get(name_key(name))
    if offer is None:
        raise Refusal(
            f"There is no bet {quoted(name)}.{did_you_mean(name_key(name), house.by_name)}"
        )
    if offer.parts or offer.rides:
        raise Refusal(f"{offer.name} is itself made from other bets. Name those instead.")
    if _own_start(offer):
        raise Refusal(f'{offer.name} has a "given" of its own, so no other bet can be made of it.')
    return offer


def _split(offer: Offer, house: House) -> tuple[tuple[Part, ...], str]:
    if offer.pays is not None:
        names = listed((name for name, _ in offer.parts), "and")
        raise Refusal(
            f"{offer.name} is split between {names}, and is paid as they are. Price those."
        )
    whole = sum(shares for _, shares in offer.parts)
    parts = tuple(
        replace(_single(_other(name, house), house)[0], share=Fraction(shares, whole))
        for name, shares in offer.parts
    )
    for part in parts:
        if any(line.side is Side.WIN and not line.price for line in part.lines.values()):
            raise Refusal(f"{part.name} has no price, so it cannot be part of another bet.")
    each = listed((f"{spelt(int(part.share * whole))} on {part.name}" for part in parts), "and")
    return parts, f"The stake is split into {spelt(whole)} equal parts: {each}."


def _phrase(offer: Offer, vocabulary: Vocabulary) -> Phrase:
    clauses = split_clauses(offer.wins or "")
    phrase = only(read_phrase(clauses.text, vocabulary), clauses.text)
    if phrase.end is None or clauses.with_odds:
        raise Refusal(
            f"{quoted(offer.wins)} is not a whole bet. It needs an end, such as "
            '"before 7" or "next throw".'
        )
    if clauses.game not in (None, vocabulary.game.name):
        raise Refusal(f"A round of {vocabulary.game.name.title()} cannot be at {clauses.given}.")
    clauses.start(vocabulary.game)
    return with_ties(phrase, clauses.ties)


def with_ties(phrase: Phrase, ties: Side | None) -> Phrase:
    if ties and (phrase.window or phrase.end is None):
        raise Refusal(f'"ties {ties}" goes only with "before". A span includes its last throw.')
    return replace(phrase, ties=ties) if ties else phrase


def one_price(pays: object, name: str) -> Price | None:
    if isinstance(pays, Mapping):
        raise Refusal(f'{name} has one way to win, so it takes one price, such as "7 to 6".')
    assert pays is None or isinstance(pays, Price)
    return pays


def ride(offer: Offer, house: House, rounds: int) -> tuple[Part, str]:
    """The bet that `offer` rides, with its stake and winnings left down for so many rounds."""
    base = _other(offer.rides or "", house)
    phrase = _phrase(base, Vocabulary(house.game, FAIR)) if base.wins else None
    if phrase is None or phrase.window:
        raise Refusal(f'{base.name} cannot ride: it must be won "before" something.')
    each = one_price(base.pays, base.name)
    price = one_price(offer.pays, offer.name)
    if price is None and each and each.gain:
        price = Price((1 + each.gain) ** rounds - 1)
    phrase = replace(phrase, event=repeated(phrase.event, rounds))
    kept = ", and the Main is kept" if house.game.name == "hazard" else ""
    reading = f"Stake and winnings stay down for {counted(rounds, 'round')}{kept}."
    return phrase.part(price, offer.name), f"{reading} {plain_phrase(phrase)}"


def _single(offer: Offer, house: House) -> tuple[Part, str]:
    rules, vocabulary = house.rules, Vocabulary(house.game, FAIR)
    if offer.rides:
        return ride(
            offer, house, rules.ride_rounds if isinstance(rules, HazardRules) else USUAL_RIDE
        )
    if offer.wins:
        phrase = _phrase(offer, vocabulary)
        part = phrase.part(one_price(offer.pays, offer.name), offer.name)
        reading = plain_phrase(phrase)
    else:
        part, reading = tiered(offer, vocabulary)

    watcher = part.watcher
    if offer.pushes:
        pushes = event(offer.pushes, vocabulary)
        watcher = Pushing(watcher, pushes)
        if pushes.marks != {marks.BARRED}:
            reading += f" The stake is returned on {plain(pushes)}."
        elif house.game.bar:
            reading += f" A come-out {house.game.bar} is barred, and returns the stake."
    if offer.own_round:
        watcher = OwnRound(watcher, house.game)
        reading += " It plays a round of its own, which starts with the next throw."
    come_out = _come_out(offer, house)
    if come_out != "works":
        watcher = Off(watcher, returned=come_out == "returned")
        reading += " It is off on the table's come-out"
        reading += ", and is returned if it ends on one." if come_out == "returned" else "."
    commission = _commission(offer, house)
    if commission:
        reading += f" The commission is {commission}."
    return replace(part, watcher=watcher, commission=commission, rests=come_out != "works"), reading


def _come_out(offer: Offer, house: House) -> str:
    if not isinstance(house.rules, CrapsRules):
        if offer.come_out != "works" or offer.odds:
            raise Refusal("Hazard has no come-out and no odds behind a line. Take that key out.")
        return "works"
    resting = map(name_key, house.rules.off_on_come_out)
    return (
        "off" if offer.come_out == "works" and name_key(offer.group) in resting else offer.come_out
    )


def _commission(offer: Offer, house: House) -> Commission | None:
    charge, rules = offer.commission, house.rules
    if charge is None:
        return None
    usual = rules if isinstance(rules, CrapsRules) else None
    rate = charge.rate if charge.rate is not None or not usual else usual.commission
    if rate is None:
        raise Refusal('Give the commission its rate: "5% of the stake".')
    on_wins_only = charge.on_wins_only
    if on_wins_only is None:
        on_wins_only = bool(usual and usual.commission_on_wins_only)
    return Commission(rate, charge.of_win, on_wins_only) if rate else None


def _odds(offer: Offer, house: House, clauses: Clauses, start: Phase) -> tuple[Part, str, str]:
    """The odds behind a line bet, the limit that they follow, and how they are read."""
    if not offer.odds or not isinstance(house.rules, CrapsRules):
        backed = listed(other.name for other in house.bets if other.odds) or "a line bet in Craps"
        raise Refusal(f"{offer.name} takes no odds. They go behind {backed}.")
    game, limit, laid = house.game, clauses.odds or house.rules.odds, offer.odds == "laid"
    lines = {Backed(None, Side.PUSH): Line("", Side.PUSH, staked=Fraction(0))}
    for point in game.points:
        against = 1 / exact(win_probability(game, FAIR, Phase(point=point))) - 1
        price = Price(1 / against if laid else against)
        staked = Fraction(limit.on(point)) * (against if laid else 1)
        for side, verb in ((Side.WIN, "win"), (Side.LOSE, "lose"), (Side.PUSH, "returned")):
            lines[Backed(point, side)] = Line(f"odds on {point} {verb}", side, price, staked)
    on = None if offer.own_round else start.point
    part = Part("odds", OddsBehind(game.points, laid, on), lines, later=True)
    words = f"Odds of {limit} are {'laid, to win that multiple' if laid else 'taken'}"
    if offer.own_round:
        part = replace(part, watcher=OwnRound(part.watcher, game))
    if offer.odds == "taken, off on a come-out":
        part = replace(part, watcher=Off(part.watcher, returned=True))
        words += "; they are returned if the bet ends on the table's come-out"
    return part, str(limit), f"{words}."
