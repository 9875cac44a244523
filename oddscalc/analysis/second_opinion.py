"""A second opinion from sympy, which shares no arithmetic method with the solver."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from oddscalc.betting.chain import throw_by_throw
from oddscalc.errors import Disagreement
from oddscalc.figures import exact
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import Chain, TooLarge
from oddscalc.markov.solve import visits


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


def substitute_back(solved: Solved) -> int:
    """Check a bet's probabilities in the equations of its plain chain, and give that chain's size.

    The plain chain takes one throw a step and merges no states, so it tests those short cuts too.
    With v the mean visits to each state, v (I - Q) must be the start, and v R the probabilities.
    """
    from sympy import QQ
    from sympy.polys.matrices import DomainMatrix

    def rational(number: Any) -> Any:
        return QQ(int(number.p), int(number.q))

    watched = solved.bet.watched_game
    try:
        chain = throw_by_throw(watched, solved.dice)
    except TooLarge:
        chain = throw_by_throw(watched, solved.dice, merged=True)
    size = len(chain.states)
    steps = {
        i: {t if t >= 0 else size + ~t: rational(p) for t, p in row.items()}
        for i, row in enumerate(chain.rows)
    }
    claimed = [rational(each) for each in visits(chain)]
    matrix = DomainMatrix(steps, (size, size + len(chain.outcomes)), QQ)
    sent = (DomainMatrix({0: dict(enumerate(claimed))}, (1, size), QQ) * matrix).to_dod()[0]
    name = solved.bet.phrase
    for state in range(size):
        due = sent.get(state, 0) + int(state == 0)
        if claimed[state] != due:
            confirm({f"state {state} of {name}": (exact(claimed[state]), exact(due))})
    found = {outcome: exact(sent[size + j]) for j, outcome in enumerate(chain.outcomes)}
    given = {outcome: exact(p) for outcome, p in solved.solution.results.items()}
    nothing = Fraction(0)
    confirm({f"{name}: {o}": (given.get(o, nothing), found.get(o, nothing)) for o in found | given})
    return size


def confirm(figures: Mapping[str, tuple[Fraction, Fraction]]) -> None:
    """Stop the run unless the solver's and sympy's values agree for every figure."""
    for name, (solver, sympy) in figures.items():
        if solver != sympy:
            raise Disagreement(
                f"The solver and sympy disagree on {name}: {solver} against {sympy}. "
                "Nothing was printed. This is a fault in oddscalc; please report it."
            )
