"""Order, exact counts, turns, conditions and mid-turn prices, each against a count of its own."""

from fractions import Fraction as F
from itertools import pairwise, product
from math import comb, prod
from unittest.mock import patch

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import oddscalc
from oddscalc import Ambiguous, Refusal, limits
from oddscalc.reading.find import find, find_event
from oddscalc.text.bet_reading import reading_of

WEIGHTS = (1, 2, 3, 1, 1, 2)
LOADED = ",".join(map(str, WEIGHTS))


def share(length, happens):
    """Of all the ways in which so many loaded dice, or throws of one, can fall."""
    runs = product(range(1, 7), repeat=length)
    ways = sum(prod(WEIGHTS[face - 1] for face in run) for run in runs if happens(run))
    return F(ways, sum(WEIGHTS) ** length)


def groups(faces):
    return sorted(map(faces.count, set(faces)), reverse=True)


OF_FIVE_DICE = {
    "full house": lambda d: groups(d) == [3, 2],
    "two pairs": lambda d: groups(d) == [2, 2, 1],
    "all alike": lambda d: groups(d) == [5],
    "at least four of a kind": lambda d: groups(d)[0] >= 4,
    "exactly three dice alike": lambda d: groups(d)[0] == 3,
    "straight of 4": lambda d: any(
        f"{n}{n + 1}{n + 2}{n + 3}" in "".join(map(str, sorted({*d}))) for n in (1, 2, 3)
    ),
    "every die showing odd": lambda d: all(face % 2 for face in d),
    "at most one die showing (1 or 6)": lambda d: d.count(1) + d.count(6) <= 1,
    "a die showing 6 and another showing even": lambda d: 6 in d and sum(1 - f % 2 for f in d) > 1,
    "product is a multiple of 9": lambda d: prod(d) % 9 == 0,
    "difference is under 2": lambda d: max(d) - min(d) < 2,
    "lowest die is 3 or more": lambda d: min(d) >= 3,
    "second die is 4 and over 20": lambda d: d[1] == 4 and sum(d) > 20,
    "fifth die beats first die": lambda d: d[4] > d[0],
    "neither odd total nor triples": lambda d: sum(d) % 2 == 0 and groups(d)[0] < 3,
    "not (doubles and multiple of 3)": lambda d: groups(d)[0] < 2 or sum(d) % 3,
}
OF_FOUR_THROWS = {
    "5 followed by 6 within 4 throws": lambda t: (5, 6) in pairwise(t),
    "6 followed by 6 followed by 5 within 4 throws": lambda t: (6, 6, 5) in (t[:3], t[1:]),
    "odd followed by a higher total within 4 throws": lambda t: any(
        a % 2 and b > a for a, b in pairwise(t)
    ),
    "the same total three times in a row within 4 throws": lambda t: (
        len({*t[:3]}) == 1 or len({*t[1:]}) == 1
    ),
    "no the same total twice in 4 throws": lambda t: len({*t}) == 4,
    "two (1 followed by 2) in a row within 4 throws": lambda t: t == (1, 2, 1, 2),
    "3 on throw 2 or even on the fourth throw": lambda t: t[1] == 3 or t[3] % 2 == 0,
    "first 3 on throw 4": lambda t: t[3] == 3 and 3 not in t[:3],
    "second 3 on throw 4": lambda t: t[3] == 3 and t.count(3) == 2,
    "exactly two 3s and at most one 6 in 4 throws": lambda t: t.count(3) == 2 and t.count(6) < 2,
    "no 1 and no 2 in 4 throws": lambda t: min(t) > 2,
    "no 1 and 2 in 4 throws": lambda t: not {1, 2} <= {*t},
    "(exactly one 1 or two 2s in a row) and 3 on throw 1 in 4 throws": lambda t: (
        t[0] == 3 and (t.count(1) == 1 or (2, 2) in pairwise(t))
    ),
    "every even total within 4 throws": lambda t: {2, 4, 6} <= {*t},
    "running total is 14 on throw 4": lambda t: sum(t) == 14,
    "running total is 5 within 4 throws": lambda t: any(sum(t[:n]) == 5 for n in range(5)),
    "running total is a multiple of 7 within 4 throws": lambda t: any(
        sum(t[:n]) % 7 == 0 for n in range(1, 5)
    ),
}


