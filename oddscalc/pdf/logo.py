"""Reading a logo, and refusing one that would not print as it looks."""

import base64
import io
import re
import warnings
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageOps

from oddscalc.errors import Refusal
from oddscalc.files import read_bytes
from oddscalc.pdf import fonts, limits


@dataclass(frozen=True)
class Logo:
    url: str
    """A data URL, which holds the picture itself, so that an HTML file stands alone."""
    proportion: float
    """Its width over its height."""


def read_logo(path: Path) -> Logo:
    data = read_bytes(path, limits.LOGO_BYTES)
    if path.suffix.lower() == ".svg":
        kind, data = "image/svg+xml", _checked_svg(data, path)
        width, height = _svg_sides(ElementTree.fromstring(data))
    else:
        kind = _checked_media_type(data, path)
        data = _in_eight_bits(data) if kind == "image/png" else data
        width, height = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).size
    return Logo(f"data:{kind};base64,{base64.b64encode(data).decode()}", width / height)


def _svg_sides(root: ElementTree.Element) -> tuple[float, float]:
    """An SVG that gives no size is taken to be square."""
    written = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    *_, width, height = 0.0, 0.0, *map(float, re.findall(r"\d{1,9}(?:\.\d+)?", written))
    return (width, height) if width and height else (1, 1)


def _damaged(path: Path) -> Refusal:
    return Refusal(f"The logo {path} is damaged, or is no picture. Save it as PNG, JPEG or SVG.")


def _checked_svg(data: bytes, path: Path) -> bytes:
    """The SVG, with any text in it set in the theme's typeface."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise _damaged(path) from None
    if root.tag.rpartition("}")[2] != "svg" or not len(root):
        raise _damaged(path)
    words = "".join("".join(text.itertext()) for text in root.iterfind(".//{*}text"))
    if not words.strip():
        return data
    # WeasyPrint lets the shorthand `font` overrule any family that we give.
    has_shorthand = re.search(rb"\bfont\s*[:=]", data)
    if has_shorthand or any(fonts.missing_letters(family, words) for family in fonts.FAMILIES):
        raise Refusal(
            f"The text in the logo {path} cannot be set in the theme's typeface. "
            "Turn the text into outlines, or save the logo as PNG."
        )
    # Only the theme's own is loaded. Any other name would be looked for on the machine.
    ours = ",".join(f'"{family}"' for family in fonts.FAMILIES)
    style = ElementTree.SubElement(root, root.tag.removesuffix("svg") + "style")
    style.text = f"text, text * {{ font-family: {ours} !important }}"
    return bytes(ElementTree.tostring(root))


def _checked_media_type(data: bytes, path: Path) -> str:
    too_large = Refusal(f"The logo {path} has over {limits.LOGO_PIXELS:,} pixels. Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        if picture.width * picture.height <= limits.LOGO_PIXELS:
            # WeasyPrint tells Pillow to pass over a file that is cut short, so look for its end.
            if (b"IEND" if picture.format == "PNG" else b"\xff\xd9") not in data[len(data) // 2 :]:
                raise _damaged(path)
            picture.verify()
            Image.open(io.BytesIO(data)).load()
            return "image/png" if picture.format == "PNG" else "image/jpeg"
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise _damaged(path) from None
    raise too_large


def _in_eight_bits(png: bytes) -> bytes:
    """The PNG in 8 bits. WeasyPrint cannot place 16-bit grey, which scanners often save."""
    picture = Image.open(io.BytesIO(png))
    if not picture.mode.startswith("I"):
        return png
    deep = picture.convert("I")
    grey = deep.point(lambda level: level / 257).convert("L")
    if (clear := picture.info.get("transparency")) is not None:
        grey.putalpha(deep.point([255 * (level != clear) for level in range(2**16)], "L"))
    grey.info.clear()
    grey.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
