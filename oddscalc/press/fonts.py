"""The typefaces: where they are, how wide their letters run, and the CSS that loads them."""

import base64
import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

GARAMOND = "EB Garamond"
FIRA = "Fira Sans Condensed"
POINT = 25.4 / 72
"""In millimetres."""


@dataclass(frozen=True)
class Face:
    family: str
    file: str
    weight: int = 400
    italic: bool = False

    @property
    def path(self) -> Path:
        package = f"fontpkg_{self.family.lower().replace(' ', '_')}"
        return Path(str(files(package))).resolve() / "files" / self.file

    @property
    def cap_height(self) -> float:
        """In ems, as are the other measures."""
        font = _font(self.path)
        return float(font["OS/2"].sCapHeight / font["head"].unitsPerEm)

    @property
    def baseline(self) -> float:
        """How far the baseline lies below the middle of a line."""
        font = _font(self.path)
        return float((font["hhea"].ascent + font["hhea"].descent) / 2 / font["head"].unitsPerEm)

    def width(self, text: str) -> float:
        """Without kerning, which only tightens; figures are taken at their tabular width."""
        return sum(_advance(self, letter) for letter in text)


FAMILIES = {
    GARAMOND: {
        "text": Face(GARAMOND, "EBGaramond[wght].ttf"),
        "bold": Face(GARAMOND, "EBGaramond[wght].ttf", 700),
        "italic": Face(GARAMOND, "EBGaramond-Italic[wght].ttf", italic=True),
    },
    FIRA: {
        "text": Face(FIRA, "FiraSansCondensed-Regular.ttf"),
        "bold": Face(FIRA, "FiraSansCondensed-Bold.ttf", 700),
        "italic": Face(FIRA, "FiraSansCondensed-Italic.ttf", italic=True),
    },
}


@cache
def _font(path: Path) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(io.BytesIO(path.read_bytes()), lazy=True)


@cache
def _glyph_names(path: Path) -> dict[int, str]:
    return dict(_font(path).getBestCmap())


@cache
def _advance(face: Face, letter: str) -> float:
    font, name = _font(face.path), _glyph_names(face.path).get(ord(letter))
    if name is None:
        return 1.0
    widths = font["hmtx"].metrics
    name = next((each for each in (f"{name}.tf", f"{name}.tnum") if each in widths), name)
    width = widths[name][0]
    if "fvar" in font and face.weight != 400:
        width += _growth(face)[font.getGlyphID(name)]
    return float(width / font["head"].unitsPerEm)


@cache
def _growth(face: Face) -> Any:
    """What a variable font adds to each letter's width at this weight."""
    from fontTools.varLib.varStore import VarStoreInstancer

    font = _font(face.path)
    place = font.normalizeLocation({"wght": face.weight})
    return VarStoreInstancer(font["HVAR"].table.VarStore, font["fvar"].axes, place)


def missing_letters(family: str, text: str) -> str:
    known = _glyph_names(FAMILIES[family]["text"].path)
    return "".join(dict.fromkeys(c for c in text if ord(c) not in known and not c.isspace()))


def _css(family: str, source: Callable[[Path], str], any_weight: str) -> str:
    rules = {}
    for face in FAMILIES[family].values():
        variable = "fvar" in _font(face.path)
        weight = any_weight if variable else f"font-weight: {face.weight};"
        rules[face.path] = (
            f'@font-face {{ font-family: "{family}"; {weight} '
            f"font-style: {'italic' if face.italic else 'normal'}; "
            f'src: url("{source(face.path)}"); }}\n'
        )
    return "".join(rules.values())


def linked_css(family: str) -> str:
    # Told a weight, Pango spaces a variable font's bold letters as if they were regular.
    return _css(family, Path.as_uri, "")


def embedded_css(family: str, letters: Iterable[str]) -> str:
    """For an HTML file that stands alone. Scripts may write more, so ASCII is always there."""
    codes = frozenset(map(ord, letters)) | frozenset(range(32, 127))
    return _css(family, lambda path: _data_url(path, codes), "font-weight: 400 800;")


@cache
def _data_url(path: Path, codes: frozenset[int]) -> str:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(path.read_bytes()), recalcTimestamp=False, lazy=True)
    features = ["kern", "liga", "lnum", "tnum", "pnum", "mark", "ccmp"]
    cutter = subset.Subsetter(subset.Options(layout_features=features, hinting=False))
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    font.flavor, data = "woff", io.BytesIO()
    font.save(data)
    return f"data:font/woff;base64,{base64.b64encode(data.getvalue()).decode()}"
