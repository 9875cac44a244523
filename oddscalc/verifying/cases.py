"""Judging a statement: which of its bets, at which price, each of its figures is stated of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from oddscalc.betting.automata.watchers import Side
from oddscalc.errors import Refusal
from oddscalc.houses.solved import Solved
from oddscalc.verifying.candidates import Candidate, candidates
from oddscalc.verifying.doubts import check_is_no_pay_table, check_is_surely_wrong
from oddscalc.verifying.findings import Expect, Finding
from oddscalc.verifying.judge import Case, Claim, holds, judge
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.pricing import Prices, lines_of
from oddscalc.verifying.readers.headings import OF_THE_DICE, Role
from oddscalc.verifying.statement import Claimed, Statement
from oddscalc.verifying.variants import charging
from oddscalc.words import listed, quoted, sentences


def judged(statement: Statement, expect: Expect, other_lines: Prices | None = None) -> Finding:
    """`other_lines` are the prices that other rows give to the same bet."""
    bets = [*candidates(statement, other_lines or {})]
    if not bets:
        raise Refusal("The numbers in its cells are none of those that the bet is made on.")
    cases, remarks = _cases(statement, bets)
    finding = judge(statement.written, statement.place, cases, expect, statement.book, remarks)
    if finding.row.status == "wrong" and statement.is_a_row:
        if expect == "house-edge":
            check_is_no_pay_table(statement, cases)
        check_is_surely_wrong(statement, cases)
    return finding


def _cases(statement: Statement, bets: Sequence[Candidate]) -> tuple[list[Case], list[str]]:
    """With a remark on each figure that holds only in another meaning."""
    claims: list[list[Claim]] = [[] for _ in bets]
    of_others: list[Case] = []
    remarks: list[str] = []
    for claimed in statement.claims:
        if claimed.of:
            of_others.append(Case(statement.book.find(claimed.of), [claimed.claim]))
            continue
        meant = _meant(claimed, bets)
        if claimed.on_wins is not None and bets[0].solved.bet.has_commission:
            for n in meant:
                solved = charging(bets[n].solved, on_wins_only=claimed.on_wins)
                of_others.append(Case(solved, [claimed.claim], bets[n].remark))
            continue
        holding = [n for n in meant if holds(claimed.claim, bets[n].solved)]
        others = () if holding else _other_meanings(statement, claimed, [bets[n] for n in meant])
        if other := next((case for case in others if holds(case.claims[0], case.solved)), None):
            of_others.append(other)
            remarks.append(other.remark)
        elif claimed.among_several:
            claims[(holding or meant)[0]].append(claimed.claim)
        else:  # it must hold for each bet, at one of that bet's prices
            answered = {bets[n].member for n in holding}
            for n in meant:
                if n in holding or bets[n].member not in answered:
                    claims[n].append(claimed.claim)
    book = statement.book
    cases = [
        _under_a_variant(bet, own, book)._replace(usual=book.find(bet.member.bet))
        for bet, own in zip(bets, claims, strict=True)
    ]
    if statement.claims and not statement.has_price:
        cases = [case for case in cases if case.claims]
    elif not statement.claims_money:
        cases = [case._replace(judges_price=True) for case in cases]
    return cases + of_others, remarks


def _meant(claimed: Claimed, bets: Sequence[Candidate]) -> list[int]:
    """The places of the bets that a figure is stated for."""
    if not claimed.keys or lines_of(bets[0].solved):
        return [*range(len(bets))]
    if meant := [n for n, bet in enumerate(bets) if bet.member.number in claimed.keys]:
        return meant
    figure = quoted(claimed.claim[1].text)
    raise Refusal(f"{figure} is stated for {listed(claimed.keys)}, which is no such bet.")


def _other_meanings(
    statement: Statement, claimed: Claimed, meant: Sequence[Candidate]
) -> Iterator[Case]:
    """What else a figure in such a row is commonly stated of."""
    book, solved, claim = statement.book, meant[0].solved, claimed.claim
    role, stated = claim
    if role not in OF_THE_DICE:
        if claimed.among_several and book.is_built_in:
            for rule, variant in (each for bet in meant for each in bet.variants):
                yield Case(variant, [claim], f"{stated.text} is right where {rule}.")
        return
    keys, one_throw = claimed.keys or statement.named.lines, solved.solution.throws == 1
    if not keys and len(solved.bet.parts) > 1:  # a part may win, and the whole only break even
        keys = tuple(sorted(key for line, _ in lines_of(solved) for key in line))
    if role is Role.TRUE_ODDS and one_throw and stated.unit is None and 0 < stated.value < 1:
        # For a throw, "1 to 35" and "1/36" are both in use, and neither can be odds against.
        turned = replace(stated, value=1 / stated.value)
        for each, said in (((Role.WIN, stated), "a probability"), ((role, turned), "odds for")):
            if all(holds(each, bet.solved) for bet in meant):
                yield Case(solved, [each], f"{stated.text} is right as {said}.")
    events = [statement.named.together, *(_throws(solved, keys) if keys and one_throw else ())]
    for event in filter(None, events):
        yield Case(book.find(event), [claim], f"{stated.text} is right for {quoted(event)}.")
    if keys and not one_throw and (tier := _winning_only_on(solved, keys)):
        yield Case(tier, [claim], f"{stated.text} is right for a count of {listed(keys)}.")


def _throws(solved: Solved, keys: Sequence[int]) -> list[str]:
    """The throws that bring these lines: all of them, or any one."""
    if solved.dice.count == 3:
        return [f"exactly {keys[0]} dice showing 1 next throw"]
    return [f"{listed(keys)} next throw", f"{keys[0]} next throw"]


def _winning_only_on(solved: Solved, counts: Sequence[int]) -> Solved | None:
    part, *others = solved.bet.parts
    if others or not {*counts} <= part.lines.keys():
        return None
    lines = {
        result: line if result in counts else replace(line, side=Side.LOSE)
        for result, line in part.lines.items()
    }
    return replace(solved, bet=replace(solved.bet, parts=(replace(part, lines=lines),)))


def _under_a_variant(bet: Candidate, claims: Sequence[Claim], book: BetLookup) -> Case:
    def all_hold(solved: Solved) -> bool:
        return all(holds(claim, solved) for claim in claims)

    variant = next((each for each in bet.variants if all_hold(each.solved)), None)
    if variant is None or all_hold(bet.solved):
        return Case(bet.solved, claims, bet.remark)
    if book.is_built_in:
        return Case(variant.solved, claims, f"It holds under a standard variant: {variant.rule}.")
    cause = f"Likely cause: it is the figure where {variant.rule}."
    return Case(bet.solved, claims, sentences(bet.remark, cause))
