"""Over generated games: the rule sheet tells the whole game, and every piece can be printed."""

from random import Random

import pytest

import oddscalc
from oddscalc.printing.options import pieces_of
from tests.paper.generated import generate, saved, sheet, words
from tests.paper.reader import TOTALS, by_the_table, what_each_total_does
from tests.paper.test_properties import answerable

HEADINGS = {
    "hazard": [
        "main throw",
        "first throw",
        "chance",
        "main 6",
        "main 7",
        "main 6, any chance",
        "main 7, any chance",
        "any main, chance 4",
        "any main, chance 8",
        "main 7 chance 8",
    ],
    "craps": ["come-out", "point", "point 4", "point 6"],
}
EFFECTS = {"hazard": ["nick", "out"], "craps": ["natural", "craps", "point made", "seven-out"]}
HELD = {"chance": "the chance", "point": "the point"}
NO_LONGER_HAZARD = {
    "extends": "hazard",
    "game": {"player": "thrower", "phases": {"main 8": {"hard 10": "nick"}}},
}
"""Hazard's own pieces speak of a caster."""
TURNS = ["1 round", "2 outs", "1 out", "2 nicks", "2 nicks running", "3 outs running"]


def changed_game(seed, folder):
    """The first house from this seed whose changes to the phases make a game."""
    luck = Random(seed)
    while True:
        game = luck.choice(["hazard", "hazard", "craps"])
        written = generate(luck)
        rules = written["rules"] if written["extends"] == game else {}
        phases = {}
        for heading in luck.sample(HEADINGS[game], luck.randint(0, 4)):
            throws = [*map(str, luck.sample(TOTALS, 4))]
            throws = [" or ".join(throws[:2]), *throws[2:], "any other"]
            throws += [HELD[heading]] if heading in HELD else []
            does = [*EFFECTS[game] * 3, "throw again"]
            phases[heading] = {each: luck.choice(does) for each in luck.sample(throws, 2)}
        house = {"extends": game, "withdraw": written["withdraw"] * bool(rules), "rules": rules}
        try:
            house = saved(house | ({"game": {"phases": phases}} if phases else {}), folder)
            return house, sheet(house, folder)[0]
        except oddscalc.Refusal:
            continue


def truly(game, phase, total):
    event, to = game.rule(phase, total)
    name = (event.sets or event.one.removeprefix("an ").removeprefix("a ")).lower()
    return None if name == "nothing" else name, None if event.ends_round else to.stage


def follows(game, phase, effect):
    """A round stays where it is unless the sheet says otherwise, or a number is set."""
    event, to = effect
    stages = [*game.stages]
    if any(event == (each.sets or "").lower() for each in game.events):
        return event, to or stages[stages.index(phase.stage) + 1]
    return event, None if event else to or phase.stage


@pytest.mark.parametrize("seed", range(40))
def test_the_whole_table_can_be_rebuilt_from_the_rule_sheet(seed, tmp_path):
    house, page = changed_game(seed, tmp_path)
    game = house.game
    for phase in game.table:
        wanted = {total: truly(game, phase, total) for total in TOTALS}
        for read in filter(
            None, (f(page, phase, game) for f in (what_each_total_does, by_the_table))
        ):
            assert {total: follows(game, phase, does) for total, does in read.items()} == wanted
        assert what_each_total_does(page, phase, game)


def print_every_piece(house, folder):
    # The sheet that aligns the backs of cards is a PDF alone, and is of no house.
    for name in (each for each in pieces_of(house) if each != "alignment"):
        (made, *_) = oddscalc.render(name, folder / f"{name}.html", house=house).files
        assert house.mark in made.read_text("utf-8"), name


@pytest.mark.pdf
@pytest.mark.parametrize("seed", range(6))
def test_a_house_with_bets_of_its_own_prints_every_piece(seed, tmp_path):
    print_every_piece(answerable(seed, tmp_path)[1], tmp_path)


@pytest.mark.pdf
@pytest.mark.parametrize("seed", range(6))
def test_a_changed_game_prints_every_piece(seed, tmp_path):
    print_every_piece(changed_game(seed, tmp_path)[0], tmp_path)


@pytest.mark.pdf
@pytest.mark.parametrize("turn", TURNS)
def test_every_kind_of_turn_prints_every_piece(turn, tmp_path):
    print_every_piece(
        saved({"extends": "hazard", "rules": {"dice_pass": turn}}, tmp_path), tmp_path
    )


@pytest.mark.pdf
def test_a_piece_without_the_table_of_mains_points_to_the_rule_sheet(tmp_path):
    (made,) = oddscalc.render(
        "poster", tmp_path / "p.html", house=saved(NO_LONGER_HAZARD, tmp_path)
    ).files
    assert "The rule sheet shows them" in words(made.read_text("utf-8"))


@pytest.mark.pdf
def test_a_board_has_the_price_in_chips(tmp_path):
    (made,) = oddscalc.render(
        "layout", tmp_path / "l.html", house=saved(NO_LONGER_HAZARD, tmp_path)
    ).files
    assert "No Main yet 5 to 1 Main 5 or 9 8 to 1" in words(made.read_text("utf-8"))
