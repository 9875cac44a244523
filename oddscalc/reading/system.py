"""From the text of a system to its bets, each with its stake."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from oddscalc import limits
from oddscalc.analysis.staking import Progression
from oddscalc.analysis.systems.wagers import SystemBet, WrittenSystem
from oddscalc.betting.automata.layers import depends_on_phase
from oddscalc.betting.bet import WhenTaken
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.betting.language.prices import read_price
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.houses.house import House
from oddscalc.houses.load import USUAL_HOUSE, HouseLike, load
from oddscalc.houses.solve import can_be_called_off, on_a_come_out, wherever_taken
from oddscalc.houses.solved import Solved
from oddscalc.play.wager import TableBet, Wager
from oddscalc.reading.amounts import split_price, split_stake
from oddscalc.reading.asked import in_the_language
from oddscalc.reading.find import bet_and_price, clauses_of, find, spoken_game
from oddscalc.reading.named_systems import NamedSystem, find_named, named_systems
from oddscalc.reading.staking import check_limits, is_progression, read_progression
from oddscalc.words import cleaned, counted, did_you_mean, quoted

_MONEY = "$£€"
# A comma between a digit and three more marks thousands.
_GAP = re.compile(r"((?:(?<!\d),|,(?!\d{3})|[;+]| and | plus )(?: ?and )? ?)")
_UP_TO = re.compile(rf"(.+?),? up to ({NUMBER}) (?:bets?|at once|at a time)")
_COME_OUT = re.compile(
    r"(?P<bet>.+?)(?P<comma>,)? \(?(?P<all>both |all )?(?P<call>off|not working|working) "
    r"(?:on|during|for) (?:the |a )?come[ -]?outs?(?: rolls?| throws?)?\)?"
)
_BRACKETS = re.compile(r"(.+?) ?\(([^()]*)\)")


class _StakedText(NamedTuple):
    stake: int
    bet: str
    up_to: int = 1
    rests: bool | None = None
    """Whether it is off on a come-out, if the player says."""
    progression: str | None = None


def read_system(written: str, house: HouseLike | None, choice: DiceChoice) -> WrittenSystem:
    if not isinstance(written, str) or len(written) > limits.PHRASE_LENGTH:
        raise Refusal(f"Give the system as a text of at most {limits.PHRASE_LENGTH:,} characters.")
    named, text = None if house is None else load(house), cleaned(written).rstrip(".?!")
    if named and named.chips.value and any(sign in text for sign in _MONEY):
        raise Refusal(f"A chip at {named.name} has a value of its own. Give the stakes in chips.")
    text, all_rest = _said_of_all(text)
    bets = [each for piece in _pieces(text) for each in _bets_in(piece, named)]
    if len(bets) > limits.SYSTEM_BETS:
        raise Refusal(f"This has {len(bets):,} bets, and the limit is {limits.SYSTEM_BETS}.")
    bets = [_as_a_phrase(each, named, choice) for each in bets]
    spoken = (spoken_game(clauses_of(split_price(each.bet)[0], None)) for each in bets)
    chosen = named or load(next(filter(None, spoken), USUAL_HOUSE))
    whole = _named(_bare(text)[0], named) if len(_pieces(text)) == 1 else None
    staked, texts = zip(*(_staked(each, chosen, choice, all_rest) for each in bets), strict=True)
    return WrittenSystem(chosen, [*staked], [*texts], whole and whole[0].name)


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


def named_system(name: str, total: int | None, house: House, choice: DiceChoice) -> WrittenSystem:
    """A system that `find_named` knows, with `total` chips on it."""
    called = find_named(name)
    assert called
    bets = _spelt_out(called[0], total or called[1])
    staked, texts = zip(*(_staked(each, house, choice) for each in bets), strict=True)
    return WrittenSystem(house, [*staked], [*texts], called[0].name)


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


def _as_a_phrase(written: _StakedText, house: House | None, choice: DiceChoice) -> _StakedText:
    bet, pays = bet_and_price(written.bet, house)
    phrase = in_the_language(bet, house, choice)
    return written._replace(bet=f"{phrase} pays {pays}" if pays else phrase)


def _named(piece: str, house: House | None) -> tuple[NamedSystem, int | None] | None:
    """A house's own bet comes before a system of that name."""
    is_a_bet = house and house.bet(split_stake(piece.lstrip(_MONEY))[0])
    return None if is_a_bet else find_named(piece)


def _bare(piece: str) -> tuple[str, bool | None, str | None]:
    """The piece without its last words on the come-out and its progression, and what those say."""
    rests = progression = None
    while True:
        if rests is None and (found := _COME_OUT.fullmatch(piece)) and not found["all"]:
            piece, rests = found["bet"], found["call"] != "working"
        elif not progression and (found := _BRACKETS.fullmatch(piece)) and is_progression(found[2]):
            piece, progression = found.groups()
        else:
            return piece, rests, progression


