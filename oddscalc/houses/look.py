"""How a house's printed pieces look, and reading the sizes and colours that say so."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from oddscalc.errors import Refusal
from oddscalc.houses.section import Section, ValueReader, one_of, table, text, text_or_number
from oddscalc.pdf.sizes import Size, read_size
from oddscalc.words import cleaned, listed, quoted

THEMES = ("tavern", "casino", "plain")
PAPERS = ("a4", "letter", "a3")
LANGUAGES = {"en": "English", "fr": "French", "de": "German", "es": "Spanish"}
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


def read_language(value: Any) -> str:
    """The code of one of our languages, or the name of a .po file."""
    written = text(value)
    if written.lower().endswith(".po"):
        return written
    if cleaned(written) in LANGUAGES:
        return cleaned(written)
    ours = listed(f'"{code}" ({name})' for code, name in LANGUAGES.items())
    raise Refusal(f"There is no language {quoted(written)}. Use {ours}, or a .po file of your own.")


class OwnFile(NamedTuple):
    """A file or folder that a house file names. It is opened only when something is printed."""

    folder: Path
    """The house file's own folder, which nothing printed may reach out of."""
    name: str

    @property
    def path(self) -> Path:
        return self.folder / self.name.replace("\\", "/")

    def within_its_folder(self, what: str) -> Path:
        try:
            path = self.path.resolve()
        except (OSError, RuntimeError) as error:
            raise Refusal(f"Cannot find the {what} {quoted(self.name)}: {error}.") from None
        if not path.is_relative_to(self.folder):
            raise Refusal(
                f"The {what} {quoted(self.name)} lies outside the house file's folder.",
                "Copy it in.",
                option=f"Copy it into {self.folder}.",
            )
        return path


@dataclass(frozen=True)
class Look:
    """The choices of a house that change its paper, and no rule or pay."""

    theme: str = "plain"
    paper: str = "a4"
    size: Size | None = None
    """The size of the layout."""
    on_cloth: tuple[str, ...] | None = None
    """The side bets that get a place on the layout. None leaves it to those that the house adds."""
    language: str | OwnFile = "en"
    """One of `LANGUAGES`, or a .po file."""
    logo: OwnFile | None = None
    templates: OwnFile | None = None
    colours: Mapping[str, str] = field(default_factory=dict)


LOOK_KEYS: dict[str, ValueReader] = {
    "theme": one_of(*THEMES),
    "paper": one_of(*PAPERS),
    "size": lambda value: read_size(text_or_number(value)),
    "language": read_language,
    "logo": text,
    "templates": text,
    "colours": lambda value: table(value).read(dict.fromkeys(COLOURS, read_colour)),
}


def read_look(
    section: Section, given: Mapping[str, Any], parent: Look, folder: Path | None
) -> Look:
    """`given` holds the values at the top of the house file in `folder`."""
    look = {key: given[key] for key in LOOK_KEYS if key in given}
    own_language = [] if look.get("language") in LANGUAGES else ["language"]
    for key in look.keys() & {"logo", "templates", *own_language}:
        with section.at(key):
            if folder is None:
                raise Refusal("A house that is given as text needs its folder too, to name a file.")
        look[key] = OwnFile(folder.resolve(), look[key])
    look["colours"] = {**parent.colours, **look.get("colours", {})}
    return replace(parent, **look)
