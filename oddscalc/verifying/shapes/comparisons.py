"""Words such as "Over", in a title or a heading, which make another bet of each total below."""

import re
from collections.abc import Iterable

from oddscalc.errors import Refusal
from oddscalc.verifying.conventions import THREE_DICE_WORDS
from oddscalc.words import quoted

_UP, _DOWN = "more|greater|higher", "less|lower|fewer"
_THAN = "({0}) (than|roll|throw)|(roll|throw)(ing)? ({0})( than)?"
_PHRASES = {
    rf"≥|>=|at least|or ({_UP}|above|better|over)": "{least} or more next throw",
    rf"≤|<=|at most|or ({_DOWN}|below|under)": "{most} or less next throw",
    rf">|\b(over|above|exceed\w*|{_THAN.format(_UP)})\b": "over {most} next throw",
    rf"<|\b(under|below|{_THAN.format(_DOWN)})\b": "under {least} next throw",
    r"\b(before|vs\.?|against) (a |the )?(7|seven)\b": "{least} before 7",
}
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


def _comparison(text: str) -> str | None:
    return next((pattern for pattern in _PHRASES if re.search(pattern, text)), None)


def phrase_in_heading(heading: str) -> str | None:
    """The phrase that a cleaned heading makes of a row's `least` and `most` totals, if any."""
    if found := _comparison(heading):
        return _PHRASES[found]
    if re.search(rf"\b({_COMPARING})\b", heading):
        raise _may_change(heading)
    return None


def phrase_in_titles(titles: Iterable[str]) -> str | None:
    """The phrase of the nearest title to compare, which must say that and nothing else."""
    for title in titles:
        text = re.sub(_OF_SOMETHING_ELSE, "", THREE_DICE_WORDS.sub("", title))
        if found := _comparison(text):
            rest = re.sub(found, " ", text, count=1)
            if _comparison(rest) or not _has_only(_IDLE_IN_A_TITLE, rest):
                raise _may_change(title)
            return _PHRASES[found]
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
