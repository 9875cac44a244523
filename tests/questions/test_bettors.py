"""Bettors' questions. Each value is worked out here, from the rules and the usual prices."""

import re
from fractions import Fraction as F
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oddscalc
from oddscalc import Ambiguous, Refusal
from oddscalc.questions.grammar import GRAMMAR
from oddscalc.questions.refusal import EXAMPLES
from oddscalc.questions.small_talk import SMALL_TALK

PASS, CASTER = F(244, 495), F(1979, 4032)
WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
POINT_MADE = sum(F(WAYS[n], 24) * F(WAYS[n], WAYS[n] + 6) for n in (4, 5, 6, 8, 9, 10))
FIELD = F(20 - 14 - 2 * 2, 36)

ASKED = {
    "edge": {
        "What is the house edge on the pass line?": 1 - 2 * PASS,
        "house edge field": FIELD,
        "how big is the casino's advantage on any craps": F(32 - 4 * 7, 36),
        "My casino pays triple on the 12. What's the vig on that?": F(20 - 14 - 2 - 3, 36),
        "What is the edge on the field if 2 and 12 both pay triple?": 0,
        "If hard ten paid 9 for 1, what would the house edge be?": 0,
        "The boat pays 31 to 1 on boxcars. What is the edge?": F(35 - 31, 36),
        "What's the edge on buying the 5 if the commission is only paid on wins?": F(2, 5) / 20,
        "What's the house edge with 2x odds?": (1 - 2 * PASS) / (1 + 2 * F(2, 3)),
        "What is the combined edge on a $10 line bet with $20 odds?": F(1, 165),
        "What is the edge on don't pass, ignoring ties?": F(27, 1925),
        "What is the edge on place 6 per roll?": F(1, 66) * F(11, 36),
        "What is the house edge on placing the 4 or 10?": F(1, 15),
        "What is the edge on the odds bet?": 0,
        "What's the house edge on Small in sic bo?": F(1, 36),
        "What is the edge at chuck-a-luck if three of a kind pays 12 to 1?": F(17 - 9, 216),
        "What's the setter's edge in hazard with a main of 7?": 1 - 2 * PASS,
        "What's the edge against the caster?": 1 - 2 * CASTER,
        "How bad is the Repeater bet on the 2, as a house percentage?": 1 - 40 * F(1, 7) ** 2,
        "With two dice, a total over 9 pays 2 to 1, a 7 pays even money and anything else loses. "
        "What is the house edge?": F(24 - 12 - 6, 36),
        # Each bet goes up again when it is settled, so each counts as often as it is settled.
        "What is the house edge on the iron cross?": (
            (5 * F(10, 36) * F(1, 25) + 12 * F(11, 36) * F(1, 66) + 5 * FIELD)
            / (5 * F(10, 36) + 12 * F(11, 36) + 5)
        ),
        "Is the field a fair bet?": FIELD,
        "I have $10 on the pass line and $5 on the yo. What is the edge on the yo?": F(1, 9),
        "The point is 6. I have $10 on the line and $20 odds. What is the edge on the odds?": 0,
        "In sic bo, how big is the house advantage on betting 17?": F(213 - 3 * 60, 216),
        "Place the 5 to lose. What's the house edge?": F(2, 5) - F(3, 5) * F(5, 8),
    },
    "fair_pay": {
        "A regular offers 4 to 1 that a double comes on the next throw. Is it fair?": 5,
        "Is 7 to 6 fair on a 6 before a 7?": F(6, 5),
        "What should a bet on boxcars next roll pay to be fair?": 35,
        "What are the true odds on a hard 6?": 10,
        "What are the odds against rolling a 7 with two dice?": 5,
        "True odds against rolling a 12 before a 7?": 6,
        "A guy at the bar bets I can't roll a six with one die. What odds would be fair?": 5,
        "My brother offers 8 to 1 that I won't throw doubles with two dice. Is that fair?": 5,
        "The main is 8 and the chance is 5. What odds should I get if I back the caster?": F(5, 4),
        "Main 7, chance 4. What are the true odds against the caster?": 2,
        "Main 8, chance 5: what are the true odds against the chance?": F(5, 4),
        "The main is 5. What are the true odds for backing the chance of 7?": F(4, 6),
        "What are the true odds on backing the main of 5 against a chance of 7?": F(6, 4),
        "The setter is offering me evens on my chance of 4 against a main of 9. Fair?": F(4, 3),
        "What are the true odds against a point of 4?": 2,
        "Main 7, chance 4. What odds should I get if I bet against the caster?": F(1, 2),
    },
    "payout": {
        "A guy at my craps table put $5 on the 12 and it hit. How much did he win?": 150,
        "What does a hard 8 pay?": 9,
        "How much does a $12 place bet on the eight win?": 14,
        "What does $10 on the 6 pay?": 11,
        "What does $2.50 on the yo pay?": F(75, 2),
        "I have 25 behind the line and the point is ten. What do the odds pay?": 50,
        "I bet $10 on the pass line and take $20 odds. The point is 5. What do the odds pay?": 30,
        "I have $10 on the don't pass and lay $24 against the 6. "
        "What do I win in all if a seven comes?": 30,
        "If I buy the 10 for $100 how much do I win?": 200 - 5,
        "$10 in the field, what do I get if a 12 rolls?": 20,
        "I have $12 each on the 6 and 8 and $10 in the field. If a 6 rolls, what's my net?": 4,
        "What would I be paid on a $3 hop of 3-2?": 45,
        "What does a $5 Fire Bet pay for five points?": 5 * 249,
        "My $10 come bet went to the 6 and I took $25 odds. What do I win if the 6 repeats?": 40,
        "I had $5 on fours at chuck-a-luck and two fours came up. What do I win?": 10,
        "What does a $5 field bet pay?": None,
        "The point is 4. What does $10 behind the don't pay?": 5,
        "What does a $5 field bet pay on a 12?": 10,
        "I have £10 on any triple in sic bo. What will I win if one lands?": 300,
        "12 chips on a chance of 10 against a main of 5, true odds. How much does it pay?": 16,
        "I have $10 on the line with $30 odds behind and the point is 9. What do I win?": 55,
    },
    "expected_value": {
        "I toss a dollar on the yo. Over 90 of those bets, how much am I down on average?": -10,
        "I bet $5 on the pass line, 30 decisions in an hour. What should I expect to lose?": (
            5 * 30 * (2 * PASS - 1)
        ),
        "What do I lose on average on a $10 field bet?": -10 * FIELD,
        "What is my expected result after 200 pass line bets of $5?": 1000 * (2 * PASS - 1),
        "How much should I expect to lose betting $2 on the eleven for 45 rolls?": -10,
        "At 100 rolls per hour, what does a $12 place bet on the 6 cost me over 4 hours?": (
            400 * F(5 * 14 - 6 * 12, 36)
        ),
        "What's the expected loss per roll on $44 inside?": F(2 * (4 + 5) * 14 - 6 * 44, 36),
        "What is the expected value of chuck-a-luck?": F(-17, 216),
        "What is the EV of $10 on the pass line winning three times running at 7 to 1?": (
            10 * (8 * PASS**3 - 1)
        ),
        "I pay $2 to roll two dice and get $10 back if they total 7. What is the expected value?": (
            F(10, 6) - 2
        ),
        "I bet $2 and roll two dice. I win $10 on a 7. What is the expected value?": 0,
        "Roll two dice. You win $10 on a 7, and lose $20 on an 11. What is the expected value?": (
            F(60 - 40, 36)
        ),
        "If a gambler rolls two dice and gets a sum of ten, he wins $10, and if he gets a sum of "
        "four, he wins $20. The cost to play the game is $5. What is the expectation?": F(90, 36)
        - 5,
        "You pay $3 to roll a die and win $1 for each pip. What is your expected profit?": F(1, 2),
        "I bet $3 and roll a die. I get back the number shown in dollars. "
        "What is the expected value?": F(7, 2) - 3,
        "I roll a die and get back the number shown in dollars. What is the expected value?": (
            F(7, 2)
        ),
    },
    "probability": {
        "What are the odds of winning the field bet?": F(16, 36),
        "How often does the field lose?": F(20, 36),
        "What is the probability that the don't pass pushes?": F(1, 36),
        "What are the chances of winning three pass line bets running?": PASS**3,
        "What are the odds of losing 10 pass line bets in a row?": (1 - PASS) ** 10,
        "What's the chance of winning at least 6 of 10 pass line bets?": sum(
            comb(10, n) * PASS**n * (1 - PASS) ** (10 - n) for n in range(6, 11)
        ),
        "If my point is 5, what is the chance that I make it?": F(2, 5),
        "The point is 6. What's my chance of winning my don't pass bet?": F(6, 11),
        "What are the chances of crapping out on the come-out roll?": F(4, 36),
        "How likely is it that the shooter makes three points before sevening out?": POINT_MADE**3,
        "What is the chance that a shooter makes exactly two points?": POINT_MADE**2
        * (1 - POINT_MADE),
        "What's the probability of a hand lasting at least 3 rolls?": 1 - F(24, 36) * F(1, 6),
        "What is the chance of a shooter rolling 2 times without sevening out?": F(8, 9),
        "What are the odds of rolling a yo?": F(2, 36),
        "What is the chance I don't win on the come-out roll?": F(28, 36),
        "The point is 4. What is the chance I do not win on the next roll?": F(33, 36),
        "The point is 4. What is the chance I win within 3 rolls?": F(1, 3) * (1 - F(27, 36) ** 3),
        "What is the chance that both dice come to 6?": F(5, 36),
        "What are the odds of a 5 before a 7?": F(2, 5),
        "I've placed the 6 and the 8. What's the chance one of them hits before a 7?": F(10, 16),
        "What are the odds the caster wins with a main of 7 and a chance of 4?": F(1, 3),
        "How likely am I to nick on the first throw if my main is six?": F(5 + 1, 36),
        "How often does the caster throw out at once with a main of 5?": F(1 + 2 + 2 + 1, 36),
        "If the caster calls 7, what's the chance of throwing crabs?": F(3, 36),
        "With six for the Main, what's the probability that the Chance is 7?": F(1, 6),
        "What is the chance that the setter wins?": 1 - CASTER,
        "What is the chance that the caster wins the next two rounds?": CASTER**2,
        "In chuck-a-luck, how often will my number show on exactly two of the dice?": F(15, 216),
    },
    "mean": {
        "How many rolls does the average shooter get?": F(1671, 196),
        "How many rolls does a hard 6 bet last on average?": F(36, 11),
        "How many points does the average shooter make?": POINT_MADE / (1 - POINT_MADE),
        "How many rounds on average until the caster wins?": 1 / CASTER,
        "If you roll a die 60 times, how many times would you expect to roll a 6?": 10,
        "What is the expected value of a roll of a die?": F(7, 2),
        "What is the average of the higher of two dice?": F(
            sum(n * (2 * n - 1) for n in range(7)), 36
        ),
        "We roll three dice and score the lowest one. What's the average score?": F(
            sum(n**3 for n in range(7)), 216
        ),
    },
}
CASES = {text: (figure, value) for figure, each in ASKED.items() for text, value in each.items()}


