"""Words that compare, such as "Over": in a title, in a heading, or beside the count in a row."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum

from oddscalc.errors import Refusal
from oddscalc.verifying.conventions import THREE_DICE_WORDS
from oddscalc.words import quoted


class Comparison(Enum):
    """Each value is the phrase that it makes of a row's `least` and `most` totals."""

    AT_LEAST = "{least} or more next throw"
    AT_MOST = "{most} or less next throw"
    OVER = "over {most} next throw"
    UNDER = "under {least} next throw"
    BEFORE_7 = "{least} before 7"

    def phrase(self, totals: Sequence[int]) -> str:
        return self.value.format(least=min(totals), most=max(totals))


_UP, _DOWN = "more|greater|higher", "less|lower|fewer"
_THAN = "({0}) (than|roll|throw)|(roll|throw)(ing)? ({0})( than)?"
# The first to fit wins, so "or over" is never taken for "over".
_WORDS = {
    Comparison.AT_LEAST: rf"≥|>=|at least|or ({_UP}|above|better|over)",
    Comparison.AT_MOST: rf"≤|<=|at most|or ({_DOWN}|below|under)",
    Comparison.OVER: rf">|\b(over|above|exceed\w*|{_THAN.format(_UP)})\b",
    Comparison.UNDER: rf"<|\b(under|below|{_THAN.format(_DOWN)})\b",
    Comparison.BEFORE_7: r"\b(before|vs\.?|against) (a |the )?(7|seven)\b",
}
# In a title these are mostly something else, as in "Over and under 7" and "Pays up to 30 to 1".
_BESIDE_A_COUNT = {
    rf"\+|\b(plus|(and|or) up)\b|\band ({_UP}|above|over)\b|\bnot? ({_DOWN}) than\b": "at least",
    rf"\bup to\b|\band ({_DOWN}|below|under)\b|\bnot? ({_UP}) than\b": "at most",
}
_NO_END = 10**9
_COMPARING = f"{_UP}|{_DOWN}|least|most"
"""A heading may have these, but only within one of the forms above."""
_MAY_CHANGE_A_TITLE = (
    r"\b(not|except|easy|other than|twice|higher|lower|greater|bigger|larger|smaller|beating)\b"
)
_OF_SOMETHING_ELSE = (
    r"\b(over|under|than|least|most) [$€£]?\d+|[<>] ?(?!(n|x|total|target|sum)\b)(?=[a-z])"
    r"|\b(?!(roll|throw)(ing)? |total |sum )\w+ (above|below)\b"
)
# The words that change nothing, in either place or in just one.
_IDLE = (
    r"an?|the|of|on|for|to|in|each|that|this|n|x|bet|total|sum|number|value|result|point|making"
    r"|roll(ing)?|throw(ing)?|getting|probabilit(y|ies)|chances?|dice|two|three|[23](d6)?"
)
_IDLE_IN_A_TITLE = (
    rf"({_IDLE}|wager|score|target|pay|payout|price)s?|with|and|is|given|table|chart|odds|craps"
    r"|\d?d\d+"
)
_IDLE_IN_A_HEADING = (
    rf"{_IDLE}|prob|likelihood|p|as|out|it|1|one|36|216|wins?|winning|success|hit(ting)?|rolled"
    r"|thrown|occur(s|ring|rence)?|exact(ly)?|theoretical|true|expected|approx(imate)?|overall|rate"
    r"|fraction|percent(age)?|decimal|pct|caster|player|make|being|obtain(ing)?|happening|outcome"
    r"|event|at|or|than|before|vs|7|seven"
)


def _has_only(words: str, text: str) -> bool:
    return all(re.fullmatch(words, word) for word in re.findall(r"\w+", text.replace("_", " ")))


def is_known_probability(heading: str) -> bool:
    """A probability with any other word in its heading may be that of something else."""
    return _has_only(f"{_IDLE_IN_A_HEADING}|{_COMPARING}", heading)


def _comparison(text: str) -> Comparison | None:
    return next((each for each, words in _WORDS.items() if re.search(words, text)), None)


def counts_meant(count: int, label: str) -> range | None:
    """The counts that a cleaned label such as "4 or more" stands for. None if that is unclear."""
    for words, plain in _BESIDE_A_COUNT.items():
        label = re.sub(words, f" {plain} ", label)
    found = _comparison(label)
    rest = re.sub(_WORDS[found], " ", label) if found else label
    if re.search(rf"\b(not|except|{_COMPARING})\b", rest):
        return None
    match found:
        case Comparison.AT_LEAST:
            return range(count, _NO_END)
        case Comparison.AT_MOST:
            return range(count + 1)
        case Comparison.OVER:
            return range(count + 1, _NO_END)
        case Comparison.UNDER:
            return range(count)
    return range(count, count + 1)


def comparison_in_heading(heading: str) -> Comparison | None:
    """The heading is cleaned already."""
    if found := _comparison(heading):
        return found
    if re.search(rf"\b({_COMPARING})\b", heading):
        raise _may_change(heading)
    return None


def comparison_in_titles(titles: Iterable[str]) -> Comparison | None:
    """That of the nearest title to compare, which must say that and nothing else."""
    for title in titles:
        text = re.sub(_OF_SOMETHING_ELSE, "", THREE_DICE_WORDS.sub("", title))
        if found := _comparison(text):
            rest = re.sub(_WORDS[found], " ", text, count=1)
            if _comparison(rest) or not _has_only(_IDLE_IN_A_TITLE, rest):
                raise _may_change(title)
            return found
        if re.search(r"\bexact", text):
            break
        if re.search(_MAY_CHANGE_A_TITLE, text):
            raise _may_change(title)
    return None


def _may_change(words: str) -> Refusal:
    return Refusal(
        f"The words {quoted(words)} may make another bet of this total. Write each bet "
        'in full, as "over 9 next throw", or leave those words out.'
    )
