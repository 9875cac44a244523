"""Bets and rules read as a host would say them, and no less exactly for that."""

import re
from itertools import product
from random import Random

import pytest

import oddscalc
from oddscalc.betting.automata.memory import DONE
from oddscalc.betting.automata.patterns import Count, Repeat, Run, Several, Then
from oddscalc.betting.automata.timed import Successive
from oddscalc.editions.choose import facts_of
from oddscalc.games.dice import Throw
from oddscalc.games.throw_marks import (
    ANY_THROW,
    Alike,
    Between,
    Faces,
    Joined,
    Multiple,
    Not,
    Parity,
    Showing,
    Total,
    Way,
)
from oddscalc.houses.load import load
from oddscalc.pieces import bet_rows
from oddscalc.text.plain import PlainWords
from oddscalc.text.rounds import round_rules, round_steps
from tests.paper.test_properties import answerable

BUILT_IN = ("hazard", "hazard-traditional", "craps", "crapless", "sic-bo", "chuck-a-luck")
FAMILIES = """extends = "hazard"
[bets."Twice {n}"]
each = [4, 5, 6, 8]
wins = "two {n}s before 7"
pays = "1 to 1"
[bets."Sum {n}"]
each = [14, 15, 16]
wins = "running total is {n} on throw 2"
pays = "5 to 1"
[bets."Face {n}"]
each = [1, 2, 3]
wins = "{n}-6 or double {n} before 12"
pays = "1 to 4"
[bets."Late {n}"]
each = [6, 8, 10]
wins = "first {n} on throw 3"
pays = "5 to 1"
"""


def hazard(text):
    return oddscalc.read_house(f'extends = "hazard"\n{text}')


def row_of(house, name):
    return bet_rows.row(facts_of(load(house) if isinstance(house, str) else house).bet(name))


def rows_of(house):
    return {row.name: row for row in bet_rows.rows_with_terms(facts_of(house).all_bets)}


def all_that_rows_say(house):
    bets = facts_of(house).all_bets
    rows = [
        *bet_rows.rows_with_terms(bets),
        *bet_rows.rows_of_like_bets(bets),
        *map(bet_rows.of_family, bets),
    ]
    return " ".join(
        text for row in rows for text in (row.name, row.words, *bet_rows.pay_lines(row))
    )


@pytest.mark.parametrize("house", [*BUILT_IN, "families", *range(4)])
def test_no_row_has_a_lone_n_or_square_brackets(house, tmp_path):
    if isinstance(house, int):
        house = answerable(house, tmp_path)[1]
    else:
        house = oddscalc.read_house(FAMILIES) if house == "families" else load(house)
    said = all_that_rows_say(house)
    assert "Wins if" in said or "Pays by" in said
    assert not re.findall(r".{0,30}(?:\bNs?\b|[\[\]{}]).{0,30}", said)


def test_a_familys_terms_keep_no_members_number():
    assert {
        name: row.words
        for name, row in rows_of(oddscalc.read_house(FAMILIES)).items()
        if row.bet.offer.own
    } == {
        "Twice 4, 5, 6, 8": "Wins if two throws of your number come before a 7.",
        "Sum 14, 15, 16": "Wins if the dice give a running total that is your number on throw 2.",
        "Face 1, 2, 3": "Pick a number: 1, 2 or 3. Wins if the dice give this before a 12: a throw "
        "with your number and a 6, or a throw with your number on every die.",
        "Late 6, 8, 10": "Wins if the dice give your number for the first time on throw 3.",
    }


@pytest.mark.parametrize(
    ("house", "name", "said"),
    [
        ("hazard", "Caster wins", "Back the caster, before the round begins."),
        ("hazard", "Caster loses", "Bet against the caster, before the round begins."),
        ("hazard", "Main is 7", "Wins if the next Main is 7. Bet before the round begins."),
        (
            "hazard",
            "Let it ride",
            "Back the caster to win three rounds running. Stake and winnings ride, on the same "
            "Main. Bet before the round begins.",
        ),
        (
            "hazard",
            "First-throw Out",
            "Wins if the first throw is an Out. Bet at any time before the first throw.",
        ),
        (
            "hazard",
            "Dry turn",
            "Wins if the caster loses all three rounds. Bet before the turn begins.",
        ),
        (
            "hazard-traditional",
            "Dry turn",
            "Wins if the caster wins no round in the turn. Bet before the turn begins.",
        ),
        (
            "craps",
            "Hard 8",
            "Wins if an 8 comes as a double. Loses if it comes any other way, or on a 7.",
        ),
        ("craps", "Hard hop 1-1", "Wins if the next throw is double ones."),
        ("sic-bo", "Triple 4", "Wins if the next throw is triple fours."),
        ("sic-bo", "Small", "Wins if the next throw is a total from 4 to 10, but not a triple."),
        ("sic-bo", "Single 3", "Pays by how many dice show a 3 on the next throw."),
    ],
)
def test_a_bet_reads_as_a_host_would_say_it(house, name, said):
    assert row_of(house, name).words == said


