"""The rule sheet: the rules, the true odds, the bets and the notices."""

from oddscalc.pieces import bet_rows, bet_sections
from oddscalc.pieces.facts import Facts, facts
from oddscalc.pieces.house_rules.chips import chip_rules
from oddscalc.pieces.house_rules.craps import HARD
from oddscalc.pieces.house_rules.hazard import priced_from
from oddscalc.pieces.house_rules.numbered import EDGE, rules_of
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.pieces.rules import craps, hazard, own

PAGES = 3
PAY_TABLES = "A pay table pays once, when its bet ends or its last line is reached."
ROUNDED = (
    "Where true odds would take too many chips, the bet is played at a small proportion near "
    "them. The edge and the favour are then those of that price, as a share of the “for” side."
)
_CONTEXTS = {"hazard": hazard.context, "craps": craps.context, "own": own.context}


def make(job: Job) -> Files:
    known = facts(job.house)
    # In Craps the line bets stand among the numbered rules.
    sections = [each for each in bet_sections.sections(known) if each.heading != bet_sections.LINE]
    rows = [row for section in sections for row in section.rows]
    context = {
        "table": known.table,
        "rules": rules_of(known),
        "chip_rules": chip_rules(known),
        "sections": sections,
        "bet_notes": _bet_notes(known, rows),
        "longest_edge": max(
            (len(bet_rows.edge_text(f.edge)) for row in rows for f in row.figures), default=0
        ),
        "edge_text": bet_rows.edge_text,
        "signed_percent": bet_rows.signed_percent,
    }
    edition = job.house.edition
    return render_template(job, f"rules/{edition}.html", context | _CONTEXTS[edition](known), PAGES)


def _bet_notes(known: Facts, rows: list[bet_rows.BetRow]) -> list[str]:
    """Only those that some row needs."""
    notes = {
        priced_from(known.house.game): True,
        "A bet may be made before any throw, unless its terms say when.": True,
        HARD: bool(known.group("hardways")),
        EDGE: True,
        "With a minus sign it is a gain.": any((row.edge or 0) < 0 for row in rows),
        PAY_TABLES: any(row.figures[0].table for row in rows),
        ROUNDED: any(row.in_chips for row in rows),
    }
    return [note for note, needed in notes.items() if note and needed]
