"""The dice, the throws and the game of one reading of a question."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from oddscalc import limits
from oddscalc.games.dice import USUAL_SIDES
from oddscalc.questions import facts as said
from oddscalc.questions.chart import Fact
from oddscalc.questions.events import SEVERAL_UNSAID, AskedEvent, Senseless, Unsayable
from oddscalc.questions.facts import Kind, fact_of, facts_of
from oddscalc.words import quoted, spelt

_GAME_DICE = {"craps": 2, "yahtzee": 5, "monopoly": 2, "ludo": 1}


class CommandOptions(NamedTuple):
    """What the command itself says, by its name, its house and its dice."""

    asks: Literal["odds", "wait"] = "odds"
    dice: int | None = None
    sides: int | None = None
    weighted: bool = False
    game: str | None = None


class Setting(NamedTuple):
    """All that one reading says beside its event."""

    facts: tuple[Fact, ...]
    asks: Literal["odds", "wait"]
    dice: int
    sides: int
    throws: int | None
    game: str | None

    def each(self, kind: type[Kind]) -> list[Kind]:
        return facts_of(self.facts, kind)

    def the(self, kind: type[Kind]) -> Kind | None:
        return fact_of(self.facts, kind)

    def has(self, kind: type[Fact]) -> bool:
        return bool(self.each(kind))

    @property
    def stops(self) -> list[AskedEvent]:
        """Each thing that is said to end the throwing."""
        return [until.event for until in self.each(said.Until)]

    @property
    def names(self) -> list[str]:
        """The people who are named, in order."""
        return list(dict.fromkeys(person.name for person in self.each(said.Person)))


def dice_named(facts: Sequence[Fact], options: CommandOptions) -> int | None:
    """The number of dice, if the question or the command gives it."""
    dice, playing = facts_of(facts, said.DiceCount), fact_of(facts, said.Playing)
    counts = {some.count for some in dice}
    if len(counts) > 1 or (counts == {1} and sum(some.new for some in dice) > 1):
        raise Senseless("It brings in dice more than once. Say once how many are thrown.")
    if people := fact_of(facts, said.EachThrows):
        if counts != {1} and (counts or not facts_of(facts, said.TheDie)):
            raise Unsayable("The language compares single dice, and not the totals of two players.")
        return people.people
    if counts:
        return counts.pop()
    if facts_of(facts, said.TheDie) and not playing:
        return 1
    if facts_of(facts, said.NamesBet) and not playing:
        return options.dice or _GAME_DICE["craps"]
    return _GAME_DICE[playing.game] if playing else options.dice


def setting_of(facts: tuple[Fact, ...], options: CommandOptions, dice: int) -> Setting:
    asks, sides, playing = (
        fact_of(facts, said.Asks),
        fact_of(facts, said.Sides),
        fact_of(facts, said.Playing),
    )
    if (weighted := facts_of(facts, said.Weighted)) and not options.weighted:
        raise Unsayable(
            f"It says {quoted(weighted[0].word)}, but not how.",
            "Ask about fair dice.",
            option="Give a weight for each face, as in --dice 1,1,1,1,1,2.",
        )
    faces = sides.count if sides else options.sides or USUAL_SIDES
    if options.dice not in (None, dice) or options.sides not in (None, faces):
        raise Unsayable(
            "Its dice are not those that were chosen.",
            "Ask it of the usual games.",
            option="Leave the option out: --dice or --house.",
        )
    if not dice or not 2 <= faces <= limits.FACES:
        raise Senseless(f"There must be some dice, each with 2 to {limits.FACES} faces.")
    if bool(facts_of(facts, said.MeanOfVariable)) > bool(facts_of(facts, said.Variable)):
        raise Unsayable('Say what the letter stands for: "Let X be the number of throws".')
    what = asks.what if asks else options.asks
    game = playing.game if playing else options.game
    throws = _throws(facts, dice, what)
    if dice * (throws or 1) > limits.COUNT:
        raise Unsayable(f"At most {limits.COUNT:,} dice or throws can be counted.")
    if facts_of(facts, said.NeedsSeveral) and what == "odds" and dice * (throws or 1) == 1:
        raise Senseless(SEVERAL_UNSAID)
    return Setting(facts, what, dice, faces, throws, game)


def _throws(facts: Sequence[Fact], dice: int, asks: str) -> int | None:
    given, spoken_of = fact_of(facts, said.Throws), {n.count for n in facts_of(facts, said.Numbers)}
    throws = given.count if given else None
    if throws == 0:
        raise Senseless("There must be some throws.")
    if throws is None and dice == 1 and len(spoken_of) == 1 and asks == "odds":
        return spoken_of.pop()
    if other := spoken_of - {throws, dice if dice > 1 or not throws else None}:
        raise Senseless(f"It speaks of {spelt(other.pop())}, but so many are not thrown.")
    return throws
