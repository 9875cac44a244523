"""Every reading of a phrase together with its clauses."""

from dataclasses import replace

from oddscalc.betting.language.clauses import Clauses
from oddscalc.betting.language.parser import read_phrase, read_throw
from oddscalc.betting.language.phrase import Phrase, throws
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.games.marks import needs_game
from oddscalc.games.throw_marks import ThrowMark

ONLY_NEXT_THROW = (
    'A condition on a throw goes only with "next throw": "7 next throw given a die showing 3". '
    'To start from a position, write "given point 6" or "given main 7".'
)


def readings(clauses: Clauses, vocabulary: Vocabulary) -> list[Phrase]:
    phrases = [_with_rules(phrase, clauses) for phrase in read_phrase(clauses.text, vocabulary)]
    if clauses.condition is None:
        return phrases
    conditions = read_throw(clauses.condition, vocabulary)
    return [_provided(phrase, condition) for phrase in phrases for condition in conditions]


def _with_rules(phrase: Phrase, clauses: Clauses) -> Phrase:
    ties, seat = clauses.ties, clauses.seat
    is_race = phrase.end is not None and not phrase.window
    if ties and not is_race:
        raise Refusal(f'"ties {ties}" goes only with "before". A span includes its last throw.')
    if seat and not is_race:
        raise Refusal('"throwing in turn" goes with "before": "6 before 7, throwing in turn".')
    if seat and ties:
        raise Refusal(f'Sides that throw in turn never tie. Leave out "ties {ties}".')
    if seat and _needs_game(phrase):
        raise Refusal(
            "Sides that throw in turn play no round together. Name throws, and no event of a game."
        )
    return replace(phrase, ties=ties or phrase.ties, seat=seat)


def _provided(phrase: Phrase, condition: ThrowMark) -> Phrase:
    if not phrase.window or phrase.end != throws(1):
        raise Refusal(ONLY_NEXT_THROW)
    if _needs_game(phrase):
        raise Refusal(
            "A throw that fails the condition is thrown again, which no game allows. "
            'Name the totals in place of the event, as in "7 or 11".'
        )
    return replace(phrase, condition=condition)


def _needs_game(phrase: Phrase) -> bool:
    return any(map(needs_game, phrase.part().watcher.marks))
