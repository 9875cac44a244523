"""Telling from a row of headings what shape a table has, and what stands in each column."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from oddscalc.betting.language.prices import Bare
from oddscalc.errors import Refusal
from oddscalc.verifying.readers.sheet import SheetRow
from oddscalc.words import cleaned, listed, quoted


class Role(Enum):
    BET = auto()
    MAIN = auto()
    CHANCE = auto()
    PAYS = auto()
    TRUE_ODDS = auto()
    ODDS = auto()
    """Either of the two before; the other headings must say which."""
    WIN = auto()
    PUSH = auto()
    LOSE = auto()
    EDGE = auto()
    RETURN = auto()
    """The mean net: an edge with its sign turned."""


_PROBABILITY = r"probabilit(y|ies)|prob|chances?|likelihood|p"
# The first to fit a heading wins.
_HEADINGS = (
    (None, r".*\b(min|max|minimum|maximum|limits?|size|amount|notes?|comments?|source|ways)\b.*"),
    (Role.MAIN, r"main"),
    (
        Role.RETURN,
        r".*\b(player'?s? (edge|advantage)|expected \w+|expectation|ev|contribution)\b.*",
    ),
    (Role.RETURN, r"returns?"),
    (Role.EDGE, r".*\b(edge|advantage|margin|house (percentage|pct|take|cut))\b.*|he|ha|house"),
    (Role.TRUE_ODDS, r".*\b((true|fair|actual|real|correct) (odds|price)|odds against)\b.*|true"),
    (Role.TRUE_ODDS, r"odds of winning|odds (true|fair)"),
    (Role.PUSH, rf"(?=.*\b(push|tie)\b)((\w+ )*({_PROBABILITY})\b.*|push)"),
    (Role.LOSE, rf"(?=.*\b(lose|losing|loss)\b)((\w+ )*({_PROBABILITY})\b.*|lose)"),
    (Role.WIN, rf"(\w+ )*({_PROBABILITY})\b.*|wins?( rate| decimal)?"),
    (Role.PAYS, r".*\b(pays?|paid|pay ?outs?|pay ?offs?|payment|prices?|offered)\b.*"),
    (Role.PAYS, r"(house|casino|table|posted) odds|net( win)?"),
    (Role.ODDS, r"odds"),
    (Role.BET, r"(\w+ (of )?)?(bet|wager|proposition)s?( name| type| description)?"),
    (Role.BET, r"name|description|type|prop"),
)
FIGURES = (Role.TRUE_ODDS, Role.WIN, Role.PUSH, Role.LOSE, Role.EDGE, Role.RETURN)


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    role: Role
    bare: Bare | None
    """What the heading says that a lone number in a price means."""
    scale: str
    """What it says of a share: "%", "1 in" or nothing."""


def bare_meaning(heading: str) -> Bare | None:
    text = cleaned(heading)
    if re.search(r"\bfor[ -](1|one)\b", text):
        return "for 1"
    if re.search(r"\bto[ -](1|one)\b|: ?1\b|\bnet\b", text):
        return "to 1"
    return "decimal" if "decimal" in text else None


def _column(index: int, heading: str) -> Column | None:
    text = cleaned(heading[:100]).replace("_", " ")
    scale = "%" if re.search(r"%|percent|pct", text) else "1 in" if "1 in" in text else ""
    words = re.sub(r"\b(x |n )?(to|for)[ -](1|one)\b|\b1 in( [nx])?\b|: ?1\b|\bin %", " ", text)
    if re.search(r"\d", words) and not re.search(r"[(\[]", words):
        return None  # a row of data, such as "Odds on 4"
    words = " ".join(re.sub(r"[^\w']", " ", words).split())
    for role, pattern in _HEADINGS:
        if re.fullmatch(pattern, words):
            return Column(index, heading, role, bare_meaning(heading), scale) if role else None
    return Column(index, heading, Role.WIN, None, scale) if scale == "1 in" and not words else None


@dataclass(frozen=True)
class Headings:
    line: SheetRow
    columns: tuple[Column, ...]

    def of(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def one(self, role: Role) -> Column | None:
        """The column of this role. Among several, only the plainest heading can settle it."""
        found = self.of(role)
        plainest = [c for c in found if cleaned(c.heading) in ("bet", "wager", "pays")]
        if len(found) > 1 and len(plainest) != 1:
            names = listed((quoted(column.heading) for column in found), "and")
            word = "Bet" if role is Role.BET else role.name.title()
            raise Refusal(f'The columns {names} mean the same. Head the one to check "{word}".')
        return next(iter(plainest or found), None)

    @property
    def names_bets(self) -> bool:
        return bool(self.of(Role.BET, Role.CHANCE))

    @property
    def ignored(self) -> list[str]:
        single = (self.one(Role.BET), self.one(Role.PAYS))
        used = {c.index for c in self.columns if c.role not in (Role.BET, Role.PAYS) or c in single}
        return [c.text for i, c in enumerate(self.line.cells) if c.text and i not in used]


def read_headings(line: SheetRow) -> Headings | None:
    """The headings of a price list or a return table, if this line is one."""
    columns = [c for i, cell in enumerate(line.cells) if cell.text and (c := _column(i, cell.text))]
    if any(column.role is Role.MAIN for column in columns):
        columns = [_as(c, Role.CHANCE) if cleaned(c.heading) == "chance" else c for c in columns]
    roles = {column.role for column in columns}
    if len(roles) < 2 or not roles & {Role.PAYS, Role.ODDS, *FIGURES}:
        return None
    if Role.ODDS in roles:
        if (Role.PAYS in roles) == (Role.TRUE_ODDS in roles):
            raise Refusal(
                'The heading "Odds" could mean what is paid or the true odds. '
                'Change it to "Pays" or "True odds".'
            )
        other = Role.TRUE_ODDS if Role.PAYS in roles else Role.PAYS
        columns = [_as(c, other) if c.role is Role.ODDS else c for c in columns]
    return Headings(line, tuple(columns))


def _as(column: Column, role: Role) -> Column:
    return Column(column.index, column.heading, role, column.bare, column.scale)
