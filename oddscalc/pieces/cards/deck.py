"""What stands on each card. Faces come in pairs: a front, then its back."""

from oddscalc.games.dice import Dice
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.pieces.cards.face import CardFace, CardRow, Gauge
from oddscalc.pieces.cards.rows import card_table
from oddscalc.pieces.draw.dice import ways_of_totals
from oddscalc.pieces.facts import Facts

MOST_TOTALS = 48
"""Dice with more totals than this get no card of their ways."""


def deck(facts: Facts, gauge: Gauge) -> list[CardFace]:
    faces = [*facts.edition.cards(facts, gauge), *_ways(facts.house.game.dice, gauge)]
    needs_cover = bool(facts.house.subtitle) or not gauge.name_lines
    return faces + [CardFace(facts.house.name)] * (len(faces) % 2 or 2 * needs_cover)


def _ways(dice: Dice, gauge: Gauge) -> list[CardFace]:
    ways, heads = ways_of_totals(dice), ("Total", f"Ways in {dice.all_ways:,}")
    if dice.sides != TWO_DICE.sides:
        alike: dict[int, list[int]] = {}
        for total, count in ways.items():
            alike.setdefault(count, []).append(total)
        rows = [CardRow((", ".join(map(str, each)), f"{n:,}")) for n, each in alike.items()]
        note = "The ways are those of each total."
        return gauge.paged("The dice", rows, note, heads) if len(ways) <= MOST_TOTALS else []
    rows = [
        CardRow((str(total), str(count)), dice=tuple(reversed(dice.by_total[total])))
        for total, count in ways.items()
    ]
    return [CardFace("The dice", card_table(heads, rows), "Unlike faces can fall two ways.")]
