"""What wins a bet, by the shape of its watcher: a race, a count, or the best of several lines."""

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import (
    Count,
    Pattern,
    Repeat,
    Several,
    any_of,
    can_fail,
    last_named_throw,
    lone_marks,
)
from oddscalc.betting.automata.timed import Successive
from oddscalc.betting.automata.watchers import BestLine, InTurn, Race, Side, Tally
from oddscalc.betting.bet import Part
from oddscalc.betting.chain import last_throw_can_count
from oddscalc.betting.language.canonical import is_list
from oddscalc.betting.language.phrase import THE_TURN, throws
from oddscalc.games.game import Game
from oddscalc.games.marks import Happens
from oddscalc.games.throw_marks import ANY_THROW, Joined, Not, ThrowMark, Total, Way
from oddscalc.messages import gettext, ngettext
from oddscalc.text.lines import face_that_is_counted
from oddscalc.text.noun_phrases import Parts, closed, one_of
from oddscalc.text.plain import PlainWords, as_one_throw, once_of
from oddscalc.text.small_words import Bound, bounded, listed, ordinal, so_often, spelt
from oddscalc.words import capitalised, sentences


def what_wins(part: Part, game: Game, words: PlainWords) -> str:
    watcher = innermost(part.watcher)
    if isinstance(watcher, Race):
        return _race(watcher, words)
    if isinstance(watcher, InTurn):
        return _in_turn(watcher, words)
    assert isinstance(watcher, Tally | BestLine)
    if isinstance(watcher, Tally):
        return sentences(_tally(watcher, part, words), _last_throw(watcher, game))
    return sentences(_best_line(watcher, part, words), _last_throw(watcher, game))


def tie_words(tie: Side) -> str:
    match tie:
        case Side.WIN:
            return gettext("A throw that would both win and lose counts as a win.")
        case Side.LOSE:
            return gettext("A throw that would both win and lose counts as a loss.")
        case Side.PUSH:
            return gettext("A throw that would both win and lose returns the stake.")
        case Side.TIE:
            return ""


def winning_count(tally: Tally, part: Part) -> tuple[Bound, int] | None:
    """`exactly 2` or `at most 2`, for a count that has one price and no pay table."""
    if any(line.reached for line in part.lines.values()):
        return None
    wins = [n for n in range(tally.top) if part.lines[n].side is Side.WIN]
    return "at most" if len(wins) > 1 else "exactly", wins[-1]


def _span(end: Pattern | None) -> str | None:
    """The words for an end that is a length of time. None for one that races the bet."""
    if end == THE_TURN:
        # Translators: This, the next message and "before {thing}" fill the slot {when}.
        return gettext("in the turn")
    if isinstance(end, Count) and end.mark == ANY_THROW:
        count = spelt(end.times)
        return ngettext("on the next throw", "in the next {count} throws", end.times, count=count)
    return None


def _before(end: Pattern, words: PlainWords) -> str:
    # "Before a 6 and an 8" would be taken for "before either".
    if _can_follow_before(end):
        return gettext("before {thing}", thing=words.phrase(end))
    return gettext("before the dice have given {thing}", thing=words.phrase(end))


def _can_follow_before(end: Pattern) -> bool:
    if isinstance(end, Several) and not end.kind:
        return end.need == 1 and all(map(_can_follow_before, end.terms))
    return not is_list(end)


def _race(race: Race, words: PlainWords) -> str:
    if race.loses is None:
        return gettext(
            "Counts the throws that it takes to get {thing}.", thing=words.phrase(race.wins)
        )
    if (span := _span(race.loses)) and race.tie is Side.WIN:
        return _within(race.wins, race.loses, span, words)
    if (span := _span(race.wins)) and race.tie is Side.LOSE:
        return _not_within(race.loses, race.wins, span, words)
    if said := _hard_way(race.wins, race.loses, words):
        return sentences(said, tie_words(race.tie))
    ours, theirs = words.phrase(race.wins), words.phrase(race.loses)
    if ours.parts is Parts.COMMAS and theirs.parts:
        said = gettext(
            "Wins on {ours}. Loses on {theirs}, if that comes first.", ours=ours, theirs=theirs
        )
    else:
        said = _comes(race.wins, _before(race.loses, words), words)
    return sentences(said, tie_words(race.tie))


def _hard_way(wins: Pattern, loses: Pattern, words: PlainWords) -> str:
    """The terms of a bet on a double that loses to the same total made any other way."""
    match any_of(wins):
        case [Way(number, True)] if (easy := Way(number, False)) in any_of(loses):
            others = [words.noun(mark).one for mark in any_of(loses) if mark != easy]
            if others:
                return gettext(
                    "Wins if {total} comes as a double. "
                    "Loses if it comes any other way, or on {other}.",
                    total=words.figure(number).one,
                    other=one_of(others),
                )
    return ""


def _comes(pattern: Pattern, when: str, words: PlainWords, *, or_more: bool = False) -> str:
    """`or_more` is for a span of time, in which a count could be taken for an exact one."""
    thing = words.phrase(pattern)
    if thing.parts is Parts.COMMAS:
        return gettext("Wins if the dice give this {when}: {thing}.", thing=thing, when=when)
    if can_fail(pattern):
        return gettext("Wins if the dice give {thing} {when}.", thing=thing, when=when)
    if isinstance(pattern, Several) and is_list(pattern) and pattern.need > 1:
        if len(lone_marks(pattern.terms)) > 2:
            every = words.all_listed(pattern.terms)
            return gettext("Wins if {things} all come {when}.", things=every, when=when)
        return gettext("Wins if {things} come, in any order, {when}.", things=thing, when=when)
    return ngettext(
        "Wins if {thing} comes {when}.",
        "Wins if {thing} come {when}.",
        thing.verb_count,
        thing=bounded("at least", thing.text) if or_more and _is_a_count(pattern) else thing,
        when=when,
    )