@pytest.mark.parametrize("words", OF_FIVE_DICE)
def test_what_is_said_of_one_throw(words):
    answer = oddscalc.odds(f"{words} next throw with five dice", dice=LOADED)
    assert answer.win == share(5, OF_FIVE_DICE[words])


@pytest.mark.parametrize("phrase", OF_FOUR_THROWS)
def test_what_is_said_of_several_throws_in_odds_explain_and_ruling(phrase):
    bet, happens = f"{phrase} with one die", OF_FOUR_THROWS[phrase]
    assert oddscalc.odds(bet, dice=LOADED).win == share(4, happens)
    assert oddscalc.explain(bet, dice=LOADED).win == share(4, happens)
    runs = [*product(range(1, 7), repeat=4)]
    for wins in (True, False):
        run = [each for each in runs if bool(happens(each)) == wins][-1]
        assert oddscalc.ruling(run, bets=bet).bets[0].result == ("win" if wins else "lose")


def test_a_condition_divides_by_its_own_probability():
    bet = "over 9 next throw given first die is 4 or doubles with three dice"

    def known(dice):
        return dice[0] == 4 or len({*dice}) < 3

    both = share(3, lambda dice: known(dice) and sum(dice) > 9)
    assert oddscalc.odds(bet, dice=LOADED).win == both / share(3, known)
    assert oddscalc.explain(bet, dice=LOADED).win == both / share(3, known)


def test_a_throw_that_fails_the_condition_is_thrown_again():
    settled = oddscalc.ruling("6-1 4-3", bets="7 next throw given a die showing 3").bets[0]
    assert (settled.result, settled.throw) == ("win", 2)


def test_players_in_turn():
    assert oddscalc.odds("6 before 7, throwing in turn").win == F(30, 61)  # Huygens, 1657
    miss = 1 - F(WEIGHTS[5], sum(WEIGHTS))
    third = oddscalc.odds("6 before 6 with one die, throwing in turn, third of four", dice=LOADED)
    assert third.win == miss**2 * (1 - miss) / (1 - miss**4)
    # The 7 is the first player's and the 6 the second's, so neither counts.
    settled = oddscalc.ruling("7 6 6", bets="6 before 7, throwing in turn").bets[0]
    assert (settled.result, settled.throw) == ("win", 3)


@pytest.mark.parametrize(
    ("event", "mean"),
    [
        ("5 followed by 6 with one die", 36),
        ("6 followed by 6 with one die", 42),
        ("the same total twice in a row with one die", 7),
        ("every face with one die", F(147, 10)),
        ("running total is over 6 with one die", F(7, 6) ** 6),
        ("three throws", 3),
    ],
)
def test_waits(event, mean):
    assert oddscalc.wait(event).mean == mean


def test_the_length_of_a_round():
    assert oddscalc.wait("round ends", house="craps").mean == F(557, 165)


NICK = F(1979, 4032)


def test_a_bet_in_mid_turn_has_stood_since_the_turn_began():
    assert oddscalc.odds("brace of nicks given 1 nick").win == 1 - (1 - NICK) ** 2
    assert oddscalc.odds("brace of nicks given 1 out").win == NICK**2
    last_round = oddscalc.odds("brace of nicks given 1 nick 1 out main 6")
    assert last_round.win == oddscalc.odds("caster wins given main 6").win
    assert last_round.pays == oddscalc.odds("brace of nicks").pays
    assert "through a Nick and then an Out" in last_round.reading
    assert oddscalc.explain("brace of nicks given 1 out").win == NICK**2
    assert oddscalc.odds("brace of nicks given 1 out", pays="true odds").edge.per_bet == 0


def test_rounds_are_taken_in_the_order_written():
    bet = "two nicks in a row within 1 throw given {} main 7"
    assert oddscalc.odds("two nicks in a row in the turn given 1 out 1 nick").win == NICK
    assert oddscalc.odds("two nicks in a row in the turn given 1 nick 1 out").win == 0
    with pytest.raises(Refusal, match="settled by then"):
        oddscalc.odds(bet.format("1 nick"))


def test_a_ruling_in_mid_turn_knows_when_the_dice_pass():
    ruling = oddscalc.ruling("6", bets="brace of nicks", given="1 nick 1 out main 6")
    assert (ruling.bets[0].result, ruling.throws[0].dice_pass) == ("win", True)


