"""The house's folder: the other houses and the translations in it, and the logos put there."""

import hashlib
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.files import decoded, read_bytes, write_atomically
from oddscalc.studio.draft import Draft
from oddscalc.studio.house_text import value_at, values_of
from oddscalc.words import quoted

_PICTURES = (".png", ".jpg", ".jpeg", ".svg")


def values_in(path: Path) -> dict[str, Any]:
    return values_of(decoded(read_bytes(path, limits.HOUSE_BYTES), path.name), path.name)


def parents_of(text: str, folder: Path) -> tuple[tuple[Path, int], ...]:
    """The files that a house extends, with when each was written. All must be in its folder."""
    found: list[tuple[Path, int]] = []
    values, beside = values_of(text), folder
    while len(found) <= limits.EXTENDS:
        parent = value_at(values, ["extends"])
        if not isinstance(parent, str) or not (path := (beside / parent).resolve()).is_file():
            break
        if not path.is_relative_to(folder):
            raise Refusal(
                f"It builds on {quoted(parent)}, which lies outside its folder. Copy that in."
            )
        found.append((path, path.stat().st_mtime_ns))
        values, beside = values_in(path), path.parent
    return tuple(found)


def translations_in(folder: Path) -> tuple[tuple[str, int], ...]:
    """The name of each .po file, with when it was written."""
    found = []
    for path in sorted(folder.glob("*.po")):
        with suppress(OSError):  # an editor may be replacing it
            found.append((path.name, path.stat().st_mtime_ns))
    return tuple(found)


def houses_in(folder: Path) -> dict[str, str]:
    """The name of each house, by the name of its file. One never saved has only its draft."""
    drafts = (path.name[1:].removesuffix(".draft") for path in folder.glob(".*.toml.draft"))
    found = {}
    for name in sorted({*drafts, *(path.name for path in folder.glob("*.toml"))}):
        with suppress(Refusal, ValueError):
            if (folder / name).resolve().parent == folder:
                values = values_of(Draft(folder / name).text)
                if value_at(values, ["extends"]) or value_at(values, ["game"]):
                    found[name] = str(value_at(values, ["name"]) or Path(name).stem)
    return found


def new_house_in(folder: Path) -> Path:
    paths = (folder / f"house-{number}.toml" for number in count(2))
    taken = houses_in(folder)
    return next(path for path in paths if not path.exists() and path.name not in taken)


def put_logo(folder: Path, called: str, picture: bytes) -> tuple[Path, bool]:
    """Save a logo under a name made from its bytes. Give its path, and whether it is new."""
    ending = Path(called).suffix.lower()
    if ending not in _PICTURES:
        raise Refusal("That is not a picture that can be printed. Save it as PNG, JPEG or SVG.")
    path = folder / f"logo-{hashlib.sha256(picture).hexdigest()[:10]}{ending}"
    is_new = not path.exists()
    if is_new:
        write_atomically({path: picture})
    return path, is_new
