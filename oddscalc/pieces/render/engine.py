"""From a template to the bytes of a PDF, PNG or HTML file."""

import html as entities
from collections.abc import Mapping
from contextlib import suppress

from oddscalc import progress
from oddscalc.pdf import fonts, limits
from oddscalc.pdf.lettering import Misfit
from oddscalc.pdf.weasy import NoPango, Proof
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render import house_files
from oddscalc.pieces.render.house_files import FOLDER
from oddscalc.pieces.render.templating import fill

SHEET_DPI = 150


def render_template(
    job: Job, template: str, context: Mapping[str, object], pages: int | None = None
) -> Files:
    """A template that extends `sheet.html` or `base.html`, in the job's theme and form.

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


def proof(job: Job, html: str, least: float = limits.LEAST_TYPE_ON_SHEETS) -> Proof:
    progress.report(f"Setting the {job.piece} of {job.house.name}")
    look = job.house.look
    theirs = house_files.templates_folder(look)
    folders = [theirs, look.templates.folder] if theirs and look.templates else []
    try:
        return Proof(html, job.piece, job.style.family, [*folders, FOLDER], least)
    except Misfit as misfit:
        raise misfit.on(job.piece) from None


def checked_html(job: Job, html: str, least: float) -> bytes:
    """Artwork of a fixed size, as HTML. It passes the fit check too, wherever Pango can run it."""
    with suppress(NoPango):
        proof(job, html, least)
    return standing_alone(job, html)


def standing_alone(job: Job, html: str) -> bytes:
    faces = fonts.embedded_css(job.style.family, entities.unescape(html))
    # Browsers drop backgrounds when they print. WeasyPrint does not, and warns of this property.
    style = f"{faces}html {{ print-color-adjust: exact; }}\n"
    return html.replace("</head>", f"<style>\n{style}</style>\n</head>", 1).encode()


def finished(job: Job, pdf: bytes, dpi: int = SHEET_DPI) -> Files:
    """The PDF itself, or its pages as pictures."""
    if job.form != "png":
        return (pdf,)
    from oddscalc.pdf.raster import pngs

    return pngs(pdf, job.dpi or dpi)
