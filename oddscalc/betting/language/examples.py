"""The forms that a bet can be picked from: the examples in `phrases.lark`, and a game's events."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from oddscalc.betting.language import syntax
from oddscalc.betting.language.choices import BLANK, JOINERS, Choice, ChoiceReader
from oddscalc.betting.language.mark_text import mark_text, several_text
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.games.game import Event, Game
from oddscalc.games.marks import Happens

_NEED_ROUNDS = ("in_the_turn", "in_the_round", "round_ends", "dice_pass")


class _Example(NamedTuple):
    name: str
    """The line of the grammar that it is an example of."""
    text: str
    label: str = ""


@lru_cache(maxsize=8)
def reader_at(game: Game) -> ChoiceReader:
    """A reader that knows the label of each form which the game and its dice allow."""
    plain, offered = ChoiceReader(Vocabulary(game, game.dice)), {}
    for example in _examples(game):
        choice = _read(example, plain)
        if _is_of_use(choice, plain):
            form = choice.form
            after = next((word for word in JOINERS if f" {word} {form.words}" in example.text), "")
            offered[form.key] = replace(form, label=example.label or form.label, after=after)
    return replace(plain, offered=offered)


def first_choices(game: Game) -> list[Choice]:
    """Each of those forms, as it is filled in when it is first chosen."""
    reader = reader_at(game)
    choices = (_read(example, reader) for example in _examples(game))
    return [choice for choice in choices if choice.form.key in reader.offered]


def _read(example: _Example, reader: ChoiceReader) -> Choice:
    start = "counts" if syntax.rule_of(example.name) == "counts" else "phrase"
    return reader.choice(next(reader.tree(example.text, start).find_data(example.name)))


def _is_of_use(choice: Choice, reader: ChoiceReader) -> bool:
    slots = choice.form.slots
    if choice.form.rule == "throw" and not slots:
        return reader.may_come_or_not(choice)
    return all(
        len(slot.options) > 1 or slot.kind in ("count", "subject", "pattern") for slot in slots
    )


def _examples(game: Game) -> Iterator[_Example]:
    for _, name, comment in syntax.named_lines():
        if comment and (game.has_rounds or name not in _NEED_ROUNDS):
            for example in comment.split("; "):
                yield _Example(name, *example.split(" = "))
    if game.has_rounds:
        yield from _of_events(game)


def _of_events(game: Game) -> Iterator[_Example]:
    names = Vocabulary(game, game.dice).names
    for event in game.events:
        yield _Example("any_event", event.key, event.one + _result_words(event, game))
        phases = (
            at for at, rules in game.table.items() for to in rules.values() if to.event == event
        )
        stages = dict.fromkeys(phase.stage for phase in phases)
        for stage in stages if len(stages) > 1 else ():
            text = mark_text(Happens(event, stage=stage))
            yield _Example("event_at_stage", text, f"a {stage.replace(' ', '-')} {event.name}")
        if event.sets:
            text = mark_text(Happens(event, game.values(event.sets)[0]))
            yield _Example("number_is", text, f"a {event.sets} of {BLANK}")
        elif parts := names.split(event):
            text = mark_text(Happens(event, game.values(parts[0])[0]))
            yield _Example("event_with_total", text, f"{event.one} of {BLANK}")
            different = f"different {several_text(Happens(event))}"
            yield _Example("at_least", f"at least three {different}")
            yield _Example("counts_different", different)


def _result_words(event: Event, game: Game) -> str:
    return f" (the {game.player} {event.result}s)" if event.ends_round else ""
