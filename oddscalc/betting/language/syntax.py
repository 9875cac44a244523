"""From the text of a phrase to its tree, with refusals that point at their place."""

import re
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from lark import Lark, Token, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from oddscalc import limits
from oddscalc.betting.language.names import HAZARD_AND_CRAPS, GameNames
from oddscalc.betting.language.numbers import FACES, NUMBER, ORDINAL, PLURAL
from oddscalc.errors import Refusal
from oddscalc.grammars import Node, grammar
from oddscalc.words import listed, quoted, respelt

_FILE = Path(__file__).with_name("phrases.lark")
_WANTED = {
    "FACES": "a throw or an event, such as 7, hard 8 or nick",
    "JOINER": '"and", "or" or "then"',
    "_BEFORE": 'an end, such as "before 7" or "within 4 throws"',
    "THROWS": '"throws"',
    "_CLOSE": "a closing bracket",
    "NUMBER": "a number",
}
_COUNT_FIRST = (
    'Put the count first: "two 7s", "two 7s in a row", or with brackets, "two (a die showing 1) in '
    'a row". A race won twice is "two 4s before 7".'
)
# Words that people reach for, and how the language says the same.
_INSTEAD = {
    "higher lower more less between": 'Write a range as "9 or more", "under 7" or "from 5 to 9".',
    "twice thrice times consecutive": _COUNT_FIRST,
    "pair pairs": 'Write "doubles" for two like faces, or "two 6s" for a total that comes twice.',
    "caster wins loses": 'In a phrase, the caster wins by a "nick" and loses by an "out".',
    "shooter makes": 'The events of Craps are "natural", "craps", "point made" and "seven-out".',
    "with": 'Write "with three dice" for other dice, or "given main 7" to start from a position.',
    "without never": 'Write "no 7 in 4 throws", or "6 before 7".',
}
_EXAMPLE = 'or a phrase such as "6 and 8 before two 7s".'


class UnknownWord(Refusal):
    """The text has a word that is not in the language, so it may be a misspelt name."""

    word: str


def refusal_at(
    text: str, start: int, end: int, cause: str, fix: str = "", option: str = ""
) -> Refusal:
    """A refusal that points at this part of the text."""
    return Refusal(cause, fix, option=option, pointer=_pointing(text, start, end))


def _pointing(text: str, start: int, end: int) -> str:
    first = max(0, start - 40)
    shown = text[first : start + 30].rstrip()
    pointer = " " * (start - first) + "^" * max(1, min(end - start, 30))
    return f"\n    {shown}\n    {pointer}"


@lru_cache(maxsize=16)
def _grammar(names: GameNames, *, every_word: bool = False) -> Lark:
    numbers = {"NUMBER": NUMBER, "NUMBERS": NUMBER + PLURAL, "FACES": f"{FACES}{PLURAL}?"}
    numbers |= {"ORDINAL": ORDINAL, "ON_NTH_THROW": f"on (?:the )?{ORDINAL} (?:throw|roll)"}
    return grammar(
        _FILE,
        names.terminals | numbers,
        keep=names == HAZARD_AND_CRAPS and not every_word,
        lexer="basic",
        start=["phrase", "counts"],
        keep_all_tokens=every_word,
    )


def tree_with_every_word(text: str, start: str, names: GameNames) -> Node:
    """The tree of a text that is known to parse, from which that text can be written again."""
    return _grammar(names, every_word=True).parse(text, start=start)


@lru_cache(maxsize=1)
def named_lines() -> tuple[tuple[str, str, str], ...]:
    """Each line of the grammar that has a name: its rule, that name, and its comment."""
    found, rule = [], ""
    for line in _FILE.read_text("utf-8").splitlines():
        if opening := re.match(r"\??([a-z_]+):", line):
            rule = opening[1]
        if named := re.search(r"-> (\w+) *(?:// (.*))?$", line):
            found.append((rule, named[1], named[2] or ""))
    return tuple(found)