@pytest.mark.parametrize("question", CASES)
def test_the_figure_that_is_asked_for(question):
    asked = oddscalc.odds(question).asked
    assert (asked.figure, asked.value) == CASES[question]


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        (
            "Is 7 to 6 fair on a 6 before a 7?",
            "No. True odds are 6 to 5, so 7 to 6 gives the house 1.52%.",
        ),
        (
            "Would 3 to 2 be fair on a 5 before a 7?",
            "Yes. True odds are 3 to 2, just what it pays.",
        ),
        ("What is the edge on Big Red?", "The house edge on Any Seven is 16.67% (1/6)."),
        ("What does £5 on the yo pay?", "£5 on Eleven wins £75, and you keep your stake."),
        (
            "What do 10 euros on place 6 pay?",
            "€10 on Place 6 wins €11, and you keep your stake. "
            "That is in whole chips; unrounded, it is about €11.67.",
        ),
        (
            "What does a $5 field bet pay?",
            "$5 on Field wins $5 or $10, depending on what is thrown.",
        ),
        (
            "What do I lose on average on 18 field bets of 2 guineas?",
            "On average, 2 guineas on Field loses 2 guineas over 18 bets.",
        ),
    ],
)
def test_the_answer_opens_with_one_sentence(run, question, sentence):
    assert " ".join(run("odds", question).out.split("\n\n")[0].split()) == sentence


