"""The rule sheet: the rules, the true odds, the bets and the notices."""

from oddscalc.pieces import bet_rows
from oddscalc.pieces.chip_rules import chip_rules
from oddscalc.pieces.game_rules import EDGE, rules_of_play
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template

PAGES = 3
PAY_TABLES = "A pay table pays once, when its bet ends or its last line is reached."
ROUNDED = (
    "Where true odds would take too many chips, the bet is played at a small proportion near "
    "them. The edge and the favour are then those of that price, as a share of the “for” side."
)


def make(job: Job) -> Files:
    facts = job.facts
    sheet = facts.edition.rule_sheet(facts)
    rows = [row for section in sheet.bets for row in section.rows]
    context = {
        "edition": facts.edition.name,
        "rules": [*rules_of_play(facts), *facts.edition.betting_rules(facts)],
        "chip_rules": chip_rules(facts),
        "sections": sheet.bets,
        "bet_notes": [*facts.edition.bet_notes(facts), *_notes_on_figures(rows)],
        "longest_edge": max(
            (len(bet_rows.edge_text(f.edge)) for row in rows for f in row.figures), default=0
        ),
        "edge_text": bet_rows.edge_text,
        "signed_percent": bet_rows.signed_percent,
    }
    return render_template(job, sheet.template, {**context, **sheet.context}, PAGES)


def _notes_on_figures(rows: list[bet_rows.BetRow]) -> list[str]:
    """The notes that some row needs."""
    notes = {
        EDGE: True,
        "With a minus sign it is a gain.": any((row.edge or 0) < 0 for row in rows),
        PAY_TABLES: any(row.figures[0].table for row in rows),
        ROUNDED: any(each.is_rounded for row in rows for each in row.figures),
    }
    return [note for note, needed in notes.items() if needed]
