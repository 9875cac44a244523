"""Questions about the events of Craps, or about a bet by its name."""

from dataclasses import replace

from oddscalc.betting.language.clauses import Clauses
from oddscalc.betting.language.position import Given
from oddscalc.games.dice import USUAL_SIDES
from oddscalc.games.throw_marks import Way
from oddscalc.questions import facts as said
from oddscalc.questions.events import (
    HARDWAYS,
    AskedEvent,
    DieOrThrow,
    InCraps,
    Loses,
    NamedBet,
    NamedThrow,
    OnDieOrThrow,
    Unsayable,
    Wins,
)
from oddscalc.questions.many_throws import ManyThrows
from oddscalc.questions.one_throw import OneThrow
from oddscalc.questions.setting import Setting

_IN_THE_LANGUAGE = "Say this one in the bet language, which has all the events of Craps."


def in_game(event: AskedEvent | None, setting: Setting, throw: OneThrow) -> Clauses:
    """The phrase for a question that needs a game."""
    until, point = setting.the(said.Until), setting.the(said.Point)
    given = Given(None, (("point", point.number),)) if point else None
    if setting.has(said.Known) or (until and event):
        raise Unsayable('In a game, the only condition is the point: "the point is 4".')
    if isinstance(event, NamedBet) and not setting.throws:
        named = throw.phrase(event.name) if setting.has(said.DiceCount) else Clauses(event.name)
        return replace(named, given=given)
    if setting.game != "craps" or (throw.dice, throw.sides) != (2, USUAL_SIDES):
        raise Unsayable("Say what wins, or name the game. Of the games, questions know only Craps.")
    awaited = until.event if until else event if setting.asks == "wait" else None
    if awaited and not setting.throws:
        if awaited.has(Wins | Loses):
            raise Unsayable(_IN_THE_LANGUAGE)
        return Clauses(ManyThrows(throw, None).pattern(awaited), given)
    if point and not setting.throws:
        return Clauses(_from_a_point(event), given)
    if not point and setting.throws in (None, 1):
        return Clauses(_from_the_come_out(event, whole_round=not setting.throws))
    raise Unsayable(_IN_THE_LANGUAGE)


def as_a_hardway(event: AskedEvent, setting: Setting) -> list[Clauses]:
    """The Hardway bet that "a hard 8" may mean at a Craps table, unless one throw is meant."""
    at_craps = setting.game == "craps" and not (setting.throws or setting.has(said.Next))
    bets = (total for total in HARDWAYS if at_craps and event == NamedThrow(Way(total, hard=True)))
    return [Clauses(f"hard {total} before easy {total} or 7") for total in bets]


def _from_a_point(event: AskedEvent | None) -> str:
    if event in (Wins(), InCraps("point made")):
        return "point made before seven-out"
    if event in (Loses(), InCraps("seven-out")):
        return "seven-out before point made"
    raise Unsayable(_IN_THE_LANGUAGE)


def _from_the_come_out(event: AskedEvent | None, *, whole_round: bool) -> str:
    match event:
        case OnDieOrThrow(DieOrThrow(1, "throws"), first):
            return _from_the_come_out(first, whole_round=False)
        case Wins(None):
            return "pass line" if whole_round else "natural next throw"
        case Loses() if whole_round:
            return "craps or seven-out before natural or point made"
        case Loses():
            return "craps next throw"
        case InCraps("natural" | "craps" | "point set" as words):
            return f"{words} next throw"
    raise Unsayable(_IN_THE_LANGUAGE)
