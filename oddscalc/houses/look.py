"""How a house's printed pieces look, and reading the sizes and colours that say so."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from oddscalc.errors import Refusal
from oddscalc.houses.section import Section, ValueReader, one_of, table, text, text_or_number
from oddscalc.pdf.sizes import Size, read_size
from oddscalc.words import cleaned, quoted

THEMES = ("tavern", "casino", "plain")
PAPERS = ("a4", "letter", "a3")
COLOURS = ("felt", "ink", "accent")


def read_colour(value: Any) -> str:
    """A colour's name or code, as `#rrggbb`."""
    from PIL import ImageColor

    written = cleaned(text(value)).replace(" ", "")
    if written in ImageColor.colormap or re.fullmatch("#([0-9a-f]{3}){1,2}", written):
        return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(written))
    raise Refusal(
        f'{quoted(value)} is not a colour. Write a code, like "#0b5d3b", or a name, like "navy".'
    )


class OwnFile(NamedTuple):
    """A file or folder that a house file names. It is opened only when something is printed."""

    folder: Path
    """The house file's own folder, which nothing printed may reach out of."""
    name: str

    @property
    def path(self) -> Path:
        return self.folder / self.name.replace("\\", "/")


@dataclass(frozen=True)
class Look:
    theme: str = "plain"
    paper: str = "a4"
    size: Size | None = None
    """The size of the layout."""
    on_cloth: tuple[str, ...] | None = None
    """The side bets that get a place on the layout. None leaves it to those that the house adds."""
    logo: OwnFile | None = None
    templates: OwnFile | None = None
    colours: Mapping[str, str] = field(default_factory=dict)


LOOK_KEYS: dict[str, ValueReader] = {
    "theme": one_of(*THEMES),
    "paper": one_of(*PAPERS),
    "size": lambda value: read_size(text_or_number(value)),
    "logo": text,
    "templates": text,
    "colours": lambda value: table(value).read(dict.fromkeys(COLOURS, read_colour)),
}


def read_look(
    section: Section, given: Mapping[str, Any], parent: Look, folder: Path | None
) -> Look:
    """`given` holds the values at the top of the house file in `folder`."""
    look = {key: given[key] for key in LOOK_KEYS if key in given}
    for key in look.keys() & {"logo", "templates"}:
        with section.at(key):
            if folder is None:
                raise Refusal("A house that is given as text needs its folder too, to name a file.")
        look[key] = OwnFile(folder.resolve(), look[key])
    look["colours"] = {**parent.colours, **look.get("colours", {})}
    return replace(parent, **look)
