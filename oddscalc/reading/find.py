"""From the name or the phrase of a bet to the one bet that it means, solved."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Bet
from oddscalc.betting.language.canonical import canonical_phrase
from oddscalc.betting.language.clauses import Clauses, dice_clause, split_clauses
from oddscalc.betting.language.names import HAZARD_AND_CRAPS, game_of, names_in
from oddscalc.betting.language.phrase import Phrase
from oddscalc.betting.language.position import Given, given_clause
from oddscalc.betting.language.prices import TRUE_ODDS, BareMeaning, Price, read_price
from oddscalc.betting.language.readings import readings
from oddscalc.betting.language.syntax import UnknownWord, words
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.games import marks
from oddscalc.games.dice import USUAL_SIDES, Dice, fair
from oddscalc.games.dice_choice import USUAL_DICE, DiceChoice
from oddscalc.games.game import Phase
from oddscalc.games.throw_marks import ANY_THROW, Between, Not, Parity, ThrowMark, Total
from oddscalc.houses.house import House
from oddscalc.houses.load import USUAL_HOUSE, HouseLike, houses_to_search, load
from oddscalc.houses.names import name_key
from oddscalc.houses.pays import Pays, one_price, pay_table, read_pay
from oddscalc.houses.solve import solve_offer
from oddscalc.houses.solved import Solved, solve_bet
from oddscalc.reading.amounts import is_short_text, split_price
from oddscalc.reading.suggestions import (
    ambiguous,
    as_a_name,
    in_brief,
    in_other_game,
    not_taken,
    probably_meant,
    the_same,
    unsettled_tie,
)
from oddscalc.words import nearest, quoted


def read_given_pays(
    pays: str | Sequence[str] | None, bare: BareMeaning | None = None
) -> Pays | None:
    """One price, or tiers written as `4=24 to 1`."""
    written = [pays] if isinstance(pays, str) else list(pays or ())
    if not all(isinstance(line, str) for line in written):
        raise Refusal(
            'Give a price as text, such as "7 to 6": a bare number could be read two ways.'
        )
    if len(written) == 1 and "=" not in written[0]:
        return read_price(written[0], bare)
    if not all("=" in line for line in written):
        raise Refusal('Give one price, or a price for each tier in the form "4=24 to 1".')
    lines = (line.partition("=") for line in written)
    return pay_table((key, read_pay(pay)) for key, _, pay in lines) if written else None


def with_price(text: str, house: House | None, pays: Pays | None) -> tuple[str, Pays | None]:
    """The bet, and the price that ends its text, or else `pays`."""
    bet, price = split_price(text, house) if is_short_text(text) else (text, None)
    if price and pays is not None:
        raise Refusal(
            f"{quoted(text)} has its price already.", "Give it once.", option="Leave out --pays."
        )
    return bet, read_price(price) if price else pays


def clauses_of(text: str | Clauses, house: House | None) -> Clauses:
    """Split off the clauses, unless the whole text is the name of one of the house's bets."""
    if isinstance(text, Clauses):
        return text
    if house and is_short_text(text) and house.bet(text):
        return Clauses(text)
    return split_clauses(text, names_in(house.game) if house else HAZARD_AND_CRAPS)


def house_for(bets: Iterable[Clauses]) -> House:
    """The built-in house of the first bet that names one by its words, or else the usual house."""
    return load(next(filter(None, map(_game_of_bet, bets)), USUAL_HOUSE))


def _game_of_bet(clauses: Clauses) -> str | None:
    """The built-in house that has a bet of this name, or whose game has these words."""
    searched = () if clauses.given else houses_to_search(None)
    having = (house.slug for house in searched if house.bet(clauses.text))
    return next(having, None) or _game_of_words(clauses)


def _game_of_words(clauses: Clauses) -> str | None:
    if clauses.given:
        return str(clauses.given.game).lower()
    try:
        found = words(clauses.text, HAZARD_AND_CRAPS)
    except UnknownWord:  # it may be a misspelt name, which that house can best correct
        key = name_key(clauses.text)
        return next((h.slug for h in houses_to_search(None) if nearest(key, h.by_name, 0.8)), None)
    games = (game_of(word) for word in found if word.type in ("EVENT", "NAME"))
    return next((game.lower() for game in games if game), None)


