"""The three themes, and how a user's own colours go into them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from oddscalc.errors import Refusal
from oddscalc.pdf import limits
from oddscalc.pdf.fonts import FAMILIES, FIRA, GARAMOND, Typeface

WHITE, BLACK = "#ffffff", "#000000"
_NIGHT = "#1b1917"
_PALE = 0.7


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def mixed(colour: str, ground: str, share: float) -> str:
    """A flat tint. Real transparency would cost PDF/UA conformance and trouble some printers."""
    pairs = zip(_channels(colour), _channels(ground), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex()


def _deepened(colour: str, coats: float) -> str:
    """The colour as so many coats of ink would give it: darker, and of the same hue."""
    return "#" + bytes(round(255 * (each / 255) ** coats) for each in _channels(colour)).hex()


def _luminance(colour: str) -> float:
    shares = [channel / 255 for channel in _channels(colour)]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: str, second: str) -> float:
    dark, light = sorted((_luminance(first), _luminance(second)))
    return (light + 0.05) / (dark + 0.05)


@dataclass(frozen=True)
class Palette:
    ground: str
    ink: str
    accent: str
    warm: str
    """A second colour for emphasis, which stands apart from the accent."""

    @property
    def is_dark(self) -> bool:
        return _luminance(self.ground) < _luminance(self.ink)

    @property
    def tint(self) -> str:
        """A panel that stands a little off the ground."""
        if self.is_dark:
            return mixed(BLACK, self.ground, 0.2)
        if self.ground != WHITE and _luminance(self.ground) > _PALE:
            return _deepened(self.ground, 1.9)
        return mixed(self.accent, self.ground, 0.07)

    @property
    def rule(self) -> str:
        """The colour of hairlines."""
        return mixed(self.ink, self.ground, 0.38)

    @property
    def faint(self) -> str:
        """Lettering that chips will cover: quiet, but still to be read."""
        base = self.ground if self.is_dark else _deepened(self.ground, 4)
        tints = (mixed(self.ink, base, step / 20) for step in range(8, 20))
        readable = (c for c in tints if min(contrast(c, self.tint), contrast(c, self.ground)) > 4.5)
        return next(readable, self.ink)

    @property
    def die(self) -> str:
        """The fill of a small light object that stands on the ground."""
        return self.ink if self.is_dark else WHITE

    @property
    def pip(self) -> str:
        """The colour of dark marks on that fill."""
        return mixed(BLACK, self.ground, 0.6) if self.is_dark else self.ink


@dataclass(frozen=True)
class Theme:
    name: str
    family: str
    paper: Palette
    """The colours for an office printer, where the ground is the paper itself."""
    felt: Palette
    """The colours for a print shop, where the ground is printed too."""
    ornate: bool = False
    enlarged: float = 1
    """How much larger its typeface must be set to look the size of the others."""

    @property
    def faces(self) -> Mapping[str, Typeface]:
        return FAMILIES[self.family]

    @property
    def dim(self) -> Palette:
        """The colours for a dark screen: those for paper, lightened to be read with ease."""

        def lightened(colour: str) -> str:
            tints = (mixed(WHITE, colour, step / 20) for step in range(21))
            return next(tint for tint in tints if contrast(tint, _NIGHT) >= 7)

        return Palette(_NIGHT, "#ece7de", lightened(self.paper.accent), lightened(self.paper.warm))


_PLAIN = Palette(WHITE, BLACK, BLACK, BLACK)
THEMES = {
    "tavern": Theme(
        "tavern",
        GARAMOND,
        paper=Palette(WHITE, BLACK, "#9e1b1e", "#9e1b1e"),
        felt=Palette("#f4ead2", "#1c1612", "#9e1b1e", "#9e1b1e"),
        ornate=True,
        enlarged=1.1,
    ),
    "casino": Theme(
        "casino",
        FIRA,
        paper=Palette(WHITE, BLACK, "#0b5d3b", "#b3261e"),
        felt=Palette("#0b5d3b", WHITE, "#ffd84a", "#ffd84a"),
    ),
    "plain": Theme("plain", FIRA, paper=_PLAIN, felt=_PLAIN),
}


def _readable(ground: str, *colours: str | None) -> str:
    """The first of these that can be read on the ground, or else black or white."""
    last = max(WHITE, BLACK, key=lambda colour: contrast(colour, ground))
    return next((c for c in colours if c and contrast(c, ground) >= limits.LEAST_CONTRAST), last)


def coloured(theme: Theme, colours: Mapping[str, str]) -> Theme:
    """The theme in a user's colours. Those that are left out give way to those that are set."""
    if not colours:
        return theme
    ground = colours.get("felt", theme.felt.ground)
    for name in ("ink", "accent"):
        if name in colours and contrast(colours[name], ground) < limits.LEAST_CONTRAST:
            raise Refusal(
                f"Lettering in the {name} colour {colours[name]} would vanish on the felt colour "
                f"{ground}. Make one of the two lighter or darker."
            )
    ink = _readable(ground, colours.get("ink"), theme.felt.ink)
    accent = _readable(ground, colours.get("accent"), theme.felt.accent, ink)
    on_paper = _readable(WHITE, colours.get("accent"), colours.get("felt"), theme.paper.accent)
    warm = on_paper if theme.paper.warm == theme.paper.accent else theme.paper.warm
    paper = replace(theme.paper, accent=on_paper, warm=warm)
    return replace(theme, felt=Palette(ground, ink, accent, accent), paper=paper)
