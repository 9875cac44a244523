"""Hazard's cards. Each Main has one, with its first throw on the front and its Chances behind."""

from collections.abc import Iterable, Iterator

from oddscalc.editions.hazard.table import Main, figures_of
from oddscalc.games.game import Event
from oddscalc.games.hazard import CHANCE_STANDS, MAIN, NICK, OUT, at_main, is_a_plain_race
from oddscalc.games.summary import summary
from oddscalc.messages import gettext
from oddscalc.pieces.bet_rows import pays_at
from oddscalc.pieces.cards.face import COVER, CardFace, CardRow, Crest, Gauge
from oddscalc.pieces.cards.rows import own_bet_faces, pay_faces, totals
from oddscalc.pieces.chip_rules import reading_a_price_in_brief
from oddscalc.pieces.facts import Facts
from oddscalc.text.rounds import stage_rule
from oddscalc.text.small_words import capitalised
from oddscalc.words import sentences


def faces(facts: Facts, gauge: Gauge) -> Iterator[CardFace]:
    for total, main in figures_of(facts.house).mains.items():
        crest = Crest(capitalised(MAIN), total)
        yield _first_throw(facts, crest, main)
        yield _chances(facts, crest, main, gauge) if main.chances else COVER
    yield from pay_faces(gettext("Before the Main"), facts.group("main"), gauge)
    yield from own_bet_faces(facts, gauge)


def _first_throw(facts: Facts, crest: Crest, main: Main) -> CardFace:
    def row(event: Event, throws: Iterable[object], side_bet: str) -> CardRow:
        bet = facts.usual(side_bet)
        price = bet and pays_at(bet, at_main(facts.house.game, crest.number))
        under = ((gettext("A bet on it pays"), price),) if price else ()
        return CardRow(capitalised(event.name), throws=totals(throws), under=under)

    rows = (
        row(NICK, main.nick, "First-throw Nick"),
        row(OUT, main.out, "First-throw Out"),
    )
    if not main.chances:
        note = ""
    elif facts.house.game.by_totals:
        note = gettext("Any other total is the Chance: turn the card over.")
    else:
        note = gettext("Any other throw sets the Chance: turn the card over.")
    return CardFace(
        gettext("First throw"), rows, sentences(note, reading_a_price_in_brief()), crest
    )


def _chances(facts: Facts, crest: Crest, main: Main, gauge: Gauge) -> CardFace:
    game, bet = facts.house.game, facts.unlisted
    rows = tuple(
        CardRow(
            str(chance),
            (bet and pays_at(bet, at_main(game, crest.number, chance))) or standing.true_odds,
        )
        for chance, standing in main.chances.items()
    )
    if all(is_a_plain_race(game, at_main(game, crest.number, c)) for c in main.chances):
        # Translators: "it" is the Chance.
        rule = gettext("It wins if it comes before the {main}.", main=crest.number)
    else:
        (stage,) = (each for each in summary(game) if each.stage.name == CHANCE_STANDS)
        rule = stage_rule(game, stage)
    return gauge.with_note(CardFace(gettext("The Chance"), rows, crest=crest), rule)
