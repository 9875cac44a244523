"""A player's stakes from round to round: always the same, or by a progression."""

from collections.abc import Iterator

from oddscalc import limits
from oddscalc.analysis.one_round import Round, one_round
from oddscalc.analysis.progression import Progression
from oddscalc.errors import Refusal
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import Number, TooLarge
from oddscalc.markov.horizon import Gain
from oddscalc.markov.rewards import Rewarded, denominator, rewarded
from oddscalc.play.chips import check_stake
from oddscalc.words import counted

ADD_A_CAP = 'Give the progression a cap, or a lower one: "up to 64 units".'


class Staking:
    def __init__(self, solved: Solved, stake: int, progression: Progression | None = None) -> None:
        self.solved, self.stake, self.progression = solved, stake, progression
        self._rounds: dict[int, Round] = {}

    def round(self, stake: int) -> Round:
        if stake not in self._rounds:
            if len(self._rounds) == limits.PROGRESSION_STAKES:
                raise TooLarge(
                    f"This passes through more than {limits.PROGRESSION_STAKES:,} different "
                    f"stakes, which is the limit. {ADD_A_CAP}"
                )
            self._rounds[stake] = one_round(self.solved, stake)
        return self._rounds[stake]

    @property
    def first(self) -> Round:
        return self.round(self.stake)

    @property
    def notes(self) -> tuple[str, ...]:
        """Of the first stake, and of the first of those met so far that has more to say."""
        more = (each.notes for each in self._rounds.values() if each.notes[len(self.first.notes) :])
        return next(more, self.first.notes)

    def ways(self, stake: int) -> Iterator[tuple[int, int, Number]]:
        """(next stake, net, probability)"""
        for side, net, p in self.round(stake).endings:
            yield self.progression.after(stake, side) if self.progression else stake, net, p

    def chain(self, stakes: set[int]) -> Rewarded:
        """Its states are stakes. Play never goes on from one that is not among `stakes`."""
        out_of = denominator(p for *_, p in self.first.endings)

        def step(stake: int) -> Iterator[tuple[int, Gain, int]]:
            cover = self.round(stake).cover
            if stake not in stakes:
                return iter([(stake, Gain(0, cover), out_of)])
            return ((to, Gain(net, cover), int(p * out_of)) for to, net, p in self.ways(stake))

        return rewarded(self.stake, step, out_of)

    def within(self, rounds: int) -> set[int]:
        """The stakes that a player with unlimited credit can come to make."""
        stakes = latest = {self.stake}
        for _ in range(rounds - 1):
            latest = {to for stake in latest for to, _, _ in self.ways(stake)} - stakes
            stakes = stakes | latest
        return stakes

    def within_reach(self, start: int, rounds: int) -> tuple[set[int], int]:
        """The stakes that a player can come to make, and the most chips that can be held."""
        richest, most = {self.stake: start}, start
        stakes: set[int] = set()
        steps: dict[int, list[tuple[int, int, int]]] = {}
        for _ in range(rounds):
            stakes |= richest.keys()
            after: dict[int, int] = {}
            for stake, held in richest.items():
                if stake not in steps:
                    steps[stake] = [
                        (to, net, self.round(to).cover) for to, net, _ in self.ways(stake)
                    ]
                for to, net, cover in steps[stake]:
                    most = max(most, held + net)
                    if held + net >= max(cover, after.get(to, 0)):
                        after[to] = held + net
            richest = after
        return stakes, most


def check_start(first: Round, start: int) -> None:
    check_stake(start, "starting bankroll")
    if start < first.cover:
        raise Refusal(
            f"The bet takes {counted(first.cover, 'chip')} with any odds, commission and fee, and "
            f"the bankroll is only {start:,}. Start with more, or stake less."
        )
