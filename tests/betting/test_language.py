"""The bet language against a second reading of it, which plays out every sequence of throws."""

from dataclasses import dataclass
from fractions import Fraction as F
from itertools import product
from math import inf

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import oddscalc
from oddscalc import Ambiguous, Refusal
from oddscalc.betting.chain import throw_by_throw
from oddscalc.markov.solve import solve
from oddscalc.reading.find import find

THROWS = {
    **{str(total): lambda a, b, total=total: a + b == total for total in (2, 3, 4, 5, 6)},
    "hard 4": lambda a, b: a == b == 2,
    "easy 4": lambda a, b: a + b == 4 and a != b,
    "3-2": lambda a, b: {a, b} == {2, 3},
    "even total": lambda a, b: (a + b) % 2 == 0,
    "odd total": lambda a, b: (a + b) % 2 == 1,
    "double": lambda a, b: a == b,
}
NICKS = {5: [5], 6: [6, 12], 7: [7, 11], 8: [8, 12], 9: [9]}


@dataclass
class Said:
    text: str
    done: object
    """(happenings, first index) -> the index of the throw that completes it, or inf."""

    def __repr__(self):
        return self.text


def once(name):
    def done(seen, start):
        return next((i for i in range(start, len(seen)) if name in seen[i]), inf)

    return Said(name, done)


def in_order(parts):
    def done(seen, start):
        for part in parts:
            start = part.done(seen, start) + 1
            if start == inf:
                break
        return start - 1

    return done


def counted(said, times):
    return Said(f"{times} ({said.text})", in_order([said] * times))


def in_a_row(name, times):
    def done(seen, start):
        unit = [i for i in range(start, len(seen)) if name in THROWS or "ends" in seen[i]]
        runs = (unit[i : i + times] for i in range(len(unit) - times + 1))
        return next((run[-1] for run in runs if all(name in seen[i] for i in run)), inf)

    return Said(f"{times} ({name}) in a row", done)


def joined(joiner, parts):
    text = f" {joiner} ".join(f"({part.text})" for part in parts)
    if joiner == "then":
        return Said(text, in_order(parts))
    pick = max if joiner == "and" else min
    return Said(text, lambda seen, start: pick(part.done(seen, start) for part in parts))


def events(names):
    name = st.sampled_from(names)
    simple = st.one_of(name.map(once), st.builds(in_a_row, name, st.just(2)))
    return st.recursive(
        simple,
        lambda inner: st.one_of(
            st.builds(counted, inner, st.just(2)),
            st.builds(
                joined,
                st.sampled_from(["and", "or", "then"]),
                st.lists(inner, min_size=2, max_size=3, unique_by=repr),
            ),
        ),
        max_leaves=4,
    )


BARE_DICE = events(list(THROWS))


def answer(text, **options):
    try:
        return oddscalc.odds(text, **options)
    except Ambiguous:
        assume(False)  # such as "(6) and (two 6s)", which has a test of its own


def small_dice(length):
    """Every sequence of throws of two three-sided dice, with its probability."""
    pairs = [(a, b) for a in (1, 2, 3) for b in range(1, a + 1)]
    seen = {pair: {name for name, fits in THROWS.items() if fits(*pair)} for pair in pairs}
    return [
        ([seen[pair] for pair in run], F(2 ** sum(a != b for a, b in run), 9**length))
        for run in product(pairs, repeat=length)
    ]


FOUR_THROWS = small_dice(4)


@given(BARE_DICE, st.integers(1, 4))
def test_a_bounded_bet_matches_enumeration(event, throws):
    expected = sum(p for seen, p in FOUR_THROWS if event.done(seen, 0) < throws)
    assert answer(f"{event.text} within {throws} throws", dice="1,1,1").win == expected
    assert answer(f"no {event.text} in {throws} throws", dice="1,1,1").lose == expected


@given(BARE_DICE, BARE_DICE)
def test_a_race_matches_enumeration(ours, theirs):
    # Four throws of any kind close the race, so that it can be enumerated.
    text = f"{ours.text} before ({theirs.text}) or 4 (even total or odd total), ties push"
    ends = [(ours.done(s, 0), min(theirs.done(s, 0), 3), p) for s, p in FOUR_THROWS]
    result = answer(text, dice="1,1,1")
    assert result.win == sum(p for a, b, p in ends if a < b)
    assert result.push == sum(p for a, b, p in ends if a == b)


@given(st.sampled_from(list(THROWS)), st.integers(0, 4))
def test_exact_counts_match_enumeration(name, count):
    tallies = [(sum(name in throw for throw in seen), p) for seen, p in FOUR_THROWS]
    exactly = answer(f"exactly {count} ({name}) in 4 throws", dice="1,1,1")
    at_most = answer(f"at most {count} ({name}) in 4 throws", dice="1,1,1")
    assert exactly.win == sum(p for n, p in tallies if n == count)
    assert at_most.win == sum(p for n, p in tallies if n <= count)


