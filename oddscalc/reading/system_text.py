"""Cutting the text of a system into its bets, each with its stake and how it is played."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from oddscalc import limits
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.houses.house import House
from oddscalc.reading.amounts import is_short_text, split_price, split_stake
from oddscalc.reading.named_systems import NamedSystem, find_named, named_systems
from oddscalc.reading.progression import is_progression
from oddscalc.reading.staking import check_count
from oddscalc.words import cleaned, counted, did_you_mean, quoted

_MONEY = "$£€"
# A comma between a digit and three more marks thousands.
_GAP = re.compile(r"((?:(?<!\d),|,(?!\d{3})|[;+]| and | plus )(?: ?and )? ?)")
_UP_TO = re.compile(rf"(.+?),? up to ({NUMBER}) (?:bets?|at once|at a time)")
_COME_OUT = re.compile(
    r"(?P<bet>.+?)(?P<comma>,)? \(?(?P<all>both |all )?(?P<call>off|not working|working) "
    r"(?:on|during|for) (?:the |a )?come[ -]?outs?(?: rolls?| throws?)?\)?"
)
_OF_A_PROGRESSION = re.compile(r"after (a|each|every) (win|loss)|martingale|paroli|alembert")
_BRACKETS = re.compile(r"(.+?) ?\(([^()]*)\)")


class StakedText(NamedTuple):
    stake: int
    bet: str
    price: str | None = None
    up_to: int = 1
    rests: bool | None = None
    """Whether it is off on a come-out, if the player says."""
    progression: str | None = None


class SystemText(NamedTuple):
    bets: list[StakedText]
    name: str | None
    all_rest: bool | None
    """Whether every bet that can be is off on a come-out, if the player says."""


def split_system(written: str, house: House | None) -> SystemText:
    if not is_short_text(written):
        raise Refusal(f"Give the system as a text of at most {limits.PHRASE_LENGTH:,} characters.")
    text = cleaned(written).rstrip(".?!")
    if house and house.chips.value and any(sign in text for sign in _MONEY):
        raise Refusal(f"A chip at {house.name} has a value of its own. Give the stakes in chips.")
    text, all_rest = _said_of_all(text)
    pieces = _pieces(text)
    bets = [each for piece in pieces for each in _bets_in(piece, house)]
    check_count(bets)
    whole = _named(_bare(text)[0], house) if len(pieces) == 1 else None
    return SystemText(bets, whole and whole[0].name, all_rest)


def _said_of_all(text: str) -> tuple[str, bool | None]:
    """The text without a last "all off on the come-out", and whether that says off."""
    found = _COME_OUT.fullmatch(text)
    if found and found["all"]:
        return found["bet"], found["call"] != "working"
    if found and found["comma"] and len(_pieces(found["bet"])) > 1:
        call = f"{found['call']} on the come-out"
        raise Ambiguous(
            f'Is that the last bet, or all? For the last, leave out the comma before "{call}". '
            f'For all, write "all {call}".',
            (f"{found['bet']} {call}", f"{found['bet']}, all {call}"),
        )
    return text, None


def _pieces(text: str) -> list[str]:
    """A bet may hold commas and "and", so a new one starts only at a stake or a system's name."""
    first, *rest = _GAP.split(text)
    pieces = [first]
    for gap, words in zip(rest[::2], rest[1::2], strict=True):
        is_in_brackets = pieces[-1].count("(") > pieces[-1].count(")")
        is_new = split_stake(words.lstrip(_MONEY))[1] is not None or find_named(_bare(words)[0])
        if is_new and not is_in_brackets:
            pieces.append(words)
        else:
            pieces[-1] += gap + words
    return [piece.strip(" ,;") for piece in pieces]


def _is_a_houses_bet(piece: str, house: House | None) -> bool:
    """Its name is taken whole, even if it reads like a system or a progression."""
    return bool(house and house.bet(split_stake(piece.lstrip(_MONEY))[0]))


def _named(piece: str, house: House | None) -> tuple[NamedSystem, int | None] | None:
    return None if _is_a_houses_bet(piece, house) else find_named(piece)


def _bare(piece: str) -> tuple[str, bool | None, str | None]:
    """The piece without its last words on the come-out and its progression, and what those say."""
    rests = progression = None
    while True:
        if rests is None and (found := _COME_OUT.fullmatch(piece)) and not found["all"]:
            piece, rests = found["bet"], found["call"] != "working"
        elif not progression and (found := _BRACKETS.fullmatch(piece)) and is_progression(found[2]):
            piece, progression = found[1], re.sub(f"[{_MONEY}]", "", found[2])
        else:
            return piece, rests, progression


def _bets_in(piece: str, house: House | None) -> Iterator[StakedText]:
    is_a_name = _is_a_houses_bet(piece, house)
    piece, rests, progression = (piece, None, None) if is_a_name else _bare(piece)
    called = _named(piece, house)
    for each in spelt_out(*called) if called else [_one_bet(piece, house)]:
        yield each._replace(rests=rests, progression=progression)


def _one_bet(piece: str, house: House | None) -> StakedText:
    bet, stake = split_stake(piece.lstrip(_MONEY))
    if stake is None:
        names = [system.name for system in named_systems()]
        raise Refusal(
            f"{quoted(piece)} is neither a stake in whole chips on a bet nor the name of a system. "
            'Write the bets as "5 on pass line, 6 on place 6", or give a name.'
            + did_you_mean(piece, names)
        )
    several = _UP_TO.fullmatch(bet)
    if several and not number(several[2]):
        raise Refusal(f'{quoted(piece)} lets no bet stand. Write "up to 2 bets", or leave it out.')
    priced, up_to = (several[1], number(several[2])) if several else (bet, 1)
    bet, price = split_price(priced, house)
    if _OF_A_PROGRESSION.search(priced) and not (house and house.bet(bet)):
        raise Refusal(
            f'In {quoted(piece)}, put the progression in round brackets: "6 on place 6 (double '
            'after a win up to 24 chips)".'
        )
    return StakedText(stake, bet, price, up_to)


def spelt_out(system: NamedSystem, total: int | None) -> Iterator[StakedText]:
    """The bets of a named system, with their stakes raised so that they come to `total`."""
    bets = [each for piece in _pieces(system.bets) for each in _bets_in(piece, None)]
    least = sum(each.stake for each in bets)
    times, over = divmod(least if total is None else total, least)
    if total is not None and (over or not times or not system.by_total):
        how = f" takes {least}, {2 * least} or another multiple" if system.by_total else ""
        raise Refusal(
            f"It is not clear how to share {counted(total, 'chip')}: {quoted(system.name)}"
            f"{how or ' has a stake for each bet'}. For other stakes, write it out and change "
            f"them: {quoted(system.bets, 200)}."
        )
    return (each._replace(stake=each.stake * times) for each in bets)
