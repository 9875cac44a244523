"""One web page that needs no network."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

from oddscalc.analysis.second_opinion import confirm
from oddscalc.document.model import TextTable
from oddscalc.figures import exact, fraction, percent
from oddscalc.games.game import Game, Phase
from oddscalc.games.rounds import win_probability
from oddscalc.games.two_dice import SIDES, TOTALS, ways
from oddscalc.pieces.bet_rows import BetRow, edge_text, row
from oddscalc.pieces.chip_rules import chip_rules
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.page.glossary import glossary
from oddscalc.pieces.page.positions import Positions
from oddscalc.pieces.page.wagers import followed
from oddscalc.pieces.render.engine import render_template
from oddscalc.teaching import round_words, rounds
from oddscalc.teaching.lessons.questions import (
    LessonPart,
    LessonQuestion,
    Practice,
    choices,
    prediction,
)
from oddscalc.teaching.tutor.lesson import ONCE_MORE, PRACTICE
from oddscalc.words import capitalised, counted

DOUBLE_TAP = {"milliseconds": 400, "pixels": 30}
"""A second tap as soon and as near as this is a slip of the finger."""


def make(job: Job) -> Files:
    game, carried = job.house.game, data(job.facts)
    races = rounds.every_race(game)
    followed_names = {bet["name"] for bet in carried["bets"]}
    context = {
        "data": carried,
        "key_totals": game.values(game.kept) if game.kept else (),
        "targets": sorted({race.target for race in races}),
        "races": [carried["phases"][str(race.phase)] for race in races],
        "totals": TOTALS,
        "faces": range(1, SIDES + 1),
        "kinds": _kinds(job.facts),
        "explained": {
            "Rules for the chips": chip_rules(job.facts),
            "Words at the table": [*glossary(job.facts.course)],
        },
        "followed": followed_names,
        "edge_text": edge_text,
    }
    return render_template(job, "page/page.html", context)


def _bets(facts: Facts) -> list[HouseBet]:
    """The bets in the page's order: the house's own come before the many standard ones."""
    first = facts.group(*facts.course.page_bets.first_groups)
    return [*dict.fromkeys((*first, *filter(None, [facts.unlisted]), *facts.own, *facts.bets))]


def _kinds(facts: Facts) -> dict[str, list[BetRow]]:
    """The bets' rows, by the heading that they stand under."""
    kinds: dict[str, list[BetRow]] = {}
    for bet in _bets(facts):
        usual = facts.course.page_bets.headings.get(bet.offer.group, "Side bets")
        heading = usual if bet.usual else "The house’s own side bets"
        kinds.setdefault(heading, []).append(row(bet))
    return kinds


def data(facts: Facts) -> dict[str, Any]:
    """What the scripts look up: phases by their names, and positions and bets by their places."""
    house, course = facts.house, facts.course
    game, page_bets = house.game, course.page_bets
    positions, throws = Positions(house, page_bets.fee_call), [*game.dice.throws]
    bets = [
        each for bet in _bets(facts) if (each := followed(bet, page_bets, positions.all, throws))
    ]
    carried = {
        "player": game.player,
        "keyName": game.kept,
        "target": rounds.target_name(game),
        "openings": [
            {"keyTotal": rounds.key_total(game, at), "phase": str(at)}
            for at in rounds.openings(game)
        ],
        "phases": {str(at): _phase(game, at) for at in game.table},
        "positions": positions.data,
        "throws": [{"faces": tuple(throw), "total": throw.total} for throw in throws],
        "ways": [{"faces": faces, "total": total} for total in TOTALS for faces in ways(total)],
        "bets": bets,
        "stake": next((n for n, bet in enumerate(bets) if bet["name"] == page_bets.stake), None),
        "lessons": [
            {"title": lesson.title, "parts": [_lesson_part(part) for part in lesson.parts]}
            for lesson in course.lessons
        ],
        "words": {"practice": PRACTICE, "onceMore": ONCE_MORE},
        "doubleTap": DOUBLE_TAP,
    }
    # What one page has saved is never read by a page with other rules or lessons.
    digest = hashlib.sha256(json.dumps([house.name, carried]).encode()).hexdigest()
    return {"storageKey": f"{house.mark} {digest[:12]}", **carried}


def _phase(game: Game, phase: Phase) -> dict[str, Any]:
    win, race = exact(win_probability(game, game.dice, phase)), rounds.race(game, phase)
    if race:
        confirm({f"the true odds at {phase}": (win, race.win)})
    return {
        "name": capitalised(str(phase)),
        "standing": round_words.standing(game, phase),
        "outlook": round_words.outlook(game, phase),
        "win": f"From here the {game.player} wins {percent(win)} of rounds ({fraction(win)}).",
        "race": race and _race(game, race),
        "races": {each.target: str(each.phase) for each in rounds.races(game, phase)},
        "choices": [asdict(choice) for choice in choices(game, phase)],
        "throws": {total: _throw(game, phase, total) for total in TOTALS},
    }


def _race(game: Game, race: rounds.RacePhase) -> dict[str, Any]:
    """Only a race has a price here. Earlier in a round, true odds are more than chips can pay."""
    gain, (wins, loses) = (1 - race.win) / race.win, race.sides
    staked = "chip" if gain.denominator == 1 else gain.denominator
    return {
        "price": race.price,
        "meaning": f"At that price, a bet on the {game.player} wins "
        f"{counted(gain.numerator, 'chip')} for every {staked} staked.",
        "wins": wins,
        "loses": loses,
    }


def _throw(game: Game, phase: Phase, total: int) -> dict[str, Any]:
    (event, to), question = game.rule(phase, total), prediction(game, phase, total)
    keys = "asks", "answer", "reason", "mistakes", "hint", "correction"
    return {
        "to": str(to),
        "ends": event.ends_round,
        "call": round_words.called(game, phase, total),
        "question": {key: getattr(question, key) for key in keys},
    }


def _lesson_part(part: LessonPart) -> dict[str, Any]:
    match part:
        case LessonQuestion():
            return {"question": asdict(part) | {"correction": part.correction}}
        case Practice(start):
            return {"practice": str(start)}
        case TextTable():
            return {"grid": {"header": part.header, "rows": part.rows}}
    return {"text": part}
