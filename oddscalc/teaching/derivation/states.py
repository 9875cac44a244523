"""A bet's chain as it is taught: counted in ways, with alike states merged and lettered."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_uppercase
from typing import Any

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Settlement
from oddscalc.betting.chain import Follower
from oddscalc.figures import exact
from oddscalc.games.dice import Throw
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import Chain, End, Number, State, TooLarge, explore
from oddscalc.markov.components import components
from oddscalc.markov.solve import solve
from oddscalc.teaching import limits
from oddscalc.teaching.derivation.state_names import states_words, throws_words
from oddscalc.text.lines import outcomes_name

LETTERS = [letter for letter in ascii_uppercase if letter not in "INOQR"]
"""The rest name matrices, or look like figures."""


@dataclass(frozen=True)
class MergedEnding:
    """All the ways to settle a bet that are worth the same."""

    key: str
    """`win`, or `win2` where wins differ in worth."""
    name: str
    side: Side
    net: Fraction | None
    probability: Fraction
    """The solver's figure."""


@dataclass(frozen=True)
class Transition:
    """The throws that lead from one state to one place."""

    to: str
    """A state's letter, or an ending's key."""
    ways: int
    throws: tuple[str, ...]


@dataclass(frozen=True)
class MergedState:
    """One state, or several that are alike. The throws are those of the first."""

    letter: str
    name: str
    first_name: str
    members: tuple[State, ...]
    moves: tuple[Transition, ...]

    def ways_to(self, target: str) -> int:
        return sum(move.ways for move in self.moves if move.to == target)


@dataclass(frozen=True)
class SmallChain:
    """A bet's chain with few enough states to work through by hand."""

    states: tuple[MergedState, ...]
    """The start comes first."""
    endings: tuple[MergedEnding, ...]
    whole: int
    """All the ways: 36 for fair dice."""

    def backward(self) -> list[list[MergedState]]:
        """Groups of states that lead to one another, each after all that it can reach."""
        places = {merged.letter: place for place, merged in enumerate(self.states)}
        rows = [{places.get(move.to, -1): 1 for move in merged.moves} for merged in self.states]
        groups = [sorted(group, reverse=True) for group in components(rows)]
        depth: dict[int, int] = {}
        for group in reversed(groups):
            below = (depth.get(target, 0) for place in group for target in rows[place])
            depth |= dict.fromkeys(group, 1 + max(below))
        groups.sort(key=lambda group: (depth[group[0]], group[0]))
        return [[self.states[place] for place in group] for group in groups]


def _endings(solved: Solved) -> tuple[MergedEnding, ...]:
    priced = solved.bet.priced
    alike: dict[tuple[Side, Fraction | None], list[tuple[Settlement, Number]]] = {}
    for end, p in solved.endings:
        alike.setdefault((end.side, end.net if priced else None), []).append((end, p))
    sides, met = Counter(side for side, _ in alike), Counter[Side]()
    found = []
    for (side, net), each in alike.items():
        met[side] += 1
        key = f"{side}{met[side]}" if sides[side] > 1 else str(side)
        name = outcomes_name([end for end, _ in each])
        found.append(MergedEnding(key, name, side, net, exact(sum(p for _, p in each))))
    return tuple(found)


