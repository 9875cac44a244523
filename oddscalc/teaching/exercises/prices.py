"""Level 2: races, fair stakes and the edge."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from oddscalc.betting.automata.watchers import Side
from oddscalc.document.formulas import ONE, Constant, Product, Unknown, equal, less, plus, times
from oddscalc.document.model import Block
from oddscalc.games.game import NOTHING, Game
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.reading.find import find, read_given_pays
from oddscalc.teaching.derivation import methods
from oddscalc.teaching.derivation.derive import moves_grid
from oddscalc.teaching.derivation.states import small_chain
from oddscalc.teaching.exercises.exercise import OPEN, Exercise, Method, share, taught_openings
from oddscalc.teaching.line_bet import round_bet
from oddscalc.teaching.pictures import Tree, tree
from oddscalc.teaching.round_words import round_in_brief, standing
from oddscalc.teaching.rounds import (
    ALL_WAYS,
    RacePhase,
    count,
    races,
    target_name,
    winners,
)
from oddscalc.words import counted, spelt

_LOW, _NEXT = TOTALS[:2]
RACE = Method(
    "races",
    "A race",
    f"Leave out every throw that is neither total. So {_LOW} comes before {_NEXT} in {count(_LOW)} "
    f"of the {count(_LOW, _NEXT)} ways that count.",
)
FAIR_STAKES = Method(
    "odds",
    "Fair stakes",
    f"Each side stakes in proportion to its ways: {count(_LOW)} on the {_LOW} for every "
    f"{count(_NEXT)} on the {_NEXT}.",
)
AT_LEAST_ONCE = Method(
    "repeats",
    "At least once",
    "Multiply the probabilities that each throw misses, and take the result from 1.",
)
EDGE = Method(
    "edge",
    "The edge",
    f"Stake 1 chip on each of the {ALL_WAYS} ways. Take what the house pays on the ways that win "
    f"from what it gets on those that lose, and divide by {ALL_WAYS}.",
)
PATHS = Method(
    "races",
    "A tree",
    "Write on each branch the probability of taking it; after the first throw, each fork is a "
    "race. Multiply along each path, and add up the paths that win.",
)


def _setting(game: Game, race: RacePhase) -> str:
    won, lost = race.sides
    return f"{standing(game, race.phase)} The {game.player} wins if {won} comes before {lost}."


def prices(house: House, rng: Random) -> Iterator[Exercise]:
    game, openings = house.game, taught_openings(house)
    # Where every throw counts, the usual wrong answer would be right.
    every = (race for at in openings for race in races(game, at) if sum(race.chips) < ALL_WAYS)
    if uneven := [race for race in every if race.chips[0] != race.chips[1]]:
        rng.shuffle(uneven)
        yield _race(house, uneven[0])
        yield _fair_stake(house, uneven[-1], rng.randint(2, 4))
    total, throws = rng.choice(OPEN), rng.randint(2, 3)
    miss = Constant(ALL_WAYS - count(total), ALL_WAYS)
    misses = Constant(miss.top**throws, miss.bottom**throws)
    sides = less(ONE, Product((miss,) * throws)), less(ONE, misses), Constant.of(1 - misses.value)
    yield Exercise(
        f"What is the probability of making {total} at least once in {spelt(throws)} throws?",
        ("Find the probability that every throw misses.", equal(Unknown("p"), *sides)),
        1 - misses.value,
        throws * share(total).value,
        "That adds the throws, and so counts a run twice if it succeeds twice.",
        find(f"{total} within {throws} throws"),
        method=AT_LEAST_ONCE,
    )
    yield _edge(rng.choice([t for t in TOTALS if t != total]), rng.randint(1, 2))
    if whole := [at for at in openings if races(game, at)]:
        at = rng.choice(whole)
        bet = round_bet(house, at)
        chain = small_chain(bet)
        (workings, value), drawn = methods.count(chain, "win"), tree(chain)
        yield Exercise(
            f"{standing(game, at)} {round_in_brief(game, at)} "
            f"{'Leave out any throw that does nothing. ' if game.totals(at, NOTHING) else ''}"
            f"{'Fill in the tree. ' if drawn else ''}How likely is the {game.player} to win the "
            "round?",
            (_paths_added(drawn),) if drawn else (moves_grid(chain.states), *workings),
            value or Fraction(0),
            share(*winners(game, at)).value,
            f"That is the {at.stage} alone. A round can also be won on the {target_name(game)}.",
            bet,
            method=PATHS,
            tree=drawn,
        )


def _paths_added(drawn: Tree) -> Block:
    won = [leaf.reached for leaf in drawn.leaves if leaf.side is Side.WIN]
    about = "Add up the paths that win:"
    return equal(
        Unknown("p"), plus(map(Constant.of, won)), Constant.of(sum(won, Fraction(0))), about=about
    )


def _race(house: House, race: RacePhase) -> Exercise:
    (ours, theirs), (won, lost) = race.chips, race.sides
    return Exercise(
        f"{_setting(house.game, race)} What is the probability of that?",
        (
            f"{won} has {counted(ours, 'way')} and {lost} has {theirs}. No other throw counts.",
            equal(Unknown("p"), Constant(ours, ours + theirs), Constant.of(race.win)),
        ),
        race.win,
        share(*race.wins).value,
        "That is the probability of winning on the very next throw.",
        round_bet(house, race.phase),
        method=RACE,
    )


def _fair_stake(house: House, race: RacePhase, lots: int) -> Exercise:
    (ours, theirs), (won, lost) = race.chips, race.sides
    stake = lots * theirs
    return Exercise(
        f"{_setting(house.game, race)} A friend puts {stake} chips on the {lost}, and the "
        f"winner will take all. How many chips on the {won} make the bet fair?",
        (
            f"Each side stakes in proportion to its ways. The {won} has {counted(ours, 'way')}, "
            f"and the {lost} has {theirs}.",
            equal(
                Unknown("chips"),
                times(Constant(stake), Constant(ours, theirs)),
                Constant(lots * ours),
            ),
        ),
        Fraction(lots * ours),
        Fraction(stake),
        "Equal stakes favour the total that has more ways.",
        round_bet(house, race.phase),
        "chips",
        stake,
        method=FAIR_STAKES,
    )


def _edge(total: int, short: int) -> Exercise:
    win, lose = share(total), Constant(ALL_WAYS - count(total), ALL_WAYS)
    fair = lose.value / win.value
    pays = int(fair) - short
    loss = Constant(lose.top - win.top * pays, ALL_WAYS)
    sides = less(lose, times(win, Constant(pays))), loss, Constant.of(loss.value)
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
        "That is how far the price falls short of true odds. The edge is a share of the stakes.",
        find(f"{total} next throw", pays=read_given_pays(f"{pays} to 1")),
        "edge",
        method=EDGE,
    )
