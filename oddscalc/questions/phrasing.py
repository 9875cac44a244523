"""From the event of a question, and its setting, to every phrase that it may mean."""

from dataclasses import replace
from functools import partial

from oddscalc import limits
from oddscalc.betting.automata.patterns import Count, Pattern
from oddscalc.betting.automata.timed import RunningTotal
from oddscalc.betting.language.phrase import Phrase, throws
from oddscalc.games.throw_marks import Between, Measure, Parity, Total
from oddscalc.questions import facts as said
from oddscalc.questions.errors import Senseless, Unsayable, sensible
from oddscalc.questions.events import (
    FIRST_THROW,
    RUNNING_SUM,
    SUM,
    YOU,
    AskedEvent,
    BareNumber,
    Before,
    BesideTheLast,
    Counted,
    DieOrThrow,
    Every,
    Higher,
    InARow,
    ItIs,
    Lasts,
    Loses,
    Measured,
    OnDieOrThrow,
    Success,
    Wins,
)
from oddscalc.questions.in_game import OF_A_GAME, as_a_hardway, in_game
from oddscalc.questions.many_throws import ManyThrows
from oddscalc.questions.one_throw import ImpossibleNumber, OneThrow, PhraseWithDice, is_a_face
from oddscalc.questions.races import how_long, in_turn, race
from oddscalc.questions.set_throws import in_set_throws, orders
from oddscalc.questions.setting import Setting

_STATED = said.Until | said.Known | said.Goal


def phrases(event: AskedEvent | None, setting: Setting) -> list[PhraseWithDice]:
    """Every phrase that an event may mean. With none, the question is how long throwing takes."""
    _check(event, setting)
    event, setting = _with_units(*_without_it(event and _defined(event, setting), setting))
    ways = ways_to_read(event, setting)
    try:
        return [*dict.fromkeys(sensible(ways, partial(_phrases, event, setting)))]
    except ImpossibleNumber:
        if zero := _impossible(event, setting, ways[0]):
            return [zero]
        raise


def _check(event: AskedEvent | None, setting: Setting) -> None:
    if len(setting.names) > 1 and not (
        setting.has(said.TakingTurns) or setting.has(said.EachThrows)
    ):
        raise Unsayable('Several people throw. Say whether they do so "in turn", or a die each.')
    if not setting.has(said.TakingTurns) and (event == Wins(YOU) or setting.has(said.Goal)):
        # Of somebody who plays alone, the same words have a reading without players.
        fault = Senseless if setting.names == [YOU] else Unsayable
        raise fault('It speaks of who wins, but does not say that the players throw "in turn".')
    setting.check_one_bettor()
    if len({*setting.each(said.Thrower)}) > 1 and not setting.has(said.TakingTurns):
        raise Unsayable('It says both "I" and "you" of throwing. Say "in 2 throws", or "in turn".')
    if setting.has(said.ForTheMain) and event and event.has(ItIs | BareNumber):
        raise Unsayable('Say "the Main is 7" or "the next throw is 7".')
    several_throws = setting.asks == "wait" or (setting.throws or 1) > 1
    if setting.has(said.OverThrows) and setting.dice > 1 and several_throws:
        raise Unsayable(
            'Say "the sum of the dice" for one throw, or "the running total" for them all.'
        )
    if setting.has(said.OnTheComeOut) and (several_throws or setting.has(said.InTheTurn)):
        raise Unsayable("Only some of those throws are come-outs. Ask about a single one.")
    is_scored = setting.dice > 1 and any(each.measure != SUM for each in setting.each(said.Noted))
    if is_scored and several_throws and any(map(_takes_totals, _events(event, setting))):
        raise Unsayable("Throws can be compared, collected or added up only by their totals.")
    if setting.has(said.Known) and (setting.has(said.Next) or setting.asks == "wait"):
        raise Unsayable("A condition must speak of the one throw that is asked about.")


