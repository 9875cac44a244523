"""Loading a house file. The built-in houses are such files, and come through here too."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from oddscalc import limits
from oddscalc.betting.language.names import NAMES_BY_GAME
from oddscalc.errors import Refusal
from oddscalc.files import decoded, note_input, read_bytes
from oddscalc.games.game import Game
from oddscalc.games.statement import BadPhase
from oddscalc.houses.build import check_offer
from oddscalc.houses.builtin_words import marked
from oddscalc.houses.chips import Chips, read_chips
from oddscalc.houses.craps import CrapsRulebook
from oddscalc.houses.game_file import read_game
from oddscalc.houses.hazard import HazardRulebook
from oddscalc.houses.house import CHIP_RULES, House
from oddscalc.houses.look import LOOK_KEYS, Look, OwnFile, read_look
from oddscalc.houses.names import name_key
from oddscalc.houses.offer_list import OfferList
from oddscalc.houses.rules import Rulebook
from oddscalc.houses.section import (
    Misread,
    Section,
    ValueReader,
    list_of,
    table,
    text,
    text_up_to,
    web_address,
    whole,
)
from oddscalc.words import capitalised, cleaned, listed, nearest, quoted, sentences

FORMAT = 1
_FOLDER = Path(__file__).with_name("builtin")
BUILT_IN = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))
_ALWAYS_BUILT_IN = ("hazard", "hazard-traditional", "craps", "craps-bar-2", "crapless")
SPOKEN_HOUSES = tuple(game.lower() for game in NAMES_BY_GAME)
"""The built-in houses that a bet's own words can choose, where the user names none."""
USUAL_HOUSE = SPOKEN_HOUSES[0]

HouseLike = House | str | os.PathLike[str]

TOP_KEYS: dict[str, ValueReader] = {
    "format": whole,
    "extends": text,
    "name": text,
    "subtitle": text_up_to(limits.SUBTITLE_LENGTH),
    "url": web_address,
    "notices": list_of(text),
    "withdraw": list_of(text),
    "on_cloth": list_of(text),
    "game": table,
    "rules": table,
    "chips": table,
    "chip_rules": table,
    "pays": table,
    "bets": table,
    **LOOK_KEYS,
}
CHIP_RULE_KEYS: dict[str, ValueReader] = dict.fromkeys(
    CHIP_RULES, text_up_to(limits.CHIP_RULE_LENGTH)
)
# The two built-in files whose [rules] fill the game's table say which they are: game = "hazard".
_RULEBOOKS: dict[str, type[Rulebook]] = {"hazard": HazardRulebook, "craps": CrapsRulebook}


@dataclass(frozen=True)
class Source:
    """Where a house's text comes from."""

    name: str
    """What refusals call the file."""
    slug: str
    folder: Path | None
    """Where the files that it names are. None if it may name none."""
    children: tuple[Path, ...] = ()
    """Its own file, after those of the houses that extend it."""

    @staticmethod
    def of(path: Path, children: tuple[Path, ...] = ()) -> "Source":
        slug = path.stem.strip(". ") or "house"  # a stem of ".." would lead out of the kit
        return Source(str(path), slug, path.parent, (*children, path.resolve()))


def load(house: HouseLike) -> House:
    """A built-in house by its name, or a house file by its path."""
    found = house if isinstance(house, House) else _find(house, Path(), ())
    for file in found.files:
        note_input(file)
    return found


def houses_to_search(house: House | None) -> Iterator[House]:
    """Where a bet's name is looked for. Each house is loaded only when its turn comes."""
    return iter([house]) if house else map(load, SPOKEN_HOUSES)


def built_in_name(written: str) -> str | None:
    name = cleaned(written).replace(" ", "-")
    return name if name in BUILT_IN else None


def _find(house: str | os.PathLike[str], folder: Path | None, children: tuple[Path, ...]) -> House:
    name = built_in_name(house) if isinstance(house, str) else None
    # A name that has become built in since a file was given it goes on meaning that file.
    if name and (name in _ALWAYS_BUILT_IN or not (folder and (folder / house).is_file())):
        return _built_in(name)
    path = (folder or Path()) / house
    is_file = os.path.exists(path) or path.suffix.lower() == ".toml"  # noqa: PTH110 (never raises)
    if folder is None or not is_file:
        has_file = folder and os.path.exists(f"{path}.toml")  # noqa: PTH110
        close = f"{house}.toml" if has_file else nearest(cleaned(str(house)), BUILT_IN)
        file = "the path of a house file" if folder else "the folder that holds the house file"
        raise Refusal(
            sentences(
                f"There is no house {quoted(house)}.",
                close and f"Did you mean {quoted(close)}?",
                f"Give {file}, or one of {listed(BUILT_IN)}.",
            )
        )
    content = decoded(read_bytes(path, limits.HOUSE_BYTES), str(path))
    if path.resolve() in children:
        raise Refusal(f"{path} extends itself. Extend a built-in house: {listed(BUILT_IN)}.")
    if len(children) >= limits.EXTENDS:
        raise Refusal(f"Houses extend one another more than {limits.EXTENDS} deep.")
    return house_from_text(content, Source.of(path, children))


@cache
def _built_in(name: str) -> House:
    path = _FOLDER / f"{name}.toml"
    return house_from_text(path.read_text("utf-8"), Source.of(path), own=False)


