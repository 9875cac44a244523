"""The words that a title lends to the rows below it, where those give only numbers."""

import re

POINTS = (4, 5, 6, 8, 9, 10)
# In prose, "place", "lay" and "big" are mostly no bets, so each needs the right words beside it.
_TOPICS = {
    r"place\b.{0,12}\bto lose": "place lose",
    r"\bplace(?!\b.{0,12}\bto lose)( bets?| wagers?| odds| numbers?|$)": "place",
    r"\bbuy( bets?|$)|\bbuying\b": "buy",
    r"\blay( bets?|$)": "lay",
    r"\bput bets?": "put",
    r"\bhard ?ways?\b|^hard( bets?|$)": "hard",
    r"\b(lay(ing)?( the)?|don'?t (pass|come)( line)?) odds": "lay odds",
    r"(?<!don't )(?<!dont )\b(tak(e|ing)( the)?|free|pass( line)?|come) odds|^odds bets?": "odds",
    r"\bfield\b": "field",
    r"\bhorn\b(?! high)": "horn",
    r"\bhorn high\b": "horn high",
    r"\brepeaters?\b": "repeater",
    r"^big( bets?|$)": "big",
    r"\bhop(ping)?\b": "hop",
    r"\bprop(osition)?s?\b": "prop",
}
TURNED = {"place lose": (["place"],), "lay odds": (["odds"], ["free", "odds"])}
"""Titles that turn a row's own words round: under "Place to lose", "Place 4" is against the 4."""


def topics(title: str) -> list[str]:
    """The families, and the bets with several lines, that a cleaned title speaks of."""
    return [topic for words, topic in _TOPICS.items() if re.search(words, title)]


def topics_of_name(name: str) -> list[str]:
    """The same for a cleaned name, which may lack the "bet" that a title would have."""
    return topics(f"{name} bet") or topics(name)
