"""A ruling: what each throw meant, when the dice pass, and how the bets were settled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from oddscalc import limits
from oddscalc.analysis.find import Solved, find, house_for, spoken_game
from oddscalc.analysis.payment import playable
from oddscalc.betting.chain import Follower
from oddscalc.betting.chips import net_in_chips
from oddscalc.betting.language.clauses import given_clause, split_clauses
from oddscalc.betting.language.lexer import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.games.dice import FAIR, SIDES, TOTALS, Throw
from oddscalc.games.game import Game, Phase
from oddscalc.houses.house import House
from oddscalc.houses.load import HouseLike
from oddscalc.markov.chain import End
from oddscalc.text.calls import call
from oddscalc.text.plain import at_phase
from oddscalc.text.terms import outcome_name
from oddscalc.words import cleaned, listed, quoted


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


def read_throws(written: str | Sequence[str | int]) -> list[tuple[Throw, ...]]:
    """For each throw, the faces that it may have been: several, if only its total is given."""
    text = written if isinstance(written, str) else " ".join(map(str, written))
    text = re.sub(r" ?([-+]) ?", r"\1", cleaned(text))
    found = re.findall(r"(?:hard|easy) [^\s,;]+|[^\s,;]+", text)
    if not 1 <= len(found) <= limits.COUNT:
        raise Refusal(f"Give 1 to {limits.COUNT:,} throws, as totals (7) or as faces (4-3).")
    return [_throw(word, place) for place, word in enumerate(found, 1)]


def _throw(word: str, place: int) -> tuple[Throw, ...]:
    fits: tuple[Throw, ...] = ()
    if faces := re.fullmatch(rf"({NUMBER})[-+]({NUMBER})", word):
        thrown = Throw.of(number(faces[1]), number(faces[2]))
        fits = tuple(throw for throw in FAIR.faces if throw == thrown)
    elif total := re.fullmatch(rf"(hard |easy )?({NUMBER})", word):
        fits = tuple(
            throw
            for throw in FAIR.faces
            if throw.total == number(total[2])
            and (not total[1] or (throw.high == throw.low) == (total[1] == "hard "))
        )
    if not fits:
        raise Refusal(
            f"Throw {place}, {quoted(word)}, is not a throw of two dice. Give a total from "
            f"{TOTALS[0]} to {TOTALS[-1]}, or two faces from 1 to {SIDES}, such as 4-3."
        )
    return fits


def ruling(
    written: str | Sequence[str | int],
    texts: Sequence[str],
    house: HouseLike | None,
    given: str | None,
    stake: int | None,
) -> Ruling:
    """Every bet is made before the first throw. `given` says where the round then stands."""
    throws = read_throws(written)
    setting = split_clauses(
        f"dice given {cleaned(given).removeprefix('given ')}" if given else "dice"
    )
    each = [split_clauses(text) for text in texts]
    positions = {clauses.given for clauses in (setting, *each)} - {None}
    if len(positions) > 1:
        raise Refusal("The bets start from different positions. Give one, with --given.")
    setting = replace(setting, given=next(iter(positions), None))
    if house is None:
        house = setting.game or next(filter(None, map(spoken_game, each)), "hazard")
    chosen = house_for(setting, house)
    clause = given_clause(setting.given)
    bets = [
        find(text + clause * (not c.given), chosen) for text, c in zip(texts, each, strict=True)
    ]
    start = setting.start(chosen.game)
    for solved in bets:
        if solved.bet.start != start and solved.bet.course.view(FAIR).follows_game:
            raise Refusal(f"{quoted(solved.bet.phrase)} starts at {solved.bet.start}. Add --given.")
    return _ruling(chosen, throws, start, bets, stake)


def _ruling(
    house: House,
    throws: Sequence[tuple[Throw, ...]],
    start: Phase,
    bets: Sequence[Solved],
    stake: int | None,
) -> Ruling:
    plain, phase, turn = house.game, start, 0
    # A ride keeps the Main for as long as it stands, so it changes what the throws mean.
    settled = tuple(_settle(solved, throws, stake) for solved in bets)
    rides = [s for s, solved in zip(settled, bets, strict=True) if solved.bet.game is not plain]
    riding_until = max((ride.throw or len(throws) + 1 for ride in rides), default=0)
    if rides and any(
        _watches_later_rounds(s, b, throws) for s, b in zip(settled, bets, strict=True)
    ):
        raise Refusal("A ride changes the Main of later rounds. Rule on the ride by itself.")
    riding = plain.keeping_main()
    calls = []
    for place, faces in enumerate(throws, 1):
        game: Game = riding if place < riding_until else plain
        total = faces[0].total
        event, to = game.table[phase][total]
        turn, passes = game.turn.step(turn, event)
        shown = str(faces[0]) if len(faces) == 1 else str(total)
        meaning = call(game, phase, total) + " The dice pass." * passes
        calls.append(Called(place, shown, total, event.value, meaning, passes))
        phase = to
    return Ruling(house.name, tuple(calls), str(phase), settled)


def _watches_later_rounds(
    settled: Settled, solved: Solved, throws: Sequence[tuple[Throw, ...]]
) -> bool:
    """Whether a bet that does not ride is still following the game after the first round."""
    game = solved.house.game
    if solved.bet.game is not game or not solved.bet.course.view(FAIR).follows_game:
        return False
    phase = solved.bet.start
    for place, faces in enumerate(throws, 1):
        event, phase = game.table[phase][faces[0].total]
        if event.ends_round:
            return place < (settled.throw or len(throws))
    return False


def _settle(solved: Solved, throws: Sequence[tuple[Throw, ...]], stake: int | None) -> Settled:
    bet, reading = solved.bet, solved.reading
    if bet.taken and bet.taken.strict and bet.start not in bet.taken.phases:
        reading += f" The house would not take it {at_phase(bet.game, bet.start)}, as here."
    down = None if stake is None else playable(solved, stake)
    follower = Follower(bet.course, FAIR)
    state = follower.start
    for place, faces in enumerate(throws, 1):
        state, *others = dict.fromkeys(follower.after(state, throw) for throw in faces)
        if others:
            raise Refusal(
                f"Throw {place} is given only as {faces[0].total}, but {quoted(bet.phrase)} "
                f"depends on its faces. Write it as {listed(faces)}."
            )
        if isinstance(state, End):
            end = bet.settle(state.outcome)
            net = exact(end.net or 0) if bet.priced else None
            chips = None if down is None else net_in_chips(end, down, solved.house.chips.rounding)
            return Settled(
                bet.phrase, reading, end.side.value, outcome_name(end), place, net, chips
            )
    return Settled(bet.phrase, reading, "standing", None, None, None, None)
