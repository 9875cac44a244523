"""The cards of a game that a house file states: its rules, its odds and its bets."""

from collections.abc import Iterator

from oddscalc.editions.generic.phases import PhaseRow, phase_rows
from oddscalc.figures import percent
from oddscalc.games.game import Game
from oddscalc.games.summary import summary
from oddscalc.pieces.bet_rows import edge_text, grouped, terms
from oddscalc.pieces.cards.face import CardFace, CardRow, Gauge
from oddscalc.pieces.cards.rows import bet_entry, rule_faces
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.game_rules import EDGE, rules_in_brief
from oddscalc.words import capitalised


def faces(facts: Facts, gauge: Gauge) -> Iterator[CardFace]:
    game = facts.house.game
    yield from rule_faces("How to play", rules_in_brief(facts), gauge)
    # Where rules differ by position, "How to play" leaves them to this card.
    differ = any(len(stage.groups) > 1 for stage in summary(game))
    phases = (
        CardRow((phase.position, phase.true_odds), _rules(phase) if differ else _wins(game, phase))
        for phase in phase_rows(facts.house)
    )
    yield from gauge.paged("The odds", phases, f"True odds against the {game.player}.")
    yield from gauge.paged("The bets", map(bet_entry, terms(facts.bets)))
    priced = [row for row in grouped(facts.bets) if row.edge is not None]
    ranked = sorted(priced, key=lambda row: row.edge or 0)
    if len(ranked) > 1:
        rows = (CardRow((row.names, edge_text(row.edge))) for row in ranked)
        yield from gauge.paged("Best to worst", rows, EDGE, ("Bet", "Edge"))


def _rules(phase: PhaseRow) -> str:
    return capitalised("; ".join(f"{line.throws} {line.meaning}" for line in phase.throws)) + "."


def _wins(game: Game, phase: PhaseRow) -> str:
    return f"The {game.player} wins {percent(phase.win)}."
