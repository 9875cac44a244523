"""The layout of a game that a house file states: a board of its bets, made from their groups."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import Count
from oddscalc.betting.automata.watchers import BestLine, Race
from oddscalc.editions.generic.phases import phase_rows
from oddscalc.games.dice import USUAL_SIDES
from oddscalc.games.throw_marks import Faces, Showing, Total
from oddscalc.pdf import lists
from oddscalc.pdf.drawing import Box, Pen, Type
from oddscalc.pieces import bet_rows
from oddscalc.pieces.draw.dice import DIE_PITCH, draw_dice
from oddscalc.pieces.draw.nameplate import nameplate
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.families import alike, by_family
from oddscalc.pieces.layout import bet_spots, parts, spots
from oddscalc.pieces.layout.parts import CHIP, GAP, HEAVY, LIGHT, Crowded
from oddscalc.pieces.layout.spots import Spot
from oddscalc.text.plain import PlainWords
from oddscalc.text.rounds import round_steps
from oddscalc.text.terms import pay_table
from oddscalc.words import sentences

LARGEST_SCALE = 2.6
HEAD, CELL = 25, CHIP + 4
"""The heights of a panel's heading and of one of its cells."""
DIE = 17
MOST_PHASES = 40
NOTE = Type(6.8, lines=2)


@dataclass(frozen=True)
class Square:
    """A place for chips or a marker: dice or words, over a price."""

    name: str
    label: str
    price: str
    faces: tuple[int, ...] = ()


@dataclass(frozen=True)
class Panel:
    """Squares that share their terms, which stand once above them."""

    title: str
    note: str
    squares: tuple[Square, ...]


@dataclass(frozen=True)
class OnShelf:
    item: Panel | Spot
    width: float
    lines: int = 1

    @property
    def height(self) -> float:
        return HEAD + CELL * self.lines if isinstance(self.item, Panel) else self.item.height


def draw(pen: Pen, page: Box, facts: Facts) -> None:
    room = _top(pen, parts.border(pen, page), facts)
    items = [*_phases(facts), *_bets(pen, facts)]
    scale = LARGEST_SCALE
    while items:
        shelves = _shelves(pen, items, room.width / scale)
        needed = sum(max(each.height for each in shelf) + GAP for shelf in shelves) - GAP
        if needed * scale <= room.height and all(s[0].width * scale <= room.width for s in shelves):
            scaled = Box(*(side / scale for side in room))
            _draw_shelves(pen.scaled(scale), scaled, shelves)
            return
        if scale == 1:
            raise Crowded
        scale = max(1, scale * 0.97)


def _top(pen: Pen, room: Box, facts: Facts) -> Box:
    """The name, how a round goes and how the chips move. Returns the room below."""
    house, game = facts.house, facts.house.game
    steps = round_steps(game, has_table=False) or [f"The {game.player} throws {game.dice.kind}."]
    rules = parts.layout_rules(facts, all_placed=True)
    letters = sum(len(step) + 60 for step in steps)
    top, room = room.top(min(room.height * 0.42, max(75, 8 * len(rules) + 15, letters / 5)), GAP)
    name, how, chips = top.columns(1, 1.25, 1.25, gap=2 * GAP)
    if not game.has_rounds:
        how, name, chips = top.columns(1, 1.25, 1.25, gap=2 * GAP)
        pen.text(steps[0], how.inset(12), Type(11, "italic", lines=3))
    elif not lists.draw(pen, how, lists.numbered(steps), 11):
        raise Crowded
    nameplate(pen, name.at_most(name.width, 100), house, parts.CAPTION.size)
    parts.draw_rules(pen, chips, rules, columns=1)
    return room


def _phases(facts: Facts) -> Iterator[Panel]:
    game, rows = facts.house.game, phase_rows(facts.house)
    if len(game.table) > 1 and len(rows) <= MOST_PHASES:
        note = (
            f"Keep a marker on the position. Under it are the true odds against the {game.player}."
        )
        squares = (Square(row.position, row.position, row.true_odds) for row in rows)
        yield Panel("Where the round stands", note, tuple(squares))


def _bets(pen: Pen, facts: Facts) -> Iterator[Panel | Spot]:
    """The bets in their groups. A family whose members have the same terms is one panel."""
    groups = [*dict.fromkeys(bet.offer.group for bet in facts.bets)]
    for family in by_family(sorted(facts.bets, key=lambda bet: groups.index(bet.offer.group))):
        panel = _panel(family) if len(family) > 1 else None
        yield from [panel] if panel else (bet_spots.bet_spot(pen, bet) for bet in family)