class Survey:
    """Every state of a bet, one throw at a step. `chain` is None if there are too many to list."""

    def __init__(self, solved: Solved) -> None:
        self._solved, self._dice = solved, solved.dice
        self._follower = Follower(solved.bet.watched_game, solved.dice)
        self._keys: dict[Any, End] = {}
        self.endings = _endings(solved)
        self.whole = solved.dice.all_ways
        self.most = limits.LISTED_MOVES // len(solved.dice.throws)
        self.chain: Chain | None
        try:
            self.chain = explore(self._follower.start, self._step, self.most)
        except TooLarge:
            self.chain = None

    def _after(self, state: State, throw: Throw) -> State | End:
        target = self._follower.after(state, throw)
        if type(target) is not End:
            return target
        if target.outcome not in self._keys:
            end = self._solved.bet.settle(target.outcome)
            fits = (e for e in self.endings if e.side is end.side and e.net in (None, end.net))
            self._keys[target.outcome] = End(next(fits).key)
        return self._keys[target.outcome]

    def _step(self, state: State) -> Iterator[tuple[State | End, Number]]:
        return ((self._after(state, throw), p) for throw, p in self._dice.throws.items())

    def merged(self) -> SmallChain | None:
        """The whole chain, or None if more states remain than can be shown."""
        classes = _alike(self.chain) if self.chain else None
        if self.chain is None or classes is None:
            return None
        groups: dict[int, list[State]] = {}
        for state, number in zip(self.chain.states, classes, strict=True):
            groups.setdefault(number, []).append(state)
        return self._lettered(list(groups.values()), len(groups))

    def first_step(self) -> tuple[SmallChain, dict[str, Fraction]] | None:
        """The start and the states next to it, with the solver's probability of a win in each."""
        chain = self.chain
        if chain is None or len(chain.rows[0]) > limits.SHOWN_STATES:
            return None
        wins = {ending.key for ending in self.endings if ending.side is Side.WIN}

        def onward(place: int) -> Iterator[tuple[int | End, Number]]:
            for target, p in chain.rows[place].items():
                yield target if target >= 0 else End(chain.outcomes[~target] in wins), p

        near = [0, *(place for place in chain.rows[0] if place > 0)]
        won = [solve(explore(place, onward), ()).probabilities.get(True, 0) for place in near[1:]]
        found = self._lettered([[chain.states[place]] for place in near], 1)
        return found, {s.letter: exact(p) for s, p in zip(found.states[1:], won, strict=True)}

    def _lettered(self, groups: Sequence[Sequence[State]], with_moves: int) -> SmallChain:
        """Each group as one state. Only the first `with_moves` of them get their moves."""
        letters = {state: LETTERS[n] for n, group in enumerate(groups) for state in group}
        order = [*(ending.key for ending in self.endings), *LETTERS]
        states = []
        for place, group in enumerate(groups):
            throws: dict[str, list[Throw]] = {}
            for throw in self._dice.throws if place < with_moves else ():
                target = self._after(group[0], throw)
                to = str(target.outcome) if type(target) is End else letters[target]
                throws.setdefault(to, []).append(throw)
            letter = LETTERS[place]
            targets = sorted(throws, key=lambda to: (to == letter, order.index(to)))
            moves = tuple(self._move(to, throws[to]) for to in targets)
            watched = self._solved.bet.watched_game
            name, first = (states_words(watched, self._dice, each) for each in (group, group[:1]))
            states.append(MergedState(letter, name, first, tuple(group), moves))
        return SmallChain(tuple(states), self.endings, self.whole)

    def _move(self, to: str, throws: Sequence[Throw]) -> Transition:
        ways = exact(sum(self._dice.throws[throw] for throw in throws)) * self.whole
        return Transition(to, int(ways), tuple(throws_words(throws, self._dice)))


def _alike(chain: Chain) -> list[int] | None:
    """A class for each state, such that alike states have the same ways to every class.

    All start as one class, which is split until nothing tells its members apart.
    """
    classes, count = [0] * len(chain.rows), 1
    while count <= limits.SHOWN_STATES:
        found: dict[object, int] = {}
        split = []
        for own, row in zip(classes, chain.rows, strict=True):
            ways: dict[int, Number] = {}
            for target, p in row.items():
                to = classes[target] if target >= 0 else target
                ways[to] = ways[to] + p if to in ways else p
            leads_to = frozenset((to, int(p.p), int(p.q)) for to, p in ways.items())
            split.append(found.setdefault((own, leads_to), len(found)))
        if len(found) == count:
            return classes
        classes, count = split, len(found)
    return None


def small_chain(solved: Solved) -> SmallChain:
    """For a bet that is known to have few states."""
    found = Survey(solved).merged()
    assert found is not None
    return found
