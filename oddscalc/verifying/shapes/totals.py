"""A table whose rows are totals of the dice, with their ways, probabilities or odds."""

import re
from collections.abc import Sequence

from oddscalc import voice
from oddscalc.errors import Refusal
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Member, Named
from oddscalc.verifying.naming.titles import POINTS
from oddscalc.verifying.readers.headings import Column, Role
from oddscalc.verifying.readers.spans import in_figures
from oddscalc.verifying.shapes.bounds import bound_of_column
from oddscalc.words import cleaned, listed

_MOST = 100


def totals_in(label: str) -> list[int] | None:
    """`7`, `2 or 12`, `5 to 9`, `Sum of 8`. None if it is anything else."""
    text = in_figures(re.sub(r"\(.*?\)", "", cleaned(label[:80]))).strip(" :")
    text = re.sub(
        r"^(?:rolling |throwing )?(?:an? )?(?:(?:total|sum|roll|point)s?(?: of)? )?", "", text
    )
    if span := re.fullmatch(r"(\d\d?) ?(?:-|to|through) ?(\d\d?)", text):
        return [*range(int(span[1]), int(span[2]) + 1)] or None
    if re.fullmatch(r"\d\d?(?:(?:, ?|,? (?:or|and) | ?[/&] ?| )\d\d?)*", text):
        return [int(number) for number in re.findall(r"\d+", text)]
    return None


def dice_for(totals: Sequence[int], words: str, book: BetLookup, *, of_three: bool) -> str:
    """The clause for the dice, as the words or the game name them, or the totals need them."""
    if book.dice:
        return ""
    if re.search(r"\b(drop\w*|keep\w*|loaded|re-?roll\w*|explod\w+|advantage)\b", words):
        raise Refusal(
            "Its words speak of more than one plain throw. If it is one, "
            + voice.mend("give --dice 2d6.", "leave those words out.")
        )
    said = {(int(n or 1), int(sides)) for n, sides in re.findall(r"\b([1-5]?)d(\d\d?)\b", words)}
    said |= {
        (int(n), 6)
        for n in re.findall(
            r"\b([1-5]) (?:(?:fair|standard|regular|6.sided) )*(?:dice|die)\b", in_figures(words)
        )
    }
    said |= {(3, 6)} if of_three else set()
    fitting = [(n, sides) for n, sides in said if n <= min(totals) and max(totals) <= n * sides]
    if len(fitting) != 1:
        fitting = [(n, 6) for n in range(1, 6) if (min(totals), max(totals)) == (n, 6 * n)]
    if not fitting and not said and min(totals) >= 2:
        fitting = [(n, 6) for n in (2, 3) if max(totals) <= 6 * n][:1]
    if not fitting:
        raise Refusal(
            "It does not say which dice are thrown. Give them, as in "
            + voice.mend("--dice 3d6.", 'a title such as "Totals of 3d6".')
        )
    return " with {} d{}".format(*fitting[0])


def are_points(totals: Sequence[int], heading: str) -> bool:
    """A table of just the points, with no 7, is of their race with the 7."""
    return {*totals} == {*POINTS} or (
        7 not in totals
        and (
            cleaned(heading).startswith("point") or ({*totals} <= {*POINTS} and len({*totals}) > 3)
        )
    )


def on_one_throw(totals: Sequence[int], dice: str, book: BetLookup) -> Named:
    """Twins, such as 2 and 12, share a row for each or for both. Others are taken together."""
    each = [Member(f"{total} next throw{dice}", total) for total in totals[:_MOST]]
    if len(each) == 1:
        return Named(tuple(each))
    is_range = [*totals] == [*range(totals[0], totals[-1] + 1)] and len(totals) > 2
    together = f"from {totals[0]} to {totals[-1]}" if is_range else listed(totals)
    twins = len(each) == 2 and len({book.win_of(member.bet) for member in each}) == 1
    if twins:
        return Named(tuple(each), together=f"{together} next throw{dice}")
    return Named((Member(f"{together} next throw{dice}"),))


def before_the_seven(totals: Sequence[int]) -> Named:
    return Named(tuple(Member(f"{total} before 7", total) for total in totals))


def event_of(totals: Sequence[int], dice: str, column: Column) -> str | None:
    """For a column such as "At least"."""
    bound = bound_of_column(cleaned(column.heading)) if column.role is not Role.PAYS else None
    return bound and bounded(bound, totals, dice)


def bounded(bound: str, totals: Sequence[int], dice: str) -> str:
    return bound.format(least=min(totals), most=max(totals)) + dice
