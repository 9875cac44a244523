"""From the text of a bet to the one bet that it means, solved."""

import re
from collections.abc import Sequence
from dataclasses import replace

from flint import fmpq

from oddscalc import limits
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Bet
from oddscalc.betting.language.canonical import canonical_phrase
from oddscalc.betting.language.clauses import Clauses, dice_clause, split_clauses
from oddscalc.betting.language.names import EVERY_SPOKEN, game_of, names_in
from oddscalc.betting.language.phrase import Phrase
from oddscalc.betting.language.play import split_price
from oddscalc.betting.language.position import given_clause
from oddscalc.betting.language.prices import TRUE_ODDS, Bare, Price, read_price
from oddscalc.betting.language.readings import readings
from oddscalc.betting.language.syntax import UnknownWord, words
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.games import marks
from oddscalc.games.dice import USUAL_SIDES, Dice, fair
from oddscalc.games.dice_choice import USUAL_DICE, DiceChoice
from oddscalc.games.throw_marks import ANY_THROW, Between, Not, Parity, Total
from oddscalc.houses.build import one_price
from oddscalc.houses.chance_bet import or_the_chance
from oddscalc.houses.house import House
from oddscalc.houses.load import SPOKEN_HOUSES, USUAL_HOUSE, HouseLike, load
from oddscalc.houses.offers import Pays, name_key, pay_table, read_pay
from oddscalc.houses.solve import solve_offer, tying_throw
from oddscalc.houses.solved import Solved, solve_bet
from oddscalc.reading.suggestions import (
    ambiguous,
    as_a_name,
    in_brief,
    in_other_game,
    not_taken,
    probably_meant,
    the_same,
    wins,
)
from oddscalc.words import nearest, quoted

_LONGEST_NAME = 8
_LIKELY_GROUPS = ("place", "big", "hardways", "one-throw", "hard hop", "easy hop", "main")


def read_given_pays(pays: str | Sequence[str] | None, bare: Bare | None = None) -> Pays | None:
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


def bet_and_price(text: str, house: House | None) -> tuple[str, str | None]:
    """A typed bet may end in its price. A house's own name for a bet comes first."""
    return (text, None) if house and house.bet(text) else split_price(text)


def with_price(text: str, house: House | None, pays: Pays | None) -> tuple[str, Pays | None]:
    """The bet, and the price that ends its text, or else `pays`."""
    is_short = isinstance(text, str) and len(text) <= limits.PHRASE_LENGTH
    bet, price = bet_and_price(text, house) if is_short else (text, None)
    if price and pays is not None:
        raise Refusal(f"{quoted(text)} has its price already. Leave out --pays.")
    return bet, read_price(price) if price else pays


def clauses_of(text: str | Clauses, house: House | None) -> Clauses:
    """A house's own name for a bet comes first, even if it reads like a clause."""
    if isinstance(text, Clauses):
        return text
    if house and isinstance(text, str) and len(text) <= 100 and house.bet(text):
        return Clauses(text)
    return split_clauses(text, names_in(house.game) if house else EVERY_SPOKEN)


def find(
    text: str | Clauses,
    house: HouseLike | None = None,
    dice: DiceChoice = USUAL_DICE,
    pays: Pays | None = None,
    *,
    or_event: bool = False,
) -> Solved:
    """A name from the house's list, or else a phrase. `pays` replaces the house's price."""
    named = None if house is None else load(house)
    clauses = clauses_of(text, named)
    chosen, choice = named or load(spoken_house(clauses)), dice.also(clauses.dice)
    offer = or_the_chance(clauses.text, chosen) if clauses.given else chosen.bet(clauses.text)
    if offer:
        return solve_offer(offer, chosen, clauses, choice.for_game(chosen.game, offer.name), pays)
    phrases = _phrases(clauses, chosen, choice)
    if phrases[0].end is None and not (or_event and pays is None):
        raise _no_end(phrases, clauses, named, dice)
    price = one_price(pays, "This bet")
    return _one_reading(phrases, clauses, chosen, choice, price, bool(named) or text is clauses)


