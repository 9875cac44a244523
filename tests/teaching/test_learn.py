import re
from random import Random

import pytest
from hypothesis import given, settings

from oddscalc.cli.learn import Terminal
from oddscalc.editions.choose import facts_of
from oddscalc.games.game import NOTHING
from oddscalc.games.hazard import CHANCE_STANDS, at_main
from oddscalc.houses.load import load
from oddscalc.pieces.guide import piece as guide
from oddscalc.pieces.job import Job
from oddscalc.pieces.page import piece as page
from oddscalc.teaching.exercises.levels import worksheet
from oddscalc.teaching.lessons.questions import LessonQuestion, prediction
from oddscalc.teaching.round_words import standing
from oddscalc.teaching.tutor.prompts import Prompts
from tests.teaching.conftest import lessons_of
from tests.teaching.odd_houses import ODD, hazard_houses

# The rules as a learner would note them down, apart from the product's table.
AT_ONCE = {5: {5}, 6: {6, 12}, 7: {7, 11}, 8: {8, 12}, 9: {9}}
KNOWN = {
    "What is the total": "7",
    "the dice make 5": "4",
    "most often": "seven",
    "counting your stake": "10 chips",
    "have you left": "15",
    "likelier to come first": "7",
    "to be fair": "5",
    "pick up in all": "11",
    'put on "against"': "6",
    "take back before throwing": "1",
    "from the two of you": "5",
    "counting your own": "6",
    "better off": "4",
    "worse off are you?": "6",
    "your stake now": "10",
    "a new Main": "no",
    "than before the first round": "5",
    "odds alone win": "10",
    "not counting your stakes": "11",
    "chips do you lose": "10",
    "not counting your stake?": "10",
    "36 ways is that": "20",
}


def knowing(screen):
    """The right answer to the last question on the screen."""
    screen = " ".join(screen.split())
    asked = screen[screen.rindex(".", 0, screen.rindex("?")) :]
    if known := [answer for words, answer in KNOWN.items() if words in asked]:
        return known[-1]
    if "dice pass" in asked:
        return "yes" if re.findall(r"You had (\d+)", screen)[-1] in ("25", "26") else "no"
    if "have you now" in asked:
        had = int(re.findall(r"You had (\d+)", screen)[-1])
        return str(had - 5 if had > 20 else 31 if "shooter" in screen else 30)
    total = int(re.findall(r"The throw is (\d+)\. What", screen)[-1])
    where = re.findall(
        r"There is no Main yet|The Main is \d.*?\.|This is the come-out|The point is \d+", screen
    )[-1]
    numbers = list(map(int, re.findall(r"\d+", where)))
    if "Come bet?" in asked and screen.rfind("is on the 8") > screen.rfind("just bet on Come"):
        return {8: "win", 7: "lose"}.get(total, "stay")
    if "Come bet?" in asked:
        return {7: "win", 11: "win", 2: "lose"}.get(total, "move")
    if "no Main" in where:
        return "m" if total in AT_ONCE else "a"
    if "point" in where or "Chance" in where:
        result = {numbers[-1]: "w", numbers[0] if numbers[1:] else 7: "l"}.get(total, "a")
    else:
        other = "l" if total in (2, 3, 11, 12) else "c" if numbers else "p"
        result = "w" if total in AT_ONCE[numbers[0] if numbers else 7] else other
    if "your bet" in asked:
        return "push" if total == 12 else {"w": "l", "l": "w"}[result]
    return result


@pytest.fixture
def played(run, monkeypatch):
    """Play the whole tutor, then stake everything until the chips are gone."""

    def played(answer, *options):
        screen = []
        monkeypatch.setattr("oddscalc.cli.learn.say", screen.append)

        def ask(_, prompt):
            assert len(screen) < 20_000
            if prompt.startswith("Your stake"):
                return re.search(r"to ([\d,]+)", prompt)[1].replace(",", "")
            if "Enter" in prompt:
                return ""
            if "side bet" in screen[-1] or screen[-2].startswith("Choose the Main"):
                return prompt.split()[1].strip(",")
            return answer("\n".join(screen[-12:]), prompt)

        monkeypatch.setattr(Terminal, "ask", ask)
        assert run("learn", "--seed", 1, *options).status == 0
        return "\n".join(screen)

    return played


def guessing(_, prompt):
    return "0" if prompt == "Your answer:" else prompt.split()[-1].strip(":")


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_a_learner_who_knows_the_rules_is_never_wrong(played, house):
    screen = played(lambda screen, _: knowing(screen), "--house", house)
    assert re.search(r"Lesson (\d+) of \1: A whole turn", screen)
    assert screen.count("\nRight. ") > 25
    assert "\nNo. " not in screen
    assert screen.endswith("Goodbye. You leave with 0 chips.\n")
    assert screen.isascii()
    assert max(map(len, screen.splitlines())) <= 80


