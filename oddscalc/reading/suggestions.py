"""Refusals that help with a bet which was not found, or which has several readings."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from flint import fmpq

from oddscalc.betting.automata.patterns import Count, Pattern, Several
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.canonical import canonical_phrase
from oddscalc.betting.language.clauses import Clauses
from oddscalc.betting.language.names import names_in
from oddscalc.betting.language.phrase import Phrase, throws
from oddscalc.betting.language.syntax import UnknownWord, words
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.figures import exact, fraction, percent
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.throw_marks import Faces, Showing, Total
from oddscalc.houses.house import House
from oddscalc.houses.load import BUILT_IN, SPOKEN_HOUSES, built_in_name, houses_to_search, load
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.houses.solve import tying_throw
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import Number
from oddscalc.reading.amounts import split_stake
from oddscalc.reading.named_systems import IsASystem, find_named
from oddscalc.words import listed, nearest, quoted


def _see_bets(cause: str, option: str = "`oddscalc bets` lists the house's bets.") -> Refusal:
    return Refusal(cause, "Side bets lists them all.", option=option)


def not_taken(offer: Offer, house: House) -> Refusal:
    return _see_bets(f"{house.name} does not take {offer.name}.")


def in_other_game(clauses: Clauses, house: House) -> Refusal | None:
    """A refusal that says so, if the text names a bet of another game."""
    others = (load(name) for name in BUILT_IN if load(name).parent is None)
    spoken_first = sorted(others, key=lambda other: other.slug not in SPOKEN_HOUSES)
    for other in spoken_first:
        if other.game.title != house.game.title and (offer := other.bet(clauses.text)):
            belongs = f"{offer.name} is a bet in {other.game.title}"
            if clauses.given:
                return Refusal(f"{belongs}, where there is no {quoted(clauses.given)}.")
            return Refusal(f"{belongs}.", option=f"For that, choose --house {other.slug}.")
    return None


def as_a_name(clauses: Clauses, house: House, refusal: Refusal) -> Refusal:
    """A better refusal, if the text that is no phrase looks like the name of a bet."""
    text, key = clauses.text, name_key(clauses.text)
    if offer := house.names.find(text):
        return refusal if house.bet(text) else not_taken(offer, house)
    if elsewhere := in_other_game(clauses, house):
        return elsewhere
    if find_named(text):
        return IsASystem(text)
    if house.any_bet(text):
        return Refusal('Its odds depend on the round. Write "the chance given main 7 chance 4".')
    if not isinstance(refusal, UnknownWord):
        return refusal
    if other_command := _for_another_command(text, house):
        return other_command
    known = {name_key(name): offer for offer in house.bets for name in offer.names}
    # "place" and "place 7" both ask for one of a family.
    stem = " ".join(word for word in key.split() if not word[0].isdigit())
    kin = dict.fromkeys(
        offer.name for offer in house.bets if name_key(offer.name).startswith(f"{stem} ")
    )
    if kin and len(key.split()) <= len(stem.split()) + 1:
        return Refusal(f"There is no bet {quoted(text)}. Do you mean {listed([*kin][:15])}?")
    if close := nearest(key, known, 0.8):
        name = quoted(known[close].name.lower())
        return _see_bets(f"There is no bet {quoted(text)}. Did you mean {name}?")
    return _after_a_name(text, house) or refusal


def _is_any_name(text: str, house: House) -> bool:
    return any(each.bet(text) for each in (house, *houses_to_search(None)))


def _for_another_command(text: str, house: House) -> Refusal | None:
    if name := built_in_name(text):
        option = f"`oddscalc table --house {name}` gives its odds."
        return _see_bets(f"{quoted(text)} is a game, and not a bet.", option)
    bet, stake = split_stake(text)
    first = bet.partition(",")[0]
    if stake and _is_any_name(first, house):
        fix = f"Write {quoted(first)} --stake {stake}. For several bets, use `system`."
        return Refusal("The stake is no part of a bet.", "Leave it out.", option=fix)
    return None


def _after_a_name(text: str, house: House) -> Refusal | None:
    """A refusal for a text that begins with a bet's name, whose words no phrase knows."""
    for gap in reversed(list(re.finditer(" ", text[:100]))):
        name, rest = text[: gap.start()], text[gap.end() :]
        if _is_any_name(name, house):
            with suppress(UnknownWord):
                words(name, names_in(house.game))
                return None
            position = re.search(r"(?:main|point) \d+.*", rest)
            example = f"{name} given {position[0]}" if position else name
            return Refusal(
                f"{quoted(name)} is the name of a bet, and {quoted(rest)} cannot follow it. "
                f"Write {quoted(example)}, or say the whole bet in throws and events."
            )
    return None


