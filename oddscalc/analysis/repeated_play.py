"""One bet made over and over, to a goal or for a night, with the words and bars for it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from oddscalc.analysis.bankroll import Bankroll, Walk, bankroll, one_round
from oddscalc.analysis.night import USUAL_CONFIDENCE, Night, bars, night, read_confidence
from oddscalc.analysis.solved import Solved
from oddscalc.betting.chips import check_stake
from oddscalc.document.model import Chart
from oddscalc.errors import Refusal
from oddscalc.figures import (
    amount,
    fraction,
    is_readable,
    one_in,
    percent,
    root,
    signed,
    significant,
)
from oddscalc.words import counted


@dataclass(frozen=True)
class RepeatedPlay:
    result: Bankroll | Night
    question: str
    chart: Callable[[], Chart]
    """It can take as long as the answer, so it is made only for those who will see it."""

    def facts(self, shown: Callable[[Fraction], str] = fraction) -> list[tuple[str, str]]:
        def likely(p: Fraction) -> str:
            exactly = [shown(p)] if shown is not fraction or is_readable(p) else []
            return f"{percent(p)} ({'; '.join([*exactly, one_in(p)])})"

        result = self.result
        if isinstance(result, Bankroll):
            rounds = significant(result.rounds) if shown is fraction else shown(result.rounds)
            return [
                ("Reaches the goal", likely(result.reaches_goal)),
                ("Is ruined first", likely(1 - result.reaches_goal)),
                ("Lasts", f"{rounds} rounds on average"),
            ]
        sure = f"with probability {amount(100 * result.confidence)}% or more"
        return [
            ("Ends ahead", likely(result.ahead)),
            ("Ends level", likely(result.level)),
            ("Ends behind", likely(result.behind)),
            ("Mean result", f"{significant(result.mean)} chips"),
            ("Spread", f"{significant(root(result.variance))} chips (standard deviation)"),
            ("A player needs", f"{counted(result.player_needs, 'chip')} to make every bet, {sure}"),
            ("The house needs", f"{counted(result.house_needs, 'chip')} to pay every win, {sure}"),
        ]


def repeated_play(
    solved: Solved,
    stake: int,
    start: int | None,
    goal: int | None,
    rounds: int | None,
    confidence: str | Fraction | None,
) -> RepeatedPlay:
    check_stake(stake)
    staking = f"Staking {counted(stake, 'chip')} a round"
    if rounds is not None and start is None and goal is None:
        sure = read_confidence(USUAL_CONFIDENCE if confidence is None else confidence)
        ending = night(solved, stake, rounds, sure)
        question = f"{staking} for {counted(rounds, 'round')}, with unlimited credit."
        return RepeatedPlay(ending, question, cache(lambda: _results_chart(ending)))
    if start is None or goal is None or rounds is not None:
        raise Refusal("Give either a start and a goal (--from and --to), or --rounds.")
    if confidence is not None:
        raise Refusal("--confidence goes with --rounds. Leave it out.")
    walk = Walk(one_round(solved, stake), start, goal)
    question = (
        f"{staking} from {start:,}, until the player holds {goal:,} or more, or less than the "
        f"{walk.round.cover:,} that the next bet takes."
    )
    return RepeatedPlay(bankroll(solved, stake, walk), question, cache(lambda: _goal_chart(walk)))


def _goal_chart(walk: Walk) -> Chart:
    points = [(f"{start:,}", p) for start, p in walk.by_start()]
    return Chart(f"The probability of reaching {walk.goal:,}, by the chips held", "Chips", points)


def _results_chart(result: Night) -> Chart:
    def span(least: int, most: int) -> str:
        return " to ".join(signed(Fraction(net)) for net in dict.fromkeys((least, most)))

    points = [(span(least, most), p) for least, most, p in bars(result)]
    return Chart(f"The result after {counted(result.rounds, 'round')}", "Net chips", points)
