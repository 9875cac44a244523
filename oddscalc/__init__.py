"""Exact odds for Hazard and Craps. Only the names in `__all__` are public."""

from oddscalc.errors import Ambiguous, Disagreement, Refusal
from oddscalc.version import __version__

TYPE_CHECKING = False  # importing typing here would lengthen the time in which Ctrl-C is not caught

__all__ = [
    "Ambiguous",
    "Disagreement",
    "Refusal",
    "__version__",
    "bankroll",
    "bets",
    "closed_form",
    "explain",
    "init",
    "kit",
    "load_house",
    "odds",
    "render",
    "ruling",
    "simulate",
    "table",
    "verify",
    "wait",
]

if TYPE_CHECKING:
    from oddscalc.api.answers import bets, init, load_house, odds, ruling, table, wait
    from oddscalc.api.printing import kit, render
    from oddscalc.api.studies import bankroll, closed_form, simulate
    from oddscalc.api.teaching import explain
    from oddscalc.api.verifying import verify
else:
    # Every command imports this package, and none should pay for the others' code.
    _HOMES = {
        "answers": ("bets", "init", "load_house", "odds", "ruling", "table", "wait"),
        "printing": ("kit", "render"),
        "studies": ("bankroll", "closed_form", "simulate"),
        "teaching": ("explain",),
        "verifying": ("verify",),
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"oddscalc.api.{module}"), name)
        raise AttributeError(f"module 'oddscalc' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
