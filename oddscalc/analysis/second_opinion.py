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


def _steps(chain: Chain) -> Any:
    """The matrix [Q R]: the probability of each step to a state, and then to an outcome."""
    from sympy import QQ
    from sympy.polys.matrices import DomainMatrix

    size = len(chain.states)
    entries = {
        i: {to if to >= 0 else size + ~to: QQ(int(p.p), int(p.q)) for to, p in row.items() if p}
        for i, row in enumerate(chain.rows)
    }
    return DomainMatrix(entries, (size, size + len(chain.outcomes)), QQ)


def absorption(chain: Chain) -> list[dict[Any, Fraction]]:
    """For each state, the probability of each outcome: the solution B of (I - Q) B = R."""
    steps, size = _steps(chain), len(chain.states)
    q, r = steps[:, :size], steps[:, size:]
    reduced, _ = (q.eye(size, q.domain) - q).hstack(r).rref(method="GJ")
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

    watched = solved.bet.watched_game
    try:
        chain = throw_by_throw(watched, solved.dice)
    except TooLarge:
        chain = throw_by_throw(watched, solved.dice, merged=True)
    size = len(chain.states)
    claimed = [QQ(int(each.p), int(each.q)) for each in visits(chain)]
    sent = (DomainMatrix({0: dict(enumerate(claimed))}, (1, size), QQ) * _steps(chain)).to_dod()[0]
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
