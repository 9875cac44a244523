"""What wins a bet that is on the game itself, told as a host tells it: by who wins which rounds.

Each short form is used only where the game's table shows it to be the whole truth.
"""

from typing import NamedTuple

from oddscalc.betting.automata.craps import OffOnComeOut
from oddscalc.betting.automata.layers import OwnRound, Riding, innermost, layers
from oddscalc.betting.automata.patterns import Count, Pattern, Run, any_of
from oddscalc.betting.automata.watchers import Race, Side, Tally
from oddscalc.betting.bet import Bet, Part
from oddscalc.betting.chain import first_marks_seen
from oddscalc.betting.language.phrase import THE_TURN
from oddscalc.games.game import Event, Game, Phase, Result
from oddscalc.games.marks import Happens, Mark, game_marks_of
from oddscalc.messages import gettext, ngettext
from oddscalc.text.mark_words import any_other
from oddscalc.text.noun_phrases import NounPhrase, Parts, one_of
from oddscalc.text.plain import PlainWords
from oddscalc.text.positions import lasts_one_throw
from oddscalc.text.small_words import Bound, bounded, spelt
from oddscalc.text.wins import tie_words, winning_count
from oddscalc.words import sentences


def _has_layer(part: Part, *kinds: type) -> bool:
    return any(isinstance(layer, kinds) for layer in layers(part.watcher))


def _starts(bet: Bet, part: Part) -> tuple[Phase, ...]:
    """Every phase from which the part's race may be run."""
    if _has_layer(part, OffOnComeOut, Riding) or not bet.taken:
        return (*bet.game.table,)
    return (bet.game.home,) if _has_layer(part, OwnRound) else (bet.start, *bet.taken.phases)


class EventRace(NamedTuple):
    """A race between events, without those that cannot be the one to settle it."""

    ours: list[Happens]
    theirs: list[Happens]
    tie: Side
    """What a throw on both sides does. `TIE` where there is none, or `others` says it."""
    others: set[Mark]
    """The events that lose only where they do not win."""


def event_race(bet: Bet, part: Part) -> EventRace | None:
    race = innermost(part.watcher)
    if not (bet.name and isinstance(race, Race) and race.loses):
        return None
    ours, theirs, tie = _events(race.wins), _events(race.loses), race.tie
    if not ours or not theirs:
        return None
    sights = first_marks_seen(bet.game, frozenset(ours + theirs), _starts(bet, part))
    tied = {mark for seen in sights if seen & {*ours} and seen & {*theirs} for mark in seen}
    losing = [seen for seen in sights if tie is not Side.WIN or seen.isdisjoint(ours)]
    ours = [mark for mark in ours if any(mark in seen for seen in sights)] or ours
    theirs = [mark for mark in theirs if any(mark in seen for seen in losing)] or theirs
    others = tied if tie is Side.WIN and not {*ours} & {*theirs} else set()
    return EventRace(ours, theirs, tie if tied and not others else Side.TIE, others)


def _events(pattern: Pattern) -> list[Happens]:
    marks = any_of(pattern)
    events = [mark for mark in marks if isinstance(mark, Happens)]
    return events if len(events) == len(marks) else []


def side_taken(race: EventRace, bet: Bet, part: Part) -> Result | None:
    """How the round under way must end for the player, if that alone settles the bet."""
    marks = race.ours + race.theirs
    if _has_layer(part, OwnRound, OffOnComeOut) or any(m != Happens(m.event) for m in marks):
        return None
    ours, theirs = ({mark.event.result for mark in side} for side in (race.ours, race.theirs))
    if (ours, theirs) not in (({"win"}, {"lose"}), ({"lose"}, {"win"})):
        return None
    ends = frozenset(Happens(event) for event in bet.game.events if event.ends_round)
    can_end = () if ends == {*marks} else first_marks_seen(bet.game, ends, _starts(bet, part))
    return ours.pop() if all(seen & {*marks} for seen in can_end) else None


def events_words(race: EventRace, bet: Bet, part: Part, words: PlainWords) -> str:
    ours, theirs = _either(race.ours, set(), words), _either(race.theirs, race.others, words)
    match race.ours:
        case [Happens(event, None, str(stage))] if lasts_one_throw(bet.game, stage):
            if _one_throw_settles(race, stage, bet, part):
                return gettext("Wins if the {stage} is {event}.", stage=stage, event=event.one)
            said = gettext(
                "Wins if the {stage} is {event}, and loses on {theirs}.",
                stage=stage,
                event=event.one,
                theirs=theirs,
            )
        case [Happens(event, int(total), None)] if event.sets and Happens(event) in race.others:
            main, number = event.sets, words.number(total)
            if race.theirs == [Happens(event)]:
                return gettext("Wins if the next {main} is {number}.", main=main, number=number)
            said = gettext(
                "Wins if the next {main} is {number}, and loses on {theirs}.",
                main=main,
                number=number,
                theirs=theirs,
            )
        case _ if Parts.COMMAS in (ours.parts, theirs.parts):
            said = gettext("Wins on {ours}. Loses on {theirs}.", ours=ours, theirs=theirs)
        case _:
            said = gettext("Wins on {ours}, and loses on {theirs}.", ours=ours, theirs=theirs)
    return sentences(said, tie_words(race.tie))


