"""A night's log: its lines, what the table refuses, and where everybody stands."""

import io
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oddscalc
from oddscalc.analysis.ledger import settle_up
from tests.printing.reading import all_text

FOUR = "players Ann, Bob, Cy, Di; "
FEE = 'extends = "hazard"\nrules.fee = "1 chip"'
LIMITS = 'extends = "hazard"\n[chips]\nminimum = 3\nmaximum = 10'
TOP = 'extends = "craps"\n[chips]\nminimum = 5\nmaximum = 10'
SAMPLE = """players Ann, Bob, Cy; Ann stakes 5; Bob covers 3; Cy covers 2; Ann names 7; 11
Ann rides; Bob covers 6; 4; Cy bets 2 on the chance against Bob; 9; 7""".replace("; ", "\n")


def ruled(lines, house=None):
    house = oddscalc.read_house(house) if house and "=" in house else house
    return oddscalc.ruling(log=io.BytesIO(lines.replace("; ", "\n").encode()), house=house)


def nets(lines, house=None):
    night = ruled(lines, house)
    assert sum(night.players.values()) + night.house_net == 0
    return {who: net for who, net in (night.players | {"house": night.house_net}).items() if net}


@pytest.mark.parametrize(
    ("lines", "house", "expected"),
    [
        (SAMPLE, FEE, {"Ann": -2, "Bob": 5, "Cy": -4, "house": 1}),
        # Nobody covers, a stray throw leaves the stake open, and a share may be under the minimum.
        (FOUR + "Ann stakes 5; 7; 7", None, {}),
        (FOUR + "Ann stakes 5; 4; Bob covers 1; Bob covers 1; 7; 2", LIMITS, {"Ann": -2, "Bob": 2}),
        (
            FOUR + "Ann stakes 5; Ann names 7; 7; Ann rides; 11",
            'extends = "hazard"\n[rules]\nbanker = "house"\nfee = "2 chips"',
            {"Ann": 13, "house": -13},
        ),
        (
            FOUR + "Ann stakes 90; Bob covers 11; Ann names 7; Cy covers 30; 2",
            'extends = "hazard"\nrules.fee = "10% of the stake"',
            {"Ann": -46, "Bob": 11, "Cy": 30, "house": 5},
        ),
        (FOUR + "Bob bets 1 on main is 7 against Cy; Ann names 7; 7", None, {}),
        (
            FOUR + "7; Bob bets 2 on first-throw nick against Cy; 11",
            None,
            {"Bob": 7, "Cy": -7},
        ),
        (FOUR + "Bob bets 2 on 4 before 7 pays 2 to 1 against Cy; 4", None, {"Bob": 4, "Cy": -4}),
        (FOUR + "Bob bets 2 on against the caster against Cy; 7; 2", None, {"Bob": 2, "Cy": -2}),
        (FOUR + "Bob bets 2 on hat trick against Cy; 7; 7; broke off", None, {}),
        (FOUR + "Bob bets 2 on hat trick against Cy; 7; 2; broke off", None, {"Bob": -2, "Cy": 2}),
        (
            FOUR + "Bob bets 17 on brace of nicks against Cy; 7; 7; 7; 7; broke off",
            None,
            {"Bob": 18, "Cy": -18},
        ),
        # Chips join one pile, which is rounded once; a win stays up, and a loss ends it.
        (
            FOUR + "Bob bets 5 on place 6; Bob bets 5 on place 6; 6; 6; 7; 6",
            "craps",
            {"Bob": 12, "house": -12},
        ),
        (
            FOUR + "Bob bets 20 on buy 4; 4; 4; Bob takes down buy 4; 7",
            None,
            {"Bob": 78, "house": -78},
        ),
        (FOUR + "Bob bets 6 on place 6 against Cy; 6; 6", "craps", {"Bob": 7, "Cy": -7}),
        (
            FOUR + "Bob bets 20 on buy 4 against Cy; 4",
            "craps",
            {"Bob": 39, "Cy": -40, "house": 1},
        ),
        (FOUR + "Bob bets 5 on don't pass; 12; 2", "craps", {}),
        # Odds pass the greatest stake. Those behind a Come bet are handed back on a come-out.
        (FOUR + "Ann bets 10 on pass; 6; Ann bets 50 on odds; 6", TOP, {"Ann": 70, "house": -70}),
        (
            FOUR + "4; Ann bets 5 on come; 6; Ann bets 25 on odds on 6; 4; 7",
            "craps",
            {"Ann": -5, "house": 5},
        ),
        (
            FOUR + "4; Ann bets 5 on don't come; 5; Ann bets 30 on odds against 5; 4; 7",
            "craps",
            {"Ann": 25, "house": -25},
        ),
        (
            FOUR + "Ann bets 5 on don't pass; 4; Ann bets 30 on lay odds; Ann takes down dp; 4",
            "craps",
            {},
        ),
        (
            FOUR + "4; Ann bets 5 on dc; 5; Ann bets 7 on dc; 6; Ann takes down dc on 5; 7",
            "craps",
            {"Ann": 7, "house": -7},
        ),
        (
            FOUR + "6; Ann bets 10 on come; 4; 6; Ann bets 10 on odds on 4; 5; 4",
            "craps",
            {"Ann": 30, "house": -30},
        ),
        (
            FOUR + "Ann bets 10 on pass; 6; Ann bets 10 on put 6; Ann bets 70 on odds; "
            "Ann takes down put 6; 6",
            "craps",
            {"Ann": 70, "house": -70},
        ),
        (
            FOUR
            + "Ann stakes 5; Bob covers all; Ann bets 3 on caster wins pays 2 to 1 against Cy; "
            "7; 7; Ann rides; Bob covers it; 2",
            None,
            {"Ann": 1, "Bob": 5, "Cy": -6},
        ),
        (FOUR + "Ann bets 2 on small; 1-2-4", "sic-bo", {"Ann": 2, "house": -2}),
    ],
)
def test_each_night_is_paid_as_worked_by_hand(lines, house, expected):
    assert nets(lines, house) == expected