def play_hazard(totals, main):
    chance = None
    for total in totals:
        event = None
        if main is None:
            main = total if total in NICKS else None
        elif chance is None and total in NICKS[main]:
            event = "nick"
        elif chance is None and total in (2, 3, 11, 12):
            event = "out"
        elif chance is None:
            chance = total
        else:
            event = {chance: "nick", main: "out"}.get(total)
        if event:
            main = chance = None
        yield {str(total), event, event and "ends"}


def play_craps(totals, point):
    for total in totals:
        if point:
            event = {point: "point made", 7: "seven-out"}.get(total)
        else:
            event = "natural" if total in (7, 11) else "craps" if total in (2, 3, 12) else None
        point = None if event else point or total
        yield {str(total), event, event and "ends"}


def three_throws(play, start):
    return [
        (list(play(run, start)), F((6 - abs(a - 7)) * (6 - abs(b - 7)) * (6 - abs(c - 7)), 36**3))
        for run in product(range(2, 13), repeat=3)
        for a, b, c in [run]
    ]


HAZARD, CRAPS = three_throws(play_hazard, 8), three_throws(play_craps, 6)
AT_HAZARD = events(["nick", "out", "6"])
AT_CRAPS = events(["natural", "craps", "point made", "seven-out", "6"])


@settings(max_examples=30)
@given(AT_HAZARD, AT_CRAPS)
def test_bounded_bets_on_the_games_match_enumeration(hazard, craps):
    for event, runs, start in ((hazard, HAZARD, "main 8"), (craps, CRAPS, "point 6")):
        expected = sum(p for seen, p in runs if event.done(seen, 0) < 3)
        assert answer(f"{event.text} within 3 throws given {start}").win == expected


ENDS = st.sampled_from(
    [
        "{} before 7, ties lose",
        "{} before two 7s in a row, ties push",
        "{} in the turn",
        "no {} in the turn",
        "exactly 1 ({}) in the turn",
        "{} within 5 throws",
        "{} next throw",
    ]
)
BETS = st.builds(lambda event, end: end.format(event.text), BARE_DICE | AT_CRAPS, ENDS)


@given(BETS)
def test_outcomes_sum_to_one_and_true_odds_give_no_edge(text):
    result = answer(text, house="craps")
    assert result.win + result.push + result.lose == 1
    assert sum(outcome.probability for outcome in result.outcomes) == 1
    if result.win and result.lose:
        assert oddscalc.odds(text, house="craps", pays="true odds").edge.per_bet == 0


@given(BETS)
def test_the_canonical_phrase_reads_back_as_the_same_bet(text):
    canonical = answer(text, house="craps").bet
    first, again = find(text, "craps").bet, find(canonical, "craps").bet
    assert (again.phrase, again.parts[0].watcher) == (canonical, first.parts[0].watcher)


@given(
    st.lists(
        st.sampled_from([3, 4, 5, 9, 10, 11, "(hard 4)"]), min_size=2, max_size=4, unique=True
    ),
    st.sampled_from(["7", "two 7s", "two 10s or 7", "two 7s in a row", "even total", "seven-out"]),
    st.sampled_from([" and ", " or "]),
)
def test_merging_alike_states_and_skipping_throws_change_nothing(totals, end, joiner):
    terms = joiner.join(f"two ({total})" for total in totals)
    solved = find(f"{terms} before {end}, ties push")
    plain = solve(throw_by_throw(solved.bet.watched_game, solved.dice))
    assert (solved.solution.results, solved.solution.throws) == (
        plain.probabilities,
        *plain.means,
    )


@pytest.mark.parametrize("bet", ["fire bet", "fire bet given point 4", "sharp shooter", "dry turn"])
def test_nor_do_they_change_the_named_bets(bet):
    solved = find(bet)
    plain = solve(throw_by_throw(solved.bet.watched_game, solved.dice))
    assert solved.solution.results == plain.probabilities
    assert solved.solution.throws == plain.means[0]


