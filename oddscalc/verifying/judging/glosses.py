"""Holding a bet to the numbers that explain its name, as in "Small (4-10)" and "Hard 8 (4-4)"."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.watchers import Race, Side
from oddscalc.errors import Refusal
from oddscalc.games.dice import Throw
from oddscalc.games.throw_marks import ThrowMark
from oddscalc.houses.offers import ODDS_GROUPS
from oddscalc.houses.solved import Solved
from oddscalc.verifying.conventions import BARRED
from oddscalc.verifying.judging.pricing import group_of, is_counted, line_pays
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Gloss, NamedBets
from oddscalc.verifying.naming.standard import is_on_faces, joined_counts, numbers_in, words_in
from oddscalc.verifying.readers.spans import in_figures
from oddscalc.verifying.readers.unchecked import figures_in
from oddscalc.words import quoted

_BETWEEN_CLAUSES = r";|,(?= ?(?!or |and )[a-z])"
_EXCEPTION = r"\b(?:but|exc\w*|no|not|other than|unless|without|los\w+ (?:on|if|to))\b.*"
_COUNT_OF_DICE = r"\b(?:\d of (?:the )?\d|\d(?: or more)?) ?(?:die|dice)\b"
_IDLE = r"(total|sum|roll|throw|win|face|show)(s|ing)?|is|are|if|from|any|dice|bar|[egi]|eg|ie"
"""Beside any other word a number may be something else, as in "min 12" and "15 options"."""
_NOT_OF_A_WIN = r"[$£€]|\dx|\b(los[eis]|push|min|max|limit|stake|unit|chip|pa[iy])"
_RANGE = r"\b(\d\d?) ?(?:-|to|through|thru) ?(\d\d?)\b"
_FACES = r"\b\d(?: ?[-+] ?\d\b)+|\d+"


def check_glosses(named: NamedBets, lookup: BetLookup) -> None:
    """Refuse a name whose numbers are not true of its bets."""
    glosses = [gloss for gloss in named.glosses if numbers_in(in_figures(gloss.text))]
    members = [lookup.find(member.bet) for member in named.members] if glosses else []
    if any(_has_other_numbers(bet, named) for bet in members):
        return
    has_one_each = len(glosses) == len(members)  # "Aces (2) / Boxcars (12)"
    for place, gloss in enumerate(glosses):
        bets = [members[place]] if has_one_each else members
        if not lookup.offer(gloss.name):
            bets = [each for bet in bets for each in _on_any_faces(bet, lookup)]
        if not _is_true(gloss, tuple(bets)):
            raise Refusal(
                f"{quoted(gloss.name)} is not {quoted(gloss.text)}. Correct the one or the other."
            )


def _has_other_numbers(bet: Solved, named: NamedBets) -> bool:
    """Whether its numbers are counts, which choose a line of a pay table, or multiples of odds."""
    counts_dice = bool(named.lines) and bet.dice.count == 3
    return is_counted(bet) or counts_dice or group_of(bet) in ODDS_GROUPS


def _on_any_faces(bet: Solved, lookup: BetLookup) -> list[Solved]:
    """All that the bet may stand for: "Specific triple" is solved as Triple 1."""
    family = bet.offer and bet.offer.family
    offers = [each for each in bet.house.bets if family and each.family == family]
    return [lookup.find(each.name) for each in offers] if offers and is_on_faces(offers) else [bet]


@lru_cache(maxsize=1024)  # a long sheet has the same names again and again
def _is_true(gloss: Gloss, bets: tuple[Solved, ...]) -> bool:
    """Whether each claim is true in some sense: "2-6" may be a throw, a range or two totals."""
    bet, wins = bets[0], {throw for each in bets for throw in _winning_throws(each)}
    totals = {throw.total for throw in wins}
    if not wins:
        return True  # no one throw says what such a bet is on
    # "3-10, no triples" is true of Small, though only a triple makes a 3.
    ends = {min(bet.dice.by_total), max(bet.dice.by_total)}
    excepted = ends - totals if re.search(_EXCEPTION, gloss.text) else set()
    return all(
        any(
            numbers_in(text) in ([], [1])  # "(1)" marks a footnote
            or _are_its_totals(text, bets, totals, excepted)
            or _are_its_throws(text, bets, wins)
            or _is_its_price(text, bet)
            for text in (claim, _without_figures(claim))
        )
        for claim in _claims(gloss, bet, min(totals), max(totals))
    )


def _claims(gloss: Gloss, bet: Solved, least: int, most: int) -> Iterator[str]:
    """The clauses of a gloss that say what the bet is on, with each bound as a range."""
    text = re.sub(_COUNT_OF_DICE, "", in_figures(gloss.text))
    text = re.sub(r"\bbetween (\d+) and (\d+)", r"\1 to \2", joined_counts(text))
    text = re.sub(
        r"\b(under|below|less than) (\d\d?)\b", lambda n: f"{int(n[2]) - 1} or less", text
    )
    text = re.sub(r"\b(over|above|more than) (\d\d?)\b", lambda n: f"{int(n[2]) + 1} or more", text)
    text = re.sub(r"\b(\d+) or (less|lower|under|below)\b", rf"{least} to \1", text)
    text = re.sub(r"\b(\d+) or (more|higher|over|above)\b", rf"\1 to {most}", text)
    if text.isdecimal() and bet.throws != 1 and not numbers_in(in_figures(gloss.name)):
        return  # "Pass line (2)" has a footnote
    for clause in re.split(_BETWEEN_CLAUSES, text):
        claim = re.sub(_EXCEPTION, "", clause).strip()
        is_plain = all(re.fullmatch(_IDLE, word) for word in words_in(claim))
        has_a_range = bet.throws == 1 and re.search(_RANGE, claim)
        if (is_plain or has_a_range) and not re.search(_NOT_OF_A_WIN, claim):
            yield claim


def _without_figures(claim: str) -> str:
    """Prices and shares are judged with the rest of the row, or else reported as unchecked."""
    for figure in figures_in(f"({claim})"):
        claim = claim.replace(figure, " ")
    return claim


@lru_cache(maxsize=1024)
def _winning_throws(bet: Solved) -> list[Throw]:
    """The throws that win at once or, if none does, that count towards a win."""
    watcher = innermost(bet.bet.parts[0].watcher)
    results = bet.results_at_once.items()
    at_once = [throw for throw, result in results if bet.bet.settle(result).side is Side.WIN]
    if at_once or not isinstance(watcher, Race):
        return at_once
    marks = [mark for mark in watcher.wins.marks if isinstance(mark, ThrowMark)]
    return [throw for throw in bet.dice.faces if any(mark.shows(throw) for mark in marks)]


def _are_its_totals(text: str, bets: Sequence[Solved], wins: set[int], excepted: set[int]) -> bool:
    bet, numbers = bets[0], {*numbers_in(text)}
    if "bar" in text:
        barred = {sum(numbers_in(faces)) for faces in re.findall(_FACES, text)}
        return bool(bet.push) and barred <= {*BARRED}
    if re.match(r"or |and ", text):  # "Total 4 (or 17)"
        chances = bet.dice.totals
        return {*map(chances.get, numbers)} == {*map(chances.get, wins)}
    ranges = [range(int(low), int(high) + 1) for low, high in re.findall(_RANGE, text)]
    totals = numbers.union(*ranges) - excepted
    in_names = {n for each in bets for n in numbers_in(each.bet.name or each.bet.phrase)}
    # A range may skip some totals, as 5-17 does for Odd, but never two together.
    skipped = totals - wins
    is_their_span = len(ranges) == 1 and numbers <= wins <= totals
    return (
        wins in (numbers, totals)
        or (numbers <= in_names and not ranges)
        or (bet.dice.count == 2 and totals <= line_pays(bet).keys())
        or (is_their_span and not any(total + 1 in skipped for total in skipped))
    )


def _are_its_throws(text: str, bets: Sequence[Solved], wins: Collection[Throw]) -> bool:
    """Whether it gives examples of a win, or the faces that the bet is on."""
    dice, numbers = bets[0].dice, numbers_in(text)
    shown = Counter(face for throw in wins for face in throw)
    favours_no_face = len({shown[face] for face in range(1, dice.sides[0] + 1)}) == 1
    if favours_no_face and numbers == [1, dice.sides[0]]:
        return True  # "Any triple (1-6)"
    each = [numbers_in(faces) for faces in re.findall(_FACES, text)]
    if all(len(str(number)) == dice.count == 3 for number in numbers):  # "111, 222"
        each = [[*map(int, str(number))] for number in numbers]
    own = [{*bet.offer.numbers} for bet in bets if bet.offer and dice.count == 3]
    return any(
        all(Throw.of(*faces) in wins or {*faces} in own for faces in throws)
        for throws in (each, [numbers])
    )


def _is_its_price(text: str, bet: Solved) -> bool:
    prices = filter(None, (bet.bet.single_price, bet.true_odds))
    return any(numbers_in(text) == [price.first, price.second] for price in prices)