@pytest.mark.parametrize("house", ["crapless", "hazard-traditional", *ODD])
def test_a_learner_who_guesses_reaches_the_end_in_any_house(played, house_file, house):
    screen = played(guessing, "--house", house_file(ODD[house]) if house in ODD else house)
    assert "Once more, for what you missed." in screen
    assert "too few chips" in screen
    assert "None" not in screen


@settings(max_examples=8)
@given(hazard_houses())
def test_everything_taught_can_be_made_for_any_first_throws(tmp_path_factory, text):
    path = tmp_path_factory.mktemp("house") / "house.toml"
    path.write_text(text)
    house = load(path)
    for question in (
        b for each in lessons_of(house) for b in each.parts if isinstance(b, LessonQuestion)
    ):
        assert question.answer not in question.mistakes
        assert question.answer in [c.word for c in question.choices] or not question.choices
    assert len(page.data(facts_of(house))["phases"]) == len(house.game.table)
    drawn = guide.context(Job(facts_of(house), "guide"))["diagram"]
    assert sum(arrow.ways for arrow in drawn.arrows if arrow.source == "A") == 36
    assert all(
        each.wrong != each.value for level in worksheet(house, 1) for each in level.exercises
    )


@pytest.mark.parametrize(
    ("house", "titles"),
    [
        (
            "hazard",
            "Two dice, Main 7, The turn-about, Other Mains, Chips, Side bets, Covering the stake, "
            "The fee and the ride, A whole turn",
        ),
        (
            "craps",
            "Two dice, The come-out, The point, Chips, Betting against, Side bets, Taking odds, "
            "Come, The Field, A whole turn",
        ),
        (
            "crapless",
            "Two dice, The come-out, The point, Chips, Side bets, Taking odds, Come, The Field, "
            "A whole turn",
        ),
    ],
)
def test_the_lessons_follow_the_house(house, titles):
    assert ", ".join(lesson.title for lesson in lessons_of(house)) == titles


def told(house):
    parts = (part for lesson in lessons_of(house) for part in lesson.parts)
    return " ".join(part for part in parts if isinstance(part, str))


def test_the_lessons_teach_the_words_that_the_table_will_use():
    assert "The dice pass after three rounds" in told("hazard")
    assert "three Outs running" in told("hazard-traditional")
    assert "let it ride" in told("hazard")
    assert "let it ride" not in told("craps")
    assert "6 to 3, or more simply 2 to 1" in told("craps")


def test_a_bet_that_the_house_does_not_take_is_only_supposed(house_file):
    assert "The bet pays 1 to 1" in told("hazard")
    assert "Say that the bet pays 1 to 1" in told(house_file(ODD["stray"]))


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_the_scripted_throws_meet_every_case(house):
    game = load(house).game
    phases = {standing(game, phase): phase for phase in game.table}
    met = {
        (phases[part.setting].stage, game.rule(phases[part.setting], sum(part.dice)).event)
        for lesson in lessons_of(house)
        for part in lesson.parts
        if isinstance(part, LessonQuestion) and part.dice and part.setting in phases
    }
    assert met == {(at.stage, r.event) for at in game.table for r in game.table[at].values()}
    assert house == "craps" or (CHANCE_STANDS, NOTHING) in met


@pytest.mark.parametrize(
    ("phase", "total", "said", "why"),
    [
        ((7, 4), 7, "win", "7 wins only on the first throw. After that, it changes sides."),
        ((7, 4), 11, "win", "11 wins only on the first throw."),
        ((6,), 11, "win", "11 wins at once only when the Main is 7."),
        ((7,), 7, "lose", "7 loses only after a Chance is set."),
        ((None,), 7, "win", "The round has not begun: this throw is for the Main."),
    ],
)
def test_a_wrong_prediction_gets_its_own_reason(phase, total, said, why):
    game = load("hazard").game
    assert prediction(game, at_main(game, *phase), total).mistakes[said] == why


def test_the_learner_predicts_before_being_told_and_nonsense_is_asked_again(run):
    typed = "banana\n\n\x1b[2J\n" + "w" * 5000 + "\n Lose \n"
    out = " ".join(run("learn", "--lesson", 2, input=typed).out.split())
    assert out.count("Answer with w, l, c or a.") == 4
    assert out.index("Lose") < out.index("No. 7 loses only after a Chance is set.")
    assert "\x1b" not in out


@pytest.mark.parametrize("typed", ["", "quit\n", "7\nQ\n", b"\xff\xfe\n"])
def test_leaving_is_clean_and_says_how_to_go_on(run, typed):
    ran = run("learn", input=typed)
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.rstrip().endswith("--lesson 1.")