def find_event(
    text: str | Clauses, house: HouseLike | None = None, dice: DiceChoice = USUAL_DICE
) -> Solved:
    """Something to wait for: an event, or failing that the settling of a bet."""
    named = None if house is None else load(house)
    clauses = clauses_of(text, named)
    choice = dice.also(clauses.dice)
    try:
        chosen = named or load(spoken_house(clauses, by_name=False))
        phrases = _phrases(clauses, chosen, choice, as_event=True)
    except Refusal:
        if not or_the_chance(clauses.text, named or load(spoken_house(clauses))):
            raise
        return find(text, named, dice)
    return _one_reading(phrases, clauses, chosen, choice, None, bool(named) or text is clauses)


def written_out(clauses: Clauses, named: House | None, choice: DiceChoice) -> str:
    """The canonical text of a name or a phrase, with nothing solved."""
    house, choice = named or load(spoken_house(clauses)), choice.also(clauses.dice)
    if offer := house.bet(clauses.text):
        return offer.name.lower()
    phrase = _phrases(clauses, house, choice, as_event=True)[0]
    dice = choice.instead_of(house.game.dice)
    return _typed(phrase, house, dice) + _written_back(clauses, house, dice)


def could_be_a_name(text: str) -> bool:
    """Of a built-in bet. What cannot be need not wait for the houses to load."""
    return len(text.split()) <= _LONGEST_NAME and not re.search(r"[()?]", text)


def spoken_house(clauses: Clauses, *, by_name: bool = True) -> str:
    """The built-in house that a bet's words belong to, or else the usual one."""
    return spoken_game(clauses, by_name=by_name) or USUAL_HOUSE


def spoken_game(clauses: Clauses, *, by_name: bool = True) -> str | None:
    text = clauses.text
    if clauses.given:
        return str(clauses.given.game).lower()
    by_name = by_name and could_be_a_name(text)
    if named := next((h for h in SPOKEN_HOUSES if by_name and load(h).bet(text)), None):
        return named
    try:
        own_words = (word for word in words(text, EVERY_SPOKEN) if word.type in ("EVENT", "NAME"))
        return next((game.lower() for word in own_words if (game := game_of(word))), None)
    except UnknownWord:
        close = (h for h in SPOKEN_HOUSES if nearest(name_key(text), load(h).by_name, 0.8))
        return next(close, None)


def _phrases(
    clauses: Clauses, house: House, choice: DiceChoice, *, as_event: bool = False
) -> list[Phrase]:
    text, dice = clauses.text, choice.instead_of(house.game.dice)
    if clauses.given:
        clauses.given.phase(house.game)  # a position of another game is the first thing to mend
    try:
        phrases = readings(clauses, Vocabulary(house.game, dice, at_a_table=False))
    except Refusal as refusal:
        raise as_a_name(clauses, house, refusal) from None
    if phrases[0].end is None and not as_event and name_key(text) in house.by_name:
        raise not_taken(house.by_name[name_key(text)], house)
    if clauses.with_odds:
        raise Refusal('Odds go behind a line bet in Craps: "pass line with 2x odds".')
    return phrases


def _typed(phrase: Phrase, house: House, dice: Dice) -> str:
    return canonical_phrase(phrase, Vocabulary(house.game, dice, at_a_table=False))


def _written_back(clauses: Clauses, house: House, dice: Dice) -> str:
    """The clauses for the start and the dice, as they are written after a phrase."""
    start = clauses.given.phase(house.game) if clauses.given else None
    rounds = clauses.given.rounds if clauses.given else ()
    return given_clause(start, house.game, rounds) + (dice_clause(dice) if clauses.dice else "")


