"""The Craps cards: the line, the numbers, the best and worst bets, and the rest."""

from collections.abc import Iterator

from oddscalc.editions.craps import rules as wording
from oddscalc.editions.craps.bets import (
    LINE,
    ODDS,
    ONE_THROW,
    SPLIT,
    alike_points,
    listed_bets,
    what_wins,
    winning_throws,
)
from oddscalc.editions.craps.table import figures_of
from oddscalc.figures import fraction
from oddscalc.games.summary import summary
from oddscalc.houses.offers import ODDS_GROUPS, members_name
from oddscalc.pieces.bet_rows import OWN, BetRow, edge_text, grouped, price, terms
from oddscalc.pieces.cards.face import CardFace, CardRow, CardTable, Gauge
from oddscalc.pieces.cards.rows import LARGE, bet_entry, card_table, rule_faces
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.game_rules import EDGE, rules_in_brief
from oddscalc.text.rounds import stage_rule
from oddscalc.words import listed

RANKED = 9
"""How many bets stand among the best, and among the worst."""
_TAKEN, _LAID = _ODDS = "Odds on {n}", "Odds against {n}"


def faces(facts: Facts, gauge: Gauge) -> Iterator[CardFace]:
    game = facts.house.game
    sections = listed_bets(facts)
    one_throw = sections.pop(ONE_THROW, [])
    line = map(bet_entry, sections.pop(LINE, []))
    yield from gauge.paged("Line bets", line, f"Come-out: {stage_rule(game, summary(game)[0])}")
    if all(row.at_true_odds for row in sections.get(ODDS, [])):
        sections.pop(ODDS, None)  # the next face gives them
    yield _odds(facts)
    yield from _on_points(facts, "Place and Buy", "Place {n}", "Buy {n}")
    yield from _on_points(facts, "Against a number", "Place {n} to lose", "Lay {n}")
    yield from _one_throw([row for row in one_throw if row.one_price])
    yield from _field_and_hardways(facts)
    yield from _ranked(facts)
    # The line bets, and which bets rest, stand on other faces.
    said = [
        wording.PUCK,
        *wording.to_the_numbers(facts),
        *wording.odds_rule(facts, on_the_felt=True),
    ]
    rules = rules_in_brief(facts, said)
    yield from rule_faces(
        "How to play", rules, gauge, wording.shooter_wins(figures_of(facts.house))
    )
    for heading, rows in sections.items():
        note = "Each part is paid at its own price." if heading == SPLIT else ""
        yield from gauge.paged(
            "House bets" if heading == OWN else heading, map(bet_entry, rows), note
        )


def _odds(facts: Facts) -> CardFace:
    columns = alike_points(facts, *_ODDS)
    true = (
        CardRow(
            (", ".join(map(str, each.points)), each.standing.true_odds, fraction(each.standing.win))
        )
        for each in columns
    )
    behind = (
        CardRow(
            (
                ", ".join(map(str, each.points)),
                *(price(each.bets[f].bet) if f in each.bets else "–" for f in _ODDS),
            )
        )
        for each in columns
        if _LAID in each.bets
    )
    tables = card_table(("Point", "True odds", "Made"), true)
    tables += card_table(("Odds pay", "Taken", "Laid"), behind)
    notes = [wording.who_puts_up(figures_of(facts.house)), wording.most_odds(facts)]
    return CardFace("The odds", tables, " ".join(notes).strip(), enlarged=LARGE)


def _priced(facts: Facts, family: str) -> tuple[CardTable, ...]:
    rows = (
        CardRow((", ".join(map(str, each.points)), row.one_price, edge_text(row.edge)))
        for each in alike_points(facts, family)
        if (row := each.bets.get(family))
    )
    return card_table((members_name(family), "Pays", "Edge"), rows)


def _on_points(facts: Facts, title: str, *families: str) -> Iterator[CardFace]:
    if tables := tuple(table for family in families for table in _priced(facts, family)):
        yield CardFace(title, tables, _what_wins(facts, *families), enlarged=LARGE)


def _what_wins(facts: Facts, *families: str) -> str:
    said = what_wins(alike_points(facts, *families))
    return " ".join(f"{names}: {words}" for names, words in said)


def _one_throw(bets: list[BetRow]) -> Iterator[CardFace]:
    rows, notes = [], {}
    for row in bets:
        winners = winning_throws(row.bet)
        totals = sorted({throw.total for throw in winners})
        drawn = winners if len(winners) == 1 and not row.bet.offer.family else ()
        rows.append(CardRow((row.names, row.one_price, edge_text(row.edge)), dice=drawn))
        notes[f"{row.name} is {listed(totals)}."] = len(totals) > 1
    notes["A hop names both faces; a hard one is a double."] = any(b.bet.offer.family for b in bets)
    notes["They are off on a come-out."] = any(
        row.bet.solved.bet.watched_game.rests for row in bets
    )
    if tables := card_table(("Bet", "Pays", "Edge"), rows):
        yield CardFace("One-throw bets", tables, " ".join(filter(notes.get, notes)))


def _field_and_hardways(facts: Facts) -> Iterator[CardFace]:
    tables: tuple[CardTable, ...] = ()
    notes = []
    for field in terms(facts.group("field")):
        tables += card_table(("Field", "Pays"), (CardRow(line[:2]) for line in field.prices))
        off = ", and is off on a come-out" if field.bet.solved.bet.watched_game.rests else ""
        notes.append(f"The Field is one throw{off}; its edge is {edge_text(field.edge)}.")
    hard = (
        CardRow(
            (bet.offer.name, price(bet), edge_text(terms([bet])[0].edge)),
            dice=winning_throws(bet),
        )
        for bet in facts.group("hardways")
    )
    tables += card_table(("Hardways", "Pays", "Edge"), hard)
    notes.append(_what_wins(facts, "Hard {n}"))
    if tables:
        yield CardFace(listed((table.heads[0] for table in tables), "and"), tables, " ".join(notes))


def _ranked(facts: Facts) -> Iterator[CardFace]:
    """Bets by their edge. Odds at true odds cannot be had alone, so they go in the note."""
    behind = facts.group(*ODDS_GROUPS)
    alone = grouped(bet for bet in facts.bets if bet not in behind and bet.solved.edge)
    rows = [
        CardRow((row.names, edge_text(row.edge)))
        for row in sorted(alone, key=lambda r: r.edge or 0)
    ]
    count = min(RANKED, len(rows) // 2)
    free = behind and not any(row.edge for row in terms(behind))
    if count:
        note = "Odds behind the line have no edge." if free else ""
        yield CardFace("The best bets", card_table(("Bet", "Edge"), rows[:count]), note)
        yield CardFace("The worst bets", card_table(("Bet", "Edge"), rows[: -count - 1 : -1]), EDGE)