@dataclass(frozen=True)
class _TypedBet:
    """A bet as the user typed it, with the house and the dice that it is read for."""

    clauses: Clauses
    house: House
    is_house_given: bool
    choice: DiceChoice
    """The dice that were asked for, in the options or in the text."""

    @staticmethod
    def of(
        text: str | Clauses, house: HouseLike | None, dice: DiceChoice, *, by_name: bool = True
    ) -> "_TypedBet":
        """With no house given, the bet's name or its words choose a built-in one."""
        given = None if house is None else load(house)
        clauses = clauses_of(text, given)
        chosen = given or load(
            (_game_of_bet if by_name else _game_of_words)(clauses) or USUAL_HOUSE
        )
        return _TypedBet(clauses, chosen, bool(given), dice.also(clauses.dice))

    @cached_property
    def dice(self) -> Dice:
        return self.choice.instead_of(self.house.game.dice)

    @property
    def start(self) -> Phase | None:
        return self.clauses.given.phase(self.house.game) if self.clauses.given else None

    @property
    def rounds(self) -> tuple[marks.Happens, ...]:
        return self.clauses.given.rounds if self.clauses.given else ()

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.house.game, self.dice, at_a_table=False)

    @property
    def ending(self) -> str:
        """The clauses for the start and the dice, as they are written after a phrase."""
        dice = dice_clause(self.dice) if self.clauses.dice else ""
        return given_clause(self.start, self.house.game, self.rounds) + dice

    def canonical(self, phrase: Phrase) -> str:
        return canonical_phrase(phrase, self.vocabulary) + self.ending


def find(
    text: str | Clauses,
    house: HouseLike | None = None,
    dice: DiceChoice = USUAL_DICE,
    pays: Pays | None = None,
    *,
    or_event: bool = False,
) -> Solved:
    """A name from the house's list, or else a phrase. `pays` replaces the house's price.

    With `or_event`, a phrase with no end is taken as something to wait for.
    """
    typed = _TypedBet.of(text, house, dice)
    clauses, chosen = typed.clauses, typed.house
    offer = chosen.any_bet(clauses.text) if clauses.given else chosen.bet(clauses.text)
    if offer:
        thrown = typed.choice.for_game(chosen.game, offer.name)
        return solve_offer(offer, chosen, clauses, thrown, pays)
    withdrawn = chosen.names.find(clauses.text)
    # The name of a withdrawn bet may still be a whole phrase, which is then meant.
    if withdrawn and (clauses.with_odds or _phrases(typed)[0].end is None):
        raise not_taken(withdrawn, chosen)
    phrases = _phrases(typed)
    if phrases[0].end is None and not (or_event and pays is None):
        raise _no_end(phrases, typed, dice)
    return _one_reading(phrases, typed, one_price(pays, "This bet"))


def find_event(text: str, house: HouseLike | None = None, dice: DiceChoice = USUAL_DICE) -> Solved:
    """Something to wait for: an event, or failing that the settling of a bet."""
    typed = _TypedBet.of(text, house, dice, by_name=False)  # "12" is a total here, and no bet
    try:
        phrases = _phrases(typed)
    except Refusal:
        if not _TypedBet.of(text, house, dice).house.any_bet(typed.clauses.text):
            raise
        return find(text, house, dice)
    return _one_reading(phrases, typed, None)


def find_phrase(
    phrase: Phrase, given: Given | None, house: House, dice: DiceChoice, price: Price | None
) -> Solved:
    """Solve a phrase that was built, and not typed. It names the `dice` unless they are usual."""
    typed = _TypedBet(Clauses("", given, dice=DiceChoice(dice.count)), house, True, dice)
    for mark in phrase.part().watcher.marks:
        if isinstance(mark, ThrowMark):
            typed.vocabulary.check(mark)
    return _one_reading([phrase], typed, price)


