import html
import re
from fractions import Fraction

import pypdfium2
import pytest
import sympy

import oddscalc
from oddscalc.answers.odds import odds
from oddscalc.editions.choose import facts_of
from oddscalc.errors import Refusal
from oddscalc.houses.load import load
from oddscalc.pieces.job import Job
from oddscalc.pieces.render.engine import fill
from oddscalc.pieces.worksheet import context, make
from oddscalc.teaching.derivation.states import small_chain
from oddscalc.teaching.exercises.levels import worksheet
from oddscalc.teaching.syllabus import TOPICS
from tests.teaching import reading
from tests.teaching.odd_houses import ODD


def exercises(house, seed):
    return [each for level in worksheet(house, seed) for each in level.exercises]


@pytest.mark.parametrize(
    ("name", "seed"),
    [("hazard", 1), ("hazard", 2), ("hazard", 0), ("craps", 3), ("crapless", 4), ("no-chance", 5)],
)
def test_every_printed_step_of_the_key_equals_the_solvers_figure(name, seed, house_file):
    house = load(house_file(ODD[name]) if name in ODD else name)
    job = Job(facts_of(house), "worksheet", seed=seed)
    page = fill(job, "worksheet/worksheet.html", context(job))
    solutions = page.split('<div class="solution')[1:]
    for exercise, solution in zip(exercises(house, seed), solutions, strict=True):
        found, answer = small_chain(exercise.bet), odds(exercise.bet)
        known = reading.by_the_solver(exercise.bet, found.states, found.endings)
        chips = exercise.against * answer.win / answer.lose
        known |= {"p": answer.win, "m": answer.throws, "chips": chips}
        *_, last = (reading.check(line, known) for line in reading.from_html(solution))
        heading = re.search(r"<b>(\d+(?:/\d+|\sto\s\d+)?)", solution)[1]
        assert last == Fraction(re.sub(r"\sto\s", "/", heading)) == known[exercise.measure]
        assert "The usual wrong answer" in solution


def test_the_keys_matrices_are_inverses():
    job = Job(facts_of(load("hazard")), "worksheet")
    page = fill(job, "worksheet/worksheet.html", context(job))
    stacked = r'<span class="stacked"><span>(\d+)</span><span>(\d+)</span></span>'
    page = re.sub(stacked, r"\1/\2", page).replace("·", "0").replace("−", "-")
    q, less_q, n = (
        sympy.Matrix(2, 2, re.findall("<td>(.*?)</td>", table.partition("<tbody>")[2]))
        for table in re.findall('<div class="matrix">.*?</table>', page, re.S)[-3:]
    )
    assert (q + less_q) / 36 == less_q * n / 36 == sympy.eye(2)
    assert sum(n[0, :]) == odds(exercises(job.house, 1)[-1].bet).throws


def test_each_question_names_the_numbers_of_the_bet_that_checks_it():
    for exercise in exercises(load("hazard"), 7):
        asked = set(re.findall(r"\d+", exercise.asks))
        bet = re.sub(r"\d-\d|within \d", "", exercise.bet.bet.phrase)
        assert set(re.findall(r"\d+", bet)) <= asked


def test_the_usual_wrong_answer_is_wrong_and_seeds_differ():
    versions = [exercises(load("hazard"), seed) for seed in range(20)]
    for each in (each for version in versions for each in version):
        assert each.written(each.wrong) != each.written(each.value)
    assert len({tuple(each.asks for each in version) for version in versions}) == 20
    assert [e.asks for e in exercises(load("hazard"), 3)] == [e.asks for e in versions[3]]


@pytest.mark.parametrize("seed", [-1, 10**9, "1", 1.0])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(Refusal, match="whole number from 0"):
        worksheet(load("hazard"), seed)


def pages_of(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().lower().split()) for page in pages]


@pytest.mark.pdf
def test_each_level_starts_a_page_and_the_key_has_its_own():
    pages = pages_of(make(Job(facts_of(load("craps")), "worksheet", paper="letter", seed=8))[0])
    for level, text in enumerate(pages[:3], 1):
        assert f"level {level}" in text
    for text in pages[:4]:
        assert "version 8" in text
        assert "wrong answer" not in text
    assert pages[4].startswith("the key to version 8")
    assert " ".join(pages).count("usual wrong answer") == 14