@pytest.mark.parametrize(
    ("canonical", "spellings"),
    [
        ("6 and 8 before two 7s", ["Six AND eight before 2 sevens", "“a 6 & an 8 before two 7’s”"]),
        ("4, 5 and 6 before 7", ["4, 5, and 6 before a seven", "4 and 5 and 6 before any 7."]),
        ("4 then 5 then 6 before 7", ["4, 5 then 6 before 7", "4, then 5, and then 6 before 7"]),
        ("5-4 next throw", ["4–5 on the next roll", "five-four within 1 throw"]),
        (
            "12 within 24 throws",
            ["twelve within twenty-four rolls", "12 within twenty four throws"],
        ),
        ("no 7 in 105 throws", ["no 7s in one hundred and five rolls"]),
        ("seven outs before seven nicks", ["7 outs before 7 nicks"]),
        ("4 before seven-out", ["4 before seven out", "4 before 7-out"]),
        ("don't pass", ["Don’t Pass", "DONT  PASS", "the don't-pass bet", "dоn't рass"]),
        (
            "caster wins given main 7 chance 4",
            [
                "caster wins, given, main seven, chance 4",
                "Given Main 7 and Chance 4, with the caster",
            ],
        ),
        ("pass line with 2x odds", ["pass with double odds", "Pass Line with 2× odds"]),
        ("pass line with 3-4-5x odds", ["pass with 3x4x5x odds", "pass with 3x-4x-5x odds"]),
        ("6-6 within 24 throws", ["double sixes within 24 rolls", "roll a double 6 in 24 throws"]),
    ],
)
def test_spellings_that_make_no_difference(canonical, spellings):
    assert {oddscalc.odds(text).bet for text in (canonical, *spellings)} == {canonical}


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("6 and 6 before 7", ["6 before 7", "two 6s before 7"]),
        ("6 and 8 or 9 before 7", ["6 and (8 or 9) before 7", "(6 and 8) or 9 before 7"]),
        ("6, 8 before 7", ["6 and 8 before 7", "6 or 8 before 7"]),
        (
            "2 nicks in the turn",
            ["at least two nicks in the turn", "exactly two nicks in the turn"],
        ),
        ("8 before hard 8", [f"8 before hard 8, ties {side}" for side in ("win", "lose", "push")]),
        ("6", ["6 next throw", "6 before 7", "main is 6", "place 6", "big 6", "hard 6"]),
    ],
)
def test_ambiguous_bets_list_each_reading_with_its_answer(text, readings):
    with pytest.raises(Ambiguous) as caught:
        oddscalc.odds(text)
    assert list(caught.value.readings) == readings
    lines = str(caught.value).splitlines()[1:]
    for line, reading in zip(lines, readings, strict=True):
        assert f"({float(oddscalc.odds(reading).win):.2%})" in line


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4 befor 7", 'Did you mean "before"?\n    4 befor 7\n      ^^^^^'),
        ("6 adn 8 before 7", 'Did you mean "and"?'),
        ("(7 twice) within 9 throws", '"two 7s"'),
        ("pass line with a point 6", '"pass line given point 6"'),
        ("field (2 or 12)", '"field" is the name of a bet'),
        ("hard 8 befor 7", 'Did you mean "before"?'),
        ("golden goose", "oddscalc bets"),
        ("pas line", 'Did you mean "pass line"?'),
        ("place 7", "Place 6, Place 8"),
        ("13 before 7", "cannot throw 13"),
        ("hard 7 before 6", "Only an even total"),
        ("7-1 next throw", "cannot throw 7-1"),
        ("6 8 before 7", "Two numbers stand together"),
        ("two 6s or 8s before 7", "How many?"),
        ("(4 before 7", "closing bracket"),
        ("4 before", "stops too soon"),
        ("nick before natural", "belongs to Craps"),
        ("caster wins given main 7 chance 11", "11 cannot be the Chance"),
        ("caster wins given main 7 chance 7", "7 cannot be the Chance"),
        ("pass line given point 7", "7 cannot be the point"),
        ("main is 7 given main 6", "only before the Main is set"),
        ("come with odds", "given point 4"),
        ("place 6 with odds", "takes no odds"),
        ("4 given point 6 before 7", "belongs at the end"),
        ("two (7 or nick) in a row before 2", "one kind"),
        ("7 within 3 throws, ties win", 'only with "before"'),
        ("12 within 1000000000 throws", "A count runs from 1 to 10,000"),
        ("(" * 21 + "4" + ")" * 21 + " before 7", "nested more than 20"),
        ("(" * 20_000, "the limit is 2,000"),
        ("1000 6s and 1000 5s before 7", "500,000 states"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Refusal) as caught:
        oddscalc.odds(text)
    assert cause in str(caught.value)


def test_a_bet_that_may_never_end_gives_the_probability_and_an_example():
    # The second die shows only 1, and the 7 that would end the bet needs a 6.
    with pytest.raises(Refusal, match="with probability 1\\. For example, after the throws 2-1,"):
        oddscalc.odds("3 then 6 before 7", dice=["1,1,0,0,0,0", "1,0,0,0,0,0"])


def test_only_craps_is_barred():
    assert oddscalc.odds("barred craps next throw").win == F(1, 36)
    with pytest.raises(oddscalc.Refusal, match="Only craps is barred"):
        oddscalc.odds("barred natural next throw")
