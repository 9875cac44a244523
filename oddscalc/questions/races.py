"""Questions with no set number of throws: a race, a duel, a round of Craps, a length of play."""

from dataclasses import replace

from oddscalc import limits
from oddscalc.betting.automata.watchers import Seat
from oddscalc.betting.language.clauses import Clauses
from oddscalc.games.throw_marks import Between, Joined, Parity, Total
from oddscalc.questions import facts as said
from oddscalc.questions.events import (
    ROUND_OF_CRAPS,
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
    Unsayable,
    Wins,
)
from oddscalc.questions.many_throws import OF_THROWS, ManyThrows
from oddscalc.questions.one_throw import OneThrow
from oddscalc.questions.setting import Setting


def _check_open_ended(setting: Setting) -> None:
    if setting.throws not in (None, 1) or setting.has(said.Known):
        raise Unsayable("Throws that go on until something comes take no condition and no count.")


def _endings(event: AskedEvent) -> list[AskedEvent]:
    """Each of the things that "a 5 or a 7" names."""
    if isinstance(event, Either):
        return [ending for part in event.events for ending in _endings(part)]
    match event:
        case BareNumber(Joined(numbers, False)) | Measured(_, Joined(numbers, False)):
            return [replace(event, number=number) for number in numbers]
    return [event]


def race(event: Before, setting: Setting, throw: OneThrow) -> Clauses:
    _check_open_ended(setting)
    say, until = ManyThrows(throw, None).pattern, setting.the(said.Until)
    ours = [*map(say, _endings(event.event))]
    theirs = [*map(say, _endings(event.rival))] if event.rival else []
    if until:
        ends = [*map(say, _endings(until.event))]
        theirs = theirs or [end for end in ends if end not in ours]
        if {*ours, *theirs} != set(ends):
            raise Unsayable("The throwing stops on other things than those that race.")
    if not theirs:
        raise Unsayable('Say what it must come before: "a 5 before a 7".')
    wins = f"({' or '.join(ours)})"
    if event.times > 1:
        # Only a rival of one throw starts each race afresh.
        if event.rival and event.rival.has(Counted | OF_THROWS):
            raise Unsayable("Ask for the odds of one race, and multiply them.")
        wins = f"(at least {event.times} {wins})"
    return throw.phrase(f"{wins} before ({' or '.join(theirs)})")


def how_long(event: AskedEvent, setting: Setting, throw: OneThrow) -> Clauses:
    """The phrase for how many throws are made, where they go on until something comes."""
    _check_open_ended(setting)
    say = ManyThrows(throw, None).pattern
    ends = set(map(say, setting.stops))
    if not ends and setting.game == "craps" and not setting.has(said.Definition):
        ends.add(say(ROUND_OF_CRAPS))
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
        case Total(number):
            return throw.phrase(f"first {end} on throw {number}")
        case Between(int(number), most) if most == number:
            return throw.phrase(f"first {end} on throw {number}")
        case Between(None | 0, int(most)):
            return throw.phrase(f"{end} within {most} throws")
        case Between(int(least), None):
            return throw.phrase(f"no {end} in {least - 1} throws")
        case Parity(odd) if is_one_throw:
            # The odd throws are the first player's, and the even ones the second's.
            return throw.phrase(f"{end} before {end}", seat=Seat(1 if odd else 2))
    raise Unsayable("Ask for one number of throws, or for more or fewer than one.")


def in_turn(event: AskedEvent | None, setting: Setting, throw: OneThrow) -> list[Clauses]:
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
    say, goals = ManyThrows(throw, None).pattern, setting.each(said.Goal)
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
        text = f"{min(aims[order[place]])} before {rivals.pop()}"
        readings.append(throw.phrase(text, seat=Seat(place + 1, count)))
    return readings