def test_json_and_csv_have_the_figure_beside_the_usual_keys(run):
    question = "How much does a $12 place bet on the eight win?"
    answer = run("odds", question, "--format", "json").json
    assert (answer["asked"]["figure"], answer["asked"]["value"]) == ("payout", "14")
    assert (answer["bet"], answer["chips"]["stake"]) == ("place 8", 12)
    assert "asked_figure,asked_value" in run("odds", question, "--format", "csv").out
    assert run("odds", "place 8", "--format", "json").json["asked"] is None


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("What's the chance of nicking with a main of 7?", ["2/9", "244/495"]),
        ("What are the odds of a hard 8?", ["1/36", "1/11"]),
        ("What is the chance of a hand of 3 rolls?", ["wins 8/9 ", "wins 227/1944 "]),
        ("Is 30 to 1 fair on a triple in sic bo?", ["215 to 1", "35 to 1"]),
        ("What is the house edge on the hardways?", ["1/9", "1/11"]),
        ("Is 5 to 1 fair on a 6?", ["6 to 5", "31 to 5", "Yes."]),
        ("What should Big Red pay?", ["True odds are 5 to 1", "pays 4 to 1"]),
        (
            "I bet $1 and roll a die. I get $6 on a 6. What is the expected value?",
            ["even", "$0.17"],
        ),
        (
            "I bet $3 and roll a die. I get $1 for each pip. What is the expected value?",
            ["$3.50", "$0.50"],
        ),
        (
            "Main 7, chance 4. What do I win if I back the caster with $10?",
            ["wins $10", "wins $20"],
        ),
    ],
)
def test_each_reading_is_listed_with_its_answer(question, values):
    with pytest.raises(Ambiguous) as caught:
        oddscalc.odds(question)
    assert [value for value in values if value not in str(caught.value)] == []