def rule_of(name: str) -> str:
    """The rule that a tree of this name comes from, as "hard 8" is a "way" and so a "throw"."""
    return next((rule for rule, each, _ in named_lines() if each == name), str(name))


def words(text: str, names: GameNames) -> list[Token]:
    """The tokens of a text, which must be `cleaned` already."""
    # Lark's own `lex` would build a new lexer for each text.
    lexer: Node = _grammar(names).parse_interactive(text, "phrase").lexer_thread
    try:
        return list(lexer.lex(None))
    except UnexpectedCharacters as error:
        raise _unknown(text, error.pos_in_stream or 0, names) from None


@lru_cache(maxsize=1024)  # reading a phrase asks for its tree several times
def _parsed(text: str, start: str, names: GameNames) -> Node:
    return _grammar(names).parse(text, start=start)


def tree(text: str, start: str, names: GameNames) -> Node:
    """The parse tree of a `cleaned` text, not to be changed. `start` is "phrase" or "counts"."""
    if text.count("(") + text.count("[") > limits.NESTING:
        depths = accumulate({"_OPEN": 1, "_CLOSE": -1}.get(w.type, 0) for w in words(text, names))
        if max(depths) > limits.NESTING:
            raise Refusal(f"Brackets are nested more than {limits.NESTING} deep.")
    try:
        return _parsed(text, start, names)
    except UnexpectedCharacters as error:
        raise _unknown(text, error.pos_in_stream or 0, names) from None
    except UnexpectedToken as error:
        words(text, names)  # an unknown word, even a later one, is the first thing to fix
        expected = error.accepts or error.expected
        wanted = [says for name, says in _WANTED.items() if name in expected]
        if "FACES" in expected:
            wanted.remove(_WANTED["NUMBER"])
        fix = f" Expected {listed(wanted[-2:])}." if wanted else ""
        stray = error.token
        if stray.type == "$END":
            raise refusal_at(text, len(text), len(text), f"The bet stops too soon.{fix}") from None
        if stray.type in ("TWICE", "TIMES"):
            fix = f" {_COUNT_FIRST}"
        cause = f"{quoted(stray)} is out of place.{fix}"
        raise refusal_at(text, stray.start_pos or 0, stray.end_pos or 0, cause) from None


@lru_cache(maxsize=1024)  # `_parsed` keeps only the texts that parse
def is_phrase(text: str, names: GameNames) -> bool:
    """Whether a `cleaned` text parses. Unlike `tree`, it spends nothing on saying why not."""
    try:
        _parsed(text, "phrase", names)
    except UnexpectedInput:
        return False
    return True


def _unknown(text: str, place: int, names: GameNames) -> UnknownWord:
    patterns = " ".join(terminal.pattern.value for terminal in _grammar(names).terminals)
    known = {*re.findall(r"(?<!\\)[a-z]{2,}", patterns)} - {"es", "ing"}
    known |= {"given", "ties", "throws", "rolls", "points", "showing"}
    stray = re.compile(r"\w+|.").match(text, place)
    assert stray
    if stray[0] in known:
        # A known word that is out of its usual company: the next may be the misspelt one.
        later = re.compile(r"[a-z]+").finditer(text, place)
        stray = next((word for word in later if word[0] not in known), stray)
    fixes = [fix for said, fix in _INSTEAD.items() if stray[0] in said.split()]
    option = ""
    if stray[0] in known:
        cause = f"The word {quoted(stray[0])} is incomplete or out of place here."
    else:
        cause = f"Unknown word {quoted(stray[0])}."
        if close := respelt(stray[0], known, 0.65 if len(stray[0]) < 4 else 0.7):
            fixes.append(f'Did you mean "{close}"?')
        if not fixes:
            fixes.append(f"Write the name of a bet, {_EXAMPLE}")
            option = f"Write a name from `oddscalc bets`, {_EXAMPLE}"
    refusal = UnknownWord(
        cause, "".join(fixes[:1]), option=option, pointer=_pointing(text, *stray.span())
    )
    refusal.word = stray[0]
    return refusal
