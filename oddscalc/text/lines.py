"""The names of a pay table's lines, and of the ways in which a bet can come out."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from oddscalc import words as english
from oddscalc.betting.automata.craps import OddsResult
from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import lone_marks
from oddscalc.betting.automata.watchers import BestLine, Side, Tally
from oddscalc.betting.bet import Commission, Line, Part, Settlement, Tier
from oddscalc.betting.language.canonical import canonical
from oddscalc.betting.language.phrase import throws
from oddscalc.figures import decimal, short_ratio
from oddscalc.games.throw_marks import Showing, Total
from oddscalc.messages import gettext, translation_in_use
from oddscalc.text.plain import PlainWords
from oddscalc.text.small_words import so_many_chips, with_semicolons
from oddscalc.words import capitalised


def paid_lines(part: Part) -> list[Line]:
    """The lines that a pay table must show, from the least up. Whatever is below them loses."""
    lines = [line for line in part.lines.values() if line.reached is not None]
    if not lines:
        return [line for line in part.lines.values() if line.side is Side.WIN][:1]
    while lines and lines[0].gain == -1:
        lines.pop(0)
    return lines


def face_that_is_counted(part: Part, dice: int) -> int | None:
    """The face, if the pay table is for one throw and has a line for each count of it."""
    watcher = innermost(part.watcher)
    if not isinstance(watcher, BestLine) or watcher.ends != throws(1):
        return None
    match marks := lone_marks(watcher.lines):
        case [Showing(Total(face) as shown), _, *_]:
            every = {Showing(shown, n, n) for n in range(1, dice + 1)}
            return face if {*marks} == every and len(paid_lines(part)) == dice else None
    return None


def line_words(line: Line, part: Part, words: PlainWords) -> str:
    """What brings a line of a pay table, in plain words."""
    if isinstance(line.reached, Tier):
        return _run_name(line.reached, line.reached)
    if line.reached is None or isinstance(line.reached, OddsResult):
        return line_name(line)
    match lone_marks([line.reached]):
        # Each count has its own line, so "exactly" goes without saying.
        case [Showing(_, int(count))] if face := face_that_is_counted(part, words.dice):
            return words.so_many_faces(count, face)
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


def what_is_counted(part: Part, words: PlainWords) -> str:
    """`different points made`. Empty for a bet without tiers."""
    watcher = innermost(part.watcher)
    if isinstance(watcher, Tally) and tier_runs(part):
        return str(words.counted(watcher.counter))
    return ""


def named_lines(part: Part, words: PlainWords) -> list[tuple[str, Line]]:
    """A pay table as it is printed, with a run of tiers as one line."""
    if runs := tier_runs(part):
        return [(_run_name(first, last), line) for first, last, line in runs]
    return [(line_words(line, part, words), line) for line in paid_lines(part) if line.reached]


def _run_name(first: Tier, last: Tier) -> str:
    """The name of a run of tiers. It takes a dash, since `3 to 5` would read as a price."""
    if last.or_more:
        return gettext("{number} or more", number=first.number)
    return str(first.number) if first == last else f"{first.number}–{last.number}"


def first_count(name: str) -> str:
    """The first tier in a sentence, where a bare number would be taken for a total."""
    # Translators: As in "a count of 4 pays 24 to 1; 5 pays 249 to 1".
    return gettext("a count of {number}", number=name)


def pay_table(part: Part, words: PlainWords) -> str:
    """A sentence that gives each line, or nothing for a bet with one way to win."""
    named = named_lines(part, words)
    if tier_runs(part):
        named[0] = first_count(named[0][0]), named[0][1]
    lines = [_line_and_pay(name, line) for name, line in named]
    return capitalised(with_semicolons(lines)) + "." if lines else ""


def _line_and_pay(name: str, line: Line) -> str:
    if line.side is Side.WIN and line.gain:
        return line_pays(name, short_ratio(line.gain, 12))
    if line.side is Side.WIN:
        return gettext("{line} wins", line=name)
    return line_does_not_pay(name, unpaid_words(line))


def line_pays(name: str, price: str) -> str:
    # Translators: A line of a pay table, as in "2 or 12 pays 2 to 1".
    return gettext("{line} pays {price}", line=name, price=price)


def line_does_not_pay(name: str, result: str) -> str:
    # Translators: A line of a pay table, as in "11 loses half" or "2 returns the stake".
    return gettext("{line} {result}", line=name, result=result)


def unpaid_words(line: Line) -> str:
    """What stands in place of a price, on a line that does not win."""
    return gettext("returns the stake") if line.side is Side.PUSH else loses_words(line.gain)


def loses_words(gain: Fraction | None) -> str:
    if gain is None or gain <= -1:
        return gettext("loses")
    if 2 * gain == -1:
        return gettext("loses half")
    return gettext("loses {share} of the stake", share=-gain)


def commission_words(commission: Commission) -> str:
    """`5% of the stake, up front`."""
    rate = decimal(100 * commission.rate, 6).rstrip("0").rstrip(translation_in_use().decimal_mark)
    if commission.of_greatest_win:
        amount = gettext("{rate}% of the greatest win", rate=rate)
    elif commission.of_win:
        amount = gettext("{rate}% of the win", rate=rate)
    else:
        amount = gettext("{rate}% of the stake", rate=rate)
    if commission.least:
        least = so_many_chips(commission.least)
        amount = gettext("{amount} but at least {chips}", amount=amount, chips=least)
    if commission.on_wins_only:
        return gettext("{amount}, on wins only", amount=amount)
    return gettext("{amount}, up front", amount=amount)


# The names below stand in JSON and CSV and are typed back by users, so they are never translated.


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
    return f"{english.listed(won, 'and')} {'wins' if len(won) == 1 else 'win'}"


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
    return f"odds on {english.listed(points)} {'returned' if side is Side.PUSH else side}"