def _panel(family: Sequence[HouseBet]) -> Panel | None:
    first, row = family[0], bet_rows.by_member(family)
    if not first.solved.house.banks(first.offer):
        return None  # each needs a box with two sides, or with room to say how it is rounded
    if row is None and (len(alike(family)) > 1 or first.varies):
        return None
    words = PlainWords(first.solved.dice.count, first.offer.numbers)
    parts_of_bet = first.solved.bet.parts
    table = pay_table(parts_of_bet[0], words) if row is None and len(parts_of_bet) <= 1 else ""
    squares = (
        Square(bet.offer.name, str(bet.offer.n), bet_rows.row(bet).one_price, _faces(bet))
        for bet in family
    )
    title = first.offer.any_member
    return Panel(title, sentences(bet_rows.of_family(first).words, table), tuple(squares))


def _faces(bet: HouseBet) -> tuple[int, ...]:
    """The dice to draw for a bet that is on faces."""
    watcher = innermost(bet.solved.bet.parts[0].watcher)
    wins = [watcher.wins] if isinstance(watcher, Race) else []
    shown = set()
    for pattern in watcher.lines if isinstance(watcher, BestLine) else wins:
        match pattern:
            case Count(Faces(faces), 1):
                shown.add(tuple(reversed(faces)))
            case Count(Showing(Total(face), least), 1) if least:
                shown.add((face,))
            case _:
                return ()
    drawable = max(bet.solved.dice.sides) <= USUAL_SIDES
    return shown.pop() if len(shown) == 1 and drawable else ()


def _square_width(pen: Pen, square: Square) -> float:
    label = DIE * DIE_PITCH * len(square.faces) or pen.width(square.label, NOTE, lines=2)
    return max(CELL, label + 8, pen.width(square.price, bet_spots.PRICE) + 8)


def _shelves(pen: Pen, items: Sequence[Panel | Spot], width: float) -> list[list[OnShelf]]:
    shelves: list[list[OnShelf]] = []
    for item in items:
        if isinstance(item, Spot):
            placed = OnShelf(item, item.width)
        else:
            each = max(_square_width(pen, square) for square in item.squares)
            lines = ceil(len(item.squares) / max(1, int(width / each)))
            across = each * ceil(len(item.squares) / lines)
            placed = OnShelf(item, max(across, pen.width(item.note, NOTE, lines=2) + 10), lines)
        used = sum(each.width + GAP for each in shelves[-1]) if shelves else width
        if used + placed.width > width:
            shelves.append([])
        shelves[-1].append(placed)
    return shelves


def _draw_shelves(pen: Pen, room: Box, shelves: Sequence[Sequence[OnShelf]]) -> None:
    heights = [max(each.height for each in shelf) for shelf in shelves]
    for shelf, row in zip(shelves, room.rows(*heights, gap=GAP), strict=True):
        places = row.columns(*(each.width for each in shelf), gap=GAP)
        for placed, box in zip(shelf, places, strict=True):
            if isinstance(placed.item, Spot):
                grown = min(
                    box.height / placed.height, box.width / placed.width, spots.MOST_ENLARGED
                )
                placed.item.draw(pen.scaled(grown), Box(*(side / grown for side in box)))
            else:
                _draw_panel(pen, placed.item, box, placed.lines)


def _draw_panel(pen: Pen, panel: Panel, box: Box, lines: int) -> None:
    head, body = box.top(HEAD)
    pen.path(head.path(), fill="tint")
    title, note = head.inset(5, 1.5).top(9)
    if pen.width(panel.note, NOTE) <= note.width:
        title, note = head.inset(5, 2.5).top(11)
    pen.text(panel.title.upper(), title, replace(bet_spots.TITLE, lines=1, tracking=0.12))
    pen.text(panel.note, note, NOTE)
    across = ceil(len(panel.squares) / lines)
    cells = [cell for row in body.rows(*[1] * lines) for cell in row.columns(*[1] * across)]
    inside = cells[0].inset(4, 5).at_most(cells[0].width, cells[0].width * 1.15)
    labels = [square.label for square in panel.squares if not square.faces]
    label = pen.common(labels, inside.rows(2.3, 1)[0], Type(inside.height * 0.56, "bold", lines=2))
    for square, cell in zip(panel.squares, cells, strict=False):
        pen.area(square.name, cell)
        pen.path(cell.path(), LIGHT)
        place = cell.at_most(inside.width, inside.height)
        above, below = place.rows(2.3, 1) if square.price else (place, place)
        if square.faces:
            side = min(above.height * 0.8, above.width / (DIE_PITCH * len(square.faces)))
            draw_dice(pen, [(square.faces, *above.middle)], side)
        else:
            pen.text(square.label, above, label)
        pen.text(square.price, below, Type(min(below.height * 0.85, 14), "bold", "accent"))
    pen.path(box.path(), HEAVY)
