"""The house's own files: its logo and its templates."""

import base64
import io
import re
import warnings
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from oddscalc.errors import Refusal
from oddscalc.files import read_bytes
from oddscalc.houses.look import Look, OwnFile
from oddscalc.pdf import fonts, limits
from oddscalc.words import quoted

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the templates inside the package; a checkout has them beside it.
FOLDER = next(p for p in (_PACKAGE / "templates", _PACKAGE.parent / "templates") if p.is_dir())


@dataclass(frozen=True)
class Logo:
    url: str
    """It holds the picture itself, so that an HTML file stands alone."""


def _within(file: OwnFile, what: str) -> Path:
    try:
        path = file.path.resolve()
    except (OSError, RuntimeError) as error:
        raise Refusal(f"Cannot find the {what} {quoted(file.name)}: {error}.") from None
    if not path.is_relative_to(file.folder):
        raise Refusal(
            f"The {what} {quoted(file.name)} lies outside the house file's folder, {file.folder}. "
            "Copy it into that folder."
        )
    return path


def templates_folder(look: Look) -> Path | None:
    if look.templates is None:
        return None
    path = _within(look.templates, "templates folder")
    if not path.is_dir():
        raise Refusal(f'There is no folder {path}. Make it, or correct "templates" in the house.')
    return path


def idle_templates(look: Look) -> list[str]:
    """A warning for each of the house's templates that replaces none of ours, and is not used."""
    folder = templates_folder(look)
    if folder is None:
        return []
    paths = (path for path in sorted(folder.rglob("*")) if path.suffix in (".html", ".css", ".js"))
    names = {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}
    used = [name for name in names if (FOLDER / name).is_file()]
    for name in used:  # it grows, with each file that one in use names
        source = read_bytes(names[name], limits.LOGO_BYTES)
        used += [n for n, path in names.items() if n not in used and path.name.encode() in source]
    return [
        f"The template {name} has no effect: it replaces none of ours, and none of the house's "
        "includes it. Give it the name of the one that it replaces, or take it out."
        for name, path in names.items()
        if name not in used and b'name="generator"' not in read_bytes(path, limits.LOGO_BYTES)
    ]


def logo(look: Look) -> Logo | None:
    if look.logo is None:
        return None
    path = _within(look.logo, "logo")
    if not path.is_file():
        raise Refusal(f'There is no logo at {path}. Put it there, or correct "logo" in the house.')
    data = read_bytes(path, limits.LOGO_BYTES)
    if path.suffix.lower() == ".svg":
        kind, data = "image/svg+xml", _drawing(data, path)
    elif (kind := _picture(data, path)) == "image/png":
        data = _in_eight_bits(data)
    return Logo(f"data:{kind};base64,{base64.b64encode(data).decode()}")


def _damaged(path: Path) -> Refusal:
    return Refusal(f"The logo {path} is damaged, or is no picture. Save it as PNG, JPEG or SVG.")


def _drawing(data: bytes, path: Path) -> bytes:
    """With any text in it set in the theme's typeface."""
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


def _picture(data: bytes, path: Path) -> str:
    from PIL import Image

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
    """WeasyPrint cannot place a picture in 16-bit grey, which is how scanners often save one."""
    from PIL import Image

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
