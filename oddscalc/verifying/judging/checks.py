"""Judging a row: pairing each of its figures with the bet, and the price, that it is stated of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from oddscalc.errors import Refusal
from oddscalc.figures import percent
from oddscalc.houses.solved import Solved
from oddscalc.verifying.conventions import AGAINST_A_NUMBER
from oddscalc.verifying.findings import Expect, Finding
from oddscalc.verifying.judging import pricing
from oddscalc.verifying.judging.claims import holds
from oddscalc.verifying.judging.glosses import check_glosses
from oddscalc.verifying.judging.judge import GREATEST_EDGE, BetCheck, judge
from oddscalc.verifying.judging.pricing import Prices, lines_of
from oddscalc.verifying.judging.stated_row import PricedBet, StatedRow, priced_bets
from oddscalc.verifying.readers.cells import FigureClaim, commission_on_wins, says_no_commission
from oddscalc.verifying.readers.headings import OF_THE_DICE, Role
from oddscalc.verifying.readers.spans import PRICE, PRICE_IN_WORDS
from oddscalc.words import listed, quoted, sentences

_MAY_CHANGE_A_BET = re.compile(
    r"\b(if|unless|only|except|no|not|without|instead|odds|pays?|paying|variant|version|vig\w*"
    r"|commission|bonus|modified|table|\d+ ?x)\b"
)
_NUMBER_AMONG_WORDS = re.compile(r"(?!([\d ,/&]|or|and)*$).*\d")


def judge_row(row: StatedRow, expect: Expect) -> Finding:
    checks = _checks(row, [*priced_bets(row)])
    finding = judge(checks, expect, row.lookup)
    # Numbers that were taken as the lines of a pay table have been judged as that.
    if finding.row.status == "ok" or not row.named.lines:
        check_glosses(row.named, row.lookup)
    if finding.row.status == "wrong" and not row.is_typed:
        _check_is_surely_wrong(row, checks, expect)
    return finding


def _checks(row: StatedRow, bets: Sequence[PricedBet]) -> list[BetCheck]:
    own: list[list[FigureClaim]] = [[] for _ in bets]
    of_others: list[BetCheck] = []
    for claim in row.claims:
        if claim.event:
            of_others.append(BetCheck(row.lookup.find(claim.event), [claim]))
            continue
        meant = _meant(claim, bets)
        if claim.on_wins is not None and bets[0].solved.bet.has_commission:
            for bet in meant.values():
                solved = pricing.charging(bet.solved, on_wins_only=claim.on_wins)
                of_others.append(BetCheck(solved, [claim], bet.remark))
            continue
        holding = [n for n, bet in meant.items() if holds(claim, bet.solved)]
        others = () if holding else _other_meanings(row, claim, [*meant.values()])
        if other := next((each for each in others if holds(each.claims[0], each.solved)), None):
            of_others.append(other._replace(always_remarks=True))
        elif claim.among_several:
            own[(holding or [*meant])[0]].append(claim)
        else:  # it must hold for each bet, at one of that bet's prices
            answered = {bets[n].member for n in holding}
            for n, bet in meant.items():
                if n in holding or bet.member not in answered:
                    own[n].append(claim)
    pairs = zip(bets, own, strict=True)
    stated = (pair for pair in pairs if pair[1] or row.has_price or not row.claims)
    return [_check(row, bet, claims) for bet, claims in stated] + of_others


def _meant(claim: FigureClaim, bets: Sequence[PricedBet]) -> dict[int, PricedBet]:
    """The bets that a figure is stated for, by their places in the list."""
    if not claim.numbers or lines_of(bets[0].solved):
        return dict(enumerate(bets))
    if meant := {n: bet for n, bet in enumerate(bets) if bet.member.number in claim.numbers}:
        return meant
    figure = quoted(claim.stated.text)
    raise Refusal(f"{figure} is stated for {listed(claim.numbers)}, which is no such bet.")


def _check(row: StatedRow, bet: PricedBet, claims: Sequence[FigureClaim]) -> BetCheck:
    """The bet with its figures, under a standard variant if only that makes them hold."""

    def all_hold(solved: Solved) -> bool:
        return all(holds(claim, solved) for claim in claims)

    solved, remark = bet.solved, bet.remark
    variants = () if not bet.variants or all_hold(solved) else bet.variants
    if variant := next((each for each in variants if all_hold(each.solved)), None):
        if row.lookup.is_built_in:
            solved, remark = variant.solved, f"It holds under a standard variant: {variant.rule}."
        else:
            remark = sentences(remark, f"Likely cause: it is the figure where {variant.rule}.")
    judges_price = row.has_price and not row.claims_money
    return BetCheck(solved, claims, remark, row.lookup.find(bet.member.bet), judges_price)


def _other_meanings(
    row: StatedRow, claim: FigureClaim, meant: Sequence[PricedBet]
) -> Iterator[BetCheck]:
    """What else a figure in such a row is commonly stated of."""
    solved, stated, right = meant[0].solved, claim.stated, f"{claim.stated.text} is right"
    if claim.role not in OF_THE_DICE:
        if claim.among_several and row.lookup.is_built_in:
            for rule, variant in (each for bet in meant for each in bet.variants):
                yield BetCheck(variant, [claim], f"{right} where {rule}.")
        return
    numbers, one_throw = claim.numbers or row.named.lines, solved.throws == 1
    if not numbers and len(solved.bet.parts) > 1:  # a part may win, and the whole only break even
        numbers = tuple(sorted(pricing.line_pays(solved)))
    if claim.role is Role.TRUE_ODDS and one_throw and stated.unit is None and 0 < stated.value < 1:
        # For a throw, "1 to 35" and "1/36" are both in use, and neither can be odds against.
        turned = claim._replace(stated=replace(stated, value=1 / stated.value))
        for each, said in ((claim._replace(role=Role.WIN), "a probability"), (turned, "odds for")):
            if all(holds(each, bet.solved) for bet in meant):
                yield BetCheck(solved, [each], f"{right} as {said}.")
    events = [row.named.together, *(_throws(solved, numbers) if numbers and one_throw else ())]
    for event in filter(None, events):
        yield BetCheck(row.lookup.find(event), [claim], f"{right} for {quoted(event)}.")
    if numbers and not one_throw and (tier := pricing.winning_only_on(solved, numbers)):
        yield BetCheck(tier, [claim], f"{right} for a count of {listed(numbers)}.")


def _throws(solved: Solved, numbers: Sequence[int]) -> list[str]:
    """Phrases for the throws that bring these lines: all of them, or any one."""
    if solved.dice.count == 3:
        return [f"exactly {numbers[0]} dice showing 1 next throw"]
    return [f"{listed(numbers)} next throw", f"{numbers[0]} next throw"]


def _check_is_surely_wrong(row: StatedRow, checks: Sequence[BetCheck], expect: Expect) -> None:
    """A row that does not hold, but may well be right of something else, is unread, not wrong."""
    if row.as_one_table and expect == "house-edge" and not row.claims_money:
        _check_is_no_pay_table(row, row.as_one_table, checks)
    if row.named.by_title and (house := row.named.house):
        raise Refusal(f"Its title makes it a {house} bet, which it may not be. Name the bet.")
    _check_note(row, checks[0].solved)
    for check in checks:
        for claim in check.claims:
            if not holds(claim, check.solved):
                _check_claim(row, claim, check.solved, checks)


def _check_is_no_pay_table(row: StatedRow, pays: Prices, checks: Sequence[BetCheck]) -> None:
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
    note, has_lines = row.named.note, lines_of(solved)
    has_prices = re.search(PRICE, note) or (has_lines and re.search(PRICE_IN_WORDS, note))
    of_commission = solved.bet.has_commission and re.search("vig|comm", note)
    is_understood = of_commission or says_no_commission(note) or (row.prices and has_prices)
    if is_understood or commission_on_wins(note) is not None:
        return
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
