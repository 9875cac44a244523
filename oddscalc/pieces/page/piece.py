"""One web page that needs no network."""

import hashlib
import json
from dataclasses import asdict
from fractions import Fraction
from typing import Any

from oddscalc.analysis.second_opinion import confirm
from oddscalc.document.model import Table
from oddscalc.editions.generic.table import GameTable
from oddscalc.editions.hazard.table import HazardTable
from oddscalc.figures import fraction, percent, short_odds
from oddscalc.games.craps import at_point
from oddscalc.games.game import Game, Phase
from oddscalc.games.hazard import MAIN, at_main, mains
from oddscalc.games.two_dice import SIDES, TOTALS, ways
from oddscalc.houses.craps import ODDS_GROUPS
from oddscalc.houses.hazard import CASTER
from oddscalc.pieces.bet_rows import BetRow, edge_text, row
from oddscalc.pieces.chip_rules import chip_rules
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.page.glossary import glossary
from oddscalc.pieces.page.positions import Positions
from oddscalc.pieces.page.wagers import followed
from oddscalc.pieces.render.engine import render_template
from oddscalc.teaching import round_words, rounds
from oddscalc.teaching.lessons.course import lessons
from oddscalc.teaching.lessons.questions import Beat, Practice, Question, choices, prediction
from oddscalc.teaching.round_words import TERMS
from oddscalc.teaching.tutor.lesson import ONCE_MORE, PRACTICE
from oddscalc.words import capitalised, counted

DOUBLE_TAP = {"milliseconds": 400, "pixels": 30}
"""A second tap as soon and as near as this is a slip of the finger."""
_HEADINGS = {
    **dict.fromkeys(("line", "don't", "ride"), "Bets on the round"),
    **dict.fromkeys(ODDS_GROUPS, "Odds behind a bet"),
    **dict.fromkeys(("place", "place to lose", "buy", "lay", "put", "big"), "Bets on one number"),
    **dict.fromkeys(
        ("field", "one-throw", "hard hop", "easy hop", "split"), "Side bets on one throw"
    ),
}


def make(job: Job) -> Files:
    game, carried = job.house.game, data(job.facts)
    races = [race for at in rounds.openings(game) for race in rounds.races(game, at)]
    followed_names = {bet["name"] for bet in carried["bets"]}
    context = {
        "data": carried,
        "terms": TERMS[game.name],
        "mains": mains(game),
        "targets": sorted({race.wins for race in races}),
        "races": [carried["phases"][str(race.phase)] for race in races],
        "totals": TOTALS,
        "faces": range(1, SIDES + 1),
        "kinds": _kinds(job.facts),
        "explained": {
            "Rules for the chips": chip_rules(job.facts),
            "Words at the table": [*glossary(job.house)],
        },
        "followed": followed_names,
        "edge_text": edge_text,
    }
    return render_template(job, "page/page.html", context)


def _bets(facts: Facts) -> list[HouseBet]:
    """The bets in the page's order: the house's own come before the many standard ones."""
    lines = [*facts.group("line", "don't"), *facts.edition.unlisted_bets(facts.house)]
    return [*dict.fromkeys((*lines, *facts.own, *facts.bets))]


def _kinds(facts: Facts) -> dict[str, list[BetRow]]:
    """The bets' rows, by the heading that they stand under."""
    kinds: dict[str, list[BetRow]] = {}
    for bet in _bets(facts):
        heading = (
            _HEADINGS.get(bet.offer.group, "Side bets")
            if bet.usual
            else "The house’s own side bets"
        )
        kinds.setdefault(heading, []).append(row(bet))
    return kinds


def data(facts: Facts) -> dict[str, Any]:
    """Phases are keyed by their names. All else refers to a position or a bet by its place."""
    house = facts.house
    game, wins, positions = house.game, _wins(facts), Positions(house)
    throws = [*game.dice.throws]
    bets = [each for bet in _bets(facts) if (each := followed(bet, positions.all, throws))]
    carried = {
        "player": TERMS[game.name].player,
        "target": TERMS[game.name].target,
        "openings": [{"main": at.get(MAIN), "phase": str(at)} for at in rounds.openings(game)],
        "phases": {str(at): _phase(game, at, wins[at]) for at in game.table},
        "positions": positions.data,
        "throws": [{"faces": tuple(throw), "total": throw.total} for throw in throws],
        "ways": [{"faces": faces, "total": total} for total in TOTALS for faces in ways(total)],
        "bets": bets,
        "stake": next((n for n, bet in enumerate(bets) if bet["name"] == CASTER), None),
        "lessons": [
            {"title": lesson.title, "beats": [_beat(beat) for beat in lesson.beats]}
            for lesson in lessons(house)
        ],
        "words": {"practice": PRACTICE, "onceMore": ONCE_MORE},
        "doubleTap": DOUBLE_TAP,
    }
    # What is saved under one edition is never read by a page with other rules or lessons.
    digest = hashlib.sha256(json.dumps([house.name, carried]).encode()).hexdigest()
    return {"edition": f"{house.mark} {digest[:12]}", **carried}


def _wins(facts: Facts) -> dict[Phase, Fraction]:
    """From the table, whose every figure has been held against sympy."""
    house = facts.house
    checked: Any = facts.edition.figures(house)
    game = house.game
    assert not isinstance(checked, GameTable)
    wins = {house.game.home: checked.win}
    if not isinstance(checked, HazardTable):
        return wins | {at_point(game, point): at.win for point, at in checked.points.items()}
    for main, at in checked.mains.items():
        wins[at_main(game, main)] = at.win
        wins |= {at_main(game, main, chance): each.win for chance, each in at.chances.items()}
    return wins


def _phase(game: Game, phase: Phase, win: Fraction) -> dict[str, Any]:
    terms, race = TERMS[game.name], rounds.race(game, phase)
    sides = []
    if race:
        confirm({f"the chips at {phase}": (win, race.win)})
        names = terms.target, "Main" if phase.get(MAIN) else "seven-out"
        sides = [
            {"total": total, "name": name, "chips": chips, "words": counted(chips, "chip")}
            for total, name, chips in zip((race.wins, race.loses), names, race.chips, strict=True)
        ]
    return {
        "name": capitalised(str(phase)),
        "standing": round_words.standing(game, phase),
        "outlook": round_words.outlook(game, phase),
        "odds": short_odds(win, 1 - win),
        "win": f"{percent(win)} ({fraction(win)})",
        "sides": sides,
        "races": {} if race else {r.wins: str(r.phase) for r in rounds.races(game, phase)},
        "choices": [asdict(choice) for choice in choices(game, phase)],
        "throws": {total: _throw(game, phase, total) for total in TOTALS},
    }


def _throw(game: Game, phase: Phase, total: int) -> dict[str, Any]:
    (event, to), question = game.rule(phase, total), prediction(game, phase, total)
    keys = "asks", "answer", "reason", "slips", "hint", "correction"
    return {
        "to": str(to),
        "ends": event.ends_round,
        "call": round_words.called(game, phase, total),
        "question": {key: getattr(question, key) for key in keys},
    }


def _beat(beat: Beat) -> dict[str, Any]:
    match beat:
        case Question():
            return {"question": asdict(beat) | {"correction": beat.correction}}
        case Practice(start):
            return {"practice": str(start)}
        case Table():
            return {"grid": {"header": beat.header, "rows": beat.rows}}
    return {"text": beat}
