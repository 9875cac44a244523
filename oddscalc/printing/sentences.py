"""The rules of a house as sentences, made from its rule table."""

from collections.abc import Iterator
from typing import NamedTuple

from oddscalc.analysis.table import CrapsTable, HazardTable
from oddscalc.betting.chips import ROUNDING_WORDS
from oddscalc.figures import amount, fraction, percent
from oddscalc.games.craps import CrapsRules
from oddscalc.games.game import Event, Game, Phase
from oddscalc.games.hazard import HazardRules
from oddscalc.houses.house import House
from oddscalc.printing.bet_rows import chips, edge_text, price, row
from oddscalc.printing.facts import Facts, Posted, is_usual
from oddscalc.text.calls import dice_pass
from oddscalc.words import capitalised, counted, listed, spelt

BLANK = "________"
"""Where the house writes in a figure by hand."""
EDGE = "The edge is the average loss, as a share of the stake and any commission."


class Sentence(NamedTuple):
    topic: str
    text: str


def rules_of(facts: Facts) -> list[Sentence]:
    rules = facts.house.rules
    game = _hazard(facts, rules) if isinstance(rules, HazardRules) else _craps(facts, rules)
    return [*game, Sentence("Chips", paying_in_chips(facts))]


def fee(rules: HazardRules) -> str:
    if rules.fee is None:
        return BLANK
    if rules.fee.of_stake:
        return f"{amount(rules.fee.amount * 100)}% of the stake"
    return counted(int(rules.fee.amount), "chip")


def has_fee(rules: HazardRules) -> bool:
    """A caster who must choose pays only if the house has named a fee."""
    return rules.main_may_be_chosen and (rules.main_is_thrown or rules.fee is not None)


def setting_the_main(game: Game, rules: HazardRules) -> str:
    mains = listed(game.mains)
    if not rules.main_is_thrown:
        return f"The caster {'names' if len(game.mains) > 1 else 'plays with'} a Main of {mains}."
    if game.totals(game.home, Event.OUT):
        return f"The caster throws for the Main: {mains}. Any other total is an Out, with no Main."
    return f"The caster throws until the dice show {mains}. That is the Main."


def first_throw(game: Game) -> str:
    if len(game.mains) > 1:
        return "The next throw may be a Nick (a win) or an Out (a loss), as shown for that Main."
    nicks, outs = (listed(game.totals(game.home, event)) for event in (Event.NICK, Event.OUT))
    calls = [f"{nicks} is a Nick, and wins"] * bool(nicks) + [f"{outs} is an Out"] * bool(outs)
    return f"On the first throw, {'; '.join(calls) or 'nothing wins or loses'}."


CHANCE = (
    "Any other total is the Chance. The caster throws on until the Chance comes again, a Nick, "
    "or the Main comes, an Out."
)


def who_puts_up(table: HazardTable | CrapsTable) -> str:
    """How odds are read, on an example from this table."""
    if isinstance(table, CrapsTable):
        odds = max(table.points.values(), key=lambda point: point.win).true_odds
        stake, win = chips(odds)
        return f"At {odds}, you put up {stake} and win {win}, and keep your stake."
    for main, each in sorted(table.mains.items(), reverse=True):
        for chance, standing in each.chances.items():
            backing, against = chips(standing.true_odds)
            if backing != against and "1" not in (backing, against):
                return (
                    f"Chance {chance} against Main {main} is {standing.true_odds}: the caster's "
                    f"side puts up {backing} chips, the other side {against}, and the winner "
                    "takes all."
                )
    return "The caster's side puts up the second figure, and the other side the first."


def priced_from(game: Game) -> str:
    """True odds in Hazard shift with the Main, so a list of bets says which its figures assume."""
    if len(game.mains) < 2:
        return ""
    if game.home.main:
        return f"Figures are for a caster who chooses {game.home.main}."
    return "Figures are for Mains that are thrown."


def _hazard(facts: Facts, rules: HazardRules) -> Iterator[Sentence]:
    game = facts.house.game
    banker = "The house covers" if rules.banker == "house" else "The other players cover"
    stake = "One player, the caster, throws two dice. Anyone may bet."
    if caster := facts.usual("Caster wins"):
        stake += f" {banker} the caster's stake, at {price(caster)}."
    yield Sentence("The caster", stake)
    yield Sentence("The Main", setting_the_main(game, rules))
    yield Sentence("The first throw", first_throw(game))
    if any(map(game.chances, game.mains)):
        yield Sentence("The Chance", f"{CHANCE} No other total counts.")
    yield Sentence("The turn", f"A Nick or an Out ends the round. {dice_pass(game)}")
    if has_fee(rules):
        choice = "name the Main instead of throwing for it" if rules.main_is_thrown else "name it"
        yield Sentence("Choosing the Main", f"The caster may {choice}, for a fee of {fee(rules)}.")
    if (ride := facts.usual("Let it ride")) and ride.solved.bet.priced:
        rounds = rules.ride_rounds
        yield Sentence(
            "Riding",
            "After a Nick the caster may let stake and winnings ride, and keeps the same Main"
            f"{', with no new fee' * has_fee(rules)}. "
            + "Each ridden round counts toward the turn. " * (game.turn.counts == "rounds")
            + f"A ride of {spelt(rounds)} round{'s' * (rounds > 1)} pays {price(ride)}.",
        )
    between = "Any players may bet with one another, with or without the caster."
    if facts.house.banks_all:
        between = f"The house covers every bet on this sheet. {between}"
    yield Sentence("Side bets", f"{between} The house recommends true odds.")


