"""A Hazard or Craps with changed phases keeps each lesson and piece that is still true of it."""

import io
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pypdfium2
import pytest

import oddscalc
from oddscalc.editions.choose import facts_of
from oddscalc.pieces.guide import piece as guide
from oddscalc.pieces.job import Job
from oddscalc.pieces.page import piece as page
from oddscalc.pieces.render.engine import fill
from oddscalc.printing import kit
from oddscalc.printing.start import start_page
from oddscalc.teaching.exercises.levels import worksheet
from oddscalc.teaching.lessons.questions import LessonQuestion, prediction
from oddscalc.teaching.rounds import why_round_is_untaught
from tests.teaching.conftest import lessons_of

TOTALS = range(2, 13)
HEADINGS = {
    "hazard": ["main throw", "first throw", "main 7", "chance", "main 7, any chance"],
    "craps": ["come-out", "point", "point 4", "point 6"],
}
HEADINGS["hazard"] += ["any main, chance 4"]
EFFECTS = {
    "hazard": ["nick", "out", "throw again"],
    "craps": ["natural", "craps", *["point made", "seven-out", "throw again"] * 2],
}


def text_of(game, phase, throws, does):
    return f'extends = "{game}"\n[game.phases."{phase}"]\n"{throws}" = "{does}"\n'


@cache
def changed(*change):
    return oddscalc.read_house(text_of(*change))


HARD_SCHOOL = "hazard", "chance", "2 or 3", "out"
TWELVE_OUT = "craps", "point", "12", "seven-out"
HARD_TEN = "hazard", "chance", "hard 10", "nick"


@cache
def generated(seed):
    """The first house from this seed whose changes, all by totals, leave a round to teach."""
    luck = Random(seed)
    game = ("hazard", "craps")[seed % 2]
    while True:
        lines = [f'extends = "{game}"']
        if game == "hazard":
            lines.append("rules.main = " + luck.choice(['"thrown or chosen"', '"chosen"', "7"]))
        for heading in luck.sample(HEADINGS[game], luck.randint(1, 2)):
            lines.append(f'[game.phases."{heading}"]')
            totals = luck.sample(TOTALS, luck.randint(1, 3))
            lines += [f'{total} = "{luck.choice(EFFECTS[game])}"' for total in totals]
        try:
            house = oddscalc.read_house("\n".join(lines))
        except oddscalc.Refusal:
            continue
        if not why_round_is_untaught(house):
            return house


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def moves_to(setting, house):
    """What a ruling is given, for the round to stand as a question says."""
    main = numbers("".join(re.findall(r"Main is \d+", setting)))
    rest = numbers("".join(re.findall(r"(?:Chance|point) is \d+", setting)))
    if main and house.rules.main != "thrown or chosen":
        main = [f"named {main[0]}"] if house.rules.main == "chosen" else []
    return [*main, *rest]


def ruled(house, throws, bet):
    return oddscalc.ruling(throws, bets=[bet], house=house)


def line_bet(house):
    return "Pass Line" if house.bet("Pass Line") else "Caster wins"


def what_it_does(house, before, total):
    """The word that predicts a throw, from the call of a ruling."""
    call = oddscalc.ruling([*before, total], house=house).throws[-1].meaning
    found = re.search(r"(?:caster|shooter) (win|lose)s\.|is the (Main|Chance|point)\.", call)
    return (found[1] or found[2]).lower() if found else "again"


def ways_that(result, house, before):
    return sum(
        6 - abs(total - 7) for total in TOTALS if what_it_does(house, before, total) == result
    )


