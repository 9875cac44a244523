"""The bets of one reading of a question, found at a house and solved."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from oddscalc.analysis.question import StakedBet
from oddscalc.betting.automata.timed import completes
from oddscalc.betting.bet import Bet
from oddscalc.betting.language import forms
from oddscalc.betting.language.clauses import Clauses, dice_clause
from oddscalc.betting.language.phrase import throws
from oddscalc.betting.language.position import Given
from oddscalc.betting.language.prices import TRUE_ODDS
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.games.marks import needs_game
from oddscalc.games.throw_marks import ThrowMark
from oddscalc.houses.build import as_written, starts
from oddscalc.houses.house import House
from oddscalc.houses.load import USUAL_HOUSE, houses_to_search, load
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import Pays, one_price
from oddscalc.houses.solve import solve_offer, wherever_taken
from oddscalc.houses.solved import Solved, solve_bet
from oddscalc.houses.tiers import best_line, event
from oddscalc.questions import facts as said
from oddscalc.questions.bet_facts import AskedOf, ByName, OnNumber, Vig, WithOdds
from oddscalc.questions.errors import Senseless
from oddscalc.questions.one_throw import PhraseWithDice
from oddscalc.questions.reader import Reading
from oddscalc.questions.wagers import AskedBet, AskedPayTable
from oddscalc.reading.find import find_phrase
from oddscalc.reading.named_systems import find_named
from oddscalc.words import quoted

_BY_NUMBER = ("place", "one-throw", "singles", "totals")
"""The groups of the bets that a table takes "on the 6" to mean."""


def offers_named(text: str, house: House) -> list[Offer]:
    """The bet of this name, or else all those of the family."""
    offer = house.any_bet(text)
    return [offer] if offer else [*filter(house.suits, house.names.family(text))]


def _is_played_as(house: House, named: House) -> bool:
    """A keeper's Craps is Craps, but only the built-in house is Crapless Craps."""
    return house.slug == named.slug if named.parent else house.game.title == named.game.title