def test_points_made_may_be_named():
    made = " ".join(f"point {point} made" for point in (4, 5, 6, 8, 9))
    answer = oddscalc.odds(f"fire bet given {made} point 10")
    assert {outcome.tier: outcome.probability for outcome in answer.outcomes} == {
        6: F(1, 3),
        5: F(2, 3),
    }


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [
        ("two 6s next roll", "6-6 next throw"),
        ("2 and 5 next throw", "5-2 next throw"),
        ("two 7s next throw", "two 7s within 2 throws"),
        (
            "exactly two 6s next throw with three dice",
            "exactly two dice showing 6 next throw with three dice",
        ),
    ],
)
def test_a_phrase_that_cannot_win_opens_with_what_was_meant(phrase, meant):
    answer = oddscalc.odds(phrase)
    assert answer.win == 0
    assert answer.reading.startswith(f'You probably meant "{meant}"')
    assert oddscalc.odds(meant).win > 0


def test_a_number_that_is_written_twice_is_one_number():
    assert oddscalc.odds("Seven (7) next throw").bet == "7 next throw"
    assert oddscalc.odds("two (2) sevens before 11 (eleven)").bet == "two 7s before 11"
    assert oddscalc.odds("two (7) before 11").bet == "two 7s before 11"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7 before 6 given doubles", 'only with "next throw"'),
        ("pass line given 6", '"given point 6"'),
        ("natural next throw given doubles", "thrown again"),
        ("7 next throw given doubles and all different", "cannot throw"),
        ("7 next throw, throwing in turn", 'goes with "before"'),
        ("nick before out, throwing in turn", "no event of a game"),
        ("6 before 7, throwing in turn, third of two", "Two to ten players"),
        ("6 or 8 on throw 3", '"(6 or 8) on throw 3"'),
        ("(two 7s) on throw 3", '"first"'),
        ("6 and 8 followed by 7 before 11", "Put brackets"),
        ("7 then (exactly two 6s) in 5 throws", "count from the start"),
        ("exactly two 6s and 8 before 7", '"in 4 throws"'),
        ("third die is 4 next throw", "at least three dice"),
        ("product is doubles next throw", "takes a number"),
        ("brace of nicks given 2 nicks", "settled by then"),
        ("brace of nicks given 3 outs", "the turn is over"),
        ("brace of nicks given main 6 1 nick", "rounds that are over first"),
        ("fire bet given 1 point made", "depends on throws"),
        ("fire bet given 1 point set", "does not end a round"),
        ("let it ride given 1 nick", "keeps its Main"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Refusal) as caught:
        oddscalc.odds(text)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("words", "run_on", "apart"),
    [
        ("a die showing 5 or 6", F(5, 9), F(7, 18)),
        ("no die showing 1 or 5", F(4, 9), F(3, 4)),
        ("highest die is 5 or 6", F(5, 9), F(1, 3)),
        ("not 7 or 11", F(7, 9), F(5, 6)),
        ("multiple of 3 or 4", F(5, 9), F(5, 12)),
        ("hard 6 or 8", F(1, 18), F(1, 6)),
        ("hard 6, 8 or 10", F(1, 12), F(1, 4)),
        ("double 5 or 6", F(1, 18), F(1, 6)),
        ("not 7 or doubles", F(2, 3), F(5, 6)),
        ("not from 2 to 7 or doubles", F(1, 3), F(1, 2)),
        ("not (7 or 8) or doubles", F(5, 9), F(13, 18)),
    ],
)
def test_words_that_may_run_on_through_a_list_are_asked_about(words, run_on, apart):
    with pytest.raises(Ambiguous) as caught:
        oddscalc.odds(f"{words} next throw")
    for reading, win in zip(caught.value.readings, (apart, run_on), strict=True):
        answer = oddscalc.odds(reading)
        assert answer.win == oddscalc.odds(answer.bet).win == win
        assert f"wins {win} " in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "running total is 10 or 11 within 3 throws",
        "main is 5 or 6 before nick",
        "hard 6 and 8 before 7",
        "a pair of sixes with three dice",
        "a 4 before a 7 twice in a row with two dice",
        "9 next throw given not 7 or doubles",
    ],
)
def test_each_reading_of_a_list_can_be_typed(text):
    with pytest.raises(Ambiguous) as caught:
        oddscalc.odds(text)
    assert len({oddscalc.odds(reading).win for reading in caught.value.readings}) == 2


