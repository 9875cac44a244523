"""Questions about the events of a game: a round won, a Nick, a point made, a shooter's hand."""

from dataclasses import replace

from oddscalc.betting.automata.patterns import Count, Several
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.phrase import Phrase, throws
from oddscalc.games import craps, hazard
from oddscalc.games.marks import Happens
from oddscalc.games.throw_marks import Total, Way
from oddscalc.questions import facts as said
from oddscalc.questions.errors import Senseless, Unsayable
from oddscalc.questions.events import (
    A_ROUND,
    FIRST_THROW,
    HARDWAYS,
    NICK,
    OUT,
    POINT_MADE,
    SEVEN_OUT,
    AskedEvent,
    BareNumber,
    Before,
    Counted,
    Denied,
    DifferentPoints,
    Either,
    HowMany,
    InARow,
    InGame,
    Lasts,
    Loses,
    Measured,
    NamedThrow,
    OnDieOrThrow,
    Wins,
    either,
    happens,
)
from oddscalc.questions.many_throws import ManyThrows, any_of
from oddscalc.questions.one_throw import OneThrow, PhraseWithDice
from oddscalc.questions.races import how_long, race, round_ends
from oddscalc.questions.setting import Setting

OF_A_GAME = InGame | Loses | DifferentPoints
_NAME_THE_TOTALS = 'That can only happen on a come-out. Name the totals: "2, 3 or 12".'
_ON_A_COME_OUT = (craps.NATURAL, craps.CRAPS, craps.POINT_SET)
_RIVALS = {Wins(): Loses(), Loses(): Wins(), NICK: OUT, OUT: NICK, POINT_MADE: SEVEN_OUT}
_NO_END = 'Say when it is decided: "on the next throw", "before a 7" or "in the turn".'


def in_game(event: AskedEvent | None, setting: Setting, throw: OneThrow) -> list[PhraseWithDice]:
    """Each phrase for a question that needs a game."""
    if not setting.events:
        raise Senseless("Say what wins, or name a game that has rounds: Hazard or Craps.")
    if setting.has(said.Known):
        raise Unsayable('In a game, the only condition is its position: "the point is 4".')
    if event and event.has(Wins | Loses):
        setting.check_whose_win()
    if event and event.has(DifferentPoints):
        event = event.with_for(DifferentPoints(setting.points), DifferentPoints())
    if setting.asks == "wait" or event is None:
        awaited = {*setting.stops, event} - {None}
        if len(awaited) > 1 or setting.throws or not (only := next(iter(awaited), None)):
            raise Unsayable('Say what is waited for, once: "until a seven-out".')
        if setting.is_under_way and only in _RIVALS:
            raise Unsayable('It may never come. Ask how many throws the round "lasts".')
        return [PhraseWithDice(ManyThrows(throw).phrase(_on_rounds(only, setting)).phrase)]
    return [PhraseWithDice(phrase) for phrase in _bets_on(event, setting, throw)]


def _on_rounds(event: AskedEvent, setting: Setting) -> AskedEvent:
    """The event, with the game's own events in place of "wins" and "loses"."""
    wins = either(*(happens(each) for each in setting.events if each.wins))
    losses = either(*(happens(each) for each in setting.events if each.loses))
    event = event.with_for(wins, Wins()).with_for(losses, Loses())
    return event.with_for(round_ends(setting), A_ROUND)


def _bets_on(event: AskedEvent, setting: Setting, throw: OneThrow) -> list[Phrase]:
    of_rounds = _on_rounds(event, setting)
    if setting.stops or isinstance(event, Lasts):
        if setting.game == "hazard" and not setting.position:
            raise Unsayable("Say what the Main is, since the throws for it may count or not.")
        return [how_long(of_rounds, setting, throw).phrase]
    if isinstance(of_rounds, Before):
        if POINT_MADE in event.parts() and not (setting.position or of_rounds.rival == SEVEN_OUT):
            raise Unsayable('Say what the point is, or ask for it "before a seven-out".')
        if any(map(_is_on_a_come_out, event.parts())) and not event.has_only(Before | InGame):
            raise Unsayable(_NAME_THE_TOTALS)
        if setting.position and event.has(Wins | Loses) and event.has(Counted):
            raise Unsayable("Only the first of those rounds would start there.")
        return [race(of_rounds, setting, throw).phrase]
    if isinstance(event, OnDieOrThrow) and event.place == FIRST_THROW:
        return [_on_the_first_throw(event.event, setting, throw)]
    if setting.throws or setting.has(said.InTheTurn):
        is_next = setting.throws == 1 and not setting.position
        if is_next and setting.game == "hazard":
            raise Unsayable('Say what the Main is, or ask about "the first throw".')
        if setting.throws and not is_next and any(map(_is_on_a_come_out, event.parts())):
            raise Unsayable(_NAME_THE_TOTALS)
        if setting.position and not setting.throws:
            raise Unsayable("A turn is counted from its start. Leave the position out.")
        if (setting.throws or 1) > 1 and any(part in _RIVALS for part in event.parts()):
            return [_in_this_round(event, setting, throw)]
        span = ManyThrows(throw, setting.throws, in_the_turn=not setting.throws)
        return [span.phrase(of_rounds).phrase]
    return [_decided(each, setting, throw) for each in _readings(event, setting)]


