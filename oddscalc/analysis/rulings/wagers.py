"""A wager: one bet as somebody made it, with its stake, followed until it is settled."""

from dataclasses import dataclass, replace
from fractions import Fraction

from oddscalc.analysis.one_round import price_note
from oddscalc.analysis.payment import playable
from oddscalc.analysis.rulings.result import HANDED_BACK, Settled
from oddscalc.betting.chain import Follower
from oddscalc.betting.language.play import Thrown
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.games.game import Phase
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import End, State
from oddscalc.play.chips import commission_kept, net_in_chips, win_in_chips
from oddscalc.play.prices import at_the_table, is_banked, proportion
from oddscalc.text.bet_reading import reading_of
from oddscalc.text.terms import outcome_name
from oddscalc.words import counted, listed, quoted


def needs_faces(place: int, faces: Thrown, needing: str) -> Refusal:
    return Refusal(
        f"Throw {place} is given only as {faces[0].total}, but {needing} depends on its faces. "
        f"Write it as {listed(faces) if len(faces) < 8 else f'faces, such as {faces[0]}'}."
    )


def not_taken(name: str, reading: str, made: int, stake: int | None, why: str) -> Settled:
    chips = None if stake is None else 0
    return Settled(
        name, reading, "push", HANDED_BACK, None, exact(0), chips, stake, made=made, notes=(why,)
    )


@dataclass(eq=False)
class Wager:
    solved: Solved
    follower: Follower
    state: State
    settled: Settled
    """As far as it is known yet."""
    rides_as: "Wager | None" = None

    @staticmethod
    def of(solved: Solved, stake: int | None, made: int) -> "Wager":
        follower, paid = Follower(solved.bet.watched_game, solved.dice), at_the_table(solved)
        settled = Settled(solved.bet.phrase, reading_of(solved), "standing", made=made)
        wager = Wager(solved, follower, follower.start, settled)
        if stake is None:
            return wager
        down, price, banked = playable(paid, stake), proportion(solved), is_banked(solved)
        covered = price and not banked and not solved.bet.has_commission
        rounding = solved.house.chips.rounding
        cover = win_in_chips(down * price.gain, rounding) if price and covered else None
        wager.settled = replace(settled, stake=down, cover=cover)
        if down < stake:
            wager.note(f"{counted(stake - down, 'chip')} of the {stake:,} went back unplayed.")
        if solved.bet.game is solved.house.game and not solved.house.chips.allows(stake):
            wager.note("The stake is outside the house's limits.")
        if in_chips := price_note(solved):
            wager.note(in_chips)
        return wager

    @property
    def stands(self) -> bool:
        return self.settled.result == "standing"

    @property
    def history(self) -> list[Settled]:
        """Its own settling, and that of each ride that it became."""
        return [self.settled, *(self.rides_as.history if self.rides_as else ())]

    @property
    def is_untouched(self) -> bool:
        """Whether no throw has yet brought it nearer to a win or a loss."""
        return bool(self.state[1] == self.follower.start[1])

    def note(self, said: str) -> None:
        self.settled = replace(self.settled, notes=(*self.settled.notes, said))

    def move_to(self, phase: Phase, turn: int) -> None:
        self.state = self.follower.moved_to(self.state, phase, turn)

    def follow(self, place: int, faces: Thrown) -> None:
        bet, stake = self.solved.bet, self.settled.stake
        self.state, *others = dict.fromkeys(self.follower.after(self.state, t) for t in faces)
        if others:
            raise needs_faces(place, faces, quoted(bet.phrase))
        if not isinstance(self.state, End):
            return
        end, rounding = bet.settle(self.state.outcome), self.solved.house.chips.rounding
        paid = at_the_table(self.solved).bet.settle(self.state.outcome)
        self.settled = replace(
            self.settled,
            result=end.side.value,
            outcome=outcome_name(end),
            throw=place,
            net=self.solved.net(end),
            chips=None if stake is None else net_in_chips(paid, stake, rounding),
        )
        if stake and (kept := commission_kept(paid, stake, rounding)):
            self.note(f"That is after a commission of {counted(kept, 'chip')}.")

    def hand_back(self, why: str) -> None:
        chips = None if self.settled.stake is None else 0
        self.settled = replace(
            self.settled, result="push", outcome=HANDED_BACK, net=exact(0), chips=chips
        )
        self.note(why)

    def break_off(self) -> None:
        solved, stake = self.solved, self.settled.stake
        self.hand_back("The game broke off.")
        if not solved.bet.priced:
            return
        results = self.follower.results_from(self.state, solved.dice).items()
        ends = [(result, exact(p)) for result, p in results]
        worth = sum((p * (solved.bet.settle(end).net or 0) for end, p in ends), Fraction(0))
        self.settled = replace(self.settled, worth=exact(worth))
        if stake:
            paid, rounding = at_the_table(solved).bet, solved.house.chips.rounding
            mean = sum(p * net_in_chips(paid.settle(end), stake, rounding) for end, p in ends)
            self.settled = replace(self.settled, shared=win_in_chips(Fraction(mean), "nearest"))
