"""The figures of a system: for a throw, for a turn and for a night, on both sides of the table."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import add, attrgetter, itemgetter
from typing import TypeAlias

from flint import fmpq

from oddscalc.analysis.fee import fee_words
from oddscalc.analysis.night import ahead_level_behind, exact_moments, lasting, needs_of_player
from oddscalc.analysis.one_round import rounding_note
from oddscalc.analysis.systems.play import Play, Thrown
from oddscalc.analysis.systems.reading import Plan
from oddscalc.figures import Figure, exact, fast
from oddscalc.games.hazard import HazardRules
from oddscalc.markov.chain import TooLarge
from oddscalc.markov.distribution import Distribution
from oddscalc.markov.horizon import Gain, check_work, reserve, totals
from oddscalc.markov.rewards import ZERO, Rewarded
from oddscalc.play.prices import is_banked
from oddscalc.text.bet_reading import reading_of
from oddscalc.words import capitalised, counted, listed, quoted

Chips: TypeAlias = tuple[int, ...]
"""What a throw moves: the house's take, then the player's net on each bet and on the fee."""
TOO_MANY = "too many ways to be solved together"


@dataclass(frozen=True)
class Moments:
    mean: Fraction
    variance: Fraction


@dataclass(frozen=True)
class Contribution:
    bet: str
    """With its stake, as a system's text has it; or "the fee"."""
    reading: str
    banked: bool
    per_throw: Moments
    mean_per_turn: Fraction


@dataclass(frozen=True)
class System:
    """Figures are the player's net in chips, but for the house's take."""

    system: str
    name: str | None
    house: str
    bets: tuple[Contribution, ...]
    per_throw: Moments
    """Of one throw, in the long run."""
    per_turn: Moments
    """From an empty table until the dice pass, with any bet that still stands played out."""
    throws_per_turn: Fraction
    most_at_risk: int
    """The most chips that are ever on the table at once."""
    worst_throw: int
    best_throw: int
    take_per_throw: Fraction
    take_per_turn: Fraction
    notes: tuple[str, ...]
    throws: int | None = None
    """The length of the night. The figures below come with one."""
    ahead: Figure | None = None
    level: Figure | None = None
    behind: Figure | None = None
    mean: Figure | None = None
    variance: Figure | None = None
    take: Figure | None = None
    confidence: Fraction | None = None
    player_needs: int | None = None
    house_needs: int | None = None
    distribution: Distribution | None = None


def _chips(thrown: Thrown) -> Chips:
    return thrown.take, *thrown.nets


def _net(chips: Chips) -> int:
    return sum(chips[1:])


def _mean(times: Mapping[Chips, fmpq], worth: Callable[[Chips], int]) -> Fraction:
    return exact(sum((each * worth(chips) for chips, each in times.items()), ZERO))


def _moments(shares: Mapping[Chips, fmpq], worth: Callable[[Chips], int]) -> Moments:
    mean = _mean(shares, worth)
    return Moments(mean, exact(_mean(shares, lambda chips: worth(chips) ** 2) - mean * mean))


def system(plan: Plan, throws: int | None, confidence: Fraction) -> System:
    play = Play(plan)
    chain = play.chain()
    try:
        turn = play.turn(chain).retold(lambda to, it: (to, (_chips(it), it.is_late)))
        per_turn = Moments(*map(exact, turn.mean_and_variance(lambda it: _net(it[0]))))
        earned: dict[Chips, fmpq] = defaultdict(fmpq)
        for (chips, _), times in turn.earned.items():
            earned[chips] += times
        length = sum((times for (_, is_late), times in turn.earned.items() if not is_late), ZERO)
        if outlasting := _outlasting(plan, chain):
            shares = chain.retold(lambda to, thrown: (to, _chips(thrown))).long_run()
        else:  # every turn is like the first
            shares = {chips: times / length for chips, times in earned.items()}
    except TooLarge:
        raise play.too_large(TOO_MANY) from None
    rows = [(bet.text, reading_of(bet.solved), is_banked(bet.solved)) for bet in plan.bets]
    if play.named and play.fee:
        rows.append(("the fee", fee_words(plan.house, play.named, play.casters_stake), True))
    met = {thrown for row in chain.rows for _, thrown in row}
    found = System(
        system=", ".join(bet.text for bet in plan.bets),
        name=plan.name,
        house=plan.house.name,
        bets=tuple(
            Contribution(*row, _moments(shares, itemgetter(i)), _mean(earned, itemgetter(i)))
            for i, row in enumerate(rows, 1)
        ),
        per_throw=_moments(shares, _net),
        per_turn=per_turn,
        throws_per_turn=exact(length),
        most_at_risk=max(thrown.down for thrown in met),
        worst_throw=min(sum(thrown.nets) for thrown in met),
        best_throw=max(sum(thrown.nets) for thrown in met),
        take_per_throw=_mean(shares, itemgetter(0)),
        take_per_turn=_mean(earned, itemgetter(0)),
        notes=tuple(dict.fromkeys(_notes(plan, play, outlasting))),
    )
    return found if throws is None else _for_a_night(found, play, chain, throws, confidence)


