"""Closed forms, set out: the answers of each command whose dice have a symbol."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from flint import fmpq

from oddscalc import limits, progress
from oddscalc.analysis.bankroll import Walk
from oddscalc.analysis.closed_form import expression, near, roots, symbol_of, unbiased
from oddscalc.analysis.staking import Round
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chain import throw_by_throw
from oddscalc.document.answer import Answer
from oddscalc.document.latex import escaped
from oddscalc.document.model import Block, Heading, Table
from oddscalc.document.records import as_json_data
from oddscalc.errors import Refusal
from oddscalc.figures import exact, significant
from oddscalc.games.dice import Dice
from oddscalc.games.game import Game, Phase
from oddscalc.games.rounds import leaving_chain, win_probability
from oddscalc.houses.house import House
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import Number
from oddscalc.markov.duration import mean_and_variance
from oddscalc.markov.rational_function import RationalFunction
from oddscalc.markov.solve import solve
from oddscalc.play.wager import TableBet, Wager
from oddscalc.reading.staking import check_limits
from oddscalc.text.bet_reading import reading_of
from oddscalc.text.positions import phases_words
from oddscalc.text.staking import round_notes
from oddscalc.text.terms import outcome_name
from oddscalc.words import capitalised, listed

LONGEST = 240
"""The most characters in a formula that is shown without --exact."""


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


@dataclass
class Formulas:
    title: str
    reading: str
    dice: Dice
    shown: dict[str, Number] = field(default_factory=dict)
    """The formulas, by the names that text and LaTeX give them."""
    keyed: dict[str, Any] = field(default_factory=dict)
    """The formulas, by their JSON keys."""
    fair: list[tuple[fmpq, Any]] | None = None
    remark: str = ""

    def answer(self) -> Answer[None]:
        progress.report("Writing the formulas")
        head = {"reading": self.reading, "symbol": self.dice.symbol}
        return Answer(
            None,
            self._blocks,
            lambda: ({"figure": k, "formula": f"({self._text(v)})"} for k, v in self.shown.items()),
            data=lambda: head | self._json(self.keyed),
            latex=self._latex,
        )

    def _text(self, number: Number) -> str:
        with _long_numbers():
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
        long = {name for name, number in self.shown.items() if not whole and self._is_long(number)}
        rows = [
            [
                name,
                self._described(number) if name in long else self._text(number).replace("**", "^"),
            ]
            for name, number in self.shown.items()
        ]
        yield Table(None, rows, "<<")
        if long:
            yield "--exact writes the long formulas out."
        if self.remark:
            yield self.remark

    def _is_long(self, number: Number) -> bool:
        return RationalFunction.of(number).degree >= 20 or len(self._text(number)) > LONGEST

    def _described(self, number: Number) -> str:
        function = RationalFunction.of(number)
        said, symbol = f"a rational function of degree {function.degree}", self.dice.symbol
        if (fair := unbiased(self.dice)) is not None and (series := near(number, fair)):
            bias = f"({symbol} {'-' if fair > 0 else '+'} {abs(fair)})" if fair else symbol
            powers = ("", f"*{bias}", f"*{bias}^2")
            terms = (significant(exact(c), 6) + x for c, x in zip(series, powers, strict=True) if c)
            said += f"; near fair dice it is about {' + '.join(terms).replace('+ -', '- ') or 0}"
        return said

    @_long_numbers()
    def _latex(self) -> str:
        from sympy import latex

        lines = [
            rf"\text{{{escaped(name)}}} &= {latex(expression(number, self.dice))}"
            for name, number in self.shown.items()
        ]
        symbol = latex(symbol_of(self.dice))
        lines += [
            rf"\text{{Fair at }} {symbol} &\approx {root.evalf(8)}" for _, root in self.fair or ()
        ]
        return "\n".join([r"\begin{align*}", " \\\\\n".join(lines), r"\end{align*}"])


def _of_bet(solved: Solved) -> Formulas:
    return Formulas(capitalised(solved.bet.phrase), reading_of(solved), solved.dice)


def odds_formulas(solved: Solved) -> Answer[None]:
    formulas, money = _of_bet(solved), solved.returns
    sides = {side.value: solved.probability(side) for side in (Side.WIN, Side.PUSH, Side.LOSE)}
    formulas.shown = {side.title(): p for side, p in sides.items() if p or side != "push"}
    if len(solved.endings) > len(formulas.shown):
        formulas.shown |= {f"Outcome: {outcome_name(end)}": p for end, p in solved.endings}
    formulas.shown["Mean throws"] = solved.solution.throws
    formulas.keyed = {"bet": solved.bet.phrase, **sides, "throws": solved.solution.throws}
    formulas.keyed["outcomes"] = [
        {"name": outcome_name(end), "probability": p, "net": as_json_data(solved.net(end))}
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
    return formulas.answer()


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


def wait_formulas(solved: Solved) -> Answer[None]:
    mean, variance = mean_and_variance(
        throw_by_throw(solved.bet.watched_game, solved.dice, merged=True)
    )
    formulas = _of_bet(solved)
    formulas.shown = {"Mean throws": mean, "Variance": variance}
    formulas.keyed = {"event": solved.bet.phrase, "mean": mean, "variance": variance}
    return formulas.answer()


def table_formulas(house: House, dice: Dice) -> Answer[None]:
    game, title = house.game, f"{house.name}, with {dice}"
    if not game.has_rounds:
        formulas = Formulas(title, "The probability of each total:", dice)
        formulas.shown = {f"Total {total}": p for total, p in dice.totals.items()}
        formulas.keyed = {"totals": dice.totals}
        return formulas.answer()
    reading = f"The probability that the {game.player} wins the round, from:"
    formulas = Formulas(title, reading, dice)
    wins = {phase: win_probability(game, dice, phase) for phase in game.table}
    formulas.shown = {capitalised(str(phase)): win for phase, win in wins.items()}
    if not house.is_traditional:
        phases = [{"position": phases_words(game, [at]), "win": win} for at, win in wins.items()]
        formulas.keyed = {"phases": phases}
    else:
        formulas.keyed = _by_numbers(game, dice, wins)
    formulas.keyed["win"] = wins[game.home]
    return formulas.answer()


def _by_numbers(game: Game, dice: Dice, wins: Mapping[Phase, Number]) -> dict[str, Any]:
    """Nested as the table's JSON is: `mains`, and within each its `chances`."""
    keyed: dict[str, Any] = {}
    for phase, win in wins.items():
        place = keyed
        for name, total in phase.numbers:
            place = place.setdefault(f"{name.lower()}s", {}).setdefault(total, {})
        for before in wins:
            if phase.numbers and before.numbers == phase.numbers[:-1]:
                ends = solve(leaving_chain(game, dice, before), meters=()).probabilities
                shares = (p for rule, p in ends.items() if rule.to == phase)
                place["probability"] = sum(shares, fmpq(0))
        place["win"] = win
    return keyed


def bankroll_formulas(
    solved: Solved, stake: int, start: int | None, goal: int | None
) -> Answer[None]:
    if start is None or goal is None:
        raise Refusal("A bankroll has a closed form only with --from and --to.")
    most = limits.SYMBOLIC_HOLDINGS if solved.dice.symbol else limits.BANKROLL_HOLDINGS
    bet = TableBet(solved)
    check_limits(bet, stake)
    walk = Walk(Round(Wager.of(bet, stake)), start, goal, most)
    if not walk.is_exact:
        raise walk.too_large("its fractions are too long to set out")
    (reaches, rounds), formulas = walk.goal_and_rounds(walk.chain), _of_bet(solved)
    formulas.shown = {"Reaches the goal": reaches, "Mean rounds": rounds}
    formulas.keyed = {"bet": solved.bet.phrase, "reaches_goal": reaches, "rounds": rounds}
    formulas.remark = " ".join(round_notes(walk.round))
    return formulas.answer()
