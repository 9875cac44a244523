"""The public function that explains a bet."""

from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.find import find, read_given_pays
from oddscalc.api.answers import Texts
from oddscalc.files import sparing_inputs
from oddscalc.games.dice import read_dice
from oddscalc.houses.load import HouseLike
from oddscalc.printing.answer_sheet import Output, answer_sheet
from oddscalc.teaching.derivation.derive import Derivation, derive
from oddscalc.teaching.derivation.latex import LATEX
from oddscalc.teaching.derivation.working import TEXT, Working


@dataclass(frozen=True)
class Step:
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
    steps: tuple[Step, ...]
    chain: AbsorbingChain | None
    """None when it is too large to show. The steps are then a summary."""


@sparing_inputs()
def explain(
    bet: str,
    *,
    house: HouseLike | None = None,
    pays: Texts = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Explanation:
    """How a bet's odds are worked out, step by step.

    With `output`, the working is written there as PDF, PNG or HTML.
    """
    sheet = answer_sheet(output, theme, paper)
    derivation = derive(find(bet, house, read_dice(dice), read_given_pays(pays)))
    if sheet:
        from oddscalc.printing.pieces.derivation import write_derivation

        write_derivation(derivation, sheet)
    return explanation(derivation)


def explanation(derivation: Derivation) -> Explanation:
    found, matrices, odds = derivation.found, derivation.matrices, derivation.odds
    steps = tuple(
        Step(section.part, TEXT.whole().line(block), LATEX.whole().line(block))
        for section in derivation.sections
        for block in section.blocks
        if isinstance(block, Working)
    )
    chain = None
    if found and matrices:
        chain = AbsorbingChain(
            states=tuple(stand.letter for stand in found.stands),
            meanings=tuple(stand.name for stand in found.stands),
            endings=tuple(ending.key for ending in found.endings),
            q=matrices.q,
            r=matrices.r,
            fundamental=matrices.fundamental,
        )
    return Explanation(
        odds.bet, odds.reading, odds.win, odds.push, odds.lose, odds.true_odds, steps, chain
    )
