"""Checking what a player stakes, and reading when a night stops."""

import re
from collections.abc import Sized
from fractions import Fraction

from oddscalc import limits
from oddscalc.betting.bet import Bet
from oddscalc.errors import Refusal
from oddscalc.figures import USUAL_CONFIDENCE, exact
from oddscalc.markov.horizon import Stops
from oddscalc.play.chips import check_stake
from oddscalc.play.wager import TableBet, Wager
from oddscalc.text.chips import stakes_words
from oddscalc.text.staking import other_side_note
from oddscalc.words import cleaned, quoted, sentences


def check_stake_is_allowed(bet: TableBet, stake: int) -> None:
    house = bet.solved.house
    check_stake(stake)
    if not bet.allows(stake):
        raise Refusal(
            sentences(
                f"A stake of {stake:,} is outside the limits at {house.name}.",
                stakes_words(house.chips),
                other_side_note(Wager.of(bet, stake)),
                "Change the stake.",
            )
        )


def check_priced(bet: Bet, phrase: str) -> None:
    if not bet.priced:
        priced = quoted(f"{phrase} pays 2 to 1", 200)
        raise Refusal(f"{quoted(phrase)} has no price. Write {priced}.")


def check_count(bets: Sized) -> None:
    if len(bets) > limits.SYSTEM_BETS:
        raise Refusal(f"This has {len(bets):,} bets, and the limit is {limits.SYSTEM_BETS}.")


def read_confidence(written: str | Fraction | None) -> Fraction:
    written = USUAL_CONFIDENCE if written is None else written
    found = re.fullmatch(r"(\d{1,9}/[1-9]\d{0,9}|\d{0,2}\.?\d{1,9}) ?(%?)", cleaned(str(written)))
    share = Fraction(found[1]) / (100 if found[2] else 1) if found else Fraction(0)
    if not 0 < share < 1:
        raise Refusal(
            f'The confidence {quoted(written)} must be above 0% and below 100%. Write it as "95%".'
        )
    return exact(share)


def read_stops(
    start: int | None, loss: int | None, win: int | None, length: int | None, flag: str
) -> Stops:
    """`flag` is the option that gives the `length` of the night."""
    for chips, name in ((loss, "stop-loss"), (win, "stop-win")):
        if chips is not None:
            check_stake(chips, name)
            if length is None:
                raise Refusal(f"--{name} goes with {flag}. Add the length of the night.")
    return Stops(start, loss, win)
