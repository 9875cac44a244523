"""Games that a house states for itself."""

PASSAGE = """
name = "Passage"

[game]
dice = 3
dice_pass = "1 miss"

[game.events]
pass = "wins"
miss = "loses"

[game.phases.throw]
"doubles and over 10" = "pass"
"doubles and under 10" = "miss"
"any other" = "throw again"

[bets."Caster passes"]
wins = "pass before miss"
pays = "4 to 5"
"""

OUTS_STAY = """
extends = "hazard"

[game.phases.chance]
"2 or 3" = "out"
"""

TWO_STEP = """
name = "Two-Step"

[game]
dice = "2d8"
player = "thrower"
dice_pass = "2 busts running"

[game.events]
"mark set" = "sets the mark"
hit = "wins"
bust = "loses"
standoff = "draws"

[game.phases.opening]
"doubles" = "hit"
"(3, 4, 14 or 15) and not doubles" = "bust"
"any other" = { event = "mark set", to = "chase" }

[game.phases.chase]
"the mark" = "hit"
"2 or 16" = "bust"
"3" = { to = "last gasp" }
"any other" = "throw again"

[game.phases."last gasp"]
"a die showing 8" = "hit"
"1-1" = "standoff"
"any other" = "bust"

[bets.Line]
wins = "hit before bust"
pushes = "standoff"
pays = "1 to 3"

[bets."Mark is {n}"]
each = [5, 6, 7, 8, 9]
taken = "opening"
wins = "mark is {n} before mark set, hit or bust, ties win"
pays = "true odds"

[bets.Late]
taken = "chase"
wins = "hit within 2 throws"
pays = "3 to 1"
"""
