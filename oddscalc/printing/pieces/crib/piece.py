"""The crib, for whoever runs the table: calls, pays, and things to cut out."""

from collections.abc import Iterator
from math import ceil

from oddscalc.betting.chips import LIKELY_STAKE
from oddscalc.games.dice import USUAL_SIDES
from oddscalc.games.hazard import HazardRules
from oddscalc.printing.facts import Facts, facts
from oddscalc.printing.house_rules import craps, hazard
from oddscalc.printing.house_rules.numbered import rounding
from oddscalc.printing.job import Files, Job
from oddscalc.printing.pieces.crib import calls, pays
from oddscalc.printing.pieces.crib.markers import markers
from oddscalc.printing.pieces.crib.pays import PayColumn
from oddscalc.printing.render.engine import render_template
from oddscalc.printing.typography.fonts import POINT
from oddscalc.text.chips import stakes_words
from oddscalc.text.rounds import dice_pass

SHEET_MARGINS, STAKE_COLUMN, LEAST_COLUMN = 32, 12, 14
"""In millimetres."""
PAGES = 4


def make(job: Job) -> Files:
    known, game = facts(job.house), job.house.game
    whole, commissions = pays.whole_stakes(known), pays.commissions(known)
    likely = job.house.chips.maximum or LIKELY_STAKE
    columns, by_throw = calls.columns(game), calls.winners_by_throw(known)
    context = {
        "calls": columns,
        "totals": {total: each[(len(each) - 1) // 2] for total, each in game.dice.by_total.items()},
        "drawn": max(game.dice.sides) <= USUAL_SIDES,
        "by_throw": by_throw,
        "one_throw": {} if by_throw else calls.winners_by_total(known),
        "meanings": [] if columns else list(calls.meanings(game)),
        "words": list(calls.examples(game)),
        "reminders": list(filter(None, _reminders(known))),
        "stakes": pays.STAKES,
        "reckoners": _tables(job, pays.wins(known)),
        "commissions": commissions,
        "charges": sorted({chips for each in commissions for chips in each.stakes}),
        "whole": {unit: names for unit, names in whole.items() if unit <= likely},
        "never_whole": [names for unit, names in whole.items() if unit > likely],
        "rounding": rounding(known),
        "star": job.style.faces["text"].width("*"),
        "markers": markers(known),
    }
    return render_template(job, "crib/crib.html", context, PAGES)


def _reminders(known: Facts) -> Iterator[str]:
    rules, game = known.house.rules, known.house.game
    if game.has_rounds:
        yield dice_pass(game)
    if isinstance(rules, HazardRules) and hazard.has_fee(rules):
        yield f"The fee for choosing the Main is {hazard.fee(rules)}."
    if known.house.edition == "craps":
        yield from (craps.most_odds(known), craps.resting(known), craps.commission(known))
    yield stakes_words(known.house.chips)


def _tables(job: Job, columns: list[PayColumn]) -> list[list[PayColumn]]:
    """As few as the paper's width allows, of nearly equal length."""
    if not columns:
        return []
    face, size = job.style.faces["bold"], 10 * job.style.enlarged * POINT
    figures = [f"{column.cells[-1].chips or 0:,}*" for column in columns]
    figures += [word for column in columns for word in column.heading.split()]
    widest = max(LEAST_COLUMN, *(face.width(text) * size + 1.5 for text in figures))
    most = max(1, int((job.sheet.width - SHEET_MARGINS - STAKE_COLUMN) / widest))
    each = ceil(len(columns) / ceil(len(columns) / most))
    return [columns[start : start + each] for start in range(0, len(columns), each)]
