"""A round's chain as a state diagram: the start, then its races, then the two ends."""

from dataclasses import dataclass, field
from math import hypot

from oddscalc.pdf.drawing import Point
from oddscalc.teaching.derivation.states import MergedState, SmallChain
from oddscalc.words import capitalised, listed

# All lengths are in millimetres.
WIDTH = 172
PITCHES = (21, 27)
"""The least and the most from one race to the next. A few races are spread out."""
SPAN = 84
BOX_HEIGHT = 12
START, RACE, END = (1, 31), (64, 40), (151, 20)
"""The left edge and the width of each column of boxes."""
STUB = 18
"""How far a line runs level beside a race, to carry its label."""
LETTER, PADDING = 1.9, 3
"""A label's width is so much a character, and so much more."""
RIM = 4
"""Between the edge of the drawing and the lines that go round it."""


@dataclass(frozen=True)
class StateBox:
    key: str
    """A state's letter, or an ending's key."""
    name: str
    x: float
    y: float
    """Of its middle."""
    width: float
    height: float = BOX_HEIGHT

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width


@dataclass(frozen=True)
class Arrow:
    source: str
    target: str
    ways: int
    points: tuple[Point, ...]
    label: str
    """A fraction, because a bare count of ways would be taken for a total."""
    label_at: Point

    @property
    def label_width(self) -> float:
        return PADDING + LETTER * len(self.label)

    @property
    def line(self) -> str:
        return _path(self.points[:-1] + self._head()[1:2])

    @property
    def head(self) -> str:
        left, _, right = self._head()
        return _path((left, self.points[-1], right)) + "z"

    def _head(self) -> tuple[Point, Point, Point]:
        (from_x, from_y), (x, y) = self.points[-2:]
        length = hypot(x - from_x, y - from_y)
        dx, dy = (x - from_x) / length, (y - from_y) / length
        x, y = x - 2.4 * dx, y - 2.4 * dy
        return (x - dy, y + dx), (x, y), (x + dy, y - dx)


def _path(points: tuple[Point, ...]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


@dataclass
class Diagram:
    height: float
    width: float = WIDTH
    boxes: dict[str, StateBox] = field(default_factory=dict)
    arrows: list[Arrow] = field(default_factory=list)


def diagram(found: SmallChain, first_throw: str) -> Diagram:
    """Every arrow is a move of `found`, which is a round from its first throw."""
    start, *races = found.states
    rows = max(len(races), 2)
    pitch = min(max(PITCHES[0], SPAN / rows), PITCHES[1])
    top = RIM + 17
    drawn = Diagram(top + (rows - 1) * pitch + 13 + RIM)
    middle = top + (rows - 1) * pitch / 2
    boxes = drawn.boxes
    first = capitalised(first_throw)
    boxes[start.letter] = StateBox(start.letter, first, START[0], middle, START[1], 16)
    for place, state in enumerate(races):
        y = middle + (place - (len(races) - 1) / 2) * pitch
        boxes[state.letter] = StateBox(state.letter, _name(state), RACE[0], y, RACE[1])
    for ending in found.endings:
        y = top if ending.key == "win" else top + (rows - 1) * pitch
        boxes[ending.key] = StateBox(ending.key, ending.key.title(), END[0], y, END[1], 15)

    for move in start.moves:
        points, at = _from_start(boxes[start.letter], boxes[move.to], drawn.height)
        totals = f"on {listed(move.throws)}:  " if boxes[move.to].x == END[0] else ""
        label = f"{totals}{move.ways}/{found.whole}"
        drawn.arrows.append(Arrow(start.letter, move.to, move.ways, points, label, at))
    for place, state in enumerate(races):
        spread = (place + 0.5) / len(races) - 0.5
        for move in state.moves:
            points, at = _from_race(boxes[state.letter], boxes[move.to], spread)
            label = f"{move.ways}/{found.whole}"
            drawn.arrows.append(Arrow(state.letter, move.to, move.ways, points, label, at))
    return drawn


def _name(state: MergedState) -> str:
    held = [position.phase.numbers[-1] for position, _ in state.members]
    return capitalised(f"{held[0][0]} {listed(total for _, total in held)}")


def _from_start(box: StateBox, target: StateBox, height: float) -> tuple[tuple[Point, ...], Point]:
    if target is box:  # beside the line to a win
        return _loop(box, box.middle + 3, box.right - 1)
    if target.x == RACE[0]:
        leaves, bend = (box.right, box.y + (target.y - box.y) / 8), target.x - STUB
        return (leaves, (bend, target.y), (target.x, target.y)), (bend + STUB / 2 - 1.5, target.y)
    over = target.key == "win"
    y, edge, meets = (
        (RIM, box.top, target.top) if over else (height - RIM, box.bottom, target.bottom)
    )
    points = (box.middle, edge), (box.middle, y), (target.middle, y), (target.middle, meets)
    return points, (RACE[0] - STUB + 8, y)


def _from_race(box: StateBox, target: StateBox, spread: float) -> tuple[tuple[Point, ...], Point]:
    if target is box:
        return _loop(box, box.middle - 10, box.middle + 10)
    y = box.y + (-3.2 if target.key == "win" else 3.2)
    meets = target.y + spread * target.height
    points = (box.right, y), (box.right + STUB, y), (target.x - 5, meets), (target.x, meets)
    return points, (box.right + STUB / 2, y)


def _loop(box: StateBox, left: float, right: float) -> tuple[tuple[Point, ...], Point]:
    y = box.top - 4.4
    return ((right, box.top), (right, y), (left, y), (left, box.top)), ((left + right) / 2, y)