def by_ruling(question, house):
    """The answer to a question that rests on the game's rules, or None for any other."""
    before, asks = moves_to(question.setting, house), question.asks
    if "What happens?" in asks:
        return what_it_does(house, before, sum(question.dice))
    if "your bet?" in asks:
        chips = ruled(house, [*before, sum(question.dice)], "5 on Don't Pass").bets[0].chips
        return {5: "win", 0: "push", -5: "lose"}[chips]
    if "your Come bet?" in asks:
        made = numbers("".join(re.findall(r"point \d+ has", question.setting)))
        own = numbers("".join(re.findall(r"on the \d+", question.setting)))
        throws = [*before, *made, *own, *made, sum(question.dice)]
        chips = ruled(house, throws, "5 on Come made after throw 1").bets[0].chips
        moves = not own and what_it_does(house, [], throws[-1]) == "point"
        return {5: "win", -5: "lose", None: "move" if moves else "stay"}[chips]
    if "to be fair?" in asks:
        assert numbers(asks)[0] == ways_that("lose", house, before)
        return str(ways_that("win", house, before))
    if "take odds" in question.setting:
        stake, throws = numbers(question.setting)[1], [*before, numbers(asks)[0]]
        odds = ruled(house, throws, f"{stake} on Pass odds made after throw 1").bets[0].chips
        line = ruled(house, throws, f"{stake} on Pass Line").bets[0].chips
        return str(odds if "alone" in asks else -odds - line if "lose" in asks else odds + line)
    return None


@pytest.mark.parametrize("seed", range(16))
def test_each_answer_is_what_a_ruling_gives(seed):
    house, checked = generated(seed), Counter()
    for lesson in lessons_of(house):
        for question in (part for part in lesson.parts if isinstance(part, LessonQuestion)):
            assert question.answer not in question.mistakes
            assert "None" not in repr(question)
            if answer := by_ruling(question, house):
                assert (question.setting, question.asks, question.answer) == (
                    question.setting,
                    question.asks,
                    answer,
                )
                checked[lesson.title] += 1
    assert len(checked) >= 4


@pytest.mark.parametrize("seed", range(16))
def test_the_whole_turn_is_counted_as_a_ruling_counts_it(seed):
    house = generated(seed)
    turn, this_round, side_bet = [], [], 0
    for part in lessons_of(house)[-1].parts:
        if isinstance(part, str):
            side_bet = [*map(int, re.findall(r"puts? up (\d+)", part))] or (0, 0)
        elif part.dice:
            this_round += [*([] if this_round else moves_to(part.setting, house)), sum(part.dice)]
        elif "have you now" in part.asks:
            net = ruled(house, this_round, f"5 on {line_bet(house)}").bets[0].chips
            ours, theirs = side_bet
            side = 0 if not theirs else theirs if net > 0 else -ours
            assert int(part.answer) == numbers(part.asks)[0] + net + side
            turn, this_round = turn + this_round, []
        else:
            passes = oddscalc.ruling(turn, house=house).throws[-1].dice_pass
            assert (part.answer == "yes") == passes
    assert turn


@pytest.mark.parametrize("seed", range(4))
def test_the_pages_odds_are_the_solvers_and_the_worksheet_holds(seed):
    house = generated(seed)
    phases = page.data(facts_of(house))["phases"]
    for name in Random(seed).sample([name for name in phases if phases[name]["race"]], 3):
        theirs, ours = numbers(phases[name]["race"]["price"])
        win = oddscalc.odds(f"{line_bet(house)} given {name.replace(',', '')}", house=house).win
        assert Fraction(ours, ours + theirs) == win
    assert all(each.wrong != each.value for at in worksheet(house, seed) for each in at.exercises)


def titles(house):
    return [lesson.title for lesson in lessons_of(house)]


def teaching_files(house):
    files = kit.jobs(house, theme=None, paper=None, size=None, shape=None)
    return {*files} & {
        "guide.pdf",
        "worksheet.pdf",
        "experiment.pdf",
        "lesson-plan.pdf",
        "page.html",
    }


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        (("hazard", "first throw", "10", "nick"), []),
        (("hazard", "first throw", "10", "throw again"), []),
        (("craps", "come-out", "12", "natural"), []),
        (("craps", "come-out", "12", "throw again"), []),
        (HARD_SCHOOL, []),
        (TWELVE_OUT, ["Come"]),
        (("craps", "point", "12", "craps"), ["Betting against", "Taking odds", "Come"]),
    ],
)
def test_a_change_by_totals_loses_only_what_it_makes_false(change, lost):
    house = changed(*change)
    assert titles(house) == [title for title in titles(change[0]) if title not in lost]
    assert len(teaching_files(house)) == 5


