"""A game's table, read as a round is taught: a first throw, and then perhaps a race.

A game may also set a key total before the first throw, as Hazard sets its Main.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial

from oddscalc.errors import Refusal
from oddscalc.figures import short_odds
from oddscalc.games.game import NOTHING, Game, Phase
from oddscalc.games.two_dice import TOTALS, ways
from oddscalc.houses.house import House
from oddscalc.words import listed

ALL_WAYS = sum(len(ways(total)) for total in TOTALS)
INSTEAD = "`print rules` and `table` give its rules, and `explain` works out any one of its bets."
"""The fix for a house whose game cannot be taught."""


def count(*totals: int) -> int:
    """The ways to throw any of these totals."""
    return sum(len(ways(total)) for total in totals)


COMMONEST = max(TOTALS, key=count)


def faces(total: int) -> tuple[int, int]:
    """One way to throw a total, for an example."""
    return ways(total)[count(total) // 2]


def has_usual_shape(house: House) -> bool:
    """Whether a round has the usual parts and names, whichever throws win, lose or do nothing."""
    game, usual = house.game, house.root.game
    names = [(each.player, each.events, each.stages) for each in (game, usual)]
    return names[0] == names[1] and game.moves <= usual.moves


def why_round_is_untaught(house: House) -> str:
    """The cause, or "" if a round can be taught. Only then may `openings` and `races` be used."""
    game = house.game
    if not has_usual_shape(house):
        return "a round has parts or names of its own"
    if not game.by_totals:
        return "what a throw does can depend on its faces, and not just on its total"
    for each in every_race(game):
        if not each.wins or not each.loses:
            return f"a round that reaches {each.phase} can end in only one way"
    if throws_for_key(game):
        reached = {rule.to for rule in game.table[game.home].values()}
        if winners(game, game.home):
            return f"the throw for the {game.kept} can win a round"
        if not reached.issuperset(openings(game)):
            return f"the throw for the {game.kept} cannot set every {game.kept}"
    return ""


def check_round_is_taught(house: House, needing: str) -> None:
    if cause := why_round_is_untaught(house):
        raise Refusal(
            f"{needing} teaches the usual round, total by total, but at {house.name} {cause}.",
            option=INSTEAD,
        )


@lru_cache(maxsize=1024)  # every question on a throw asks this of many phases
def totals_that(result: str, game: Game, phase: Phase) -> tuple[int, ...]:
    """The totals that "win" or "lose" the round. There are none for any other word."""
    return tuple(total for total in TOTALS if game.rule(phase, total).event.result == result)


winners, losers = partial(totals_that, "win"), partial(totals_that, "lose")


def first_throw_name(game: Game) -> str:
    """The stage before the race: "first throw", or "come-out"."""
    return [*game.stages][-2]


def target_name(game: Game) -> str:
    """The name of the total that a first throw sets for the race: "Chance", or "point"."""
    return [event.sets for event in game.events if event.sets][-1]


def openings(game: Game) -> list[Phase]:
    """Each phase in which a round's first throw is made."""
    return game.phases(first_throw_name(game))


def key_total(game: Game, phase: Phase) -> int | None:
    return phase.get(game.kept) if game.kept else None


def throws_for_key(game: Game) -> bool:
    """Whether a round starts with a throw for its key total."""
    return game.home.stage != first_throw_name(game)


def from_the_start(game: Game, opening: Phase, totals: list[int]) -> tuple[Phase, list[int]]:
    """Where a whole round starts and all its throws, given those from its first throw on."""
    key = key_total(game, opening)
    return (game.home, [key, *totals]) if key and throws_for_key(game) else (opening, totals)


