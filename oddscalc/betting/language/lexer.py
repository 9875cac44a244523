"""Turning the words of a phrase into the grammar's terminals."""

import re
from typing import NamedTuple

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.games.dice import Throw
from oddscalc.words import TENS, UNITS, nearest, quoted

_SMALL = "|".join(UNITS[1:10])
_BELOW_100 = rf"(?:{'|'.join(TENS)})(?:[ -](?:{_SMALL})\b(?!-out))?|{'|'.join(UNITS[::-1])}"
_BELOW_1000 = rf"(?:{_SMALL}|a) hundred(?: (?:and )?(?:{_BELOW_100})\b)?|{_BELOW_100}"
NUMBER = rf"(?:[1-9][0-9]{{0,2}},000|[0-9]+|(?:{_SMALL}|ten|a) thousand|{_BELOW_1000})"
_FACE = rf"(?:[0-9]+|{_SMALL})"
_S = r"('?s|es)?"
_THROW = r"(?:throw|roll)"
_ON_THE = r"(?:(?:on|in|within|during) )?(?:the |this )?"

# (terminal, pattern, value). The first to fit wins, so longer forms stand before their parts.
# A value names the pattern's numbers as {0} and {1}.
_FORMS = (
    ("MARK", r"(?:seven|7)(?:[ -]?out|-?out(s))", "seven-out"),
    ("MARK", rf"first[ -]{_THROW} nick(s)?", "first-throw nick"),
    ("MARK", rf"first[ -]{_THROW} out(s)?", "first-throw out"),
    ("MARK", r"nick(s)?", "nick"),
    ("MARK", r"out(s)?", "out"),
    ("MARK", r"(?:the )?dice pass(es)?", "dice pass"),
    ("MARK", rf"(?:the )?main is (?P<a>{NUMBER})", "main is {0}"),
    ("MARK", rf"(?:the )?chance is (?P<a>{NUMBER})", "chance is {0}"),
    ("MARK", rf"(?:the )?point is (?P<a>{NUMBER})", "point is {0}"),
    ("MARK", r"(?:the )?main(s)? (?:is )?set", "main set"),
    ("MARK", r"(?:the )?chance(s)? (?:is )?set", "chance set"),
    ("MARK", r"(?:the )?point(s)? (?:is )?set", "point set"),
    ("MARK", rf"point (?P<a>{NUMBER}){_S} made", "point {0} made"),
    ("MARK", r"(?:the )?point(s)? (?:is )?made|made point(s)?", "point made"),
    ("MARK", r"natural(s)?", "natural"),
    ("MARK", r"barred craps", "barred craps"),
    ("MARK", r"craps", "craps"),
    ("MARK", rf"hard (?P<a>{NUMBER}){_S}", "hard {0}"),
    ("MARK", rf"(?:easy|soft) (?P<a>{NUMBER}){_S}", "easy {0}"),
    ("MARK", rf"double (?P<a>{_FACE})(?:'?s|es)?(?!-)", "{0}-{0}"),  # "double sixes" is one throw
    ("MARK", r"double(s)?", "doubles"),
    ("MARK", r"snake[ -]eyes", "1-1"),
    ("MARK", r"box ?cars", "6-6"),
    ("MARK", r"even(?: (?:total|number)(s)?)?", "even total"),
    ("MARK", r"odd(?: (?:total|number)(s)?)?", "odd total"),
    ("MARK", r"total(s)?", "totals"),
    ("MARK", rf"(?P<a>{_FACE}) ?- ?(?P<b>{_FACE}){_S}", "{0}-{1}"),
    ("MARK", rf"(?P<a>{NUMBER})('?s|es)", "{0}"),
    ("NUMBER", rf"(?P<a>{NUMBER})", "{0}"),
    ("_NEXT_THROW", rf"{_ON_THE}next {_THROW}", ""),
    ("_IN_THE_TURN", r"(?:in|within|during) (?:the|this|a|one) turn", ""),
    ("IN_A_ROW", r"in a row|running", ""),
    ("WITHIN", r"within(?: the next)?", "within"),
    ("WITHIN", r"in(?: the next)?", "in"),
    ("", rf"^{_THROW}(?:ing)?(?= an? )", ""),
    ("_THROWS", rf"{_THROW}s?", ""),
    ("_BEFORE", r"before", ""),
    ("_NO", r"no", ""),
    ("AT_LEAST", r"at least", ""),
    ("AT_MOST", r"at most", "at most"),
    ("EXACTLY", r"exactly", "exactly"),
    ("DIFFERENT", r"different", ""),
    ("JOINER", r"(?:, ?)?(?:and )?then", "then"),
    ("JOINER", r"(?:, ?)?(?:and|&)", "and"),
    ("JOINER", r"(?:, ?)?or", "or"),
    ("JOINER", r",", ","),
    ("_OPEN", r"[(\[]", ""),
    ("_CLOSE", r"[)\]]", ""),
    ("", r"an?|the|any(?= 7| seven)", ""),
)
_PATTERNS = [(kind, re.compile(rf"(?:{form})(?:(?<!\w)|(?!\w))"), v) for kind, form, v in _FORMS]
_ENDINGS = {"es", "ing"}
_VOCABULARY = {*re.findall(r"[a-z]{2,}", " ".join(form for _, form, _ in _FORMS))} - _ENDINGS | {
    *("given", "ties", "throws", "rolls", "nicks", "outs", "doubles", "naturals", "points")
}