@cache
def all_that_is_told(house):
    job = Job(facts_of(house), "guide")
    printed = fill(job, job.facts.course.guide_template, guide.context(job))
    game = house.game
    practice = [prediction(game, phase, total) for phase in game.table for total in TOTALS]
    told = f"{printed} {lessons_of(house)} {practice}"
    return " ".join(re.sub("</?b>", "", told).split())


@pytest.mark.parametrize(
    ("change", "false", "true"),
    [
        (
            HARD_SCHOOL,
            ["two totals count", "between two totals", "2, 3, 11 and 12 matter", "'2 loses only"],
            ["Only 2, 3, 4 and 7 count now", "11 and 12 matter only once"],
        ),
        (
            TWELVE_OUT,
            ["just a round of Hazard", "always 7", '"Place 10"', "loses. No other total counts"],
            ["Now 4 wins and 7 or 12 loses.", "7 to 3", "If 7 or 12 comes first"],
        ),
        (
            ("hazard", "first throw", "10", "throw again"),
            ["always does something", "Any other total becomes", "just a round of Hazard"],
            ["Thrown again", "a first throw of 10 does nothing"],
        ),
    ],
)
def test_what_a_change_makes_false_is_not_told(change, false, true):
    usual, told = (
        all_that_is_told(oddscalc.load_house(change[0])),
        all_that_is_told(changed(*change)),
    )
    assert [words for words in false if words not in usual or words in told] == []
    assert [words for words in true if words not in told] == []


def test_a_change_by_faces_keeps_what_does_not_go_by_totals(run, house_file):
    house = changed(*HARD_TEN)
    chips = ["Chips", "Covering the stake", "The fee and the ride"]
    assert titles(house) == ["Two dice", "The rules", *chips]
    assert teaching_files(house) == {"worksheet.pdf", "experiment.pdf", "lesson-plan.pdf"}
    assert not any("caster" in each.asks for at in worksheet(house, 1) for each in at.exercises)
    ran = run("learn", "--house", house_file(text_of(*HARD_TEN)), input="skip lesson\n" * 5)
    assert "There is no free play" in " ".join(ran.out.split())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (text_of(*HARD_TEN), "can depend on its faces"),
        (text_of("hazard", "main 7 chance 4", "4", "out"), "Chance 4 can end in only one way"),
        (text_of("hazard", "main throw", "2", "nick"), "throw for the Main can win"),
        ('extends = "hazard"\ngame.player = "thrower"', "parts or names of its own"),
    ],
)
def test_what_a_house_lacks_is_refused_with_the_cause(refused, house_file, text, cause):
    for command in (
        "print guide",
        "print page",
        "print lesson-plan --level 2",
        "learn --play",
        "explain hazard",
    ):
        assert cause in refused(*command.split(), "--house", house_file(text))


@pytest.mark.pdf
def test_the_first_page_of_a_kit_lists_just_its_files():
    jobs = kit.jobs(changed(*HARD_TEN), theme=None, paper=None, size=None, shape=None)
    blank, saved = pypdfium2.PdfDocument.new(), io.BytesIO()
    blank.new_page(10, 10)
    blank.save(saved)
    (start,) = pypdfium2.PdfDocument(start_page(jobs, dict.fromkeys(jobs, saved.getvalue())))
    text = " ".join(start.get_textpage().get_text_range().split())
    assert {*re.findall(r"[\w-]+\.(?:pdf|html)", text)} == {*jobs}
    assert "This kit has no guide or web page" in text
