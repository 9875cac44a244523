"""A bet's terms, worded once, from the very value that the solver runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import lcm

from oddscalc.betting.automata.craps import OddsResult, OffOnComeOut
from oddscalc.betting.automata.layers import (
    Conditional,
    OwnRound,
    Pushing,
    Riding,
    innermost,
    layers,
)
from oddscalc.betting.automata.patterns import (
    Count,
    CountingPattern,
    Pattern,
    Repeat,
    any_of,
    last_named_throw,
)
from oddscalc.betting.automata.watchers import BestLine, InTurn, Race, Side, Tally
from oddscalc.betting.bet import Bet, Commission, Line, Part, Settlement, Tier
from oddscalc.betting.chain import first_marks_seen, last_throw_can_count
from oddscalc.betting.language.canonical import canonical, is_list
from oddscalc.betting.language.phrase import THE_TURN, throws
from oddscalc.figures import decimal, short_ratio
from oddscalc.games import marks
from oddscalc.games.game import Phase
from oddscalc.games.marks import Happens, Mark
from oddscalc.games.throw_marks import ANY_THROW
from oddscalc.text.own_round import has_own_round, is_the_bar, own_round_words
from oddscalc.text.plain import PlainWords
from oddscalc.words import ORDINALS, capitalised, counted, listed, spelt

_DOES = {Side.WIN: "wins", Side.PUSH: "returns the stake", Side.LOSE: "loses"}


def terms(bet: Bet, words: PlainWords) -> str:
    """All that settles the bet but its prices: see `paid_lines` for those."""
    return " ".join(_Terms(bet, words).sentences())


def paid_lines(part: Part) -> list[Line]:
    """The lines that a pay table must show, from the least up. Whatever is below them loses."""
    lines = [line for line in part.lines.values() if line.reached is not None]
    if not lines:
        return [line for line in part.lines.values() if line.side is Side.WIN][:1]
    while lines and lines[0].gain == -1:
        lines.pop(0)
    return lines


def line_words(line: Line, words: PlainWords) -> str:
    """What brings a line of a pay table, in plain words."""
    if line.reached is None or isinstance(line.reached, Tier | OddsResult):
        return line_name(line)
    return words.line(line.reached)


def tier_runs(part: Part) -> list[tuple[Tier, Tier, Line]]:
    """The first and last of each run of tiers that pay alike. Empty for a bet without tiers."""
    tiers = ((line.reached, line) for line in paid_lines(part) if isinstance(line.reached, Tier))
    runs = (
        [*run]
        for _, run in groupby(
            tiers, key=lambda each: (each[1].side, each[1].price, each[1].returned)
        )
    )
    return [(run[0][0], *run[-1]) for run in runs]


def named_lines(part: Part, words: PlainWords) -> list[tuple[str, Line]]:
    """A pay table as it is printed, with a run of tiers as one line."""
    runs = [(_run_name(first, last), line) for first, last, line in tier_runs(part)]
    return runs or [(line_words(line, words), line) for line in paid_lines(part) if line.reached]


def _run_name(first: Tier, last: Tier) -> str:
    """The name of a run of tiers. It takes a dash, since `3 to 5` would read as a price."""
    if last.or_more:
        return f"{first.number} or more"
    return str(first.number) if first == last else f"{first.number}–{last.number}"


def pay_table(part: Part, words: PlainWords) -> str:
    """A sentence that gives each line, or nothing for a bet with one way to win."""
    lines = [f"{name} {_pays(line)}" for name, line in named_lines(part, words)]
    return capitalised("; ".join(lines)) + "." if lines else ""


def loses_words(gain: Fraction | None) -> str:
    if gain is None or gain <= -1:
        return "loses"
    return f"loses {'half' if 2 * gain == -1 else f'{-gain} of the stake'}"


def rounds_words(rounds: Sequence[Happens], words: PlainWords) -> str:
    """Rounds that are over: `two Nicks and then an Out`."""
    runs = (words.thing(Count(mark, len([*alike]))) for mark, alike in groupby(rounds))
    return listed(runs, "and then")


def _pays(line: Line) -> str:
    if line.side is Side.LOSE:
        return loses_words(line.gain)
    if line.side is not Side.WIN:
        return _DOES[line.side]
    return f"pays {short_ratio(line.gain, 12)}" if line.gain else "wins"


def line_name(line: Line) -> str:
    """What brings a line of a pay table, in the bet language, as a return table names it."""
    match line.reached:
        case None:
            return line.side.value
        case Tier(number, or_more):
            return f"{number} or more" if or_more else str(number)
        case OddsResult(point, side):
            return _odds_on([point], side)
        case pattern:
            return canonical(pattern)


def outcome_name(settlement: Settlement) -> str:
    if not settlement.is_split:
        return ", ".join(line_name(line) for _, line in settlement.legs if line.staked)
    won = settlement.winning_parts
    if not won:
        return settlement.side.value
    return f"{listed(won, 'and')} {'wins' if len(won) == 1 else 'win'}"


def outcomes_name(alike: Sequence[Settlement]) -> str:
    """One name for outcomes that are worth the same, given from the greatest number down."""
    rising = alike[::-1]
    tiers = [
        end.tier
        for end in rising
        if end.tier is not None and end.legs[0][1].reached == Tier(end.tier)
    ]
    if len(tiers) == len(alike) > 2 and tiers[-1] - tiers[0] == len(tiers) - 1:
        return f"{tiers[0]} to {tiers[-1]}"
    points = [end.point for end in rising if end.point]
    sides = {tuple(line.side for _, line in end.legs) for end in alike}
    if len(points) == len(alike) and len(sides) == 1 and len(alike[0].legs) == 2:
        (_, line), (_, odds) = alike[0].legs
        return f"{line_name(line)}, {_odds_on(points, odds.side)}"
    return "; ".join(map(outcome_name, rising))


def _odds_on(points: Sequence[int | None], side: Side) -> str:
    return f"odds on {listed(points)} {'returned' if side is Side.PUSH else side}"


def commission_words(commission: Commission) -> str:
    rate = decimal(100 * commission.rate, 6).rstrip("0").rstrip(".")
    when = "on wins only" if commission.on_wins_only else "up front"
    least = f" but at least {counted(commission.least, 'chip')}" if commission.least else ""
    return f"{rate}% of the {'win' if commission.of_win else 'stake'}{least}, {when}"


def _span(end: Pattern | None) -> str | None:
    """The words for an end that is a length of time. None for one that races the bet."""
    if end == THE_TURN:
        return "in the turn"
    if isinstance(end, Count) and end.mark == ANY_THROW:
        return f"in the next {end.times:,} throws" if end.times > 1 else "on the next throw"
    return None


@dataclass(frozen=True)
class _Terms:
    bet: Bet
    words: PlainWords

    def sentences(self) -> Iterator[str]:
        bet = self.bet
        first, *others = (part for part in bet.parts if not part.later)
        yield from self._split([first, *others]) if others else self._part(first)
        yield from self._odds()
        counts_turn = marks.DICE_PASS in bet.watched_game.watcher.marks and bet.game.turn.after > 1
        if bet.taken and (len(bet.game.table) > 1 or counts_turn):
            when = listed(bet.game.stages[stage].when for stage in bet.taken.stages)
            when = when or f"at {bet.taken.phases[0]}"
            at_home = bet.taken.phases == (bet.game.home,)
            if bet.taken.rounds:
                over = f"when the turn has had just {rounds_words(bet.taken.rounds, self.words)}"
                when = f"{over}{'' if at_home else f', {when}'}, and counts from the turn's start"
            elif counts_turn:
                when = "as a turn begins" if at_home else f"{when}, in the first round of a turn"
            yield f"Made {when}."
        if bet.banked:
            yield "The house covers it."

    def _split(self, parts: Sequence[Part]) -> Iterator[str]:
        whole = lcm(*(part.share.denominator for part in parts))
        shares = [int(part.share * whole) for part in parts]
        if set(shares) == {1}:
            yield f"Split equally between {listed((part.name for part in parts), 'and')}."
        else:
            each = (f"{spelt(n)} on {part.name}" for n, part in zip(shares, parts, strict=True))
            yield f"Split into {spelt(whole)} parts: {listed(each, 'and')}."
        for part in parts:
            if not part.listed:
                paid = pay_table(part, self.words) or f"It {_pays(paid_lines(part)[0])}."
                yield " ".join([f"{part.name}:", *self._part(part), paid])

    def _part(self, part: Part) -> Iterator[str]:
        ride = part.watcher if isinstance(part.watcher, Riding) else None
        if ride:
            number = self.bet.game.kept
            kept = f", and the {number} is kept" if number else ""
            wins = "one win" if ride.times == 1 else f"{spelt(ride.times)} wins running"
            yield f"Stake and winnings ride for {wins}{kept}."
            yield f"Each bet {self._wins(part)}"
        else:
            yield capitalised(self._wins(part))
        for layer in reversed([*layers(part.watcher)]):
            match layer:
                case Conditional(_, condition):
                    said = self.words.said_of_a_throw([condition])
                    yield f"Only a throw that {said} counts: any other is thrown again."
                case Pushing(_, pushes):
                    yield from self._pushes(pushes, part, riding=bool(ride))
                case OwnRound() if not own_round_words(part, self.bet.game):
                    yield "It plays a round of its own, from the next throw."
                    yield "Only that round counts, whatever a throw is called at the table."
                case OffOnComeOut(_, returned=False):
                    yield "It is off on the table's come-out."
                case OffOnComeOut():
                    then = "it is made again" if ride else "the stake is returned"
                    yield f"If the table's come-out would settle it, {then}."
        if part.commission:
            yield f"Commission is {commission_words(part.commission)}."

    def _pushes(self, pushes: Pattern, part: Part, *, riding: bool) -> Iterator[str]:
        then = "counts as no bet" if riding else "returns the stake"
        if not is_the_bar(pushes):
            clause = self.words.comes(pushes, "first, or on the throw that would settle it")
            yield f"It {then} if {clause}."
        elif self.bet.game.bar and self.bet.game.has_bar:
            yield f"{self._barred_throw(part)} is barred, and {then}."

    def _barred_throw(self, part: Part) -> str:
        game = self.bet.game
        assert game.bar
        event, total = game.bar
        if any(total in game.totals(phase, event) for phase in game.table if phase != game.home):
            return f"Any {total} that is {event.one}"
        return f"A {'first throw of' if has_own_round(part) else 'come-out'} {total}"

    def _wins(self, part: Part) -> str:
        """What wins a part, in one sentence or two, the first without its subject."""
        watcher = innermost(part.watcher)
        if isinstance(watcher, Race):
            return self._race(watcher, part)
        if isinstance(watcher, InTurn):
            return self._in_turn(watcher)
        assert isinstance(watcher, Tally | BestLine)
        span = _span(watcher.ends)
        when = span or f"before {self.words.thing(watcher.ends)}"
        if isinstance(watcher, BestLine):
            said = f"pays once, on the best line reached {when}."
            said = "pays by the next throw." if watcher.ends == throws(1) else said
        elif any(line.reached for line in part.lines.values()):
            said = f"counts the {self.words.counted(watcher.counter)} {when}."
        else:
            wins = [n for n in range(watcher.top) if part.lines[n].side is Side.WIN]
            number = f"{'at most' if len(wins) > 1 else 'exactly'} {spelt(wins[-1])}"
            said = (
                f"wins if the number of {self.words.counted(watcher.counter)} {when} is {number}."
            )
        goes_without_saying = watcher.last_throw is None or (span and watcher.last_throw)
        if goes_without_saying or not last_throw_can_count(watcher, self.bet.game):
            return said
        return f"{said} The last throw {'counts too' if watcher.last_throw else 'does not count'}."

    def _in_turn(self, race: InTurn) -> str:
        place, players = race.seat
        ours, theirs = self.words.thing(race.wins), self.words.thing(race.loses)
        other = "the other" if players == 2 else "any other"
        return (
            f"wins if, of {spelt(players)} who throw in turn, the {ORDINALS[place - 1]} throws "
            f"{ours} before {other} throws {theirs}. Each counts only their own throws."
        )

    def _race(self, race: Race, part: Part) -> str:
        words = self.words
        if race.loses is None:
            return f"counts the throws until {words.comes(race.wins)}."
        if (span := _span(race.loses)) and race.tie is Side.WIN:
            return f"wins if {self._within(race.wins, race.loses, span)}."
        if (span := _span(race.wins)) and race.tie is Side.LOSE:
            return f"wins unless {self._within(race.loses, race.wins, span)}."
        ours, theirs = any_of(race.wins), any_of(race.loses)
        if self.bet.name and ours and theirs and all(isinstance(m, Happens) for m in ours + theirs):
            in_throws = own_round_words(part, self.bet.game)
            return in_throws or self._on_events(ours, theirs, race.tie, part)
        said = f"wins if {words.comes(race.wins, f'before {words.thing(race.loses)}')}."
        return said if race.tie is Side.TIE else f"{said} {_tie(race.tie)}"

    def _within(self, event: Pattern, end: Pattern, span: str) -> str:
        either = any_of(event)
        if end == throws(1) and (said := self.words.next_throw(event)):
            return f"the next throw {said}"
        if end == throws(last_named_throw(event) or 0):
            return self.words.comes(event)
        counts = isinstance(event, CountingPattern) and not is_list(event) and not either
        clause = self.words.comes(event, span)
        return f"at least {clause}" if counts and not isinstance(event, Repeat) else clause

    def _on_events(self, ours: list[Mark], theirs: list[Mark], tie: Side, part: Part) -> str:
        """The events that win and lose, leaving out any that cannot be the one to settle it."""
        sights = first_marks_seen(self.bet.game, frozenset(ours + theirs), (*self._starts(part),))
        tied = {mark for seen in sights if seen & {*ours} and seen & {*theirs} for mark in seen}
        losing = [seen for seen in sights if tie is not Side.WIN or seen.isdisjoint(ours)]
        ours = [mark for mark in ours if any(mark in seen for seen in sights)] or ours
        theirs = [mark for mark in theirs if any(mark in seen for seen in losing)] or theirs
        others = tied if tie is Side.WIN and not {*ours} & {*theirs} else set()
        said = f"wins on {self._events(ours, set())}, and loses on {self._events(theirs, others)}."
        return f"{said} {_tie(tie)}" if tied and not others and tie is not Side.TIE else said

    def _events(self, events: list[Mark], others: set[Mark]) -> str:
        """A list of events. Those in `others` count only where they do not win."""

        def sets(mark: Mark) -> bool:
            return isinstance(mark, Happens) and bool(mark.event.sets) and not mark.total

        def one(mark: Mark) -> str:
            if mark in others and isinstance(mark, Happens) and mark == Happens(mark.event):
                return f"any other {mark.event.sets or mark.event.name}"
            noun = self.words.noun(mark).one
            return f"{noun} that does not win" if mark in others else noun

        return listed(map(one, sorted(events, key=lambda mark: sets(mark) and mark not in others)))

    def _starts(self, part: Part) -> list[Phase]:
        """Every phase from which the part's race may be run."""
        bet, kinds = self.bet, {type(layer) for layer in layers(part.watcher)}
        if kinds & {OffOnComeOut, Riding} or not bet.taken:
            return [*bet.game.table]
        return [bet.game.home] if OwnRound in kinds else [bet.start, *bet.taken.phases]

    def _odds(self) -> Iterator[str]:
        if odds := self.bet.odds:
            put_down = self.bet.parts[-1].later
            most = odds.limit if put_down else f"up to {odds.limit}"
            verb = "are" if put_down else "may be"
            said = f"to win {most} {verb} laid" if odds.laid else f"of {most} {verb} taken"
            off = ", and are off on the table's come-out" if odds.returned else ""
            yield f"Odds {said}{off}."


def _tie(tie: Side) -> str:
    return f"A throw that completes both {_DOES[tie]}."