@pytest.mark.parametrize(
    "question",
    [
        "How much must I bet on the 9 to win $30?",
        "Which is better, placing the 6 or making a come bet?",
        "If I parlay $1 on the hard six, what does it pay?",
        "What's the vig on a $20 buy 4?",
        "I'm the banker. How much do I make on 100 field bets of $5?",
        "I offer 4 to 1 on a 7 with two dice. What is my expected value?",
        "A guy at the bar bets I can roll a six with one die. What odds would be fair?",
        "How likely is it that the shooter sets a point of 4 and wins?",
        "The Chance is 5. What are the caster's odds?",
        "What is the chance that my come bet wins if the point is 6?",
        "With two dice I bet $1, win $1 on a 6 and lose on a 7. What is the expected value?",
        "Roll a die. An even number wins $2, and a 6 wins $5. What is the expected value?",
        "What is the edge on the Dragon bet on 3?",
        "What does $5 on craps pay?",
        "What does hard 8 mean?",
        "What is the chance the caster does not win all three rounds?",
        "The point is 6. How many rolls on average until I make it?",
        "What is the chance the shooter makes a point of 6 in his turn?",
        "What is the chance that I roll a 6 and you roll a 6 with one die?",
        "I bet against the caster. What is the chance he wins?",
        "What is the chance the caster wins by his chance?",
        "What is the expected number of games until the shooter rolls a 12?",
        "What is the chance a round of hazard ends on the first throw?",
        "What is the chance the shooter makes the point on the first try?",
        "What is the average number shown on each of two dice?",
        "The point is 4. What is the chance of craps before a 7?",
        "I bet $10 against a 7 at 1 to 5. What is my expected value?",
        "I win $5 on a 7 and my friend wins $2 otherwise. What is my expected value?",
        "How often does the casino lose on the hard 8?",
        "I bank a $10 field bet. What is my expected value?",
        "What does $6 each on the 6 and 8 pay?",
        "I place the 6 and 8. What is my chance of winning?",
        "I bet $10 that boxcars comes in 24 rolls at evens. What is my expected value?",
        "Does the hard 8 pay 7 to 1?",
        "What do I lose on average on 10 pass line bets of $10 and one $5 field bet?",
        "What does a lay 10 to win $50 pay?",
        "What is the chance of winning the fire bet with six points?",
        "Is 5 to 1 fair on a main of 5?",
        "What are the true odds on the main of 5 against a chance of 7?",
        "The chance is 7. I bet on the main of 5. What are the true odds?",
        "What are the true odds against the main of 5 with a chance of 7?",
        "I bet $10 against a point of 4. What is the probability that I win?",
        "I bet $10 against a main of 7. What is my expected value?",
        "I bet $500 in all over 100 field bets. What do I lose on average?",
        "What is the expected loss per bet on 100 field bets of $10?",
        "What do I win on average when a $10 field bet wins?",
        "What does a $40 lay 4 pay with 5% commission on the stake?",
        "How much do I pay to buy the 4 for $20?",
        "I win $12 on a 7. What is a fair price?",
        "What's the average value of a thrown main?",
        "When the caster throws for his main, how often does it turn out to be seven?",
        "I have $5 on the 6 and £5 on the 8. What do I win if a 6 rolls?",
        "I pay $4 to roll two dice and take the highest. I win $1 for each pip. "
        "What is the expected value?",
        "I bet $2 on a 6 with one die and lose $1 otherwise. What odds would be fair?",
        "I bet $3 on a 6 with one die and win $1 for each pip. What is the expected value?",
        "I bet $5 on the yo and win $1 for each pip. What is the expected value?",
    ],
)
def test_what_has_no_one_answer_is_refused(question):
    with pytest.raises(Refusal):
        oddscalc.odds(question)


