"""Reading a progression, such as `double after a loss up to 64 chips`."""

import re
from functools import cache
from pathlib import Path

from lark import Lark, UnexpectedInput

from oddscalc import limits
from oddscalc.analysis.staking import Progression, StakeChange
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.grammars import Node, grammar
from oddscalc.play.chips import check_stake
from oddscalc.play.wager import TableBet
from oddscalc.words import cleaned, counted, listed, quoted

NAMED = {
    "martingale": "double after a loss",
    "reverse martingale": "double after a win",
    "anti-martingale": "double after a win",
    "paroli": "double after a win, up to 4 units, then start again",
    "d'alembert": "one more after a loss, one less after a win",
}
_EXAMPLES = (
    'Write "double after a loss", "double after a win" or "one more after a loss", with "up to '
    f'64 chips" for a cap, or a name: {listed(NAMED)}.'
)


def is_progression(text: str) -> bool:
    """Whether words in brackets are meant as one, and not as part of a phrase."""
    return text.startswith((*NAMED,)) or bool(re.search(r"\b(after|on)\b.* (win|loss)\b", text))


def read_progression(written: str, stake: int, bet: TableBet) -> Progression:
    """A unit is the first stake. A step is in units, and a cap in chips, unless they say."""
    text = cleaned(written) if isinstance(written, str) else ""
    if len(text) > limits.PHRASE_LENGTH:
        raise Refusal(f"The progression is longer than {limits.PHRASE_LENGTH:,} characters.")
    if name := next((name for name in NAMED if text.startswith(name)), None):
        text = NAMED[name] + text.removeprefix(name)
    found = Progression(stake, {})
    for clause in _clauses(text, written):
        words = clause.children
        side = {"loss": Side.LOSE, "win": Side.WIN}.get(words[-1]) if words else None
        if side in found.changes or (clause.data == "cap" and found.cap):
            said = quoted(text[clause.meta.start_pos : clause.meta.end_pos])
            raise Refusal(f"{said} says again what was already said. Leave one out.")
        if side:
            found.changes[side] = _change(clause, stake)
        elif clause.data == "cap":
            cap = number(words[0]) * (stake if words[1] in ("unit", "units") else 1)
            check_stake(cap, "cap")
            found = found._replace(cap=cap)
        else:
            found = found._replace(starts_again=True)
    return _within_limits(found, bet.limits.maximum)


@cache
def _grammar() -> Lark:
    path = Path(__file__).with_name("progression.lark")
    return grammar(path, {"NUMBER": NUMBER}, propagate_positions=True)


def _clauses(text: str, written: str) -> list[Node]:
    """A refusal quotes all that follows the last whole clause."""
    parser: Node = _grammar().parse_interactive(text)
    whole_until = 0
    try:
        for word in parser.lexer_thread.lex(parser.parser_state):
            parser.feed_token(word)
            if "$END" in parser.choices():
                whole_until = word.end_pos or 0
        return list(parser.feed_eof().children)
    except UnexpectedInput:
        rest = text[whole_until:].lstrip(" ,;.").removeprefix("and ") if whole_until else text
        raise Refusal(
            f"{quoted(rest or written)} is no part of a progression. {_EXAMPLES}"
        ) from None


def _change(clause: Node, stake: int) -> StakeChange:
    if clause.data == "multiply":
        return StakeChange(times=2 if clause.children[0] == "double" else 3)
    count, unit, way, later_unit, _ = clause.children
    step = number(count) * (1 if {unit, later_unit} & {"chip", "chips"} else stake)
    check_stake(step, "step")
    return StakeChange(plus=step if way == "more" else -step)


def _within_limits(found: Progression, most: int | None) -> Progression:
    stake = found.first
    if all(change.plus < 0 for change in found.changes.values()):
        raise Refusal(f"This progression never raises the stake. {_EXAMPLES}")
    if found.cap and found.cap < stake:
        raise Refusal(
            f"The cap, {counted(found.cap, 'chip')}, is below the stake of {stake:,}. Raise it, "
            f'or write "up to {found.cap} units".'
        )
    if most and most < (found.cap or most + 1):
        found = found._replace(cap=most, table_caps=True)
    if found.starts_again and not found.cap:
        raise Refusal('"Then start again" needs a cap to start again from. Add "up to 64 chips".')
    return found
