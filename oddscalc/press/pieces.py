"""The pieces that can be printed.

Each is the module of its name in this package, imported only when it is wanted, with one function:

    def make(job: Job) -> Files
"""

from dataclasses import dataclass
from importlib import import_module

from oddscalc.press.job import FORMS, Files, Form, Job


@dataclass(frozen=True)
class Piece:
    about: str
    options: tuple[str, ...] = ("paper",)
    """The fields of a job that it heeds, beside the theme and a PNG's dpi."""
    forms: tuple[Form, ...] = FORMS
    """The first is the usual one."""


_SHOP = ("bleed", "crop_marks", "profile")
PIECES = {
    "layout": Piece("the table layout, at full size", ("size", "tile", "paper", *_SHOP)),
    "cards": Piece("odds cards", ("size", "arrange", "upload", "paper", *_SHOP)),
    "rules": Piece("the rule sheet"),
    "crib": Piece("calls, pays, markers and slips for whoever runs the table"),
    "guide": Piece("a guide to where the odds come from"),
    "worksheet": Piece("exercises, with their answers", ("paper", "seed")),
    "page": Piece("one web page that needs no network", (), ("html",)),
}


def make(job: Job) -> Files:
    files: Files = import_module(f"oddscalc.press.{job.piece}").make(job)
    return files
