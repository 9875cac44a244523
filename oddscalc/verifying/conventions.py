"""What published tables take for granted about particular games, bets and houses.

The names of the bets are not here, but in the built-in house files.
"""

import re
from collections.abc import Iterable, Sequence

from oddscalc.games.two_dice import TWO_DICE
from oddscalc.houses.house import House
from oddscalc.houses.load import load
from oddscalc.houses.offers import Offer
from oddscalc.verifying.readers.sheet import SheetRow

TWO_DICE_HOUSE, THREE_DICE_HOUSE, MAINS_GRID_HOUSE = "craps", "sic-bo", "hazard"
"""The built-in houses whose bets published tables list."""
CRAPLESS_HOUSE = "crapless"
"""The built-in house that has bets on the totals that are no points in the usual game."""
POINTS = (4, 5, 6, 8, 9, 10)
BARRED = (2, 12)
"""The totals on which a Don't bet may push. Its figures are the same for either."""
THREE_DICE_WORDS = re.compile(
    r"sic[ -]?bo|tai sai|dai siu|chuck|birdcage|grand hazard|\b(any|specific) triples?\b"
    r"|\b((three|3) dice|total 216)\b|[a-z] ?\(?(/ ?|in |of )216\b"
)
"""The words that show a table to be of three dice."""
OTHER_PAYS: dict[str, dict[str, dict[int | None, str]]] = {
    "Field": {
        "the 12 or the 2 pays triple": {2: "2 to 1", 12: "3 to 1"},
        "the 2 and the 12 pay double": {2: "2 to 1", 12: "2 to 1"},
        "both the 2 and the 12 pay triple": {2: "3 to 1", 12: "3 to 1"},
    },
    "Fire Bet": {
        "it pays 10, 200 and 2,000 to 1": {4: "10 to 1", 5: "200 to 1", 6: "2000 to 1"},
        "it pays 7, 30, 150 and 300 for 1": {3: "6:1", 4: "29:1", 5: "149:1", 6: "299:1"},
    },
    "Make 'em All": {
        "it pays 175 for 1": {None: "175 for 1"},
        "it pays 175 to 1": {None: "175 to 1"},
    },
    **{bet: {"it pays 34 to 1": {None: "34 to 1"}} for bet in ("All Small", "All Tall")},
    **{bet: {"it pays 30 for 1": {None: "30 for 1"}} for bet in ("Two", "Twelve")},
    **{bet: {"it pays 15 for 1": {None: "15 for 1"}} for bet in ("Three", "Eleven")},
}
"""The standard variants of each bet, by the total or count that is paid. None is its one price."""
LISTED_BY_TOTAL = ("Field", "Horn")
"""The bets whose name may be the title of a table that has a row for each total."""
AGAINST_A_NUMBER = ("lay", "don't odds", "place to lose")
"""The groups whose true odds are often printed as those of the number."""
MADE_FOR_ITS_ODDS = "put"
"""Put bets may have an edge of over 50%, since they are made for the odds that go behind them."""
NEEDS_A_PAIR = "hard"
"""How the names begin of the bets that only one way of throwing their number wins."""
ON_MATCHING_DICE = "single 1"
"""The bet of three dice that pays by how many of them show a face."""


def caster_wins(main: object, chance: object = None) -> str:
    return f"caster wins given main {main}" + (f" chance {chance}" if chance else "")


def house_for_totals(own: House | None, highest: int) -> House:
    """The house whose dice throw a table of totals."""
    if own and own.game.dice.sides != TWO_DICE.sides:
        return own
    return load(THREE_DICE_HOUSE if highest > 12 else TWO_DICE_HOUSE)


def house_in_titles(titles: Iterable[str]) -> str | None:
    """The built-in house of the nearest title to name a game, if it is not the usual one."""
    title = next((each for each in titles if "crap" in each), "")
    is_crapless = "crapless" in title and "craps" not in title.replace("crapless craps", "")
    return CRAPLESS_HOUSE if is_crapless else None


def dice_of(rows: Sequence[SheetRow], own: House | None) -> int | None:
    """How many dice the game has that these rows speak of. None where they do not tell."""
    if own and own.game.dice.count == 3:
        return 3
    text = " ".join(row.text[:300] for row in rows[:400]).lower()
    of_three = bool(THREE_DICE_WORDS.search(text))
    of_two = bool(re.search(r"\b(craps|pass line|hard ?ways?|caster)\b", text))
    return None if of_three == of_two else 3 if of_three else 2


def is_a_side_of_the_stake(offer: Offer, house: House) -> bool:
    """Whether this is one side of the caster's own stake, which players hold against each other."""
    gains = [getattr(o.pays, "gain", None) or 0 for o in house.bets if o.group == "line"]
    two_sides = len(gains) == 2 and gains[0] * gains[1] == 1
    return offer.group == "line" and two_sides and not house.banks(offer)