@pytest.mark.pdf
def test_one_level_has_its_key_in_another_file(tmp_path):
    sheet, key = oddscalc.render("worksheet", tmp_path / "a.pdf", level=2, paper="letter").files
    assert key.name == "a-key.pdf"
    (page,) = pages_of(sheet)
    assert "level 2" in page
    assert "wrong answer" not in page
    assert " ".join(pages_of(key)).count("usual wrong answer") == 5
    again = oddscalc.render("key", tmp_path / "b.pdf", level=2, paper="letter").files[0]
    assert again.read_bytes() == key.read_bytes()


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_level_is_the_same_alone_and_among_all(level):
    (alone,) = worksheet(load("craps"), 4, level)
    among = worksheet(load("craps"), 4)[level - 1]
    assert [each.asks for each in alone.exercises] == [each.asks for each in among.exercises]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_has_five_different_exercises(topic):
    (level,) = worksheet(load("hazard"), 2, topic=topic)
    assert len({each.asks for each in level.exercises if each.method.topic == topic}) == 5


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["worksheet", "--level", 4], "3 (Markov chains)"),
        (["worksheet", "--level", 1, "--topic", "odds"], "Leave out --level"),
        (["rules", "--level", 1], "goes with worksheet"),
    ],
)
def test_a_bad_choice_is_refused(refused, options, said):
    assert said in " ".join(refused("print", *options).split())


PAIRS = [(first, second) for first in range(1, 7) for second in range(1, 7)]


def p(*totals):
    return Fraction(sum(sum(pair) in totals for pair in PAIRS), 36)


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def a_round(wins, chances, rival):
    races = (p(n) * p(n) / p(n, int(rival)) for n in numbers(chances))
    return p(*numbers(wins)) + sum(races)


def both(a, b):
    return (p(a) * p(b) / p(b, 7) + p(b) * p(a) / p(a, 7)) / p(a, b, 7)


# Each wording, a word of the method that it needs, and its answer as a pupil would work it.
WORDINGS = [
    (r"make a total of (\d+)\.", "divide their number", p),
    (r"either (\d+) or (\d+)\?", "divide their number", p),
    (r"dice shows a (\d)\.", "just once", lambda n: Fraction(sum(n in x for x in PAIRS), 36)),
    (r"at once if the .* is ([\d, or]+)\.", "divide their", lambda ts: p(*numbers(str(ts)))),
    (r"odds against making (\d+)", "ways to lose against", lambda n: (1 - p(n)) / p(n)),
    (r"if (\d+) comes before (\d+)\. What", "neither total", lambda a, b: p(a) / p(a, b)),
    (
        r"puts (\d+) chips on the (\d+),.* on the (\d+)",
        "in proportion to its ways",
        lambda c, b, a: c * p(a) / p(b),
    ),
    (r"making (\d+) at least once in two", "each throw misses", lambda n: 1 - (1 - p(n)) ** 2),
    (r"making (\d+) at least once in three", "each throw misses", lambda n: 1 - (1 - p(n)) ** 3),
    (r"pays (\d+) to 1 if .* makes (\d+)", "what the house pays", lambda x, n: 1 - p(n) * (x + 1)),
    (r"\. ([\d, or]+) wins;.*; ([\d, or]+) becomes.* before (\d+)", "each path", a_round),
    (r"until (\d+) or 7 comes", "as long a wait", lambda n: 1 / p(n, 7)),
    (r"both (\d+) and (\d+)", "one throw ahead", both),
    (
        r"if (\d+) is thrown twice",
        "one throw ahead",
        lambda n: p(n) ** 2 / (p(n) ** 2 + p(7) * (1 + p(n))),
    ),
    (
        r"if (\d+) is thrown, and some time later (\d+)",
        "inverse of a matrix",
        lambda a, b: (1 + p(a) / p(b, 7)) / p(a, 7),
    ),
]


def as_worded(asks):
    ((found, method, answer),) = [
        (found, *rest) for words, *rest in WORDINGS if (found := re.search(words, asks))
    ]
    is_a_round = answer is a_round
    given = (g if is_a_round or not g.isdecimal() else int(g) for g in found.groups())
    return method, answer(*given)


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_each_question_is_taught_before_it_is_asked_and_its_key_answers_it(house):
    for seed in range(25):
        choice = ({}, {"level": seed % 3 + 1}, {"topic": [*TOPICS][seed % 6]})[seed // 9]
        job = Job(facts_of(load(house)), "worksheet", seed=seed, key="attached", **choice)
        page = html.unescape(fill(job, "worksheet/worksheet.html", context(job)))
        sheet, *solutions = (" ".join(x.split()) for x in page.split('<div class="solution'))
        asked = [*re.finditer(r'<span class="number">\d+</span>(.*?)</p>', sheet)]
        for question, solution in zip(asked, solutions, strict=True):
            method, answer = as_worded(question[1])
            assert method in sheet[: question.start()]
            assert f"An example.</i> {question[1]}" not in sheet
            assert question[1] in solution
            keyed = re.search(r"<b>(\d+(?:/\d+| to \d+)?)", solution)[1]
            assert Fraction(keyed.replace(" to ", "/")) == answer
            slip = solution.partition("usual wrong answer")[2]
            for pair in re.findall(r"\b\d-\d\b", slip):
                assert pair in solution.partition("usual wrong answer")[0]
