"""The cards of a game that a house file states: the odds of its round, and what its bets pay."""

from collections.abc import Iterator

from oddscalc.editions.generic.phases import phase_rows
from oddscalc.messages import gettext
from oddscalc.pieces.cards.face import CardFace, CardRow, Gauge
from oddscalc.pieces.cards.rows import pay_faces
from oddscalc.pieces.facts import Facts


def faces(facts: Facts, gauge: Gauge) -> Iterator[CardFace]:
    player, phases = facts.house.game.player, phase_rows(facts.house)
    whole_round = gettext("Each round") if len(facts.house.game.table) == 1 else ""
    rows = (CardRow(whole_round or phase.position, phase.true_odds) for phase in phases)
    note = gettext("These are the true odds against the {player}.", player=player)
    yield from gauge.paged(gettext("The odds"), rows, note)
    yield from pay_faces(gettext("What bets pay"), facts.bets, gauge)
