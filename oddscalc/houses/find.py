"""From the text of a bet to the one bet that it means, solved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from flint import fmpq

from oddscalc.errors import Ambiguous, Refusal
from oddscalc.figures import exact, fraction, percent
from oddscalc.games import marks
from oddscalc.games.dice import FAIR, Dice
from oddscalc.games.game import GameName, Stage
from oddscalc.games.hazard import HazardRules
from oddscalc.houses.build import build, one_price, with_ties
from oddscalc.houses.house import House
from oddscalc.houses.load import HouseLike, load
from oddscalc.houses.offers import Offer, Pays, name_key, pay_table, read_pay
from oddscalc.markov.chain import Number
from oddscalc.wagers.bet import Bet, Settlement
from oddscalc.wagers.clauses import Clauses, given_clause, split_clauses
from oddscalc.wagers.follow import Prospects, prospects, shortest_paths
from oddscalc.wagers.lexer import UnknownWord, words
from oddscalc.wagers.parser import read_phrase
from oddscalc.wagers.patterns import Count
from oddscalc.wagers.phrase import Phrase
from oddscalc.wagers.prices import Price, read_price
from oddscalc.wagers.vocabulary import Vocabulary
from oddscalc.wagers.watchers import Side
from oddscalc.wagers.wording import canonical_phrase, plain_phrase
from oddscalc.words import listed, nearest, quoted

GAMES: tuple[GameName, ...] = ("hazard", "craps")


@dataclass(frozen=True)
class Solved:
    bet: Bet
    house: House
    dice: Dice
    prospects: Prospects
    offer: Offer | None = None
    """None for a phrase."""

    @cached_property
    def settlements(self) -> list[tuple[Settlement, Number]]:
        """Each way in which the bet can end, with its probability."""
        return [(self.bet.settle(result), p) for result, p in self.prospects.results.items()]

    @cached_property
    def endings(self) -> list[tuple[Settlement, Number]]:
        """The return table: settlements of one name and worth as one line, the best first."""
        lines: dict[object, tuple[Settlement, Number]] = {}
        for settlement, p in self.settlements:
            key = settlement.name, settlement.net
            lines[key] = settlement, p + lines.get(key, (settlement, 0))[1]

        def rank(line: tuple[Settlement, Number]) -> tuple[object, ...]:
            settlement = line[0]
            counts = [int(word) for word in settlement.name.split() if word.isdecimal()]
            return [*Side].index(settlement.side), -(settlement.net or 0), [-n for n in counts]

        return sorted(lines.values(), key=rank)

    def probability(self, side: Side) -> Number:
        return sum((p for settlement, p in self.settlements if settlement.side is side), fmpq(0))


def read_given_pays(pays: str | Sequence[str] | None) -> Pays | None:
    """One price, or tiers written as `4=24 to 1`."""
    written = [pays] if isinstance(pays, str) else list(pays or ())
    if not all(isinstance(line, str) for line in written):
        raise Refusal(
            'Give a price as text, such as "7 to 6": a bare number could be read two ways.'
        )
    if len(written) == 1 and "=" not in written[0]:
        return read_price(written[0])
    if not all("=" in line for line in written):
        raise Refusal('Give one price, or a price for each tier in the form "4=24 to 1".')
    lines = (line.partition("=") for line in written)
    return pay_table((key, read_pay(pay)) for key, _, pay in lines) if written else None


def find(
    text: str, house: HouseLike | None = None, dice: Dice = FAIR, pays: Pays | None = None
) -> Solved:
    """A name from the house's list, or else a phrase. `pays` replaces the house's price."""
    clauses = split_clauses(text)
    chosen = house_for(clauses, house)
    if offer := chosen.bet(clauses.text):
        return solve_offer(offer, chosen, clauses, dice, pays)
    phrases = _phrases(clauses, chosen, dice)
    if phrases[0].end is None:
        raise _no_end(phrases[0], clauses, chosen, dice)
    price = one_price(pays, "This bet")
    return _one_reading([_solve_phrase(p, clauses, chosen, dice, price) for p in phrases])


def find_event(text: str, house: HouseLike | None = None, dice: Dice = FAIR) -> Solved:
    """Something to wait for: an event, or failing that the settling of a bet."""
    clauses = split_clauses(text)
    try:
        chosen = house_for(clauses, house, by_name=False)
        phrases = _phrases(clauses, chosen, dice, as_event=True)
    except Refusal:
        if not house_for(clauses, house).bet(clauses.text):
            raise
        return find(text, house, dice)
    return _one_reading([_solve_phrase(p, clauses, chosen, dice, None) for p in phrases])


def solve_offer(
    offer: Offer,
    house: House,
    clauses: Clauses | None = None,
    dice: Dice = FAIR,
    pays: Pays | None = None,
) -> Solved:
    if not dice.six_sided:
        raise Refusal(f"{offer.name} is played with six-sided dice. Give six weights, or a phrase.")
    if pays is not None:
        offer = replace(offer, pays=pays)
    true_for = dice if pays is not None and not dice.symbol else FAIR
    bet = build(offer, house, clauses or Clauses(offer.name), true_for)
    solved = _solved(bet, house, dice, offer)
    if any(map(bet.is_tie, solved.prospects.results)):
        mend = 'add ", ties win" (or lose, or push)' if offer.wins else "set last_throw_counts"
        raise Ambiguous(
            f"{offer.name}: {_tying_throw(solved)} ends both sides at once. "
            f"In the house file, {mend}."
        )
    return solved


def house_for(clauses: Clauses, house: HouseLike | None, *, by_name: bool = True) -> House:
    """The house that was asked for, else the game that the words belong to, else Hazard."""
    chosen = load((spoken_game(clauses, by_name) or GAMES[0]) if house is None else house)
    if clauses.game not in (None, chosen.game.name):
        raise Refusal(
            f"{quoted(given_clause(clauses.given))} belongs to {str(clauses.game).title()}, but "
            f"the house plays {chosen.game.name.title()}. Choose --house {clauses.game}."
        )
    return chosen


def spoken_game(clauses: Clauses, by_name: bool = True) -> GameName | None:
    text = clauses.text
    named = (game for game in GAMES if by_name and load(game).bet(text))
    if game := clauses.game or next(named, None):
        return game
    try:
        spoken = [marks.game_of(word.value) for word in words(text) if word.terminal == "MARK"]
    except UnknownWord:
        spoken = [game for game in GAMES if nearest(name_key(text), load(game).by_name, 0.8)]
    return next(filter(None, spoken), None)


def _phrases(clauses: Clauses, house: House, dice: Dice, *, as_event: bool = False) -> list[Phrase]:
    text = clauses.text
    try:
        phrases = read_phrase(text, Vocabulary(house.game, dice))
    except Refusal as refusal:
        raise _as_a_name(text, house, refusal) from None
    if phrases[0].end is None and not as_event and name_key(text) in house.by_name:
        raise _as_a_name(text, house, Refusal())
    if clauses.with_odds:
        raise Refusal('Odds go behind a line bet in Craps: "pass line with 2x odds".')
    return [with_ties(phrase, clauses.ties) for phrase in phrases]


def _as_a_name(text: str, house: House, refusal: Refusal) -> Refusal:
    """A better refusal, if the text that is no phrase looks like the name of a bet."""
    key = name_key(text)
    if house.bet(text):
        return refusal
    if key in house.by_name:
        return Refusal(
            f"{house.name} does not take {house.by_name[key].name}. "
            "`oddscalc bets` lists the bets that it does take."
        )
    for game in GAMES:
        if offer := load(game).bet(text):
            return Refusal(
                f"{offer.name} is a bet in {game.title()}, and the house plays "
                f"{house.game.name.title()}. Choose --house {game}."
            )
    known = {name_key(name): offer for offer in house.bets for name in offer.names}
    if isinstance(refusal, UnknownWord):
        kin = dict.fromkeys(o.name for name, o in known.items() if f" {key} " in f" {name} ")
        if kin:
            return Refusal(f"Which do you mean by {quoted(text)}: {listed([*kin][:12])}?")
        if close := nearest(key, known, 0.8):
            return Refusal(
                f"There is no bet {quoted(text)}. Did you mean {quoted(known[close].name.lower())}?"
                " `oddscalc bets` lists them all."
            )
    return refusal


def _solve_phrase(
    phrase: Phrase, clauses: Clauses, house: House, dice: Dice, price: Price | None
) -> Solved:
    game = house.game
    start = clauses.start(game)
    text = canonical_phrase(phrase) + given_clause(clauses.given)
    bet = Bet(text, plain_phrase(phrase), game, start, (phrase.part(price),))
    if not dice.six_sided and (clauses.given or bet.course.view(dice).follows_game):
        raise Refusal(f"{game.name.title()} is played with six-sided dice. Give six weights.")
    part = bet.parts[0].at_true_odds(game, start, FAIR if dice.symbol else dice)
    solved = _solved(replace(bet, parts=(part,)), house, dice)
    if Side.TIE in solved.prospects.results:
        results = solved.prospects.results
        wins = results.get(Side.WIN, fmpq(0))
        readings = [
            (f"{text}, ties {side}", wins + results[Side.TIE] * int(side is Side.WIN))
            for side in (Side.WIN, Side.LOSE, Side.PUSH)
        ]
        cause = f"One throw can end both sides: {_tying_throw(solved)}. Say what a tie does"
        raise _ambiguous(cause, readings)
    return solved


def _solved(bet: Bet, house: House, dice: Dice, offer: Offer | None = None) -> Solved:
    reading = " ".join(filter(None, (bet.reading, _start_words(bet, house, dice, offer))))
    return Solved(replace(bet, reading=reading), house, dice, prospects(bet.course, dice), offer)


def _start_words(bet: Bet, house: House, dice: Dice, offer: Offer | None) -> str:
    game, start, rules = bet.game, bet.start, house.rules
    weights = f" Thrown with {dice}." if dice.written else ""
    if not bet.course.view(dice).follows_game:
        return weights.strip()
    if game.stage(start) is Stage.MAIN_THROW:
        when = "before the Main is thrown"
    elif game.stage(start) is Stage.COME_OUT:
        when = "before a come-out"
    else:
        when = f"at {start}"
    chosen = isinstance(rules, HazardRules) and rules.main == "chosen"
    choice = f" Left to choose, the caster takes {game.home}, the best." * chosen
    return f"Starts {when}.{choice}{weights}"


def _tying_throw(solved: Solved) -> str:
    bet = solved.bet
    paths = shortest_paths(bet.course, solved.dice)
    for steps, (state, path) in enumerate(paths):
        if hasattr(state, "outcome") and bet.is_tie(state.outcome):
            return f"the last of {', '.join(map(str, path[-8:]))}" if path[1:] else str(path[0])
        if steps > 20_000:
            break
    return "the last throw"


def _one_reading(readings: list[Solved]) -> Solved:
    """Several readings will do if they all come to the same figures."""
    sides = [tuple(map(solved.probability, Side)) for solved in readings]
    waits = readings[0].bet.parts[0].watcher
    if getattr(waits, "loses", True) is None:
        throws = [solved.prospects.throws for solved in readings]
        if any(mean != throws[0] for mean in throws):
            lines = [(s.bet.phrase, mean) for s, mean in zip(readings, throws, strict=True)]
            raise _ambiguous("This has more than one reading. Say which", lines, waits=True)
    elif any(figures != sides[0] for figures in sides):
        lines = [(solved.bet.phrase, solved.probability(Side.WIN)) for solved in readings]
        raise _ambiguous("This has more than one reading. Say which", lines)
    return readings[0]


def _no_end(phrase: Phrase, clauses: Clauses, house: House, dice: Dice) -> Refusal:
    text, given = canonical_phrase(phrase), given_clause(clauses.given)
    tries = [f"{text} next throw{given}", f"{text} before 7{given}"]
    if any(map(marks.needs_game, phrase.event.marks)):
        tries = [f"{text} in the turn{given}"]
    if isinstance(phrase.event, Count):
        named = (o for o in house.bets if not o.taken and o.group != "odds")
        tries += [o.name.lower() for o in named if text in (o.n, name_key(o.name).split()[-1])][:4]
    readings = []
    for other in tries:
        try:
            solved = find(other, house, dice)
        except Refusal:
            continue  # not every end suits every event; only those that do are offered
        if solved.probability(Side.WIN):
            readings.append((other, solved.probability(Side.WIN)))
    for game in GAMES:
        if game != house.game.name and dice.six_sided and (offer := load(game).bet(text)):
            return Refusal(
                f"{offer.name} is a bet in {game.title()}: choose --house {game}. Or give "
                f"{quoted(text)} an end, such as {listed(quoted(t) for t, _ in readings)}."
            )
    cause = f'{quoted(text)} does not say when the bet ends. Add "before", "within" or "next throw"'
    return _ambiguous(cause, readings) if readings else Ambiguous(f"{cause}.")


def _ambiguous(
    cause: str, readings: Sequence[tuple[str, Number]], waits: bool = False
) -> Ambiguous:
    def figure(number: Number) -> str:
        if not isinstance(number, fmpq):
            return ""
        value: Fraction = exact(number)
        if waits:
            return f"  takes {fraction(value)} throws on average"
        return f"  wins {fraction(value)} ({percent(value)})"

    width = min(max(len(text) for text, _ in readings) + 2, 48)
    lines = [f"""    {f'"{text}"':<{width}}{figure(number)}""" for text, number in readings]
    return Ambiguous("\n".join([f"{cause}:", *lines]), tuple(text for text, _ in readings))