def _takes_totals(event: AskedEvent) -> bool:
    """Whether the phrase for this event, over several throws, is one about their totals."""
    is_running = isinstance(event, Measured) and event.name == RUNNING_SUM
    return is_running or isinstance(event, Higher | BesideTheLast | Every)


def _defined(event: AskedEvent, setting: Setting) -> AskedEvent:
    """The event, with "a success" or "a win" replaced by what the question says it is."""
    terms = setting.each(said.Definition)
    if len({means.term for means in terms}) < len(terms):
        raise Unsayable("It says twice what wins, or what a success is. Say it once.")
    meant = {means.term: means.event for means in terms}
    if success := meant.pop(Success(), None):
        if event.has(Wins | Loses):
            raise Senseless("It does not say what wins.")
        event = event.with_for(success, Success())
    if Success() in event.parts():
        raise Unsayable('Say what a success is: "Getting a 6 is a success".')
    if event in meant and (isinstance(event, OnDieOrThrow) or not setting.events):
        return meant[event]
    if event.has(Wins | Loses) and meant:
        raise Unsayable("It says what wins or loses, but not all that is asked about.")
    return event


def _without_it(event: AskedEvent | None, setting: Setting) -> tuple[AskedEvent | None, Setting]:
    """Replace "it" by what it means. In "the sum is 10, given that it exceeds 8", the sum."""
    parts = _events(event, setting)
    named = {part.name for part in parts if isinstance(part, Measured)}
    measures = named | {noted.measure for noted in setting.each(said.Noted)}
    for pronoun in {part for part in parts if isinstance(part, ItIs)}:
        if len(measures) > 1 or any(isinstance(part, OnDieOrThrow) for part in parts):
            raise Unsayable('Say what "it" is: the sum, or one of the dice.')
        meant = Measured(next(iter(named)), pronoun.number) if named else BareNumber(pronoun.number)
        event, setting = _everywhere(meant, pronoun, event, setting)
    return event, setting


def _with_units(event: AskedEvent | None, setting: Setting) -> tuple[AskedEvent | None, Setting]:
    """Fill in missing units. In "a 4 on the first roll and a 3 on the second", both are rolls."""
    placed = [part for part in _events(event, setting) if isinstance(part, OnDieOrThrow)]
    units = {one.place.unit for one in placed} - {None}
    nested = any(one.event.has(OnDieOrThrow) for one in placed)
    if units == {"throws"} and not nested:
        for bare in (one for one in placed if one.place.unit is None):
            meant = OnDieOrThrow(DieOrThrow(bare.place.which, "throws"), bare.event)
            event, setting = _everywhere(meant, bare, event, setting)
    return event, setting


def _everywhere(
    new: AskedEvent, old: AskedEvent, event: AskedEvent | None, setting: Setting
) -> tuple[AskedEvent | None, Setting]:
    facts = (
        replace(fact, event=fact.event.with_for(new, old)) if isinstance(fact, _STATED) else fact
        for fact in setting.facts
    )
    return event and event.with_for(new, old), setting._replace(facts=(*facts,))


def _events(event: AskedEvent | None, setting: Setting) -> list[AskedEvent]:
    """Every event that the question speaks of, with its parts."""
    stated = (fact.event for fact in setting.facts if isinstance(fact, _STATED))
    return [part for whole in (event, *stated) if whole for part in whole.parts()]


def ways_to_read(event: AskedEvent | None, setting: Setting) -> list[OneThrow]:
    """Bare numbers as totals or as faces, and bare counts as exact or as the least."""
    noted, labels = setting.the(said.Noted), _labels(event, setting)
    measure = noted.measure if noted else SUM
    return [
        OneThrow(setting.dice, setting.sides, as_faces, exact, measure, labels)
        for as_faces in ([False] if noted else _as_faces(event, setting))
        for exact in (True, False)
    ]


