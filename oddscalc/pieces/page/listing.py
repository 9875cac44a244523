"""What the page lists, with or without its scripts: every bet, rule and word."""

from collections.abc import Iterator
from typing import NamedTuple

from oddscalc.games.game import Game
from oddscalc.games.summary import summary
from oddscalc.pieces.bet_rows import BetRow, Figures, PrintedLine, row
from oddscalc.pieces.chip_rules import chip_rules
from oddscalc.pieces.crib.pays import pay_entry
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.game_rules import who_throws
from oddscalc.pieces.page.wagers import heading
from oddscalc.teaching.round_words import outlook_words
from oddscalc.text.lines import what_is_counted
from oddscalc.text.plain import PlainWords
from oddscalc.text.rounds import Sentence, round_rules
from oddscalc.words import capitalised


class BetEntry(NamedTuple):
    row: BetRow
    figures: list[tuple[Figures, list[PrintedLine]]]
    """Those at each position, with the lines of any pay table."""


def in_order(facts: Facts) -> list[HouseBet]:
    """The house's own bets come before the many standard ones."""
    first = facts.group(*facts.course.page_bets.first_groups)
    return [*dict.fromkeys((*first, *filter(None, [facts.unlisted]), *facts.own, *facts.bets))]


def bets_by_heading(facts: Facts) -> dict[str, list[BetEntry]]:
    found: dict[str, list[BetEntry]] = {}
    for bet in in_order(facts):
        listed = BetEntry(row(bet), [(each, _lines(bet, each)) for each in row(bet).figures])
        found.setdefault(heading(bet, facts.course.page_bets), []).append(listed)
    return found


def _lines(bet: HouseBet, figures: Figures) -> list[PrintedLine]:
    first, *others = bet.solved.bet.parts
    if others:
        rows = pay_entry([bet], ()).rows
        return [PrintedLine(each.line, each.price, each.wins) for each in rows]
    things = what_is_counted(first, PlainWords(bet.solved.dice.count))
    return [line._replace(name=f"{line.name} {things}".strip()) for line in figures.table]


def rules_by_heading(facts: Facts) -> dict[str, list[Sentence]]:
    house = facts.house
    return {
        "Rules of the game": [
            Sentence("The game", who_throws(house.game)),
            *round_rules(house.game),
            *_chart(house.game),
            *facts.edition.betting_rules(facts),
            *([Sentence("Notices", " ".join(house.notices))] if house.notices else []),
        ],
        "Rules for the chips": chip_rules(facts),
        "Words at the table": [*_glossary(facts)],
    }


def _chart(game: Game) -> Iterator[Sentence]:
    """The rules point to this, where what a throw does varies within a stage."""
    stages = {each.stage.name for each in summary(game) if each.varies_with}
    phases = (phase for phase in game.table if phase.stage in stages)
    if said := [f"{capitalised(str(at))}: {outlook_words(game, at)}" for at in phases]:
        yield Sentence("The chart", "\n".join(said))


def _glossary(facts: Facts) -> Iterator[Sentence]:
    yield facts.course.event_names(facts.house)
    yield Sentence("Push", "The bet neither wins nor loses, and the stake comes back.")
    yield Sentence("True odds", "The price at which neither side gains in the long run.")
    yield Sentence(
        "Edge",
        "The share of the stakes that whoever makes the bet loses in the long run. Below zero, it "
        "is a gain.",
    )
