"""Each solver at each of its settings. Run as a module, it times one on one question.

A solver gives its answer in its own type, and a function that reads that as a fraction. Only the
first is timed. A closed form is read at one value of its symbol.
"""

import gc
import hashlib
import json
import sys
import tempfile
import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import lcm
from pathlib import Path
from typing import Any

from benchmarks.peers.models import LOSE, WIN, totals_of
from benchmarks.peers.questions import QUESTIONS, Question

Answer = tuple[Any, Callable[[Any], Fraction]]
AT = Fraction(1, 97)
"""The bias at which closed forms are compared."""
ENOUGH = 1.5
"""Seconds. A quicker solver is run again and again for this long, and its best batch counts."""
BATCH = 0.3
"""The least seconds that are timed at once, since under a CPU limit the clock ticks coarsely."""


def _fraction(number: Any) -> Fraction:
    return Fraction(int(number.numerator), int(number.denominator))


def _at_bias(expression: Any) -> Fraction:
    from sympy import Rational

    return _fraction(expression.subs(dict.fromkeys(expression.free_symbols, Rational(AT))))


def ours(question: Question) -> Answer:
    if question.bias:
        from sympy.core.cache import clear_cache

        clear_cache()
    from oddscalc.betting.chain import solver_for
    from oddscalc.betting.language import clauses, syntax
    from oddscalc.betting.steps import stepper_for

    for kept in (solver_for, stepper_for, syntax._parsed, syntax.is_phrase, clauses._parsed):
        kept.cache_clear()  # or a run would build on the one before
    return question.ours(), _at_bias if question.bias else _fraction


def domain_matrix(question: Question, *, reverse: bool) -> Answer:
    from sympy import QQ, Symbol
    from sympy.polys.matrices import DomainMatrix

    field = QQ.frac_field(Symbol("e")) if question.bias else QQ
    sixth = field.convert(QQ(1, 6))
    faces = [sixth + times * field.gens[0] for times in question.bias] or [sixth] * 6
    model = question.model()
    step = model.steps(totals_of(faces))
    states, numbers, rows = [model.start], {model.start: 0}, []
    for number, state in enumerate(states):
        row = {number: field.one}
        for target, p in step(state):
            if target is not LOSE:
                column = -1 if target is WIN else numbers.setdefault(target, len(states))
                if column == len(states):
                    states.append(target)
                row[column] = row[column] - p if column in row else -p
        rows.append(row)
    size = len(states)
    places = [*range(size)[:: -1 if reverse else 1], size]
    entries = {places[i]: {places[j]: p for j, p in row.items()} for i, row in enumerate(rows)}
    reduced, _ = DomainMatrix(entries, (size, size + 1), field).rref(method="GJ")
    read = (lambda x: _at_bias(field.to_sympy(x))) if question.bias else _fraction
    return -reduced[places[0], size].element, read


def storm(question: Question, *, solver: str) -> Answer:
    import stormpy
    from flint import fmpq, fmpq_poly

    if question.bias:
        faces = [fmpq_poly([fmpq(1, 6), times]) for times in question.bias]
        totals = {t: f"({p[0]} + ({p[1]})*e + ({p[2]})*e*e)" for t, p in totals_of(faces).items()}
    else:
        totals = {t: f"({p})" for t, p in totals_of([Fraction(1, 6)] * 6).items()}
    text = question.model().prism(totals)
    if question.bias:
        text = text.replace("module m", "const double e;\nmodule m")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.pm")
        path.write_text(text)
        program = stormpy.parse_prism_program(str(path))
    properties = stormpy.parse_properties('P=? [F "win"]', program)
    numbers = stormpy.RationalFunction if question.bias else stormpy.Rational
    model = stormpy.build_model[numbers](program, properties)
    environment = stormpy.environments.exact()
    kind = stormpy.environments.EquationSolverType[solver]
    environment.solver().set_linear_equation_solver_type(kind)
    result = stormpy.model_checking(
        model, properties[0], only_initial_states=True, environment=environment
    )

    def read(value: Any) -> Fraction:
        if question.bias:
            at = stormpy.RationalFunctionCoefficient(str(AT))
            value = value.evaluate(dict.fromkeys(value.gather_variables(), at))
        return Fraction(str(value))

    return result.get_value(model.initial_states[0]), read


def icepool(question: Question) -> Answer:
    import icepool

    model = question.model()
    step = model.steps(totals_of([Fraction(1, 6)] * 6))
    # icepool sorts its outcomes, so states and ends must be of one type.
    states, numbers = [WIN, LOSE, model.start], {WIN: 0, LOSE: 1, model.start: 2}

    def onward(number: int) -> Any:
        if number < 2:
            return number
        ways = list(step(states[number]))
        for target, _ in ways:
            if numbers.setdefault(target, len(states)) == len(states):
                states.append(target)
        whole = lcm(*(p.denominator for _, p in ways))
        return icepool.Die([numbers[to] for to, _ in ways], [int(p * whole) for _, p in ways])

    return icepool.map(onward, 2, repeat="inf").probability(0), _fraction


SOLVERS: dict[str, dict[str, Callable[[Question], Answer]]] = {
    "oddscalc": {"": ours},
    "sympy": {
        "discovery order": partial(domain_matrix, reverse=False),
        "reversed": partial(domain_matrix, reverse=True),
    },
    "Storm": {
        name.lower(): partial(storm, solver=name)
        for name in ("TOPOLOGICAL", "EIGEN", "ELIMINATION", "NATIVE")
    },
    "icepool": {"": icepool},
}


def _warm_up(solver: str) -> None:
    """Imports are left out for every solver. For oddscalc that includes its grammar and houses."""
    if solver == "oddscalc":
        import oddscalc

        oddscalc.odds("4 before 7")
        oddscalc.bankroll("pass line", stake=1, start=2, goal=4)
    else:
        __import__({"Storm": "stormpy", "sympy": "sympy.polys.matrices"}.get(solver, solver))


def main(name: str, solver: str, setting: str) -> None:
    question = QUESTIONS[name]
    _warm_up(solver)
    if question.bias:
        __import__("sympy")
    gc.freeze()
    times: list[float] = []
    first = time.process_time()
    while (started := time.process_time()) - first < ENOUGH:
        runs = 0
        while (spent := time.process_time() - started) < BATCH:
            answer, read = SOLVERS[solver][setting](question)
            runs += 1
        times.append(spent / runs)
    sys.set_int_max_str_digits(0)
    digest = hashlib.sha256(str(Fraction(read(answer))).encode()).hexdigest()
    print(json.dumps({"seconds": min(times), "answer": digest}))


if __name__ == "__main__":
    main(*sys.argv[1:])