def _one_throw_settles(race: EventRace, stage: str, bet: Bet, part: Part) -> bool:
    """Whether the bet is settled by the next throw at this stage, whatever it is, and no sooner."""
    if race.tie is not Side.TIE or _has_layer(part, OwnRound, OffOnComeOut):
        return False
    game, watched = bet.game, race.ours + race.theirs
    stages = {stage, *(phase.stage for phase in _starts(bet, part))}
    for phase in (phase for phase in game.table if phase.stage in stages):
        for throw, (event, to) in game.table[phase].items():
            settles = bool(game_marks_of(watched, game, phase, throw))
            waits = not settles and not event.ends_round and to.stage in stages
            if not (settles if phase.stage == stage else waits):
                return False
    return True


def _either(events: list[Happens], others: set[Mark], words: PlainWords) -> NounPhrase:
    def one(mark: Happens) -> NounPhrase:
        if mark not in others:
            return words.noun(mark).one
        if mark == Happens(mark.event):
            return any_other(mark.event)
        text = gettext("{event} that does not win", event=words.noun(mark).one)
        return NounPhrase(text, Parts.WORDS)

    in_order = sorted(events, key=lambda mark: bool(mark.event.sets) and mark not in others)
    return one_of(map(one, in_order))


def turn_words(bet: Bet, part: Part) -> str:
    """The terms of a bet on how many rounds of the turn are won, or lost. Empty for any other."""
    if _has_layer(part, OwnRound, OffOnComeOut, Riding):
        return ""
    game = bet.game
    match innermost(part.watcher):
        case Race(Count(Happens(event, None, None), times), end, Side.WIN) if end == THE_TURN:
            return _rounds_sentence(game, event, _so_many_rounds(game, "at least", times))
        case Race(Run((Happens(event, None, None),), times), end, Side.WIN) if end == THE_TURN:
            return _rounds_sentence(game, event, _rounds_running(game, times))
        case Race(end, Count(Happens(event, None, None), 1), Side.LOSE) if end == THE_TURN:
            return _never(game, event)
        case Tally(Count(Happens(event, None, None)), _, end, True) as tally if end == THE_TURN:
            if wanted := winning_count(tally, part):
                return _rounds_sentence(game, event, _so_many_rounds(game, *wanted))
    return ""


def _rounds_in_a_turn(game: Game) -> int | None:
    return None if game.turn.event else game.turn.after


def _ends(game: Game) -> list[Event]:
    return [event for event in game.events if event.ends_round]


def _rounds_sentence(game: Game, event: Event, rounds: str) -> str:
    """Empty unless this event is the only way in which a round is won, or is lost."""
    if [each for each in _ends(game) if each.result == event.result] != [event]:
        return ""
    if event.wins:
        return gettext("Wins if the {player} wins {rounds}.", player=game.player, rounds=rounds)
    if event.loses:
        return gettext("Wins if the {player} loses {rounds}.", player=game.player, rounds=rounds)
    return ""


def _never(game: Game, event: Event) -> str:
    others, every = [each for each in _ends(game) if each != event], _rounds_in_a_turn(game)
    if every and event.ends_round and len(others) == 1:
        return _rounds_sentence(game, others[0], _every_round(every))
    return _rounds_sentence(game, event, gettext("no round in the turn"))


def _every_round(count: int) -> str:
    if count == 2:
        return gettext("both rounds")
    return ngettext("the round", "all {count} rounds", count, count=spelt(count))


def _so_many_rounds(game: Game, bound: Bound, count: int) -> str:
    every = _rounds_in_a_turn(game)
    if count == every and bound != "at most":
        return _every_round(count)
    if every and count < every:
        rounds = gettext("{count} of the {every} rounds", count=spelt(count), every=spelt(every))
    else:
        rounds = ngettext(
            "one round in the turn", "{count} rounds in the turn", count, count=spelt(count)
        )
    return bounded(bound, rounds)


def _rounds_running(game: Game, count: int) -> str:
    if count in (1, _rounds_in_a_turn(game)):
        return _so_many_rounds(game, "at least", count)
    return gettext("{count} rounds running in the turn", count=spelt(count))
