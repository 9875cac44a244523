"""The report of a verification, to hand to a house."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from oddscalc import limits, progress
from oddscalc.analysis.second_opinion import substitute_back
from oddscalc.editions.choose import facts_of
from oddscalc.errors import Refusal
from oddscalc.figures import (
    amount,
    decimal,
    exact,
    one_in,
    percent,
    short_ratio,
    signed,
    significant,
    square_root,
)
from oddscalc.houses.house import House
from oddscalc.houses.load import USUAL_HOUSE, load
from oddscalc.houses.solved import Solved
from oddscalc.pdf import fonts
from oddscalc.pieces.game_rules import rules_in_brief
from oddscalc.pieces.job import Files
from oddscalc.pieces.render.engine import render_template
from oddscalc.printing.answer_sheet import AnswerSheet
from oddscalc.text.bet_reading import description_of, heading_of
from oddscalc.text.lines import outcome_name
from oddscalc.verifying.findings import tally
from oddscalc.verifying.judging.judge import summary
from oddscalc.verifying.judging.mistakes import BASES
from oddscalc.verifying.verify import Audit
from oddscalc.version import __version__
from oddscalc.words import counted, printable


@dataclass(frozen=True)
class ReportedBet:
    """A bet as the report sets it out."""

    name: str
    reading: str
    summary: str
    throws: str
    edges: dict[str, Fraction]
    returns: list[tuple[str, Fraction, str, str]]
    mean: str
    risk: list[tuple[str, str]]
    states: int


def report(audit: Audit, sheet: AnswerSheet, players: int) -> Files:
    form, result = sheet.form, audit.result
    if form == "pdf" and len(result.rows) > limits.REPORT_ROWS:
        raise Refusal(
            f"A PDF report holds at most {limits.REPORT_ROWS:,} rows, and this has "
            f"{len(result.rows):,}. Ask for an .html report."
        )
    findings = sorted(audit.findings, key=lambda finding: finding.row.status == "ok")
    solved = [each for finding in findings for each in finding.bets]
    houses = _houses(solved)
    job = sheet.job(houses[0], "report")

    def legible(text: str) -> str:
        """A sheet may hold any letter, and one that cannot print must not stop the rest."""
        text = printable(text if len(text) <= 600 else text[:600] + "…")
        missing = fonts.missing_letters(job.style.family, text) if form == "pdf" else ""
        return text.translate({ord(letter): f"[U+{ord(letter):04X}]" for letter in missing})

    context = {
        "result": result,
        "tally": tally(result.counts),
        "faults": [row for row in result.rows if row.status in ("wrong", "unread")],
        "unchecked": [row for row in result.rows if row.status == "unchecked"],
        "sound": [row for row in result.rows if row.status == "ok"],
        "bets": _checked(solved, players),
        "rules": [(house, rules_in_brief(facts_of(house))) for house in houses],
        "spreads": [significant(square_root(table.variance)) for table in result.tables or ()],
        "legible": legible,
        "version": __version__,
    }
    return render_template(job, "report/report.html", context)


def _houses(solved: list[Solved]) -> list[House]:
    """A phrase about bare dice falls to Hazard by default, which does not make it a Hazard bet."""
    needed = (s.house for s in solved if s.offer or s.bet.watched_game.follows_game)
    return [*dict.fromkeys(needed)] or [solved[0].house if solved else load(USUAL_HOUSE)]


def _risk(solved: Solved, players: int) -> Iterator[tuple[str, str]]:
    """What a gaming regulator asks of a new bet."""
    yield "Wins", _how_often(solved.win)
    best = max(solved.net(end) or Fraction(0) for end, _ in solved.endings)
    if solved.variance is None or best <= 0:
        return
    yield "Standard deviation", f"{significant(square_root(solved.variance))} stakes"
    often = exact(sum(p for end, p in solved.endings if end.net == best))
    yield "Top pay", f"{short_ratio(best)} net, which comes {_how_often(often)}"
    limit = solved.house.chips.maximum
    stake = (
        f"the maximum of {counted(limit, 'chip')}"
        if limit
        else "1 chip each (the house has no maximum)"
    )
    won = amount(best * (limit or 1) * players)
    yield "A full table", f"{counted(players, 'player')} at {stake} could win {won} chips at once"


def _how_often(share: Fraction) -> str:
    return f"{percent(share)} of the time ({one_in(share)})" if share else "never"


def _checked(solved: list[Solved], players: int) -> list[ReportedBet]:
    states: dict[int, int] = {}
    found: dict[object, ReportedBet] = {}
    for each in solved:
        ends = tuple((end.outcome, end.net, p) for end, p in each.endings)
        if (key := (each.bet.phrase, ends)) in found:
            continue
        progress.report(f"Checking {each.bet.phrase} with sympy")
        if id(each.solution) not in states:  # one bet at several prices is solved only once
            states[id(each.solution)] = substitute_back(each)
        nets = [(outcome_name(end), exact(p), each.net(end)) for end, p in each.endings]
        found[key] = ReportedBet(
            name=heading_of(each) or str(each.bet.name),
            reading=description_of(each),
            summary=summary(each),
            throws=significant(each.throws),
            edges={words: getattr(each.edge, b) for b, words in BASES.items() if each.edge},
            returns=[
                (name, p, *(("", "") if net is None else (signed(net), decimal(p * net, 6))))
                for name, p, net in nets
            ],
            mean=decimal(exact(each.returns.mean if each.returns else 0), 6),
            risk=[*_risk(each, players)],
            states=states[id(each.solution)],
        )
    return list(found.values())