def test_a_fraction_of_odds_is_not_read_as_several_multiples():
    asking = "What is the house edge on the pass line with {} odds?".format
    with pytest.raises(oddscalc.Refusal, match="looks like a fraction"):
        oddscalc.odds(asking("1 1/2 times"))
    assert oddscalc.odds(asking("3,4,5x")).asked.value == F(7, 1870)


def test_the_advice_on_counting_a_face_works():
    with pytest.raises(Refusal, match=r'"two \(a die showing 1\) in a row"'):
        oddscalc.odds("a die showing 1 twice in a row before 7", house="hazard")
    assert oddscalc.odds("two (a die showing 1) in a row within 2 throws").win == F(11, 36) ** 2


def test_a_refusal_says_what_it_understood_and_offers_no_other_bet():
    with pytest.raises(Refusal) as caught:
        oddscalc.odds("What does a sticky hard 8 pay for $20 at point 4?")
    first, understood, *examples = str(caught.value).splitlines()
    assert first == 'Not understood: "sticky".'
    assert re.findall(r'the (\w+) "(.*?)"', understood) == [
        ("bet", "hard 8"),
        ("figure", "pay"),
        ("sum", "$20"),
        ("position", "at point 4"),
    ]
    assert tuple(map(str.strip, examples)) == EXAMPLES["pays"]


@pytest.mark.parametrize("question", [each for kind in EXAMPLES.values() for each in kind])
def test_the_questions_that_a_refusal_proposes_work(question):
    assert oddscalc.odds(question).asked.value is not None


@pytest.mark.parametrize("text", ["(dice add 7) before 4", "(both are 7) before 4"])
def test_a_common_word_is_not_respelt(text):
    with pytest.raises(Refusal) as caught:
        oddscalc.read_house(f'extends = "hazard"\n[bets.A]\nwins = "{text}"')
    assert "Unknown word" in str(caught.value) or "out of place" in str(caught.value)
    assert "Did you mean" not in str(caught.value)


EVERYDAY = {
    "caster wins twice in a row": CASTER**2,
    "three rolls add up to more than 21": (1 - F(4332, 6**6)) / 2,
    "the second throw is higher than the first": (1 - sum(F(n, 36) ** 2 for n in WAYS.values()))
    / 2,
    "both dice are even next roll": F(1, 4),
    "a pair of ones next roll": F(1, 36),
    "shooter makes the point": POINT_MADE,
    "the next throw is 7 or 11": F(8, 36),
    "a 4 comes before a 7": F(1, 3),
    "the caster loses all three rounds": (1 - CASTER) ** 3,
    "Wins if both a 6 and an 8 come, in any order, before two 7s.": F(4225, 7744),
}