DRAWS = '[game.events]\nstandoff = "draws"\n[game.phases.chance]\n2 = "standoff"'
TWO_WINS = '[game.events]\ncrown = "wins"\n[game.phases.chance]\n12 = "crown"'
IDLE = '[game.phases."main 7"]\n12 = "throw again"'


@pytest.mark.parametrize(
    ("change", "name", "opening"),
    [
        (DRAWS, "Caster wins", "Wins on a Nick, and loses on an Out."),
        (DRAWS, "Dry turn", "Wins if the caster wins no round in the turn."),
        (TWO_WINS, "Caster wins", "Wins on a Nick, and loses on an Out."),
        (TWO_WINS, "Brace of Nicks", "Wins if at least two Nicks come in the turn."),
        (IDLE, "First-throw Nick", "Wins on a Nick on the first throw, and loses on an Out or a"),
        (
            'rules.stray_throw = "out"',
            "First-throw Nick",
            "Wins if the first throw is a Nick, and loses on an Out or a new Chance.",
        ),
    ],
)
def test_a_short_form_is_not_used_where_a_changed_game_makes_it_false(change, name, opening):
    assert row_of(hazard(change), name).words.startswith(opening)


def test_each_time_at_which_a_bet_is_taken_reads_differently():
    stages = '"main throw"', '"first throw"', '"chance"'
    choices = [
        [s for s, on in zip(stages, ons, strict=True) if on] for ons in product((0, 1), repeat=3)
    ]
    house = hazard(
        "".join(
            f'[bets."Bet {n}"]\nwins = "nick before 2, ties win"\ntaken = [{", ".join(taken)}]\n'
            for n, taken in enumerate(choices[1:])
        )
    )
    assert len({row_of(house, f"Bet {n}").words for n in range(7)}) == 7


def test_exactly_is_left_out_only_where_each_count_has_its_line():
    assert bet_rows.pay_lines(row_of("sic-bo", "Single 3")) == [
        f"{line} pays {n}\xa0to\xa01" for n, line in enumerate(["one 3", "two 3s", "three 3s"], 1)
    ]
    house = oddscalc.read_house(
        '[game]\ndice = 3\n[bets.Some]\nends = "next throw"\n[bets.Some.pays]\n'
        '"exactly one die showing 3" = "1 to 1"\n"exactly three dice showing 3" = "9 to 1"'
    )
    names = [line.name for line in row_of(house, "Some").prices]
    assert names == ["exactly one 3", "a 3 on every die"]


@pytest.mark.parametrize("name", BUILT_IN)
def test_pay_tables_rise(name):
    tables = [row for row in rows_of(load(name)).values() if not row.bet.varies and row.prices]
    assert tables
    for row in tables:
        prices = [line.price.split("\xa0to\xa0") for line in row.prices if line.wins and line.price]
        gains = [int(won.replace(",", "")) / int(staked) for won, staked in prices]
        assert gains == sorted(gains), row.name


def test_a_family_has_each_members_own_price():
    place = rows_of(load("craps"))["Place 4, 5, 6, 8, 9, 10"]
    assert place.words == "Wins if your number comes before a 7."
    assert [(line.name, line.price.replace("\xa0", " ")) for line in place.prices] == [
        ("Place 6, 8", "7 to 6"),
        ("Place 5, 9", "7 to 5"),
        ("Place 4, 10", "9 to 5"),
    ]
    assert rows_of(load("sic-bo"))["Double"].words == (
        "Pick a number from 1 to 6. Wins if the next throw shows your number on at least two dice."
    )


def test_a_line_that_returns_the_stake_is_not_called_a_push():
    assert bet_rows.pay_lines(row_of("craps", "Ride the Line"))[0] == "2 breaks even"
    assert "A count of 2 returns the stake; 3 pays 1 to 1" in oddscalc.odds("ride the line").reading


