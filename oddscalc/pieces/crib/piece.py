"""The crib, for whoever runs the table: calls, pays, and things to cut out."""

from oddscalc.games.dice import USUAL_SIDES
from oddscalc.pdf.fonts import POINT
from oddscalc.pieces.chip_rules import chip_rules, rounding
from oddscalc.pieces.crib import calls, pays
from oddscalc.pieces.crib.pays import PayTable
from oddscalc.pieces.crib.side_bets import MULTIPLES, is_between_players, side_bets
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.markers import PLAYERS
from oddscalc.pieces.render.engine import render_template
from oddscalc.text.rounds import dice_pass
from oddscalc.words import sentences

SHEET_MARGINS, NAMES, PADDING = 32, 46, 2
"""In millimetres."""


def make(job: Job) -> Files:
    facts, game = job.facts, job.house.game
    parts, columns = facts.edition.crib(facts), calls.columns(game)
    by_throw = calls.winners_by_throw(parts.one_throw, game.dice) if parts.by_faces else {}
    bets = facts.all_bets
    between = [bet for bet in bets if is_between_players(bet)]
    tables = (
        pays.pay_table(heading, [bet for bet in each if bet not in between], facts)
        for heading, each in parts.bets.items()
    )
    context = {
        "edition": facts.edition.name,
        "parts": parts,
        "chip_rules": chip_rules(facts),
        "calls": columns,
        "later_stages": calls.later_stages(game),
        "totals": {total: each[(len(each) - 1) // 2] for total, each in game.dice.by_total.items()},
        "drawn": max(game.dice.sides) <= USUAL_SIDES,
        "by_throw": by_throw,
        "one_throw": {} if by_throw else calls.winners_by_total(parts.one_throw, game.dice),
        "meanings": [] if columns else list(calls.meanings(game)),
        "words": list(calls.examples(game)),
        "reminders": sentences(dice_pass(game) if game.has_rounds else "", parts.reminder),
        "side_bets": side_bets(between, facts),
        "multiples": MULTIPLES,
        "pay_tables": [_fitted(job, table) for table in tables if table.entries],
        "unpriced": [bet.offer.name for bet in bets if not bet.solved.bet.priced],
        "rounding": rounding(facts),
        "star": job.style.faces["text"].width("*"),
        "markers": [*facts.edition.markers(facts)],
        "players": PLAYERS,
    }
    return render_template(job, "crib/crib.html", context)


def _fitted(job: Job, table: PayTable) -> tuple[PayTable, list[float]]:
    """The table cut to the stakes that the paper has room for, and each column's width."""
    face, size = job.style.faces["bold"], 10 * POINT

    def width(texts: list[str]) -> float:
        return max(map(face.width, texts)) * size + PADDING

    while True:
        widths = [width([row.price for row in table.rows])]
        for n, (stake, starred) in enumerate(zip(table.stakes, table.rounded, strict=True)):
            figures = (stake, *(row.paid[n].chips or 0 for row in table.rows))
            widths.append(width([f"{each:,}{'*' * starred}" for each in figures]))
        if sum(widths) <= job.sheet.width - SHEET_MARGINS - NAMES or len(table.stakes) == 1:
            return table, widths
        table = table.without_a_stake()