def _as_faces(event: AskedEvent | None, setting: Setting) -> list[bool]:
    """For each way to read the bare numbers, whether they are faces."""
    parts = _events(event, setting)
    numbers = [part.number for part in parts if isinstance(part, BareNumber)]
    could_be = all(is_a_face(number, setting.sides) for number in numbers)
    if setting.dice == 1 and any(part.has(Counted | InARow | OnDieOrThrow) for part in parts):
        could_be = True  # a sum of throws is not counted, nor placed
    stops_on_sum = isinstance(event, Before) and any(isinstance(s, Measured) for s in setting.stops)
    if not could_be or stops_on_sum or (setting.at_a_table and setting.dice > 1):
        return [False]
    if setting.dice == 1:
        return [True]
    if isinstance(event, BareNumber) and isinstance(event.number, Parity):
        return [False]  # nobody calls a throw even for one of its dice
    return [False, True]


def _labels(event: AskedEvent | None, setting: Setting) -> tuple[str, ...]:
    """The colours or the owners of the dice, in the order in which they are named."""
    parts = _events(event, setting)
    places = [part.place for part in parts if isinstance(part, OnDieOrThrow)]
    places += [place for p in parts if isinstance(p, Higher) for place in (p.higher, p.lower)]
    labels = tuple(dict.fromkeys(place.which for place in places if isinstance(place.which, str)))
    if labels and any(isinstance(place.which, int) and place != FIRST_THROW for place in places):
        raise Unsayable("It names the dice both by colour and by their order. Keep to one.")
    if any(label[0].isupper() for label in labels) and not setting.has(said.EachThrows):
        raise Senseless("Say who throws which die.")
    return labels


def _phrases(event: AskedEvent | None, setting: Setting, throw: OneThrow) -> list[PhraseWithDice]:
    stops, game = setting.stops, setting.game
    parts = _events(event, setting)
    of_game = any(isinstance(part, OF_A_GAME) or part == Wins() for part in parts)
    if setting.has(said.TakingTurns):
        return in_turn(event, setting, throw)
    if of_game or setting.position or setting.has(said.InTheTurn):
        return in_game(event, setting, throw)
    one_roll = setting.has(said.NumberOfDice) and setting.asks == "odds"
    if game == "yahtzee" and not (
        setting.throws == 1 or isinstance(event, OnDieOrThrow) or (one_roll and not setting.throws)
    ):
        raise Unsayable('In Yahtzee, dice are held and thrown again. Add "in a single roll".')
    if setting.asks == "wait" or event is None:
        awaited = {*stops, event} if event else {*stops}
        if not awaited:
            raise Senseless('Say what is waited for: "until a 6".')
        if len(awaited) > 1 or setting.throws not in (None, 1):
            raise Senseless(
                'Say what is waited for, once, and give no number of throws: "until a 6".'
            )
        return [*map(ManyThrows(throw).phrase, orders(awaited.pop(), setting, None))]
    if isinstance(event, Before):
        return [race(event, setting, throw)]
    if stops or isinstance(event, Lasts):
        return [how_long(event, setting, throw)]
    return [*in_set_throws(event, setting, throw), *as_a_hardway(event, setting)]


def _impossible(
    event: AskedEvent | None, setting: Setting, throw: OneThrow
) -> PhraseWithDice | None:
    """A phrase for a total that the dice cannot throw: a fair question, though it is no bet."""
    number = event.number if isinstance(event, BareNumber | Measured) else None
    name = event.name if isinstance(event, Measured) else None
    plain = not any(map(setting.has, (said.Known, said.Until, said.Noted, said.TakingTurns)))
    lacked = name in (SUM, "product", "difference") or (
        isinstance(event, BareNumber) and setting.dice == 1
    )
    if not (isinstance(number, Total | Between) and lacked and plain and setting.asks == "odds"):
        return None
    if setting.throws not in (None, 1) or setting.dice > limits.DICE:
        return None
    pattern: Pattern = Count(Measure(str(name), number))
    if name in (None, SUM):
        pattern = RunningTotal(number, throw.totals, 1)
    return throw.thrown(Phrase(pattern, throws(1), window=True))
