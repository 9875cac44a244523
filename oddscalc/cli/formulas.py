"""Closed forms on the command line, for each command that takes a symbol in --dice."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from flint import fmpq

from oddscalc import limits, progress
from oddscalc.analysis.bankroll import GOAL, Walk, one_round
from oddscalc.analysis.closed_form import expression, near, roots, symbol_of, unbiased
from oddscalc.analysis.find import Solved, find, find_event, read_given_pays
from oddscalc.analysis.returns import returns
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chain import throw_by_throw
from oddscalc.cli.output import answer, plain, say
from oddscalc.document.model import Block, Heading, Table
from oddscalc.errors import Refusal
from oddscalc.figures import exact, significant
from oddscalc.games.dice import Dice, read_dice
from oddscalc.games.game import Phase
from oddscalc.games.rounds import leaving_chain, win_probability
from oddscalc.houses.house import House
from oddscalc.markov.chain import Number
from oddscalc.markov.duration import mean_and_variance
from oddscalc.markov.rational_function import RationalFunction
from oddscalc.markov.solve import solve
from oddscalc.text.terms import outcome_name
from oddscalc.words import capitalised, listed

Weights = tuple[str, ...]
LONGEST = 240
"""The most characters in a formula that is shown without --exact."""


@dataclass
class Formulas:
    title: str
    reading: str
    dice: Dice
    shown: dict[str, Number] = field(default_factory=dict)
    """By the names that text and LaTeX give them."""
    keyed: dict[str, Any] = field(default_factory=dict)
    """By their JSON keys."""
    fair: list[tuple[fmpq, Any]] | None = None
    remark: str = ""

    def write(self, form: str, whole: bool) -> None:
        progress.report("Writing the formulas")
        with _long_numbers():
            if form == "latex":
                say(self._latex())
                return
            result = {"reading": self.reading, "symbol": self.dice.symbol}
            answer(
                form,
                result | self._json(self.keyed) if form == "json" else None,
                lambda: self._blocks(whole),
                lambda: (
                    {"figure": k, "formula": f"({self._text(v)})"} for k, v in self.shown.items()
                ),
            )

    def _text(self, number: Number) -> str:
        return str(expression(number, self.dice))

    def _json(self, value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: self._json(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._json(item) for item in value]
        return value if value is None or isinstance(value, str) else self._text(value)

    def _blocks(self, whole: bool) -> Iterator[Block]:
        yield Heading(self.title)
        yield self.reading
        rows = [[name, self._brief(number, whole)] for name, number in self.shown.items()]
        yield Table(None, rows, "<<")
        if any(" of degree " in formula for _, formula in rows):
            yield "--exact writes the long formulas out."
        if self.remark:
            yield self.remark

    def _brief(self, number: Number, whole: bool) -> str:
        function = RationalFunction.of(number)
        if whole or (function.degree < 20 and len(self._text(number)) <= LONGEST):
            return self._text(number).replace("**", "^")
        said, symbol = f"a rational function of degree {function.degree}", self.dice.symbol
        if (fair := unbiased(self.dice)) is not None and (series := near(number, fair)):
            bias = f"({symbol} {'-' if fair > 0 else '+'} {abs(fair)})" if fair else symbol
            powers = ("", f"*{bias}", f"*{bias}^2")
            terms = (significant(exact(c), 6) + x for c, x in zip(series, powers, strict=True) if c)
            said += f"; near fair dice it is about {' + '.join(terms).replace('+ -', '- ') or 0}"
        return said

    def _latex(self) -> str:
        from sympy import latex

        lines = [
            rf"\text{{{name}}} &= {latex(expression(number, self.dice))}"
            for name, number in self.shown.items()
        ]
        symbol = latex(symbol_of(self.dice))
        lines += [
            rf"\text{{Fair at }} {symbol} &\approx {root.evalf(8)}" for _, root in self.fair or ()
        ]
        return "\n".join([r"\begin{align*}", " \\\\\n".join(lines), r"\end{align*}"])


@contextmanager
def _long_numbers() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        if "integer string conversion" not in str(error):
            raise
        raise Refusal(
            f"A formula has a number of more than {sys.get_int_max_str_digits():,} digits, which "
            "sympy cannot write. Give the symbol a value, and use --exact."
        ) from None


def _of_bet(solved: Solved) -> Formulas:
    return Formulas(capitalised(solved.bet.phrase), solved.reading, solved.dice)


def odds_formulas(
    bet: str,
    house: str | None,
    pays: tuple[str, ...],
    stake: int | None,
    weights: Weights,
    form: str,
    whole: bool,
) -> None:
    if stake is not None:
        raise Refusal("Closed forms are for a stake of 1. Leave out --stake.")
    solved = find(bet, house, read_dice(weights, symbolic=True), read_given_pays(pays))
    formulas, money = _of_bet(solved), returns(solved)
    sides = {side.value: solved.probability(side) for side in (Side.WIN, Side.PUSH, Side.LOSE)}
    formulas.shown = {side.title(): p for side, p in sides.items() if p or side != "push"}
    if len(solved.endings) > len(formulas.shown):
        formulas.shown |= {f"Outcome: {outcome_name(end)}": p for end, p in solved.endings}
    formulas.shown["Mean throws"] = solved.prospects.throws
    formulas.keyed = {"bet": solved.bet.phrase, **sides, "throws": solved.prospects.throws}
    formulas.keyed["outcomes"] = [
        {"name": outcome_name(end), "probability": p, "net": plain(solved.net(end))}
        for end, p in solved.endings
    ]
    formulas.keyed |= {"variance": money and money.variance, "edge": money and money.edges}
    formulas.keyed["fair_at"] = None
    if money:
        formulas.shown["Edge per bet"] = money.edges["per_bet"]
    if money and solved.dice.symbol:
        progress.report("Finding where the bet turns fair")
        formulas.fair = roots(money.mean, solved.dice)
        formulas.keyed["fair_at"] = [str(root) for _, root in formulas.fair]
        formulas.remark = _fair_words(formulas.fair, solved.dice.symbol, always=not money.mean)
    elif solved.dice.symbol:
        formulas.remark = "Give a price with --pays to see at what bias the bet turns fair."
    formulas.write(form, whole)


def _fair_words(fair: list[tuple[fmpq, Any]], symbol: str, *, always: bool) -> str:
    if not fair:
        return (
            f"{'Every' if always else 'No'} value of {symbol} that real dice allow makes it fair."
        )
    values = [
        str(root) if root.is_Rational else f"about {significant(exact(value), 6)}"
        for value, root in fair
    ]
    return f"The bet turns fair at {symbol} = {listed(values, 'and at')}."


def wait_formulas(event: str, house: str | None, weights: Weights, form: str, whole: bool) -> None:
    solved = find_event(event, house, read_dice(weights, symbolic=True))
    mean, variance = mean_and_variance(throw_by_throw(solved.bet.course, solved.dice, merged=True))
    formulas = _of_bet(solved)
    formulas.shown = {"Mean throws": mean, "Variance": variance}
    formulas.keyed = {"event": solved.bet.phrase, "mean": mean, "variance": variance}
    formulas.write(form, whole)


def table_formulas(house: House, weights: Weights, form: str, whole: bool) -> None:
    game, dice = house.game, read_dice(weights, symbolic=True)
    if not dice.six_sided:
        raise Refusal(f"{game.name.title()} is played with six-sided dice. Give six weights.")
    who = "caster" if game.name == "hazard" else "shooter"
    formulas = Formulas(
        f"{house.name}, with {dice}", f"The probability that the {who} wins the round, from:", dice
    )
    for phase in game.table:
        win = formulas.shown[capitalised(str(phase))] = win_probability(game, dice, phase)
        place, before = formulas.keyed, Phase(phase.main if phase.chance else None)
        for key, total in zip(("mains", "chances", "points"), phase, strict=True):
            place = place.setdefault(key, {}).setdefault(total, {}) if total else place
        if phase != before and before in game.table:
            ends = solve(leaving_chain(game, dice, before), meters=()).probabilities
            place["probability"] = sum((p for rule, p in ends.items() if rule.to == phase), fmpq(0))
        place["win"] = win
    formulas.keyed["win"] = formulas.shown[capitalised(str(game.home))]
    formulas.write(form, whole)


def bankroll_formulas(
    solved: Solved, stake: int, start: int | None, goal: int | None, form: str, whole: bool
) -> None:
    if start is None or goal is None:
        raise Refusal("A bankroll has a closed form only with --from and --to.")
    most = limits.SYMBOLIC_HOLDINGS if solved.dice.symbol else limits.BANKROLL_HOLDINGS
    walk = Walk(one_round(solved, stake), start, goal, most)
    solution, formulas = walk.solve(), _of_bet(solved)
    reaches, rounds = solution.probabilities.get(GOAL.outcome, 0), solution.means[0]
    formulas.shown = {"Reaches the goal": reaches, "Mean rounds": rounds}
    formulas.keyed = {"bet": solved.bet.phrase, "reaches_goal": reaches, "rounds": rounds}
    formulas.remark = " ".join(walk.round.notes)
    formulas.write(form, whole)
