"""From a job and a template to the bytes of a PDF, PNG or HTML file."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from oddscalc import figures, progress, words
from oddscalc.errors import Refusal
from oddscalc.games.two_dice import ways
from oddscalc.houses.look import Look
from oddscalc.messages import translation_in_use
from oddscalc.pdf import fonts, lettering, limits, templates
from oddscalc.pdf.logo import Logo, read_logo
from oddscalc.pdf.proof import NoPango, Proof
from oddscalc.pieces.draw.dice import pips_stroke
from oddscalc.pieces.draw.tree import lay_out
from oddscalc.pieces.job import Files, Job
from oddscalc.text import small_words

SHEET_DPI = 150
_TEMPLATES = templates.Templates(
    filters={
        "percent": figures.percent,
        "fraction": figures.fraction,
        "decimal": figures.decimal,
        "amount": figures.amount,
        "one_in": figures.one_in,
        "price": figures.short_price,
        "listed": small_words.listed,
        "spelt": words.spelt,
        "counted": words.counted,
        "capitalised": small_words.capitalised,
    },
    functions={
        "ways": ways,
        "semicolon": small_words.semicolon,
        "lay_out_tree": lay_out,
        "pips_stroke": pips_stroke,
    },
)


def render_template(
    job: Job, template: str, context: Mapping[str, object], pages: int | None = None
) -> Files:
    """Print a template that extends `sheet.html` or `base.html`, in the job's theme and form.

    A PDF is tagged PDF/UA-1. PDF and PNG pass the fit check, or `Misfit` is raised. HTML is one
    file with its fonts inside, and needs no Pango. A sheet that runs past `pages` is set again with
    `tight` on, and stays so if that saves a page.
    """
    html = fill(job, template, {**context, "tight": False})
    if job.form == "html":
        return (standing_alone(job, html),)
    sheet = proof(job, html)
    if pages and sheet.pages > pages:
        tight = proof(job, fill(job, template, {**context, "tight": True}))
        sheet = min(sheet, tight, key=lambda each: each.pages)
    return finished(job, sheet.pdf(tagged=job.form == "pdf"))


def fill(job: Job, template: str, context: Mapping[str, object]) -> str:
    """Fill a template, or the house's own of that name. Each is given the house and its look."""
    house, theme = job.house, job.style
    overrides = _templates_folder(house.look)
    shared = {
        "house": house,
        "theme": theme,
        "colours": theme.paper,
        "sheet": job.sheet,
        "form": job.form,
        "language": translation_in_use().code,
        "has_flags": job.has_flags,
        "logo": logo(house.look),
        "fits": partial(lettering.fits, theme.faces["text"]),
        "fitted": partial(lettering.heading_points, theme.faces["bold"]),
    }
    with lettering.misfits_on(job.piece):
        return _TEMPLATES.fill(template, {**shared, **context}, overrides)


def proof(job: Job, html: str, least: float = limits.LEAST_TYPE_ON_SHEETS) -> Proof:
    """Lay out the HTML, and check that every word fits in type of at least so many points."""
    progress.report(f"Setting the {job.piece} of {job.house.name}")
    look = job.house.look
    overrides = _templates_folder(look)
    folders = [overrides, look.templates.folder] if overrides and look.templates else []
    return Proof(html, job.piece, job.style.family, [*folders, templates.FOLDER], least)


def checked_html(job: Job, html: str, least: float) -> bytes:
    """Artwork of a fixed size, as HTML. It passes the fit check too, wherever Pango can run it."""
    with suppress(NoPango):
        proof(job, html, least)
    return standing_alone(job, html)


def standing_alone(job: Job, html: str) -> bytes:
    """The HTML as one file, with the theme's typeface inside it."""
    return fonts.with_fonts_inside(html, job.style.family)


def finished(job: Job, pdf: bytes, dpi: int = SHEET_DPI) -> Files:
    """The PDF itself, or its pages as pictures."""
    if job.form != "png":
        return (pdf,)
    from oddscalc.pdf.raster import pngs

    return pngs(pdf, job.dpi or dpi)


def logo(look: Look) -> Logo | None:
    if look.logo is None:
        return None
    path = look.logo.within_its_folder("logo")
    if not path.is_file():
        raise Refusal(
            f"There is no logo at {words.quoted(look.logo.name)}.",
            "Choose the picture again.",
            option=f'Put it at {path}, or correct "logo" in the house.',
        )
    return read_logo(path)


def idle_templates(look: Look) -> list[str]:
    """A warning for each of the house's templates that has no effect."""
    folder = _templates_folder(look)
    return [
        f"The template {name} has no effect: it replaces none of ours, and none of the house's "
        "includes it. Give it the name of the one that it replaces, or take it out."
        for name in (templates.unused(folder) if folder else ())
    ]


def _templates_folder(look: Look) -> Path | None:
    if look.templates is None:
        return None
    path = look.templates.within_its_folder("templates folder")
    if not path.is_dir():
        raise Refusal(f'There is no folder {path}. Make it, or correct "templates" in the house.')
    return path
