"""A bet of the house's own, as it is typed or picked, and putting it on the table."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from oddscalc.betting.language.choices import JOINERS
from oddscalc.betting.language.clauses import dice_clause, split_clauses
from oddscalc.betting.language.examples import first_choices, reader_at
from oddscalc.betting.language.prices import TRUE_ODDS, read_price
from oddscalc.betting.proportion import nearest_proportion
from oddscalc.errors import Ambiguous, NotUnderstood, Refusal
from oddscalc.figures import ratio, short_ratio
from oddscalc.houses.house import House
from oddscalc.houses.load import load
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.houses.solved import Solved
from oddscalc.play.prices import at_the_table
from oddscalc.reading.asked import asked
from oddscalc.reading.suggestions import UnsettledTie
from oddscalc.studio.house_text import Change, as_in_file, changed
from oddscalc.studio.tasks.bets import WRITTEN_KEYS, offering, on_cloth_changes, row_of, unpriced
from oddscalc.studio.tasks.house import check_letters, checked_bets, house_for, opened
from oddscalc.studio.tasks.pay_table import PickedPayTable, picked, tried_table
from oddscalc.studio.tasks.verdicts import BANDS, figures, verdict
from oddscalc.text.bet_reading import reading_of
from oddscalc.verifying.band import prices_in_band
from oddscalc.verifying.judging.pricing import one_gain
from oddscalc.words import capitalised, quoted, sentences

_SEVERAL_PAYS = (
    "For several prices, choose “More for a higher count” or “A price for each result” above."
)
_WHEN = "That takes more than one throw. When must it come?"
_MOST_OFFERED = 13
_TIE = "The very throw that would win this bet can also be the one that ends it. What happens then?"
_TIE_LABELS = ("It wins", "It loses", "The stake is handed back")


def forms(text: str, folder: Path, rules: str) -> dict[str, Any]:
    """All that a bet can be picked from."""
    choices = first_choices((house_for(text, folder, rules) or load("craps")).game)
    return {"choices": [*map(asdict, choices)], "joiners": [*JOINERS.items()]}


def _read(words: str, house: House) -> Solved:
    if len(re.findall(r"(?i)\bpays?\b", words)) > 1:
        with suppress(Refusal):  # only a question may have several pays
            return asked(f"What is the edge if {words}", house)
        raise Refusal(_SEVERAL_PAYS)
    try:
        return asked(words, house)
    except UnsettledTie as tie:
        raise Ambiguous(_TIE, tie.readings, labels=_TIE_LABELS) from None
    except Ambiguous:
        raise
    except NotUnderstood as refusal:  # the rest is about questions, and this box wants a bet
        raise Refusal(refusal.brief) from None


def _called_by_its_words(name: str, house: House) -> Offer | None:
    """The bet of this name, if it was given none and so is called by its phrase."""
    own = house.bet(name)
    return own if own and name_key(own.wins or "") == name_key(name) else None


def _new_bet(words: str, house: House) -> Solved:
    # Such a name must still read as words.
    if own := _called_by_its_words(words, house):
        house = replace(house, offers=tuple(each for each in house.offers if each is not own))
    solved = _read(words, house)
    if solved.waits:
        raise Refusal("That asks how long a wait is, and is no bet.")
    if solved.offer:
        raise Refusal(f"Your table has {solved.offer.name} already. It is in the list below.")
    if solved.dice != house.game.dice:
        raise Refusal(f"Your table throws {house.game.dice.kind}. Leave the dice out.")
    if not solved.has_one_price:
        return solved
    # The reading of a question names the dice, which a house's own bet may not.
    phrase = solved.bet.phrase.removesuffix(dice_clause(solved.dice))
    return solved if phrase == solved.bet.phrase else asked(phrase, house)


def _table(counts: str, end: str, lines: str, price: str, last_throw: str) -> PickedPayTable:
    """The page sends the lines of a pay table, and their prices, one to a line."""
    if lines.count("\n") != price.count("\n"):
        raise Refusal("Each line needs a price.")
    return PickedPayTable(counts, end, lines.split("\n"), price.split("\n"), last_throw)


def tried(text: str, folder: Path, phrase: str, price: str, **table: str) -> dict[str, Any]:
    """How a bet is read, with its odds and some prices for it. With lines, it is a pay table."""
    house = opened(text, folder)
    if table.get("lines"):
        return tried_table(_table(price=price, **table), house)
    solved = _new_bet(phrase, house)
    if not solved.has_one_price:
        return {"table": picked(PickedPayTable.of(solved), house)}
    if not solved.win or not solved.lose:
        raise _no_contest(solved)
    own: dict[str, Any] = {}
    try:
        if price.strip():
            own = _priced(solved, read_price(price).gain)
        elif said := solved.bet.single_price:  # its words gave one
            own = _priced(solved, None if solved.at_true_odds else said.value)
    except Refusal as refusal:
        own = {"error": refusal.without_options}
    return {
        "phrase": solved.bet.phrase,
        "picked": _picked(solved),
        "name": capitalised(solved.bet.phrase),
        "reading": reading_of(solved),
        **figures(solved),
        "prices": [_priced(solved, gain) for gain in dict.fromkeys(_gains(solved))],
        "own": own,
    }


def _no_contest(solved: Solved) -> Refusal:
    """A bet is picked before its end is, so one that needs more throws is offered some."""
    wins = solved.bet.phrase.removesuffix(" next throw")
    may_need_more = wins != solved.bet.phrase and not solved.win
    for throws in range(2, _MOST_OFFERED) if may_need_more else ():
        with suppress(Refusal):
            if asked(f"{wins} within {throws} throws", solved.house).win:
                ends = f"within {throws} throws", f"within {2 * throws} throws", "before 7"
                readings = tuple(f"{wins} {end}" for end in ends)
                return Ambiguous(
                    sentences(solved.preface, _WHEN), readings, labels=tuple(map(capitalised, ends))
                )
    return Refusal(f"This bet can never {'lose' if solved.win else 'win'}.", reading_of(solved))


def _picked(solved: Solved) -> dict[str, Any]:
    """The choices that make the bet, and any clause that follows them."""
    reader, phrase = reader_at(solved.house.game), solved.bet.phrase
    words = split_clauses(phrase, reader.vocabulary.names).text
    pattern, end = reader.tree(words).children
    return {
        "wins": asdict(reader.terms(pattern)),
        "end": end and asdict(reader.choice(end)),
        "clause": phrase[len(words) :],
    }


def _gains(solved: Solved) -> Iterator[Fraction]:
    """The nearest to true odds that players cannot beat, and then the simplest in each band."""
    yield nearest_proportion(solved.win, solved.lose, banked=True).gain
    for band in BANDS:
        with suppress(Refusal):  # a bet that nearly always wins has no such price
            gains = [each.pays.value for each in prices_in_band(solved, *band, None)]
            yield from sorted(gains, key=_simplicity)[:1]


def _simplicity(gain: Fraction) -> tuple[int, bool, Fraction]:
    """A key that sorts the simplest price first, and then the highest."""
    is_awkward = gain.numerator > 20 and gain.numerator % 5 > 0
    return gain.denominator, is_awkward, -gain


def _priced(solved: Solved, gain: Fraction | None) -> dict[str, Any]:
    if gain is not None:
        return {"price": ratio(gain), "shown": short_ratio(gain), **verdict(solved.paying(gain))}
    # Chips cannot pay every fraction, so the paper may give a price just short of it.
    paid = at_the_table(asked(solved.bet.phrase, solved.house, pays=TRUE_ODDS))
    shown = short_ratio(one_gain(paid) or Fraction(0))
    return {"price": str(TRUE_ODDS), "shown": f"true odds, paid as {shown}", **verdict(paid)}


def with_bet(
    text: str,
    folder: Path,
    name: str,
    phrase: str,
    price: str,
    was: str,
    label: str = "",
    **table: str,
) -> str:
    """The text with a new bet. `was` is the heading of the bet that it replaces, if any."""
    house = opened(text, folder)
    old = house.by_name.get(name_key(was)) if was else None
    if was and not (old and house.written and name_key(old.name) in house.written.bets):
        raise Refusal(f"{quoted(was)} is no longer on your table, so it cannot be changed.")
    if table.get("lines"):
        keys, phrase = _table(price=price, **table).in_file(house), ""
    else:
        solved = _new_bet(phrase, house)
        if not solved.has_one_price:
            raise Refusal(_SEVERAL_PAYS)
        phrase = solved.bet.phrase
        keys = {"wins": phrase, "pays": price}
    name = " ".join(name.split()) or capitalised(phrase)
    if name == was and _called_by_its_words(was, house) and name_key(was) != name_key(phrase):
        name = capitalised(phrase)  # the old words would be a false name for it
    if not name:
        raise Refusal("Give the bet a name, for its place on the cloth.")
    keys["label"] = label.strip() or None
    check_letters(f"{name} {label}", house)
    if house.by_name.get(name_key(name), old) is not old:
        raise Refusal(f"There is a bet called {quoted(name)} already. Give this one another name.")
    changes: list[Change] = []
    if old:
        text = offering(text, folder, row_of(old), on=True)
        changes += unpriced(text, old)
    if old and name != was:
        changes += [(["bets", was], None), (["bets", name], as_in_file(text, ["bets", was]))]
    if not old or name != was:
        changes += on_cloth_changes(text, was, name)
    changes += [(["bets", name, key], keys.get(key)) for key in WRITTEN_KEYS]
    return checked_bets(changed(text, *changes), folder)
