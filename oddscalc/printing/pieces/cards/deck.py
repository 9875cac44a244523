"""What stands on each card. Faces come in pairs: a front, then its back."""

from collections.abc import Iterable, Iterator

from oddscalc.analysis.table import CrapsTable, HazardTable, Main
from oddscalc.figures import fraction, percent, short_price
from oddscalc.games.dice import TOTALS, Throw, ways
from oddscalc.games.hazard import HazardRules
from oddscalc.printing import bet_sections, sentences
from oddscalc.printing.bet_rows import (
    BetRow,
    chips,
    edge_text,
    grouped,
    price,
    signed_percent,
    terms,
)
from oddscalc.printing.facts import Facts
from oddscalc.printing.pieces.cards.face import CardFace, CardRow, CardTable, Crest, Gauge
from oddscalc.printing.sentences import EDGE, Sentence
from oddscalc.words import counted, listed

RANKED = 9
"""How many bets stand among the best, and among the worst."""
_TAKEN, _LAID = _ODDS = "Odds on {n}", "Odds against {n}"
LARGE = 1.4
"""For a face with few figures, which is read across a table."""


def deck(facts: Facts, gauge: Gauge) -> list[CardFace]:
    table = facts.table
    game = _hazard(facts, table, gauge) if isinstance(table, HazardTable) else _craps(facts, gauge)
    faces = [*game, _ways()]
    return faces + [CardFace(facts.house.name)] * (len(faces) % 2)


def _table(heads: tuple[str, ...], rows: Iterable[CardRow]) -> tuple[CardTable, ...]:
    """No table at all, if it would have no rows."""
    found = tuple(rows)
    return (CardTable(heads, found),) if found else ()


def _ways() -> CardFace:
    rows = []
    for total in TOTALS:
        throws = dict.fromkeys(Throw.of(*faces) for faces in ways(total))
        rows.append(CardRow((str(total), str(len(ways(total)))), dice=tuple(throws)))
    every = sum(len(ways(total)) for total in TOTALS)
    note = "Unlike faces can fall two ways."
    return CardFace("The dice", _table(("Total", f"Ways in {every}"), rows), note)


def _rules(title: str, rules: Iterable[Sentence], gauge: Gauge, note: str = "") -> list[CardFace]:
    return gauge.paged(title, (CardRow((rule.topic,), rule.text) for rule in rules), note)


def _entry(row: BetRow) -> CardRow:
    """A bet with its terms in words."""
    if row.one_price:
        return CardRow((row.name, row.one_price), row.words)
    return CardRow((row.name,), row.words, lines=tuple(row.prices))


def _hazard(facts: Facts, table: HazardTable, gauge: Gauge) -> Iterator[CardFace]:
    for total, main in table.mains.items():
        yield from (_main_front(total, main), _main_back(facts, total, main))
    yield from _rules("How to play", sentences.rules_of(facts), gauge)
    rows = (_entry(row) for section in bet_sections.sections(facts) for row in section.rows)
    yield from gauge.paged("The bets", rows, sentences.priced_from(facts.house.game))


def _main_front(total: int, main: Main) -> CardFace:
    rows = (
        CardRow((str(chance), standing.true_odds, " v ".join(chips(standing.true_odds))))
        for chance, standing in main.chances.items()
    )
    tables = _table(("Chance", "Odds against", "Chips"), rows)
    note = "Chips: the caster’s side puts up the first figure. The winner takes all."
    crest = Crest(total, main.nick, main.out)
    return CardFace(f"Main {total}", tables, note * bool(tables), crest, LARGE)


def _main_back(facts: Facts, total: int, main: Main) -> CardFace:
    rules = facts.house.rules
    may_choose = isinstance(rules, HazardRules) and rules.main_may_be_chosen
    figures = [
        CardRow(("The caster wins", percent(main.win))),
        CardRow(("Exactly", fraction(main.win))),
        CardRow(("True odds against", short_price(main.true_odds))),
    ]
    if main.probability is not None:
        figures.append(CardRow(("Thrown as Main", fraction(main.probability))))
    if main.choice_worth is not None and may_choose:
        figures.append(CardRow(("Worth, if chosen", signed_percent(main.choice_worth, "+"))))
    # A long turn has more rides than a card has room for, so the middle ones are left out.
    shown = main.rides[:2] + main.rides[2:][-1:] if facts.usual("Let it ride") else ()
    rides = _table(
        ("Let it ride", "Pays", "Costs"),
        (
            CardRow((counted(r.rounds, "round"), short_price(r.pays), edge_text(r.edge)))
            for r in shown
        ),
    )
    note = "Worth and cost are averages, as shares of the first stake." * bool(rides)
    return CardFace(f"Main {total}", (*_table((), figures), *rides), note)


