"""A bet's pay table, line by line."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Line, Settlement
from oddscalc.figures import ratio
from oddscalc.houses.pays import Pay, worth
from oddscalc.houses.solved import Solved
from oddscalc.text.lines import line_name, line_words, outcome_name, paid_lines
from oddscalc.text.plain import PlainWords
from oddscalc.words import listed


@dataclass(frozen=True)
class PayLine:
    name: str
    """What brings the line. Empty when the bet has one way to win."""
    pays: str
    """A price, "push" or "lose"."""


def line_price(line: Line) -> str:
    """A line's price, as a house file would write it."""
    if line.returned:
        return f"{line.returned.numerator} for {line.returned.denominator}"
    return ratio(line.gain) if line.side is Side.WIN and line.gain else line.side.value


def written_pay(pay: Pay) -> str:
    returned = 1 + worth(pay)
    return f"{returned.numerator} for {returned.denominator}" if 0 < returned < 1 else str(pay)


def pay_lines(solved: Solved, words: PlainWords | None = None) -> tuple[PayLine, ...]:
    """The pay table, from the least pay up. A split bet gives its net on the whole stake.

    The lines are named in `words`, or without them in the bet language.
    """
    parts = solved.bet.parts
    name = partial(line_words, part=parts[0], words=words) if words else line_name
    if len(parts) == 1:
        return tuple(
            PayLine(name(line) if line.reached else "", line_price(line))
            for line in paid_lines(parts[0])
            if line.price or line.side is not Side.WIN
        )
    names: dict[Fraction, list[str]] = {}
    for end in sorted((end for end, _ in solved.endings), key=_lone_winners_first):
        won = [part.name for part, line in end.legs if line.side is Side.WIN]
        if end.net is not None and end.net >= 0:
            names.setdefault(end.net, []).append(won[0] if len(won) == 1 else outcome_name(end))
    return tuple(
        PayLine(listed(names[net]), ratio(net) if net else "push") for net in sorted(names)
    )


def _lone_winners_first(end: Settlement) -> tuple[int, bool, list[str]]:
    won = [n for n, (_, line) in enumerate(end.legs) if line.side is Side.WIN]
    return won[0] if len(won) == 1 else len(end.legs), not won, end.winning_parts
