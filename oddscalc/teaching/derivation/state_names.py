"""Words for a bet's states, and for the throws that lead between them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import assert_never, cast

from oddscalc.betting.automata.craps import OffOnComeOut
from oddscalc.betting.automata.layers import Conditional, OwnRound, Pushing, Riding, Together
from oddscalc.betting.automata.memory import DONE, FAILED, Memory
from oddscalc.betting.automata.patterns import Count, DiceCount, Pattern, Repeat, Run, Several, Then
from oddscalc.betting.automata.timed import Bounded, OnThrow, RunningTotal, Successive, Timed
from oddscalc.betting.automata.watchers import BestLine, InTurn, Race, Tally, Watcher
from oddscalc.betting.chain import WatchedGame
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.game import Game, Phase
from oddscalc.games.throw_marks import AnyThrow, Multiple, Parity, Total
from oddscalc.markov.chain import End, State
from oddscalc.text.plain import PlainWords
from oddscalc.text.positions import phases_words
from oddscalc.words import capitalised, counted, listed


def throws_words(throws: Collection[Throw], dice: Dice) -> list[str]:
    """Totals where every way to throw them is meant, and faces otherwise."""
    totals: dict[int, list[Throw]] = {}
    for throw in dice.throws:
        totals.setdefault(throw.total, []).append(throw)
    meant = set(throws)
    by_faces = any(meant & set(each) and not meant >= set(each) for each in totals.values())
    words = []
    for total, each in totals.items():
        among = [str(throw) for throw in each if throw in meant]
        # Among faces, 1-1 reads better than 2.
        whole = len(among) == len(each) and not (by_faces and len(each) == 1)
        words += [str(total)] if whole else among
    return words


def states_words(watched: WatchedGame, dice: Dice, states: Sequence[State]) -> str:
    """One name for states that were merged. The first of them is named first."""
    follows, home, plain = watched.follows_game, watched.game.home, PlainWords(dice.count)
    owns: dict[tuple[Phase, bool, str, str], list[Phase]] = {}
    for (phase, turn), memory in states:
        own = _own_phase(watched.watcher, memory) or home
        seen = list(dict.fromkeys(_watched(watched.watcher, memory, plain)))
        when = _turn_words(watched.game, turn) if turn else ""
        after = f"after {listed(seen, 'and')}" if seen else ""
        owns.setdefault((phase, own != home, when, after), []).append(own)
    phases: dict[tuple[str, str, str], list[Phase]] = {}
    for (phase, begun, when, after), each in owns.items():
        its_own = f"its own {phases_words(watched.game, each)}" if begun else ""
        phases.setdefault((its_own, when, after), []).append(phase)
    names = []
    for said, each in phases.items():
        where = phases_words(watched.game, each) if follows else ""
        names.append(", ".join(filter(None, (where, *said))) or "the start")
    most = 2 if len(names) > 3 else len(names)
    more = f"; or {len(names) - most} more like these" if len(names) > most else ""
    return capitalised("; or ".join(names[:most]) + more)


def _turn_words(game: Game, count: int) -> str:
    event = game.turn.event
    if event is None:
        return f"round {count + 1} of the turn"
    so_many = f"{count} {event.many if count > 1 else event.name}"
    return f"{so_many} running" if game.turn.running else so_many


def _own_phase(watcher: Watcher, memory: Memory) -> Phase | None:
    match watcher:
        case OwnRound():
            return cast(Phase, memory[0])
        case OffOnComeOut():
            return _own_phase(watcher.inner, memory)
        case Riding():
            return _own_phase(watcher.inner, memory[1])
        case Together() if type(memory[0]) is not End:
            return _own_phase(watcher.parts[0], memory[0])
    return None


def _watched(watcher: Watcher, memory: Memory, plain: PlainWords) -> Iterator[str]:
    """What the bet has seen so far and must remember."""
    match watcher:
        case Race(first, second) | Tally(first, _, second):
            yield from _seen(first, memory[0], plain)
            yield from _seen(second, memory[1], plain) if second else ()
        case BestLine(lines, ends):
            reached = len(lines) - len(memory[0])
            yield from map(plain.thing, lines[:reached][-1:])
            for line, within in zip(lines[reached:], memory[0], strict=True):
                yield from _seen(line, within, plain)
            yield from _seen(ends, memory[1], plain)
        case Pushing(inner, pushes):
            yield from _watched(inner, memory[0], plain)
            yield from _seen(pushes, memory[1], plain)
        case InTurn():
            yield from _in_turn(watcher, memory, plain)
        case OffOnComeOut(inner) | Conditional(inner):
            yield from _watched(inner, memory, plain)
        case OwnRound(inner):
            yield from _watched(inner, memory[1], plain)
        case Riding(inner):
            if memory[0]:
                yield counted(memory[0], "win")
            yield from _watched(inner, memory[1], plain)
        case Together(parts):
            for number, (part, within) in enumerate(zip(parts, memory, strict=True), 1):
                if type(within) is End:
                    yield f"part {number} is settled"
                else:
                    yield from _watched(part, within, plain)


def _in_turn(race: InTurn, memory: Memory, plain: PlainWords) -> Iterator[str]:
    thrown, each = memory
    for place, (goal, within) in enumerate(zip(race.goals, each, strict=True), 1):
        yield from (f"{seen} for player {place}" for seen in _seen(goal, within, plain))
    if thrown:
        yield f"the throw of player {thrown}"


def _seen(pattern: Pattern, memory: Memory, plain: PlainWords) -> Iterator[str]:
    if memory == DONE:
        yield plain.thing(pattern)
    elif memory == FAILED:
        yield f"missing {plain.thing(pattern)}"
    elif memory != pattern.start:
        match pattern:
            case Count(AnyThrow()):
                yield counted(memory, "throw")
            case Run() if memory == 1:
                yield f"{listed(plain.thing(Count(mark)) for mark in pattern.any_of)} just now"
            case Count() | DiceCount() | Run():
                yield plain.thing(replace(pattern, times=memory))
            case Repeat(inner):
                if memory[0]:
                    yield plain.thing(Repeat(inner, memory[0]) if memory[0] > 1 else inner)
                yield from _seen(inner, memory[1], plain)
            case Several(terms):
                for term, within in zip(terms, memory, strict=True):
                    yield from _seen(term, within, plain)
            case Then(terms):
                done = [
                    *map(plain.thing, terms[: memory[0]]),
                    *_seen(terms[memory[0]], memory[1], plain),
                ]
                yield " then ".join(done)
            case _:
                yield from _timed(pattern, memory, plain)


def _timed(pattern: Timed, memory: Memory, plain: PlainWords) -> Iterator[str]:
    match pattern:
        case Successive(steps):
            length, total = max(memory[0]), memory[1]
            so_far = plain.thing(Successive(steps[:length]))
            if total:
                so_far = (
                    plain.thing(Count(Total(total)))
                    if length == 1
                    else f"{so_far}, ending in {total},"
                )
            yield f"{so_far} just now"
        case OnThrow(inner):
            yield counted(memory[0], "throw")
            yield from _seen(inner, memory[1], plain)
        case Bounded(counter, _, span):
            yield from _seen(counter, memory[0], plain)
            yield from _seen(span, memory[1], plain)
        case RunningTotal(number):
            throws, so_far = memory
            yield from [counted(throws, "throw")] if throws else ()
            cycle = isinstance(number, Multiple | Parity)
            yield f"a {'remainder' if cycle else 'running total'} of {so_far}"
        case _:
            assert_never(pattern)