# Words that people reach for, and how the language says the same.
_INSTEAD = {
    "over under above below higher lower more less": 'List the totals: "8, 9, 10, 11 or 12".',
    "twice thrice times consecutive": 'Put the count first: "two 7s", or "two 7s in a row".',
    "pair pairs": 'Write "doubles" for two like faces, or "two 6s" for a total that comes twice.',
    "caster wins loses": 'In a phrase, the caster wins by a "nick" and loses by an "out".',
    "shooter makes": 'The events of Craps are "natural", "craps", "point made" and "seven-out".',
    "with": 'To start from a position, write "given main 7" or "given point 6".',
    "without not never": 'Write "no 7 in 4 throws", or "6 before 7".',
}
_EXAMPLE = 'Write a name from `oddscalc bets`, or a phrase such as "6 and 8 before two 7s".'


class Word(NamedTuple):
    terminal: str
    value: str
    start: int
    end: int
    plural: bool


def number(text: str) -> int:
    """The value of a match of `NUMBER`."""
    if text[0].isdigit():
        if len(text) > limits.DIGITS:
            raise Refusal(f"The number {quoted(text, 20)} has more than {limits.DIGITS} digits.")
        return int(text.replace(",", ""))
    value = 0
    for word in text.replace("-", " ").split():
        if word in ("hundred", "thousand"):
            value = max(value, 1) * (100 if word == "hundred" else 1000)
        elif word in TENS:
            value += 20 + 10 * TENS.index(word)
        elif word in UNITS:
            value += UNITS.index(word)
    return value


def at(text: str, start: int, end: int, cause: str) -> Refusal:
    """A refusal that points at its place in the text."""
    first = max(0, start - 40)
    shown = text[first : start + 30].rstrip()
    pointer = " " * (start - first) + "^" * max(1, min(end - start, 30))
    return Refusal(f"{cause}\n    {shown}\n    {pointer}")


class UnknownWord(Refusal):
    """The text has a word that is not in the language, so it may be a misspelt name."""


def words(text: str) -> list[Word]:
    """`text` must be `cleaned` already."""
    found = []
    place = 0
    while place < len(text):
        if text[place] == " ":
            place += 1
            continue
        word = _word(text, place)
        if word.terminal:
            found.append(word)
        place = word.end
    return found


def _word(text: str, place: int) -> Word:
    for terminal, pattern, value in _PATTERNS:
        if match := pattern.match(text, place):
            named = match.groupdict()
            numbers = [number(digits) for digits in named.values()]
            if len(numbers) == 2:
                numbers = list(Throw.of(*numbers))
            plural = any(group for group in match.groups()[len(named) :])
            return Word(terminal, value.format(*numbers), place, match.end(), plural)
    stray = re.compile(r"\w+|.").match(text, place)
    assert stray
    if stray[0] in _VOCABULARY:
        # A known word that is out of its usual company: the next may be the misspelt one.
        stray = next(
            (w for w in re.compile(r"[a-z]+").finditer(text, place) if w[0] not in _VOCABULARY),
            stray,
        )
    if stray[0] in _VOCABULARY:
        cause = f"The word {quoted(stray[0])} is incomplete or out of place here."
    else:
        close = nearest(stray[0], _VOCABULARY, 0.65 if len(stray[0]) < 4 else 0.7)
        mends = [mend for said, mend in _INSTEAD.items() if stray[0] in said.split()]
        mends.append(f'Did you mean "{close}"?' if close else _EXAMPLE)
        cause = f"Unknown word {quoted(stray[0])}. {mends[0]}"
    raise UnknownWord(str(at(text, stray.start(), stray.end(), cause)))
