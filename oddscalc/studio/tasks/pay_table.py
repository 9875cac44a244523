"""A bet of the house's own with several pays, as it is being picked."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import Count, Pattern
from oddscalc.betting.automata.watchers import BestLine, Tally
from oddscalc.betting.chain import last_throw_can_count
from oddscalc.betting.language.canonical import canonical
from oddscalc.betting.language.examples import reader_at
from oddscalc.betting.language.parser import read_counts
from oddscalc.betting.language.phrase import SPANS, THE_TURN
from oddscalc.betting.language.prices import Price
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.figures import one_in, percent
from oddscalc.games.dice_choice import USUAL_DICE
from oddscalc.games.throw_marks import AnyThrow
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import Pay, pay_table, read_pay, worth
from oddscalc.houses.solved import Solved
from oddscalc.houses.tiers import event, only_reading, with_pay_table
from oddscalc.studio.tasks.verdicts import BANDS, figures, verdict
from oddscalc.text.bet_reading import description_of
from oddscalc.text.lines import line_name, paid_lines, tier_runs
from oddscalc.text.pays import line_price
from oddscalc.verifying.band import pay_tables, probability_of_line, ranking_prices
from oddscalc.verifying.lookup import BetLookup
from oddscalc.words import cleaned

_NAME = "this bet"
_LAST_THROW = {"counts": True, "does not count": False}
_BOTH = "One throw can both end this bet and raise its pay. Choose above whether it counts."


@dataclass(frozen=True)
class PickedPayTable:
    counts: str
    """What its tiers count. Without it, each line is something that may happen."""
    end: str
    """As a phrase ends: "before 7", "within 3 throws"."""
    lines: Sequence[str]
    prices: Sequence[str]
    """One for each line, which may still be empty."""
    last_throw: str = ""
    """One of `_LAST_THROW`, once that is chosen."""

    @classmethod
    def of(cls, solved: Solved) -> Self:
        part = solved.bet.parts[0]
        watcher = innermost(part.watcher)
        assert isinstance(watcher, Tally | BestLine)
        if isinstance(watcher, Tally):
            counts = _counts_words(watcher.counter)
            lines = {str(first.number): line for first, _, line in tier_runs(part)}
        else:
            counts, lines = "", {line_name(line): line for line in paid_lines(part)}
        last = next((said for said, each in _LAST_THROW.items() if each is watcher.last_throw), "")
        return cls(
            counts,
            _end_words(watcher.ends, watcher.last_throw),
            [*lines],
            [*map(line_price, lines.values())],
            last,
        )

    def in_file(self, house: House) -> dict[str, Any]:
        """Its keys in a house file, in canonical words."""
        vocabulary = Vocabulary(house.game, house.game.dice)
        counts, lines, ends = None, self.lines, cleaned(self.end)
        if self.counts:
            counter = only_reading(read_counts(cleaned(self.counts), vocabulary), self.counts)
            counts = _counts_words(counter)
        else:
            lines = [canonical(event(line, vocabulary)) for line in lines]
        if len({*lines}) < len(lines):
            raise Refusal("Two lines say the same thing. Change or remove one.")
        if ends.startswith("before "):
            ends = canonical(event(ends.removeprefix("before "), vocabulary))
        pays = dict(zip(lines, map(str.strip, self.prices), strict=True))
        keys = {"counts": counts, "ends": ends, "pays": pays}
        last_throw = _LAST_THROW.get(self.last_throw) if _may_tie(keys, house) else None
        return keys | {"last_throw_counts": last_throw}


def _counts_words(counter: Pattern) -> str:
    words = canonical(counter, with_count=True).removeprefix("one ")
    return "throws" if words == "throw" else words.replace("die in all", "dice in all")


def _end_words(ends: Pattern, last_throw: bool | None) -> str:
    match ends:
        case Count(AnyThrow(), number):
            return f"within {number} throws" if number > 1 else "next throw"
    is_a_span = ends == THE_TURN or (ends in SPANS and last_throw)
    return SPANS[ends] if is_a_span else f"before {canonical(ends)}"


def picked(table: PickedPayTable, house: House) -> dict[str, Any]:
    """The table as the choices that make it."""
    reader = reader_at(house.game)
    lines = [
        line if table.counts else asdict(reader.terms(reader.tree(line).children[0]))
        for line in table.lines
    ]
    return {
        "counts": table.counts and asdict(reader.choice(reader.tree(table.counts, "counts"))),
        "end": asdict(reader.choice(reader.tree(f"6 {table.end}").children[1])),
        "lines": lines,
        "prices": table.prices,
        "lastThrow": table.last_throw,
    }


def _offer(keys: dict[str, Any]) -> Offer:
    return replace(Offer(_NAME, own=True, **keys), pays=ranking_prices(keys["pays"]))


def _may_tie(keys: dict[str, Any], house: House) -> bool:
    watcher = with_pay_table(_offer(keys), Vocabulary(house.game, house.game.dice)).watcher
    assert isinstance(watcher, Tally | BestLine)
    return watcher.last_throw is None and last_throw_can_count(watcher, house.game)


def _lookup(keys: dict[str, Any], house: House) -> BetLookup:
    return BetLookup(replace(house, offers=(*house.offers, _offer(keys))), USUAL_DICE)


def tried_table(table: PickedPayTable, house: House) -> dict[str, Any]:
    """Its terms, how often each line is paid, some tables of prices, and its own if it is whole."""
    keys = table.in_file(house)
    lines = [*keys["pays"]]
    may_tie = _may_tie(keys | {"last_throw_counts": None}, house)
    if may_tie and keys["last_throw_counts"] is None:
        return {"mayTie": True, "ask": _BOTH}
    given, own = {}, {}
    try:
        given = {line: _pay(price) for line, price in keys["pays"].items() if price}
        whole = pay_table(given.items()) if len(given) == len(lines) else None
    except Refusal as refusal:
        whole, own = None, {"error": refusal.without_options}
    ranked = _ranked(keys, whole, house)
    lookup = _lookup(keys | {"pays": ranked}, house)
    solved = lookup.find(_NAME)
    chances = [probability_of_line(solved, ranked.index(line) + 1) for line in lines]
    if whole:
        solved = lookup.find(_NAME, whole)
        own = _priced(solved, [keys["pays"][line] for line in lines])
    if not solved.win or not solved.lose:
        raise Refusal(f"This bet can never {'lose' if solved.win else 'win'}.")
    kept = {line: pay for line, pay in given.items() if not whole or worth(pay) <= 0}
    return {
        "mayTie": may_tie,
        "reading": description_of(solved if whole else solved.paying(None)),
        **figures(solved),
        "chances": [
            f"{percent(each)}, {one_in(each)}" if each else "Never paid" for each in chances
        ],
        "prices": [*_proposed(lookup, lines, kept)] if all(chances) else [],
        "own": own,
    }


def _pay(price: str) -> Pay:
    pay = read_pay(price)
    if isinstance(pay, Price) and pay.gain is None:
        raise Refusal("A bet with several pays has no single true odds. Give each line a price.")
    return pay


def _ranked(keys: dict[str, Any], pays: dict[str, Pay] | None, house: House) -> list[str]:
    """The lines from the least up, since only the best to come is paid. Rarer ones pay more."""
    if keys["counts"]:
        return sorted(keys["pays"], key=int)
    if pays:
        return sorted(pays, key=lambda line: worth(pays[line]))
    lookup = _lookup(keys, house)
    return sorted(keys["pays"], key=lambda line: -lookup.find(_NAME, ranking_prices([line])).win)


def _priced(solved: Solved, prices: Sequence[str]) -> dict[str, Any]:
    return {"price": "\n".join(prices), "shown": ", ".join(prices), **verdict(solved)}


def _proposed(lookup: BetLookup, lines: Sequence[str], kept: dict[str, Pay]) -> Iterator[Any]:
    for band in BANDS:
        with suppress(Refusal):
            tables = pay_tables(lookup, _NAME, band, kept, None)
            for table in tables[len(tables) // 2 :][:1]:  # neither the steadiest nor the wildest
                prices = {line.name: line.pays for line in table.pays}
                solved = lookup.find(_NAME, {line: read_pay(prices[line]) for line in lines})
                yield _priced(solved, [prices[line] for line in lines])
