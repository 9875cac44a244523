"""A question as a row of words, with small typos corrected."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from oddscalc.betting.language.numbers import NUMBER, ORDINAL, PLURAL
from oddscalc.words import cleaned, respelt

STOP, OPEN, CLOSE = ".", "OPEN", "CLOSE"
TUPLE = "TUPLE"
"""The bracket that opens a list of figures, as in (1, 1). No rule may pass over it."""
SOFT = frozenset([",", OPEN, CLOSE])
"""Marks that a rule passes over unless it asks for them."""

_TOKEN = re.compile(
    r"(?i)\b(?:i\.e|e\.g)\b\.?|\b[1-9]\d{0,2}(?:,\d00|,\d50)(?:,000)*\b|\d*\.\d+|\d+(?:st|nd|rd|th|['’]?s)\b|\d+"
    r"|[^\W\d_]+(?:['’][^\W\d_]+)?|\\[gl]eq?\b|\\\$|[<>]=|\.{3}|\S"
)
_LABEL = re.compile(
    r"(?i)\s*(?:(?:q(?:uestion)?\.? ?)?\d{1,3}[.):]|q(?:uestion)?[.:]|\(\w{1,3}\))\s"
)
_IN_LATEX = re.compile(r"(?<![\d\\])\$([^$]*[^$\s\\])\$(?!\d)")
"""Dollar signs round a formula, which are no money."""
_MARKS = (
    dict.fromkeys(".?!", STOP)
    | dict.fromkeys(",:;", ",")
    | dict.fromkeys("([{", OPEN)
    | dict.fromkeys(")]}", CLOSE)
    | dict.fromkeys("\"'*_…", "")
    | {
        "...": "",
        "\\$": "$",
        "\\ge": ">=",
        "\\geq": ">=",
        "\\le": "<=",
        "\\leq": "<=",
        "≥": ">=",
        "≤": "<=",
        "&": "and",
        "i.e.": "ie",
        "i.e": "ie",
        "e.g.": "eg",
        "e.g": "eg",
    }
)
_CONTRACTED = {
    "whats": "what is",
    "won't": "will not",
    "let's": "let us",
    "dont": "do not",
    "can't": "can not",
}
_ENDINGS = {"n't": "not", "'ll": "will", "'d": "would", "'m": "am", "'re": "are", "'ve": "have"}
_A_NUMBER = re.compile(rf"{NUMBER}{PLURAL}?|{ORDINAL}")


class Word(NamedTuple):
    """`text` is the word as the grammar has it, and `start` its place in the question."""

    text: str
    written: str
    start: int
    corrected: bool = False


def is_known(text: str, vocabulary: Collection[str]) -> bool:
    return text in vocabulary or bool(_A_NUMBER.fullmatch(text))


def words_of(question: str, vocabulary: Collection[str]) -> list[Word]:
    question = _IN_LATEX.sub(r" \1 ", question)
    label = _LABEL.match(question)
    found = [*_TOKEN.finditer(question, label.end() if label else 0)]
    words: list[Word] = []
    for place, token in enumerate(found):
        text = cleaned(token[0])
        # A hyphen before a figure may be a range or a minus. Any other only joins words.
        if text == "-" and not (place + 1 < len(found) and found[place + 1][0][0].isdigit()):
            continue
        if text in "({" and re.match(r"\s*\d+(\s*,\s*\d+)+\s*[)}]", question[token.end() :]):
            text = TUPLE
        if words and text == words[-1].text and _is_a_stutter(text, vocabulary):
            start = words[-1].start
            words[-1] = Word(text, question[start : token.end()], start, corrected=True)
            continue
        for part in _unfolded(_MARKS.get(text, text)):
            fix = None if is_known(part, vocabulary) else _corrected(part, vocabulary)
            words += [
                Word(each, token[0], token.start(), bool(fix)) for each in (fix or part).split()
            ]
    return words


def _is_a_stutter(text: str, vocabulary: Collection[str]) -> bool:
    """Whether a word that stands twice can only be meant once."""
    could_count = text in ("no", "not", "ace", "deuce", "even", "odd", "double", "prime")
    return text.isalpha() and text in vocabulary and not (could_count or _A_NUMBER.fullmatch(text))


def _unfolded(text: str) -> list[str]:
    """The words in a contraction: `what's` is two, and `4's` is one."""
    if text in _CONTRACTED or "'" not in text or _A_NUMBER.fullmatch(text):
        return _CONTRACTED.get(text, text).split()
    stem = text.removesuffix("'s")
    if stem != text:
        return [stem, "is" if stem in ("what", "it", "that", "there") else "'s"]
    ending = next((ending for ending in _ENDINGS if text.endswith(ending)), None)
    return [text.removesuffix(ending), _ENDINGS[ending]] if ending else [text]


def _corrected(text: str, vocabulary: Collection[str]) -> str | None:
    """The word that a typo stands for, which is never a number."""
    if len(text) < 5 or not text.isalpha():
        return None
    if split := next(_run_together(text, vocabulary), None):
        return split
    words = (word for word in vocabulary if word[0] == text[0] and len(word) > 3)
    return respelt(text, (word for word in words if not _A_NUMBER.fullmatch(word)), 0.8)


def _run_together(text: str, vocabulary: Collection[str]) -> Iterator[str]:
    """The two words in `atleast`. Other first words could turn the sense, as "in" does."""
    for first in ("at", "the", "of", "six", "a"):
        rest = text.removeprefix(first)
        if len(rest) > (5 if first == "a" else 3) and rest != text and rest in vocabulary:
            yield f"{first} {rest}"
