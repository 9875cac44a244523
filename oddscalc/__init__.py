"""Exact odds for Hazard and Craps. Only the names in `__all__` are public."""

from oddscalc.api.answers import bets, init, load_house, odds, ruling, table, wait
from oddscalc.errors import Ambiguous, Disagreement, Refusal
from oddscalc.version import __version__

__all__ = [
    "Ambiguous",
    "Disagreement",
    "Refusal",
    "__version__",
    "bets",
    "init",
    "load_house",
    "odds",
    "ruling",
    "table",
    "wait",
]
