"""What a board says: a band for each family of bets, and for each number that a round holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import Count, Pattern
from oddscalc.betting.automata.watchers import BestLine, Race, Side
from oddscalc.betting.proportion import Proportion
from oddscalc.games.game import Game
from oddscalc.games.throw_marks import Faces, Showing, Total
from oddscalc.houses.offers import members_name
from oddscalc.messages import gettext
from oddscalc.pieces import bet_rows
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.families import alike, by_family, terms_key
from oddscalc.pieces.layout.bet_spots import SideBet, if_short, short_price, side_bet
from oddscalc.text.lines import paid_lines
from oddscalc.text.small_words import so_often

LONGEST_HEADING = 170
"""About as many letters as go across a board."""


@dataclass(frozen=True)
class Square:
    """A place for chips or a marker: dice or a figure, over a price if it has its own."""

    name: str
    figure: str
    faces: tuple[int, ...] = ()
    price: Proportion | None = None


@dataclass(frozen=True)
class Band:
    """Squares under one heading, which says once whatever they share."""

    title: str
    squares: tuple[Square, ...]
    words: str = ""
    pays: tuple[tuple[str, Proportion], ...] = ()
    """One price with no words, or the lines of a pay table."""
    is_for_a_marker: bool = False


def marker_bands(game: Game) -> Iterator[Band]:
    """A band for each number that a round holds, and for its stages if those do not show them."""
    note = gettext("keep a marker here")
    if len({phase.numbers for phase in game.table}) < len(game.table):
        squares = tuple(Square(stage.title, stage.title) for stage in game.stages.values())
        yield Band(gettext("The round"), squares, note, is_for_a_marker=True)
    for name in dict.fromkeys(name for phase in game.table for name, _ in phase.numbers):
        squares = tuple(Square(f"{name} {total}", str(total)) for total in game.values(name))
        yield Band(name, squares, note, is_for_a_marker=True)


def bets(facts: Facts) -> Iterator[Band | SideBet]:
    """The game's own bets in their groups, and then those that the house puts on the cloth."""
    house = facts.house
    # All the bets of a house's own game are its own, so `on_cloth` chooses among them all.
    has_standard = house.root.written is None or house.look.on_cloth is None
    usual = [b for b in facts.bets if has_standard and (b.usual or not b.offer.own)]
    groups = [*dict.fromkeys(bet.offer.group for bet in usual)]
    usual.sort(key=lambda bet: groups.index(bet.offer.group))
    for family in by_family(dict.fromkeys((*usual, *facts.on_cloth))):
        band = _family_band(family) if len(family) > 1 else None
        yield from [band] if band else map(_lone_bet, family)


def _family_band(family: Sequence[HouseBet]) -> Band | None:
    """None where each needs a box: for its two sides, or for terms or a pay table of its own."""
    first, rows = family[0], [bet_rows.of_family(bet) for bet in family]
    if not first.solved.house.banks(first.offer) or len({*map(terms_key, family)}) > 1:
        return None
    prices = [*map(short_price, rows)]
    pays: tuple[tuple[str, Proportion], ...]
    if all(prices) and prices[0]:
        pays = (("", prices[0]),) if len({*prices}) == 1 else ()
    elif len(alike(family)) > 1 or first.varies or not (pays := _pay_table(first)):
        return None
    squares = tuple(
        Square(bet.offer.name, str(bet.offer.n), _faces(bet), None if pays else price)
        for bet, price in zip(family, prices, strict=True)
    )
    labels = {bet.offer.label for bet in family}
    if len(labels) > 1:
        return None
    words = "" if all(map(_speaks_for_itself, family)) else if_short(rows[0].words)
    return Band(members_name(first.offer.family or "", ()), squares, labels.pop() or words, pays)


