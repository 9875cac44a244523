from fractions import Fraction as F

import pytest

import oddscalc
from oddscalc import Refusal

SEVEN, FIVE = F(467, 110880), F(289, 90720)


def house(rules):
    return oddscalc.read_house(f'extends = "hazard"\n[rules]\n{rules}')


@pytest.mark.parametrize(
    ("question", "value", "opening"),
    [
        ("Which Main is best?", 7, "Main 7 is best: the caster wins 49.29%"),
        ("What's the best main to call in Hazard?", 7, "Main 7 is best"),
        ("Which main should I choose?", 7, "Main 7 is best"),
        ("Which is the worst Main?", None, "Mains 6 and 8 are worst"),
        ("Is the fee worth paying on a stake of 20?", 20 * SEVEN - 1, "No. On a stake of 20"),
        ("Is the fee worth it on a stake of 237 chips?", 237 * SEVEN - 1, "No."),
        ("Is the fee worth it on a stake of 238 chips?", 238 * SEVEN - 1, "Yes."),
        ("Is the fee worth paying on a stake of twenty-five?", 25 * SEVEN - 1, "No."),
        ("Should I pay 2 chips to name the Main if I stake 1,000?", 1000 * SEVEN - 2, "Yes."),
        ("I stake two hundred. Is naming 5 worth the fee?", 200 * FIVE - 1, "No."),
        ("Is a fee of $2 worth paying on a stake of $500?", 500 * SEVEN - 2, "Yes."),
        ("Is a fee of 0.3% of the stake worth it on a stake of 400?", 400 * SEVEN - 2, "No."),
        ("Is a 0.3% fee worth paying?", None, "Yes, but for rounding."),
        ("At what stake is a fee of 2 chips worth paying?", None, "A fee of 2 chips is worth"),
        ("Is it better to throw for the main or choose it?", None, "A fee of 1 chip is worth"),
        ("Is it worth paying the fee to name 6?", None, "No. Main 6 is no better"),
        (
            "When is the fee worth paying?",
            None,
            "A fee of 1 chip is worth paying on a stake of 238",
        ),
    ],
)
def test_a_question_on_the_main_is_answered(question, value, opening):
    asked = oddscalc.odds(question, house=house('fee = "1 chip"')).asked
    assert (asked.value, asked.sentence[: len(opening)]) == (value, opening)


@pytest.mark.parametrize(
    ("rules", "stake", "opening"),
    [
        ("", 20, "No, unless it is free."),
        ("", 500, "Only if it is 2 chips or less."),
        ('fee = "0.25%"', 400, "Yes."),
        ('fee = "0.25%"', 20, "No."),  # the fee is rounded up to a chip
    ],
)
def test_the_fee_is_the_houses(rules, stake, opening):
    asked = oddscalc.odds("Is the fee worth paying?", house=house(rules), stake=stake).asked
    assert asked.sentence.startswith(opening)


@pytest.mark.parametrize(
    ("question", "at", "cause"),
    [
        ("Which Main is best?", "craps", "none to name"),
        ("Is the fee worth it?", house('main = "thrown"'), "no choice"),
        ("Is naming 4 worth the fee?", None, "4 cannot be the Main"),
        ("Is the fee worth it on a stake of 50?", house("[chips]\nmaximum = 10"), "limits"),
        ("Is the fee worth it on a stake of 5, on a stake of 500?", None, "Not understood"),
        ("Is the fee worth it on a stake of 20 if I ride?", None, "Not understood"),
    ],
)
def test_one_that_has_no_answer_is_refused(question, at, cause):
    with pytest.raises(Refusal, match=cause):
        oddscalc.odds(question, house=at)