def _outlasting(plan: Plan, chain: Rewarded) -> list[str]:
    """The bets that can still stand when the dice pass."""
    after = {to for row in chain.rows for to, thrown in row if thrown.dice_pass}
    cloths = [chain.states[state][1] for state in after]
    return [
        quoted(bet.text, 200)
        for i, bet in enumerate(plan.bets)
        if any(cloth[i] for cloth in cloths)
    ]


def _ending_in(
    chain: Rewarded,
    last: Rewarded,
    worth: Callable[[Thrown], int],
    then: Callable[[int, int], int] = add,
) -> Rewarded:
    """The chain of one side's gains, each with the rest of a night whose last throw comes there."""
    last = last.retold(lambda to, it: (to, worth(it) if isinstance(it, Thrown) else it))
    results = last.results(then)
    rests = {number: frozenset(results[to].items()) for to, number in last.rows[0]}
    rows = [
        {(to, (thrown, rests[number])): weight for (to, thrown), weight in row.items()}
        for number, row in enumerate(chain.rows)
    ]
    return replace(chain, rows=rows).retold(lambda to, it: (to, Gain(worth(it[0]), rest=it[1])))


def _for_a_night(
    found: System, play: Play, chain: Rewarded, throws: int, confidence: Fraction
) -> System:
    take, before_last = attrgetter("take"), throws - 1
    staking = chain.retold(lambda to, it: (to, Gain(sum(it.nets), it.down - it.nets[-1])))
    with lasting(throws, "throw", "Fewer bets also help, and so do stakes with a common factor."):
        try:
            last = play.last_throw(chain)
            player = _ending_in(chain, last, lambda thrown: sum(thrown.nets))
            house = _ending_in(chain, last, take)
            paying = _ending_in(chain, last, take, lambda taken, needed: max(0, needed - taken))
        except TooLarge:
            raise play.too_large(TOO_MANY) from None
        check_work(player, paying, before_last)
        results, _ = totals(player, before_last)
        player_needs = needs_of_player(staking, throws, confidence)
        house_needs = reserve(paying, before_last, fast(confidence))
    ahead, level, behind = ahead_level_behind(results)
    mean, variance = exact_moments(player, before_last)
    return replace(
        found,
        throws=throws,
        ahead=ahead,
        level=level,
        behind=behind,
        mean=mean,
        variance=variance,
        take=exact_moments(house, before_last)[0],
        confidence=confidence,
        player_needs=player_needs,
        house_needs=house_needs,
        distribution=results,
    )


def _notes(plan: Plan, play: Play, outlasting: list[str]) -> Iterator[str]:
    house = plan.house
    if play.named:
        yield fee_words(house, play.named, play.casters_stake)
    elif isinstance(house.rules, HazardRules) and house.rules.has_fee:
        yield (
            "Nobody here names the Main, so no fee is counted. For a caster who does, write "
            '"5 on caster wins given main 7".'
        )
    if outlasting:
        yield (
            f"{listed(outlasting, 'and')} can still stand when the dice pass. The "
            "figures for a turn play it out, unless it can be taken down as it was made."
        )
    for bet, spot in zip(plan.bets, play.spots, strict=True):
        name = capitalised(bet.solved.bet.name or bet.solved.bet.phrase)
        if not bet.solved.bet.name:
            yield f"{name}: {reading_of(bet.solved)}"
        if bet.in_chips:
            yield f"{name}: {bet.in_chips}"
        if inexact := next(filter(None, (rounding_note(s, bet.stake) for s in bet.everywhere)), ""):
            yield f"{name}: {inexact}"
        if spot.most_standing < bet.up_to:
            yield f"{name}: at most {counted(spot.most_standing, 'bet')} can stand at once."
