"""A derivation, as data for a program and as a document."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.document.answer import Answer
from oddscalc.document.formulas import TEXT, Working
from oddscalc.document.latex import LATEX
from oddscalc.document.model import Block, Heading
from oddscalc.document.records import as_record
from oddscalc.teaching.derivation.derive import Derivation
from oddscalc.text.bet_reading import heading_and_reading


@dataclass(frozen=True)
class WorkingLine:
    """One line of working. Its fractions are whole, however long."""

    part: str
    """`counting`, `equations`, `matrices`, `summary` or `answer`."""
    text: str
    latex: str


@dataclass(frozen=True)
class AbsorbingChain:
    """Every row is a state, and the bet starts in the first."""

    states: tuple[str, ...]
    """Their letters, as the steps use them."""
    meanings: tuple[str, ...]
    """Each state in words."""
    endings: tuple[str, ...]
    """The columns of `r`."""
    q: tuple[tuple[Fraction, ...], ...]
    r: tuple[tuple[Fraction, ...], ...]
    fundamental: tuple[tuple[Fraction, ...], ...]


@dataclass(frozen=True)
class Explanation:
    bet: str
    reading: str
    win: Fraction
    push: Fraction
    lose: Fraction
    true_odds: str
    steps: tuple[WorkingLine, ...]
    chain: AbsorbingChain | None
    """None when it is too large to show. The steps are then a summary."""


def answer(derivation: Derivation) -> Answer[Explanation]:
    result = _explanation(derivation)

    def blocks(_whole: bool) -> Iterator[Block]:
        heading, reading = derivation.title, derivation.reading
        if not heading:
            heading, reading = heading_and_reading(derivation.solved)
        yield Heading(heading, is_title=True)
        yield reading
        yield from derivation.working()

    paper = derivation.house.look.paper
    return Answer(result, blocks, lambda: map(as_record, result.steps), paper=paper)


def _explanation(derivation: Derivation) -> Explanation:
    found, matrices, solved = derivation.found, derivation.matrices, derivation.solved
    steps = tuple(
        WorkingLine(section.part, TEXT.whole().line(block), LATEX.whole().line(block))
        for section in derivation.sections
        for block in section.blocks
        if isinstance(block, Working)
    )
    chain = None
    if found and matrices:
        chain = AbsorbingChain(
            states=tuple(state.letter for state in found.states),
            meanings=tuple(state.name for state in found.states),
            endings=tuple(ending.key for ending in found.endings),
            q=matrices.q,
            r=matrices.r,
            fundamental=matrices.fundamental,
        )
    figures = solved.win, solved.push, solved.lose, solved.true_odds
    return Explanation(solved.bet.phrase, derivation.reading, *figures, steps, chain)
