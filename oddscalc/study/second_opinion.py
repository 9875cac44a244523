"""A second opinion from sympy, which shares no arithmetic method with the solver."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from oddscalc.errors import Disagreement
from oddscalc.figures import exact
from oddscalc.markov.chain import Chain


def absorption(chain: Chain) -> list[dict[Any, Fraction]]:
    """For each state, the probability of each outcome: the solution B of (I - Q) B = R."""
    from sympy import QQ
    from sympy.polys.matrices import DomainMatrix

    size = len(chain.states)
    entries = {}
    for i, row in enumerate(chain.rows):
        line = {i: QQ(1)}
        for target, p in row.items():
            value = QQ(int(p.p), int(p.q))
            column = target if target >= 0 else size + ~target
            line[column] = line.get(column, QQ(0)) + (-value if target >= 0 else value)
        entries[i] = {column: value for column, value in line.items() if value}
    reduced, _ = DomainMatrix(entries, (size, size + len(chain.outcomes)), QQ).rref(method="GJ")
    rows = reduced.to_dod()
    return [
        {outcome: exact(rows[i].get(size + j, 0)) for j, outcome in enumerate(chain.outcomes)}
        for i in range(size)
    ]


def confirm(figures: Mapping[str, tuple[Fraction, Fraction]]) -> None:
    """Stop the run unless the solver's and sympy's values agree for every figure."""
    for name, (solver, sympy) in figures.items():
        if solver != sympy:
            raise Disagreement(
                f"The solver and sympy disagree on {name}: {solver} against {sympy}. "
                "Nothing was printed. This is a fault in oddscalc; please report it."
            )
