"""The cards of a game that a house file states: the odds of its round, and what its bets pay."""

from collections.abc import Iterator

from oddscalc.editions.generic.phases import phase_rows
from oddscalc.messages import gettext
from oddscalc.pieces.cards.face import CardFace, CardRow, Gauge
from oddscalc.pieces.cards.rows import pay_faces
from oddscalc.pieces.facts import Facts


def faces(facts: Facts, gauge: Gauge) -> Iterator[CardFace]:
    rows = (CardRow(phase.position, phase.true_odds) for phase in phase_rows(facts.house))
    note = gettext("These are the true odds against the {player}.", player=facts.house.game.player)
    yield from gauge.paged(gettext("The odds"), rows, note)
    yield from pay_faces(gettext("The bets pay"), facts.bets, facts, gauge)
