"""Exact odds for Hazard, Craps and other dice games. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from oddscalc.errors import Ambiguous, Disagreement, Refusal
from oddscalc.version import __version__

__all__ = [
    "Ambiguous",
    "Disagreement",
    "Refusal",
    "__version__",
    "bankroll",
    "best",
    "bets",
    "closed_form",
    "explain",
    "init",
    "kit",
    "load_house",
    "odds",
    "read_house",
    "render",
    "render_bytes",
    "ruling",
    "simulate",
    "system",
    "table",
    "verify",
    "wait",
]

if TYPE_CHECKING:
    from oddscalc.api.bankroll import bankroll
    from oddscalc.api.best import best
    from oddscalc.api.bets import bets
    from oddscalc.api.closed_form import closed_form
    from oddscalc.api.explain import explain
    from oddscalc.api.houses import init, load_house, read_house
    from oddscalc.api.odds import odds
    from oddscalc.api.printing import kit, render, render_bytes
    from oddscalc.api.ruling import ruling
    from oddscalc.api.simulate import simulate
    from oddscalc.api.system import system
    from oddscalc.api.table import table
    from oddscalc.api.verify import verify
    from oddscalc.api.wait import wait
else:
    # Every command imports this package, and none should pay for the others' code. Any function
    # not listed here is in the module of its own name.
    _MODULES = dict.fromkeys(("init", "load_house", "read_house"), "houses")
    _MODULES |= dict.fromkeys(("kit", "render", "render_bytes"), "printing")

    def __getattr__(name: str) -> object:
        if name in __all__:
            return getattr(import_module(f"oddscalc.api.{_MODULES.get(name, name)}"), name)
        raise AttributeError(f"module 'oddscalc' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
