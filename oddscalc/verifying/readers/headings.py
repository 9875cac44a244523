"""What the words of a heading say that its column holds."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from oddscalc.betting.language.prices import BareMeaning
from oddscalc.verifying.readers.sheet import SheetCell, SheetRow
from oddscalc.words import cleaned


class Role(Enum):
    BET = auto()
    NUMBER = auto()
    """A total, a point or a count, which may need a title or another column to make a bet."""
    MAIN = auto()
    CHANCE = auto()
    PAYS = auto()
    TRUE_ODDS = auto()
    ODDS = auto()
    """Either of the two before; a title or the other headings must say which."""
    WAYS = auto()
    WIN = auto()
    PUSH = auto()
    LOSE = auto()
    EDGE = auto()
    RETURN = auto()
    """The mean net: an edge with its sign turned."""
    PAYBACK = auto()
    """The mean net with the stake: 98.59% for an edge of 1.41%."""
    GRID = auto()
    """A column of a grid, which a total heads."""


OUT_OF = r"(?: ?/ ?| ?\b(?:in|(?:out )?of) )([1-9]\d{1,5})\b"
"""How many ways there are in all, as in "Ways/216"."""
_MOST_WORDS = 10
_PER = r"(?:\bper[ -]|(?<=[a-z%)]) ?/ ?)"
_PROBABILITY = r"probabilit(y|ies)|prob|chances?|likelihood|p"
_NOT_CHECKED = (
    r"min|max|minimum|maximum|limits?|size|amount|notes?|comments?|source|rating|rank|example"
    r"|simulat\w+|observed|experiment\w*|empirical|measured|sample|deviation|variance|difference"
    r"|cumulative|when|how|hour|cost|loss per|rolls|frequency|count|pips|dots"
)
# The first to fit a heading wins.
_HEADINGS = (
    (
        Role.NUMBER,
        r"(number of |different )?(points?|doubles)( made| hit)?|match(es|ing|ed)( dice)?",
    ),
    (None, rf".*\b({_NOT_CHECKED})\b.*|ways.*\b(lose|seven)\b.*|total pay.*|wins? (on|if)\b.*"),
    (Role.MAIN, r"main"),
    (Role.PAYBACK, r".*\b(rtp|payback|return to player)\b.*"),
    (Role.RETURN, r".*\b(player'?s? (edge|advantage)|expected (value|return)|expectation)\b.*"),
    (Role.RETURN, r"returns?( per \w+( \w+)?)?|ev\b.*|contribution.*"),
    (Role.EDGE, r".*\b(edge|(dis)?advantage|margin|(house|casino) (percentage|pct|take|cut))\b.*"),
    (Role.EDGE, r"(he|ha)\b.*|house"),
    (Role.TRUE_ODDS, r".*\b((true|fair|actual|real|correct) (odds|price|pay\w*)|odds against)\b.*"),
    (Role.TRUE_ODDS, r"true|odds (of|to) (winning|win|rolling|roll|hitting)\b.*|odds (true|fair)"),
    (Role.WAYS, r"((number|no|possible) (of )?)?(of )?(ways|combinations?|combos)\b.*"),
    (Role.PUSH, rf"(?=.*\b(push|tie)\b)((\w+ )*({_PROBABILITY})\b.*|push( decimal)?)"),
    (Role.LOSE, rf"(?=.*\b(lose|losing|loss)\b)((\w+ )*({_PROBABILITY})\b.*|lose( decimal)?)"),
    (Role.WIN, rf"(\w+ )*({_PROBABILITY})\b.*|(caster )?wins?( rate| decimal| overall)?"),
    (Role.WIN, r"fraction|percent(age)?|decimal"),
    (Role.PAYS, r".*\b(pays?|paid|pay ?(outs?|offs?|tables?)|payment|prices?|offered|profit)\b.*"),
    (Role.PAYS, r"(house|casino|table|posted) odds|net( win)?"),
    (Role.ODDS, r"odds"),
    (Role.BET, r"(\w+ (of )?)?(bet|wager|proposition)s?( names?| types?| description| options?)?"),
    (Role.BET, r"name|description|type|prop|(bet )?(categor(y|ies)|group|family)"),
    (
        Role.NUMBER,
        r"(dice |die |point |the )?(totals?|sums?|numbers?|rolls?|throws?|results?)( \w+)*",
    ),
    (Role.NUMBER, r"outcomes?|events?|scores?|value|x|n|dice"),
)
_BASIS_WORDS = {
    "per_throw": rf"{_PER}(roll|throw|toss)|\b(each|every) (roll|throw|toss)\b",
    "per_resolved": r"resol|(excl\w*|ignoring|without|not counting)\.? (tie|push)",
    "per_staked": r"combined|total (bet|wager)|all.* staked",
    "per_bet": rf"{_PER}(bet|wager|decision)\b",
}
OF_THE_DICE = (Role.TRUE_ODDS, Role.WAYS, Role.WIN, Role.PUSH, Role.LOSE)
"""The figures that do not depend on a price."""
FIGURES = (*OF_THE_DICE, Role.EDGE, Role.RETURN, Role.PAYBACK)
STATED = (Role.PAYS, Role.ODDS, *FIGURES)
NAMES = (Role.BET, Role.NUMBER, Role.MAIN, Role.CHANCE)


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    role: Role
    bare: BareMeaning | None = None
    """What the heading says that a lone number in a price means."""
    scale: str = ""
    """What it says of a share: "%", "1 in" or nothing."""
    names_bet: bool = False
    """Whether the heading is the name of the bet, to which each row gives a number."""
    basis: str | None = None
    """What its edges are a share of, such as "per_throw", where the heading or a title says."""
    event: str | None = None
    """A phrase, where a heading such as "At least" makes its figure that of another event."""
    adds_up: tuple[SheetCell, ...] = ()
    """In the row of a total, the cells above it."""


def bare_meaning(heading: str) -> BareMeaning | None:
    text = cleaned(heading)
    if re.search(r"\bfor[ -](1|one)\b", text):
        return "for 1"
    if re.search(r"\bto[ -](1|one)\b|: ?1\b|\bnet\b", text):
        return "to 1"
    return "decimal" if "decimal" in text else None


def basis_named(words: str) -> str | None:
    """None where the words name no basis, or one per throw as well as another."""
    words = words.replace("_", " ")
    named = [basis for basis, pattern in _BASIS_WORDS.items() if re.search(pattern, words)]
    return None if not named or (named[0] == "per_throw" and len(named) > 1) else named[0]


def column_of(index: int, heading: str, role: Role) -> Column:
    """The column, with all that its heading says of how its figures are written."""
    text = cleaned(heading[:100]).replace("_", " ")
    scale = "%" if re.search(r"%|percent|pct", text) else "1 in" if "1 in" in text else ""
    return Column(index, heading, role, bare_meaning(heading), scale)


def role_of(heading: str) -> Role | None:
    text = cleaned(heading[:100]).replace("_", " ")
    words = re.sub(r"\b(x |n )?(to|for)[ -](1|one)\b|\b1 in( [nx])?\b|: ?1\b|\bin %", " ", text)
    words = re.sub(rf"{OUT_OF}|\b(before|vs\.?|against) (a )?7\b|\b[23] ?(dice|d6)", "", words)
    if re.search(OUT_OF, text) and re.fullmatch(rf"\W*({_PROBABILITY}|wins?( on)?)\W*", words):
        return Role.WAYS  # "Chances in 36"
    words = re.sub(r"\bpay ?table #?\d+", "pays", words)
    if re.match(r"[^(\[]*\d", words):
        return None  # a row of data, such as "Odds on 4"
    if len(re.sub(r"\(.*", "", words).split()) > _MOST_WORDS:
        return None  # prose
    for said in (words, re.sub(r"\(.*?\)", "", words)):
        for role, pattern in _HEADINGS:
            if re.fullmatch(pattern, " ".join(re.findall(r"[\w']+", said))):
                return role
    return Role.WIN if re.search("%|1 in", text) and not re.search(r"[\w']", words) else None


def is_set_aside(heading: str) -> bool:
    """Whether a heading says that its column holds nothing to check."""
    return bool(re.search(rf"\b({_NOT_CHECKED})\b", cleaned(heading[:100])))


def read_headings(row: SheetRow) -> list[Column]:
    """The columns whose headings are known."""
    roles = [role_of(cell.text) if cell.text else None for cell in row.cells]
    for index, cell in enumerate(row.cells):
        if Role.MAIN in roles and cleaned(cell.text) == "chance":
            roles[index] = Role.CHANCE
    return [column_of(index, row[index].text, role) for index, role in enumerate(roles) if role]


def odds_beside(roles: set[Role]) -> Role | None:
    """What "Odds" must mean beside these: the one of pays and true odds that is missing."""
    missing = {Role.PAYS, Role.TRUE_ODDS} - roles
    return missing.pop() if len(missing) == 1 else None
