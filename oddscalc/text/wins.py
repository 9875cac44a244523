"""What wins a bet, by the shape of its watcher: a race, a count, or the best of several lines."""

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import (
    Count,
    DiceCount,
    Pattern,
    Repeat,
    Several,
    Then,
    any_of,
    can_fail,
    last_named_throw,
    lone_marks,
)
from oddscalc.betting.automata.timed import Successive
from oddscalc.betting.automata.watchers import BestLine, InTurn, Race, Side, Tally
from oddscalc.betting.bet import Part
from oddscalc.betting.chain import last_throw_can_count
from oddscalc.betting.language.canonical import is_list, same_total_run
from oddscalc.betting.language.phrase import THE_ROUND, THE_TURN, throws
from oddscalc.games.game import Game
from oddscalc.games.marks import Happens
from oddscalc.games.throw_marks import ANY_THROW, Joined, Not, ThrowMark, Total, Way
from oddscalc.messages import gettext, ngettext
from oddscalc.text.lines import face_that_is_counted
from oddscalc.text.mark_words import any_other
from oddscalc.text.noun_phrases import NounPhrase, Parts, closed, one_of
from oddscalc.text.overlap import shared_by_every_win
from oddscalc.text.own_round import has_own_round
from oddscalc.text.plain import PlainWords, as_one_throw, once_of
from oddscalc.text.small_words import Bound, bounded, listed, ordinal, so_often, spelt
from oddscalc.words import capitalised, sentences


def what_wins(part: Part, game: Game, words: PlainWords) -> str:
    watcher = innermost(part.watcher)
    if isinstance(watcher, Race):
        return _race(watcher, game, words)
    if isinstance(watcher, InTurn):
        return _in_turn(watcher, words)
    assert isinstance(watcher, Tally | BestLine)
    if isinstance(watcher, Tally):
        return sentences(_tally(watcher, part, game, words), _last_throw(watcher, game))
    return _best_line(watcher, part, game, words)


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
        # Translators: This, the next two messages and "before {thing}" fill the slot {when}.
        return gettext("in the turn")
    if end == THE_ROUND:
        return gettext("in the round")
    if isinstance(end, Count) and end.mark == ANY_THROW:
        count = spelt(end.times)
        return ngettext("on the next throw", "in the next {count} throws", end.times, count=count)
    return None


def _before(end: Pattern, words: PlainWords) -> str:
    # "Before a 6 and an 8" would be taken for "before either".
    if is_one_moment(end):
        return gettext("before {thing}", thing=words.phrase(end))
    return gettext("before the dice have given {thing}", thing=words.phrase(end))


def is_one_moment(pattern: Pattern) -> bool:
    """Whether its words can follow "on" or "before", as those for several throws in all cannot."""
    if isinstance(pattern, Several) and not pattern.kind:
        return pattern.need == 1 and all(map(is_one_moment, pattern.terms))
    is_throw_after = isinstance(pattern, Successive) and pattern.steps[1:] == (throws(1),)
    return is_throw_after or not is_list(pattern)


def _race(race: Race, game: Game, words: PlainWords) -> str:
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
    if others := _other_losers(race, game, words):
        return _comes(race.wins, gettext("before {thing}", thing=others), words)
    ours, theirs = words.phrase(race.wins), words.phrase(race.loses)
    if ours.parts is Parts.COMMAS and theirs.parts:
        said = gettext(
            "Wins on {ours}. Loses on {theirs}, if that comes first.", ours=ours, theirs=theirs
        )
    else:
        said = _comes(race.wins, _before(race.loses, words), words)
    return sentences(said, tie_words(race.tie))


def _other_losers(race: Race, game: Game, words: PlainWords) -> NounPhrase | None:
    """`any other 8 or a 7`: what loses, where the throws that win are some of those."""
    # One text serves a whole family, and this may hold for only some members.
    match shared := None if words.unnamed else shared_by_every_win(race, game):
        case Happens(event, None, None):
            other = any_other(event)
        case Total(number):
            other = NounPhrase(gettext("any other {number}", number=number))
        case _:
            return None
    assert race.loses
    rest = (words.noun(mark).one for mark in any_of(race.loses) if mark != shared)
    return one_of([other, *rest])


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
    if isinstance(pattern, Successive) and same_total_run(pattern):
        times = so_often(len(pattern.steps))
        return gettext(
            "Wins if the same total comes {twice} in a row {when}.", twice=times, when=when
        )
    if isinstance(pattern, DiceCount):
        return gettext(
            "Wins if {face} shows {so_often} {when}, counting each die.",
            face=closed(words.value(pattern.face)),
            so_often=bounded("at least", so_often(pattern.times)),
            when=when,
        )
    if isinstance(pattern, Then) and thing.parts is Parts.WORDS and not can_fail(pattern):
        return gettext(
            "Wins if {things} come in that order {when}. They need not come in a row.",
            things=listed((closed(words.phrase(term)) for term in pattern.terms), "and"),
            when=when,
        )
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
    return isinstance(pattern, Count | DiceCount) and pattern.times > 1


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


def _tally(tally: Tally, part: Part, game: Game, words: PlainWords) -> str:
    counter, when = tally.counter, _span(tally.ends) or _before(tally.ends, words)
    if not (wanted := winning_count(tally, part)):
        if _counts_every_win(counter, game) and not has_own_round(part):
            return gettext(
                "Pays by how many rounds the {player} wins {when}.", player=game.player, when=when
            )
        things = _kinds_counted(counter, words) or closed(words.counted(counter))
        return gettext("Pays by the number of {things} {when}.", things=things, when=when)
    bound, number = wanted
    if isinstance(counter, Count | Repeat) and not (once := words.phrase(once_of(counter))).parts:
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


def _counts_every_win(counter: Pattern, game: Game) -> bool:
    """Whether it counts all the ways to win a round, where there are several."""
    marks = any_of(counter.pattern) if isinstance(counter, Repeat) else []
    return len(marks) > 1 and {*marks} == {Happens(event) for event in game.events if event.wins}


def _kinds_counted(counter: Pattern, words: PlainWords) -> str:
    """`naturals and points made`, where no throw can be two of them and so seem to count twice."""
    marks = any_of(counter.pattern) if isinstance(counter, Repeat) else []
    are_events = all(isinstance(mark, Happens) and mark == Happens(mark.event) for mark in marks)
    if are_events or all(isinstance(mark, Total) for mark in marks):
        return listed((words.noun(mark).many for mark in marks), "and")
    return ""


def _best_line(watcher: BestLine, part: Part, game: Game, words: PlainWords) -> str:
    if face := face_that_is_counted(part, words.dice):
        shown = words.figure(face).one
        return gettext("Pays by how many dice show {face} on the next throw.", face=shown)
    ends, last = watcher.ends, _last_throw(watcher, game)
    if ends == throws(1):
        said = gettext("The next throw settles it. Any throw that is not listed loses.")
    elif last and watcher.last_throw and is_one_moment(ends):
        return gettext(
            "Ends on {thing}. Pays once, for the best result up to and including that throw.",
            thing=words.phrase(ends),
        )
    else:
        when = _span(ends) or _before(ends, words)
        said = gettext("Pays once, for the best result {when}.", when=when)
    return sentences(said, last)


def _last_throw(watcher: Tally | BestLine, game: Game) -> str:
    goes_without_saying = watcher.last_throw is None or (_span(watcher.ends) and watcher.last_throw)
    if goes_without_saying or not last_throw_can_count(watcher, game):
        return ""
    if watcher.last_throw:
        return gettext("The last throw counts too.")
    return gettext("The last throw does not count.")
