"""Hazard's cards: one for each Main, then the rules and the bets."""

from collections.abc import Iterator

from oddscalc.editions.hazard.rule_sheet import bet_sections
from oddscalc.editions.hazard.rules import priced_from, rules_of
from oddscalc.editions.hazard.table import Main, figures_of
from oddscalc.figures import fraction, percent, short_price
from oddscalc.pieces.bet_rows import edge_text, signed_percent
from oddscalc.pieces.cards.face import CardFace, CardRow, Crest, Gauge
from oddscalc.pieces.cards.rows import LARGE, bet_entry, card_table, rule_faces
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.game_rules import rules_in_brief
from oddscalc.words import counted


def faces(facts: Facts, gauge: Gauge) -> Iterator[CardFace]:
    table = figures_of(facts.house)
    for total, main in table.mains.items():
        yield from (_main_front(total, main), _main_back(facts, total, main))
    yield from rule_faces("How to play", rules_in_brief(facts), gauge)
    rows = (bet_entry(row) for section in bet_sections(facts) for row in section.rows)
    yield from gauge.paged("The bets", rows, priced_from(facts.house.game))


def _main_front(total: int, main: Main) -> CardFace:
    rows = (
        CardRow((str(chance), odds, f"{odds.second} v {odds.first}"))
        for chance, odds in ((total, each.true_odds) for total, each in main.chances.items())
    )
    tables = card_table(("Chance", "Odds against", "Chips"), rows)
    note = "Chips: the caster’s side puts up the first figure. The winner takes all."
    crest = Crest(total, main.nick, main.out)
    return CardFace(f"Main {total}", tables, note if tables else "", crest, LARGE)


def _main_back(facts: Facts, total: int, main: Main) -> CardFace:
    may_choose = rules_of(facts.house).main_may_be_chosen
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
    rides = card_table(
        ("Let it ride", "Pays", "Costs"),
        (
            CardRow((counted(r.rounds, "round"), short_price(r.pays), edge_text(r.edge)))
            for r in shown
        ),
    )
    note = "Worth and cost are averages, as shares of the first stake." if rides else ""
    return CardFace(f"Main {total}", (*card_table((), figures), *rides), note)
