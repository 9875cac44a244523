"""Reading a ruling: the house, where the round stood, the bets and when each was made."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from oddscalc.analysis.ruling import Declined, LaterBet, Moment, Replay, replay
from oddscalc.betting.language.clauses import Clauses, read_given
from oddscalc.betting.language.names import HAZARD_AND_CRAPS, names_in
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.betting.language.position import Given
from oddscalc.betting.mid_turn import turn_after
from oddscalc.errors import Refusal
from oddscalc.games.dice import fair
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.games.game import Phase
from oddscalc.games.marks import Happens
from oddscalc.games.statement import game_from, single_throws
from oddscalc.houses.build import as_written
from oddscalc.houses.house import House
from oddscalc.houses.load import HouseLike, load
from oddscalc.houses.pays import Pays
from oddscalc.houses.solved import Solved
from oddscalc.play.chips import check_stake
from oddscalc.play.position import Position
from oddscalc.play.table import Table
from oddscalc.play.wager import TableBet, Wager
from oddscalc.reading.amounts import split_price, split_stake
from oddscalc.reading.asked import in_the_language, is_a_bet
from oddscalc.reading.find import clauses_of, find, house_for, with_price
from oddscalc.reading.moves import read_moves
from oddscalc.words import cleaned, quoted


@dataclass(frozen=True)
class ClaimedBet:
    """A bet, as somebody says that it was made."""

    text: str
    clauses: Clauses
    stake: int | None
    moment: Moment | None
    """None for a bet that was up before all else."""
    pays: Pays | None = None


def read_ruling(
    written: str | Sequence[str | int],
    texts: Sequence[str],
    house: HouseLike | None,
    given: str | None,
    stake: int | None,
    choice: DiceChoice,
) -> Replay:
    """`given` says where the round stands at first, and `stake` is that of a bet with none."""
    named = None if house is None else load(house)
    claims = [claimed(text, named, stake, choice) for text in texts]
    asked = (
        read_given(given, names_in(named.game) if named else HAZARD_AND_CRAPS) if given else None
    )
    clauses = [Clauses("", asked)] if asked else [claim.clauses for claim in claims]
    chosen = named or house_for(clauses)
    game = chosen.game
    givens = [at for at in (asked, *(claim.clauses.given for claim in claims)) if at]
    starts = {(at.phase(game), at.rounds) for at in givens}
    if len(starts) > 1:
        raise Refusal("The bets start from different positions. Give one, with --given.")
    start, rounds = next(iter(starts), (None, ()))
    for claim in claims:
        choice = choice.also(claim.clauses.dice)
    dice = choice.for_game(game) if named or start else choice.instead_of(game.dice)
    if dice.sides != game.dice.sides:  # no game is played with them, so each throw stands alone
        game = game_from(single_throws(f"a table with {dice.kind}", fair(*dice.sides)))
    begun = start not in (None, game.home)
    turn = turn_after(game, rounds)
    position = Position(start or game.home, turn, begun, begun or bool(rounds), rounds=rounds)
    table = Table(chosen, game, position)
    bets = [
        LaterBet(claim.text, claim.moment, partial(as_made, claim, choice))
        if claim.moment
        else _from_the_start(claim, table, start, choice)
        for claim in claims
    ]
    return replay(table, read_moves(written, dice), bets)


def _split_moment(written: str) -> tuple[str, Moment | None]:
    """`come after throw 2`, as the bet and when it was made."""
    found = re.fullmatch(
        rf"(.+?),? (?:made )?(after|before) (?:throw|roll) ({NUMBER})", cleaned(written)
    )
    if not found:
        return written, None
    late, throw = found[2] == "before", number(found[3])
    if not throw:
        raise Refusal(f"{quoted(written)}: throws are counted from 1.")
    return found[1], Moment(throw - 1 if late else throw, late)


def claimed(written: str, house: House | None, stake: int | None, choice: DiceChoice) -> ClaimedBet:
    """Take apart `10 on come pays 2 to 1 after throw 2`. `stake` is for a bet with none."""
    if not isinstance(written, str) or (house and house.bet(written)):
        return ClaimedBet(written, clauses_of(written, house), stake, None)
    text, moment = _split_moment(written)
    bet, own_stake = split_stake(text)
    if own_stake is not None and is_a_bet(text, house):
        with suppress(Refusal):  # "7 on the next throw" is a bet, and no stake
            find(split_price(text, house)[0], house, choice)
            bet, own_stake = text, None
    bet, pays = with_price(bet, house, None)
    clauses = clauses_of(in_the_language(bet, house, choice), house)
    if moment and clauses.given:
        raise Refusal(f'{quoted(written)} says twice when it was made. Leave out the "given".')
    return ClaimedBet(bet, clauses, stake if own_stake is None else own_stake, moment, pays)


def _solved(
    claim: ClaimedBet,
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


def _wager(solved: Solved, stake: int | None) -> Wager:
    if stake is not None:
        check_stake(stake)
    return Wager.of(TableBet(solved), stake or 0)


def _from_the_start(
    claim: ClaimedBet, table: Table, start: Phase | None, choice: DiceChoice
) -> Wager:
    solved = _solved(claim, table.house, start, choice, table.position.rounds)
    bet = solved.bet
    if bet.rounds != table.position.rounds:
        raise Refusal(
            f"{quoted(bet.phrase)} is made in mid-turn. Add --given, or say when it was made."
        )
    if bet.start != (start or table.house.game.home) and bet.watched_game.follows_game:
        raise Refusal(f"{quoted(bet.phrase)} starts at {bet.start}. Add --given.")
    return _wager(solved, claim.stake)


def as_made(claim: ClaimedBet, choice: DiceChoice, table: Table) -> Wager | Declined:
    """The wager as it is priced at this table, or why the house would not have taken it."""
    house, phase = table.house, table.position.phase
    offer = house.any_bet(claim.clauses.text)
    bet = as_written(offer, house) if offer else None
    if bet and (why := table.position.why_closed(bet)):
        return Declined(bet, claim.stake, table, why)
    # Odds that are off on a come-out follow the table's round, though their bet does not.
    odds_rest = bet and claim.clauses.with_odds and bet.odds and bet.odds.returned
    follows_game = bet and (bet.watched_game.follows_game or odds_rest)
    # A bet on a whole round or turn has one price, however the Main comes about.
    one_price = bet and (not follows_game or (bet.taken and not bet.taken.strict))
    at = None if one_price or phase == table.game.home else phase
    return _wager(_solved(claim, house, at, choice), claim.stake)