def come_out(game: Game) -> str:
    natural, craps = (listed(game.totals(game.home, e)) for e in (Event.NATURAL, Event.CRAPS))
    calls = [f"{natural} is a natural, and wins"] * bool(natural) + [
        f"{craps} is craps, and loses"
    ] * bool(craps)
    return f"{'; '.join([*calls, f'{listed(game.points)} becomes the point'])}."


def shooter_wins(table: HazardTable | CrapsTable) -> str:
    return f"The shooter wins {fraction(table.win)} of all rounds, or {percent(table.win)}."


def odds_limit(game: Game, rules: CrapsRules) -> str:
    points: dict[int, list[int]] = {}
    for point in game.points:
        points.setdefault(rules.odds.on(point), []).append(point)
    if len(points) == 1:
        return f"{next(iter(points))} times the stake"
    return listed((f"{times}× on {listed(each)}" for times, each in points.items()), "and")


def takes_odds(facts: Facts, group: str, *lines: str) -> bool:
    """Whether odds may go behind one of these line bets, on the usual terms."""
    odds = [offer for offer in facts.house.bets if offer.group == group]
    usual = (is_usual(offer, facts.house) and str(offer.pays) == "true odds" for offer in odds)
    return bool(facts.named(lines)) and bool(odds) and all(usual)


def most_odds(facts: Facts) -> str:
    """Empty where no odds are taken."""
    rules = facts.house.rules
    if isinstance(rules, CrapsRules) and any(bet.solved.bet.odds for bet in facts.bets):
        return f"Odds go up to {odds_limit(facts.house.game, rules)}."
    return ""


def _rests(bet: Posted) -> bool:
    return bet.solved.bet.course.rests and bet.offer.come_out == "works"


def resting(facts: Facts) -> str:
    """Which standing bets work on a come-out."""
    names = {"place": "Place", "buy": "Buy", "lay": "Lay", "hardways": "hardway"}
    off = dict.fromkeys(b.offer.group for b in facts.bets if b.usual and _rests(b))
    working = [name for group, name in names.items() if facts.group(group) and group not in off]
    rests = [names.get(group, capitalised(group)) for group in off]
    return " ".join(
        capitalised(f"{listed(groups, 'and')} bets {verb}.")
        for groups, verb in ((working, "work on every throw"), (rests, "are off on a come-out"))
        if groups
    )


def commission(facts: Facts, *groups: str) -> str:
    """On these groups of bets, or on all that usually bear one."""
    bets = facts.group(*groups or ("buy", "lay"))
    charges = {bet.offer.group: bet.figures.commission for bet in bets}
    return " ".join(f"{g.title()} costs {charge}." for g, charge in charges.items() if charge)


def _craps(facts: Facts, rules: CrapsRules) -> Iterator[Sentence]:
    game = facts.house.game
    out = listed(game.totals(Phase(point=game.points[0]), Event.SEVEN_OUT))
    yield Sentence("The come-out", f"The shooter throws two dice. {come_out(game)}")
    yield Sentence(
        "The point",
        f"The shooter throws on until the point comes again, and is made, or a {out} comes "
        "first. That is the seven-out, and the dice pass.",
    )
    for bet in facts.group("line", "don't"):
        line = row(bet)
        figures = f"True odds are {line.figures[0].true_odds}; the edge is {edge_text(line.edge)}."
        yield Sentence(line.name, f"{line.words} It pays {price(bet)}. {figures}")
    if any(bet.solved.bet.odds for bet in facts.bets):
        yield Sentence(
            "Odds",
            f"Once a line bet has a point, odds may go behind it, up to {odds_limit(game, rules)}.",
        )
    if standing := resting(facts):
        yield Sentence("Standing bets", standing)


def stakes(house: House) -> str:
    least, most = house.chips.minimum, house.chips.maximum
    limits = [f"at least {counted(least, 'chip')}"] if least else []
    limits += [f"at most {counted(most, 'chip')}"] if most else []
    return f"A stake is {listed(limits, 'and')}." if limits else ""


def rounding(facts: Facts) -> str:
    """A house that takes no commission says nothing of one."""
    rule = facts.house.chips.rounding
    charges = any(bet.figures.commission for bet in facts.bets)
    words = ROUNDING_WORDS[rule]
    if not charges:
        words = words.replace(", and any commission up", "").replace(" and any commission", "")
    if rule == "down":
        words = words.replace("down", "down to whole chips")
    elif rule == "hand back" and charges:
        words += ", and any commission is rounded up"
    return f"{capitalised(words)}."


def paying_in_chips(facts: Facts) -> str:
    return f"{stakes(facts.house)} {rounding(facts)}".strip()
