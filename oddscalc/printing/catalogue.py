"""The pieces that can be printed. `print`, the kit, its first page and the studio all read this.

Each is a module under `pieces`, imported only when it is wanted, with one function:

    def make(job: Job) -> Files
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Literal

from oddscalc.files import FORMS, Form
from oddscalc.messages import gettext
from oddscalc.pieces.job import Files, Job


@dataclass(frozen=True)
class Piece:
    module: str
    title: str
    """Its name in the studio."""
    about: str
    """Its line in the help."""
    in_kit: Callable[[], str] | None
    """What a kit's first page says of it. None for a piece that no kit has."""
    options: tuple[str, ...]
    """The fields of a job that it heeds, beside the theme and a PNG's dpi."""
    forms: tuple[Form, ...] = FORMS
    """The first is the usual one."""
    teaches: Literal["dice", "round"] | None = None
    """Either needs a game with a course. One on the round also needs a round that can be taught."""


_SHEET = ("paper", "language")
_SHOP = ("bleed", "crop_marks", "profile")
_EXERCISES = ("paper", "seed", "level", "topic")
PIECES = {
    "layout": Piece(
        "layout.piece",
        "The cloth",
        "the table layout, at full size",
        lambda: gettext("The cloth. Print it on one side; page 1 shows how to join the sheets."),
        ("size", "shape", "tile", *_SHEET, *_SHOP),
    ),
    "rules": Piece(
        "rule_sheet",
        "Rule sheet",
        "the rule sheet",
        lambda: gettext("The rules. Hand round page 1, and keep the rest to settle disputes."),
        _SHEET,
    ),
    "tokens": Piece(
        "tokens",
        "Tokens and slips",
        "markers, players' tokens and slips, to cut out",
        lambda: gettext("Tokens and slips to cut out. Print them on card if you have any."),
        _SHEET,
    ),
    "crib": Piece(
        "crib.piece",
        "Crib, for whoever runs the table",
        "what to call and what to pay, for whoever runs the table",
        lambda: gettext("What to call and what to pay, for whoever runs the table."),
        _SHEET,
    ),
    "cards": Piece(
        "cards.piece",
        "Odds cards",
        "odds cards",
        lambda: gettext("Odds cards. Print on both sides of card, flipped on the long edge."),
        ("size", "arrange", "back_offset", "upload", *_SHEET, *_SHOP),
    ),
    "alignment": Piece(
        "cards.alignment",
        "Test sheet for cards",
        "a test sheet that shows the --back-offset for your printer",
        None,
        (*_SHEET, "back_offset"),
        ("pdf",),
    ),
    "poster": Piece(
        "poster",
        "Poster",
        "the game in five steps and its odds, for a wall",
        lambda: gettext("A poster of the game and its odds."),
        ("size", "language", *_SHOP),
    ),
    "tent": Piece(
        "tent",
        "Table sign",
        "a sign that folds to stand on the table",
        lambda: gettext("A sign for the table. Print it on card, then fold and tape it."),
        _SHEET,
    ),
    "mat": Piece(
        "mat",
        "Mat for two",
        "a small board for two",
        lambda: gettext("A small board for two players."),
        _SHEET,
    ),
    "worksheet": Piece(
        "worksheet",
        "Worksheet",
        "exercises, with their answers",
        lambda: gettext(
            "The first lesson’s exercises, and then their key. Print on one side, and keep the key."
        ),
        (*_EXERCISES, "key"),
        teaches="dice",
    ),
    "key": Piece("worksheet", "Its key", "those answers alone", None, _EXERCISES, teaches="dice"),
    "lesson-plan": Piece(
        "lesson_plan",
        "Lesson plan",
        "one page for a lesson",
        lambda: gettext("A first lesson, for the teacher."),
        ("paper", "seed", "level"),
        teaches="dice",
    ),
    "experiment": Piece(
        "experiment",
        "Experiment",
        "a tally of real throws, beside the odds",
        lambda: gettext("A tally of real throws. Print one for each pair in a class."),
        ("paper",),
        teaches="dice",
    ),
    "worked-example": Piece(
        "derivation",
        "Worked example",
        "a bet that is solved as a Markov chain, for the third lesson",
        None,
        ("paper",),
        teaches="dice",
    ),
    "guide": Piece(
        "guide.piece",
        "Guide",
        "a guide to where the odds come from",
        lambda: gettext("Where the odds come from."),
        ("paper",),
        teaches="round",
    ),
    "page": Piece(
        "page.piece",
        "Web page",
        "one web page that needs no network",
        lambda: gettext("The odds, the lessons and the night’s accounts, in a browser."),
        ("hosted",),
        ("html",),
        teaches="round",
    ),
}


def make(job: Job) -> Files:
    from oddscalc.pdf.lettering import misfits_on  # late, since --help imports this module

    with job.translation.in_use(), misfits_on(job.piece):
        files: Files = import_module(f"oddscalc.pieces.{PIECES[job.piece].module}").make(job)
    return files


def warnings(jobs: Sequence[Job]) -> tuple[str, ...]:
    """The warnings about each house, its translation, and bets that its layout has no room for."""
    from oddscalc.pieces.layout import piece as layout

    has_flags = all(job.has_flags for job in jobs)
    houses = dict.fromkeys(job.facts for job in jobs)
    of_houses = (each for facts in houses for each in facts.warnings(has_flags=has_flags))
    layouts = {job.house: job for job in jobs if job.piece == "layout"}
    crowded = (each for job in layouts.values() for each in layout.warnings(job))
    of_languages = dict.fromkeys(job.translation.warning for job in jobs if job.translation.warning)
    return (
        *of_houses,
        *of_languages,
        *(str(each) if has_flags else each.without_options for each in crowded),
    )
