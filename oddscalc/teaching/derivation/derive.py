"""A bet's odds worked out step by step, with every result held against the solver's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from oddscalc.analysis.second_opinion import confirm
from oddscalc.betting.automata.watchers import Side
from oddscalc.document.formulas import (
    ONE,
    TEXT,
    Constant,
    Matrix,
    Over,
    Sum,
    Unknown,
    Working,
    equal,
    less,
    plus,
    times,
)
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.figures import exact, percent, short_odds, signed
from oddscalc.houses.house import House
from oddscalc.houses.solved import Solved
from oddscalc.teaching import limits, pictures
from oddscalc.teaching.derivation import methods
from oddscalc.teaching.derivation.states import (
    MergedEnding,
    MergedState,
    SmallChain,
    Survey,
    Transition,
)
from oddscalc.text.bet_reading import heading_of, reading_of
from oddscalc.text.notes import notes
from oddscalc.words import capitalised, counted, listed

MOST_THROWS_NAMED = 12


SectionKind = Literal[
    "states", "counting", "equations", "matrices", "summary", "answer", "round", "chips", "odds"
]
TITLES: dict[SectionKind, str] = {
    "round": "How a round goes",
    "chips": "The chips",
    "odds": "The odds",
    "states": "The states",
    "counting": "By counting ways",
    "equations": "By one-step equations",
    "matrices": "By matrices",
    "summary": "In summary",
    "answer": "The answer",
}


@dataclass(frozen=True)
class WorkingSection:
    part: SectionKind
    blocks: Sequence[Block]

    @property
    def title(self) -> str:
        return TITLES[self.part]


@dataclass(frozen=True)
class Derivation:
    """All that `explain` shows of one bet."""

    title: str
    """Empty where the reading opens with it."""
    house: House
    solved: Solved
    reading: str
    endings: tuple[MergedEnding, ...]
    found: SmallChain | None
    """None when the chain is too large to show, as are the matrices."""
    matrices: methods.Matrices | None
    sections: tuple[WorkingSection, ...]
    grid: pictures.Grid | None
    tree: pictures.Tree | None
    """The pictures are for paper only."""

    def working(self) -> Iterator[Block]:
        for section in self.sections:
            yield Heading(section.title)
            yield from section.blocks


def derive(solved: Solved) -> Derivation:
    survey = Survey(solved)
    chain, matrices = survey.merged(), None
    if chain:
        matrices = methods.matrices(chain)
        sections = [
            WorkingSection("states", tuple(_states(solved, chain))),
            WorkingSection("counting", tuple(_counting(chain))),
            WorkingSection("equations", tuple(_equations(chain, solved))),
            WorkingSection("matrices", tuple(_matrices(chain, matrices, solved))),
        ]
    else:
        sections = [WorkingSection("summary", tuple(_summary(solved, survey)))]
    sections.append(WorkingSection("answer", tuple(_answer(solved, survey.endings))))
    return Derivation(
        title=heading_of(solved),
        house=solved.house,
        solved=solved,
        reading=reading_of(solved),
        endings=survey.endings,
        found=chain,
        matrices=matrices,
        sections=tuple(sections),
        grid=pictures.grid(solved),
        tree=pictures.tree(chain) if chain else None,
    )


def _wins(endings: Sequence[MergedEnding]) -> list[str]:
    return [ending.key for ending in endings if ending.side is Side.WIN]


def _states(solved: Solved, chain: SmallChain) -> Iterator[Block]:
    dice = solved.dice
    weights = ", once a heavier face is counted as several" if dice.written else ""
    unmerged = sum(len(state.members) for state in chain.states)
    merged = (
        f" Some lead on in just the same ways, and merging those leaves {len(chain.states)}. "
        "The table gives the throws for one of each kind."
    )
    yield (
        f"The dice can fall in {chain.whole} equally likely ways{weights}. A state is all that "
        f"must be remembered between throws, and this bet has {counted(unmerged, 'state')}."
        f"{merged if unmerged > len(chain.states) else ''} The bet starts in A."
    )
    yield moves_grid(chain.states)
    yield from _ending_names(solved, chain.endings)


def moves_grid(states: Sequence[MergedState]) -> TextTable:
    rows = []
    for state in states:
        member = [f"{state.first_name}:"] if state.first_name != state.name else []
        moves = (_move_words(state, move) for move in state.moves)
        rows.append([state.letter, state.name, "\n".join([*member, *moves])])
    return TextTable(["State", "Where the bet stands", "The next throw (ways)"], rows, "<<<")


def _move_words(state: MergedState, move: Transition) -> str:
    stays, throws = move.to == state.letter, listed(move.throws)
    if len(state.moves) == 1:
        throws = "any throw"
    elif len(move.throws) > 4 and move is max(state.moves, key=lambda each: len(each.throws)):
        throws = "any other"
    elif len(move.throws) > MOST_THROWS_NAMED:
        throws = f"{', '.join(move.throws[:3])} and {len(move.throws) - 3} more"
    result = "stay" if stays else f"to {move.to}" if move.to.isupper() else move.to
    return f"{result} on {throws} ({move.ways})"


def _ending_names(solved: Solved, endings: Sequence[MergedEnding]) -> Iterator[Block]:
    if any(ending.key != ending.side for ending in endings):
        rows = [[e.key, e.name, signed(e.net or Fraction(0))] for e in endings]
        counts = solved.offer.counts if solved.offer else None
        yield TextTable(
            ["Ending", capitalised(counts or "what it is"), "Net for a stake of 1"], rows, "<<>"
        )


def _counting(chain: SmallChain) -> Iterator[Block]:
    first = chain.endings[0].key
    yield (
        f'Write {first}(A) for the probability that a bet in state A ends in "{first}". '
        "A throw that leaves the state as it was only delays things, so count the ways that do "
        "something. Begin with the states nearest the end."
    )
    *counted_out, last = chain.endings
    results: list[Constant] = []
    for ending in counted_out or [last]:
        workings, result = methods.count(chain, ending.key)
        if result is None:
            yield from workings
            circle = next(group for group in chain.backward() if len(group) > 1)
            letters = listed(sorted(state.letter for state in circle), "and")
            yield (
                f"{letters} lead back to one another, so there is nowhere to begin. "
                "Counting stops here, and the equations take over."
            )
            return
        confirm({f"{ending.key}, by counting": (ending.probability, result)})
        if results:
            yield f'The same for "{ending.key}":'
            workings = [Working(working.sides) for working in workings]
        yield from workings
        results.append(Constant.of(result))
    if counted_out:
        rest = less(ONE, *results), Constant.of(last.probability)
        yield equal(Unknown(last.key, "A"), *rest, about="The bet must end somehow:")


def _equations(chain: SmallChain, solved: Solved) -> Iterator[Block]:
    wins = _wins(chain.endings)
    any_win = f' Here "win" is any of {listed(wins, "and")}.' if len(wins) > 1 else ""
    yield (
        "Look one throw ahead. The probability of a win from a state is that of winning at once, "
        "plus, for each state that can come next, its probability times that of a win from there."
        + any_win
    )
    written = [methods.one_step(chain, state, wins) for state in chain.states]
    yield from written
    workings, result = methods.substitute(chain, wins)
    confirm({"a win, by the equations": (solved.win, result)})
    if workings := [working for working in workings if working not in written]:
        order = "Solve them from the end backward, putting in what is known. "
        gather = "Where a state stands on both sides, gather it on the left and divide."
        yield order + gather if len(written) > 1 else gather
        yield from workings


def _matrices(chain: SmallChain, matrices: methods.Matrices, solved: Solved) -> Iterator[Block]:
    letters, keys = [s.letter for s in chain.states], [e.key for e in chain.endings]
    throws = sum(matrices.fundamental[0], Fraction(0))
    results = zip(chain.endings, matrices.absorbed[0], strict=True)
    confirm(
        {f"{ending.key}, by matrices": (ending.probability, p) for ending, p in results}
        | {"the throws, by matrices": (solved.throws, throws)}
    )
    yield (
        "The states and endings make an absorbing Markov chain. Q holds the probability of each "
        "move from a state (the row) to a state (the column), and R of each move to an ending. "
        "A dot is zero."
    )
    yield Matrix("Q", letters, letters, matrices.q, chain.whole)
    yield Matrix("R", letters, keys, matrices.r, chain.whole)
    yield (
        "Subtract Q from the identity matrix. The inverse of that is the fundamental matrix N: the "
        "mean number of throws made in each state (the column) from each start (the row). "
        "The product NR gives the probability of each ending from each state."
    )
    yield Matrix("N", letters, letters, matrices.fundamental)
    yield Matrix("NR", letters, keys, matrices.absorbed)
    visits = plus(map(Constant.of, matrices.fundamental[0]))
    about = "Row A of N adds up to the mean number of throws that the bet lasts:"
    yield equal(Unknown("throws"), visits, Constant.of(throws), about=about)


def _summary(solved: Solved, survey: Survey) -> Iterator[Block]:
    if survey.chain:
        size = (
            f"{counted(len(survey.chain.states), 'state')}, and more than {limits.SHOWN_STATES} "
            "remain when alike ones are merged"
        )
    else:
        size = f"more than {counted(survey.most, 'state')}"
    yield (
        f"This chain is too large to show, so it is summarised. The bet has {size}. A state is "
        "all that must be remembered between throws. Each has an equation that looks one throw "
        "ahead, and the solver solves them all exactly. A smaller bet of the same kind shows "
        "every step."
    )
    if first := survey.first_step():
        chain, won = first
        start, wins = chain.states[0], _wins(chain.endings)
        yield f"The bet starts in A. Of the {chain.whole} ways for the dice to fall:"
        yield moves_grid(chain.states)
        yield "With win(A) for the probability of a win from A, the first equation is:"
        yield methods.one_step(chain, start, wins)
        yield "The solver gives the rest:"
        yield from (equal(Unknown("win", letter), Constant.of(p)) for letter, p in won.items())
        yield "Put those in:"
        forms = {letter: {"": p} if p else {} for letter, p in won.items()}
        yield from methods.solve_for(chain, start, wins, forms)
        confirm({"a win, by its first step": (solved.win, forms["A"].get("", Fraction(0)))})
    yield from _ending_names(solved, survey.endings)


def _answer(solved: Solved, endings: Sequence[MergedEnding]) -> Iterator[Block]:
    for ending in endings:
        yield equal(Unknown(ending.key), Constant.of(ending.probability))
    for side, whole in ((Side.WIN, solved.win), (Side.LOSE, solved.lose)):
        parts = [Constant.of(ending.probability) for ending in endings if ending.side is side]
        if len(parts) != 1:
            yield equal(Unknown(side), plus(parts), Constant.of(whole))
    if solved.win and solved.lose:
        pushes = ", and leave out pushes" if solved.push else ""
        about = (
            f"The bet wins {percent(solved.win)} of the time. True odds set losing against "
            f"winning{pushes}. They are {short_odds(solved.win, solved.lose, 12)}:"
        )
        ratio = Over(Constant.of(solved.lose), Constant.of(solved.win))
        yield equal(Unknown("odds"), ratio, Constant.of(solved.lose / solved.win), about=about)
    if solved.edge:
        yield from _edge(solved, endings, solved.edge.per_bet)
    yield from notes(solved)
    if any(TEXT.rounds(Constant.of(ending.probability)) for ending in endings):
        yield "The working is exact, though a fraction too long to read may be shown rounded."


def _edge(solved: Solved, endings: Sequence[MergedEnding], edge: Fraction) -> Iterator[Block]:
    def weighted(side: Side) -> list[tuple[Constant, Constant]]:
        paid = (ending for ending in endings if ending.side is side)
        return [(Constant.of(e.probability), Constant.of(abs(e.net or Fraction(0)))) for e in paid]

    lost, won = weighted(Side.LOSE), weighted(Side.WIN)
    loss = sum((p * net).value for p, net in lost) - sum((p * net).value for p, net in won)
    outlay = solved.bet.outlay
    confirm({"the edge": (edge, exact(loss / outlay))})
    losses = tuple(times(*pair) for pair in lost) or (Constant(0),)
    terms = Sum(losses, tuple(times(*pair) for pair in won))
    about = "The mean loss on a stake of 1 is each loss times its probability, less each gain:"
    yield equal(Unknown("loss"), terms, Constant.of(loss), about=about)
    if outlay != 1:
        about = "With the commission, more than the stake is put down:"
        share = Over(Constant.of(loss), Constant.of(outlay))
        yield equal(Unknown("edge"), share, Constant.of(edge), about=about)
    # In Hazard the other side is often a player, and no house stands to gain.
    other = "the house" if solved.offer and solved.house.banks(solved.offer) else "the other side"
    verdict = other if edge > 0 else "whoever makes the bet" if edge else "no one"
    yield f"The edge is {percent(edge)} of what is put down: the price favours {verdict}."