def _wins(win: Number, push: Number = 0) -> str:
    if not all(isinstance(p, fmpq | int) for p in (win, push)):
        return ""  # a closed form is too long to set beside a reading
    pushes = f", pushes {fraction(exact(push))}" if push else ""
    return f"wins {fraction(exact(win))} ({percent(exact(win))}){pushes}"


def in_brief(solved: Solved) -> str:
    """The one figure that tells a reading from the others."""
    if not solved.waits:
        return _wins(solved.probability(Side.WIN), solved.probability(Side.PUSH))
    is_fraction = isinstance(solved.solution.throws, fmpq)
    return f"takes {fraction(solved.throws)} throws on average" if is_fraction else ""


class UnsettledTie(Ambiguous):
    """Its readings are that ties win, lose and push."""


def unsettled_tie(solved: Solved) -> UnsettledTie:
    text = solved.bet.phrase
    won, tied = (solved.solution.results.get(side, fmpq(0)) for side in (Side.WIN, Side.TIE))
    choices = [
        (f"{text}, ties win", _wins(won + tied)),
        (f"{text}, ties lose", _wins(won)),
        (f"{text}, ties push", _wins(won, tied)),
    ]
    example = tying_throw(solved.bet, solved.dice)
    asking = ambiguous(f"One throw can end both sides: {example}. Say what a tie does", choices)
    return UnsettledTie(str(asking), asking.readings)


def the_same(readings: Sequence[Solved], cause: str = "This has more than one reading") -> Solved:
    """The first reading, if all come to the same figures. Otherwise the user must choose."""
    figures = [
        solved.solution.throws if solved.waits else tuple(map(solved.probability, Side))
        for solved in readings
    ]
    if any(each != figures[0] for each in figures):
        lines = {solved.bet.phrase: in_brief(solved) for solved in readings}
        raise ambiguous(f"{cause}. Say which", [*lines.items()])
    return readings[0]


def probably_meant(phrase: Phrase, clauses: str, dice: Dice) -> str:
    """A hint for a bet that cannot win because it asks several totals of one throw."""
    pattern = phrase.pattern
    every = isinstance(pattern, Several) and pattern.need == len(pattern.terms)
    terms = pattern.terms if isinstance(pattern, Several) and every else (pattern,)
    counts = [term for term in terms if isinstance(term, Count)]
    totals = [c.mark.number for c in counts if isinstance(c.mark, Total) for _ in range(c.times)]
    all_totals = len(counts) == len(terms) and len(totals) == sum(c.times for c in counts)
    if phrase.end != throws(1) or len(totals) < 2 or not all_totals:
        return ""
    meant = replace(phrase, end=throws(len(totals)))
    if len(totals) <= dice.count and max(totals) <= max(dice.sides):
        faces: Pattern = Count(Faces(Throw.of(*totals)))
        if phrase.quantity == "exactly" and len(totals) < dice.count:
            faces = Count(Showing(Total(totals[0]), len(totals), len(totals)))
        meant = replace(phrase, pattern=faces, quantity="at least")
    return (
        f"You probably meant {quoted(canonical_phrase(meant) + clauses, 200)}: a bare number is "
        "a total, and a throw has only one. As written, this cannot win."
    )


def ambiguous(cause: str, readings: Sequence[tuple[str, str]]) -> Ambiguous:
    """A refusal that lists the readings: the text that selects each, and its answer in brief."""
    if not readings:
        return Ambiguous(f"{cause}.")
    width = min(max(len(text) for text, _ in readings) + 2, 48)
    lines = [f"""    {f'"{text}"':<{width}}  {answer}""".rstrip() for text, answer in readings]
    return Ambiguous("\n".join([f"{cause}:", *lines]), tuple(text for text, _ in readings))
