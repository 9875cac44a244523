"""Which standing bets each throw of Craps settles. It is found by throwing at the bets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chain import Follower
from oddscalc.editions.craps.rules import resting, resting_odds
from oddscalc.games.craps import at_point, points
from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING, Phase
from oddscalc.markov.chain import End, State
from oddscalc.pieces.crib.parts import Deal, DealTable
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.rounds import call_word
from oddscalc.words import listed, sentences

RESTS = "†"
"""Marks what a come-out does not settle."""
_ON_NUMBERS = ("place", "buy", "put", "big", "hardways", "lay", "place to lose")


class _BetOnTheFelt(NamedTuple):
    """A bet on the felt, at some moment of its life."""

    name: str
    kind: str
    """What all such are called together."""
    bet: HouseBet
    follower: Follower
    state: State

    def result(self, throw: Throw) -> Side | None:
        end = self.follower.after(self.state, throw)
        return self.bet.solved.bet.settle(end.outcome).side if isinstance(end, End) else None


def _put_down(
    name: str, kind: str, bet: HouseBet, phase: Phase, first: Throw | None = None
) -> _BetOnTheFelt:
    follower = Follower(bet.solved.bet.watched_game, bet.solved.dice)
    state = follower.start if first is None else follower.after(follower.start, first)
    return _BetOnTheFelt(name, kind, bet, follower, follower.moved_to(state, phase, 0))


def _those(side: Side, bets: Sequence[_BetOnTheFelt], throws: Sequence[Throw]) -> str:
    kinds: dict[str, list[str]] = {}
    for bet in bets:
        if these := [throw for throw in throws if bet.result(throw) is side]:
            others = [throw for throw in throws if throw not in these]
            proviso = (
                f" if {these[0]}" if these[0][0] == these[0][1] else f" unless {listed(others)}"
            )
            kinds.setdefault(bet.kind, []).append(bet.name + (proviso if others else ""))
    return "; ".join(each[0] if len(each) == 1 else kind for kind, each in kinds.items())


def _deal(label: str, bets: Sequence[_BetOnTheFelt], throws: Sequence[Throw], then: str) -> Deal:
    pay, take, push = (_those(side, bets, throws) for side in (Side.WIN, Side.LOSE, Side.PUSH))
    return Deal(label, pay, take, sentences(push and f"Hand back {push}.", then))


def deal_tables(facts: Facts) -> list[DealTable]:
    key = sentences(resting(facts), resting_odds(facts))
    numbers = [*_the_numbers(facts)]
    rests = any(bet.solved.bet.watched_game.rests for bet in facts.group(*_ON_NUMBERS))
    footnote = f"{RESTS} Only while a point is on." if rests or resting_odds(facts) else ""
    return [
        DealTable("The line", "Call", _the_line(facts)),
        DealTable("Come bets and the numbers", "Throw", numbers, key, footnote),
    ]


def _the_line(facts: Facts) -> list[Deal]:
    game = facts.house.game
    point = points(game)[0]
    found: dict[object, tuple[Deal, list[int]]] = {}
    for phase in (game.home, at_point(game, point)):
        bets = [
            _put_down(
                f"{name} and its odds" if phase.numbers and bet.solved.bet.odds else name,
                name,
                bet,
                phase,
            )
            for name in ("Pass Line", "Don't Pass")
            if (bet := facts.usual(name))
        ]
        for total, throws in game.dice.by_total.items():
            event, to = game.rule(phase, total)
            if event != NOTHING:
                puck = (
                    "Puck ON at the number." if to.numbers else "Puck OFF." if phase.numbers else ""
                )
                then = sentences(puck, "The dice pass." if event == game.turn.event else "")
                deal = _deal(call_word(game, event), bets, throws, then)
                results = tuple(bet.result(throws[0]) for bet in bets)
                _, totals = found.setdefault((event, results), (deal, []))
                totals.extend([] if phase.numbers else [total])
    return [
        deal._replace(throw=f"{deal.throw}: {', '.join(map(str, totals))}") if totals else deal
        for deal, totals in found.values()
    ]


def _the_numbers(facts: Facts) -> Iterator[Deal]:
    """What each total does to the Come bets and the numbers, while a point is on."""
    game = facts.house.game
    phase, comes = at_point(game, points(game)[0]), facts.named(("Come", "Don't Come"))
    bets = []
    for bet in comes:
        name, behind = bet.offer.name, bet.solved.bet.odds
        odds = f" and its odds{RESTS * behind.returned}" if behind else ""
        bets.append(_put_down(f"new {name}", f"new {name}", bet, phase))
        bets += [
            _put_down(
                f"{name} on {n}{odds}", f"every {name} on a number{odds}", bet, phase, throws[0]
            )
            for n, throws in game.dice.by_total.items()
            if n in points(game)
        ]
    for bet in (each for group in _ON_NUMBERS for each in facts.group(group)):
        mark = RESTS * bet.solved.bet.watched_game.rests
        bets.append(
            _put_down(bet.offer.name + mark, f"every {bet.offer.any_member}{mark}", bet, phase)
        )
    moving = listed((bet.offer.name for bet in comes), "and")
    for total, throws in game.dice.by_total.items():
        then = f"Move new {moving} to {total}." if comes and total in points(game) else ""
        deal = _deal(str(total), bets, throws, then)
        if any(deal[1:]):
            yield deal
