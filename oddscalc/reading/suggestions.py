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
from oddscalc.betting.language.play import split_stake
from oddscalc.betting.language.syntax import UnknownWord, words
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.figures import exact, fraction, percent
from oddscalc.games.dice import Dice, Throw
from oddscalc.games.throw_marks import Faces, Showing, Total
from oddscalc.houses.chance_bet import or_the_chance
from oddscalc.houses.house import House
from oddscalc.houses.load import BUILT_IN, SPOKEN_HOUSES, built_in_name, load
from oddscalc.houses.offers import Offer, name_key
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import Number
from oddscalc.reading.named_systems import IsASystem, find_named
from oddscalc.words import listed, nearest, quoted


def _see_bets(cause: str) -> Refusal:
    option = "`oddscalc bets` lists the house's bets."
    return Refusal(cause, "Side bets lists them all.", option=option)


def not_taken(offer: Offer, house: House) -> Refusal:
    return _see_bets(f"{house.name} does not take {offer.name}.")


def in_other_game(clauses: Clauses, house: House) -> Refusal | None:
    """If the text names a bet of another game."""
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
    if house.bet(text):
        return refusal
    if key in house.by_name:
        return not_taken(house.by_name[key], house)
    if elsewhere := in_other_game(clauses, house):
        return elsewhere
    if find_named(text):
        return IsASystem(text)
    if or_the_chance(text, house):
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


def _for_another_command(text: str, house: House) -> Refusal | None:
    if name := built_in_name(text):
        fix = f"`oddscalc table --house {name}` gives its odds."
        return Refusal(
            f"{quoted(text)} is a game, and not a bet.", "Side bets lists them all.", option=fix
        )
    bet, stake = split_stake(text)
    first = bet.partition(",")[0]
    if stake and any(each.bet(first) for each in (house, *map(load, SPOKEN_HOUSES))):
        fix = f"Write {quoted(first)} --stake {stake}. For several bets, use `system`."
        return Refusal("The stake is no part of a bet.", "Leave it out.", option=fix)
    return None


def _after_a_name(text: str, house: House) -> Refusal | None:
    """The text begins with a bet's name, whose words would be called unknown in a phrase."""
    for gap in reversed(list(re.finditer(" ", text[:100]))):
        name, rest = text[: gap.start()], text[gap.end() :]
        if any(each.bet(name) for each in (house, *map(load, SPOKEN_HOUSES))):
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


def wins(win: Number, push: Number = 0) -> str:
    if not all(isinstance(p, fmpq | int) for p in (win, push)):
        return ""  # a closed form is too long to set beside a reading
    pushes = f", pushes {fraction(exact(push))}" if push else ""
    return f"wins {fraction(exact(win))} ({percent(exact(win))}){pushes}"


def takes(throws: Number) -> str:
    return f"takes {fraction(exact(throws))} throws on average" if isinstance(throws, fmpq) else ""


def in_brief(solved: Solved) -> str:
    if solved.waits:
        return takes(solved.solution.throws)
    return wins(solved.probability(Side.WIN), solved.probability(Side.PUSH))


def the_same(readings: Sequence[Solved], cause: str = "This has more than one reading") -> Solved:
    """Several readings will do if they all come to the same figures."""
    figures = [
        solved.solution.throws if solved.waits else tuple(map(solved.probability, Side))
        for solved in readings
    ]
    if any(each != figures[0] for each in figures):
        lines = {solved.bet.phrase: in_brief(solved) for solved in readings}
        raise ambiguous(f"{cause}. Say which", [*lines.items()])
    return readings[0]


def probably_meant(phrase: Phrase, clauses: str, dice: Dice) -> str:
    """For a bet that cannot win because it asks several totals of one throw."""
    pattern = phrase.pattern
    every = isinstance(pattern, Several) and pattern.need == len(pattern.terms)
    terms = pattern.terms if isinstance(pattern, Several) and every else (pattern,)
    counts = [term for term in terms if isinstance(term, Count)]
    totals = [c.mark.number for c in counts if isinstance(c.mark, Total) for _ in range(c.times)]
    if phrase.end != throws(1) or len(totals) < 2 or len(totals) < sum(c.times for c in counts):
        return ""
    if len(counts) < len(terms):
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
    """`readings` are the text that selects each, and its answer in brief."""
    if not readings:
        return Ambiguous(f"{cause}.")
    width = min(max(len(text) for text, _ in readings) + 2, 48)
    lines = [f"""    {f'"{text}"':<{width}}  {answer}""".rstrip() for text, answer in readings]
    return Ambiguous("\n".join([f"{cause}:", *lines]), tuple(text for text, _ in readings))
