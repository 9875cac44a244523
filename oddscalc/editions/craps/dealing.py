"""Which bets each throw of Craps settles. It is found by throwing at the bets."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chain import Follower
from oddscalc.editions.craps.bets import (
    COME_BETS,
    HOP_GROUPS,
    LINE_BETS,
    LINE_GROUPS,
    NUMBER_GROUPS,
    ONE_THROW_GROUPS,
)
from oddscalc.games.craps import at_point, points
from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING, Phase
from oddscalc.houses.offers import members_name
from oddscalc.markov.chain import End
from oddscalc.messages import gettext, ngettext, translated
from oddscalc.pieces.bet_names import in_short, short_names
from oddscalc.pieces.crib.parts import Deal, DealTable
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.calls import call_word
from oddscalc.text.small_words import listed
from oddscalc.words import sentences

ODDS_RETURNED, RESTS = "†", "‡"
"""The marks of two footnotes, on what a come-out does not settle."""
_ONE_THROW = (*ONE_THROW_GROUPS, "split")


class _BetOnTheFelt(NamedTuple):
    """A bet on the felt, at some moment of its life."""

    name: str
    bet: HouseBet
    results: dict[Throw, Side]
    """The throws that would settle it now, and how."""
    kind: Hashable = None
    """Equal for bets that, when one throw settles several, are all called by `all_name`."""
    all_name: str = ""


def _put_down(name: str, bet: HouseBet, phase: Phase, first: Throw | None = None) -> _BetOnTheFelt:
    made = bet.solved.bet
    follower = Follower(made.watched_game, bet.solved.dice)
    state = follower.start if first is None else follower.after(follower.start, first)
    state = follower.moved_to(state, phase, 0)
    ends = ((throw, follower.after(state, throw)) for throw in made.game.dice.faces)
    results = {throw: made.settle(end.outcome).side for throw, end in ends if isinstance(end, End)}
    return _BetOnTheFelt(name, bet, results)


def _those(side: Side, bets: Sequence[_BetOnTheFelt], throws: Sequence[Throw]) -> list[str]:
    """The names of the bets that these throws of one total settle in this way."""
    kinds: dict[Hashable, list[tuple[_BetOnTheFelt, list[Throw]]]] = {}
    for bet in bets:
        if these := [throw for throw in throws if bet.results.get(throw) is side]:
            kinds.setdefault(bet.kind or bet.bet, []).append((bet, these))
    return [
        *in_short(
            bet.all_name if more else _with_proviso(bet.name, these, throws)
            for (bet, these), *more in kinds.values()
        )
    ]


def _with_proviso(name: str, these: Sequence[Throw], throws: Sequence[Throw]) -> str:
    others = [throw for throw in throws if throw not in these]
    if not others:
        return name
    if len(these) <= len(others):
        return gettext("{bet} if {throws}", bet=name, throws=listed(these))
    return gettext("{bet} unless {throws}", bet=name, throws=listed(others))


def _deal(label: str, bets: Sequence[_BetOnTheFelt], throws: Sequence[Throw]) -> Deal:
    pay, take, push = (_those(side, bets, throws) for side in (Side.WIN, Side.LOSE, Side.PUSH))
    return Deal(
        label, pay, take, gettext("Hand back: {bets}.", bets=listed(push, "and")) if push else ""
    )


def deal_tables(facts: Facts, one_throw: Sequence[HouseBet]) -> list[DealTable]:
    game = facts.house.game
    on_a_point = at_point(game, points(game)[0])
    note = _left_out([bet for bet in facts.own if bet.offer.name in LINE_BETS])
    return [
        DealTable(gettext("On the come-out"), _the_line(facts, game.home), note),
        DealTable(gettext("While a point is on"), _the_line(facts, on_a_point), note),
        _the_rest(facts, on_a_point, one_throw),
    ]


def _left_out(bets: Sequence[HouseBet]) -> str:
    """A rewritten bet may depend on more than the throw, so no table can be trusted with it."""
    if not bets:
        return ""
    return ngettext(
        "{bets} is not in this table. Settle it by its own terms, on the rule sheet.",
        "{bets} are not in this table. Settle them by their own terms, on the rule sheet.",
        len(bets),
        bets=listed(short_names(bets), "and"),
    )


def _the_line(facts: Facts, phase: Phase) -> list[Deal]:
    """A row for each call, with the totals that bring it."""
    game, bets = facts.house.game, []
    for bet in facts.named(LINE_BETS):
        name, has_odds = bet.offer.name, phase.numbers and bet.solved.bet.odds
        bets.append(
            _put_down(gettext("{bet} and its odds", bet=name) if has_odds else name, bet, phase)
        )
    alike: dict[object, list[int]] = {}
    for total, throws in game.dice.by_total.items():
        if (event := game.rule(phase, total).event) != NOTHING:
            results = (bet.results.get(throws[0]) for bet in bets)
            alike.setdefault((event, *results), []).append(total)
    rows = []
    for totals in sorted(alike.values(), key=lambda each: _rank(facts, phase, each[0])):
        is_the_point = totals == [number for _, number in phase.numbers]
        label = gettext("The point") if is_the_point else ", ".join(map(str, totals))
        deal = _deal(label, bets, game.dice.by_total[totals[0]])
        event, to = game.rule(phase, totals[0])
        then = sentences(
            deal.then,
            gettext("Puck on, at that number.") if to.numbers else "",
            gettext("Puck off.") if phase.numbers else "",
            gettext("The dice pass.") if event == game.turn.event and game.turn.after == 1 else "",
        )
        rows.append(deal._replace(call=call_word(game, event), then=then))
    return rows


def _rank(facts: Facts, phase: Phase, total: int) -> tuple[bool, bool]:
    """What wins for the shooter, then what loses, and then the rest."""
    event = facts.house.game.rule(phase, total).event
    return not event.wins, not event.loses


def _the_rest(facts: Facts, phase: Phase, one_throw: Sequence[HouseBet]) -> DealTable:
    """What each total does to the Come bets, the numbers and the bets on one throw."""
    standing = [*_come_bets(facts, phase), *_on_the_numbers(facts, phase)]
    # One that is off on a come-out follows the game, so is not known to take one throw.
    resting = (b for b in facts.group(*_ONE_THROW) if b not in one_throw)
    brief = [_put_down(_marked(bet), bet, phase) for bet in (*resting, *one_throw)]
    rows = []
    for total, throws in facts.house.game.dice.by_total.items():
        deal = _deal(str(total), [*standing, *brief], throws)
        deal = deal._replace(take=_those(Side.LOSE, standing, throws))
        if deal.pay or deal.take or deal.then:
            rows.append(deal)
    made = [each.bet.solved.bet for each in (*standing, *brief)]
    rewritten = facts.rewritten(*LINE_GROUPS, *NUMBER_GROUPS, *_ONE_THROW)
    note = sentences(
        _left_out([b for b in rewritten if b not in one_throw and b.offer.name not in LINE_BETS]),
        gettext("Bets on one throw are not listed where they lose.") if brief else "",
        gettext("For a hop, look at the faces.") if facts.group(*HOP_GROUPS) else "",
        gettext("{mark} On a come-out, hand these odds back.", mark=ODDS_RETURNED)
        if any(bet.odds and bet.odds.returned for bet in made)
        else "",
        gettext("{mark} Off on a come-out: leave it where it is.", mark=RESTS)
        if any(bet.watched_game.rests for bet in made)
        else "",
    )
    return DealTable(gettext("On every throw"), rows, note)


def _marked(bet: HouseBet, name: str = "") -> str:
    return translated(name or bet.offer.name) + RESTS * bet.solved.bet.watched_game.rests


def _come_bets(facts: Facts, phase: Phase) -> Iterator[_BetOnTheFelt]:
    game = facts.house.game
    for bet in facts.named(COME_BETS):
        name = bet.offer.name
        yield _put_down(_marked(bet, gettext("New {bet}", bet=name)), bet, phase)
        every = _with_odds(bet, gettext("Every {bet} on a number", bet=name))
        for point in points(game):
            one = _with_odds(bet, gettext("{bet} on {point}", bet=name, point=point))
            moved = _put_down(one, bet, phase, game.dice.by_total[point][0])
            yield moved._replace(kind=(bet, "on a number"), all_name=every)


def _with_odds(bet: HouseBet, name: str) -> str:
    odds, marked = bet.solved.bet.odds, _marked(bet, name)
    if not odds:
        return marked
    return gettext("{bet} and its odds", bet=marked) + ODDS_RETURNED * odds.returned


def _on_the_numbers(facts: Facts, phase: Phase) -> Iterator[_BetOnTheFelt]:
    for group in NUMBER_GROUPS:
        for bet in (bets := facts.group(group)):
            family = bet.offer.family or bet.offer.name
            every = gettext("Every {bet} bet", bet=members_name(family, ()))
            if facts.rewritten(group):
                every = members_name(family, (each.offer.n for each in bets))
            on_the_felt = _put_down(_marked(bet), bet, phase)
            yield on_the_felt._replace(kind=family, all_name=_marked(bet, every))
