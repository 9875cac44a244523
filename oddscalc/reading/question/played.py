"""How long the bets of a question are played, and how many of them are to win."""

from dataclasses import replace
from math import prod

from oddscalc import limits
from oddscalc.analysis.question import Question
from oddscalc.errors import Refusal
from oddscalc.questions import facts as said
from oddscalc.questions.bet_facts import OfThem, PaysOn, PlayedFor
from oddscalc.questions.errors import Senseless
from oddscalc.questions.events import ALL, HowMany
from oddscalc.questions.setting import Setting

_ONLY_THE_FIRST = "Only the first of those bets would start there."
_A_THROW, _A_BET = PlayedFor(1, "throws"), PlayedFor(1, "bets")


def as_played(question: Question, setting: Setting) -> list[Question]:
    """Each reading of the question with its number of bets or throws."""
    counts, of_them = {*setting.each(PlayedFor)}, setting.the(OfThem)
    is_one_throw = all(bet.solved.throws == 1 for bet in question.bets)
    # "Per bet" goes without saying, and so does "per throw" of a bet that lasts one.
    is_implied = counts == {_A_BET} or (counts == {_A_THROW} and is_one_throw)
    if not of_them and (not counts or (is_implied and not question.system)):
        return [question]
    played = _in_all(counts)
    in_throws = played.unit == "throws"
    question = replace(question, played=played.count, played_in="throws" if in_throws else "bets")
    if question.figure == "edge" and played == _A_THROW and not question.is_on_all_staked:
        return [question]
    if question.figure == "expected_value" and of_them in (None, OfThem(ALL)):
        _check_is_repeated(question, setting)
        return [question]
    if question.figure != "probability" or not of_them:
        raise Senseless("A number of bets goes with an expected value, or with a run of wins.")
    if setting.position:
        raise Senseless(_ONLY_THE_FIRST)
    if (in_throws and not is_one_throw) or played.count > limits.BETS_RUNNING:
        raise Senseless(f"Count in bets, and at most {limits.BETS_RUNNING:,} of them.")
    return [replace(question, times=times) for times in _times(of_them.many, played.count)]


def _check_is_repeated(question: Question, setting: Setting) -> None:
    if setting.is_under_way:
        raise Senseless(_ONLY_THE_FIRST)
    if len(question.bets) > 1 and question.played_in != "throws":
        raise Senseless("Several bets are played for a number of throws.")
    if setting.has(OfThem) and setting.has(PaysOn):
        raise Senseless("It is not clear whether the price is for each bet, or for the run.")


def _times(many: HowMany, played: int) -> list[range]:
    """A bare number, as in "6 of 10", is just so many, or at least so many."""
    least = played if many.least is None else many.least
    if least > played:
        raise Senseless("It counts more bets than are made.")
    mosts = [least, played] if many.bare else [played if many.most is None else many.most]
    return [range(least, min(most, played) + 1) for most in dict.fromkeys(mosts)]


def _in_all(counts: set[PlayedFor]) -> PlayedFor:
    """So many an hour, for so many hours, as one count."""
    rates = [each for each in counts if each.hourly]
    hours = [each.count for each in counts if each.unit == "hours" and not each.hourly]
    if len(rates) == 1 and len(counts) == 1 + len(hours) <= 2:
        counts = {PlayedFor(rates[0].count * prod(hours), rates[0].unit)}
    if len(counts) != 1 or (played := next(iter(counts))).unit == "hours" or not played.count:
        raise Senseless("Say once how many bets or throws there are.")
    return played


def as_a_count(question: Question, count: said.MeanCount, setting: Setting) -> Question:
    """A mean of other things than throws, which follows from how likely the bet is to win."""
    solved = question.solved
    if setting.is_under_way or setting.has(said.InTheTurn):
        raise Refusal(_ONLY_THE_FIRST)
    if count.of == "times":
        if not setting.throws or solved.bet.watched_game.follows_game:
            raise Refusal('Name a throw, and say in how many it is counted: "7s in 60 throws".')
        return replace(question, figure="mean", counts="times", played=setting.throws)
    if setting.throws or not (solved.throws == 1 or setting.events):
        raise Refusal('Ask how many "throws" it takes.')
    return replace(question, figure="mean", counts="wins" if count.of == "points" else "bets")
