"""The odds cards: on sheets for a home printer, or one to a page for a shop."""

from dataclasses import replace

from oddscalc.errors import Refusal
from oddscalc.messages import translated
from oddscalc.pdf import limits
from oddscalc.pdf.fonts import POINT
from oddscalc.pdf.lettering import Misfit, typeset_text, wrapped
from oddscalc.pdf.sizes import INCH, Size
from oddscalc.pdf.themes import Palette
from oddscalc.pieces.cards import face as cards_face
from oddscalc.pieces.cards.back_offset import BackOffset
from oddscalc.pieces.cards.face import COVER, CardFace, Gauge
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render import engine
from oddscalc.pieces.render.engine import fill
from oddscalc.words import cleaned, did_you_mean, quoted

SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
}
DPI = 300
UPLOAD_BLEEDS = {"gamecrafter": 37.5 / DPI * INCH, "makeplayingcards": 36 / DPI * INCH}
"""What each printer's template adds to every side."""
_FOR_A_SHOP = ("bleed", "crop_marks", "profile", "upload")
_WARY = 0.88
"""How much of each face a second attempt fills."""
_MOST_NAME_LINES = 2
_LOGO_AND_MARK = 20
"""The most that the foot of a card holds beside the house's name, in millimetres."""


def make(job: Job) -> Files:
    trim = trim_of(job)
    if job.form == "html":
        job.refuse("paper", because="HTML has no fixed sheets")
        html = _html(job, _gauge(job), job.style.paper)
        return (engine.checked_html(job, html, limits.LEAST_TYPE_ON_CARDS),)
    if job.arrange == "single" or (job.arrange is None and any(map(job.has, _FOR_A_SHOP))):
        return _singly(job, trim)
    from oddscalc.pieces.cards.sheets import imposed

    job.refuse(*_FOR_A_SHOP, because=f"it is for single cards, not for --arrange {job.arrange}")
    if fold := job.arrange == "fold":
        job.refuse("back_offset", because="cards that fold over are printed on one side")
    offset = job.back_offset or BackOffset()
    sheets = imposed(_pdf(job, job.style.paper), trim, job.sheet, offset, fold=fold)
    return engine.finished(job, sheets, DPI)


def trim_of(job: Job) -> Size:
    name = "poker" if job.size is None else cleaned(job.size)
    if name not in SIZES:
        raise Refusal(f"There is no card size {quoted(job.size)}.{did_you_mean(name, SIZES)}")
    return SIZES[name]


def _singly(job: Job, trim: Size) -> Files:
    """One card to a page, in the felt's colours, since a shop can print to the edge."""
    from oddscalc.pdf import shop

    job.refuse("paper", because="single cards have a page each, of their own size")
    job.refuse("back_offset", because="single cards have a page each, and a shop lines them up")
    if job.upload:
        job.refuse("bleed", "crop_marks", "dpi", because="--upload sets the picture's exact size")
        job = replace(job, bleed=UPLOAD_BLEEDS[job.upload])
    finish = shop.finisher(trim, job.bleed or 0, job.crop_marks, job.profile)
    return engine.finished(job, finish(_pdf(job, job.style.felt)), DPI)


def _gauge(job: Job, trusted: float = Gauge.trusted) -> Gauge:
    """A name too long for the foot of a card stands on the deck's cover alone."""
    gauge, face = Gauge(trim_of(job), job.style, trusted), job.style.faces["text"]
    ems = (gauge.room.width - _LOGO_AND_MARK) / (limits.LEAST_TYPE_ON_CARDS * POINT)
    lines = wrapped(_full_name(job), face, ems)
    fits = len(lines) <= _MOST_NAME_LINES and max(map(face.width, lines)) <= ems
    return replace(gauge, name_lines=len(lines) if fits else 0)


def _full_name(job: Job) -> str:
    house, game = translated(job.house.name), translated(job.house.game.title)
    return typeset_text(house if game in house else f"{house} · {game}")


def _deck(job: Job, gauge: Gauge) -> list[CardFace]:
    """Faces come in pairs: a front, then its back."""
    faces = [*job.facts.edition.cards(job.facts, gauge)]
    if len(faces) % 2:
        return [*faces, COVER]
    needs_cover = not faces or job.house.subtitle or not gauge.name_lines
    return [*faces, COVER, COVER] if needs_cover else faces


def _html(job: Job, gauge: Gauge, colours: Palette) -> str:
    context = {
        "settings": [gauge.set(face) for face in _deck(job, gauge)],
        "gauge": gauge,
        "short_name": _full_name(job) if gauge.name_lines else "",
        "measures": {name: value for name, value in vars(cards_face).items() if name.isupper()},
        "least": limits.LEAST_TYPE_ON_CARDS,
        "colours": colours,
        "bleed": job.bleed or 0,
    }
    return fill(job, "cards/cards.html", context)


def _pdf(job: Job, colours: Palette) -> bytes:
    trim, bleed, least = trim_of(job), 2 * (job.bleed or 0), limits.LEAST_TYPE_ON_CARDS
    try:
        proof = engine.proof(job, _html(job, _gauge(job), colours), least)
    except Misfit:
        proof = engine.proof(job, _html(job, _gauge(job, _WARY), colours), least)
    proof.expect(Size(trim.width + bleed, trim.height + bleed))
    if proof.pages % 2:
        raise Refusal("Every card needs a front and a back. Fix the house's template.")
    return proof.pdf()