def test_a_number_that_the_words_cannot_take_is_a_total():
    assert oddscalc.odds("a die showing 6 or 7 next throw").win == F(5, 12)
    assert oddscalc.odds("hard 8 before easy 8 or 7").bet == "hard 8 before easy 8 or 7"


def test_in_a_house_file_such_a_number_is_a_total_and_is_said_first(house_file):
    house = house_file(
        'extends = "craps"\n[bets.Odd]\nwins = "hard 4 or 12 before 7"\npays = "evens"\n'
        '[bets.Wide]\nwins = "hard 6 or 8 next throw"\n'
        '[bets.Most]\nwins = "not 7 or doubles next throw"'
    )
    assert "a 12 or a hard 4 comes" in oddscalc.odds("odd", house=house).reading
    assert "is 8 or a hard 6." in oddscalc.odds("wide", house=house).reading
    assert oddscalc.odds("most", house=house).win == F(5, 6)
    assert oddscalc.odds("odd", house=house).win == F(1, 4)


@pytest.mark.parametrize(
    ("bet", "said"),
    [
        ("exactly one craps and 7 in the turn", "a 7, and also craps exactly once"),
        ("at most one (4 or 5) and 7 in 3 throws", "a 7, and also a 4 or a 5 at most once"),
        ("two (7 or 11) in a row before 2", "two throws in a row that bring a 7 or an 11 come"),
    ],
)
def test_a_bet_is_read_out_in_whole_words(bet, said):
    assert said in oddscalc.odds(bet).reading


def filled(template, *parts):
    return st.builds(template.format, *parts)


def one_of(*texts):
    return st.sampled_from(texts)


FACE = one_of(
    "2", "5", "even", "odd", "over 4", "from 2 to 4", "multiple of 3", "(1 or 6)", "not 3"
)
THROW = st.recursive(
    one_of(
        "7", "hard 8", "5-4", "doubles", "under 6", "odd total", "multiple of 4", "all different"
    )
    | one_of("straight of 2", "first die beats second die", "any throw", "all alike")
    | filled("{} showing {}", one_of("a die", "no die", "every die", "exactly one die"), FACE)
    | filled("a die showing {} and another showing {}", FACE, FACE)
    | filled("{} is {}", one_of("highest die", "product", "difference", "second die"), FACE),
    lambda inner: (
        filled("not ({})", inner)
        | filled("neither ({}) nor ({})", inner, inner)
        | filled("not (({}) and ({}))", inner, inner)
    ),
    max_leaves=3,
)
STEP = (
    THROW | filled("({}) or ({})", THROW, THROW) | filled("(({}) and ({})) at once", THROW, THROW)
)
TERM = st.recursive(
    STEP
    | one_of("natural", "point 4 made", "point made the hard way", "round ends", "every double")
    | one_of("the same total twice", "the same total three times in a row", "two different totals")
    | filled("({}) followed by ({})", STEP, STEP)
    | filled("({}) followed by {} total", STEP, one_of("the same", "a higher", "a different"))
    | filled("2 ({}) in a row", STEP),
    lambda inner: (
        filled("2 ({})", inner) | filled("({}) {} ({})", inner, one_of("and", "or", "then"), inner)
    ),
    max_leaves=2,
)
TIMED = (
    filled("({}) on throw 2", STEP)
    | filled("{} ({}) on throw 3", one_of("first", "second"), TERM)
    | filled("running total is {} on throw 2", FACE)
)
BOUNDED = filled("{} ({})", one_of("no", "exactly 1", "exactly 2", "at most 1"), TERM)
SPAN = one_of("next throw", "within 3 throws", "in the turn")
BETS = st.one_of(
    filled("({}) {}", TERM | TIMED | BOUNDED, SPAN),
    filled("{} {}", BOUNDED, SPAN),
    filled("({}) {} ({}) {}", BOUNDED | TIMED, one_of("and", "or"), TERM | BOUNDED | TIMED, SPAN),
    filled("no (({}) or ({})) {}", BOUNDED, TERM, SPAN),
    TIMED,
    filled("({}) before ({}), {}", TERM, TERM, one_of("ties push", "throwing in turn")),
    filled("({}) before 7, throwing in turn, second of three", TERM),
    filled("({}) next throw given {}", STEP, THROW | filled("({}) or ({})", THROW, THROW)),
    filled(
        "({}) before seven-out, ties lose given {}",
        TERM,
        one_of("point 6", "2 naturals", "1 craps point 4"),
    ),
)