@dataclass(frozen=True)
class ReadingAtHouse:
    """One reading of a question, with the house, dice and price at which it is answered."""

    reading: Reading
    chosen: House | None
    """The house that the command was given."""
    dice: DiceChoice
    pays: Pays | None
    """The price that the command was given."""

    @cached_property
    def house(self) -> House:
        """The house that was chosen, or else the one whose game or bet the question names."""
        facts = self.reading.setting.facts
        named = said.house_named(facts)
        if self.chosen:
            if named and not _is_played_as(self.chosen, other := load(named)):
                raise Refusal(
                    f"The question is about {other.name}, and not {self.chosen.name}.",
                    "Ask it of the usual games.",
                    option="Leave --house out.",
                )
            return self.chosen
        if named:
            return load(named)
        on = self.reading.bets[0].on if self.reading.bets else None
        if isinstance(on, ByName):
            having = (each for each in houses_to_search(None) if offers_named(on.name, each))
            return next(having, load("craps"))  # the systems are for Craps
        return load("craps" if isinstance(on, OnNumber) else USUAL_HOUSE)

    @property
    def given(self) -> Given | None:
        position = self.reading.setting.position
        return Given(None, tuple(position.items())) if position else None

    def names_a_system(self, bet: AskedBet) -> bool:
        on = bet.on
        return isinstance(on, ByName) and bool(find_named(on.name)) and not self.house.bet(on.name)

    def each_way(self, bet: AskedBet) -> list[StakedBet]:
        """The question's one bet, solved. Words that stand for several bets give each of them."""
        setting = self.reading.setting
        if self.pays is not None and (bet.price or bet.lines):
            raise Refusal(
                "The question has its price already.", "Give it once.", option="Leave out --pays."
            )
        if isinstance(bet.on, PhraseWithDice | AskedPayTable):
            if any(map(setting.has, (Vig, WithOdds, AskedOf))):
                raise Senseless("Odds and commission go with a bet of the house's.")
            if isinstance(bet.on, AskedPayTable):
                return [StakedBet(self._table(bet.on), bet.stake)]
            return [StakedBet(self._phrase(bet.on, bet), bet.stake)]
        offers, about = self.offers(bet), setting.the(AskedOf)
        if about and self.offers(AskedBet(about.on)) != offers:
            raise Senseless("It asks about one bet, and gives the terms of another.")
        return [
            self.staked(each, bet) for offer in offers for each in self._on_its_terms(offer, bet)
        ]

    def _phrase(self, on: PhraseWithDice, bet: AskedBet) -> Solved:
        price = bet.price or one_price(self.pays, "This bet")
        # A question on who wins the round is about the line bet, which has a price.
        watcher = on.phrase.part().watcher
        line = self._line if any(map(needs_game, watcher.marks)) else None
        if line and as_written(line, self.house).parts[0].watcher == watcher:
            return self.solved(line, Clauses(line.name, self.given), price)
        # Like a phrase, a bet in everyday words names the dice only if they are not the usual ones.
        usual = self.house.game.dice
        is_usual = not self.reading.figure and on.dice == DiceChoice(usual.count, usual.sides[0])
        dice = self.dice if is_usual else self.dice.also(on.dice)
        return find_phrase(on.phrase, self.given, self.house, dice, price)

    def _table(self, table: AskedPayTable) -> Solved:
        game, dice = self.house.game, self.dice.also(table.dice).instead_of(self.house.game.dice)
        lines = [(forms.one_throw(mark), pay) for mark, pay in table.lines]
        part = best_line("", lines, throws(1), last_throw=True).at_true_odds(game, game.home, dice)
        phrase = f"pay table for the next throw{dice_clause(dice)}"
        return solve_bet(Bet(phrase, game, game.home, (part,)), self.house, dice)

    @property
    def _line(self) -> Offer | None:
        return self.house.bet(f"with the {self.house.game.player}")

    def offers(self, bet: AskedBet) -> list[Offer]:
        """Each of the house's bets that the words may mean."""
        house, setting = self.house, self.reading.setting
        at_a_game = bool(self.chosen or said.house_named(setting.facts))
        has_dice = setting.has(said.NumberOfDice) or setting.has(said.TheDie)
        if isinstance(bet.on, ByName):
            found = offers_named(bet.on.name, house)
            missing = f"{house.name} has no bet {quoted(bet.on.name)}."
        elif isinstance(bet.on, OnNumber):
            number = bet.on.number
            named = house.bet(str(number)) or house.bet(f"any {number}")
            numbered = (o for o in house.bets if o.numbers == (number,) and o.group in _BY_NUMBER)
            found = [*filter(None, [named]), *numbered] if at_a_game or not has_dice else []
            missing = f"Say which bet on {number} is meant."
        else:
            found = [*filter(None, [self._line])] if at_a_game else []
            missing = "It does not say which bet is meant."
        if not found:
            raise Senseless(missing)
        game_dice = house.game.dice
        if (setting.dice, setting.sides) != (game_dice.count, game_dice.sides[0]):
            raise Senseless(f"{found[0].name} is played with {game_dice.kind}.")
        return found

    def _on_its_terms(self, offer: Offer, bet: AskedBet) -> list[Solved]:
        """The bet on the question's terms, wherever it may stand."""
        setting, given = self.reading.setting, self.given
        if given and offer.own_round:
            raise Refusal(f"{offer.name} has a point of its own. Ask about the pass line on it.")
        odds = setting.the(WithOdds)
        if odds and offer.is_odds:
            raise Senseless("Odds go behind a line bet.")
        clauses = Clauses(
            offer.name, given, with_odds=bool(odds), odds=odds.limit if odds else None
        )
        if bet.price and isinstance(offer.pays, Mapping):
            raise Senseless(f"{offer.name} has several pays. Say which one it changes.")
        pays = self._with_lines(offer, bet) if bet.lines else bet.price or self.pays
        offer = self._with_commission(offer)
        if not given and None not in starts(offer, self.house, with_odds=bool(odds)):
            thrown = self.dice.for_game(self.house.game, offer.name)
            return wherever_taken(offer, self.house, thrown, clauses, pays)
        solved = [self.solved(offer, clauses, pays)]
        if (
            isinstance(bet.on, ByName)
            and bet.on.may_be_new
            and setting.is_under_way
            and pays is None
        ):
            solved.append(self.solved(offer, clauses, TRUE_ODDS))
        return solved

    def solved(self, offer: Offer, clauses: Clauses, pays: Pays | None) -> Solved:
        thrown = self.dice.for_game(self.house.game, offer.name)
        return solve_offer(offer, self.house, clauses, thrown, pays)

    def _with_commission(self, offer: Offer) -> Offer:
        for vig in self.reading.setting.each(Vig):
            if offer.commission is None:
                raise Senseless(f"{offer.name} has no commission.")
            changes = {key: value for key, value in vars(vig).items() if value is not None}
            offer = replace(offer, commission=replace(offer.commission, **changes), repriced=True)
        return offer

    def _with_lines(self, offer: Offer, bet: AskedBet) -> Pays:
        """The house's pay table, but for the lines that the question changes."""
        game = self.house.game
        is_one_throw = solve_offer(offer, self.house).solution.throws == 1 if offer.ends else False
        if not isinstance(offer.pays, Mapping) or not is_one_throw or bet.price:
            raise Senseless(f"{offer.name} has no pay table for one throw.")
        pays, covered = dict(offer.pays), set()
        for key in offer.pays:
            pattern = event(key, Vocabulary(game, game.dice))
            marks = [mark for mark in pattern.marks if isinstance(mark, ThrowMark)]
            shown = {t: frozenset(m for m in marks if m.shows(t)) for t in game.dice.faces}
            ours = [throw for throw, seen in shown.items() if completes(pattern, seen)]
            for mark, pay in bet.lines:
                if all(map(mark.shows, ours)):
                    pays[key] = pay
                    covered.add(mark)
                elif any(map(mark.shows, ours)):
                    raise Senseless(f"{offer.name} pays alike on {key}. Give them all one price.")
        if len(covered) < len(bet.lines):
            raise Senseless(f"{offer.name} has no such line in its pay table.")
        return pays

    def staked(self, solved: Solved, bet: AskedBet) -> StakedBet:
        """The bet with its stake, which is also counted in chips if it comes to whole ones."""
        chips, money, unit = bet.stake, self.house.chips, self.reading.unit
        if chips and unit and (money.value or unit in money.units):
            chips = chips * money.units[unit] if unit in money.units else None
        is_whole = chips and chips.denominator == 1 and solved.bet.priced
        return StakedBet(solved, bet.stake, int(chips) if chips and is_whole else None)
