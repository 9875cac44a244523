"""One web page that needs no network. Its script only looks things up in the data made here."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any

from oddscalc.analysis.second_opinion import confirm
from oddscalc.analysis.tables.hazard import HazardTable
from oddscalc.analysis.tables.own import GameTable
from oddscalc.document.model import Table
from oddscalc.figures import fraction, percent, short_odds
from oddscalc.games.craps import at_point
from oddscalc.games.game import NOTHING, Game, Phase
from oddscalc.games.hazard import (
    MAIN,
    at_main,
    mains,
)
from oddscalc.games.two_dice import SIDES, TOTALS, ways
from oddscalc.houses.house import House
from oddscalc.printing.facts import facts
from oddscalc.printing.job import Files, Job
from oddscalc.printing.render.engine import render_template
from oddscalc.teaching import round_words, rounds
from oddscalc.teaching.lessons.course import lessons
from oddscalc.teaching.lessons.questions import Beat, Practice, Question, choices, prediction
from oddscalc.teaching.round_words import TERMS
from oddscalc.teaching.tutor.lesson import ONCE_MORE, PRACTICE
from oddscalc.words import capitalised, counted


def make(job: Job) -> Files:
    game, carried = job.house.game, data(job.house)
    races = [race for at in rounds.openings(game) for race in rounds.races(game, at)]
    context = {
        "data": carried,
        "terms": TERMS[game.name],
        "mains": mains(game),
        "targets": sorted({race.wins for race in races}),
        "races": [carried["phases"][str(race.phase)] for race in races],
        "totals": TOTALS,
        "faces": range(1, SIDES + 1),
    }
    return render_template(job, "page/page.html", context)


def data(house: House) -> dict[str, Any]:
    """Phases are keyed by their names."""
    game, wins = house.game, _wins(house)
    rides = len(mains(game)) > 1 and any(offer.rides for offer in house.bets)
    riding = game.riding if rides else None
    return {
        "home": str(game.home),
        "mustChoose": rounds.must_choose(house),
        "mayChoose": rounds.may_choose(house),
        "openings": [{"main": at.get(MAIN), "phase": str(at)} for at in rounds.openings(game)],
        "phases": {str(at): _phase(game, at, wins[at], riding) for at in game.table},
        "turn": [_turn(game, count) for count in range(game.turn.after)],
        "throws": [{"faces": faces, "total": total} for total in TOTALS for faces in ways(total)],
        "lessons": [
            {"title": lesson.title, "beats": [_beat(beat) for beat in lesson.beats]}
            for lesson in lessons(house)
        ],
        "words": {"practice": PRACTICE, "onceMore": ONCE_MORE},
    }


def _wins(house: House) -> dict[Phase, Fraction]:
    """From the table, whose every figure has been held against sympy."""
    checked, game = facts(house).table, house.game
    assert not isinstance(checked, GameTable)
    wins = {house.game.home: checked.win}
    if not isinstance(checked, HazardTable):
        return wins | {at_point(game, point): row.win for point, row in checked.points.items()}
    for main, row in checked.mains.items():
        wins[at_main(game, main)] = row.win
        wins |= {at_main(game, main, chance): each.win for chance, each in row.chances.items()}
    return wins


def _phase(game: Game, phase: Phase, win: Fraction, riding: Game | None) -> dict[str, Any]:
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
        "throws": {total: _throw(game, phase, total, riding) for total in TOTALS},
    }


def _throw(game: Game, phase: Phase, total: int, riding: Game | None) -> dict[str, Any]:
    (event, to), question = game.rule(phase, total), prediction(game, phase, total)
    kept = riding.rule(phase, total).to if riding and event.wins else None
    return {
        "event": event.key,
        "to": str(to),
        "ends": event.ends_round,
        "ride": str(kept) if kept else None,
        "call": round_words.called(game, phase, total),
        "question": {key: getattr(question, key) for key in ("asks", "answer", "reason", "slips")},
    }


def _turn(game: Game, count: int) -> dict[str, Any]:
    turn = game.turn
    words = {
        "rounds": f"Round {count + 1} of {turn.after} for this caster.",
        "outs running": f"Outs running: {count} of {turn.after}.",
        "seven-outs": "",
    }[turn.counts]
    return {
        "words": words,
        "after": {event.key: turn.step(count, event) for event in (NOTHING, *game.events)},
    }


def _beat(beat: Beat) -> dict[str, Any]:
    match beat:
        case Question():
            return {"question": asdict(beat)}
        case Practice(start):
            return {"practice": str(start)}
        case Table():
            return {"grid": asdict(beat)}
    return {"text": beat}