@settings(max_examples=200)
@given(BETS)
def test_every_bet_is_written_back_as_a_phrase_for_that_same_bet(text):
    try:
        with patch.object(limits, "STATES", 5_000):  # it is the words that are on trial here
            first = find(text, "craps")
    except Refusal:
        assume(False)  # such as "product is 5 and doubles", which cannot be thrown
    again = find(first.bet.phrase, "craps")
    assert again.bet.phrase == first.bet.phrase
    assert again.bet.watched_game == first.bet.watched_game
    assert reading_of(again) == reading_of(first)


@given(TERM)
def test_so_is_every_wait(text):
    try:
        first = find_event(text, "craps")
    except Refusal:
        assume(False)
    assert find_event(first.bet.phrase, "craps").bet.watched_game == first.bet.watched_game


@pytest.mark.parametrize(
    ("phrase", "holds"),
    [
        ("three dice in all showing 6 within 3 throws", lambda d: d.count(6) >= 3),
        ("exactly two dice in all showing odd in 3 throws", lambda d: sum(f % 2 for f in d) == 2),
        ("at most one die in all showing 3 in 3 throws", lambda d: d.count(3) <= 1),
        (
            "(two dice in all showing 1) and (two dice in all showing 5 or more) within 3 throws",
            lambda d: d.count(1) >= 2 and d.count(5) + d.count(6) >= 2,
        ),
    ],
)
def test_each_die_is_counted_over_several_throws(phrase, holds):
    found = oddscalc.odds(phrase, dice=LOADED)
    assert found.win == share(6, holds)
    assert oddscalc.odds(found.bet, dice=LOADED).win == found.win


def test_a_pay_table_may_count_dice():
    bet = 'counts = "dice in all showing 6"\nends = "3 throws"'
    pays = 'pays = { 2 = "2 to 1", 3 = "5 to 1", 4 = "20 to 1" }'
    house = oddscalc.read_house(f'extends = "hazard"\n[bets.Sixes]\n{bet}\n{pays}')
    nets = {0: -1, 1: -1, 2: 2, 3: 5}
    mean = sum(nets.get(n, 20) * F(comb(6, n) * 5 ** (6 - n), 6**6) for n in range(7))
    found = oddscalc.odds("sixes", house=house)
    assert found.edge.per_bet == -mean
    assert "Pays by the number of dice that show a 6 in the next three throws" in found.reading


@pytest.mark.parametrize(
    ("phrase", "same", "words"),
    [
        (
            "first-throw nick in the round",
            "first-throw nick before round ends, ties win",
            "in the round.",
        ),
        (
            "no doubles in this round",
            "round ends before doubles, ties lose",
            "no doubles in the round",
        ),
        (
            "point made in the round",
            "point made before natural or craps or seven-out",
            "in the round",
        ),
    ],
)
def test_a_round_is_a_span_whose_last_throw_counts(phrase, same, words):
    found = oddscalc.odds(phrase)
    assert found.win == oddscalc.odds(same).win == oddscalc.odds(found.bet).win
    assert words in found.reading


@pytest.mark.parametrize(
    "words",
    [
        "any throw followed by a higher total followed by a higher total in 3 throws",
        "three rising totals in a row in the next three throws",
        "the next three throws each come higher than the one before",
        "The next three throws each total higher than the one before.",
        "Over the next three throws, each total is higher than the one before.",
    ],
)
def test_totals_may_rise(words):
    found = oddscalc.odds(words, house="craps", dice=LOADED)
    assert found.win == share(6, lambda d: d[0] + d[1] < d[2] + d[3] < d[4] + d[5])
    assert "Wins if three rising totals in a row come in the next three throws" in found.reading


def test_a_face_that_is_counted_may_run_on_through_a_list():
    with pytest.raises(Ambiguous) as refused:
        oddscalc.odds("at least three dice in all showing 1 or 2 within 3 throws")
    assert set(refused.value.readings) == {
        "(three dice in all showing 1) or 2 within 3 throws",
        "three dice in all showing (1 or 2) within 3 throws",
    }