def _phrases(typed: _TypedBet) -> list[Phrase]:
    """Each way in which the text can be read as a phrase."""
    clauses, vocabulary = typed.clauses, typed.vocabulary
    if clauses.given:
        clauses.given.phase(typed.house.game)  # a position of another game is the first fault
    try:
        phrases = readings(clauses, vocabulary)
    except Refusal as refusal:
        raise as_a_name(clauses, typed.house, refusal) from None
    if clauses.with_odds:
        raise Refusal('Odds go behind a line bet in Craps: "pass line with 2x odds".')
    return phrases


def _one_reading(phrases: list[Phrase], typed: _TypedBet, price: Price | None) -> Solved:
    watched = phrases[0].part().watcher.marks
    in_game = typed.clauses.given or any(map(marks.needs_game, watched))
    dice = typed.choice.for_game(typed.house.game) if in_game else typed.dice
    solved = the_same([_solve_phrase(phrase, typed, price) for phrase in phrases])
    if not solved.waits and not solved.probability(Side.WIN):
        solved = replace(solved, preface=probably_meant(phrases[0], typed.ending, dice))
    # At a house's table, a number is surely a total.
    if typed.is_house_given or in_game:
        return solved
    return with_hint_of_faces(solved, "of these dice" if typed.choice else "of one die")


def with_hint_of_faces(
    solved: Solved, hint: Literal["of one die", "of these dice"] = "of one die"
) -> Solved:
    """Have the answer say that its numbers are totals, if they might all be meant as faces."""
    could_be = solved.dice.count > 1 and all(
        map(_fits_one_die, solved.bet.watched_game.watcher.marks)
    )
    return replace(solved, could_be_faces=hint) if could_be and not solved.dice.written else solved


def _solve_phrase(phrase: Phrase, typed: _TypedBet, price: Price | None) -> Solved:
    game, dice, text = typed.house.game, typed.dice, typed.canonical(phrase)
    start = typed.start or game.home
    true_for = fair(*dice.sides) if dice.symbol else dice
    part = phrase.part(price).at_true_odds(game, start, true_for, typed.rounds)
    solved = solve_bet(Bet(text, game, start, (part,), rounds=typed.rounds), typed.house, dice)
    if Side.TIE in solved.solution.results:
        raise unsettled_tie(solved)
    return replace(solved, waits=phrase.end is None, at_true_odds=price == TRUE_ODDS)


def _fits_one_die(mark: marks.Mark) -> bool:
    match mark:
        case Total(number):
            return number <= USUAL_SIDES
        case Between(least, most):
            return max(least or 0, most or 0) <= USUAL_SIDES
        case Not(other):
            return _fits_one_die(other)
    return mark == ANY_THROW or isinstance(mark, Parity)


def _no_end(phrases: list[Phrase], typed: _TypedBet, dice: DiceChoice) -> Refusal:
    """List the bets that an event without an end might mean."""
    clauses, given = typed.clauses, typed.house if typed.is_house_given else None
    texts = [canonical_phrase(phrase, typed.vocabulary) for phrase in phrases]
    of_game = any(map(marks.needs_game, phrases[0].pattern.marks))
    ends = "next throw", "in the turn" if of_game else "before 7"
    tries = [f"{text} {end}{typed.ending}" for end in ends for text in texts]
    tries += [
        offer.name.lower()
        for house in (() if clauses.dice else houses_to_search(given))
        for offer in house.bets
        if offer.group in house.rulebook.number_groups or not house.plays_built_in_game
        if texts[0] in (offer.n, name_key(offer.name).split()[-1])
    ]
    choices = []
    for other in tries:
        try:
            solved = find(other, given, dice)
        except Refusal:
            continue  # not every end suits every event; only those that do are offered
        if solved.probability(Side.WIN):
            choices.append((other, in_brief(solved)))
    cause = f"{quoted(clauses.text)} does not say when the bet ends. Add an end"
    cause = cause if choices else f'{cause}, such as "within 10 throws"'
    refusal = ambiguous(cause, choices)
    if elsewhere := in_other_game(clauses, typed.house):
        return Ambiguous(f"{elsewhere} {refusal}", refusal.readings, f"{elsewhere.cause} {refusal}")
    return refusal
