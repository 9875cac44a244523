"""The pieces that can be printed.

Each is a module under `pieces`, imported only when it is wanted, with one function:

    def make(job: Job) -> Files
"""

from dataclasses import dataclass
from importlib import import_module

from oddscalc.printing.job import FORMS, Files, Form, Job


@dataclass(frozen=True)
class Piece:
    module: str
    about: str
    options: tuple[str, ...] = ("paper",)
    """The fields of a job that it heeds, beside the theme and a PNG's dpi."""
    forms: tuple[Form, ...] = FORMS
    """The first is the usual one."""
    teaches: bool = False
    """Such a piece is for Hazard and Craps only."""


_SHOP = ("bleed", "crop_marks", "profile")
PIECES = {
    "layout": Piece(
        "layout.piece", "the table layout, at full size", ("size", "tile", "paper", *_SHOP)
    ),
    "cards": Piece("cards.piece", "odds cards", ("size", "arrange", "upload", "paper", *_SHOP)),
    "rules": Piece("rules.piece", "the rule sheet"),
    "crib": Piece("crib.piece", "calls, pays, markers and slips for whoever runs the table"),
    "guide": Piece("guide.piece", "a guide to where the odds come from", teaches=True),
    "worksheet": Piece(
        "worksheet", "exercises, with their answers", ("paper", "seed"), teaches=True
    ),
    "page": Piece("page", "one web page that needs no network", (), ("html",), teaches=True),
}


def make(job: Job) -> Files:
    files: Files = import_module(f"oddscalc.printing.pieces.{PIECES[job.piece].module}").make(job)
    return files
