"""Filling a template: the house's own if it has one, or else ours."""

import os
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path, PurePath
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from oddscalc import figures, words
from oddscalc.errors import Refusal
from oddscalc.files import note_input
from oddscalc.games.two_dice import ways
from oddscalc.pdf.fonts import POINT
from oddscalc.pdf.lettering import Misfit, fit_text, typeset_text, wrapped
from oddscalc.pieces.draw.dice import pips_path, pips_stroke
from oddscalc.pieces.draw.tree import lay_out
from oddscalc.pieces.job import Job
from oddscalc.pieces.render import house_files
from oddscalc.pieces.render.house_files import FOLDER
from oddscalc.text.rounds import flow

OURS = "oddscalc"
"""A house's template reaches the one that it replaces as `oddscalc/NAME`."""

_COMPILED = Path(__file__).with_name("__pycache__")

_FILTERS: dict[str, Callable[..., Any]] = {
    "percent": figures.percent,
    "fraction": figures.fraction,
    "decimal": figures.decimal,
    "amount": figures.amount,
    "one_in": figures.one_in,
    "price": figures.short_price,
    "listed": words.listed,
    "spelt": words.spelt,
    "counted": words.counted,
    "capitalised": words.capitalised,
    "typeset": typeset_text,
    "mm": lambda length: Markup(f"{length:.3f}mm"),
}


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # A path's methods would open any file on the machine.
        return not isinstance(obj, PurePath) and super().is_safe_attribute(obj, attr, value)


class _HouseLoader(jinja2.FileSystemLoader):
    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        folder = Path(self.searchpath[0])
        path = folder / template
        if path.is_file() and not path.resolve().is_relative_to(folder):
            raise Refusal(f"The template {path} lies outside {folder}. Copy it into that folder.")
        note_input(path)
        try:
            return super().get_source(environment, template)
        except UnicodeDecodeError:
            raise Refusal(f"The template {path} is not UTF-8 text. Save it as that.") from None


def _environment(house_folder: Path | None) -> jinja2.Environment:
    ours = jinja2.FileSystemLoader(FOLDER)
    loaders = [_HouseLoader(house_folder, "utf-8-sig")] if house_folder else []
    keeps = not house_folder and os.access(_COMPILED, os.W_OK)
    environment = _Sandbox(
        loader=jinja2.ChoiceLoader([*loaders, ours, jinja2.PrefixLoader({OURS: ours})]),
        autoescape=True,
        bytecode_cache=jinja2.FileSystemBytecodeCache(str(_COMPILED)) if keeps else None,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= _FILTERS
    environment.globals |= {"ways": ways, "lay_out_tree": lay_out}
    environment.globals |= {"pips_path": pips_path, "pips_stroke": pips_stroke}
    return environment


@cache
def _our_environment() -> jinja2.Environment:
    return _environment(None)


def _shared(job: Job) -> dict[str, object]:
    """What every template may use."""
    house, theme = job.house, job.style

    def fitted(text: str, width: float, height: float, most: float, least: float) -> float:
        """The size in points at which a heading fills no more than this many millimetres."""
        try:
            face = theme.faces["bold"]
            return fit_text(text, face, width, height, most * POINT, least * POINT, 4).size / POINT
        except Misfit as misfit:
            raise misfit.on(job.piece) from None

    def fits(text: str, width: float, points: float, lines: int = 1) -> bool:
        """A name that does not is left to the piece's heading, and is never cut short."""
        set_lines = wrapped(typeset_text(text), theme.faces["text"], width / points / POINT)
        widest = max(map(theme.faces["text"].width, set_lines))
        return len(set_lines) <= lines and widest * points * POINT <= width

    return {
        "fits": fits,
        "house": house,
        "theme": theme,
        "colours": theme.paper,
        "sheet": job.sheet,
        "logo": house_files.logo(house.look),
        "flow": flow(house.game),
        "fitted": fitted,
        "form": job.form,
    }


def fill(job: Job, template: str, context: Mapping[str, object]) -> str:
    folder = house_files.templates_folder(job.house.look)
    environment = _environment(folder) if folder else _our_environment()
    shared = _shared(job)
    try:
        return environment.get_template(template).render({**shared, **context})
    except Refusal:
        raise
    except Exception as error:
        if folder is None:
            raise
        raise _broken(error, folder) from None


def _broken(error: Exception, folder: Path) -> Refusal:
    """Jinja gives each template a frame in the traceback. The house's last one is at fault."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]
    place = f"{theirs[-1].filename}, line {theirs[-1].lineno}" if theirs else str(folder)
    if isinstance(error, jinja2.TemplateNotFound):
        cause = f"there is no template {words.quoted(error.name)}"
    elif isinstance(error, RecursionError):
        cause = f'it includes itself; write "{OURS}/" before a name to reach the usual template'
    else:
        cause = str(getattr(error, "message", None) or error).rstrip(".")
    return Refusal(f"{place}: the template is broken: {cause}. Mend it, or take it out.")
