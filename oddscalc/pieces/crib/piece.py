"""The crib, for whoever runs the table: what to call, and what to pay."""

from functools import partial

from oddscalc.games.game import Game
from oddscalc.pdf.fonts import POINT
from oddscalc.pieces.chip_rules import reading_a_price_in_brief, rounding
from oddscalc.pieces.crib import calls
from oddscalc.pieces.crib.parts import CribParts
from oddscalc.pieces.crib.pays import PayoutTable, payout_table
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.text.chips import coins_in_brief, coins_key
from oddscalc.text.small_words import listed

# In millimetres.
SHEET_MARGINS, PADDING, NARROWEST = 32, 2, 8
NARROWEST_NAMES, WIDEST_NAMES = 44, 54
USUAL_PAGES = 3


def make(job: Job) -> Files:
    facts = job.facts
    parts = facts.edition.crib(facts)
    tables = (payout_table(each) for each in parts.pays)
    unpriced = (bet.offer.name for bet in facts.all_bets if not bet.solved.bet.priced)
    context = {
        "parts": parts,
        "drawn": job.house.game.dice.has_pips,
        **({} if parts.deals else _calls(job.house.game, parts)),
        "pay_tables": [_fitted(job, table) for table in tables if table.entries],
        "unpriced": listed(unpriced, "and"),
        "between_players": not all(job.house.banks(bet.offer) for bet in facts.all_bets),
        "reading_a_price": reading_a_price_in_brief(),
        "rounding": rounding(facts),
        "amount": partial(coins_in_brief, coins=job.house.chips.coins),
        "coins_key": coins_key(job.house.chips.coins),
        "star": job.style.faces["text"].width("*"),
    }
    return render_template(job, "crib/crib.html", context, pages=USUAL_PAGES)


def _calls(game: Game, parts: CribParts) -> dict[str, object]:
    """The first page of a crib whose edition has no tables of its own for it."""
    columns = calls.columns(game)
    by_throw = calls.winners_by_throw(parts.one_throw, game.dice) if parts.by_faces else {}
    return {
        "calls": columns,
        "later_stages": calls.later_stages(game),
        "totals": {total: each[(len(each) - 1) // 2] for total, each in game.dice.by_total.items()},
        "by_throw": by_throw,
        "one_throw": {} if by_throw else calls.winners_by_total(parts.one_throw, game.dice),
        "meanings": [] if columns else list(calls.meanings(game)),
        "examples": list(calls.examples(game)),
    }


def _fitted(job: Job, table: PayoutTable) -> tuple[PayoutTable, list[float]]:
    """The table cut to the stakes that the paper has room for, and each column's width."""
    face, size = job.style.faces["bold"], 10 * POINT

    def width(texts: list[str]) -> float:
        return max(NARROWEST, max(map(face.width, texts)) * size + PADDING)

    names = min(WIDEST_NAMES, max(NARROWEST_NAMES, width([row.line for row in table.rows])))
    room = job.sheet.width - SHEET_MARGINS - names
    while True:
        widths = [width([row.price for row in table.rows])]
        for n, (stake, starred) in enumerate(zip(table.stakes, table.rounded, strict=True)):
            figures = (stake, *(row.paid[n].chips or 0 for row in table.rows))
            amounts = (coins_in_brief(each, job.house.chips.coins) for each in figures)
            widths.append(width([each + "*" * starred for each in amounts]))
        if sum(widths) <= room or len(table.stakes) <= 1:
            # What is left over is shared out, so that the prices of all tables stand in one line.
            spare = min(NARROWEST, (room - sum(widths)) / max(1, len(table.stakes)))
            return table, [widths[0], *(each + spare for each in widths[1:])]
        table = table.without_a_stake()
