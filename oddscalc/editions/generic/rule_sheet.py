"""The rule sheet of any game: its first bets stand whole on page 1."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from oddscalc.editions.generic.phases import phase_rows
from oddscalc.games.summary import summary as stages
from oddscalc.messages import gettext
from oddscalc.pieces.bet_rows import BetRow, rows_of_like_bets, rows_with_terms
from oddscalc.pieces.bet_sections import BetSection
from oddscalc.pieces.bet_summary import summary
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.small_words import capitalised

FEW_BETS = 12
"""A list of so many bets needs only one heading."""
LINES_ALONE, LINES_UNDER_A_ROUND = 30, 10
"""The lines that page 1 has for bets."""
LINE_LENGTH = 50
ONE_PAGE_ROWS = 3
"""A game with no rounds and so few bets leaves room on page 1 for the fine print."""


def rule_sheet(facts: Facts) -> RuleSheet:
    game, rows = facts.house.game, rows_with_terms(facts.bets)
    first = [*_within(rows, LINES_UNDER_A_ROUND if game.has_rounds else LINES_ALONE)]
    taught = [bet for row in first for bet in row.bets]
    # Their terms are on page 1, so these rows only add the true odds and the edge.
    figures = [replace(row, words="") for row in rows_of_like_bets(taught)]
    sections = [BetSection(gettext("What each bet costs"), figures)] if figures else []
    sections += _by_group([bet for bet in facts.bets if bet not in taught])
    context = {
        "phases": phase_rows(facts.house),
        "rules_differ": any(len(stage.groups) > 1 for stage in stages(game)),
        "more_bets": len(first) < len(rows),
        "one_page": len(game.table) == 1 and len(first) == len(rows) <= ONE_PAGE_ROWS,
    }
    return RuleSheet("rules/own.html", context, [*map(summary, first)], sections)


def _within(rows: Sequence[BetRow], lines: int) -> Iterator[BetRow]:
    """The first rows, as many as go in about so many lines."""
    for row in rows:
        lines -= max(1 + len(row.words) // LINE_LENGTH, len(summary(row).prices))
        if lines < 0:
            return
        yield row


def _by_group(bets: Sequence[HouseBet]) -> list[BetSection]:
    if len(rows := rows_with_terms(bets)) <= FEW_BETS:
        return [BetSection(gettext("More bets"), rows)] if rows else []
    groups: dict[str, list[HouseBet]] = {}
    for bet in bets:
        groups.setdefault(bet.offer.group, []).append(bet)
    return [BetSection(capitalised(group), rows_with_terms(each)) for group, each in groups.items()]
