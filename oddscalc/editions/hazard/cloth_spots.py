"""All that stands round Hazard's grid, on a cloth of either shape."""

from dataclasses import replace
from functools import partial

from oddscalc.editions.hazard import rules as wording
from oddscalc.games.hazard import CHANCE_STANDS, MAIN_THROW
from oddscalc.games.summary import summary
from oddscalc.houses.hazard import AGAINST_CASTER, CASTER
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces import bet_rows
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.layout import bet_spots
from oddscalc.pieces.layout.bet_spots import COVERED_HEIGHT, TITLE
from oddscalc.pieces.layout.parts import (
    CHIP,
    HEAVY,
    LIGHT,
    LOOK_ALIKE,
    SMALL,
    layout_rules,
    outline,
)
from oddscalc.pieces.layout.spots import Spot
from oddscalc.pieces.markers import PLAYERS
from oddscalc.text.rounds import Sentence, stage_rule

RING = 30
"""The width of a ring for the marker that counts the rounds."""
_IN_THE_ROW = "With a Main, its row says how many."
_BY_THE_MARKER = "As many chips as the marker's square says."


def places(facts: Facts) -> list[Spot]:
    return [_place(facts, n + 1) for n in range(PLAYERS)]


def _place(facts: Facts, number: int) -> Spot:
    """A player's own place. Its number is that of the player's tokens."""
    what = "" if facts.house.banks_all else "Your cover goes here"

    def draw(pen: Pen, box: Box) -> None:
        pen.area(f"Player {number}", box)
        outline(pen, box, HEAVY, "tint")
        name, figure, note = box.inset(3, 5).at_most(box.width, 76).rows(1, 3.4, 2)
        pen.text("PLAYER", name, Type(7, "bold", tracking=0.1))
        pen.text(str(number), figure, Type(34, "bold", "accent"))
        if number in LOOK_ALIKE:
            pen.path(Box(figure.middle[0] - 8, figure.bottom - 2, 16, HEAVY).path(), fill="accent")
        pen.text(what, note, Type(6.4, "italic", lines=2))

    return Spot(f"Player {number}", CHIP + 4, COVERED_HEIGHT, draw, stretches=False)


def side_bets(pen: Pen, facts: Facts, *, with_mains: bool) -> list[Spot]:
    """The side bets' boxes, the most wanted first. `with_mains` adds the bets on the Main."""
    spot = partial(_side_bet, pen)
    backing = [] if facts.house.banks_all else facts.named([CASTER])
    against = [] if _is_the_stake(facts) else facts.named([AGAINST_CASTER])
    standard = facts.group("first throw", "turn", *["main"] * with_mains)
    bet = facts.unlisted
    chance = [_on_the_chance(pen, bet)] if bet else []
    # The caster's own stake always has its place, so a warning must not say that it has none.
    backers = [replace(spot(bet), name="side bets on the caster") for bet in backing]
    return [*chance, *map(spot, (*facts.own, *standard)), *backers, *map(spot, against)]


def _is_the_stake(facts: Facts) -> bool:
    """Whether betting against the caster is just the other side of betting on the caster."""
    bets = facts.named([CASTER, AGAINST_CASTER])
    prices = [bet_rows.row(bet).figures[0].proportion for bet in bets]
    paired = len(prices) == 2 and prices[0] and prices[1] and prices[0].gain * prices[1].gain == 1
    return bool(paired) and not facts.house.banks_all


def _side_bet(pen: Pen, bet: HouseBet) -> Spot:
    if bet.solved.house.banks(bet.offer):
        return bet_spots.banked_spot(pen, bet, two_way=True)
    row = bet_rows.row(bet)
    if bet.usual and bet.offer.group == "first throw" and len(row.figures) > 1:
        before_a_main = not bet.solved.bet.start.numbers
        return bet_spots.covered_spot(
            pen, row, row.figures[0] if before_a_main else None, _IN_THE_ROW
        )
    return bet_spots.bet_spot(pen, bet)


def _on_the_chance(pen: Pen, bet: HouseBet) -> Spot:
    return bet_spots.covered_spot(pen, bet_rows.row(bet), None, _BY_THE_MARKER)


def rules(facts: Facts, *, all_placed: bool) -> list[Sentence]:
    """The grid shows how a round begins, so these start with how it ends."""
    game = facts.house.game
    stages = {each.stage.name: each for each in summary(game)}
    told = {CHANCE_STANDS: "The Chance"}
    if facts.house.stated:  # the grid does not show what a [game] does to the throw for the Main
        told = {MAIN_THROW: "The Main", **told}
    assumed = wording.priced_from(game) if facts.own or facts.group("first throw", "turn") else ""
    return [
        *(Sentence(told[name], stage_rule(game, stages[name])) for name in told if name in stages),
        *layout_rules(facts, all_placed=all_placed),
        *([Sentence("True odds", assumed)] if assumed else []),
    ]


def casters_spots(facts: Facts) -> list[Spot]:
    """The fee, the stake and the count of the turn."""
    house, turn = facts.house, facts.house.game.turn
    spots = []
    if fee := wording.fee(house):
        spots.append(_plain("Fee", "Fee", "To name the Main", fee, 72))
    if stake := facts.usual(CASTER):
        who = "The house covers it" if house.banks_all else "Covered from the players' places"
        rides = ". A ride stays here" if facts.usual("Let it ride") else ""
        pays = f"Pays {bet_rows.price(stake)}"
        spots.append(_plain(stake.offer.name, "The caster's stake", who + rides, pays, 110, HEAVY))
    width = max(70, min(RING * turn.after, 150) + 8)
    draw = partial(_rounds, counts=turn.counts, after=turn.after)
    return [*spots, Spot(turn.counts, width, CHIP + 6, draw)]


def _plain(
    area: str, title: str, note: str, price: str, width: float, weight: float = LIGHT
) -> Spot:
    def draw(pen: Pen, box: Box) -> None:
        pen.area(area, box)
        outline(pen, box, weight, "tint" if weight == HEAVY else "")
        above, middle, below = box.inset(4).at_most(box.width, 54).rows(1, 1.3, 1.3)
        pen.text(title.upper(), above, TITLE)
        pen.text(note, middle, Type(6, "italic", lines=2))
        pen.text(price, below, Type(9, "bold", lines=2))

    return Spot(area, width, CHIP + 6, draw)


def _rounds(pen: Pen, box: Box, counts: str, after: int) -> None:
    outline(pen, box)
    title, rings, note = box.inset(3).at_most(box.width, 56).rows(9, RING, 7)
    pen.text(counts.upper(), title, TITLE)
    pen.text("Then the dice pass", note, Type(SMALL, "italic"))
    spaces = rings.at_most(RING * 1.2 * after, RING).columns(*[1] * after)
    for n, each in enumerate(spaces, 1):
        ring = pen.circle(each.inset(0.7), LIGHT)
        pen.text(str(n), ring, Type(ring.height * 0.56))
