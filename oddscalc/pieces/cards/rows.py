"""The rows and lists that the cards of every game are made of."""

from collections.abc import Iterable

from oddscalc.pieces.bet_rows import BetRow
from oddscalc.pieces.cards.face import CardFace, CardRow, CardTable, Gauge
from oddscalc.text.rounds import Sentence

LARGE = 1.4
"""How much larger the type is on a face with few figures, which is read across a table."""


def card_table(heads: tuple[str, ...], rows: Iterable[CardRow]) -> tuple[CardTable, ...]:
    """No table at all, if it would have no rows."""
    found = tuple(rows)
    return (CardTable(heads, found),) if found else ()


def rule_faces(
    title: str, rules: Iterable[Sentence], gauge: Gauge, note: str = ""
) -> list[CardFace]:
    return gauge.paged(title, (CardRow((rule.topic,), rule.text) for rule in rules), note)


def bet_entry(row: BetRow) -> CardRow:
    """A bet with its terms in words."""
    if row.one_price:
        return CardRow((row.name, row.one_price), row.words)
    return CardRow((row.name,), row.words, lines=tuple(line[:2] for line in row.prices))
