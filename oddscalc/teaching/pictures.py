"""The pictures that teachers draw of a bet: the grid of two dice, and a tree."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.second_opinion import confirm
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chain import Follower
from oddscalc.games.dice import Throw
from oddscalc.games.two_dice import SIDES, TWO_DICE
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import End
from oddscalc.teaching import limits
from oddscalc.teaching.derivation.states import MergedState, SmallChain
from oddscalc.words import listed

_LONGEST_LABEL = 16


@dataclass(frozen=True)
class Grid:
    """What each first throw does to a bet. The first die picks the row."""

    sides: tuple[tuple[Side | None, ...], ...]
    """None where the bet is not yet settled."""

    def ways(self, side: Side | None) -> int:
        return sum(row.count(side) for row in self.sides)


@dataclass(frozen=True)
class TreeBranch:
    ways: int
    out_of: int
    """The ways that do something. A throw that changes nothing has no branch."""
    throws: str
    """Empty where they are too many to name, or differ among merged states."""
    to: str
    """A state's letter, or an ending's key."""
    side: Side | None
    reached: Fraction
    """The probability of the whole path to here."""
    onward: tuple["TreeBranch", ...]


@dataclass(frozen=True)
class Tree:
    branches: tuple[TreeBranch, ...]

    @property
    def leaves(self) -> list[TreeBranch]:
        return [*_leaves(self.branches)]


def _leaves(branches: tuple[TreeBranch, ...]) -> Iterator[TreeBranch]:
    for branch in branches:
        yield from _leaves(branch.onward) if branch.onward else [branch]


def grid(solved: Solved) -> Grid | None:
    """None unless two fair dice are thrown, and the first throw can settle the bet."""
    dice, follower = solved.dice, Follower(solved.bet.watched_game, solved.dice)
    if dice.sides != TWO_DICE.sides or dice.written:
        return None

    def side(faces: tuple[int, int]) -> Side | None:
        after = follower.after(follower.start, Throw(faces) if dice.apart else Throw.of(*faces))
        return solved.bet.settle(after.outcome).side if isinstance(after, End) else None

    faces = range(1, SIDES + 1)
    found = Grid(tuple(tuple(side((first, second)) for second in faces) for first in faces))
    return found if found.ways(None) < SIDES * SIDES else None


def tree(chain: SmallChain) -> Tree | None:
    """None if the states lead back to one another, or the tree would not fit a page."""
    if any(len(group) > 1 for group in chain.backward()):
        return None
    states = {state.letter: state for state in chain.states}
    sides = {ending.key: ending.side for ending in chain.endings}
    leaves, depths = dict.fromkeys(sides, 1), dict.fromkeys(sides, 0)
    for (state,) in chain.backward():
        targets = [move.to for move in state.moves if move.to != state.letter]
        leaves[state.letter] = sum(leaves[to] for to in targets)
        depths[state.letter] = 1 + max(depths[to] for to in targets)
    if leaves["A"] > limits.TREE_LEAVES or not 1 < depths["A"] <= limits.TREE_DEPTH:
        return None

    def branches(state: MergedState, reached: Fraction) -> Iterator[TreeBranch]:
        out_of = chain.whole - state.ways_to(state.letter)
        for move in (each for each in state.moves if each.to != state.letter):
            throws, further = listed(move.throws), reached * Fraction(move.ways, out_of)
            is_clear = len(state.members) == 1 and len(throws) <= _LONGEST_LABEL
            onward = tuple(branches(states[move.to], further)) if move.to in states else ()
            label = throws if is_clear else ""
            yield TreeBranch(move.ways, out_of, label, move.to, sides.get(move.to), further, onward)

    drawn = Tree(tuple(branches(states["A"], Fraction(1))))
    for ending in chain.endings:
        paths = sum((leaf.reached for leaf in drawn.leaves if leaf.to == ending.key), Fraction(0))
        confirm({f"{ending.key}, by the tree": (ending.probability, paths)})
    return drawn
