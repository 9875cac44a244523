"""A ruling: what each throw meant, when the dice pass, and how the bets were settled."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.find import clauses_of, find, spoken_game
from oddscalc.analysis.payment import playable
from oddscalc.analysis.solved import Solved
from oddscalc.betting.chain import Follower
from oddscalc.betting.chips import net_in_chips
from oddscalc.betting.language.clauses import read_given
from oddscalc.betting.language.names import EVERY_SPOKEN, names_in
from oddscalc.betting.language.position import given_clause
from oddscalc.betting.language.throws import Thrown, read_throws
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.games.dice import fair
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.games.game import Game, Phase
from oddscalc.games.statement import game_from, single_throws
from oddscalc.houses.load import USUAL_HOUSE, HouseLike, load
from oddscalc.markov.chain import End
from oddscalc.text.positions import at_phase
from oddscalc.text.rounds import call
from oddscalc.text.terms import outcome_name
from oddscalc.words import listed, quoted, sentences


@dataclass(frozen=True)
class Called:
    number: int
    throw: str
    total: int
    event: str
    meaning: str
    dice_pass: bool


@dataclass(frozen=True)
class Settled:
    bet: str
    reading: str
    result: str
    """One of win, push and lose, or `standing` if the throws did not settle it."""
    outcome: str | None
    throw: int | None
    """The number of the throw that settled it."""
    net: Fraction | None
    """For a stake of 1."""
    chips: int | None
    """For the stake given, in whole chips."""


@dataclass(frozen=True)
class Ruling:
    house: str
    throws: tuple[Called, ...]
    position: str
    """Where the round stands after the last throw."""
    bets: tuple[Settled, ...]


def ruling(
    written: str | Sequence[str | int],
    texts: Sequence[str],
    house: HouseLike | None,
    given: str | None,
    stake: int | None,
    choice: DiceChoice,
) -> Ruling:
    """Every bet is made before the first throw. `given` says where the round then stands."""
    named = None if house is None else load(house)
    each = [clauses_of(text, named) for text in texts]
    asked = read_given(given, names_in(named.game) if named else EVERY_SPOKEN) if given else None
    spoken = (
        str(asked.game).lower() if asked else None,
        *(() if named else map(spoken_game, each)),
    )
    chosen = named or load(next(filter(None, spoken), USUAL_HOUSE))
    game, name = chosen.game, chosen.name
    starts = {at.phase(game) for at in (asked, *(clauses.given for clauses in each)) if at}
    if len(starts) > 1:
        raise Refusal("The bets start from different positions. Give one, with --given.")
    start = next(iter(starts), None)
    for clauses in each:
        choice = choice.also(clauses.dice)
    bets = [
        find(text if clauses.given else text + given_clause(start, game), chosen, choice)
        for text, clauses in zip(texts, each, strict=True)
    ]
    for solved in bets:
        if solved.bet.start != (start or game.home) and solved.bet.course.follows_game:
            raise Refusal(f"{quoted(solved.bet.phrase)} starts at {solved.bet.start}. Add --given.")
    dice = choice.for_game(game) if named or start else choice.instead_of(game.dice)
    if dice.sides != game.dice.sides:  # no game is played with them, so each throw stands alone
        name = f"a table with {dice.kind}"
        game = game_from(single_throws(name, fair(*dice.sides)))
    throws = read_throws(written, dice)
    settled = tuple(_settle(solved, throws, stake) for solved in bets)
    calls, phase = _calls(game, start or game.home, throws, _riding_until(bets, settled, throws))
    return Ruling(name, calls, str(phase), settled)


def _calls(
    plain: Game, phase: Phase, throws: Sequence[Thrown], riding_until: int
) -> tuple[tuple[Called, ...], Phase]:
    calls, turn = [], 0
    for place, faces in enumerate(throws, 1):
        game = plain.riding if place < riding_until else plain
        (event, to), *others = dict.fromkeys(game.table[phase][throw] for throw in faces)
        if others:
            raise _needs_faces(place, faces, "the game")
        turn, passes = game.turn.step(turn, event)
        passes, total = passes and game.has_rounds, faces[0].total
        shown = str(faces[0]) if len(faces) == 1 else str(total)
        meaning = sentences(call(game, phase, faces[0]), "The dice pass." if passes else "")
        calls.append(Called(place, shown, total, event.key, meaning, passes))
        phase = to
    return tuple(calls), phase


def _needs_faces(place: int, faces: Thrown, needing: str) -> Refusal:
    return Refusal(
        f"Throw {place} is given only as {faces[0].total}, but {needing} depends on its faces. "
        f"Write it as {listed(faces) if len(faces) < 8 else f'faces, such as {faces[0]}'}."
    )


def _riding_until(
    bets: Sequence[Solved], settled: Sequence[Settled], throws: Sequence[Thrown]
) -> int:
    """A ride keeps the Main for as long as it stands, so it changes what the throws mean."""
    pairs = list(zip(bets, settled, strict=True))
    rides = [end for solved, end in pairs if solved.bet.game is not solved.house.game]
    if rides and any(_watches_later_rounds(solved, end, throws) for solved, end in pairs):
        raise Refusal("A ride changes the Main of later rounds. Rule on the ride by itself.")
    return max((ride.throw or len(throws) + 1 for ride in rides), default=0)


def _watches_later_rounds(solved: Solved, settled: Settled, throws: Sequence[Thrown]) -> bool:
    """Whether a bet that does not ride is still following the game after the first round."""
    game = solved.house.game
    if solved.bet.game is not game or not solved.bet.course.follows_game:
        return False
    phase = solved.bet.start
    for place, faces in enumerate(throws, 1):
        event, phase = game.table[phase][faces[0]]
        if event.ends_round:
            return place < (settled.throw or len(throws))
    return False


def _settle(solved: Solved, throws: Sequence[Thrown], stake: int | None) -> Settled:
    bet, reading = solved.bet, solved.reading
    if bet.taken and bet.taken.strict and bet.start not in bet.taken.phases:
        reading += f" The house would not take it {at_phase(bet.game, bet.start)}, as here."
    down = None if stake is None else playable(solved, stake)
    follower = Follower(bet.course, solved.dice)
    state = follower.start
    for place, faces in enumerate(throws, 1):
        state, *others = dict.fromkeys(follower.after(state, throw) for throw in faces)
        if others:
            raise _needs_faces(place, faces, quoted(bet.phrase))
        if isinstance(state, End):
            end = bet.settle(state.outcome)
            net = exact(end.net or 0) if bet.priced else None
            chips = None if down is None else net_in_chips(end, down, solved.house.chips.rounding)
            return Settled(
                bet.phrase, reading, end.side.value, outcome_name(end), place, net, chips
            )
    return Settled(bet.phrase, reading, "standing", None, None, None, None)
