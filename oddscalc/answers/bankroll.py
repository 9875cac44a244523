"""One bet made over and over, to a goal or for a night, set out with its chart."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from typing import Any

from oddscalc.analysis.bankroll import Walk, with_progression, with_steady_stakes
from oddscalc.analysis.night import night
from oddscalc.analysis.staking import Staking
from oddscalc.answers.night import (
    about,
    likely,
    night_chart,
    night_facts,
    night_records,
    proved_note,
    results_chart,
    stop_words,
)
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Chart, Heading, TextTable
from oddscalc.document.records import as_record
from oddscalc.figures import Figure, exact, percent
from oddscalc.markov.distribution import Distribution
from oddscalc.markov.horizon import Stops
from oddscalc.play.prices import is_banked
from oddscalc.text.bet_reading import heading_and_reading, reading_of
from oddscalc.text.staking import progression_words, round_notes
from oddscalc.words import counted, sentences


@dataclass(frozen=True)
class Bankroll:
    """Play to a goal. `analysis.bankroll.Stopping` says what the figures are."""

    bet: str
    reading: str
    stake: int
    cover: int
    """The chips needed to make the first bet, with its largest odds, commission and fee."""
    start: int
    goal: int
    reaches_goal: Figure
    rounds: Figure
    notes: tuple[str, ...]
    chips_left: tuple[int, int] | None
    progression: str | None
    """How it was read. The figures below come with a progression alone."""
    mean: Figure | None
    ruin_costs: Figure | None
    endings: dict[int, Figure] | None


@dataclass(frozen=True)
class Night:
    """Play for so many rounds. `analysis.night.NightFigures` says what the figures are."""

    bet: str
    reading: str
    stake: int
    cover: int
    rounds: int
    ahead: Figure
    level: Figure
    behind: Figure
    mean: Figure
    variance: Figure
    confidence: Fraction
    player_needs: int | None
    house_needs: int | None
    notes: tuple[str, ...]
    distribution: Distribution
    start: int | None
    ruined: Figure | None
    """With a start: the probability of being unable to cover a stake, by the end of the night."""
    progression: str | None
    chips_left: tuple[int, int] | None
    stop_loss: int | None
    stop_win: int | None
    stops_down: Figure | None
    stops_up: Figure | None


def _asked(staking: Staking) -> dict[str, Any]:
    """The fields that both results have. The notes are on the stakes that play has met."""
    solved, progression = staking.bet.solved, staking.progression
    return {
        "bet": solved.bet.phrase,
        "reading": reading_of(solved),
        "stake": staking.stake,
        "cover": staking.first.needs,
        "notes": round_notes(staking.first_rounded),
        "progression": progression and progression_words(progression),
    }


def goal_answer(staking: Staking, start: int, goal: int) -> Answer[Bankroll]:
    walk = None if staking.progression else Walk(staking.first, start, goal)
    stopping = with_steady_stakes(walk) if walk else with_progression(staking, start, goal)
    result = Bankroll(**_asked(staking), start=start, goal=goal, **stopping._asdict())
    chart = cache(partial(_goal_chart, result, walk))  # it may take as long as the result

    def blocks(whole: bool) -> Iterator[Block]:
        yield from _opening(staking, result)
        yield TextTable(None, [*_goal_facts(result, whole)], "<<")
        yield from _lesson(result)
        yield from proved_note(result.reaches_goal, result.rounds)
        yield from result.notes
        yield chart()

    record = {name: value for name, value in as_record(result).items() if value is not None}
    return Answer(result, blocks, lambda: [record])


def night_answer(
    staking: Staking, rounds: int, confidence: Fraction, stops: Stops
) -> Answer[Night]:
    (figures, stopped), start = night(staking, rounds, confidence, stops), stops.start
    result = Night(
        **_asked(staking),
        **figures._asdict(),
        rounds=rounds,
        start=start,
        ruined=None if start is None else figures.distribution.share(sum(stopped.values())),
        chips_left=(start + min(stopped), start + max(stopped)) if start and stopped else None,
    )
    payer = "The house" if is_banked(staking.bet.solved) else "The other side"
    wins = "every win" if start is None else "every win of a player who never stops"

    def blocks(whole: bool) -> Iterator[Block]:
        yield from _opening(staking, result)
        short = _running_short(result.ruined, result.chips_left, whole)
        yield TextTable(None, [*short, *night_facts(figures, whole, payer, wins)], "<<")
        yield from proved_note(result.ahead)
        yield from result.notes
        yield night_chart(figures, counted(rounds, "round"))

    return Answer(result, blocks, partial(night_records, figures))


def _opening(staking: Staking, result: Bankroll | Night) -> Iterator[Block]:
    heading, reading = heading_and_reading(staking.bet.solved)
    yield Heading(heading)
    stops = stop_words(result.stop_loss, result.stop_win) if isinstance(result, Night) else ""
    yield f"{reading}\n{sentences(question(result), stops, result.progression)}"


def question(result: Bankroll | Night) -> str:
    """Who stakes what, and when play stops."""
    often = "at first" if result.progression else "a round"
    if isinstance(result, Night) and result.start is None:
        return (
            f"The player stakes {counted(result.stake, 'chip')} {often}, and plays "
            f"{counted(result.rounds, 'round')} with unlimited credit."
        )
    staking = (
        f"The player starts with {counted(result.start or 0, 'chip')}, and stakes {result.stake:,} "
        f"{often}."
    )
    short = f"when the player has less than the {result.cover:,} that the next bet takes"
    if result.progression:
        short = "when the player cannot cover the next bet"
    if isinstance(result, Bankroll):
        return f"{staking} Play stops at {result.goal:,} or more, or {short}."
    return f"{staking} Play stops after {counted(result.rounds, 'round')}, or {short}."


def _opposite(p: Figure) -> Figure:
    if isinstance(p, Fraction):
        return exact(1 - p)
    places = -int(p.as_tuple().exponent)
    return Decimal(f"{(1 - Fraction(p)) * 10**places}e{-places}")


def _running_short(
    p: Figure | None, chips_left: tuple[int, int] | None, whole: bool
) -> Iterator[tuple[str, str]]:
    if p is not None:
        yield "Cannot cover the next bet", likely(p, whole=whole)
    if chips_left:
        least, most = chips_left
        left = counted(most, "chip") if most else "no chips"
        yield "Is then left with", left if least == most else f"from {least:,} to {left}"


def _goal_facts(result: Bankroll, whole: bool) -> Iterator[tuple[str, str]]:
    yield "Reaches the goal", likely(result.reaches_goal, whole=whole)
    yield from _running_short(_opposite(result.reaches_goal), result.chips_left, whole)
    if result.ruin_costs:
        yield "Is then down", f"{about(result.ruin_costs)} chips on average"
    yield "Lasts", f"{about(result.rounds, whole=whole)} rounds on average"
    if result.mean is not None:
        yield "Mean result", f"{about(result.mean)} chips"


def _lesson(result: Bankroll) -> Iterator[str]:
    """What the rare loss costs, beside the usual win."""
    reaches = Fraction(result.reaches_goal)
    if result.mean is None or not result.ruin_costs or not 0 < reaches < 1:
        return
    lost = (1 - reaches) * Fraction(result.ruin_costs)
    won = Fraction(result.mean) + lost
    yield (
        f"Take 100 players. The {percent(reaches)} who reach the goal win {about(100 * won)} chips "
        f"between them, and the other {percent(1 - reaches)} lose {about(100 * lost)}. A "
        "progression changes how often you win, but never the edge on each chip staked."
    )


def _goal_chart(result: Bankroll, walk: Walk | None) -> Chart:
    if walk:
        points = [(f"{start:,}", p) for start, p in walk.by_start()]
        title = f"The probability of reaching {walk.goal:,}, by the chips held"
        return Chart(title, "Chips", points)
    # Results gather at both ends, so the bars must span them all.
    return results_chart(
        "The result when play stops", result.endings or {}, Fraction(0), Fraction(result.goal**2)
    )
