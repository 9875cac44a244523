"""What a question says beside its event: what is asked, the dice, the throws, the players."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from oddscalc.questions.chart import Fact
from oddscalc.questions.errors import Senseless
from oddscalc.questions.events import AskedEvent

Kind = TypeVar("Kind", bound=Fact)


@dataclass(frozen=True)
class Asks(Fact):
    what: Literal["odds", "wait"]


@dataclass(frozen=True)
class MeanOf(Fact):
    """The mean of one throw's sum, or of another of its measures, is asked for."""

    measure: str | None
    """None for the one that the set-up says is `Noted`."""


@dataclass(frozen=True)
class NumberOfDice(Fact):
    """The number of dice."""

    count: int
    new: bool = True
    """Whether the words bring in dice, and do not just refer to them."""


class TheDie(Fact):
    """The words say "the die". People write that for several too, so any number overrules it."""


@dataclass(frozen=True)
class Sides(Fact):
    count: int


@dataclass(frozen=True)
class Outcomes(Fact):
    """So many outcomes are said to be possible, which must be true of the dice."""

    count: int


@dataclass(frozen=True)
class Weighted(Fact):
    word: str


@dataclass(frozen=True)
class Throws(Fact):
    count: int


class Within(Fact):
    """The throws are a span in which something is to come."""


class Next(Fact):
    """The throws are still to come, so a condition may be about earlier ones."""


@dataclass(frozen=True)
class NumbersSpokenOf(Fact):
    """So many numbers are spoken of: "both", "all three". They may be dice or throws."""

    count: int


class OverThrows(Fact):
    """A sum is called that of the throws, which with several dice may be each or all."""


class CalledAScore(Fact):
    """The sum is called a score, which one die has too."""


class NeedsSeveral(Fact):
    """The words make sense only of several dice or throws."""


class Repeatedly(Fact):
    """The dice are thrown again and again."""


@dataclass(frozen=True)
class Until(Fact):
    """The throwing goes on until this event."""

    event: AskedEvent


class Variable(Fact):
    """A letter has been given to the number of throws."""


class MeanOfVariable(Fact):
    """The mean of a letter is asked for."""


@dataclass(frozen=True)
class Known(Fact):
    event: AskedEvent


@dataclass(frozen=True)
class Noted(Fact):
    """The measure that is taken of a throw, and that a bare number therefore is."""

    measure: str


@dataclass(frozen=True)
class Playing(Fact):
    game: Literal["craps", "hazard", "yahtzee", "monopoly", "ludo"]
    """Monopoly and Ludo stand for all the board games with two dice, and with one."""


CRAPS, HAZARD = Playing("craps"), Playing("hazard")
_NO_HOUSE = ("yahtzee", "monopoly", "ludo")


@dataclass(frozen=True)
class AtHouse(Fact):
    """A built-in house other than the usual Hazard and Craps."""

    house: str


class TableWord(Fact):
    """A word such as "boxcars" names the table's two dice, unless others are named."""


class PipsAsPoints(Fact):
    """Pips are called points, as they never are in Craps."""


@dataclass(frozen=True)
class Holds(Fact):
    """The round has its point, its Main or its Chance."""

    name: str
    total: int


@dataclass(frozen=True)
class Needs(Fact):
    """The words make sense only once the round holds this number: "my Chance"."""

    name: str


@dataclass(frozen=True)
class MeanCount(Fact):
    """A mean is asked for that counts other things than the throws of a wait."""

    of: Literal["points", "bets", "times"]
    """Points in a hand; bets or rounds until the event comes; or how often it comes."""


@dataclass(frozen=True)
class MayTakeASide(Fact):
    """The words for the position may also say what is backed: "against a point of 4"."""

    word: Literal["against", "on the main"]


class OfTheThrower(Fact):
    """The caster or the shooter is named."""


class ForTheMain(Fact):
    """The Main is thrown for, so "it" may be the Main."""


class OnTheComeOut(Fact):
    """A throw counts only if it is a come-out."""


@dataclass(frozen=True)
class SpecificNumber(Fact):
    """The words speak of "a specific number", for which any one face serves."""

    is_a_whole_throw: bool = False
    """Whether it is called an outcome or a result, which of several dice is no face."""


class OwnNumber(Fact):
    """The words speak of "my number", which is a face only in a game with three dice."""


@dataclass(frozen=True)
class Travelled(Fact):
    """A Come or Don't Come bet has gone to its point."""

    bet: str


class InTheTurn(Fact):
    """The event is to come before the dice pass."""


@dataclass(frozen=True)
class Person(Fact):
    name: str


@dataclass(frozen=True)
class Bettor(Fact):
    """Who is said to win or lose: "I", "you" or "he". Only one can be the one who asks."""

    word: str


@dataclass(frozen=True)
class Thrower(Fact):
    """Who is said to get a number: "I", or "you"."""

    word: str


@dataclass(frozen=True)
class EachThrows(Fact):
    """So many people throw a die each."""

    people: int


@dataclass(frozen=True)
class Players(Fact):
    count: int


class TakingTurns(Fact):
    """The players throw in turn."""


@dataclass(frozen=True)
class Starts(Fact):
    name: str


@dataclass(frozen=True)
class Goal(Fact):
    """What wins, for one player or for any."""

    player: str | None
    event: AskedEvent


@dataclass(frozen=True)
class Definition(Fact):
    """What the question calls a success, a win or a loss."""

    term: AskedEvent
    event: AskedEvent


@dataclass(frozen=True)
class ExampleGiven(Fact):
    """An example in the question, which is passed over."""

    text: str


OF_PLAYERS = EachThrows | Players | TakingTurns | Starts | Goal


def facts_of(facts: Sequence[Fact], kind: type[Kind]) -> list[Kind]:
    """The facts of one kind."""
    return [fact for fact in facts if isinstance(fact, kind)]


def fact_of(facts: Sequence[Fact], kind: type[Kind]) -> Kind | None:
    """The one fact of a kind, if there is any. Two that differ make no sense."""
    found = set(facts_of(facts, kind))
    if len(found) > 1:
        raise Senseless("Two of its parts disagree. Give the game, the dice and each term once.")
    return found.pop() if found else None


def house_named(facts: Sequence[Fact]) -> str | None:
    """The built-in house that the words name, if they name one."""
    games = (each.game for each in facts_of(facts, Playing) if each.game not in _NO_HOUSE)
    return next((each.house for each in facts_of(facts, AtHouse)), next(games, None))
