"""Where the parts of a tree diagram stand, in millimetres."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from oddscalc.teaching.pictures import Tree, TreeBranch

ROW = 6
_LABEL = 25
"""The room for what stands at the end of a branch."""
_PRODUCT = 22


class PlacedBranch(NamedTuple):
    branch: TreeBranch
    start: tuple[float, float]
    end: tuple[float, float]
    fraction_at: tuple[float, float]


class TreeLayout(NamedTuple):
    width: float
    height: float
    root: float
    """How far down the start is."""
    placed: list[PlacedBranch]
    label: float = _LABEL
    product: float = _PRODUCT


def _depth(branches: tuple[TreeBranch, ...]) -> int:
    return 1 + max(_depth(each.onward) for each in branches) if branches else 0


def lay_out(tree: Tree, width: float) -> TreeLayout:
    """Each leaf has a row, and a fork stands level with the middle of its branches."""
    rows, placed = count(), []
    step = (width - _PRODUCT - 4) / _depth(tree.branches)

    def place(branches: tuple[TreeBranch, ...], left: float) -> float:
        def heights() -> Iterator[float]:
            for each in branches:
                yield place(each.onward, left + step) if each.onward else (next(rows) + 0.5) * ROW

        ends, right = [*heights()], left + step - _LABEL
        fork = (ends[0] + ends[-1]) / 2
        for branch, y in zip(branches, ends, strict=True):
            # Near the far end, where the branches have spread apart.
            along = 1 - min(8 / (right - left), 0.5)
            at = left + (right - left) * along, fork + (y - fork) * along
            placed.append(PlacedBranch(branch, (left, fork), (right, y), at))
        return fork

    root = place(tree.branches, 4)
    return TreeLayout(width, next(rows) * ROW, root, placed)
