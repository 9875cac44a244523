"""A house's list of bets, with their pays and edges."""

from dataclasses import dataclass
from fractions import Fraction

from oddscalc import progress
from oddscalc.errors import Refusal
from oddscalc.figures import percent, ratio
from oddscalc.games import marks
from oddscalc.games.dice import FAIR, Dice
from oddscalc.games.game import Phase
from oddscalc.games.hazard import HazardRules
from oddscalc.houses.build import needs_position
from oddscalc.houses.find import Solved, solve_offer
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.study.odds import Edge, Verdict, odds
from oddscalc.wagers.clauses import Clauses
from oddscalc.wagers.watchers import Side
from oddscalc.words import listed


@dataclass(frozen=True)
class PayLine:
    name: str
    """Empty when the bet has one way to win."""
    pays: str
    """A price, or "push"."""


@dataclass(frozen=True)
class ListedBet:
    name: str
    group: str
    bet: str
    """The text that asks for this bet's odds."""
    reading: str
    pays: tuple[PayLine, ...]
    commission: str | None
    win: Fraction
    push: Fraction
    lose: Fraction
    true_odds: str
    verdict: Verdict | None
    edge: Edge | None


def solved_bets(house: House, dice: Dice = FAIR) -> list[Solved]:
    """Every bet that the house takes, but for standard bets that its rules leave no way to win.

    A bet whose figures depend on the point is left to `odds`, which can be told the point.
    """
    found = []
    for offer in house.bets:
        progress.report(f"Pricing {offer.name}")
        if needs_position(offer, house):
            continue
        try:
            solved = solve_offer(offer, house, dice=dice)
        except Refusal as refusal:
            named = str(refusal).startswith(offer.name)
            raise refusal if named else Refusal(f"{offer.name}: {refusal}") from None
        if offer.own or dice is not FAIR or solved.probability(Side.WIN):
            found.append(solved)
    return found


def pay_lines(solved: Solved) -> tuple[PayLine, ...]:
    """The pay table, from the least pay up. A split bet gives its net on the whole stake."""
    parts = solved.bet.parts
    if len(parts) > 1:
        paid = [(end.name.removesuffix(" wins"), end.net) for end, _ in solved.endings]
        order = [part.name for part in parts]
        paid.sort(key=lambda line: order.index(line[0]) if line[0] in order else len(order))
        names: dict[Fraction, list[str]] = {}
        for name, net in paid:
            if net is not None and net >= 0:
                names.setdefault(net, []).append(name)
        return tuple(
            PayLine(listed(names[net]), ratio(net) if net else "push") for net in sorted(names)
        )
    lines = [line for key, line in parts[0].lines.items() if key is not Side.PUSH]
    return tuple(
        PayLine("" if line.name == "win" else line.name, str(line.price or "push"))
        for line in lines
        if line.side is Side.PUSH or (line.side is Side.WIN and line.price)
    )


def listed_bet(solved: Solved) -> ListedBet:
    offer, answer, commission = solved.offer, odds(solved), solved.bet.parts[0].commission
    assert offer is not None
    return ListedBet(
        name=offer.name,
        group=offer.group,
        bet=answer.bet,
        reading=answer.reading,
        pays=pay_lines(solved),
        commission=str(commission) if commission else None,
        win=answer.win,
        push=answer.push,
        lose=answer.lose,
        true_odds=answer.true_odds,
        verdict=answer.verdict,
        edge=answer.edge,
    )


def bets(house: House, dice: Dice = FAIR) -> tuple[ListedBet, ...]:
    return tuple(map(listed_bet, solved_bets(house, dice)))


def warnings(house: House, listing: tuple[ListedBet, ...]) -> tuple[str, ...]:
    """A sentence for each way in which players can beat the house on a bet that it banks."""
    by_name = {offer.name: offer for offer in house.bets}
    found = []
    for bet in listing:
        offer = by_name[bet.name]
        if not house.banks(offer) or not bet.edge:
            continue
        edges = {"": bet.edge.per_bet} | _with_chosen_mains(house, offer)
        how, edge = min(edges.items(), key=lambda item: (item[1] >= 0 or bool(item[0]), item[1]))
        if edge < 0:
            found.append(
                f"Players beat the house on {bet.name}{how}, by {percent(-edge)} of the stake. "
                "Lower its price, change the rule, or withdraw the bet."
            )
    return tuple(found)


def _with_chosen_mains(house: House, offer: Offer) -> dict[str, Fraction]:
    """The edge at the posted price, for each Main that the caster may choose."""
    rules = house.rules
    if not isinstance(rules, HazardRules) or not rules.main_may_be_chosen or offer.taken:
        return {}
    usual = solve_offer(offer, house)
    if not any(map(marks.needs_game, usual.bet.course.watcher.marks)):
        return {}
    if usual.bet.start != house.game.home:
        return {}
    edges = {}
    for main in house.game.mains:
        edge = odds(solve_offer(offer, house, Clauses(offer.name, Phase(main)))).edge
        if edge:
            edges[f" when the caster chooses Main {main} (before the fee)"] = edge.per_bet
    return edges
