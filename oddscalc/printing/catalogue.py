"""The pieces that can be printed.

Each is a module under `pieces`, imported only when it is wanted, with one function:

    def make(job: Job) -> Files
"""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Literal

from oddscalc.files import FORMS, Form
from oddscalc.pieces.job import Files, Job


@dataclass(frozen=True)
class Piece:
    module: str
    about: str
    options: tuple[str, ...] = ("paper",)
    """The fields of a job that it heeds, beside the theme and a PNG's dpi."""
    forms: tuple[Form, ...] = FORMS
    """The first is the usual one."""
    teaches: Literal["dice", "round"] | None = None
    """Either needs a game with a course. One on the round also needs a round that can be taught."""
    in_kit: bool = True


_SHOP = ("bleed", "crop_marks", "profile")
_EXERCISES = ("paper", "seed", "level", "topic")
PIECES = {
    "layout": Piece(
        "layout.piece", "the table layout, at full size", ("size", "shape", "tile", "paper", *_SHOP)
    ),
    "cards": Piece("cards.piece", "odds cards", ("size", "arrange", "upload", "paper", *_SHOP)),
    "rules": Piece("rule_sheet", "the rule sheet"),
    "crib": Piece("crib.piece", "calls, pays, markers and slips for whoever runs the table"),
    "poster": Piece("poster", "the game in five steps and its odds, for a wall", ("size", *_SHOP)),
    "tent": Piece("tent", "a sign that folds to stand on the table"),
    "mat": Piece("mat", "a small board for two"),
    "guide": Piece("guide.piece", "a guide to where the odds come from", teaches="round"),
    "worksheet": Piece(
        "worksheet", "exercises, with their answers", (*_EXERCISES, "key"), teaches="dice"
    ),
    "key": Piece("worksheet", "those answers alone", _EXERCISES, teaches="dice", in_kit=False),
    "experiment": Piece("experiment", "a tally of real throws, beside the odds", teaches="dice"),
    "lesson-plan": Piece(
        "lesson_plan", "one page for a lesson", ("paper", "seed", "level"), teaches="dice"
    ),
    "page": Piece(
        "page.piece", "one web page that needs no network", (), ("html",), teaches="round"
    ),
}


def make(job: Job) -> Files:
    files: Files = import_module(f"oddscalc.pieces.{PIECES[job.piece].module}").make(job)
    return files


def warnings(jobs: Sequence[Job], *, has_flags: bool = True) -> tuple[str, ...]:
    """The warnings about each house, and about bets that its layout has no room for."""
    from oddscalc.pieces.layout import piece as layout

    of_houses = (w for facts in dict.fromkeys(job.facts for job in jobs) for w in facts.warnings)
    layouts = {job.house: job for job in jobs if job.piece == "layout"}
    crowded = (each for job in layouts.values() for each in layout.warnings(job))
    return (*of_houses, *(str(each) if has_flags else each.without_options for each in crowded))