def _in_this_round(event: AskedEvent, setting: Setting, throw: OneThrow) -> Phrase:
    """A win within so many throws. One in a later round would not count."""
    if event not in _RIVALS:
        raise Unsayable("Say whether the rounds after this one count.")
    won = _decided(event, setting._replace(throws=None), throw)
    assert won.end and setting.throws
    return replace(won, end=any_of([won.end, throws(setting.throws)]), ties=Side.WIN)


def _is_on_a_come_out(event: AskedEvent) -> bool:
    mark = event.mark if isinstance(event, InGame) else None
    return isinstance(mark, Happens) and mark.event in _ON_A_COME_OUT


def is_of_one_round(event: AskedEvent | None) -> bool:
    """Whether each round brings the event or does not."""
    is_first = isinstance(event, OnDieOrThrow) and event.place == FIRST_THROW
    return event is not None and (
        is_first or event in (Wins(), Loses()) or _is_on_a_come_out(event)
    )


def _readings(event: AskedEvent, setting: Setting) -> list[AskedEvent]:
    """Here every win is a Nick, but the books keep that word for the first throw."""
    if event in (NICK, OUT) and hazard.CHANCE not in setting.position:
        return [OnDieOrThrow(FIRST_THROW, event), event]
    return [event]


def _decided(event: AskedEvent, setting: Setting, throw: OneThrow) -> Phrase:
    """The phrase for an event whose end goes without saying."""

    def before(ours: AskedEvent, theirs: AskedEvent) -> Phrase:
        return race(
            Before(_on_rounds(ours, setting), _on_rounds(theirs, setting)), setting, throw
        ).phrase

    match event:
        case OnDieOrThrow(place, first) if place == FIRST_THROW:
            return _on_the_first_throw(first, setting, throw)
        case _ if event in _RIVALS:
            return before(event, _RIVALS[event])
        case _ if event == SEVEN_OUT and setting.position:
            return before(event, POINT_MADE)
        case Denied(inner) if inner in _RIVALS:
            return before(_RIVALS[inner], inner)
        case InGame(Happens(hazard.MAIN_SET, int())) if not setting.position:
            others = Several((Count(Happens(hazard.MAIN_SET)), Count(OUT.mark)), 1)
            return Phrase(Count(event.mark), others, ties=Side.WIN)
        case InARow(length, inner) if inner in _RIVALS and not setting.position:
            return before(Counted(HowMany(length), inner, "throws"), _RIVALS[inner])
        case InARow(length, inner) if _is_on_a_come_out(inner) and not setting.position:
            return ManyThrows(throw, length).phrase(Counted(HowMany(length), inner)).phrase
        case Counted(many, inner) if inner == POINT_MADE or isinstance(inner, DifferentPoints):
            if many.most is None:
                return before(event, SEVEN_OUT)
            return ManyThrows(throw, in_the_turn=True).phrase(event).phrase
        case InGame(Happens(first)) if first in (*_ON_A_COME_OUT, hazard.CHANCE_SET):
            return _on_the_first_throw(event, setting, throw)
        case BareNumber() | Measured() | NamedThrow() if [*setting.position] == [hazard.MAIN]:
            return _on_the_first_throw(event, setting, throw)
    raise Unsayable(_NO_END)


def _on_the_first_throw(event: AskedEvent, setting: Setting, throw: OneThrow) -> Phrase:
    """The come-out in Craps. In Hazard, the first throw after the Main is set."""
    if setting.throws not in (None, 1) or setting.is_under_way:
        raise Unsayable('The first throw is over by then. Ask about "the next throw".')
    if setting.game == "craps":
        event = event.with_for(happens(craps.NATURAL), Wins())
        event = event.with_for(happens(craps.CRAPS), Loses())
    event = _on_rounds(event, setting)
    if setting.position or setting.game != "hazard":
        return ManyThrows(throw, 1).phrase(event).phrase
    marks = [part.mark for part in event.parts() if isinstance(part, InGame)]
    if not event.has_only(InGame | Either):
        raise Senseless("Say what the Main is.")
    # A Chance is only ever set on the first throw.
    firsts = (
        replace(m, stage=None if m.event.sets else hazard.FIRST_THROW)
        for m in marks
        if isinstance(m, Happens)
    )
    ends = (Count(Happens(each)) for each in (hazard.CHANCE_SET, hazard.NICK, hazard.OUT))
    return Phrase(any_of(map(Count, firsts)), any_of(ends), ties=Side.WIN)


def as_a_hardway(event: AskedEvent, setting: Setting) -> list[PhraseWithDice]:
    """The Hardway bet that "a hard 8" may mean at a Craps table, unless one throw is meant."""
    at_a_table = setting.game == "craps" or not (setting.game or setting.has(said.NumberOfDice))
    at_craps = at_a_table and not (setting.throws or setting.has(said.Next))
    phrases = []
    for total in HARDWAYS:
        hard, easy = Way(total, hard=True), Way(total, hard=False)
        if at_craps and event == NamedThrow(hard):
            losers = Several((Count(easy), Count(Total(craps.SEVEN))), 1)
            phrases.append(PhraseWithDice(Phrase(Count(hard), losers)))
    return phrases
