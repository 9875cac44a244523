"""One web page that needs no network."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

from oddscalc import limits
from oddscalc.analysis.second_opinion import confirm
from oddscalc.document.model import TextTable
from oddscalc.figures import exact, fraction, percent
from oddscalc.games.game import Game, Phase
from oddscalc.games.rounds import win_probability
from oddscalc.games.two_dice import SIDES, TOTALS, ways
from oddscalc.houses.names import SAME_WORDS
from oddscalc.pdf.templates import FOLDER
from oddscalc.pieces.bet_rows import edge_text
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.page.listing import bets_by_heading, in_order, rules_by_heading
from oddscalc.pieces.page.money import money
from oddscalc.pieces.page.positions import Positions
from oddscalc.pieces.page.wagers import followed, named
from oddscalc.pieces.render.engine import render_template
from oddscalc.reading.log_lines import NOT_IN_A_NAME, OPENINGS, VERBS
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
KEYS = {"inARow": 6, "repeats": 3}
"""How many amounts are offered against each player, and how many of a player's last bets."""
OFFLINE_FILE = "oddscalc-offline.js"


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
        "openings": [each for each in carried["phases"].values() if not each["race"]],
        "bets": bets_by_heading(job.facts),
        "rules": rules_by_heading(job.facts),
        "offline_file": OFFLINE_FILE if job.hosted else None,
        "followed": followed_names,
        "edge_text": edge_text,
    }
    return render_template(job, "page/page.html", context)


def offline_script() -> bytes:
    return (FOLDER / "page" / "offline.js").read_bytes()


def data(facts: Facts) -> dict[str, Any]:
    """What the scripts look up: phases by their names, and positions and bets by their places."""
    house, course = facts.house, facts.course
    game, page_bets = house.game, course.page_bets
    positions, throws = Positions(house), [*game.dice.throws]
    bets = [
        each for bet in in_order(facts) if (each := followed(bet, page_bets, positions.all, throws))
    ]
    stake = next((b.solved.bet for b in facts.bets if b.offer.name == page_bets.stake), None)
    carried = {
        "player": game.player,
        "keyName": game.kept,
        "countsRounds": not game.turn.event,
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
        "stake": page_bets.stake if stake and not (stake.taken and stake.taken.strict) else None,
        "unlistedOdds": [
            named(o, house) for o in house.bets if o.is_odds and not facts.bet(o.name)
        ],
        "money": money(house),
        "log": {
            "mark": house.mark,
            "openings": OPENINGS,
            "verbs": VERBS,
            "notInAName": NOT_IN_A_NAME,
            "nameLength": limits.NAME_LENGTH,
            "seats": limits.PLAYERS_AT_A_TABLE,
        },
        "sameWords": SAME_WORDS,
        "lessons": [
            {"title": lesson.title, "parts": [_lesson_part(part) for part in lesson.parts]}
            for lesson in course.lessons
        ],
        "words": {"practice": PRACTICE, "onceMore": ONCE_MORE},
        "doubleTap": DOUBLE_TAP,
        "keys": KEYS,
    }
    # A log is read again under the same rules, but answers fit only the very same lessons.
    lessons = hashlib.sha256(json.dumps(carried["lessons"]).encode()).hexdigest()[:12]
    return {"storageKey": f"{house.mark} {house.name}", "lessonsKey": lessons, **carried}


def _phase(game: Game, phase: Phase) -> dict[str, Any]:
    win, race = exact(win_probability(game, game.dice, phase)), rounds.race(game, phase)
    if race:
        confirm({f"the true odds at {phase}": (win, race.win)})
    return {
        "name": capitalised(str(phase)),
        "standing": round_words.standing(game, phase),
        "outlook": round_words.outlook(game, phase),
        "win": f"From here the {game.player} wins {percent(win)} of rounds ({fraction(win)}).",
        "percent": percent(win),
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
            return {
                "question": asdict(part)
                | {"correction": part.correction, "again": part.by_itself.setting}
            }
        case Practice(start):
            return {"practice": str(start)}
        case TextTable():
            return {"grid": {"header": part.header, "rows": part.rows}}
    return {"text": part}
