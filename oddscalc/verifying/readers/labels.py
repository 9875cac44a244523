"""Figures in running text, known by the words beside them: "pays 9 to 1, a 9.09% edge"."""

import re

from oddscalc.verifying.readers.headings import Role
from oddscalc.verifying.readers.spans import PERCENT, PRICE

_LABELS = {
    Role.TRUE_ODDS: r"(?:true|actual|real|fair) odds|odds (?:against|of winning)",
    Role.EDGE: r"(?:house |casino )?(?:edge|advantage)",
    Role.PAYS: r"pay[ -]?(?:outs?|offs?)(?: odds)?|pay(?:s|ing)?(?: odds)?|paid|house odds",
    Role.WIN: r"probability|chances?(?: of winning)?",
    Role.ODDS: r"odds",
}
LABEL = rf"\b(?:{'|'.join(_LABELS.values())})\b"
FIGURE = rf"{PRICE}|{PERCENT}|\d+ in \d[\d.]*"
GLUE = (
    r"(?:[ ,:=(~≈-]|\b(?:is|are|of|an?|the|has|have|with|and|at|out|offers?|carries|only|just"
    r"|about|approximately|which|that|you|win|each|both|these|this|bets?|it|will|be|following)\b)*"
)
"""What may stand between a name, a label and a figure, and changes nothing."""
_TOTALS = re.compile(
    r"(\d[\d ,/&]*(?:(?:or|and) \d+)?)(?: is (?:rolled|thrown))?,? ?(?:it |th(?:e|is) bet )?$"
)


def labelled(text: str) -> tuple[str, list[tuple[Role, str]]]:
    """The text before the first label, and each label's role with the figure that follows it."""
    text = re.sub(rf"((?:{_LABELS[Role.PAYS]}){GLUE}(?:{PRICE})) odds\b", r"\1", text)
    text = re.sub(rf"\b(?:wins?|hits?) ({PERCENT}) of the time", r"probability \1", text)
    text = re.sub(rf"({FIGURE}) ({LABEL})(?!{GLUE}\d)", r"\2 \1", text)
    lead, *pieces = re.split(rf"({LABEL})", text)
    found: list[tuple[Role, str]] = []
    opening, is_new_sentence = "" if re.search(FIGURE, lead) else lead, True
    for label, after in zip(pieces[::2], pieces[1::2], strict=True):
        role = next(role for role, words in _LABELS.items() if re.fullmatch(words, label))
        said, *later = re.split(r"\.(?: |$)", after)
        totals = _TOTALS.search(opening) if role is Role.PAYS else None
        if re.match(rf"{GLUE}(?:[\d.]|even|double|triple)", said):
            said = f"{totals[1]} pays {trimmed(said)}" if totals else said
            if found and role is found[-1][0] is Role.PAYS:  # "pays 1:1, 12 pays 3:1"
                said = found.pop()[1] + ("; " if is_new_sentence else " pays ") + said
            found.append((role, said))
        is_new_sentence = bool(later)
        opening = later[-1] if later else ""
    return lead, found


def trimmed(said: str) -> str:
    """The text less the words and the marks that only join a figure to the rest."""
    said = re.sub(rf"^{GLUE}", "", said)
    said = re.sub(r"(?:[ ,;.(-]|\b(?:and|the|with|an?|has)\b)+$", "", said)
    return said.removesuffix(")") if said.count(")") > said.count("(") else said
