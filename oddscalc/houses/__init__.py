"""House files: reading them, finding their bets by name, and building and solving those bets.

`load.py` reads a file. What Hazard and Craps add to any house is in `hazard.py` and `craps.py`.
"""
