"""A worksheet's exercises, each with its working and the usual wrong answer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Literal

from oddscalc.errors import Refusal
from oddscalc.figures import fraction, percent, ratio, significant
from oddscalc.games.dice import SIDES, TOTALS
from oddscalc.games.game import Game
from oddscalc.houses.find import Solved, find, read_given_pays
from oddscalc.houses.house import House
from oddscalc.study.odds import odds
from oddscalc.study.second_opinion import confirm
from oddscalc.teach import limits, methods
from oddscalc.teach.derivation import moves_grid
from oddscalc.teach.rounds import (
    ALL_WAYS,
    TERMS,
    Race,
    count,
    losers,
    openings,
    outlook_words,
    races,
    round_bet,
    standing,
    ways_words,
    winners,
)
from oddscalc.teach.states import Map, small_map
from oddscalc.teach.working import (
    ONE,
    Block,
    Figure,
    Matrix,
    Over,
    Product,
    Unknown,
    equal,
    less,
    plus,
    times,
)
from oddscalc.words import counted, listed, spelt

Measure = Literal["win", "odds", "throws", "edge", "chips"]
COMMONEST = max(TOTALS, key=count)
MIDDLING = [total for total in TOTALS if 2 < count(total) < count(COMMONEST)]
OPEN = [total for total in TOTALS if count(total) > 1]


@dataclass(frozen=True)
class Exercise:
    asks: str
    working: tuple[Block, ...]
    value: Fraction
    wrong: Fraction
    why_wrong: str
    bet: Solved
    """The same question as the solver is asked it."""
    measure: Measure = "win"
    against: int = 1
    """For chips: what the other side puts in."""

    def written(self, value: Fraction) -> str:
        match self.measure:
            case "odds":
                return ratio(value)
            case "chips":
                return f"{fraction(value)} chips" if value != 1 else "1 chip"
            case "throws":
                return f"{fraction(value)} throws" + f" ({significant(value)})" * (value % 1 > 0)
        return f"{fraction(value)} ({percent(value, 1)})" if value else "0"

    def solvers_value(self) -> Fraction:
        answer = odds(self.bet)
        return {
            "win": answer.win,
            "odds": answer.lose / answer.win,
            "throws": answer.throws,
            "edge": answer.edge.per_bet if answer.edge else Fraction(0),
            "chips": self.against * answer.win / answer.lose,
        }[self.measure]


@dataclass(frozen=True)
class Level:
    title: str
    hint: str
    exercises: tuple[Exercise, ...]


def worksheet(house: House, seed: int) -> tuple[Level, ...]:
    if type(seed) is not int or not 0 <= seed <= limits.SEED:
        raise Refusal(f"The seed must be a whole number from 0 to {limits.SEED:,}.")
    luck = Random(seed)

    def level(title: str, hint: str, make: Callable[[House, Random], Iterator[Exercise]]) -> Level:
        exercises = tuple(make(house, luck))
        confirm({each.asks: (each.solvers_value(), each.value) for each in exercises})
        return Level(title, hint, exercises)

    return (
        level(
            "Counting throws",
            f"Two fair dice can fall in {ALL_WAYS} equally likely ways. List those that you need.",
            _counting,
        ),
        level(
            "Races and prices",
            "In a race between two totals, a throw that is neither of them can be left out.",
            _prices,
        ),
        level(
            "Markov chains",
            "Name the states: all that must be remembered between throws. Then look one throw on.",
            _chains,
        ),
    )


def _share(*totals: int) -> Figure:
    return Figure(count(*totals), ALL_WAYS)


def _any_of(*totals: int) -> Block:
    whole = _share(*totals)
    return equal(Unknown("p"), plus(map(_share, totals)), whole, Figure.of(whole.value))


def _counting(house: House, luck: Random) -> Iterator[Exercise]:
    game, (total, first, second, priced) = house.game, luck.sample(OPEN, 4)
    not_level = f"The {spelt(len(TOTALS))} totals are not equally likely."
    yield Exercise(
        f"What is the probability that one throw of two dice makes a total of {total}?",
        (f"The ways are {ways_words(total)}.", _any_of(total)),
        _share(total).value,
        Fraction(1, len(TOTALS)),
        not_level,
        find(f"{total} next throw", house),
    )
    first, second = sorted((first, second))
    pairs = sum((count(each) + 1) // 2 for each in (first, second))
    yield Exercise(
        f"What is the probability that one throw makes either {first} or {second}?",
        ("No throw makes both totals, so add their ways.", _any_of(first, second)),
        _share(first, second).value,
        Fraction(pairs, sum((count(each) + 1) // 2 for each in TOTALS)),
        "That counts 1-2 and 2-1 as one way, but such a pair comes twice as often as a double.",
        find(f"{first} or {second} next throw", house),
    )
    face, one, both = luck.randint(1, SIDES), Figure(SIDES, ALL_WAYS), Figure(1, ALL_WAYS)
    either = Figure(2 * SIDES - 1, ALL_WAYS)
    yield Exercise(
        f"What is the probability that at least one of the two dice shows a {face}?",
        (
            f"Each die shows it in {SIDES} ways, but {face}-{face} stands in both lists.",
            equal(Unknown("p"), less(plus([one, one]), both), either),
        ),
        either.value,
        2 * one.value,
        f"That counts {face}-{face} twice.",
        find(f"{listed(f'{face}-{n}' for n in range(1, SIDES + 1))} next throw", house),
    )
    at_once = [
        (at, verb, totals)
        for at in openings(game)
        for verb, totals in (("wins", winners(game, at)), ("loses", losers(game, at)))
        if 0 < len(totals) < len(TOTALS)
    ]
    if at_once:
        (at, verb, totals), terms = luck.choice(at_once), TERMS[game.name]
        main = f" with Main {at.main}" if at.main else ""
        yield Exercise(
            f"In {game.name.title()}{main}, the {terms.player} {verb} at once if the "
            f"{terms.first} is {listed(totals)}. What is the probability of that?",
            ("Count the ways to each total.", _any_of(*totals)),
            _share(*totals).value,
            Fraction(len(totals), len(TOTALS)),
            f"That counts totals where it should count ways. {not_level}",
            find(f"{listed(totals)} next throw", house),
        )
    against = Figure(ALL_WAYS - count(priced), count(priced))
    yield Exercise(
        "True odds set the ways to lose against the ways to win. What are the true odds against "
        f"making {priced} on one throw?",
        (
            f"{count(priced)} ways win, and the other {against.top} lose.",
            equal(Unknown("odds"), against, Figure.of(against.value)),
        ),
        against.value,
        against.value + 1,
        f"That sets all {ALL_WAYS} ways against the wins, and not just those that lose.",
        find(f"{priced} next throw", house),
        "odds",
    )


def _setting(game: Game, race: Race) -> str:
    return (
        f"{standing(game, race.phase)} The {TERMS[game.name].player} wins if {race.wins} comes "
        f"before {race.loses}."
    )


def _prices(house: House, luck: Random) -> Iterator[Exercise]:
    game = house.game
    every = (race for at in openings(game) for race in races(game, at))
    if uneven := [race for race in every if race.chips[0] != race.chips[1]]:
        luck.shuffle(uneven)
        yield _race(house, uneven[0])
        yield _fair_stake(house, uneven[-1], luck.randint(2, 4))
    total, throws = luck.choice(OPEN), luck.randint(2, 3)
    miss = Figure(ALL_WAYS - count(total), ALL_WAYS)
    misses = Figure(miss.top**throws, miss.bottom**throws)
    sides = less(ONE, Product((miss,) * throws)), less(ONE, misses), Figure.of(1 - misses.value)
    yield Exercise(
        f"What is the probability of making {total} at least once in {spelt(throws)} throws?",
        ("Find the probability that every throw misses.", equal(Unknown("p"), *sides)),
        1 - misses.value,
        throws * _share(total).value,
        "That adds the throws, and so counts a run twice if it succeeds twice.",
        find(f"{total} within {throws} throws", house),
    )
    yield _edge(house, luck.choice([t for t in TOTALS if t != total]), luck.randint(1, 2))
    if whole := [at for at in openings(game) if races(game, at)]:
        at, terms = luck.choice(whole), TERMS[game.name]
        bet, rival = round_bet(house, at), races(game, at)[0].loses
        workings, value = methods.count(small_map(bet), "win")
        yield Exercise(
            f"{standing(game, at)} {outlook_words(game, at)} A {terms.target} wins if it comes "
            f"again before {rival}. How likely is the {terms.player} to win the round?",
            tuple(workings),
            value or Fraction(0),
            _share(*winners(game, at)).value,
            f"That is the {terms.first} alone. A round can also be won on the {terms.target}.",
            bet,
        )


def _race(house: House, race: Race) -> Exercise:
    ours, theirs = race.chips
    return Exercise(
        f"{_setting(house.game, race)} What is the probability of that?",
        (
            f"{race.wins} has {counted(ours, 'way')} and {race.loses} has {theirs}. No other "
            "throw counts.",
            equal(Unknown("p"), Figure(ours, ours + theirs), Figure.of(race.win)),
        ),
        race.win,
        _share(race.wins).value,
        "That is the probability of winning on the very next throw.",
        round_bet(house, race.phase),
    )


def _fair_stake(house: House, race: Race, lots: int) -> Exercise:
    ours, theirs = race.chips
    stake = lots * theirs
    return Exercise(
        f"{_setting(house.game, race)} A friend puts {stake} chips on the {race.loses}, and the "
        f"winner will take all. How many chips on the {race.wins} make the bet fair?",
        (
            f"Fair stakes stand to each other as the ways do: {ours} against {theirs}.",
            equal(
                Unknown("chips"), times(Figure(stake), Figure(ours, theirs)), Figure(lots * ours)
            ),
        ),
        Fraction(lots * ours),
        Fraction(stake),
        "Equal stakes favour the total that has more ways.",
        round_bet(house, race.phase),
        "chips",
        stake,
    )


def _edge(house: House, total: int, short: int) -> Exercise:
    win, lose = _share(total), Figure(ALL_WAYS - count(total), ALL_WAYS)
    fair = lose.value / win.value
    pays = int(fair) - short
    loss = Figure(lose.top - win.top * pays, ALL_WAYS)
    sides = less(lose, times(win, Figure(pays))), loss, Figure.of(loss.value)
    return Exercise(
        f"A house pays {pays} to 1 if the next throw makes {total}. What is its edge: the share "
        "of all stakes that it keeps in the long run?",
        (
            f"Of {ALL_WAYS} stakes of one chip, the house expects to take {lose.top}, and to pay "
            f"{pays} chips {'once' if win.top == 1 else f'{win.top} times'}.",
            equal(Unknown("edge"), *sides),
        ),
        loss.value,
        1 - pays / fair,
        "That is how far the pay falls short of true odds. The edge is a share of the stakes.",
        find(f"{total} next throw", house, pays=read_given_pays(f"{pays} to 1")),
        "edge",
    )


def _before(total: int) -> Fraction:
    return Fraction(count(total), count(total, COMMONEST))


def _by_equations(found: Map) -> tuple[tuple[Block, ...], Fraction]:
    written = [methods.one_step(found, stand, ["win"]) for stand in found.stands]
    workings, value = methods.substitute(found, ["win"])
    solved = (working for working in workings if working not in written)
    return (moves_grid(found.stands), *written, "Solve from the last state back.", *solved), value


def _chains(house: House, luck: Random) -> Iterator[Exercise]:
    waited, first, second, twice = luck.sample(MIDDLING, 4)
    ends, mean = count(waited, COMMONEST), Unknown("m")
    stay = Figure(ALL_WAYS - ends, ALL_WAYS)
    throws = Figure(ALL_WAYS, ends)
    yield Exercise(
        f"The dice are thrown until {waited} or {COMMONEST} comes. Write an equation for m, the "
        "mean number of throws, and solve it.",
        (
            f"One throw is made, and in {stay.top} ways the wait begins again.",
            equal(mean, plus([ONE, times(stay, mean)])),
            equal(mean, Over(ONE, less(ONE, stay)), throws, Figure.of(throws.value)),
        ),
        throws.value,
        throws.value - 1,
        "That leaves out the last throw, which ends the wait.",
        find(f"{waited} before {COMMONEST}", house),
        "throws",
    )
    first, second = sorted((first, second))
    bet = find(f"{first} and {second} before {COMMONEST}", house)
    yield Exercise(
        f"A bet wins if both {first} and {second} are thrown, in either order, before any "
        f"{COMMONEST}. Write an equation for each state, and find the probability of a win.",
        *_by_equations(small_map(bet)),
        _before(first) * _before(second),
        f"That multiplies two races as if they were independent, but one {COMMONEST} ends both.",
        bet,
    )
    bet = find(f"two {twice}s in a row before {COMMONEST}", house)
    yield Exercise(
        f"A bet wins if {twice} is thrown twice in a row before any {COMMONEST}. Draw its states, "
        "and find the probability of a win.",
        *_by_equations(small_map(bet)),
        _before(twice) ** 2,
        f"That lets other throws fall between the two {twice}s, but they break the run.",
        bet,
    )
    yield _by_matrices(house, *luck.sample(MIDDLING, 2))


def _by_matrices(house: House, first: int, second: int) -> Exercise:
    bet = find(f"{first} then {second} before {COMMONEST}", house)
    found = small_map(bet)
    matrices, letters = methods.matrices(found), [stand.letter for stand in found.stands]
    visits = matrices.fundamental[0]
    throws = sum(visits, Fraction(0))
    return Exercise(
        f"A bet wins if {first} is thrown, and some time later {second}, before any {COMMONEST}. "
        "Write the matrix Q of moves between its states, and find the fundamental matrix N, the "
        "inverse of I − Q. How many throws does the bet last, on average?",
        (
            moves_grid(found.stands),
            Matrix("Q", letters, letters, matrices.q, found.whole),
            Matrix("N", letters, letters, matrices.fundamental),
            equal(
                Unknown("throws"),
                plus(map(Figure.of, visits)),
                Figure.of(throws),
                about="Add up the row of N for the start, A.",
            ),
        ),
        throws,
        visits[0],
        "That is the first entry of N alone: the throws made before leaving A.",
        bet,
        "throws",
    )
