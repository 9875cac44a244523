"""From the text of a bet to the one bet that it means, solved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from flint import fmpq

from oddscalc.analysis.suggestions import (
    ambiguous,
    as_a_name,
    in_other_game,
    not_taken,
    takes,
    tying_throw,
    wins,
)
from oddscalc.betting.automata.watchers import Backed, Side
from oddscalc.betting.bet import Bet, Settlement, Tier
from oddscalc.betting.chain import Prospects, prospects
from oddscalc.betting.language.canonical import canonical_phrase
from oddscalc.betting.language.clauses import Clauses, given_clause, split_clauses
from oddscalc.betting.language.lexer import UnknownWord, words
from oddscalc.betting.language.parser import read_phrase
from oddscalc.betting.language.phrase import Phrase
from oddscalc.betting.language.prices import Price, read_price
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.figures import exact
from oddscalc.games import marks
from oddscalc.games.dice import FAIR, Dice
from oddscalc.games.game import GAMES, GameName, Phase
from oddscalc.games.hazard import HazardRules
from oddscalc.houses.build import build, one_price, starts, with_ties
from oddscalc.houses.house import House
from oddscalc.houses.load import HouseLike, load
from oddscalc.houses.offers import Offer, Pays, name_key, pay_table, read_pay
from oddscalc.markov.chain import Number
from oddscalc.text.plain import at_phase
from oddscalc.text.terms import outcome_name, terms
from oddscalc.text.terms import pay_table as pay_table_words
from oddscalc.words import nearest, quoted

_LIKELY_GROUPS = ("place", "big", "hardways", "one-throw", "hard hop", "easy hop", "main")


@dataclass(frozen=True)
class Solved:
    bet: Bet
    house: House
    dice: Dice
    prospects: Prospects
    offer: Offer | None = None
    """None for a phrase."""
    waits: bool = False
    """Whether this is an event to wait for, and no bet."""

    @cached_property
    def settlements(self) -> list[tuple[Settlement, Number]]:
        """Each way in which the bet can end, with its probability."""
        return [(self.bet.settle(result), p) for result, p in self.prospects.results.items()]

    @cached_property
    def endings(self) -> list[tuple[Settlement, Number]]:
        """The return table: settlements of one name and worth as one line, the best first."""
        lines: dict[object, tuple[Settlement, Number]] = {}
        for settlement, p in self.settlements:
            key = outcome_name(settlement), settlement.net
            lines[key] = settlement, p + lines.get(key, (settlement, 0))[1]
        return sorted(lines.values(), key=lambda line: _rank(line[0]))

    @cached_property
    def reading(self) -> str:
        """How the bet was read, in plain words."""
        bet = self.bet
        table = pay_table_words(bet.parts[0]) if len(bet.parts) == 1 else ""
        said = [f"{bet.name}." if bet.name else "", terms(bet), table, self._start_words()]
        return " ".join(filter(None, said))

    def _start_words(self) -> str:
        bet, game, rules = self.bet, self.bet.game, self.house.rules
        said = []
        if bet.course.view(self.dice).follows_game:
            if not bet.taken or bet.taken.phases != (bet.start,):
                first = marks.DICE_PASS in bet.course.watcher.marks
                turn = ", in the first round of a turn" if first else ""
                said.append(f"Starts {at_phase(game, bet.start)}{turn}.")
            if isinstance(rules, HazardRules) and rules.main == "chosen":
                said.append(f"Left to choose, the caster takes {game.home}, the best.")
        if self.dice.written:
            said.append(f"Thrown with {self.dice}.")
        return " ".join(said)

    @property
    def has_one_price(self) -> bool:
        first = [part for part in self.bet.parts if not part.later]
        return len(first) == 1 and Side.WIN in first[0].lines

    def paying(self, gain: Fraction) -> "Solved":
        """A bet that `has_one_price`, at another. Prices play no part in the solving."""
        part, *odds = self.bet.parts
        lines = {**part.lines, Side.WIN: replace(part.lines[Side.WIN], price=Price(gain))}
        return replace(self, bet=replace(self.bet, parts=(replace(part, lines=lines), *odds)))

    def starting(self, phase: Phase) -> "Solved":
        """The same bet at the same prices, from another phase."""
        return _solved(replace(self.bet, start=phase), self.house, self.dice, self.offer)

    def net(self, settlement: Settlement) -> Fraction | None:
        """None, even for a loss, unless every line has its price."""
        return exact(settlement.net or 0) if self.bet.priced else None

    def probability(self, side: Side) -> Number:
        return sum((p for settlement, p in self.settlements if settlement.side is side), fmpq(0))


def _rank(settlement: Settlement) -> tuple[object, ...]:
    reached = [line.reached for _, line in settlement.legs]
    numbers = [each[0] or 0 for each in reached if isinstance(each, Tier | Backed)]
    return [*Side].index(settlement.side), -(settlement.net or 0), [-n for n in numbers]


def wherever_taken(
    offer: Offer, house: House, dice: Dice = FAIR, pays: Pays | None = None
) -> list[Solved]:
    """The bet at each position at which the house takes it, its usual start first."""
    each = (Clauses(offer.name, start) for start in starts(offer, house))
    return [solve_offer(offer, house, clauses, dice, pays) for clauses in each]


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
    text: str,
    house: HouseLike | None = None,
    dice: Dice = FAIR,
    pays: Pays | None = None,
    *,
    or_event: bool = False,
) -> Solved:
    """A name from the house's list, or else a phrase. `pays` replaces the house's price."""
    clauses = split_clauses(text)
    chosen = house_for(clauses, house)
    if offer := chosen.bet(clauses.text):
        return solve_offer(offer, chosen, clauses, dice, pays)
    phrases = _phrases(clauses, chosen, dice)
    if phrases[0].end is None and not (or_event and pays is None):
        raise _no_end(phrases[0], clauses, house and chosen, dice)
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
    rounds: int | None = None,
) -> Solved:
    """`rounds` cuts a ride short."""
    if not dice.six_sided:
        raise Refusal(f"{offer.name} is played with six-sided dice. Give six weights, or a phrase.")
    if pays is not None:
        offer = replace(offer, pays=pays)
    true_for = dice if pays is not None and not dice.symbol else FAIR
    bet = build(offer, house, clauses or Clauses(offer.name), true_for, rounds)
    solved = _solved(bet, house, dice, offer)
    if any(map(bet.is_tie, solved.prospects.results)):
        mend = 'add ", ties win" (or lose, or push)' if offer.wins else "set last_throw_counts"
        raise Ambiguous(
            f"{offer.name}: {tying_throw(solved.bet, dice)} ends both sides at once. "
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
        raise as_a_name(clauses, house, refusal) from None
    if phrases[0].end is None and not as_event and name_key(text) in house.by_name:
        raise not_taken(house.by_name[name_key(text)], house)
    if clauses.with_odds:
        raise Refusal('Odds go behind a line bet in Craps: "pass line with 2x odds".')
    return [with_ties(phrase, clauses.ties) for phrase in phrases]


def _solve_phrase(
    phrase: Phrase, clauses: Clauses, house: House, dice: Dice, price: Price | None
) -> Solved:
    game = house.game
    start = clauses.start(game)
    text = canonical_phrase(phrase) + given_clause(clauses.given)
    bet = Bet(text, game, start, (phrase.part(price),))
    if not dice.six_sided and (clauses.given or bet.course.view(dice).follows_game):
        raise Refusal(f"{game.name.title()} is played with six-sided dice. Give six weights.")
    part = bet.parts[0].at_true_odds(game, start, FAIR if dice.symbol else dice)
    solved = _solved(replace(bet, parts=(part,)), house, dice)
    if Side.TIE in solved.prospects.results:
        won, tied = (solved.prospects.results.get(side, fmpq(0)) for side in (Side.WIN, Side.TIE))
        readings = [
            (f"{text}, ties win", wins(won + tied)),
            (f"{text}, ties lose", wins(won)),
            (f"{text}, ties push", wins(won, tied)),
        ]
        cause = f"One throw can end both sides: {tying_throw(bet, dice)}. Say what a tie does"
        raise ambiguous(cause, readings)
    return replace(solved, waits=phrase.end is None)


def _solved(bet: Bet, house: House, dice: Dice, offer: Offer | None = None) -> Solved:
    return Solved(bet, house, dice, prospects(bet.course, dice), offer)


def _one_reading(readings: list[Solved]) -> Solved:
    """Several readings will do if they all come to the same figures."""
    waiting = readings[0].waits
    figures = [
        solved.prospects.throws if waiting else tuple(map(solved.probability, Side))
        for solved in readings
    ]
    if any(each != figures[0] for each in figures):
        lines = [(solved.bet.phrase, _in_brief(solved)) for solved in readings]
        raise ambiguous("This has more than one reading. Say which", lines)
    return readings[0]


def _in_brief(solved: Solved) -> str:
    if solved.waits:
        return takes(solved.prospects.throws)
    return wins(solved.probability(Side.WIN), solved.probability(Side.PUSH))


def _no_end(phrase: Phrase, clauses: Clauses, house: HouseLike | None, dice: Dice) -> Refusal:
    """List the bets that an event without an end might mean."""
    text, given = canonical_phrase(phrase), given_clause(clauses.given)
    of_game = any(map(marks.needs_game, phrase.event.marks))
    ends = ("next throw", "in the turn" if of_game else "before 7")
    tries = [f"{text} {end}{given}" for end in ends]
    named = (offer for each in ([house] if house else GAMES) for offer in load(each).bets)
    tries += [
        offer.name.lower()
        for offer in named
        if offer.group in _LIKELY_GROUPS and text in (offer.n, name_key(offer.name).split()[-1])
    ]
    readings = []
    for other in tries:
        try:
            solved = find(other, house, dice)
        except Refusal:
            continue  # not every end suits every event; only those that do are offered
        if solved.probability(Side.WIN):
            readings.append((other, _in_brief(solved)))
    elsewhere = in_other_game(clauses, house_for(clauses, house)) or ""
    return ambiguous(
        f"{elsewhere}{quoted(text)} does not say when the bet ends. Add an end", readings
    )
