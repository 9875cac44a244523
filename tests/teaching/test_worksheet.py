import re
from fractions import Fraction

import pypdfium2
import pytest
import sympy

from oddscalc.analysis.odds import odds
from oddscalc.errors import Refusal
from oddscalc.houses.load import load
from oddscalc.printing.job import Job
from oddscalc.printing.pieces.worksheet import context, make
from oddscalc.printing.render.templating import fill
from oddscalc.teaching.derivation.states import small_map
from oddscalc.teaching.exercises.levels import worksheet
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
    job = Job(house, "worksheet", seed=seed)
    page = fill(job, "worksheet/worksheet.html", context(job))
    solutions = page.split('<div class="solution">')[1:]
    for exercise, solution in zip(exercises(house, seed), solutions, strict=True):
        found, answer = small_map(exercise.bet), odds(exercise.bet)
        known = reading.by_the_solver(exercise.bet, found.stands, found.endings)
        chips = exercise.against * answer.win / answer.lose
        known |= {"p": answer.win, "m": answer.throws, "chips": chips}
        *_, last = (reading.check(line, known) for line in reading.from_html(solution))
        heading = re.search(r"<b>(\d+(?:/\d+|\sto\s\d+)?)", solution)[1]
        assert last == Fraction(re.sub(r"\sto\s", "/", heading)) == known[exercise.measure]
        assert "The usual wrong answer" in solution


def test_the_keys_matrices_are_inverses():
    job = Job(load("hazard"), "worksheet")
    page = fill(job, "worksheet/worksheet.html", context(job))
    stacked = r'<span class="stacked"><span>(\d+)</span><span>(\d+)</span></span>'
    page = re.sub(stacked, r"\1/\2", page).replace("·", "0").replace("−", "-")
    q, less_q, n = (
        sympy.Matrix(2, 2, re.findall("<td>(.*?)</td>", table))
        for table in re.findall('<div class="matrix">.*?</table>', page, re.S)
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


def test_each_level_has_a_page_and_the_key_has_its_own():
    pdf = pypdfium2.PdfDocument(make(Job(load("craps"), "worksheet", paper="letter", seed=8))[0])
    pages = [page.get_textpage().get_text_range().lower() for page in pdf]
    for level, text in enumerate(pages[:3], 1):
        assert f"level {level}" in text
        assert "version 8" in text
        assert "wrong answer" not in text
    assert pages[3].startswith("the key to version 8")
    assert " ".join(pages).count("usual wrong answer") == 14