def house_from_text(content: str, source: Source, *, own: bool = True) -> House:
    """A house from the text of its file. `own` is false for a built-in house."""
    section, named_rulebook = _top_section(content, source, own=own)
    given = section.read(TOP_KEYS)

    def part(key: str) -> Section:
        return table(given.get(key, replace(section, path=(key,), values={})))

    parent = None
    if "extends" in given:
        with section.at("extends"):
            parent = _find(given["extends"], source.folder, source.children)
    elif not named_rulebook and "game" not in given:
        raise Refusal(
            f'{source.name} does not say which house it extends. Begin it with extends = "hazard", '
            f"or with another of {listed(BUILT_IN)}; or state a game of its own under [game]."
        )
    name = given.get("name") or (parent.name if parent else capitalised(source.slug))
    inherited = parent.rulebook if parent else None
    kind = type(inherited) if inherited else named_rulebook or Rulebook
    chips = read_chips(part("chips"), parent.chips if parent else Chips())
    rulebook = kind.read(part("rules"), inherited, chips)
    stated = (*(parent.stated if parent else ()), *([given["game"]] if "game" in given else []))
    if parent and rulebook == inherited and "game" not in given:
        game = parent.game  # and with it, all that has been worked out for that game
    else:
        game = _game(section, rulebook, stated, parent.game.title if parent else name)

    offers = OfferList(parent.offers if parent else ())
    stages = dict.fromkeys((*game.stages, *rulebook.more_stages))
    part("bets").entries(lambda key, value: offers.add(key, value, stages, own=own))
    with section.at("rules"):
        rulebook.change_offers(offers, inherited)
    part("pays").entries(partial(offers.reprice, part("pays")))
    with section.at("withdraw"):
        offers.withdraw(given.get("withdraw", ()))

    look = read_look(section, given, parent.look if parent else Look(), source.folder)
    with section.at("on_cloth"):
        look = replace(look, on_cloth=_on_cloth(given.get("on_cloth"), look.on_cloth, offers))
    own_files = [file.path for file in (look.logo, look.language) if isinstance(file, OwnFile)]
    house = House(
        name=name,
        subtitle=given.get("subtitle", parent.subtitle if parent else ""),
        url=given.get("url", parent.url if parent else ""),
        slug=source.slug,
        rulebook=rulebook,
        game=game,
        stated=stated,
        offers=tuple(offers.all.values()),
        chips=chips,
        chip_rules={
            **(parent.chip_rules if parent else {}),
            **part("chip_rules").read(CHIP_RULE_KEYS),
        },
        notices=given.get("notices", parent.notices if parent else ()),
        look=look,
        parent=parent,
        files=(*(parent.files if parent else ()), *source.children[-1:], *own_files),
        written=offers.written(section, part("rules")) if own else None,
    )
    if own:  # the tests check the built-in bets, which spares every run the time
        _check_offers(house, section, offers)
    return house


def _top_section(
    content: str, source: Source, *, own: bool
) -> tuple[Section, type[Rulebook] | None]:
    """The whole file as a table, and the one of `_RULEBOOKS` that it names."""
    section = Section.parse(content, source.name)
    _check_format(section)
    game = section.values.get("game")
    if own:
        with section.at("game"):
            if isinstance(game, str):  # as in a copy of a built-in file
                raise Refusal('Write "extends" in place of "game".')
        return section, None
    values = dict(section.values)
    rulebook = _RULEBOOKS[values.pop("game")] if isinstance(game, str) else None
    return replace(section, values=marked(values)), rulebook


def _on_cloth(
    named: tuple[str, ...] | None, inherited: tuple[str, ...] | None, offers: OfferList
) -> tuple[str, ...] | None:
    """The bets that the file names for the layout, or else its parent's with its own added."""
    if named is not None:
        return offers.put_on_cloth(named)
    return None if inherited is None else tuple(dict.fromkeys((*inherited, *offers.added)))


def _game(section: Section, rulebook: Rulebook, stated: tuple[Section, ...], name: str) -> Game:
    with section.at("rules"):
        statement = rulebook.statement()
    for each in stated:
        with each.at():
            statement = read_game(each, statement, name)
    assert statement is not None
    try:
        game = rulebook.game(statement)
    except BadPhase as fault:
        raise Misread(f"{fault.place or section.place('game')}: {fault}") from None
    passes_on = game.turn.event
    if stated and passes_on and not any(game.totals(phase, passes_on) for phase in game.table):
        raise Misread(
            f"{section.place('game')}: The dice never pass, as no throw is {passes_on.one}. "
            "Change dice_pass."
        )
    return game


def _check_offers(house: House, section: Section, offers: OfferList) -> None:
    parent = house.parent
    changed = parent and (house.rules != parent.rules or house.stated != parent.stated)
    for offer in house.bets:
        place = offers.written_at.get(name_key(offer.name))
        if place or changed:
            with section.at(*place or ("game" if "game" in section.keys else "rules",)):
                check_offer(offer, house)


def _check_format(section: Section) -> None:
    """Refuse a later format before anything else, since it may have keys that we do not know."""
    for key, value in section.values.items():
        with section.at(key):
            if cleaned(key) == "format" and whole(value) != FORMAT:
                raise Refusal(
                    f"This version of oddscalc reads format {FORMAT}, not {whole(value)}. "
                    "Upgrade oddscalc, or correct the number."
                )