def test_ctrl_c_leaves_cleanly(run, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    ran = run("learn", "--play")
    assert (ran.status, ran.err) == (0, "")
    assert "You leave with 20 chips." in ran.out


@pytest.mark.parametrize(
    ("typed", "total"),
    [("4-3", 7), ("4 3", 7), ("4, 3", 7), ("four and three", 7), ("11", 11), ("hard 8", 8)]
    + [(nonsense, 2) for nonsense in ("13", "1", "7-1", "43", "4 3 2", "7;8", "9" * 100)],
)
def test_real_dice_are_read_or_asked_for_again(monkeypatch, typed, total):
    answers = iter([typed, "1-1"])
    monkeypatch.setattr(Terminal, "ask", lambda *_: next(answers))
    assert Prompts(Terminal(), Random(0)).throw()[0] == total


def test_free_play_keeps_the_chips_right(run):
    rounds = ["5 7 4 y 11 4", "0 99 2 12 6 12", "3 5 7 y 5"]
    out = run("learn", "--play", input="\n".join(" ".join(rounds).split())).out
    # Chance 4 against Main 7 is 3 chips against 6, and Chance 7 against Main 5 is 6 against 4.
    assert re.findall(r"You have (\d+) chips", out) == ["20", "31", "33", "24"]
    assert " ".join(out.split()).count("The dice pass.") == 1


def test_free_play_pays_the_houses_price(run, house_file):
    out = run("learn", "--play", "--house", house_file(ODD["chosen"]), input="45\n6\n12\n").out
    assert "hands back 5" in out
    assert "You win 38 chips. You have 438 chips." in out


def test_a_lesson_that_does_not_exist_is_refused_with_the_list(refused):
    assert "3 (The turn-about)" in refused("learn", "--lesson", 19)
    assert "not both" in refused("learn", "--lesson", 1, "--play")


def said(run, typed, *options):
    return " ".join(run("learn", *options, input=typed).out.split())


def test_help_and_hint_leave_the_question_open(run):
    out = said(run, "help\nhint\nw\n", "--lesson", 2)
    assert "skip lesson" in out
    assert out.index("Hint: Find 7 in this rule. 7 or 11 wins") < out.index("Right.")


def test_skip_tells_the_answer_and_back_asks_again(run):
    out = said(run, "skip\nback\nw\n", "--lesson", 2)
    assert out.count("The throw is 7. What happens?") == 2
    assert out.index('The answer is "The caster wins".') < out.index("Right.")


def test_back_and_skip_move_between_lessons(run):
    out = said(run, "back\nback\nskip lesson\nskip lesson\n", "--lesson", 2)
    assert re.findall(r"Lesson (\d) of", out) == ["2", "1", "1", "2", "3"]


def test_free_play_takes_nothing_back(run):
    out = said(run, "5\n7\n2\nback\nskip\nhelp\n", "--play")
    assert out.count("what is done stands") == 2
    assert "You leave with 15 chips" in out


@pytest.mark.parametrize("house", ["hazard", "craps", "crapless"])
def test_every_question_has_a_hint_and_its_correction_gives_the_answer(house):
    parts = [part for lesson in lessons_of(house) for part in lesson.parts]
    for question in (part for part in parts if isinstance(part, LessonQuestion)):
        labels = [choice.label for choice in question.choices if choice.word == question.answer]
        assert question.hint
        assert (labels or [question.answer])[0] in question.correction


def test_a_house_that_rewords_a_chip_rule_is_taught_in_its_own_words(house_file):
    own = told(house_file('extends = "hazard"\n[chip_rules]\nstake = "The landlord covers all."'))
    assert "The landlord covers all." in own
    assert "caster's left" not in own


def reasons(house):
    parts = (part for lesson in lessons_of(house) for part in lesson.parts)
    return [part.reason for part in parts if isinstance(part, LessonQuestion)]


@pytest.mark.parametrize(
    ("chips", "reason"),
    [
        ("", "You win 4 on the round, and 6 on the side bet: 20 + 4 + 6 = 30."),
        ("maximum = 3", "You win 1 on the round, and 6 on the side bet: 20 + 1 + 6 = 27."),
        ("maximum = 1", "You win 0 on the round, and 6 on the side bet: 20 + 0 + 6 = 26."),
    ],
)
def test_a_line_that_pays_under_evens_is_counted_apart_from_the_side_bet(house_file, chips, reason):
    text = f'extends = "craps"\n[pays]\n"pass line" = "19 to 20"\n[chips]\n{chips}'
    assert reason in reasons(house_file(text))


def test_free_play_says_that_it_leaves_out_a_fee_that_must_be_paid(run, house_file):
    house = house_file('extends = "hazard"\n[rules]\nmain = "chosen"\nfee = "2 chips"')
    assert "there is no fee" in said(run, "5\n", "--play", "--house", house)


def test_single_odds_are_as_much_as_the_bet(run, house_file):
    house = house_file('extends = "craps"\n[rules]\nodds = "1x"')
    assert "4 2 to 1 as much as the bet" in said(run, "", "--lesson", 7, "--house", house)
