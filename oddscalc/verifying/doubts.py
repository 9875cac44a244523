"""Where a row that does not hold may well be right of something else, it is left unread."""

import re
from collections.abc import Sequence

from oddscalc.errors import Refusal
from oddscalc.figures import percent
from oddscalc.houses.solved import Solved
from oddscalc.verifying.judge import GREATEST_EDGE, Case, Claim, holds, odds
from oddscalc.verifying.pricing import defined_by, is_counted, lines_of, winning_totals
from oddscalc.verifying.readers.headings import OF_THE_DICE, Role
from oddscalc.verifying.readers.spans import PRICE
from oddscalc.verifying.statement import Statement
from oddscalc.verifying.variants import commission_on_wins
from oddscalc.words import quoted

_MAY_CHANGE_A_BET = re.compile(
    r"\b(if|unless|only|except|no|not|without|instead|odds|pays?|paying|variant|version|vig\w*"
    r"|commission|bonus|modified|table|\d+ ?x)\b"
)
_NUMBER_AMONG_WORDS = re.compile(r"(?!([\d ,/&]|or|and)*$).*\d")
_AGAINST_A_NUMBER = ("lay", "don't odds", "place to lose")


def check_is_surely_wrong(statement: Statement, cases: Sequence[Case]) -> None:
    if statement.named.by_title and statement.named.house:
        raise Refusal("Its title makes it a crapless bet, which it may not be. Name the bet.")
    _check_note(statement, cases[0].solved)
    for case in cases:
        for claim in case.claims:
            if not holds(claim, case.solved):
                _check_claim(statement, claim, case.solved, cases)


def check_is_no_pay_table(statement: Statement, cases: Sequence[Case]) -> None:
    """The 2 at 2 to 1 is no bet of its own, but it is a line of the Field."""
    if not statement.as_one_table or statement.claims_money:
        return
    edges = [edge.per_bet for case in cases if (edge := odds(case.solved).edge)]
    if max(edges, default=0) > GREATEST_EDGE:
        together = odds(defined_by(statement.book, statement.as_one_table)).edge
        assert together is not None
        raise Refusal(
            f"As a bet of its own it has an edge of {percent(max(edges))}, which no real table "
            "has. If the rows are the lines of one pay table, that has an edge of "
            f'{percent(together.per_bet)}. For the first, write "{statement.written} next throw". '
            'For the second, add a row "All other" that pays "loses".'
        )


def _check_note(statement: Statement, solved: Solved) -> None:
    note = statement.named.note
    in_words = lines_of(solved) and re.search(r"\d ?x|double|triple", note)
    gave_prices = statement.prices and (in_words or re.search(PRICE, note))
    of_commission = solved.bet.has_commission and re.search("vig|comm", note)
    is_understood = gave_prices or of_commission or commission_on_wins(note) is not None
    may_pick = statement.named.whole_family or (
        lines_of(solved) and _NUMBER_AMONG_WORDS.match(note)
    )
    may_change = _MAY_CHANGE_A_BET.search(note) or (note and may_pick)
    if may_change and not is_understood:
        raise Refusal(
            f"It does not hold for the usual bet, but the note {quoted(note)} may mean another. "
            "Give its price, or add the bet to your own house."
        )


def _check_claim(statement: Statement, claim: Claim, solved: Solved, cases: Sequence[Case]) -> None:
    (role, stated), named, book = claim, statement.named, statement.book
    figure, answer = quoted(stated.text), odds(solved)
    if any(each.is_conditional and each.claim == claim for each in statement.claims):
        raise Refusal(f"{figure} is stated on a condition. Give that case a row of its own.")
    if named.whole_family and any(holds(claim, case.solved) for case in cases):
        raise Refusal(f"{figure} holds for some of these bets. Say for which numbers.")
    if role in OF_THE_DICE and solved.solution.throws != 1:
        numbers = [each.number for each in named.members if each.number] or winning_totals(solved)
        if any(holds(claim, book.find(f"{number} next throw")) for number in numbers):
            raise Refusal(
                f"{figure} is right for the number on one throw, and not for the bet. "
                'Head the column "Probability of rolling" if that is meant.'
            )
    is_against = solved.offer and solved.offer.group in _AGAINST_A_NUMBER
    if role is Role.TRUE_ODDS and is_against and stated.holds(answer.win / answer.lose):
        raise Refusal(
            f"{figure} is right as the odds against the number, and reversed as the odds against "
            "this bet. Write them the way in which the bet is paid."
        )
    if role not in OF_THE_DICE and not statement.has_price and statement.unread_price:
        raise Refusal(
            f"{figure} does not hold at the house's price, but {quoted(statement.unread_price)} "
            'may be this row\'s. If so, head its column "Pays".'
        )
    prices_differ = book.is_built_in and (solved.dice.count == 3 or is_counted(solved))
    if role not in OF_THE_DICE and not statement.has_price and prices_differ:
        raise Refusal(
            "Its edge is not that at the usual price, and casinos differ. Give its price."
        )
