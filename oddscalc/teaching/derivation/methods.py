"""Three ways to solve a small chain by hand: counting, one-step equations, and matrices."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from flint import fmpq_mat

from oddscalc.document.formulas import (
    ONE,
    Constant,
    Term,
    Unknown,
    Working,
    equal,
    less,
    plus,
    times,
)
from oddscalc.figures import exact
from oddscalc.teaching.derivation.states import MergedState, SmallChain

LinearForm = dict[str, Fraction]
"""A linear form: a coefficient for each state's letter, and the constant under ""."""


def count(chain: SmallChain, key: str) -> tuple[list[Working], Fraction | None]:
    """The probability of one ending, from the last states back to the start.

    It is None where states lead back to one another, as counting then has no place to begin.
    """
    known = {ending.key: Constant(int(ending.key == key)) for ending in chain.endings}
    workings = []
    for group in chain.backward():
        state = group[0]
        onward = [move for move in state.moves if move.to != state.letter]
        if len(group) > 1 or any(move.to not in known for move in onward):
            continue
        counts = sum(move.ways for move in onward)
        pairs = [(Constant(m.ways, counts), known[m.to]) for m in onward if known[m.to].top]
        products = [share * value for share, value in pairs]
        total = Constant.of(sum(product.value for product in products))
        # A plain count goes on unreduced, so that it can be recognised where it is used.
        plain = len(pairs) == 1 and pairs[0][1] == ONE
        known[state.letter] = products[0] if plain else total
        if pairs:
            last = total if state is chain.states[0] else known[state.letter]
            sides = plus(times(*pair) for pair in pairs), plus(products), last
            about = _counting_words(state, counts, chain.whole)
            workings.append(equal(Unknown(key, state.letter), *sides, about=about))
    start = known.get(chain.states[0].letter)
    return workings, start.value if start else None


def _counting_words(state: MergedState, counts: int, whole: int) -> str:
    if counts == whole:
        return f"{state.name}: all {whole} ways count."
    stays = f"{whole - counts} ways change" if whole - counts > 1 else "1 way changes"
    return f"{state.name}: {stays} nothing, which leaves {counts}."


def one_step(chain: SmallChain, state: MergedState, wins: Collection[str]) -> Working:
    """A state's probability of a win, as the mean of those one throw later."""
    terms, _ = _put_in(_shares(chain, state, wins), {})
    return equal(_win(state.letter), terms)


def _shares(chain: SmallChain, state: MergedState, wins: Collection[str]) -> dict[str, Constant]:
    """The right side of its equation, keyed as a linear form is."""
    letters = {each.letter for each in chain.states}
    won = sum(move.ways for move in state.moves if move.to in wins)
    at_once = {"": Constant(won, chain.whole)} if won else {}
    return at_once | {m.to: Constant(m.ways, chain.whole) for m in state.moves if m.to in letters}


def _win(letter: str) -> Unknown:
    return Unknown("win", letter)


def _written(form: LinearForm) -> Term:
    return plus(
        times(Constant.of(factor), _win(letter)) if letter else Constant.of(factor)
        for letter, factor in sorted(form.items())
    )


def substitute(chain: SmallChain, wins: Collection[str]) -> tuple[list[Working], Fraction]:
    """The one-step equations, solved by putting each into those that need it."""
    forms: dict[str, LinearForm] = {}
    workings: list[Working] = []
    for group in chain.backward():
        for state in group:
            workings += solve_for(chain, state, wins, forms)
            if state is chain.states[0]:
                break
            # Earlier forms are kept free of this state, so that one substitution always does.
            for letter, form in forms.items():
                if state.letter in form:
                    shares = {to: Constant.of(factor) for to, factor in form.items()}
                    terms, forms[letter] = _put_in(shares, forms)
                    workings.append(equal(_win(letter), terms, _written(forms[letter])))
    return workings, forms[chain.states[0].letter].get("", Fraction(0))


def solve_for(
    chain: SmallChain, state: MergedState, wins: Collection[str], forms: dict[str, LinearForm]
) -> Iterator[Working]:
    """Solve one state's equation for that state, and add the result to `forms`."""
    shares, own = _shares(chain, state, wins), _win(state.letter)
    terms, form = _put_in(shares, forms)
    stays = form.pop(state.letter, Fraction(0))
    solved = {letter: factor / (1 - stays) for letter, factor in form.items()}
    if not stays:
        yield equal(own, terms, _written(solved))
    else:
        if any(state.letter in forms.get(to, ()) for to in shares):
            yield equal(own, terms, _written(form | {state.letter: stays}))
            stay, rest = Constant.of(stays), _written(form)
        else:
            stay = shares.pop(state.letter)
            rest = _put_in(shares, forms)[0]
        yield equal(times(less(ONE, stay), own), rest)
        yield equal(own, _written(solved), follows=True)
    forms[state.letter] = solved


def _put_in(
    shares: Mapping[str, Constant], forms: Mapping[str, LinearForm]
) -> tuple[Term, LinearForm]:
    terms: list[Term] = []
    total: LinearForm = {}
    for to, share in shares.items():
        for letter, factor in sorted(forms.get(to, {to: Fraction(1)}).items()):
            terms.append(times(share, Constant.of(factor), _win(letter) if letter else ONE))
            total[letter] = total.get(letter, 0) + share.value * factor
    return plus(terms), total


Cells = tuple[tuple[Fraction, ...], ...]


@dataclass(frozen=True)
class Matrices:
    """An absorbing chain: Q has the moves between its states, and R those to its endings."""

    q: Cells
    r: Cells
    fundamental: Cells
    absorbed: Cells
    """The fundamental matrix times R."""


def matrices(chain: SmallChain) -> Matrices:
    def block(targets: list[str]) -> Any:
        ways = [[state.ways_to(target) for target in targets] for state in chain.states]
        return fmpq_mat(ways) / chain.whole

    q = block([state.letter for state in chain.states])
    r = block([ending.key for ending in chain.endings])
    identity = q**0
    fundamental = (identity - q).inv()
    return Matrices(
        *(
            tuple(tuple(map(exact, row)) for row in matrix.tolist())
            for matrix in (q, r, fundamental, fundamental * r)
        )
    )
