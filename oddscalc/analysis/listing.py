"""A house's bets, solved wherever each may be made."""

from dataclasses import dataclass

from oddscalc import progress
from oddscalc.betting.automata.watchers import Side
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.games.dice import Dice
from oddscalc.games.game import Phase
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.houses.solve import wherever_taken
from oddscalc.houses.solved import Solved


@dataclass(frozen=True)
class Offered:
    """A bet that the house takes, solved at each position at which it may be made."""

    offer: Offer
    everywhere: tuple[Solved, ...]

    @property
    def usual(self) -> Solved:
        first = self.everywhere[0]
        return first if first.bet.start == first.bet.game.home else self.worst

    @property
    def worst(self) -> Solved:
        """The bet at the position where the house's edge is least."""
        return min(self.everywhere, key=lambda solved: solved.edge_per_bet or 0)

    def alike(self) -> list[tuple[list[Phase], Solved]]:
        """The positions that have the same pays, true odds and edge, and one bet for each."""
        if len(self.everywhere) == 1:
            return [([self.usual.bet.start], self.usual)]
        groups: dict[object, tuple[list[Phase], Solved]] = {}
        for solved in self.everywhere:
            prices = tuple((line.reached, line.gain) for _, line in solved.bet.lines())
            key = prices, solved.true_odds, solved.edge_per_bet
            groups.setdefault(key, ([], solved))[0].append(solved.bet.start)
        return list(groups.values())


def offered(house: House, dice: Dice | None = None) -> list[Offered]:
    """Every bet that the house takes, but for standard bets that its rules leave no way to win."""
    found, loaded = [], dice is not None and bool(dice.written)
    for offer in house.bets:
        progress.report(f"Pricing {offer.name}")
        try:
            everywhere = tuple(wherever_taken(offer, house, dice))
        except Refusal as refusal:
            if isinstance(refusal, Ambiguous):  # it names its bet
                raise
            raise Refusal(f"{offer.name}: {refusal}") from None
        can_win = any(solved.probability(Side.WIN) for solved in everywhere)
        if everywhere and (can_win or loaded or house.wrote(offer)):
            found.append(Offered(offer, everywhere))
    return found
