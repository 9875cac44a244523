"""Passing probability through a large, sparse component by tearing.

The mean visits to each state obey one equation: visits = inflow + what other states send. A few
unknowns are kept as parameters. Any equation with one other unknown left then gives that unknown
in terms of them, and the equations left over form a small dense system for flint.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from flint import arb_mat, arb_poly, fmpq, fmpq_mat, fmpq_poly, fmpz, fmpz_poly

from oddscalc import progress
from oddscalc.figures import common_denominator
from oddscalc.markov.chain import Exits, Number

# A linear form in the parameters is kept as a polynomial: coefficient 0 is the constant and
# coefficient i belongs to parameter i.
LinearForm: TypeAlias = Any


class Unreduced:
    """A polynomial over one denominator. To put it in lowest terms would be most of the work."""

    __slots__ = ("bottom", "top")

    def __init__(self, top: fmpz_poly, bottom: fmpz) -> None:
        self.top, self.bottom = top, bottom

    @staticmethod
    def of(coefficients: list[Number]) -> "Unreduced":
        reduced = fmpq_poly(coefficients)
        return Unreduced(reduced.numer(), reduced.denom())

    def __add__(self, other: "Unreduced") -> "Unreduced":
        if not self.top:
            return other
        shared = self.bottom.gcd(other.bottom)
        ours, theirs = other.bottom // shared, self.bottom // shared
        return Unreduced(self.top * ours + other.top * theirs, self.bottom * ours)

    def __mul__(self, factor: fmpq) -> "Unreduced":
        return Unreduced(self.top * factor.p, self.bottom * factor.q)

    def __getitem__(self, power: int) -> fmpq:
        return fmpq(self.top[power], self.bottom)


class NumberKind(NamedTuple):
    """How to make a polynomial and a matrix of one kind of number."""

    polynomial: Any
    matrix: Any


RATIONALS, BALLS = NumberKind(Unreduced.of, fmpq_mat), NumberKind(arb_poly, arb_mat)
"""Exact fractions, and balls: a midpoint with a proved bound on its error."""


def _equations(
    component: Sequence[int], rows: Sequence[Exits]
) -> tuple[dict[int, Exits], dict[int, Exits]]:
    """An equation for the visits to each state of the component, and the flow to those outside."""
    equations: dict[int, Exits] = {state: {state: fmpq(-1)} for state in component}
    exits: dict[int, Exits] = {}
    for state in component:
        for target, probability in rows[state].items():
            terms = equations[target] if target in equations else exits.setdefault(target, {})
            terms[state] = terms.get(state, 0) + probability
    return equations, exits


def parameters_for(component: Sequence[int], rows: Sequence[Exits]) -> int:
    """How many parameters tearing would keep. It takes no arithmetic to find."""
    equations, _ = _equations(component, rows)
    return sum(equation is None for _, equation in _plan(component, equations))


def tear(
    component: Sequence[int], rows: Sequence[Exits], inflow: Exits, kind: NumberKind = RATIONALS
) -> Exits:
    """What leaves the component for each target. Parameters are taken in the component's order."""
    equations, exits = _equations(component, rows)
    # To keep a form for every state would take far more than to go through them twice.
    is_replayed = kind is RATIONALS and len(exits) >= len(component)
    visits, leftover = _substitute(component, equations, {} if is_replayed else exits, inflow, kind)
    size = len(leftover)
    progress.report(f"Solving {size:,} equations for {len(component):,} states")
    system = kind.matrix([[form[i + 1] for i in range(size)] for form in leftover])
    parameters = system.solve(kind.matrix([[-form[0]] for form in leftover]))
    if is_replayed:
        return _replayed(component, equations, exits, inflow, parameters.entries())

    forms = [_combine(terms, visits, 0, kind) for terms in exits.values()]
    flows = kind.matrix([[form[i + 1] for i in range(size)] for form in forms]) * parameters
    return {target: forms[i][0] + flows[i, 0] for i, target in enumerate(exits)}


def _combine(
    terms: Exits, visits: dict[int, LinearForm], constant: Number, kind: NumberKind
) -> LinearForm:
    form = kind.polynomial([constant])
    for state, coefficient in terms.items():
        form += visits[state] * coefficient
    return form


def _plan(
    component: Sequence[int], equations: dict[int, Exits]
) -> Iterator[tuple[int | None, int | None]]:
    """Each (state, its equation) in turn. A parameter has no equation, a leftover no state."""
    unknowns = {name: set(terms) for name, terms in equations.items()}
    stands_in: dict[int, list[int]] = {state: [] for state in component}
    for name, terms in equations.items():
        for state in terms:
            stands_in[state].append(name)
    ready: deque[int] = deque()

    def settle(state: int) -> int:
        for name in stands_in.pop(state):
            unknowns[name].remove(state)
            if len(unknowns[name]) == 1:
                ready.append(name)
        return state

    for candidate in component:
        if candidate in stands_in:
            yield settle(candidate), None
        while ready:
            name = ready.popleft()
            yield settle(*unknowns[name]) if unknowns[name] else None, name


def _substitute(
    component: Sequence[int],
    equations: dict[int, Exits],
    exits: dict[int, Exits],
    inflow: Exits,
    kind: NumberKind,
) -> tuple[dict[int, LinearForm], list[LinearForm]]:
    """The visits to each state that has an exit, and the forms that must still come to zero."""
    uses = Counter(state for terms in (*equations.values(), *exits.values()) for state in terms)
    visits: dict[Any, LinearForm] = {}
    leftover = []
    parameters = 0
    for state, name in _plan(component, equations):
        if name is None:
            parameters += 1
            visits[state] = kind.polynomial([0] * parameters + [1])
        elif state is None:
            leftover.append(_combine(equations[name], visits, inflow.get(name, 0), kind))
        else:
            scale = -1 / equations[name][state]
            terms = {other: p * scale for other, p in equations[name].items() if other != state}
            visits[state] = _combine(terms, visits, inflow.get(name, 0) * scale, kind)
        for used in () if name is None else equations[name]:
            uses[used] -= 1
            if not uses[used]:
                visits[used] = None  # to keep them all would take most of the memory
        if not len(visits) % 256:
            progress.report(f"Solving: {len(visits):,} of {len(component):,} states")
    return visits, leftover


def _replayed(
    component: Sequence[int],
    equations: dict[int, Exits],
    exits: dict[int, Exits],
    inflow: Exits,
    parameters: list[fmpq],
) -> Exits:
    """What leaves for each target, once the parameters are known.

    Visits are counted in parts of the parameters' denominator, which leaves little to reduce.
    """
    parts = common_denominator(parameters)
    known = (parameter * parts for parameter in parameters)
    visits: dict[int, fmpq] = {}
    for state, name in _plan(component, equations):
        if state is not None and name is None:
            visits[state] = next(known)
        elif state is not None and name is not None:
            others = sum(visits[each] * p for each, p in equations[name].items() if each != state)
            visits[state] = -(inflow.get(name, 0) * parts + others) / equations[name][state]
    return {
        target: sum(visits[state] * p for state, p in terms.items()) / parts
        for target, terms in exits.items()
    }
