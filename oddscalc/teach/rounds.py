"""A round as a beginner is told it. Every total in these words comes from the rule table."""

from dataclasses import dataclass
from fractions import Fraction

from oddscalc.games.dice import FAIR, TOTALS, ways
from oddscalc.games.game import Event, Game, Phase, Stage
from oddscalc.games.hazard import HazardRules
from oddscalc.houses.find import Solved, find
from oddscalc.houses.house import House
from oddscalc.study.calls import call
from oddscalc.wagers.clauses import given_clause
from oddscalc.wagers.prices import EVENS
from oddscalc.wagers.watchers import Side
from oddscalc.words import capitalised, counted, listed, spelt

ALL_WAYS = sum(len(ways(total)) for total in TOTALS)


@dataclass(frozen=True)
class Terms:
    """A game's own words."""

    player: str
    first: str
    """The throw that opens a round."""
    target: str
    """The total that must be thrown again."""
    line: str
    """The name of the bet on the player."""
    wins: str
    """That bet as a phrase."""


TERMS = {
    "hazard": Terms("caster", "first throw", "Chance", "Caster wins", "nick before out"),
    "craps": Terms(
        "shooter",
        "come-out",
        "point",
        "Pass Line",
        "natural or point made before craps or seven-out",
    ),
}


def count(*totals: int) -> int:
    """The ways to throw any of these totals."""
    return sum(len(ways(total)) for total in totals)


def ways_words(total: int) -> str:
    return listed((f"{first}-{second}" for first, second in ways(total)), "and")


def faces(total: int) -> tuple[int, int]:
    """One way to throw a total, for an example."""
    return ways(total)[count(total) // 2]


def winners(game: Game, phase: Phase) -> tuple[int, ...]:
    return tuple(total for total in TOTALS if game.table[phase][total].event.wins)


def losers(game: Game, phase: Phase) -> tuple[int, ...]:
    return tuple(total for total in TOTALS if game.table[phase][total].event.loses)


def openings(game: Game) -> list[Phase]:
    """Each phase in which a round's first throw is made."""
    return [Phase(main) for main in game.mains] or [game.home]


@dataclass(frozen=True)
class Race:
    """The second part of a round: one total wins, one loses, and the rest do nothing."""

    phase: Phase
    wins: int
    loses: int

    @property
    def chips(self) -> tuple[int, int]:
        """What each side puts in at true odds."""
        return count(self.wins), count(self.loses)

    @property
    def win(self) -> Fraction:
        return Fraction(self.chips[0], sum(self.chips))


def race(game: Game, phase: Phase) -> Race | None:
    if game.stage(phase) not in (Stage.CHANCE, Stage.POINT):
        return None
    return Race(phase, winners(game, phase)[0], losers(game, phase)[0])


def races(game: Game, opening: Phase) -> list[Race]:
    following = (race(game, game.table[opening][total].to) for total in TOTALS)
    return [each for each in following if each]


def first_taught(game: Game) -> Phase:
    """The opening to learn on: the likeliest Main that has a Chance."""
    return max(openings(game), key=lambda at: (bool(races(game, at)), count(at.main or 0)))


def example_races(game: Game, opening: Phase) -> list[Race]:
    """The races in a good order for examples: uneven ones first, and no two alike together."""
    every = races(game, opening)
    ordinary = [each for each in every if count(each.wins) > 2] or every
    unlike = list({each.chips: each for each in ordinary}.values())
    return sorted(unlike, key=lambda each: (each.chips[0] == each.chips[1], each.chips))


def may_choose(house: House) -> bool:
    return isinstance(house.rules, HazardRules) and house.rules.main_may_be_chosen


def must_choose(house: House) -> bool:
    return isinstance(house.rules, HazardRules) and house.rules.main == "chosen"


def round_bet(house: House, start: Phase | None = None) -> Solved:
    """That the player wins the round, at evens, whatever bets the house takes."""
    given = given_clause(None if start == Phase() else start)
    return find(TERMS[house.game.name].wins + given, house, FAIR, EVENS)


def line_bet(house: House) -> Solved:
    """The house's own bet on the player, if it is the plain one; else that bet at evens."""
    terms = TERMS[house.game.name]
    offer = house.bet(terms.line)
    if offer and offer.wins == terms.wins and not (offer.pushes or offer.commission):
        solved = find(terms.line, house)
        if solved.bet.priced and not solved.bet.parts[0].rests:
            return solved
    return round_bet(house)


def price(line: Solved) -> Fraction:
    return line.bet.parts[0].lines[Side.WIN].gain or Fraction(0)


def standing(game: Game, phase: Phase) -> str:
    """Where the round stands, without saying what any throw will do."""
    return {
        Stage.MAIN_THROW: "There is no Main yet.",
        Stage.FIRST_THROW: f"The Main is {phase.main}, and this is the first throw.",
        Stage.CHANCE: f"The Main is {phase.main} and the Chance is {phase.chance}.",
        Stage.COME_OUT: "This is the come-out.",
        Stage.POINT: f"The point is {phase.point}.",
    }[game.stage(phase)]


def outlook(game: Game, phase: Phase) -> list[tuple[str, str]]:
    """Which totals do what, in words that read on from the totals."""
    begun = [] if race(game, phase) else [each.wins for each in races(game, phase)]
    does = {
        "becomes the Main": game.totals(phase, Event.MAIN_SET),
        "wins": winners(game, phase),
        "loses": losers(game, phase),
        f"becomes the {TERMS[game.name].target}": begun,
    }
    rest = [("any other", "does nothing")] if game.totals(phase, Event.NOTHING) else []
    return [(listed(totals), verb) for verb, totals in does.items() if totals] + rest


def outlook_words(game: Game, phase: Phase) -> str:
    return capitalised("; ".join(map(" ".join, outlook(game, phase)))) + "."


def called(game: Game, phase: Phase, total: int) -> str:
    """The table's call, with the total first."""
    words = call(game, phase, total)
    return words if words.startswith(f"{total} ") else f"The throw is {total}. {words}"


def passing(game: Game) -> str:
    turn, player = game.turn, TERMS[game.name].player
    many = counted(turn.after, "round").replace(str(turn.after), spelt(turn.after))
    if turn.counts == "rounds":
        return f"The dice pass to the next {player} after {many}, won or lost."
    if turn.counts == "seven-outs":
        return f"The dice pass to the next {player} after a seven-out, and only then."
    lost = f"{many} running" if turn.after > 1 else "a round"
    return f"The dice pass when the {player} loses {lost}."
