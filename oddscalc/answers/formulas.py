"""Closed forms, set out: the answers of each command whose dice have a symbol."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from flint import fmpq

from oddscalc import limits, progress
from oddscalc.analysis.bankroll import Walk
from oddscalc.analysis.closed_form import Expr, expression, near, roots, symbol_of, unbiased
from oddscalc.analysis.staking import Round
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chain import throw_by_throw
from oddscalc.document.answer import Answer
from oddscalc.document.latex import escaped
from oddscalc.document.model import Block, Heading, TextTable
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
from oddscalc.text.bet_reading import reading_of
from oddscalc.text.lines import outcome_name
from oddscalc.text.positions import phases_words
from oddscalc.text.staking import round_notes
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


@dataclass(frozen=True)
class _Formulas:
    title: str
    reading: str
    dice: Dice
    shown: Mapping[str, Number]
    """The formulas, by the names that text and LaTeX give them."""
    keyed: Mapping[str, Any]
    """The formulas, by their JSON keys."""
    remark: str = ""
    fair: Sequence[tuple[fmpq, Expr]] = ()
    """The values of the symbol at which the bet is fair, as `roots` gives them."""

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
            [name, self._described(each) if name in long else self._text(each).replace("**", "^")]
            for name, each in self.shown.items()
        ]
        yield TextTable(None, rows, "<<")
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
        lines += [rf"\text{{Fair at }} {symbol} &\approx {root.evalf(8)}" for _, root in self.fair]
        return "\n".join([r"\begin{align*}", " \\\\\n".join(lines), r"\end{align*}"])


def _of_bet(solved: Solved) -> tuple[str, str, Dice]:
    return capitalised(solved.bet.phrase), reading_of(solved), solved.dice


def odds_formulas(solved: Solved) -> Answer[None]:
    money, symbol, throws = solved.returns, solved.dice.symbol, solved.solution.throws
    sides = {side.value: solved.probability(side) for side in (Side.WIN, Side.PUSH, Side.LOSE)}
    shown = {side.title(): p for side, p in sides.items() if p or side != "push"}
    if len(solved.endings) > len(shown):
        shown |= {f"Outcome: {outcome_name(end)}": p for end, p in solved.endings}
    shown["Mean throws"] = throws
    if money:
        shown["Edge per bet"] = money.edges["per_bet"]
    fair, remark = None, ""
    if money and symbol:
        progress.report("Finding where the bet turns fair")
        fair = roots(money.mean, solved.dice)
        remark = _fair_words(fair, symbol, always=not money.mean)
    elif symbol:
        remark = "Give a price with --pays to see at what bias the bet turns fair."
    outcomes = [
        {"name": outcome_name(end), "probability": p, "net": as_json_data(solved.net(end))}
        for end, p in solved.endings
    ]
    keyed = {"bet": solved.bet.phrase, **sides, "throws": throws, "outcomes": outcomes}
    keyed |= {"variance": money and money.variance, "edge": money and money.edges}
    keyed["fair_at"] = fair and [str(root) for _, root in fair]
    return _Formulas(*_of_bet(solved), shown, keyed, remark, fair or ()).answer()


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
    chain = throw_by_throw(solved.bet.watched_game, solved.dice, merged=True)
    mean, variance = mean_and_variance(chain)
    keyed = {"event": solved.bet.phrase, "mean": mean, "variance": variance}
    return _Formulas(*_of_bet(solved), {"Mean throws": mean, "Variance": variance}, keyed).answer()


def table_formulas(house: House, dice: Dice) -> Answer[None]:
    game, title = house.game, f"{house.name}, with {dice}"
    if not game.has_rounds:
        reading = "The probability of each total:"
        shown = {f"Total {total}": p for total, p in dice.totals.items()}
        return _Formulas(title, reading, dice, shown, {"totals": dice.totals}).answer()
    reading = f"The probability that the {game.player} wins the round, from:"
    wins = {phase: win_probability(game, dice, phase) for phase in game.table}
    shown = {capitalised(str(phase)): win for phase, win in wins.items()}
    phases = [{"position": phases_words(game, [at]), "win": win} for at, win in wins.items()]
    keyed = _by_numbers(game, dice, wins) if house.plays_built_in_game else {"phases": phases}
    return _Formulas(title, reading, dice, shown, keyed | {"win": wins[game.home]}).answer()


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


def bankroll_formulas(bet: TableBet, stake: int, start: int, goal: int) -> Answer[None]:
    most = limits.SYMBOLIC_HOLDINGS if bet.solved.dice.symbol else limits.BANKROLL_HOLDINGS
    walk = Walk(Round(Wager.of(bet, stake)), start, goal, most)
    if not walk.is_exact:
        raise walk.too_large("its fractions are too long to set out")
    reaches, rounds = walk.goal_and_rounds(walk.chain)
    shown = {"Reaches the goal": reaches, "Mean rounds": rounds}
    keyed = {"bet": bet.solved.bet.phrase, "reaches_goal": reaches, "rounds": rounds}
    return _Formulas(*_of_bet(bet.solved), shown, keyed, " ".join(round_notes(walk.round))).answer()
