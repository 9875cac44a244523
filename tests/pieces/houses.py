"""Houses that ask more of the press than the built-in ones do."""

from itertools import combinations

BUILT_IN = ("hazard", "hazard-traditional", "craps", "craps-bar-2", "craps-starter", "crapless")
OWN_BETS = """
[bets.Sisters]
wins = "6 and 8 before two 7s"
pays = "4 to 5"

[bets.Pairs]
counts = "different doubles"
ends = "7"
pays = { 3 = "4 to 1", 4 = "8 to 1", 5 = "15 to 1", 6 = "100 to 1" }
"""
WRITTEN = {
    "fixed": """
extends = "hazard"
name = "Таверна «Кабанья голова»"
[rules]
main = 7
""",
    "chosen": """
extends = "hazard"
name = "Το Καπηλειό του Οδυσσέα"
[rules]
main = "chosen"
fee = "2% of the stake"
dice_pass = "12 rounds"
[chips]
minimum = 2
maximum = 50
""",
    "own-nicks": """
extends = "hazard"
name = "<b>Tom & Jerry's</b> {{ 7 * 7 }}"
[rules]
stray_throw = "out"
fee = "1 chip"
first_throw.5 = { nick = [5], out = [2], chance = [3, 4, 6, 7, 8, 9, 10, 11, 12] }
first_throw.7 = { nick = [7, 11, 12], out = [2, 3, 4, 10], chance = [5, 6, 8, 9] }
""",
    "boar": """
extends = "hazard"
name = "The Worshipful Company of Dicers and Hazardours at the Boar's Head in Eastcheap"
withdraw = ["hat trick"]
[pays]
"caster loses" = "19 to 20"
[colours]
felt = "#4a1220"
accent = "gold"
"""
    + OWN_BETS,
    "bare-hazard": """
extends = "hazard"
withdraw = ["main", "ride", "first throw", "turn", "caster loses"]
[rules]
main = "thrown"
""",
    "triple": """
extends = "craps"
name = "The Lucky Lady Social Club"
[rules]
field_triples = [12]
odds = "10x"
off_on_come_out = ["place", "hardways"]
[pays]
"place 6" = "8 to 7"
"hard 8" = "10 for 1"
[chips]
minimum = 5
[colours]
felt = "navy"
"""
    + OWN_BETS,
    "rewritten": """
extends = "craps"
name = "Казино «Зелёное сукно»"
withdraw = ["big", "come", "horn", "hard 4", "any craps", "place 5"]
[bets.Field]
ends = "next throw"
pays = { "3, 4, 10 or 11" = "1 to 1", 2 = "2 to 1", 12 = "3 to 1", 5 = "3 to 2" }
[bets."Any Seven"]
wins = "7 within 2 throws"
pays = "2 to 1"
[bets."Lucky Ten"]
wins = "10 before 7"
pays = "2 to 1"
commission = "5% of the stake"
[bets.Streak]
ends = "7"
pays = { "two 6s" = "push", "three 6s" = "4 to 1", "two 2s or two 12s" = "9 to 1" }
""",
    "bare-craps": """
extends = "craps"
withdraw = [
    "don't", "don't odds", "big", "hardways", "one-throw", "split", "field", "shooter",
    "before a 7", "place",
]
""",
    "few-points": """
extends = "craps"
withdraw = ["shooter"]
[rules]
natural = [7, 11, 12]
craps = [2, 3, 4]
points = [5, 6, 8, 9, 10]
bar = 4
""",
}

LONG_NAME = (
    "The Ancient and Worshipful Company of Dicers, Casters and Hazardours that Meets on Thursdays "
    "at the Sign of the Boar's Head in Eastcheap"
)
PAIRS = [*combinations((2, 3, 4, 5, 6, 8, 9), 2)]


def crowded(extends):
    """A long name, every key of a house's own voice, and twenty bets."""
    bets = (
        f'[bets."The Long Road by {a} and {b}"]\nwins = "{a} and {b} before 7"\n'
        f'pays = "{"true odds" if a % 2 else "2 to 1"}"\nabout = "Named for the road to {a}."\n'
        for a, b in PAIRS[:18]
    )
    return (
        f'extends = "{extends}"\nname = "{LONG_NAME}"\nurl = "https://example.org/{"dice/" * 30}"\n'
        'subtitle = "The Midsummer Fair, 21 to 23 June, in aid of the roof of St Michael\'s"\n'
        '[chips]\nvalue = "1 piece of eight"\nminimum = 5\nmaximum = 500\n'
        + "".join(bets)
        + OWN_BETS
    )