@dataclass(frozen=True)
class RacePhase:
    """The last part of a round: some totals win, some lose, and the rest do nothing."""

    phase: Phase
    opening: Phase
    target: int
    """The total of the first throw that began it."""
    wins: tuple[int, ...]
    loses: tuple[int, ...]

    @property
    def held(self) -> list[int]:
        """The target, and any key total."""
        return [total for _, total in self.phase.numbers]

    @property
    def winner(self) -> int:
        """A total that wins, for an example: the target, if that does."""
        return self.target if self.target in self.wins else self.wins[0]

    @property
    def loser(self) -> int:
        """A total that loses, for an example: the key total if that does, or else the likeliest."""
        key = [total for _, total in self.opening.numbers if total in self.loses]
        return max(key or self.loses, key=count)

    @property
    def is_one_against_one(self) -> bool:
        return len(self.wins) == len(self.loses) == 1

    def is_plain(self, rival: int | None) -> bool:
        """Whether it is won by its target alone, and lost by this total alone."""
        return (self.wins, self.loses) == ((self.target,), (rival,))

    @property
    def sides(self) -> tuple[str, str]:
        """The totals that win and those that lose, in words."""
        return listed(self.wins), listed(self.loses)

    @property
    def chips(self) -> tuple[int, int]:
        """What each side puts in at true odds."""
        return count(*self.wins), count(*self.loses)

    @property
    def win(self) -> Fraction:
        return Fraction(self.chips[0], sum(self.chips))

    @property
    def price(self) -> str:
        """The true odds against the side that wins the round."""
        return short_odds(self.win, 1 - self.win)


def race(game: Game, phase: Phase) -> RacePhase | None:
    if phase.stage != [*game.stages][-1]:
        return None
    *before, (_, target) = phase.numbers
    opening = game.holding(dict(before))
    return RacePhase(phase, opening, target, winners(game, phase), losers(game, phase))


def races(game: Game, opening: Phase) -> list[RacePhase]:
    """The races that one throw from this phase can begin."""
    rules = (game.rule(opening, total) for total in TOTALS)
    return [each for event, to in rules if event.sets and (each := race(game, to))]


def every_race(game: Game) -> list[RacePhase]:
    return [each for at in openings(game) for each in races(game, at)]


def rival(game: Game, opening: Phase) -> int | None:
    """The key total, or else the likeliest loser, provided that it loses every race from here."""
    begun = races(game, opening)
    total = key_total(game, opening) or (begun[0].loser if begun else None)
    return total if begun and all(total in each.loses for each in begun) else None


def has_plain_races(game: Game) -> bool:
    rivals = {at: rival(game, at) for at in openings(game)}
    return all(each.is_plain(rivals[each.opening]) for each in every_race(game))


def changes_sides(game: Game, opening: Phase) -> bool:
    """Whether the `rival` wins on the first throw."""
    return rival(game, opening) in winners(game, opening)


def first_taught(game: Game) -> Phase:
    """The opening to learn on: that of the likeliest key total that can lead to a race."""
    return max(
        openings(game), key=lambda at: (bool(races(game, at)), count(key_total(game, at) or 0))
    )


def example_races(game: Game, opening: Phase) -> list[RacePhase]:
    """The races in a good order for examples: uneven ones first, and no two alike together."""
    every = races(game, opening)
    ordinary = [each for each in every if count(each.target) > 2] or every
    unlike = list({each.chips: each for each in ordinary}.values())
    return sorted(unlike, key=lambda each: (each.chips[0] == each.chips[1], each.chips))


def idle_totals(game: Game, under_way: RacePhase) -> list[int]:
    """The totals that do nothing in a race. Those that would settle a first throw come first."""
    opening, idle = under_way.opening, game.totals(under_way.phase, NOTHING)
    tempting = (*winners(game, opening), *reversed(losers(game, opening)))
    return [total for total in dict.fromkeys((*tempting, *idle)) if total in idle]


def first_throw_totals(game: Game) -> list[int]:
    """Totals that settle some first throw, and never count in a race."""
    settling = {total for at in openings(game) for total in winners(game, at) + losers(game, at)}
    for each in every_race(game):
        settling -= {*each.wins, *each.loses, *each.held}
    return sorted(settling)
