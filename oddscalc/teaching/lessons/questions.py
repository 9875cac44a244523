"""What a lesson is made of, and the question of what a throw will do."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from oddscalc.document.model import TextTable
from oddscalc.games.game import NOTHING, Game, Phase
from oddscalc.teaching.round_words import outlook_words, standing
from oddscalc.teaching.rounds import (
    RacePhase,
    every_race,
    faces,
    first_throw_name,
    key_total,
    openings,
    race,
    races,
    target_name,
    totals_that,
)
from oddscalc.words import listed, sentences, spelt


@dataclass(frozen=True)
class AnswerChoice:
    word: str
    """Its first letter selects it too."""
    label: str
    also: tuple[str, ...] = ()
    """Other words that select it."""


@dataclass(frozen=True)
class LessonQuestion:
    asks: str
    answer: str
    """A choice's word, or a whole number where there are no choices."""
    reason: str
    mistakes: Mapping[str, str] = field(default_factory=dict)
    """For a wrong answer, why it tempts and why it fails."""
    choices: tuple[AnswerChoice, ...] = ()
    setting: str = ""
    """Said before the dice are shown."""
    dice: tuple[int, ...] = ()
    hint: str = field(kw_only=True)
    reminder: str = ""
    """What it takes from earlier in the lesson, for when it comes back by itself."""

    @property
    def by_itself(self) -> "LessonQuestion":
        return replace(self, setting=sentences(self.reminder, self.setting))

    @property
    def correction(self) -> str:
        """The right answer and its reason."""
        labels = {choice.word: f'"{choice.label}"' for choice in self.choices}
        return f"The answer is {labels.get(self.answer, self.answer)}. {self.reason}"


@dataclass(frozen=True)
class Practice:
    """One round with the learner's own dice, each throw predicted."""

    start: Phase


LessonPart = str | TextTable | LessonQuestion | Practice
"""Something to read, or something to do."""


@dataclass(frozen=True)
class Lesson:
    title: str
    parts: tuple[LessonPart, ...]


def yes_or_no(yes: str, no: str) -> tuple[AnswerChoice, ...]:
    return AnswerChoice("yes", f"Yes: {yes}"), AnswerChoice("no", f"No: {no}")


def choices(game: Game, phase: Phase) -> tuple[AnswerChoice, ...]:
    """What a throw may do: the same four all through a round, so that they give nothing away."""
    number = str(game.kept) if _is_for_the_key(game, phase) else target_name(game)
    won = next(event.key for event in game.events if event.wins)
    lost = next(event.key for event in game.events if event.loses)
    return (
        AnswerChoice("win", f"The {game.player} wins", ("wins", won)),
        AnswerChoice("lose", f"The {game.player} loses", ("loses", lost)),
        AnswerChoice(number.lower(), f"It becomes the {number}"),
        AnswerChoice("again", "Nothing: throw again", ("nothing", "throw again")),
    )


def _is_for_the_key(game: Game, phase: Phase) -> bool:
    return phase == game.home and phase.stage != first_throw_name(game)


def prediction(
    game: Game, phase: Phase, total: int, dice: tuple[int, ...] | None = None
) -> LessonQuestion:
    event = game.rule(phase, total).event
    win, lose, sets, again = offered = choices(game, phase)
    right = win if event.wins else lose if event.loses else sets
    right = again if event == NOTHING else right
    mistakes = {c.word: _mistake(game, phase, total, c.word) for c in offered if c is not right}
    return LessonQuestion(
        f"The throw is {total}. What happens?",
        right.word,
        reason(game, phase, total),
        {word: why for word, why in mistakes.items() if why},
        offered,
        standing(game, phase),
        faces(total) if dice is None else dice,
        hint=f"Find {total} in this rule. {outlook_words(game, phase)}",
    )


def predictions(game: Game, phase: Phase, totals: Iterable[int]) -> Iterator[LessonQuestion]:
    """A question on each throw of one round."""
    for total in totals:
        yield prediction(game, phase, total)
        phase = game.rule(phase, total).to


def reason(game: Game, phase: Phase, total: int) -> str:
    """What the throw does, and by which rule."""
    event, to = game.rule(phase, total)
    verb = f"{event.result}s"
    so = f"so the {game.player} {verb}" if event.ends_round else "so the dice are thrown again"
    if under_way := race(game, phase):
        if event.ends_round:
            name = {held: name for name, held in phase.numbers}.get(total)
            return f"The {f'{name}, {total},' if name else total} came first, {so}."
        counting = under_way.wins + under_way.loses
        in_order = counting if under_way.is_one_against_one else sorted(counting)
        return f"Only {listed(in_order, 'and')} count now, so {total} does nothing."
    if _is_for_the_key(game, phase):
        if event.sets:
            return f"{total} becomes the {event.sets}. The {to.stage} of the round comes next."
        return f"Only {listed(game.values(str(game.kept)))} can be the {game.kept}, {so}."
    if begun := race(game, to):
        ours, theirs = begun.sides
        return (
            f"{total} neither wins nor loses at once, so it becomes the {event.sets}. "
            f"Now {ours} wins and {theirs} loses."
        )
    when = f"With {phase}, a {phase.stage} of" if phase.numbers else f"A {phase.stage} of"
    if event == NOTHING:
        return f"{when} {listed(game.totals(phase, NOTHING))} does nothing, {so}."
    return f"{when} {listed(totals_that(str(event.result), game, phase))} {verb} at once."


def _mistake(game: Game, phase: Phase, total: int, said: str) -> str:
    """Why a wrong prediction fails, where there is a usual thought behind it."""
    settles, target = said in ("win", "lose"), target_name(game)
    if _is_for_the_key(game, phase):
        return f"The round has not begun: this throw is for the {game.kept}." if settles else ""
    if under_way := race(game, phase):
        return _mistake_in_a_race(game, under_way, total, said)
    idle = game.totals(phase, NOTHING)
    if said == "again":
        return "" if idle else f"The {phase.stage} always does something."
    if not settles:
        only = f"Only a total that neither wins nor loses can become the {target}."
        return "" if total in idle else only
    if elsewhere := [at for at in openings(game) if total in totals_that(said, game, at)]:
        keys = listed(key_total(game, at) for at in elsewhere)
        return f"{total} {said}s at once only when the {game.kept} is {keys}."
    if said == "lose" and any(total in each.loses for each in races(game, phase)):
        return f"{total} loses only after a {target} is set."
    return ""


def _mistake_in_a_race(game: Game, under_way: RacePhase, total: int, said: str) -> str:
    opening, target = under_way.opening, target_name(game)
    if total in totals_that(said, game, opening):
        # In a round with another key total, it may be the target. That is not the case in hand.
        later = (e for e in every_race(game) if e.opening == opening or total not in e.held)
        if any(total in totals_that(said, game, each.phase) for each in later):
            return ""
        turns = all(total in each.loses for each in races(game, opening))
        after = " After that, it changes sides." if turns else ""
        return f"{total} {said}s only on the {opening.stage}.{after}"
    if said == target.lower():
        return f"A round has only one {target}, and it is already set."
    if said == "again":
        ending = spelt(len(under_way.wins + under_way.loses))
        return f"{total} is one of the {ending} totals that end the round."
    is_own = total == under_way.target and total in under_way.wins
    return f"The {target} is the {game.player}'s own total." if is_own else ""