def test_the_rules_of_hazard():
    game = load("hazard").game
    assert [rule.text for rule in round_rules(game)] == [
        "Throw until the dice show 5, 6, 7, 8 or 9. That number is the Main.",
        "Throw once more. The caster wins at once on a Nick, and loses on an Out. The chart "
        "shows them for each Main. Any other total becomes the Chance.",
        "Keep throwing. If the Chance comes first, the caster wins: that is a Nick. If the Main "
        "comes first, the caster loses: that is an Out. No other total counts.",
        "A round is over once the caster wins or loses. The dice pass after three rounds, won or "
        "lost.",
    ]
    assert "The rule sheet shows them" in round_steps(game, has_table=False)[1]


def test_an_answer_has_one_notation_for_a_rounded_price(run):
    said = " ".join(run("odds", "first-throw nick", "--stake", 5).out.split())
    assert (
        "At the table it pays 26 to 5 in whole chips, which gives its backer an edge of 0.5%."
        in said
    )
    assert "against" not in said


THROWS = [Throw.of(*faces) for faces in product(range(1, 7), repeat=2)]
MARKS = [
    *map(Total, (6, 8)),
    Between(8, None),
    Between(5, 9),
    Multiple(3),
    Parity(odd=True),
    Way(8, hard=True),
    Alike(2),
    Faces(Throw.of(6, 2)),
    Faces(Throw.of(3, 3)),
    Showing(Total(6)),
    Showing(Total(6), 1, 1),
    Showing(Total(3), 0, 0),
    Showing(Joined((Total(2), Total(6)))),
    Showing(Not(Total(6)), 1, 1),
    Showing(Parity(odd=True)),
    Showing(Not(Parity(odd=True))),
    Showing(Multiple(2)),
    Showing(Joined((Multiple(3), Multiple(2)))),
]


def some_mark(luck, depth):
    if not depth or luck.random() < 0.25:
        return luck.choice(MARKS)
    if luck.random() < 0.3:
        return Not(some_mark(luck, depth - 1))
    marks = tuple(some_mark(luck, depth - 1) for _ in range(luck.choice((2, 2, 3))))
    return Joined(marks, luck.random() < 0.5)


def test_throws_that_read_alike_are_the_same_throws():
    luck, words, meanings = Random(1), PlainWords(2), {}
    for mark in (some_mark(luck, luck.randint(1, 3)) for _ in range(4000)):
        meaning = [mark.shows(throw) for throw in THROWS]
        for form, said in enumerate((words.noun(mark).one, words.bare(mark))):
            assert meanings.setdefault((form, said.text), meaning) == meaning, said.text
    assert len(meanings) > 2000


def some_pattern(luck, depth):
    total = Total(luck.choice((5, 6, 8)))
    if not depth or luck.random() < 0.2:
        return luck.choice(
            [Count(total), Count(total), Count(total, 2), Run((total,), 2, ANY_THROW)]
        )
    terms = tuple(some_pattern(luck, depth - 1) for _ in range(luck.choice((2, 2, 3))))
    either = Several((Count(Total(5)), Count(Total(6))), 1)
    steps = tuple(luck.choice([either, Count(total)]) for _ in terms)
    forms = [Several(terms, need) for need in range(1, len(terms) + 1)]
    return luck.choice([*forms, Then(terms), Repeat(terms[0], 2), Successive(steps)])


def throws_taken(pattern, run):
    moves = {n: pattern.on(frozenset([Total(n), ANY_THROW])) for n in {*run}}
    memory = pattern.start
    for count, total in enumerate(run):
        if (memory := moves[total](memory)) == DONE:
            return count
    return None


def test_runs_of_throws_that_read_alike_are_complete_on_the_same_throw():
    luck, words, alike = Random(2), PlainWords(2), {}
    runs = [luck.choices((5, 6, 8, 9), k=30) for _ in range(25)]
    for pattern in (some_pattern(luck, luck.randint(1, 3)) for _ in range(3000)):
        alike.setdefault(words.thing(pattern), set()).add(pattern)
    shared = {said: patterns for said, patterns in alike.items() if len(patterns) > 1}
    assert len(alike) > 1000 and len(shared) > 20
    for said, patterns in shared.items():
        ends = {tuple(throws_taken(pattern, run) for run in runs) for pattern in patterns}
        assert len(ends) == 1, said
