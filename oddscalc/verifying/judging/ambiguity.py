"""A row that does not hold, but may well be right of something else, is unread and not wrong."""

import re
from collections.abc import Sequence
from fractions import Fraction

from oddscalc.errors import Refusal
from oddscalc.figures import percent
from oddscalc.houses.solved import Solved
from oddscalc.verifying.conventions import AGAINST_A_NUMBER
from oddscalc.verifying.findings import Expect
from oddscalc.verifying.judging import pricing
from oddscalc.verifying.judging.claims import holds
from oddscalc.verifying.judging.judge import GREATEST_EDGE, BetCheck
from oddscalc.verifying.judging.stated_row import StatedRow
from oddscalc.verifying.readers.cells import FigureClaim, commission_on_wins
from oddscalc.verifying.readers.headings import OF_THE_DICE, Role
from oddscalc.verifying.readers.spans import PRICE, PRICE_IN_WORDS
from oddscalc.words import quoted

_MAY_CHANGE_A_BET = re.compile(
    r"\b(if|unless|only|except|no|not|without|instead|odds|pays?|paying|variant|version|vig\w*"
    r"|commission|bonus|modified|table|\d+ ?x)\b"
)
_NUMBER_AMONG_WORDS = re.compile(r"(?!([\d ,/&]|or|and)*$).*\d")


def check_is_surely_wrong(row: StatedRow, checks: Sequence[BetCheck], expect: Expect) -> None:
    """Refuse a row that failed, if it has another reading."""
    if row.as_one_table and expect == "house-edge" and not row.claims_money:
        _check_is_no_pay_table(row, row.as_one_table, checks)
    if row.named.by_title and (house := row.named.house):
        raise Refusal(f"Its title makes it a {house} bet, which it may not be. Name the bet.")
    _check_note(row, checks[0].solved)
    for check in checks:
        for claim in check.claims:
            if not holds(claim, check.solved):
                _check_claim(row, claim, check.solved, checks)


def _check_is_no_pay_table(
    row: StatedRow, pays: pricing.Prices, checks: Sequence[BetCheck]
) -> None:
    """The 2 at 2 to 1 is no bet of its own, but it is a line of the Field."""
    edge = max(check.solved.edge_per_bet or Fraction(0) for check in checks)
    if edge > GREATEST_EDGE:
        together = pricing.defined_by(row.lookup, pays).edge_per_bet or Fraction(0)
        raise Refusal(
            f"As a bet of its own it has an edge of {percent(edge)}, which no real table has. "
            f"If the rows are the lines of one pay table, that has an edge of {percent(together)}. "
            f'For the first, write "{row.written} next throw". '
            'For the second, add a row "All other" that pays "loses".'
        )


def _check_note(row: StatedRow, solved: Solved) -> None:
    note, has_lines = row.named.note, pricing.lines_of(solved)
    has_prices = re.search(PRICE, note) or (has_lines and re.search(PRICE_IN_WORDS, note))
    of_commission = solved.bet.has_commission and re.search("vig|comm", note)
    if (row.prices and has_prices) or of_commission or commission_on_wins(note) is not None:
        return  # the note was understood
    may_pick = row.named.whole_family or (has_lines and _NUMBER_AMONG_WORDS.match(note))
    if _MAY_CHANGE_A_BET.search(note) or (note and may_pick):
        raise Refusal(
            f"It does not hold for the usual bet, but the note {quoted(note)} may mean another. "
            "Give its price, or add the bet to your own house."
        )


def _check_claim(
    row: StatedRow, claim: FigureClaim, solved: Solved, checks: Sequence[BetCheck]
) -> None:
    figure, named = quoted(claim.stated.text), row.named
    if claim.is_conditional:
        raise Refusal(f"{figure} is stated on a condition. Give that case a row of its own.")
    if named.whole_family and any(holds(claim, check.solved) for check in checks):
        raise Refusal(f"{figure} holds for some of these bets. Say for which numbers.")
    if claim.role in OF_THE_DICE and solved.throws != 1:
        numbers = [m.number for m in named.members if m.number] or pricing.winning_totals(solved)
        if any(holds(claim, row.lookup.find(f"{number} next throw")) for number in numbers):
            raise Refusal(
                f"{figure} is right for the number on one throw, and not for the bet. "
                'Head the column "Probability of rolling" if that is meant.'
            )
    is_against = claim.role is Role.TRUE_ODDS and pricing.group_of(solved) in AGAINST_A_NUMBER
    if is_against and claim.stated.holds(solved.win / solved.lose):
        raise Refusal(
            f"{figure} is right as the odds against the number, and reversed as the odds against "
            "this bet. Write them the way in which the bet is paid."
        )
    if claim.role in OF_THE_DICE or row.has_price:
        return
    if row.unread_price:
        raise Refusal(
            f"{figure} does not hold at the house's price, but {quoted(row.unread_price)} "
            'may be this row\'s. If so, head its column "Pays".'
        )
    if row.lookup.is_built_in and (solved.dice.count == 3 or pricing.is_counted(solved)):
        raise Refusal(
            "Its edge is not that at the usual price, and casinos differ. Give its price."
        )
