"""The dice, the throws and the game of one reading of a question."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from oddscalc import limits
from oddscalc.games import craps, hazard
from oddscalc.games.dice import USUAL_SIDES
from oddscalc.games.game import Event, Game
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.questions import facts as said
from oddscalc.questions.chart import Fact
from oddscalc.questions.errors import Senseless, Unsayable
from oddscalc.questions.events import SEVERAL_UNSAID, AskedEvent
from oddscalc.questions.facts import Kind, fact_of, facts_of
from oddscalc.words import quoted, spelt

TABLE_DICE = TWO_DICE.count
_OTHER_DICE = {"yahtzee": 5, "ludo": 1}
_BOARD_GAMES = ("monopoly", "ludo")
_OWN_NUMBER_DICE = 3


class CommandOptions(NamedTuple):
    """What the command itself says, by its name, its house and its dice."""

    game_at: Callable[[str], Game]
    """Gives the game of a built-in house."""
    asks: Literal["odds", "wait"] = "odds"
    dice: int | None = None
    sides: int | None = None
    weighted: bool = False
    game: Game | None = None
    """The game of the house that was given."""


class Setting(NamedTuple):
    """All that one reading says beside its event."""

    facts: tuple[Fact, ...]
    asks: Literal["odds", "wait"]
    dice: int
    sides: int
    throws: int | None
    game: str | None
    events: tuple[Event, ...]
    """The game's events, if it has rounds."""
    points: tuple[int, ...]
    at_a_table: bool
    """Whether a bare number is surely a total."""

    def each(self, kind: type[Kind]) -> list[Kind]:
        return facts_of(self.facts, kind)

    def the(self, kind: type[Kind]) -> Kind | None:
        return fact_of(self.facts, kind)

    def has(self, kind: type[Fact]) -> bool:
        return bool(self.each(kind))

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)

    @property
    def stops(self) -> list[AskedEvent]:
        """Each thing that is said to end the throwing."""
        return [until.event for until in self.each(said.Until)]

    @property
    def position(self) -> dict[str, int]:
        """The point, or the Main and the Chance."""
        return {held.name: held.total for held in self.each(said.Holds)}

    @property
    def is_under_way(self) -> bool:
        """Whether the round has a point or a Chance. A Main may be that of every round."""
        return bool(self.position.keys() - {hazard.MAIN})

    def check_one_bettor(self) -> None:
        if len({*self.each(said.Bettor)}) > 1:
            raise Unsayable('It says both "I" and "you" of winning or losing. Keep to one player.')

    def check_whose_win(self) -> None:
        """With no bet named, a win is the thrower's, unless the other side may be meant."""
        words = {each.word for each in self.each(said.MayTakeASide)}
        may_oppose = "against" in words or (words and self.is_under_way)
        if may_oppose and not self.has(said.OfTheThrower):
            raise Senseless('Say which side is backed: "the caster", "the main" or "don\'t pass".')

    @property
    def names(self) -> list[str]:
        """The people who are named, in order."""
        return list(dict.fromkeys(person.name for person in self.each(said.Person)))


def dice_named(facts: Sequence[Fact], options: CommandOptions) -> int | None:
    """The number of dice, if the question or the command gives it."""
    dice, playing = facts_of(facts, said.NumberOfDice), fact_of(facts, said.Playing)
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
    if house := fact_of(facts, said.AtHouse):
        return options.game_at(house.house).dice.count
    if playing:
        return _OTHER_DICE.get(playing.game, TABLE_DICE)
    return options.dice or (TABLE_DICE if facts_of(facts, said.TableWord) else None)


def setting_of(facts: tuple[Fact, ...], options: CommandOptions, dice: int) -> Setting:
    """The setting that the facts give, checked against the dice and the game of the command."""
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
        raise Senseless('Say what the letter stands for: "Let X be the number of throws".')
    what = asks.what if asks else options.asks
    game = _game(facts, options)
    name = game.name if game else playing.game if playing else None
    throws = _throws(facts, dice, what)
    if dice * (throws or 1) > limits.COUNT:
        raise Unsayable(f"At most {limits.COUNT:,} dice or throws can be counted.")
    if facts_of(facts, said.NeedsSeveral) and what == "odds" and dice * (throws or 1) == 1:
        raise Senseless(SEVERAL_UNSAID)
    events = game.events if game and game.has_rounds else ()
    points, at_a_table = craps.points(game) if game else (), bool(events) or name in _BOARD_GAMES
    setting = Setting(facts, what, dice, faces, throws, name, events, points, at_a_table)
    _check_position(setting)
    _check_numbers(setting, options)
    return setting


def _game(facts: Sequence[Fact], options: CommandOptions) -> Game | None:
    house, playing = said.house_named(facts), fact_of(facts, said.Playing)
    game = options.game or (options.game_at(house) if house else None)
    if game and playing and game.name != playing.game:
        fix = "Leave --house out." if options.game else ""
        raise Unsayable(
            f"Its words are not those of {game.title}.", "Keep to one game.", option=fix
        )
    return game


def _check_position(setting: Setting) -> None:
    position = setting.position
    if len({*setting.each(said.Holds)}) > len(position):
        raise Senseless("A round cannot stand in two places. Give one.")
    needed = {each.name for each in setting.each(said.Needs)}
    if lacking := sorted(needed - position.keys()):
        raise Senseless(f"Say what the {lacking[0]} is.")


def _check_numbers(setting: Setting, options: CommandOptions) -> None:
    """Words for a number, or for how many numbers there are, must suit the dice."""
    if setting.game == "craps" and setting.has(said.PipsAsPoints):
        raise Senseless('In Craps, say "a total of 6" for the pips.')
    if setting.has(said.OwnNumber) and (setting.dice != _OWN_NUMBER_DICE or options.weighted):
        raise Senseless('Say which number "my number" is.')
    for number in setting.each(said.SpecificNumber):
        is_no_face = setting.dice > 1 and (number.is_a_whole_throw or setting.at_a_table)
        if is_no_face or options.weighted:
            raise Senseless('Say which number is meant, such as "a total of 5".')
    of_a_throw = setting.sides**setting.dice
    possible = setting.sides, len(setting.totals), of_a_throw, of_a_throw ** (setting.throws or 1)
    if any(outcomes.count not in possible for outcomes in setting.each(said.Outcomes)):
        raise Senseless('Its dice do not have so many outcomes. Name them: "an 8-sided die".')


def _throws(facts: Sequence[Fact], dice: int, asks: str) -> int | None:
    given, spoken_of = (
        fact_of(facts, said.Throws),
        {n.count for n in facts_of(facts, said.NumbersSpokenOf)},
    )
    throws = given.count if given else None
    if throws == 0:
        raise Senseless("There must be some throws.")
    if throws is None and dice == 1 and len(spoken_of) == 1 and asks == "odds":
        return spoken_of.pop()
    if other := spoken_of - {throws, dice if dice > 1 or not throws else None}:
        raise Senseless(f"It speaks of {spelt(other.pop())}, but so many are not thrown.")
    return throws