@pytest.mark.parametrize(
    ("lines", "house", "said"),
    [
        ("Bob stakes 5", None, "Only the caster can put up the stake"),
        ("Bob names 7", None, "Only the caster can name"),
        ("Ann stakes 5; Bob covers 5; 7; 7; Bob rides", None, "Only the caster can ride"),
        ("7; 7; Ann rides", None, "nothing to ride"),
        ("7; 2; 7; 2; Ann stakes 1; Bob covers 1; 7; 7; Ann rides", None, "dice have passed"),
        ("Ann stakes 5; Ann stakes 5", None, "already"),
        ("Ann stakes 5; Ann covers 5", None, "both sides"),
        ("Ann stakes 5; Bob covers 3; Cy covers 3", None, "only 2 chips left"),
        ("Ann stakes 5; 7; Bob covers 3", None, "no stake to cover"),
        ("7; Ann stakes 5", None, "this one has begun"),
        ("Ann stakes 2", LIMITS, "least stake is 3"),
        ("Ann stakes 6; Bob covers 6; 7; 7; Ann rides", LIMITS, "ride would stake 12 chips"),
        ("7; 4; Bob bets 6 on the chance against Cy", LIMITS, "Cy's side .* 12 chips"),
        ("5; 7; Bob bets 3 on the chance against Cy", LIMITS, "Cy's side .* 2 chips"),
        ("Bob bets 2 on hat trick", None, "does not bank"),
        ("7; 7; Bob bets 2 on hat trick against Cy", None, "turn had already begun"),
        (
            "Bob bets 2 on hat trick against Cy; Bob takes down hat trick",
            None,
            "until it is settled",
        ),
        ("Bob bets 2 on hat trick against Cy; Cy leaves", None, "cannot leave"),
        ("Bob bets 2 on hat trick against Cy; 7; 7; Ann passes", None, "play out this turn"),
        ("Bob bets 2 on hat trick against Cy; Ann leaves", None, "play out this turn"),
        ("Ann stakes 9; Ann bets 3 on caster wins against Cy", LIMITS, "whole stake would be 12"),
        ("Ann bets 3 on caster wins against Cy; Ann stakes 9", LIMITS, "whole stake would be 12"),
        ("7; 4; Cy bets 2 on the main against Bob", None, "on the chance against Cy"),
        ("Cy bets 2 on hat trick against Bob pays 9 to 1", None, "come last"),
        (
            "Cy bets 2 on 4 before 7 pays 2 to 1 against Bob; Cy takes down 4 before 7",
            None,
            "settled",
        ),
        ("Ann names 7; Ann names 6", None, "cannot be named now"),
        ("13", None, "from 2 to 12"),
        ("Ann bets $5 on pass", TOP + '\nvalue = "$5"', r"least stake is 5 chips \(\$25\)"),
        ("Bob bets 2 on hat trick against Ed", None, '"Ed" is not at the table'),
        ("Di leaves; Di bets 2 on hat trick against Cy", None, '"Di" is not at the table'),
        ("ann joins", None, "at the table already"),
        ("The house joins", None, "another name"),
        ("7", 'extends = "hazard"\nrules.main = "chosen"', "named before each round"),
        ("broke off; 7", None, "after the game broke off"),
        ("7 4", None, "one throw to a line"),
        ("rules 000-000", None, "kept under rules"),
        ("Ann bets 6 on pass; Ann bets 6 on pass", TOP, "12 chips, and the house's greatest"),
        (
            "Ann bets 10 on pass; 4; Ann bets 20 on odds; Ann bets 11 on odds on 4",
            TOP,
            "30 at most",
        ),
        ("Ann bets 5 on dp; 6; Ann bets 31 on lay odds", TOP, "30 at most"),
        ("Ann bets 5 on pass; 6; Bob bets 5 on odds on 6", TOP, "behind a line bet"),
        ("Ann bets 5 on pass; 6; Ann takes down pass", TOP, "until it is settled"),
        ("6; Ann bets 5 on pass", TOP, "only before a come-out"),
        ("Ann bets 5 on 4 before 7 pays 9 to 1", TOP, "only the bets on its list"),
        ("Ann bets 5 on hard 8; 8", TOP, "depends on its faces"),
        ("4; Ann bets 5 on dc; 5; Ann bets 5 on dc; 6; Ann takes down dc", TOP, "Come on 5"),
        ("Ann stakes 5", TOP, "no stake for the shooter"),
    ],
)
def test_a_move_that_is_not_allowed_is_refused_with_its_line_and_the_rule(lines, house, said):
    with pytest.raises(oddscalc.Refusal, match=f"line {lines.count(';') + 2}: .*{said}"):
        ruled(FOUR + lines, house)


