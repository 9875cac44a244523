"""The crib, for whoever runs the table: calls, pays, and things to cut out."""

from collections.abc import Iterator

from oddscalc.games.dice import USUAL_SIDES
from oddscalc.pdf.fonts import POINT
from oddscalc.pieces import bet_sections
from oddscalc.pieces.crib import calls, dealing, pays
from oddscalc.pieces.crib.markers import PLAYERS, markers
from oddscalc.pieces.crib.pays import PayTable
from oddscalc.pieces.crib.side_bets import MULTIPLES, is_between_players, side_bets
from oddscalc.pieces.facts import Facts, HouseBet, facts
from oddscalc.pieces.house_rules import craps
from oddscalc.pieces.house_rules.chips import chip_rules, rounding
from oddscalc.pieces.house_rules.hazard import caster_has_a_say
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.text.rounds import dice_pass
from oddscalc.words import sentences

SHEET_MARGINS, NAMES, PADDING = 32, 46, 2
"""In millimetres."""
_ORDER = {
    "hazard": (
        "Call the throw, and move the marker: to the Main, and then along to the Chance.",
        "On a Nick or an Out, settle the stake, and count the round.",
        "Settle each side bet that is now won, or that can no longer be won.",
    ),
    "craps": (
        "Call the throw, and take the bets that it loses.",
        "Pay the line and its odds; then Come and Don't Come; the numbers; the Field; the rest.",
        "Move new Come and Don't Come bets, only when those already on the number are settled.",
        "Move the puck, and mark any side bet's spots with a coin. Then take new bets.",
    ),
    "own": ("Call the throw.", "Settle the bets that it loses, and then those that it wins."),
}
_NEW_ROUND = (
    "Before a new round, see the stake covered, and ask whether the Main is to be thrown. "
    "If it is not, hand back the bets on the Main and on the first throw."
)


def make(job: Job) -> Files:
    known, game, on_felt = facts(job.house), job.house.game, job.house.edition == "craps"
    columns, by_throw = calls.columns(game), calls.winners_by_throw(known)
    bets = [*known.bets, *filter(None, [known.chance])]
    between = [bet for bet in bets if is_between_players(bet)]
    tables = (
        pays.pay_table(heading, each, known)
        for heading, each in _sections(known, [bet for bet in bets if bet not in between]).items()
    )
    context = {
        "order": [*_ORDER[job.house.edition], *[_NEW_ROUND] * caster_has_a_say(job.house)],
        "chip_rules": chip_rules(known),
        "calls": columns,
        "later_stages": calls.later_stages(game),
        "totals": {total: each[(len(each) - 1) // 2] for total, each in game.dice.by_total.items()},
        "drawn": max(game.dice.sides) <= USUAL_SIDES,
        "by_throw": by_throw,
        "one_throw": {} if by_throw else calls.winners_by_total(known),
        "meanings": [] if columns else list(calls.meanings(game)),
        "words": list(calls.examples(game)),
        "line": dealing.the_line(known) if on_felt else [],
        "numbers": [*dealing.the_numbers(known)] if on_felt else [],
        "resting": sentences(craps.resting(known), craps.resting_odds(known)) if on_felt else "",
        "reminders": list(filter(None, _reminders(known))),
        "side_bets": side_bets(between, known),
        "multiples": MULTIPLES,
        "pay_tables": [_fitted(job, table) for table in tables if table.entries],
        "unpriced": [bet.offer.name for bet in bets if not bet.solved.bet.priced],
        "rounding": rounding(known),
        "star": job.style.faces["text"].width("*"),
        "markers": markers(known),
        "players": PLAYERS,
    }
    return render_template(job, "crib/crib.html", context)


def _sections(known: Facts, bets: list[HouseBet]) -> dict[str, list[HouseBet]]:
    """Prices of a like size stand together, so that each table has room for its stakes."""
    if known.house.edition != "craps":
        return {"The pays": bets}
    headings = {bet: bet_sections.heading(bet, known) for bet in bets}
    merged = {
        "The line, the odds and the numbers": (
            bet_sections.LINE,
            bet_sections.ODDS,
            bet_sections.NUMBERS,
        ),
        "One throw": (bet_sections.ONE_THROW, bet_sections.SPLIT),
        bet_sections.SIDE_BETS: (bet_sections.SIDE_BETS,),
        bet_sections.OWN: (bet_sections.OWN,),
    }
    return {name: [bet for bet in bets if headings[bet] in each] for name, each in merged.items()}


def _reminders(known: Facts) -> Iterator[str]:
    if known.house.game.has_rounds:
        yield dice_pass(known.house.game)
    if known.house.edition == "craps":
        yield craps.most_odds(known)


def _fitted(job: Job, table: PayTable) -> tuple[PayTable, list[float]]:
    """With as many stakes as the paper's width allows, and the width of each column of figures."""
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