def _is_a_count(pattern: Pattern) -> bool:
    """Whether its words open with a number, as "two 7s" does."""
    if isinstance(pattern, Repeat):
        return pattern.times > 1 and bool(any_of(pattern.pattern))
    if isinstance(pattern, Several):
        return pattern.kind is not None and pattern.need < len(pattern.terms)
    return isinstance(pattern, Count) and pattern.times > 1


def _within(pattern: Pattern, end: Pattern, span: str, words: PlainWords) -> str:
    if end == throws(1) and (mark := as_one_throw(pattern)):
        return _next_throw(mark, words)
    if end == throws(1) and (any_of(pattern) or _is_one_step(pattern)):
        return gettext("Wins if the next throw brings {thing}.", thing=words.phrase(pattern))
    if end == throws(last_named_throw(pattern) or 0):
        return gettext("Wins if the dice give {thing}.", thing=words.phrase(pattern))
    return _comes(pattern, span, words, or_more=True)


def _is_one_step(pattern: Pattern) -> bool:
    return isinstance(pattern, Successive) and len(pattern.steps) == 1


def _next_throw(mark: ThrowMark, words: PlainWords) -> str:
    if isinstance(mark, Not) and not words.is_named(mark):
        return gettext("Wins unless the next throw shows {faces}.", faces=words.shown(mark.mark))
    if not words.is_named(mark):
        return gettext("Wins if the next throw shows {faces}.", faces=words.shown(mark))
    either = mark.marks if isinstance(mark, Joined) and not mark.every else [mark]
    if words.dice > 2 and all(isinstance(each, Total) for each in either):
        return gettext("Wins if the next throw adds up to {total}.", total=words.name(mark))
    return gettext("Wins if the next throw is {throw}.", throw=words.name(mark))


def _not_within(pattern: Pattern, end: Pattern, span: str, words: PlainWords) -> str:
    thing = words.phrase(pattern)
    if isinstance(pattern, Count) and pattern.times == 1 and not thing.parts and end != throws(1):
        things = words.noun(pattern.mark).many
        return gettext("Wins if there are no {things} {when}.", things=things, when=span)
    if end == throws(last_named_throw(pattern) or 0):
        return gettext("Wins unless the dice give {thing}.", thing=thing)
    if thing.parts is Parts.COMMAS:
        return gettext("Wins unless the dice give this {when}: {thing}.", thing=thing, when=span)
    said = bounded("at least", thing.text) if _is_a_count(pattern) else thing
    return gettext("Wins unless the dice give {thing} {when}.", thing=said, when=span)


def _in_turn(race: InTurn, words: PlainWords) -> str:
    place, players = race.seat
    ours, theirs = closed(words.phrase(race.wins)), words.phrase(race.loses)
    if players == 2:
        said = gettext(
            "Two players take turns to throw. "
            "Wins if the {nth} throws {ours} before the other has thrown {theirs}.",
            nth=ordinal(place),
            ours=ours,
            theirs=theirs,
        )
    else:
        said = gettext(
            "{count} players take turns to throw. "
            "Wins if the {nth} throws {ours} before any other has thrown {theirs}.",
            count=spelt(players),
            nth=ordinal(place),
            ours=ours,
            theirs=theirs,
        )
    return sentences(capitalised(said), gettext("Each counts only their own throws."))


def _tally(tally: Tally, part: Part, words: PlainWords) -> str:
    counter, when = tally.counter, _span(tally.ends) or _before(tally.ends, words)
    if not (wanted := winning_count(tally, part)):
        things = _kinds_counted(counter, words) or closed(words.counted(counter))
        return gettext("Pays by the number of {things} {when}.", things=things, when=when)
    bound, number = wanted
    if not isinstance(counter, Several) and not (once := words.phrase(once_of(counter))).parts:
        return ngettext(
            "Wins if {thing} comes {so_often} {when}.",
            "Wins if {thing} come {so_often} {when}.",
            once.verb_count,
            thing=once,
            so_often=bounded(bound, so_often(number)),
            when=when,
        )
    return gettext(
        "Wins if the number of {things} {when} is {amount}.",
        things=closed(words.counted(counter)),
        when=when,
        amount=bounded(bound, spelt(number)),
    )


def _kinds_counted(counter: Pattern, words: PlainWords) -> str:
    """`naturals and points made`, where no throw can be two of them and so seem to count twice."""
    marks = any_of(counter.pattern) if isinstance(counter, Repeat) else []
    are_events = all(isinstance(mark, Happens) and mark == Happens(mark.event) for mark in marks)
    if are_events or all(isinstance(mark, Total) for mark in marks):
        return listed((words.noun(mark).many for mark in marks), "and")
    return ""


def _best_line(watcher: BestLine, part: Part, words: PlainWords) -> str:
    if face := face_that_is_counted(part, words.dice):
        shown = words.figure(face).one
        return gettext("Pays by how many dice show {face} on the next throw.", face=shown)
    if watcher.ends == throws(1):
        return gettext("The next throw settles it. Any throw that is not listed loses.")
    when = _span(watcher.ends) or _before(watcher.ends, words)
    return gettext("Pays once, for the best result {when}.", when=when)


def _last_throw(watcher: Tally | BestLine, game: Game) -> str:
    goes_without_saying = watcher.last_throw is None or (_span(watcher.ends) and watcher.last_throw)
    if goes_without_saying or not last_throw_can_count(watcher, game):
        return ""
    if watcher.last_throw:
        return gettext("The last throw counts too.")
    return gettext("The last throw does not count.")
