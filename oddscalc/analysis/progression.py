"""A progression: how each stake follows from the last, and the words that say so."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from oddscalc import limits
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.play.chips import check_stake
from oddscalc.words import cleaned, counted, listed, quoted, sentences

NAMED = {
    "martingale": "double after a loss",
    "reverse martingale": "double after a win",
    "anti-martingale": "double after a win",
    "paroli": "double after a win, up to 4 units, then start again",
    "d'alembert": "one more after a loss, one less after a win",
}
_FACTORS = {"double": 2, "triple": 3, "treble": 3}
_AFTER = r"(?:after|on) (?:a |each |every )?(?P<side>loss|win)"
_CLAUSE = re.compile(
    rf"(?:(?P<factor>{'|'.join(_FACTORS)})(?: (?:the |your )?(?:stake|bet))?"
    rf"|(?P<step>{NUMBER}) (?:(?P<in>chip|unit)s? )?(?P<way>more|less|fewer)"
    rf"(?: (?P<of>chip|unit)s?)?) {_AFTER}"
    r"|(?:up to|capped at|cap(?: of| at)?|with a cap of|at most|max(?:imum)?(?: of)?) "
    rf"(?P<cap>{NUMBER})(?: (?P<cap_in>chip|unit)s?)?"
    r"|(?P<again>then start again)"
)
_BETWEEN = re.compile(r"[,;]? (?:and )?|\.?$")
_EXAMPLES = (
    'Write "double after a loss", "double after a win" or "one more after a loss", with "up to '
    f'64 chips" for a cap, or a name: {listed(NAMED)}.'
)


class Change(NamedTuple):
    times: int = 1
    plus: int = 0

    def __str__(self) -> str:
        if self.plus:
            return f"{'rises' if self.plus > 0 else 'falls'} by {counted(abs(self.plus), 'chip')}"
        return "doubles" if self.times == 2 else "triples"


@dataclass(frozen=True)
class Progression:
    first: int
    changes: dict[Side, Change]
    """A result that has none brings back the first stake."""
    cap: int | None = None
    starts_again: bool = False
    """Whether a stake that would pass the cap goes back to the first."""
    table_caps: bool = False

    def after(self, stake: int, side: Side) -> int:
        if side is Side.PUSH:
            return stake
        if side not in self.changes:
            return self.first
        times, plus = self.changes[side]
        wanted = max(self.first, stake * times + plus)
        if self.cap is None or wanted <= self.cap:
            return wanted
        return self.first if self.starts_again and stake == self.cap else self.cap

    @property
    def reading(self) -> str:
        back = f"returns to {self.first:,}"
        loss, win = (self.changes.get(side, back) for side in (Side.LOSE, Side.WIN))
        falls = any(change.plus < 0 for change in self.changes.values())
        cap = self.cap and f"{self.cap:,}" + (", the table's limit" if self.table_caps else "")
        return sentences(
            f"After a loss the stake {loss}, and after a win it {win}.",
            f"It is never less than {self.first:,}." if falls else "",
            f"It rises no further than {cap}" if cap else "It has no cap",
        ) + (f", and from there {back}." if self.starts_again else ".")


def _clauses(written: str) -> list[re.Match[str]]:
    text = cleaned(written) if isinstance(written, str) else ""
    if len(text) > limits.PHRASE_LENGTH:
        raise Refusal(f"The progression is longer than {limits.PHRASE_LENGTH:,} characters.")
    if name := next((name for name in NAMED if text.startswith(name)), None):
        text = NAMED[name] + text.removeprefix(name)
    found: list[re.Match[str]] = []
    at = 0
    while at < len(text) or not found:
        clause = _CLAUSE.match(text, at)
        gap = clause and _BETWEEN.match(text, clause.end())
        if not clause or not gap:
            raise Refusal(
                f"{quoted(text[at:] or written)} is no part of a progression. {_EXAMPLES}"
            )
        found.append(clause)
        at = gap.end()
    return found


def read_progression(written: str, stake: int, house: House) -> Progression:
    """A unit is the first stake. A step is in units, and a cap in chips, unless they say."""
    found = Progression(stake, {})
    for clause in _clauses(written):
        side = Side.LOSE if clause["side"] == "loss" else Side.WIN
        if (clause["side"] and side in found.changes) or (clause["cap"] and found.cap):
            raise Refusal(f"{quoted(clause[0])} says again what was already said. Leave one out.")
        if clause["side"]:
            found.changes[side] = _change(clause, stake)
        elif clause["cap"]:
            cap = number(clause["cap"]) * (stake if clause["cap_in"] == "unit" else 1)
            check_stake(cap, "cap")
            found = replace(found, cap=cap)
        else:
            found = replace(found, starts_again=True)
    return _within_limits(found, house)


def _change(clause: re.Match[str], stake: int) -> Change:
    if clause["factor"]:
        return Change(times=_FACTORS[clause["factor"]])
    step = number(clause["step"]) * (1 if "chip" in (clause["in"], clause["of"]) else stake)
    check_stake(step, "step")
    return Change(plus=step if clause["way"] == "more" else -step)


def _within_limits(found: Progression, house: House) -> Progression:
    stake, most = found.first, house.chips.maximum
    if all(change.plus < 0 for change in found.changes.values()):
        raise Refusal(f"This progression never raises the stake. {_EXAMPLES}")
    if found.cap and found.cap < stake:
        raise Refusal(
            f"The cap, {counted(found.cap, 'chip')}, is below the stake of {stake:,}. Raise it, "
            f'or write "up to {found.cap} units".'
        )
    if most and most < (found.cap or most + 1):
        found = replace(found, cap=most, table_caps=True)
    if found.starts_again and not found.cap:
        raise Refusal('"Then start again" needs a cap to start again from. Add "up to 64 chips".')
    return found
