"""A ruling: what each throw meant, when the dice pass, and how the bets were settled."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from oddscalc.analysis.rulings.result import Ruling, Settled
from oddscalc.analysis.rulings.table import TableInPlay
from oddscalc.analysis.rulings.wagers import Wager, not_taken
from oddscalc.betting.language.clauses import Clauses, read_given
from oddscalc.betting.language.names import EVERY_SPOKEN, names_in
from oddscalc.betting.language.play import (
    BrokeOff,
    Moment,
    NamedMain,
    Rode,
    Step,
    read_play,
    split_moment,
    split_stake,
)
from oddscalc.betting.language.position import Given
from oddscalc.betting.mid_turn import turn_after
from oddscalc.errors import Refusal
from oddscalc.games.dice import fair
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.games.game import Phase
from oddscalc.games.marks import Happens
from oddscalc.games.statement import game_from, single_throws
from oddscalc.houses.build import as_written
from oddscalc.houses.chance_bet import or_the_chance
from oddscalc.houses.house import House
from oddscalc.houses.load import USUAL_HOUSE, HouseLike, load
from oddscalc.houses.offers import Pays
from oddscalc.houses.solved import Solved
from oddscalc.reading.find import bet_and_price, clauses_of, find, spoken_game, with_price
from oddscalc.text.bet_reading import reading_of
from oddscalc.text.plain import Plain
from oddscalc.text.positions import at_phase
from oddscalc.text.terms import terms
from oddscalc.words import counted, quoted


@dataclass(frozen=True)
class Claim:
    """A bet, as somebody says that it was made."""

    text: str
    clauses: Clauses
    stake: int | None
    moment: Moment | None
    """None for a bet that was up before all else."""
    pays: Pays | None = None


def ruling(
    written: str | Sequence[str | int],
    texts: Sequence[str],
    house: HouseLike | None,
    given: str | None,
    stake: int | None,
    choice: DiceChoice,
) -> Ruling:
    """`given` says where the round stands at first, and `stake` is that of a bet with none."""
    named = None if house is None else load(house)
    claims = [_claim(text, named, stake, choice) for text in texts]
    asked = read_given(given, names_in(named.game) if named else EVERY_SPOKEN) if given else None
    spoken = (
        str(asked.game).lower() if asked else None,
        *(() if named else (spoken_game(claim.clauses) for claim in claims)),
    )
    chosen = named or load(next(filter(None, spoken), USUAL_HOUSE))
    game, name = chosen.game, chosen.name
    givens = [at for at in (asked, *(claim.clauses.given for claim in claims)) if at]
    starts = {(at.phase(game), at.rounds) for at in givens}
    if len(starts) > 1:
        raise Refusal("The bets start from different positions. Give one, with --given.")
    start, rounds = next(iter(starts), (None, ()))
    for claim in claims:
        choice = choice.also(claim.clauses.dice)
    dice = choice.for_game(game) if named or start else choice.instead_of(game.dice)
    if dice.sides != game.dice.sides:  # no game is played with them, so each throw stands alone
        name = f"a table with {dice.kind}"
        game = game_from(single_throws(name, fair(*dice.sides)))
    begun = start not in (None, game.home)
    turn = turn_after(game, rounds)
    table = TableInPlay(
        chosen, game, start or game.home, turn, begun, begun or bool(rounds), [*rounds]
    )
    made = {
        place: _from_the_start(claim, table, start, choice)
        for place, claim in enumerate(claims)
        if not claim.moment
    }
    steps = read_play(written, dice)
    settled = _play(table, steps, claims, made, choice)
    calls, choices = tuple(table.calls), tuple(table.choices)
    return Ruling(name, calls, str(table.phase), settled, choices, steps[-1] == BrokeOff())


def _claim(written: str, house: House | None, stake: int | None, choice: DiceChoice) -> Claim:
    if not isinstance(written, str) or (house and house.bet(written)):
        return Claim(written, clauses_of(written, house), stake, None)
    text, moment = split_moment(written)
    bet, own_stake = split_stake(text)
    if own_stake is not None:
        with suppress(Refusal):  # "7 on the next throw" is a bet, and no stake
            find(bet_and_price(text, house)[0], house, choice)
            bet, own_stake = text, None
    bet, pays = with_price(bet, house, None)
    clauses = clauses_of(bet, house)
    if moment and clauses.given:
        raise Refusal(f'{quoted(written)} says twice when it was made. Leave out the "given".')
    return Claim(bet, clauses, stake if own_stake is None else own_stake, moment, pays)


def _solved(
    claim: Claim,
    house: House,
    at: Phase | None,
    choice: DiceChoice,
    rounds: tuple[Happens, ...] = (),
) -> Solved:
    given = claim.clauses.given or (Given.at(at, house.game, rounds) if at else None)
    solved = find(replace(claim.clauses, given=given), house, choice, claim.pays)
    if claim.stake is not None and not solved.bet.priced:
        priced = quoted(f"{claim.stake} on {claim.text} pays 2 to 1", 200)
        raise Refusal(f"{quoted(claim.text)} has no price to pay a stake at. Write {priced}.")
    if solved.dice.apart:
        raise Refusal(
            f"A ruling does not tell the dice apart, as {quoted(claim.text)} does. "
            'Write "a die showing 3 and another showing 5 or more".'
        )
    return solved


def _from_the_start(
    claim: Claim, table: TableInPlay, start: Phase | None, choice: DiceChoice
) -> Wager:
    """It may have been under way already, so it is followed even where it is not taken."""
    solved = _solved(claim, table.house, start, choice, tuple(table.rounds))
    bet = solved.bet
    if bet.rounds != tuple(table.rounds):
        raise Refusal(
            f"{quoted(bet.phrase)} is made in mid-turn. Add --given, or say when it was made."
        )
    if bet.start != (start or table.house.game.home) and bet.watched_game.follows_game:
        raise Refusal(f"{quoted(bet.phrase)} starts at {bet.start}. Add --given.")
    wager = Wager.of(solved, claim.stake, 0)
    if bet.taken and bet.taken.strict and bet.start not in bet.taken.phases:
        said = f"The house would not take it {at_phase(bet.game, bet.start)}, as here."
        wager.settled = replace(wager.settled, reading=f"{reading_of(solved)} {said}")
    table.put(wager)
    return wager


def _in_play(claim: Claim, table: TableInPlay, choice: DiceChoice) -> Wager | Settled:
    house, made = table.house, len(table.calls)
    offer = or_the_chance(claim.clauses.text, house)
    bet = as_written(offer, house) if offer else None
    if bet and (why := table.why_closed(bet)):
        reading = f"{bet.name}. {terms(bet, Plain(house.game.dice.count))}"
        return not_taken(bet.phrase, reading, made, claim.stake, why)
    # Odds that are off on a come-out follow the table's round, though their bet does not.
    odds_rest = bet and claim.clauses.with_odds and bet.odds and bet.odds.returned
    follows_game = bet and (bet.watched_game.follows_game or odds_rest)
    # A bet on a whole round or turn has one price, however the Main comes about.
    one_price = bet and (not follows_game or (bet.taken and not bet.taken.strict))
    at = None if one_price or table.phase == table.game.home else table.phase
    wager = Wager.of(_solved(claim, house, at, choice), claim.stake, made)
    table.put(wager)
    return wager


def _play(
    table: TableInPlay,
    steps: Sequence[Step],
    claims: Sequence[Claim],
    first: dict[int, Wager],
    choice: DiceChoice,
) -> tuple[Settled, ...]:
    """The bets in the order in which they were given, with each ride after its stake."""
    made: dict[int, Wager | Settled] = {**first}

    def make_bets(*, late: bool) -> None:
        for place, claim in enumerate(claims):
            if place not in made and claim.moment == Moment(len(table.calls), late):
                made[place] = _in_play(claim, table, choice)

    for step in steps:
        if isinstance(step, NamedMain):
            table.name(step.main)
        elif isinstance(step, Rode):
            table.ride(step.chips)
        elif isinstance(step, tuple):
            table.ride_if_bound()
            make_bets(late=True)
            table.throw(step)
            make_bets(late=False)
    table.ride_if_bound()
    make_bets(late=True)
    if unmade := next((claim for place, claim in enumerate(claims) if place not in made), None):
        raise Refusal(
            f"{quoted(unmade.text)} is made {unmade.moment}, but the ruling has "
            f"{counted(len(table.calls), 'throw')}. Correct the number, or give the other throws."
        )
    if steps[-1] == BrokeOff():
        for wager in table.standing:
            wager.break_off()
    bets = (made[place] for place in range(len(claims)))
    return tuple(
        each for bet in bets for each in (bet.history if isinstance(bet, Wager) else [bet])
    )
