"""Questions with no set number of throws: a race, a duel, a round of Craps, a length of play."""

from dataclasses import replace

from oddscalc import limits
from oddscalc.betting.automata.patterns import Pattern
from oddscalc.betting.automata.watchers import Seat
from oddscalc.betting.language import forms
from oddscalc.betting.language.phrase import Phrase, throws
from oddscalc.games.throw_marks import Between, Joined, Parity, Total
from oddscalc.questions import facts as said
from oddscalc.questions.errors import Unsayable
from oddscalc.questions.events import (
    SOME,
    SUM,
    YOU,
    AskedEvent,
    BareNumber,
    Before,
    Counted,
    DieOrThrow,
    Either,
    HowMany,
    Lasts,
    Measured,
    NamedThrow,
    Nth,
    OnDieOrThrow,
    Wins,
    either,
    happens,
)
from oddscalc.questions.many_throws import OF_THROWS, ManyThrows, any_of
from oddscalc.questions.one_throw import OneThrow, PhraseWithDice
from oddscalc.questions.setting import Setting


def _check_open_ended(setting: Setting) -> None:
    if setting.throws not in (None, 1) or setting.has(said.Known):
        raise Unsayable("Throws that go on until something comes take no condition and no count.")


def round_ends(setting: Setting) -> AskedEvent:
    """The end of a round in the game's own words, so that its phrase names the game."""
    return either(*(happens(event) for event in setting.events if event.ends_round))


def _endings(event: AskedEvent) -> list[AskedEvent]:
    """Each of the things that "a 5 or a 7" names."""
    if isinstance(event, Either):
        return [ending for part in event.events for ending in _endings(part)]
    match event:
        case BareNumber(Joined(numbers, False)) | Measured(_, Joined(numbers, False)):
            return [replace(event, number=number) for number in numbers]
    return [event]


def race(event: Before, setting: Setting, throw: OneThrow) -> PhraseWithDice:
    """The phrase for one thing coming before another."""
    _check_open_ended(setting)
    say, until = ManyThrows(throw).pattern, setting.the(said.Until)
    ours = [*map(say, _endings(event.event))]
    theirs = [*map(say, _endings(event.rival))] if event.rival else []
    if until:
        ends = [*map(say, _endings(until.event))]
        theirs = theirs or [end for end in ends if end not in ours]
        if {*ours, *theirs} != set(ends):
            raise Unsayable("The throwing stops on other things than those that race.")
    if not theirs:
        raise Unsayable('Say what it must come before: "a 5 before a 7".')
    wins = any_of(ours)
    if event.times > 1:
        # Only a rival of one throw starts each race afresh.
        if event.rival and event.rival.has(Counted | OF_THROWS):
            raise Unsayable("Ask for the odds of one race, and multiply them.")
        wins = forms.so_many(wins, event.times)
    return throw.thrown(Phrase(wins, any_of(theirs)))


def how_long(event: AskedEvent, setting: Setting, throw: OneThrow) -> PhraseWithDice:
    """The phrase for how many throws are made, where they go on until something comes."""
    _check_open_ended(setting)
    say = ManyThrows(throw).pattern
    ends = set(map(say, setting.stops))
    if not ends and setting.events and not setting.has(said.Definition):
        ends.add(say(round_ends(setting)))
    match event:
        case Nth(count, last, number):
            ends.add(say(Counted(HowMany(count), last, "throws")))
            event = Lasts(Total(number))
        case OnDieOrThrow(DieOrThrow(int(number), "throws"), last) if number > 0:
            ends.add(say(last))
            event = Lasts(Total(number))
    if len(ends) != 1 or not isinstance(event, Lasts):
        raise Unsayable("Where the throws go on until something comes, ask how many they are.")
    end = ends.pop()
    is_one_throw = setting.has(said.Until) and all(
        isinstance(part, NamedThrow | Either)
        or (isinstance(part, BareNumber) and (throw.dice > 1 or throw.as_faces))
        or (isinstance(part, Counted) and part.many == SOME)
        or (isinstance(part, Measured) and throw.dice > 1 and part.name == SUM)
        for stop in setting.stops
        for part in stop.parts()
    )
    match event.throws:
        case Total(number) if number:
            return throw.thrown(_ends_on(end, number))
        case Between(int(number), most) if most == number > 0:
            return throw.thrown(_ends_on(end, number))
        case Between(None | 0, int(most)) if most:
            return throw.thrown(forms.within(end, throws(most)))
        case Between(int(least), None) if least > 1:
            return throw.thrown(Phrase(end, throws(least - 1), window=True, quantity="no"))
        case Parity(odd) if is_one_throw:
            # The odd throws are the first player's, and the even ones the second's.
            return throw.thrown(Phrase(end, end, seat=Seat(1 if odd else 2)))
    raise Unsayable("Ask for one number of throws, or for more or fewer than one.")


def _ends_on(end: Pattern, throw: int) -> Phrase:
    return forms.within(forms.completed_on(end, 1, throw), throws(throw))


def in_turn(event: AskedEvent | None, setting: Setting, throw: OneThrow) -> list[PhraseWithDice]:
    """The phrases for players who throw in turn: one for each player who might begin."""
    _check_open_ended(setting)
    names = setting.names
    players, first = setting.the(said.Players), setting.the(said.Starts)
    count = players.count if players else len(names)
    if event == Wins() and YOU in names:
        event = Wins(YOU)
    if not isinstance(event, Wins) or event.player is None or setting.has(said.Until):
        raise Unsayable("Where players throw in turn, say what wins, and ask who does.")
    if len(names) not in (0, count) or not 2 <= count <= limits.PLAYERS:
        raise Unsayable("Name every player, or none.")
    say, goals = ManyThrows(throw).pattern, setting.each(said.Goal)
    names = names or [""] * count
    aims = [{say(goal.event) for goal in goals if goal.player in (None, name)} for name in names]
    if any(len(aim) != 1 for aim in aims):
        raise Unsayable("Say, once, what each player needs to win.")
    readings = []
    for start in [names.index(first.name)] if first else range(count):
        order = [*range(start, count), *range(start)]
        player = event.player
        place = player - 1 if isinstance(player, int) else order.index(names.index(player))
        rivals = {
            aim for seat in order if place < count and seat != order[place] for aim in aims[seat]
        }
        if len(rivals) != 1:
            raise Unsayable("Ask about one of the players, whose rivals all need the same throw.")
        (aim,) = aims[order[place]]
        readings.append(throw.thrown(Phrase(aim, rivals.pop(), seat=Seat(place + 1, count))))
    return readings