@pytest.mark.parametrize(
    ("lines", "caster"),
    [
        ("7; 7; " * 3, "Bob"),
        ("7; 7; " * 9 + "Ed joins; " + "7; 7; " * 3, "Ed"),
        ("Ann passes; Ann leaves", "Bob"),
        ("7; 7; Ann leaves; 7; 7; 7; 7", "Bob"),
        ("Bob leaves; " + "7; 7; " * 3, "Cy"),
    ],
)
def test_the_dice_go_round_those_who_are_seated(lines, caster):
    assert ruled(FOUR + lines).caster == caster


def test_a_log_as_people_type_it_reads_like_a_clean_one():
    typed = "# Friday\nPLAYERS: Mary Lou, o’neil and Cy.\n\n  mary  lou staked five chips # bold\n"
    typed += "O'Neil covers the rest\nnamed the Main 7\n4 – 3"
    assert nets(typed) == {"Mary Lou": 5, "o'neil": -5}


def test_a_ruling_without_players_also_pays_a_decided_bet_when_play_stops():
    (bet,) = oddscalc.ruling("7 2 broke off", bets="2 on hat trick").bets
    assert (bet.result, bet.chips) == ("lose", -2)


def test_a_rules_mark_chooses_its_built_in_house():
    mark = oddscalc.load_house("craps-bar-2").mark
    assert nets(f"rules {mark}; players Ann; Ann bets 5 on don't pass; 2; 12; 12") == {}


NICKS = {5: {5}, 6: {6, 12}, 7: {7, 11}, 8: {8, 12}, 9: {9}}


def ways(total):
    return 6 - abs(total - 7)


