"""The results that "if a 7 comes" or "for five points" stands for, in a question on a payout."""

from dataclasses import replace

from oddscalc.analysis.question import Question, StakedBet
from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import Count, Several
from oddscalc.betting.automata.watchers import Tally
from oddscalc.betting.language.position import Given
from oddscalc.games.dice import Throw
from oddscalc.houses.solved import Solved
from oddscalc.questions import facts as said
from oddscalc.questions.errors import Senseless, Unsayable
from oddscalc.questions.events import POINT_MADE, AskedEvent, Counted, DifferentPoints, HowMany
from oddscalc.questions.phrasing import phrases
from oddscalc.reading.find import find_phrase
from oddscalc.reading.question.bets import ReadingAtHouse


def with_outcome(question: Question, at_house: ReadingAtHouse) -> Question:
    known = at_house.reading.setting.the(said.Known)
    if known is None:
        return question
    if question.figure != "payout":
        raise Senseless("Which throw comes bears only on what a bet pays.")
    watcher = innermost(question.solved.bet.parts[0].watcher)
    if isinstance(watcher, Tally) and isinstance(known.event, Counted) and len(question.bets) == 1:
        return replace(question, outcomes=((_tier(known.event, watcher),),))
    throws = _throws_that_bring(known.event, question.solved, at_house)
    outcomes = (tuple(bet.result_of(throw) for bet in question.bets) for throw in throws)
    return replace(question, outcomes=(*dict.fromkeys(outcomes),))


def _throws_that_bring(event: AskedEvent, solved: Solved, at_house: ReadingAtHouse) -> list[Throw]:
    setting, game = at_house.reading.setting, solved.house.game
    next_throw = setting._replace(
        facts=tuple(fact for fact in setting.facts if not isinstance(fact, said.Known)),
        throws=1,
        dice=game.dice.count,
        events=game.events,
        at_a_table=game.has_rounds,
    )
    try:
        meant = phrases(event, next_throw)
    except Unsayable as reason:
        raise Senseless(reason.cause) from None
    start, readings = Given.at(solved.bet.start, game), []
    for on in meant:
        bet = StakedBet(find_phrase(on.phrase, start, solved.house, at_house.dice, None))
        readings.append([throw for throw in game.dice.faces if bet.result_of(throw) in bet.wins])
    # Of a throw that has come, "two 4s" are just two.
    fewest = min(readings, key=len)
    if not fewest or not all({*fewest} <= {*other} for other in readings):
        raise Senseless('Say just which throw comes: "if the total is 6".')
    return fewest


def _tier(made: Counted, tally: Tally) -> int:
    """The result of a bet that counts points, where just so many are made."""
    match tally.counter, made:
        case (
            Several(kind=POINT_MADE.mark) | Count(POINT_MADE.mark),
            Counted(HowMany(int(points), most, bare), event),
        ) if event in (POINT_MADE, DifferentPoints()) and (bare or most == points):
            return min(points, tally.top)
    raise Senseless("Say which line of its pay table is reached.")