def _pay_table(bet: HouseBet) -> tuple[tuple[str, Proportion], ...]:
    """Empty unless each line has a price, and all go in a heading. A face shows "twice"."""
    parts, printed = bet.solved.bet.parts, bet_rows.of_family(bet).prices
    lines = paid_lines(parts[0]) if len(parts) == 1 else []
    if len(lines) != len(printed):
        return ()
    table = []
    for line, (name, _, _) in zip(lines, printed, strict=True):
        if line.side is not Side.WIN or not line.gain:
            return ()
        match line.reached:
            case Count(Showing(Total(), least, most), 1) if least and least == most and _faces(bet):
                name = so_often(least)
        table.append((name, Proportion.of(line.gain)))
    return tuple(table) if sum(len(name) + 12 for name, _ in table) <= LONGEST_HEADING else ()


def _winning(bet: HouseBet) -> Sequence[Pattern]:
    watcher = innermost(bet.solved.bet.parts[0].watcher)
    if isinstance(watcher, BestLine):
        return watcher.lines
    return [watcher.wins] if isinstance(watcher, Race) else []


def _faces(bet: HouseBet) -> tuple[int, ...]:
    """The dice to draw for a bet that is on faces."""
    shown, is_table = set(), len(_winning(bet)) > 1
    for pattern in _winning(bet):
        match pattern:
            case Count(Faces(faces), 1):
                shown.add(tuple(reversed(faces)))
            case Count(Showing(Total(face), least, most), 1) if least and (is_table or not most):
                shown.add((face,) * (1 if is_table else least))
            case _:
                return ()
    drawable = bet.solved.dice.has_pips and len(bet.solved.bet.parts) == 1
    return shown.pop() if len(shown) == 1 and drawable else ()


def _is_on_any_one_throw(bet: HouseBet) -> bool:
    """Whether the next throw wins or loses it, with nothing more to say."""
    nets = bet.next_throw or {}
    is_plain = not (bet.commission or bet.offer.taken or bet.offer.parts)
    return bool(nets) and is_plain and all(net > 0 or net == -1 for net in nets.values())


def _speaks_for_itself(bet: HouseBet) -> bool:
    """Whether its dice, or its total, are all that there is to say."""
    if not _is_on_any_one_throw(bet) or not bet.next_throw:
        return False
    wins = {throw for throw, net in bet.next_throw.items() if net > 0}
    if faces := _faces(bet):
        return wins == {
            t for t in bet.next_throw if all(t.count(f) >= faces.count(f) for f in faces)
        }
    return wins == {throw for throw in bet.next_throw if (throw.total,) == bet.offer.numbers}


def _lone_bet(bet: HouseBet) -> Band | SideBet:
    """A band of one square. A bet with two sides or a pay table needs a box of its own."""
    box = side_bet(bet)
    if not (box.is_banked and box.price):
        return box
    square, words = Square(box.name, ""), box.words
    if _faces(bet) and _speaks_for_itself(bet):
        square, words = Square(box.name, "", _faces(bet)), ""
    elif _is_on_any_alike(bet):
        words = gettext("all the dice alike")
    elif run := _run_of_totals(bet):
        square, words = Square(box.name, run[0]), run[1]
    return Band(box.name, (square,), bet.offer.label or words, (("", box.price),))


def _is_on_any_alike(bet: HouseBet) -> bool:
    nets = bet.next_throw or {}
    on_alike = all((net > 0) == (len({*throw}) == 1) for throw, net in nets.items())
    return on_alike and _is_on_any_one_throw(bet) and bet.solved.dice.count > 1


def _run_of_totals(bet: HouseBet) -> tuple[str, str] | None:
    """The run of totals that win, and any throws of them that lose, if that is the whole bet."""
    nets = bet.next_throw or {}
    totals = [throw.total for throw, net in nets.items() if net > 0]
    if not (totals and _is_on_any_one_throw(bet)):
        return None
    low, high = min(totals), max(totals)
    within = [throw for throw in nets if low <= throw.total <= high]
    losers = [throw for throw in within if nets[throw] < 0]
    run = f"{low}–{high}" if low < high else str(low)
    if not losers:
        return run, ""
    but = {2: gettext("a double loses"), 3: gettext("a triple loses")}.get(bet.solved.dice.count)
    return (run, but) if but and losers == [t for t in within if len({*t}) == 1] else None