def _bets_in(piece: str, house: House | None) -> Iterator[_StakedText]:
    is_a_name = house and house.bet(split_stake(piece.lstrip(_MONEY))[0])
    piece, rests, progression = (piece, None, None) if is_a_name else _bare(piece)
    called = _named(piece, house)
    for each in _spelt_out(*called) if called else [_one_bet(piece)]:
        yield each._replace(rests=rests, progression=progression)


def _one_bet(piece: str) -> _StakedText:
    bet, stake = split_stake(piece.lstrip(_MONEY))
    if stake is None:
        names = [system.name for system in named_systems()]
        raise Refusal(
            f"{quoted(piece)} is neither a stake in whole chips on a bet nor the name of a system. "
            'Write the bets as "5 on pass line, 6 on place 6", or give a name.'
            + did_you_mean(piece, names)
        )
    if re.search(r"after (a|each|every) (win|loss)|martingale|paroli|alembert", bet):
        raise Refusal(
            f'In {quoted(piece)}, put the progression in round brackets: "6 on place 6 (double '
            'after a win up to 24 chips)".'
        )
    several = _UP_TO.fullmatch(bet)
    if several and not number(several[2]):
        raise Refusal(f'{quoted(piece)} lets no bet stand. Write "up to 2 bets", or leave it out.')
    return (
        _StakedText(stake, several[1], number(several[2])) if several else _StakedText(stake, bet)
    )


def _spelt_out(system: NamedSystem, total: int | None) -> Iterator[_StakedText]:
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


def _staked(
    written: _StakedText, house: House, choice: DiceChoice, all_rest: bool | None = None
) -> tuple[SystemBet, str]:
    bet, pays = bet_and_price(written.bet, house)
    price, clauses = read_price(pays) if pays else None, clauses_of(bet, house)
    dice, offer = choice.also(clauses.dice).for_game(house.game), house.any_bet(clauses.text)
    if clauses.given and clauses.given.rounds:
        raise Refusal(f"{quoted(written.bet)} is under way, and a system's bets are made afresh.")
    if offer and not clauses.given:
        everywhere = wherever_taken(offer, house, dice, clauses, price)
        phrase = offer.name.lower()
        if odds := clauses.with_odds and everywhere[0].bet.odds:
            phrase += f" with {odds.limit} odds"
    else:
        everywhere = [_when_it_starts(find(clauses, house, choice, price))]
        phrase = everywhere[0].bet.phrase
    if not all(each.bet.priced for each in everywhere):
        raise Refusal(
            f"{quoted(phrase)} has no price. Write {quoted(f'{phrase} pays 2 to 1', 200)}."
        )
    if written.rests is None and (
        can_be_called_off(everywhere[0].bet) or not house.rulebook.has_come_out
    ):
        written = written._replace(rests=all_rest)
    if written.rests is not None:
        everywhere = [on_a_come_out(each, rests=written.rests) for each in everywhere]
    table_bets = tuple(map(TableBet, everywhere))
    check_limits(table_bets[0], written.stake)
    Wager.of(table_bets[0], written.stake)  # refuses a stake that would all be handed back
    text = f"{written.stake} on {phrase}" + (f" pays {pays}" if pays else "")
    text += f" up to {written.up_to} bets" if written.up_to > 1 else ""
    if written.rests is not None:
        text += f" {'off' if written.rests else 'working'} on the come-out"
    text += f" ({written.progression})" if written.progression else ""
    only_at = everywhere[0].bet.start if clauses.given else None
    progression = _progression(written, table_bets[0])
    return SystemBet(written.stake, written.up_to, table_bets, only_at, progression), text


def _progression(written: _StakedText, bet: TableBet) -> Progression | None:
    if written.progression is None:
        return None
    progression = read_progression(
        re.sub(f"[{_MONEY}]", "", written.progression), written.stake, bet
    )
    if not progression.cap:
        raise Refusal(
            f"A system's figures are those of the long run, so {quoted(written.progression)} "
            'needs a cap. Add one inside the brackets: "up to 8 units".'
        )
    return progression


def _when_it_starts(solved: Solved) -> Solved:
    """A phrase on the game is taken where it starts, as it would be on a house's list."""
    bet = solved.bet
    if bet.name or not depends_on_phase(bet.watched_game.watcher):
        return solved
    taken = WhenTaken((bet.start,), (bet.start.stage,), strict=False)
    return replace(solved, bet=replace(bet, taken=taken))