def _craps(facts: Facts, gauge: Gauge) -> Iterator[CardFace]:
    rules = sentences.rules_of(facts)
    sections = {section.heading: section.rows for section in bet_sections.sections(facts)}
    one_throw = sections.pop(bet_sections.ONE_THROW, [])
    line = map(_entry, sections.pop(bet_sections.LINE, []))
    yield from gauge.paged(
        "Line bets", line, f"On a come-out, {sentences.come_out(facts.house.game)}"
    )
    if all(row.at_true_odds for row in sections.get(bet_sections.ODDS, [])):
        sections.pop(bet_sections.ODDS, None)  # the next face gives them
    yield _odds(facts)
    yield from _on_points(facts, "Place and Buy", "Place {n}", "Buy {n}")
    yield from _on_points(facts, "Against a number", "Place {n} to lose", "Lay {n}")
    yield from _one_throw([row for row in one_throw if row.one_price])
    yield from _field_and_hardways(facts)
    yield from _ranked(facts)
    # The line bets, and which bets rest, stand on other faces.
    rules = [r for r in rules if not facts.bet(r.topic) and r.topic != "Standing bets"]
    yield from _rules("How to play", rules, gauge, sentences.shooter_wins(facts.table))
    for heading, rows in sections.items():
        note = "Each part is paid at its own price." * (heading == bet_sections.SPLIT)
        yield from gauge.paged(
            heading.replace(bet_sections.OWN, "House bets"), map(_entry, rows), note
        )


def _odds(facts: Facts) -> CardFace:
    assert isinstance(facts.table, CrapsTable)
    columns = bet_sections.alike_points(facts, *_ODDS)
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
    tables = _table(("Point", "True odds", "Made"), true)
    tables += _table(("Odds pay", "Taken", "Laid"), behind)
    notes = [sentences.who_puts_up(facts.table), sentences.most_odds(facts)]
    return CardFace("The odds", tables, " ".join(notes).strip(), enlarged=LARGE)


def _priced(facts: Facts, family: str) -> tuple[CardTable, ...]:
    rows = (
        CardRow((", ".join(map(str, each.points)), row.one_price, edge_text(row.edge)))
        for each in bet_sections.alike_points(facts, family)
        if (row := each.bets.get(family))
    )
    return _table((family.replace("{n}", "N"), "Pays", "Edge"), rows)


def _on_points(facts: Facts, title: str, *families: str) -> Iterator[CardFace]:
    if tables := tuple(table for family in families for table in _priced(facts, family)):
        yield CardFace(title, tables, _what_wins(facts, *families), enlarged=LARGE)


def _what_wins(facts: Facts, *families: str) -> str:
    said = bet_sections.what_wins(bet_sections.alike_points(facts, *families))
    return " ".join(f"{names}: {words}" for names, words in said)


def _one_throw(bets: list[BetRow]) -> Iterator[CardFace]:
    rows, notes = [], {}
    for row in bets:
        winners = row.bet.winning_throws
        totals = sorted({throw.total for throw in winners})
        drawn = winners if len(winners) == 1 and not row.bet.offer.family else ()
        rows.append(CardRow((row.names, row.one_price, edge_text(row.edge)), dice=drawn))
        notes[f"{row.name} is {listed(totals)}."] = len(totals) > 1
    notes["A hop names both faces; a hard one is a double."] = any(b.bet.offer.family for b in bets)
    notes["They are off on a come-out."] = any(row.bet.solved.bet.course.rests for row in bets)
    if tables := _table(("Bet", "Pays", "Edge"), rows):
        yield CardFace("One-throw bets", tables, " ".join(filter(notes.get, notes)))


def _field_and_hardways(facts: Facts) -> Iterator[CardFace]:
    tables: tuple[CardTable, ...] = ()
    notes = []
    for field in terms(facts.group("field")):
        tables += _table(("Field", "Pays"), map(CardRow, field.prices))
        off = ", and is off on a come-out" if field.bet.solved.bet.course.rests else ""
        notes.append(f"The Field is one throw{off}; its edge is {edge_text(field.edge)}.")
    hard = (
        CardRow(
            (bet.offer.name, price(bet), edge_text(terms([bet])[0].edge)),
            dice=bet.winning_throws,
        )
        for bet in facts.group("hardways")
    )
    tables += _table(("Hardways", "Pays", "Edge"), hard)
    notes.append(_what_wins(facts, "Hard {n}"))
    if tables:
        yield CardFace(listed((table.heads[0] for table in tables), "and"), tables, " ".join(notes))


def _ranked(facts: Facts) -> Iterator[CardFace]:
    """Bets by their edge. Odds at true odds cannot be had alone, so they go in the note."""
    behind = facts.group("odds", "don't odds")
    alone = grouped(bet for bet in facts.bets if bet not in behind and bet.figures.edge)
    rows = [
        CardRow((row.names, edge_text(row.edge)))
        for row in sorted(alone, key=lambda r: r.edge or 0)
    ]
    count = min(RANKED, len(rows) // 2)
    free = behind and not any(row.edge for row in terms(behind))
    if count:
        note = "Odds behind the line have no edge." if free else ""
        yield CardFace("The best bets", _table(("Bet", "Edge"), rows[:count]), note)
        yield CardFace("The worst bets", _table(("Bet", "Edge"), rows[: -count - 1 : -1]), EDGE)