@pytest.mark.parametrize("words", EVERYDAY)
def test_a_side_bet_in_everyday_words_and_the_phrase_that_gives_it_again(words):
    answer = oddscalc.odds(words)
    assert (answer.win, answer.asked) == (EVERYDAY[words], None)
    assert oddscalc.odds(answer.bet).win == answer.win


def test_everyday_words_in_a_ruling_a_system_and_a_sheet(run, tmp_path):
    bet = "5 on both dice are even next roll pays 3 to 1"
    assert [(each.stake, each.net) for each in oddscalc.ruling("4-2", bets=[bet]).bets] == [(5, 3)]
    assert oddscalc.system(bet).per_throw.variance == 25 * 3
    sheet = tmp_path / "bets.csv"
    sheet.write_text("Bet,Pays\nboth dice are even next roll,4 to 1\n")
    assert [(row.status, row.verdict) for row in oddscalc.verify(sheet).rows] == [
        ("wrong", "favours player")
    ]


@pytest.mark.parametrize("words", ["the next throw is 7 or 11", "a 4 comes before a 7"])
def test_a_house_file_takes_the_wording_of_our_paper(words):
    house = oddscalc.read_house(f'extends = "hazard"\n[bets.Mine]\nwins = "{words}"')
    assert oddscalc.odds("mine", house=house).win == EVERYDAY[words]


def test_a_house_has_its_own_names_prices_and_chips():
    house = oddscalc.read_house(
        'extends = "craps"\n[chips]\nvalue = "$5"\n[pays]\n"place 6" = "6 to 5"\n'
        '[bets."Nice Seven"]\nwins = "7 next throw"\npays = "5 to 1"'
    )

    def value(question):
        return oddscalc.odds(question, house=house).asked.value

    assert "nice" in SMALL_TALK
    assert value("What does $10 on the Nice Seven pay?") == 50
    assert value("What does $30 on place 6 pay?") == 35
    assert value("What does $3 on place 6 pay?") == F(18, 5)
    with pytest.raises(Refusal, match="--house"):
        value("What is the edge on Small in sic bo?")


def test_options_give_what_the_question_leaves_out(refused):
    assert oddscalc.odds("What does place 6 pay?", stake=12).asked.value == 14
    assert oddscalc.odds("What is the edge on place 6?", pays="6 to 5").asked.value == 0
    assert "two dice" in refused("odds", "What is the edge on the field?", "--dice", "3d6")
    assert "its stake already" in refused("odds", "What does $6 on place 6 pay?", "--stake", 6)
    assert "its price already" in refused("odds", "Is 7 to 6 fair on place 6?", "--pays", "evens")


def test_a_come_bet_keeps_its_name_when_an_option_gives_its_stake():
    asked = oddscalc.odds("My come bet went to the 6. What does it pay?", stake=10).asked
    assert asked.sentence.startswith("10 chips on Come wins 10 chips")


def test_other_commands_take_the_bet_with_its_terms_or_refuse(refused):
    (row,) = oddscalc.verify("Is 6 to 5 fair on place 6?").rows
    assert row.verdict == "true odds"
    running = "What are the chances of winning three pass line bets running?"
    assert "more than the odds of one bet" in refused("explain", running)
    assert "with `odds`" in refused("wait", "What is the average of the higher of two dice?")


def test_small_talk_has_no_word_of_the_grammar():
    assert SMALL_TALK & GRAMMAR.vocabulary == set()


def answered(question):
    try:
        return oddscalc.odds(question).asked.value
    except Refusal:
        return "refused"


@settings(max_examples=60)
@given(
    st.sampled_from([text for text, (_, value) in CASES.items() if value]),
    st.sampled_from(["never", "loaded", "except", "unless", "parlay", "half", "variance", "17"]),
    st.data(),
)
def test_no_word_that_matters_is_skipped(question, word, data):
    words = question.split()
    words.insert(data.draw(st.integers(1, len(words) - 1)), word)
    assert answered(" ".join(words)) != CASES[question][1]
