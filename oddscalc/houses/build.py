"""Building the bet that a house's offer describes."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from oddscalc.betting.automata.craps import OffOnComeOut
from oddscalc.betting.automata.layers import OwnRound, Pushing, Riding, depends_on_phase
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import LOSE, PUSH, Bet, Commission, Line, Part, WhenTaken
from oddscalc.betting.language.clauses import Clauses, split_clauses
from oddscalc.betting.language.names import names_in
from oddscalc.betting.language.phrase import Phrase
from oddscalc.betting.language.position import Given, given_clause
from oddscalc.betting.language.prices import Price
from oddscalc.betting.language.readings import ONLY_NEXT_THROW, readings
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.games.dice import Dice
from oddscalc.games.game import Game, Phase
from oddscalc.houses.house import House
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import one_price
from oddscalc.houses.tiers import event, only_reading, with_pay_table
from oddscalc.words import did_you_mean, listed, quoted

NEVER_TAKEN = "there is no moment at which it and every bet in it may be made"


def check_offer(offer: Offer, house: House) -> None:
    """Refuse an offer that cannot be built. Nothing is solved."""
    try:
        as_written(offer, house)
    except Refusal as refusal:
        if offer.own:
            raise
        raise Refusal(f"{offer.name}: {refusal}\nFix it, or withdraw the bet.") from None


def as_written(offer: Offer, house: House) -> Bet:
    """The bet at the start of a round, before "true odds" are worked out."""
    if offer in house.built:
        return house.built[offer]
    parts = _split(offer, house) if offer.parts else (_single(offer, house),)
    own = _own_given(offer, house)
    bet = Bet(
        phrase=offer.name.lower(),
        game=house.game.riding if offer.rides else house.game,
        start=house.game.home,
        parts=parts,
        name=offer.name,
        taken=_taken(offer, house, parts),
        odds=house.rulebook.line_odds(offer, house),
        banked=offer.banked and not house.banks_all,
        rounds=own.rounds if own else (),
    )
    if house.bet(offer.name) is offer:  # and not a copy at some other price
        house.built[offer] = bet
    return bet


def build(
    offer: Offer,
    house: House,
    clauses: Clauses,
    true_for: Dice | None = None,
    rounds: int | None = None,
) -> Bet:
    """The bet as the clauses ask for it: from a position, or with odds behind it.

    "True odds" are those of fair dice, or of the dice `true_for`. `rounds` cuts a ride short.
    """
    bet = as_written(offer, house)
    if clauses.ties:
        raise Refusal(f'{offer.name} has its own rules, so it takes no "ties {clauses.ties}".')
    if clauses.seat:
        raise Refusal(f'{offer.name} has its own rules, so it takes no "throwing in turn".')
    if clauses.condition:
        raise Refusal(f"{offer.name} is the name of a bet. {ONLY_NEXT_THROW}")
    asked = clauses.given.phase(bet.game) if clauses.given else None
    given = asked or _own_start(offer, house)
    start = given or bet.game.home
    played = clauses.given.rounds if clauses.given else ()
    # A bet that has stood since the turn began keeps the house's price of that moment.
    made = (_own_start(offer, house) or bet.game.home) if played else start
    if offer.rides:
        bet = replace(bet, parts=(_ride(offer, house, made, rounds),))
    if clauses.with_odds:
        bet = house.rulebook.with_odds(bet, offer, house, clauses, made)
    _check_taken(bet, made, given, has_stood=bool(played))
    priced_at, priced_after = (start, played or bet.rounds) if true_for else (made, bet.rounds)
    dice = true_for or bet.game.dice
    return replace(
        bet,
        phrase=bet.phrase + given_clause(asked, bet.game, played),
        start=start,
        parts=tuple(p.at_true_odds(bet.game, priced_at, dice, priced_after) for p in bet.parts),
        rounds=played or bet.rounds,
    )


def starts(offer: Offer, house: House, *, with_odds: bool = False) -> list[Phase | None]:
    """Each position at which the bet is taken and may differ. None is its usual start."""
    bet = as_written(offer, house)
    if bet.taken is None or (bet.taken.phases and not bet.taken.stages):
        return [None]
    # The odds behind a Come bet watch for the come-out, though the bet itself does not.
    if bet.taken.phases and not (bet.watched_game.follows_game or with_odds):
        return [None]
    home_first = sorted(bet.taken.phases, key=lambda phase: phase != bet.game.home)
    return [None if phase == bet.game.home else phase for phase in home_first]


def _stages(phases: tuple[Phase, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(phase.stage for phase in phases))


def _own_given(offer: Offer, house: House) -> Given | None:
    return split_clauses(offer.wins, names_in(house.game)).given if offer.wins else None


def _own_start(offer: Offer, house: House) -> Phase | None:
    given = _own_given(offer, house)
    return given.phase(house.game) if given else None


def _taken(offer: Offer, house: House, parts: tuple[Part, ...]) -> WhenTaken | None:
    """When the bet may be made. One that is made of others is taken only when all of them are."""
    game = house.game
    names = offer.made_of
    allowed = [as_written(_inner_offer(name, house), house).taken for name in names]
    if offer.taken:
        phases = tuple(phase for phase in game.table if phase.stage in offer.taken)
        allowed.append(WhenTaken(phases, _stages(phases)))
    if given := _own_given(offer, house):
        allowed.append(WhenTaken((given.phase(game),), strict=False, rounds=given.rounds))
    elif not offer.taken and not names and depends_on_phase(parts[0].watcher):
        allowed.append(WhenTaken((game.home,), (game.home.stage,), strict=False))
    return _all_of([each for each in allowed if each], game)


def _all_of(allowed: list[WhenTaken], game: Game) -> WhenTaken | None:
    if not allowed:
        return None
    phases = tuple(phase for phase in game.table if all(phase in each.phases for each in allowed))
    stages = _stages(phases)
    one_phase = not all(each.stages for each in allowed)
    strict, rounds = any(each.strict for each in allowed), allowed[-1].rounds
    return WhenTaken(phases, () if one_phase else stages, strict, rounds)


def _check_taken(bet: Bet, made: Phase, given: Phase | None, *, has_stood: bool) -> None:
    taken = bet.taken
    if taken is None or not taken.strict or made in taken.phases:
        return
    if not taken.phases:
        raise Refusal(f"{bet.name} is never taken: {NEVER_TAKEN}.")
    if made.stage in taken.stages:
        return
    when = listed(bet.game.stages[stage].when for stage in taken.stages) or f"at {taken.phases[0]}"
    if has_stood and bet.watched_game.follows_game:
        raise Refusal(
            f"{bet.name} is taken only {when}, so it cannot have stood since the turn began. "
            "Leave the rounds out."
        )
    if given and not has_stood:
        raise Refusal(f"{bet.name} is taken only {when}, so it cannot start at {given}.")
    if bet.watched_game.follows_game:
        raise Refusal(
            f"{bet.name} is taken {when}, and the answer depends on which. "
            f'Add it: "{bet.phrase}{given_clause(taken.phases[0], bet.game)}".'
        )


def _inner_offer(name: str, house: House) -> Offer:
    offer = house.by_name.get(name_key(name))
    if offer is None:
        raise Refusal(
            f"There is no bet {quoted(name)}.{did_you_mean(name_key(name), house.by_name)}"
        )
    if offer.parts or offer.rides:
        raise Refusal(f"{offer.name} is itself made from other bets. Name those instead.")
    if _own_start(offer, house):
        raise Refusal(f'{offer.name} has a "given" of its own, so no other bet can be made of it.')
    return offer


def _within(offer: Offer, name: str, house: House) -> Part:
    """The named bet as a part of `offer`. It is off on a come-out if `offer` is."""
    inner = _inner_offer(name, house)
    part = as_written(inner, house).parts[0]
    if house.rulebook.rests(offer.group) and not part.rests:
        return replace(
            part, watcher=OffOnComeOut(part.watcher, returned=False), rests=True, listed=False
        )
    return replace(part, listed=house.bet(name) is not None)


def _split(offer: Offer, house: House) -> tuple[Part, ...]:
    if offer.pays is not None:
        names = listed((name for name, _ in offer.parts), "and")
        raise Refusal(
            f"{offer.name} is split between {names}, and is paid as they are. Price those."
        )
    whole = sum(shares for _, shares in offer.parts)
    parts = tuple(
        replace(_within(offer, name, house), share=Fraction(shares, whole))
        for name, shares in offer.parts
    )
    for part in parts:
        if any(line.side is Side.WIN and not line.price for line in part.lines.values()):
            raise Refusal(f"{part.name} has no price, so it cannot be part of another bet.")
    return parts


@lru_cache(maxsize=1024)  # a house inherits most of its bets, and often its game
def _phrase(wins: str, game: Game) -> Phrase:
    vocabulary = Vocabulary(game, game.dice)
    clauses = split_clauses(wins, vocabulary.names)
    if clauses.dice:
        raise Refusal(
            f"A house's bets are thrown with its game's {vocabulary.dice.kind}. Take the dice out."
        )
    phrase = only_reading(readings(clauses, vocabulary), clauses.text)
    if phrase.end is None or clauses.with_odds:
        raise Refusal(
            f"{quoted(wins)} is not a whole bet. It needs an end, such as "
            '"before 7" or "next throw".'
        )
    return phrase


def ride_rounds(house: House) -> int:
    return house.rulebook.ride_rounds(house.game)


def _ride(offer: Offer, house: House, start: Phase | None, rounds: int | None) -> Part:
    """A bet whose winnings ride. At true odds, it has no price until `start` is known."""
    base = _inner_offer(offer.rides or "", house)
    if not base.wins or _phrase(base.wins, house.game).window:
        raise Refusal(f'{base.name} cannot ride: it must be won "before" something.')
    whole = ride_rounds(house)
    each, rounds = _within(offer, base.name, house), rounds or whole
    price = one_price(offer.pays, offer.name) if rounds == whole else None
    commission = each.commission
    if price is None:
        priced = each if start is None else each.at_true_odds(house.game, start, house.game.dice)
        price, commission = _compounded(priced, rounds)
    lines = {Side.WIN: Line(Side.WIN, price), Side.PUSH: PUSH, Side.LOSE: LOSE}
    watcher = Riding(each.watcher, rounds)
    return Part(offer.name, watcher, lines, commission=commission, rests=each.rests)


def _compounded(each: Part, rounds: int) -> tuple[Price | None, Commission | None]:
    """What a ride comes to. Each commission but one paid at the start comes out of the ride."""
    gain = each.lines[Side.WIN].gain
    if gain is None:
        return None, each.commission
    if each.commission and (charge := each.charge_up_front):
        held = (1 + gain) ** rounds / (1 + charge) ** (rounds - 1)
        return Price(held - 1), replace(
            each.commission, rate=charge, of_win=False, of_greatest_win=False
        )
    return Price((1 + gain - each.charge) ** rounds - 1), None


def _single(offer: Offer, house: House) -> Part:
    if offer.rides:
        return _ride(offer, house, None, None)
    vocabulary = Vocabulary(house.game, house.game.dice)
    if offer.wins:
        part = _phrase(offer.wins, house.game).part(one_price(offer.pays, offer.name), offer.name)
    else:
        part = with_pay_table(offer, vocabulary)
    watcher = part.watcher
    if offer.pushes:
        watcher = Pushing(watcher, event(offer.pushes, vocabulary))
    if offer.own_round:
        watcher = OwnRound(watcher, house.game)
    if not house.rulebook.has_come_out and (offer.come_out != "works" or offer.odds):
        raise Refusal(
            f"{house.game.title} has no come-out and no odds behind a line. Take that key out."
        )
    off = offer.come_out != "works" or house.rulebook.rests(offer.group)
    if off:
        watcher = OffOnComeOut(watcher, returned=offer.come_out == "returned")
    commission = house.rulebook.commission(offer.commission) if offer.commission else None
    if commission and commission.of_win and not commission.on_wins_only:
        wins = {line.gain for line in part.lines.values() if line.side is Side.WIN}
        commission = replace(commission, of_greatest_win=len(wins) > 1)
    return replace(part, watcher=watcher, commission=commission, rests=off)