def _solve_phrase(
    phrase: Phrase, clauses: Clauses, house: House, dice: Dice, price: Price | None
) -> Solved:
    game = house.game
    start = clauses.given.phase(game) if clauses.given else game.home
    text = _typed(phrase, house, dice) + _written_back(clauses, house, dice)
    rounds = clauses.given.rounds if clauses.given else ()
    true_for = fair(*dice.sides) if dice.symbol else dice
    part = phrase.part(price).at_true_odds(game, start, true_for, rounds)
    solved = solve_bet(Bet(text, game, start, (part,), rounds=rounds), house, dice)
    if Side.TIE in solved.solution.results:
        won, tied = (solved.solution.results.get(side, fmpq(0)) for side in (Side.WIN, Side.TIE))
        choices = [
            (f"{text}, ties win", wins(won + tied)),
            (f"{text}, ties lose", wins(won)),
            (f"{text}, ties push", wins(won, tied)),
        ]
        example = tying_throw(solved.bet, dice)
        raise ambiguous(f"One throw can end both sides: {example}. Say what a tie does", choices)
    return replace(solved, waits=phrase.end is None, at_true_odds=price == TRUE_ODDS)


def _one_reading(
    phrases: list[Phrase],
    clauses: Clauses,
    house: House,
    choice: DiceChoice,
    price: Price | None,
    means_totals: bool,
) -> Solved:
    """Several readings will do if they all come to the same figures.

    A number surely `means_totals` at a house's table, and in the phrase of a question.
    """
    watched = phrases[0].part().watcher.marks
    in_game = clauses.given or any(map(marks.needs_game, watched))
    dice = choice.for_game(house.game) if in_game else choice.instead_of(house.game.dice)
    solved = the_same([_solve_phrase(phrase, clauses, house, dice, price) for phrase in phrases])
    if not solved.waits and not solved.probability(Side.WIN):
        meant = probably_meant(phrases[0], _written_back(clauses, house, dice), dice)
        solved = replace(solved, preface=meant)
    unsaid = not (means_totals or in_game or dice.written) and dice.count > 1
    if unsaid and all(map(_fits_one_die, watched)):
        return replace(solved, could_be_faces="of these dice" if choice else "of one die")
    return solved


def _fits_one_die(mark: marks.Mark) -> bool:
    match mark:
        case Total(number):
            return number <= USUAL_SIDES
        case Between(least, most):
            return max(least or 0, most or 0) <= USUAL_SIDES
        case Not(other):
            return _fits_one_die(other)
    return mark == ANY_THROW or isinstance(mark, Parity)


def _no_end(
    phrases: list[Phrase], clauses: Clauses, named: House | None, choice: DiceChoice
) -> Refusal:
    """List the bets that an event without an end might mean."""
    house = named or load(spoken_house(clauses))
    dice = choice.also(clauses.dice).instead_of(house.game.dice)
    texts = [_typed(phrase, house, dice) for phrase in phrases]
    after = _written_back(clauses, house, dice)
    of_game = any(map(marks.needs_game, phrases[0].pattern.marks))
    ends = "next throw", "in the turn" if of_game else "before 7"
    tries = [f"{text} {end}{after}" for end in ends for text in texts]
    houses = [] if clauses.dice else [named] if named else map(load, SPOKEN_HOUSES)
    tries += [
        offer.name.lower()
        for each in houses
        for offer in each.bets
        if offer.group in _LIKELY_GROUPS or each.edition == "own"
        if texts[0] in (offer.n, name_key(offer.name).split()[-1])
    ]
    choices = []
    for other in tries:
        try:
            solved = find(other, named, choice)
        except Refusal:
            continue  # not every end suits every event; only those that do are offered
        if solved.probability(Side.WIN):
            choices.append((other, in_brief(solved)))
    cause = f"{quoted(clauses.text)} does not say when the bet ends. Add an end"
    if elsewhere := in_other_game(clauses, house):
        cause = f"{elsewhere.cause} {cause}"
    return ambiguous(cause if choices else f'{cause}, such as "within 10 throws"', choices)
