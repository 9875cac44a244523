"""A phrase as choices, and the forms that the grammar offers."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from oddscalc import Refusal
from oddscalc.betting.language import examples, syntax
from oddscalc.betting.language.canonical import canonical_phrase
from oddscalc.betting.language.choices import BLANK, JOINERS, Choice, Terms, written
from oddscalc.betting.language.examples import first_choices, reader_at
from oddscalc.betting.language.parser import read_phrase
from oddscalc.houses.load import BUILT_IN, load

# Other words for a form that is offered, or of no use at a table.
NOT_OFFERED = {
    *(
        "numbered",
        "count",
        "different",
        "dice_in_all",
        "past",
        "any_total",
        "nickname",
        "alike_faces",
    ),
    *("all_alike", "neither", "beats", "barred", "held"),
}


def opened(text, game):
    reader = reader_at(game)
    pattern, end = reader.tree(text).children
    return reader.terms(pattern), end and reader.choice(end)


def canonical(wins, end, game):
    """Of each reading."""
    vocabulary = reader_at(game).vocabulary
    phrases = read_phrase(f"{written(wins)} {written(end or '')}".strip(), vocabulary)
    return [canonical_phrase(phrase, vocabulary) for phrase in phrases]


def labels(value):
    if isinstance(value, Terms):
        return [label for term in value.terms for label in labels(term)]
    if isinstance(value, Choice):
        return [value.form.label, *(label for each in value.values for label in labels(each))]
    return [value]


def test_each_line_of_the_grammar_is_offered_or_known_not_to_be():
    games = [load(name).game for name in ("hazard", "craps")]
    offered = {example.name for game in games for example in examples._examples(game)}
    assert {name for _, name, _ in syntax.named_lines()} - offered == NOT_OFFERED


def test_an_example_in_the_grammar_is_all_that_a_form_needs(monkeypatch):
    lines = (*syntax.named_lines(), ("throw", "neither", "neither 6 nor 8"))
    monkeypatch.setattr(syntax, "named_lines", lambda: lines)
    offered = reader_at.__wrapped__(load("craps").game).offered.values()
    (form,) = [each for each in offered if each.label == "neither … nor …"]
    assert [slot.kind for slot in form.slots] == ["subject", "subject"]


@pytest.mark.parametrize("house", BUILT_IN)
def test_each_label_begins_with_words_and_has_a_blank_for_each_slot(house):
    choices = first_choices(load(house).game)
    assert len({(each.form.rule, each.form.label) for each in choices}) == len(choices)
    for form in (each.form for each in choices):
        # The page sets what comes before how often it comes.
        own = [s for s in form.slots if form.rule != "term" or s.kind != "subject"]
        assert (form.label[0].isalpha(), form.label.count(BLANK)) == (True, len(own)), form


def test_only_what_the_game_and_its_dice_allow_is_offered():
    two, three = (
        {each.form.label: each.form for each in first_choices(load(name).game)}
        for name in ("hazard", "sic-bo")
    )
    assert two["a hard …"].slots[0].options == ("2", "4", "6", "8", "10", "12")
    assert two["a Main of …"].slots[0].options == ("5", "6", "7", "8", "9")
    assert three["a total of …"].slots[0].options == tuple(map(str, range(3, 19)))
    assert {"triples", "a first-throw Nick", "a hard …", "a point set"} & two.keys() == {
        "a first-throw Nick",
        "a hard …",
    }
    assert {"triples", "a first-throw Nick", "a hard …", "the end of a round"} & three.keys() == {
        "triples"
    }


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("two 7s in a row before 12", "in a row, … times|2|a total of …|7"),
        (
            "three points made before seven-out",
            "at least … times|3|a made point (the shooter wins)",
        ),
        ("no 7 in 4 throws", "never|a total of …|7"),
        ("6-6 next throw", "once|the faces …|6-6"),
        ("(not 7) within 2 throws", "once|anything but …|a total of …|7"),
        ("the same total twice in a row before 7", "the same total … times in a row|2"),
        ("three different doubles before 7", "at least … different doubles|3"),
        ("at least two nicks in the turn", "at least … times|2|a Nick (the caster wins)"),
    ],
)
def test_a_typed_bet_opens_in_the_forms_that_are_offered(text, shown):
    game = load("craps" if "point" in text else "hazard").game
    wins, end = opened(text, game)
    assert "|".join(labels(wins)) == shown
    assert end.form in reader_at(game).offered.values()


def test_a_form_that_is_not_offered_opens_all_the_same():
    game, text = load("craps").game, "running total is a multiple of 5 on throw 3"
    wins, end = opened(text, game)
    assert labels(wins) == ["running total is multiple of … on throw …", "5", "3"]
    assert canonical(wins, end, game) == [text]


def picked_at_random(game, dice):
    choices = first_choices(game)

    def choice(*rules, depth):
        chosen = dice.choice([each for each in choices if each.form.rule in rules])
        return replace(chosen, values=tuple(value(slot, depth) for slot in chosen.form.slots))

    def value(slot, depth):
        if slot.kind == "pattern":
            return terms(depth + 1)
        if slot.kind == "subject":
            return choice("throw", "happening", *["subject"] * (depth < 2), depth=depth)
        return dice.choice(slot.options or ("1", "2", "3"))

    def terms(depth):
        each = [choice("term", depth=depth) for _ in range(dice.choice((1, 1, 2, 3)))]
        if needed := next((term.form.after for term in each if term.form.after), None):
            return Terms(needed, (next(c for c in choices if c.form.label == "once"), *each))
        return Terms(dice.choice([*JOINERS]), tuple(each))

    return terms(0), choice("end", depth=0)


@pytest.mark.parametrize("house", ["hazard", "craps", "sic-bo"])
def test_whatever_is_picked_parses_and_opens_again_as_the_same_bet(house):
    game, dice, read = load(house).game, random.Random(30), 0
    for _ in range(300):
        wins, end = picked_at_random(game, dice)
        reader_at(game).tree(f"{written(wins)} {written(end)}")
        texts = []
        with suppress(Refusal):  # such as "never" in a race
            texts = canonical(wins, end, game)
        # "Doubles the hard way" asks for nothing more, and its canonical words are refused.
        for text in (each for each in texts if "doubles and doubles" not in each):
            assert canonical(*opened(text, game), game) == [text]
            read += 1
    assert read > 100
