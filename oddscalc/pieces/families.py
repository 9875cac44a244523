"""Telling which bets can share a row, from the values that the solver runs.

A family is a set of bets that differ in one number, as Place 4 and Place 10 do.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass

from oddscalc.games.marks import Happens
from oddscalc.games.throw_marks import Faces, Total, Way
from oddscalc.houses.offers import members_name
from oddscalc.pieces.facts import HouseBet
from oddscalc.play.prices import at_the_table

MOST_NAMED = 4
"""So few members are always named one by one."""
MOST_LISTED = 6
"""No name lists more members than this, where their numbers follow one another."""


def with_numbers_blanked(value: object, numbers: tuple[int, ...]) -> Hashable:
    """The value with a blank for a family member's own numbers, so that members can be equal."""
    match value:
        case Total(number) if (number,) == numbers:
            return Total
        case Faces(faces) if faces == numbers:
            return Faces
        case Faces(faces):
            return Faces, tuple(None if (face,) == numbers else face for face in faces)
        case Way(number, hard) if (number,) == numbers:
            return Way, hard
        case Happens(event, total, stage) if (total,) == numbers:
            return Happens, event, stage
        case Mapping():
            return with_numbers_blanked(tuple(value.items()), numbers)
        case tuple():
            return tuple(with_numbers_blanked(each, numbers) for each in value)
        case frozenset():
            return frozenset(with_numbers_blanked(each, numbers) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        compared = (getattr(value, each.name) for each in fields(value) if each.compare)
        return type(value), with_numbers_blanked(tuple(compared), numbers)
    return value


def terms_key(bet: HouseBet) -> Hashable:
    """Equal for bets that are settled alike, but for their own numbers and their prices."""
    made = bet.solved.bet
    is_split = len(made.parts) > 1
    parts = tuple(
        (
            part.watcher,
            part.commission,
            {result: (line.side, line.reached) for result, line in part.lines.items()},
            (part.name, part.share, part.lines) if is_split else None,
        )
        for part in made.parts
    )
    # In a game of one phase, every bet is taken at the same time.
    taken = made.taken if len(made.game.table) > 1 or made.game.turn.after > 1 else None
    return (
        with_numbers_blanked(parts, bet.offer.numbers),
        taken,
        made.odds,
        made.banked,
        bet.offer.about,
    )


def odds_key(bet: HouseBet) -> Hashable:
    """Equal for bets with the same prices, true odds and edge, at the same positions."""
    return tuple(
        (
            tuple(phases) if bet.varies else (),
            tuple(line.gain for _, line in solved.bet.lines()),
            solved.true_odds,
            at_the_table(solved).edge_per_bet,
        )
        for phases, solved in bet.offered.alike()
    )


def by_family(bets: Iterable[HouseBet]) -> list[list[HouseBet]]:
    families: dict[object, list[HouseBet]] = {}
    for bet in bets:
        families.setdefault(bet.offer.family or bet, []).append(bet)
    return list(families.values())


def alike(bets: Iterable[HouseBet]) -> list[list[HouseBet]]:
    """Members of a family that have the same terms and odds."""
    groups: dict[object, list[HouseBet]] = {}
    for bet in bets:
        key = (bet.offer.family, terms_key(bet), odds_key(bet)) if bet.offer.family else bet
        groups.setdefault(key, []).append(bet)
    return list(groups.values())


def run_of(bets: Sequence[HouseBet]) -> range | None:
    """The members' numbers, if they are many and follow one another."""
    numbers = [bet.offer.numbers for bet in bets]
    if len(bets) <= MOST_NAMED or not numbers[0]:
        return None
    run = range(numbers[0][0], numbers[0][0] + len(bets))
    return run if numbers == [(number,) for number in run] else None


def members_named(bets: Sequence[HouseBet]) -> str:
    """`Place 6, 8`. A long run of numbers is given by its ends."""
    first, run = bets[0].offer, run_of(bets) if len(bets) > MOST_LISTED else None
    numbers = [f"{run[0]}–{run[-1]}"] if run else [bet.offer.n for bet in bets]
    return members_name(first.family, numbers) if first.family else first.name


def family_name(bets: Sequence[HouseBet]) -> str:
    """`Place 4, 5, 6`. A whole family on faces has no numbers, which would read as one throw."""
    first, run = bets[0].offer, run_of(bets)
    every = sum(offer.family == first.family for offer in bets[0].solved.house.bets)
    is_on_faces = len(first.numbers) > 1 or (run and run[0] == 1)
    if first.family and is_on_faces and MOST_NAMED < len(bets) == every:
        return members_name(first.family, ())
    return members_named(bets)
