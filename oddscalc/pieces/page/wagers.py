"""Each bet as a table of states, so that the page can settle it and price it as it goes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from oddscalc import limits
from oddscalc.analysis.second_opinion import confirm
from oddscalc.betting.automata.watchers import Side
from oddscalc.figures import exact, percent
from oddscalc.games.dice import Throw
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import End, Number, State, TooLarge, explore, past_limit
from oddscalc.markov.solve import ONE, probability_from_each
from oddscalc.pieces.bet_rows import figures_at, row
from oddscalc.pieces.facts import HouseBet
from oddscalc.play.chips import exact_stakes, least_stake, whole_stake
from oddscalc.play.hazard import is_spoilt_by_a_choice
from oddscalc.play.position import Position
from oddscalc.play.prices import is_banked
from oddscalc.play.wager import TableBet, Wager, as_made_at
from oddscalc.teaching.course import PageBets
from oddscalc.teaching.derivation.state_names import states_words
from oddscalc.teaching.rounds import key_total, openings
from oddscalc.text.lines import outcome_name

_ANYWHERE = "any state"
_MOST_NAMED = 500
"""Words for more states would make the page slow to print and to open."""


class _StateTable:
    """A wager of one unit at one price, from every state in which the page can have it."""

    def __init__(self, wager: Wager, throws: Sequence[Throw]) -> None:
        self._wager, self._throws = wager, throws
        self._solved, self._follower = wager.bet.solved, wager.bet.follower
        self._states: list[State] = []
        self._numbers: dict[State, int] = {}
        self._ends: dict[Any, int] = {}

    def entry(self, position: Position) -> int:
        return self._number(self._wager.state(position))

    def _number(self, state: State | End) -> int:
        """The number by which the page knows a state. That of an end is negative."""
        if isinstance(state, End):
            return self._ends.setdefault(state.outcome, ~len(self._ends))
        if state not in self._numbers:
            if len(self._states) == limits.PAGE_STATES:
                raise past_limit(limits.PAGE_STATES, "states")
            self._numbers[state] = len(self._states)
            self._states.append(state)
        return self._numbers[state]

    def data(self) -> dict[str, Any]:
        rows, named = [], []
        for state in self._states:
            rows.append([self._number(self._follower.after(state, t)) for t in self._throws])
            named.append(dict(self._on_naming(state)))
        columns = [*zip(*rows, strict=True)]
        unlike = [*dict.fromkeys(columns)]
        solved, chips, unit = self._solved, self._wager.bet.limits, self._wager.stake
        least, ends = least_stake(unit, chips), map(self._wager.settled, self._ends)
        return {
            "unit": unit,
            "least": least,
            "most": max(least, chips.maximum - chips.maximum % unit) if chips.maximum else None,
            "column": [unlike.index(column) for column in columns],
            "moves": unlike,
            "named": named if any(named) else [],
            "odds": self._odds(rows),
            "where": [*map(self._where, self._states)] if len(rows) <= _MOST_NAMED else [],
            "ends": [
                {
                    "net": paid.net,
                    "name": "" if solved.has_one_price else outcome_name(paid.settlement),
                }
                for paid in ends
            ],
        }

    def _where(self, state: State) -> str:
        """What the bet remembers in this state, in words, if anything."""
        if state[1] == self._follower.start[1]:
            return ""
        return f"{states_words(self._solved.bet.watched_game, self._solved.dice, [state])}."

    def _on_naming(self, state: State) -> Iterator[tuple[int | None, int | None]]:
        """Where it goes when the player names or keeps each key total. None if handed back."""
        game, follower = self._solved.house.game, self._follower
        (phase, turn), memory = state
        if phase != game.home or not self._solved.bet.watched_game.follows_game:
            return
        goes_back = is_spoilt_by_a_choice(self._wager._replace(memory=memory), game)
        for at in openings(game) if game.kept else ():
            moved = follower.moved_to(state, at, turn)
            yield key_total(game, at), None if goes_back else self._number(moved)

    def spare_chips(self) -> list[dict[str, Any]]:
        """For each number of chips over a multiple of the unit: how many play, and what they add.

        Only a ride stakes such an amount, and it is never less than one unit.
        """
        unit = self._wager.stake
        if unit > limits.PAGE_STATES:
            raise past_limit(limits.PAGE_STATES, "stakes")
        even = {end: self._wager.settled(end).net for end in self._ends}
        return [
            {
                "played": wager.stake - unit,
                "nets": [wager.settled(end).net - net for end, net in even.items()],
            }
            for wager in (Wager.of(self._wager.bet, unit + spare) for spare in range(unit))
        ]

    def _odds(self, rows: Sequence[Sequence[int]]) -> list[str]:
        solved, numbers = self._solved, range(len(rows))
        sides = {n: End(solved.bet.settle(outcome).side) for outcome, n in self._ends.items()}
        shares = [solved.dice.throws[throw] for throw in self._throws]

        def step(number: Any) -> Iterator[tuple[Any, Number]]:
            if number == _ANYWHERE:
                return ((each, ONE / len(rows)) for each in numbers)
            return ((sides.get(to, to), p) for to, p in zip(rows[number], shares, strict=True))

        chain = explore(_ANYWHERE, step)
        win, lose = (
            [exact(p) for p in probability_from_each(chain, side, numbers, lambda _: 0)]
            if side in chain.outcomes
            else [Fraction(0)] * len(rows)
            for side in (Side.WIN, Side.LOSE)
        )
        if (start := self._numbers.get(self._follower.start)) is not None:
            confirm({solved.bet.phrase: (exact(solved.probability(Side.WIN)), win[start])})
        return [*map(_as_it_stands, win, lose)]


@lru_cache(maxsize=1024)
def _as_it_stands(win: Fraction, lose: Fraction) -> str:
    if not win or not lose:
        return "It cannot lose now." if win else "It cannot win now."
    return f"From here it wins {percent(win)} of the time."


def _unit(bet: TableBet) -> int | None:
    """The least stake that is paid exactly. Its multiples are paid in proportion."""
    paid = bet.in_chips.bet
    return min(exact_stakes(paid, whole_stake(paid), None, None), default=None)


def followed(
    bet: HouseBet, page_bets: PageBets, positions: Sequence[Position], throws: Sequence[Throw]
) -> dict[str, Any] | None:
    """All that the page needs to follow a bet, or None if only a ruling can follow it."""
    usual, offer, house = bet.solved, bet.offer, bet.solved.house
    is_plain = usual.bet.priced and not offer.rides and not usual.bet.rounds
    if not is_plain or usual.solution.states > limits.PAGE_STATES:
        return None
    is_stake = offer.name == page_bets.stake
    everywhere = [*map(TableBet, bet.offered.everywhere)]
    made = [as_made_at(position, everywhere) for position in positions]
    units = {each: _unit(each) for each in dict.fromkeys(made) if each}
    # The stake is set afterwards, since true odds give no price where the bet cannot win.
    wagers = (Wager.of(each, 0)._replace(stake=unit) for each, unit in units.items() if unit)
    tables = {wager.bet: _StateTable(wager, throws) for wager in wagers}
    if not units or len(tables) < len(units):
        return None
    try:
        opens = [
            each and ([*tables].index(each), tables[each].entry(position))
            for each, position in zip(made, positions, strict=True)
        ]
        prices = [table.data() | {"pays": _pays(bet, b.solved)} for b, table in tables.items()]
        if is_stake and "ride" in house.chip_rule_topics:
            prices = [
                p | {"spare": t.spare_chips()} for p, t in zip(prices, tables.values(), strict=True)
            ]
    except TooLarge:
        return None
    backer, other = ("the player", "the house") if is_banked(usual) else ("“for”", "“against”")
    if is_stake:
        backer, other = f"the {house.game.player}", other if house.banks(offer) else "the cover"
    return {
        "name": offer.name,
        "terms": row(bet).words,
        "backer": backer,
        "other": other,
        "banked": is_banked(usual),
        "ownRound": offer.own_round,
        "isExample": page_bets.is_example(offer),
        "opens": opens,
        "prices": prices,
    }


def _pays(bet: HouseBet, solved: Solved) -> str:
    figures = figures_at(bet, solved.bet.start)
    return figures.pays if figures and figures.proportion else ""