def hazard_apart(luck, rounds):
    """A night and its nets, from the rules alone. The fee is 1 chip."""
    seats, lines, net, held = ["Ann", "Bob", "Cy", "Di"], ["players Ann, Bob, Cy, Di"], Counter(), 0

    def throw():
        lines.append(total := luck.randint(1, 6) + luck.randint(1, 6))
        return total

    main = None
    for number in range(rounds):
        caster, *others = seats[number // 3 % 4 :] + seats[: number // 3 % 4]
        rides = held and number % 3 and luck.random() < 0.5
        left = held if rides else luck.randint(1, 20)
        lines.append(f"{caster} rides" if rides else f"{caster} stakes {left}")
        piles = []
        for other in others:
            if share := luck.randint(0, left):
                lines.append(f"{other} covers {share}")
                piles.append((caster, other, share, share))
                left -= share
        covered = sum(pile[2] for pile in piles)
        if not rides and luck.random() < 0.3:
            lines.append(f"{caster} names {(main := luck.randint(5, 9))}")
            net.update({caster: -1, "house": 1})
        elif not rides:
            while (main := throw()) not in NICKS:
                pass
        first = throw()
        wins = first in NICKS[main]
        if not wins and 4 <= first <= 10:
            backer, other, chips = *luck.sample(seats, 2), luck.randint(2, 9)
            lines.append(f"{backer} bets {chips} on the chance against {other}")
            piles.append((backer, other, chips, int(Fraction(chips * ways(main), ways(first)))))
            while (last := throw()) not in (main, first):
                pass
            wins = last == first
        for backer, other, stake, cover in piles:
            net.update({backer: cover if wins else -stake, other: -cover if wins else stake})
        held = 2 * covered * wins
    return "\n".join(map(str, lines)), {who: chips for who, chips in net.items() if chips}


@pytest.mark.parametrize("seed", range(3))
def test_long_nights_agree_with_a_ledger_kept_apart(seed):
    lines, expected = hazard_apart(Random(seed), 120)
    assert nets(lines, FEE) == expected


@given(st.lists(st.integers(-30, 30), min_size=1, max_size=9))
def test_settling_up_leaves_all_level_in_fewer_payments_than_sides(amounts):
    owed = {str(n): net for n, net in enumerate(amounts)} | {None: -sum(amounts)}
    payments = settle_up(owed)
    assert len(payments) < max(1, sum(map(bool, owed.values())))
    for each in payments:
        assert owed[each.payer] <= -each.chips < 0 < each.chips <= owed[each.payee]
        owed[each.payer] += each.chips
        owed[each.payee] -= each.chips
    assert not any(owed.values())


def test_the_answer_has_the_moves_the_nets_the_open_bets_and_the_settling_up(run):
    log = "players Ann, =Bob\n4\n=Bob bets 12 on place 8\n8\nAnn bets 5 on come\n9"
    said = " ".join(run("ruling", "--log", "-", input=log).out.split())
    assert said.startswith("A night at Craps")
    assert "Place 8: the house pays =Bob 14. It stays up." in said
    assert "Ann 0 =Bob +14 The house -14" in said
    assert "=Bob Place 8 12 The house Ann Come on 9 5 The house" in said
    assert said.endswith("The house pays =Bob 14 chips")
    assert ",house,'=Bob,14\n" in run("ruling", "--log", "-", "--format", "csv", input=log).out


def test_a_log_takes_nothing_beside_it_and_is_never_written_over(refused, tmp_path):
    (path := tmp_path / "night.txt").write_text(SAMPLE)
    assert "its own throws and bets" in refused("ruling", 7, "--log", path)
    assert "one of the inputs" in refused("ruling", "--log", path, "-o", path)
    assert path.read_text() == SAMPLE


@pytest.mark.pdf
def test_a_night_is_printed(tmp_path):
    log, pdf = io.BytesIO(SAMPLE.encode()), tmp_path / "night.pdf"
    oddscalc.ruling(log=log, house=oddscalc.read_house(FEE), output=pdf)
    text = all_text(pdf.read_bytes())
    for words in ("The fee: Ann pays the house 1.", "Ann −2 Bob +5 Cy −4", "Cy pays Bob 4 chips"):
        assert words in text
