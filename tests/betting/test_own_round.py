"""A bet that plays a round of its own is worded from the game's table, whatever its names."""

import oddscalc

BONES = """
name = "Bones"
[game]
dice = 2
[game.events]
quick = "wins"
bust = "loses"
aimed = "sets the target"
hit = "wins"
miss = "loses"
[game.phases.opening]
"6 or 11" = "quick"
"2, 3 or 12" = "bust"
"any other" = { event = "aimed", to = "chase" }
[game.phases.chase]
"the target" = "hit"
"MISSES" = "miss"
"any other" = "throw again"
[bets.Late]
wins = "(quick or hit) before (bust or miss)"
pays = "evens"
own_round = true
"""


def reading(misses):
    return oddscalc.odds("late", house=oddscalc.read_house(BONES.replace("MISSES", misses))).reading


def test_a_race_against_one_total_is_told_in_totals():
    assert (
        "Wins if its first throw is 6 or 11, and loses if it is 2, 3 or 12. A throw of 4, 5, 7, 8, "
        "9 or 10 becomes its number. It then wins if that number comes again before a 6."
    ) in reading("6")


def test_any_other_round_is_told_in_events():
    assert "It plays a round of its own" in reading("6 or 11")
