"""The Craps cards. The come-out has one, and so has each point, with the bets on its number."""

from collections.abc import Iterator

from oddscalc.editions.craps import odds, rules
from oddscalc.editions.craps.bets import (
    LINE_BETS,
    ONE_THROW_GROUPS,
)
from oddscalc.editions.craps.table import figures_of
from oddscalc.games.craps import CRAPS, NATURAL, POINT, SEVEN, barred
from oddscalc.messages import gettext
from oddscalc.pieces.cards.face import COVER, CardFace, CardRow, Crest, Gauge
from oddscalc.pieces.cards.rows import bet_row, own_bet_faces, pay_faces, totals
from oddscalc.pieces.chip_rules import reading_a_price_in_brief
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.families import alike
from oddscalc.text.small_words import capitalised
from oddscalc.words import sentences

FEW_ROWS = 5
_ON_A_NUMBER = ("place", "buy", "hardways", "put", "big", "lay", "place to lose")
"""The groups, in the order in which a card lists them."""


def faces(facts: Facts, gauge: Gauge) -> Iterator[CardFace]:
    for point in figures_of(facts.house).points:
        crest = Crest(capitalised(POINT), point)
        yield from (_point(facts, crest), _on_the_number(facts, point))
    yield _come_out(facts)
    yield from pay_faces(gettext("One throw"), facts.group(*ONE_THROW_GROUPS), gauge)
    yield from own_bet_faces(facts, gauge)


def _come_out(facts: Facts) -> CardFace:
    table, bar = figures_of(facts.house), barred(facts.house.game)
    calls = {NATURAL: table.natural, CRAPS: table.craps}
    rows = (
        *(
            CardRow(capitalised(event.name), throws=totals(each))
            for event, each in calls.items()
            if each
        ),
        *(bet_row([bet]) for bet in facts.named(LINE_BETS)),
    )
    note = gettext("Any other total becomes the point.")
    if bar and (bet := facts.usual("Don't Pass")):
        handed_back = gettext("{bet} is handed back on {total}.", total=bar, bet=bet.offer.name)
        note = sentences(note, handed_back)
    return CardFace(gettext("The come-out"), rows, note)


def _point(facts: Facts, crest: Crest) -> CardFace:
    point = crest.number
    true_odds = CardRow(gettext("True odds"), figures_of(facts.house).points[point].true_odds)
    rows = tuple(_odds(facts, point)) or (true_odds,)
    race = gettext("The shooter wins if {point} comes before {seven}.", point=point, seven=SEVEN)
    note = sentences(race, reading_a_price_in_brief(), rules.odds_commission(facts))
    return CardFace(gettext("The odds"), rows, note, crest)


def _odds(facts: Facts, point: int) -> Iterator[CardRow]:
    """What the odds behind each line bet pay on this point, and their limit."""
    for line in filter(None, map(facts.bet, LINE_BETS)):
        if (behind := line.solved.bet.odds) and (price := odds.prices(line).get(point)):
            times = behind.limit.on(point)
            if behind.laid:
                name = gettext("Lay odds")
                limit = gettext("to win up to {times}× your bet", times=times)
            else:
                name, limit = gettext("Take odds"), gettext("up to {times}× your bet", times=times)
            yield CardRow(name, price, under=((limit, ""),))


def _on_the_number(facts: Facts, point: int) -> CardFace:
    """The bets on this number, or at a table that has few, those on all the numbers."""
    bets = [bet for group in _ON_A_NUMBER for bet in facts.group(group)]
    if len(groups := alike(bets)) <= FEW_ROWS:
        title = gettext("On the numbers")
    else:
        title = gettext("Bets on the {point}", point=point)
        groups = [[bet] for bet in bets if bet.offer.numbers == (point,)]
    return CardFace(title, tuple(map(bet_row, groups))) if groups else COVER
