import csv
import dataclasses
import io
import re
import shutil
import subprocess
from fractions import Fraction

import pypdfium2
import pytest

from oddscalc import explain
from oddscalc.document import latex
from oddscalc.editions.choose import facts_of
from oddscalc.errors import Disagreement
from oddscalc.games.dice_choice import read_dice
from oddscalc.pieces.derivation import context
from oddscalc.pieces.job import Job
from oddscalc.pieces.render.engine import fill
from oddscalc.reading.find import find, read_given_pays
from oddscalc.teaching.derivation import methods
from oddscalc.teaching.derivation.derive import derive
from oddscalc.teaching.derivation.states import Survey
from tests.teaching import reading

LOADED = "1,1,1,1,1,2"
SHOWN = [
    ("4 before 7", {}),
    ("caster wins", {}),
    ("caster loses given main 6", {}),
    ("main is 7", {}),
    ("pass line", {"house": "crapless"}),
    ("pass line", {"dice": LOADED}),
    ("pass line with 3-4-5x odds", {}),
    ("don't pass", {}),
    ("don't come", {}),
    ("buy 4", {}),
    ("lay 5", {}),
    ("hard 8", {}),
    ("field", {}),
    ("horn high 2", {}),
    ("different doubles", {}),
    ("6 and 8 before two 7s", {"pays": "4 to 5"}),
    ("three 6s in a row before two 7s", {"pays": "true odds"}),
    ("two 8s in a row then two 5s in a row before 7", {}),
    ("no 7 in 4 throws", {}),
    ("8 before hard 8, ties push", {}),
    ("5 before 3", {"dice": "1,1,1,1"}),
    ("2 before 7", {"dice": "0,1,1,1,1,1"}),
]
SUMMARISED = [("fire bet", {}), ("let it ride", {}), ("12 within 30 throws", {})]


def solved(bet, options):
    dice, pays = read_dice(options.get("dice")), read_given_pays(options.get("pays"))
    return find(bet, options.get("house"), dice, pays)


def flags(options):
    return [word for name, value in options.items() for word in (f"--{name}", value)]


def printed_matrices(output):
    """{name: {row: {column: value}}}, with the parts of a wide matrix put together."""
    found, scales = {}, {}
    for name, whole, table in re.findall(
        r"^(Q|R|NR|N)(?:, in ways out of (\d+)|, continued)?:\n((?:  .*\n)+)", output, re.M
    ):
        scale = scales.setdefault(name, int(whole or 1))
        columns, *rows = map(str.split, table.splitlines())
        for row, *cells in rows:
            values = (Fraction(0 if cell == "." else cell) / scale for cell in cells)
            found.setdefault(name, {}).setdefault(row, {}).update(zip(columns, values, strict=True))
    return found


@pytest.mark.parametrize(("bet", "options"), SHOWN + SUMMARISED)
def test_every_printed_step_equals_the_solvers_figure(run, bet, options):
    answer = solved(bet, options)
    survey = Survey(answer)
    found = survey.merged() or survey.first_step()[0]
    known = reading.by_the_solver(answer, found.states, found.endings)
    steps = explain(bet, **options).steps
    command = ("explain", bet, *flags(options), "--exact")
    text = run(*command).out
    assert ("too large to show" in " ".join(text.split())) == ((bet, options) in SUMMARISED)
    for lines in (
        reading.from_text(text),
        reading.from_latex(run(*command, "--format", "latex").out),
        reading.from_latex(run(*command, "--format", "markdown").out),
        [step.text for step in steps],
        [reading.plain_latex(step.latex) for step in steps],
    ):
        assert len(lines) == len(steps) > 3
        for line in lines:
            reading.check(line, known)
    if (bet, options) in SHOWN:
        shown = printed_matrices(text)
        q, r, n, letters = shown["Q"], shown["R"], shown["N"], list(shown["Q"])
        assert sum(n["A"].values()) == known["throws"]
        for a in letters:
            assert sum(q[a].values()) + sum(r[a].values()) == 1
            for b in letters:
                assert n[a][b] - sum(n[a][c] * q[c][b] for c in letters) == (a == b)
            for key, p in shown["NR"][a].items():
                assert p == sum(n[a][c] * r[c][key] for c in letters) == known[f"{key}({a})"]


@pytest.mark.parametrize("bet", ["don't pass", "buy 4", "two 6s in a row before 7"])
def test_the_steps_on_paper_equal_the_solvers_figures(bet):
    answer = find(bet)
    worked, job = derive(answer), Job(facts_of(answer.house), "derivation")
    page = fill(job, "derivation/derivation.html", context(job, worked))
    known = reading.by_the_solver(answer, worked.found.states, worked.endings)
    lines = reading.from_html(page)
    assert len(lines) == len(explain(bet).steps)
    for line in lines:
        reading.check(line, known)


def test_a_wrong_step_is_caught_by_the_reader():
    with pytest.raises(AssertionError):
        reading.check("win(B) = 3/36 + 26/36 x win(B)", {"win(B)": Fraction(1, 3)})


def test_a_method_that_disagrees_with_the_solver_stops_the_run(monkeypatch):
    monkeypatch.setattr(methods, "substitute", lambda *_: ([], Fraction(1, 2)))
    with pytest.raises(Disagreement):
        explain("4 before 7")


def test_fractions_stay_as_counted_until_the_end(run):
    assert (
        "win(A) = 8/36 + 6/36 x 3/9 + 8/36 x 4/10 + 10/36 x 5/11 "
        "= 8/36 + 18/324 + 32/360 + 50/396 = 244/495"
    ) in reading.from_text(run("explain", "pass line").out)


@pytest.mark.parametrize(
    ("bet", "states"),
    [
        ("pass line", ["The come-out", "Point 4 or 10", "Point 5 or 9", "Point 6 or 8"]),
        ("6 and 8 before 7", ["The start", "After a 6; or after an 8"]),
        ("come", ["The start", *(f"Its own point {p} or {14 - p}" for p in (4, 5, 6))]),
        ("4 then 5 before 7", ["The start", "After a 4"]),
        ("7 within 3 throws", ["The start", "After 1 throw", "After 2 throws"]),
    ],
)
def test_alike_states_are_merged_and_named(bet, states):
    assert list(explain(bet).chain.meanings) == states


def test_the_throws_of_a_state_are_named(run):
    text = " ".join(run("explain", "hard 8").out.split())
    assert "win on 4-4 (1) lose on 7, 5-3 or 6-2 (10) stay on any other (25)" in text


def test_a_merged_state_says_whose_throws_are_shown(run):
    text = run("explain", "caster wins", "--format", "markdown").out
    assert "| B | Main 5 or 9 | Main 5: win on 5 (4); lose on 2, 3, 11 or 12 (6);" in text
    assert "| D | Main 7 | win on 7 or 11 (8);" in text


@pytest.mark.parametrize(
    ("bet", "said"),
    [
        ("pass line with 3-4-5x odds", "| lose2 | lose, odds on 4 or 10 lose | -4 |"),
        ("fire bet", "| Ending | Different points made |"),
        ("different doubles", "to B on 1-1, 2-2, 3-3, 4-4, 5-5 or 6-6 (6)"),
        ("pass line", "1.41% of what is put down: the price favours the house."),
        ("caster wins", "1.84% of what is put down: the price favours the other side."),
        ("caster loses", "the price favours whoever makes the bet."),
    ],
)
def test_endings_and_edges_are_put_in_plain_words(run, bet, said):
    assert said in run("explain", bet, "--format", "markdown").out


@pytest.mark.parametrize("bet", ["caster wins", "fire bet", "pass line with 2x odds"])
def test_the_latex_closes_all_that_it_opens(run, bet):
    source, opened = run("explain", bet, "--format", "latex").out, []
    closers = {"{": "}", r"\[": r"\]", r"\left": r"\right"}
    marks = r"\\(?:begin|end){\w+}|\\left\b|\\right\b|\\.|[{}%]"
    for mark in re.findall(marks, source):
        if mark in closers or mark.startswith(r"\begin"):
            opened.append(closers.get(mark, mark.replace("begin", "end")))
        elif mark in (*closers.values(), "%") or mark.startswith(r"\end"):
            assert opened.pop() == mark
    assert not opened
    assert "a4paper" in source


def test_a_chain_too_large_to_list_says_so_and_gives_the_answer(run):
    bet = "four 4s, four 5s, four 6s, four 8s, four 9s and four 10s before three 7s"
    text = " ".join(run("explain", bet, "--exact").out.split())
    assert "more than 9,523 states" in text
    assert f"win = {run('odds', bet, '--format', 'json').json['win']} " in text


def test_long_fractions_are_marked_as_rounded(run):
    assert "win(A) = ~0.0106005" in run("explain", "fire bet").out


@pytest.mark.parametrize("columns", [40, 80])
def test_text_is_ascii_and_fits_the_terminal(run, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    text = run("explain", "caster wins").out
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= columns


def test_the_python_answer_is_frozen_and_exact():
    answer = explain("4 before 7")
    assert (answer.win, answer.true_odds) == (Fraction(1, 3), "2 to 1")
    assert (answer.chain.q, answer.chain.fundamental) == (((Fraction(3, 4),),), ((4,),))
    assert explain("fire bet").chain is None
    with pytest.raises(dataclasses.FrozenInstanceError):
        answer.win = 1


def test_json_and_csv_hold_the_steps(run):
    data = run("explain", "pass line", "--format", "json").json
    assert (data["win"], data["chain"]["r"][0]) == ("244/495", ["2/9", "1/9"])
    assert list(data) == ["bet", "reading", "win", "push", "lose", "true_odds", "steps", "chain"]
    assert list(data["chain"]) == ["states", "meanings", "endings", "q", "r", "fundamental"]
    assert data["chain"]["states"] == ["A", "B", "C", "D"]
    first = {"part": "counting", "text": "win(B) = 3/9", "latex": r"\mathrm{win}(B) = \frac{3}{9}"}
    assert data["steps"][0] == first
    rows = csv.DictReader(io.StringIO(run("explain", "pass line", "--format", "csv").out))
    assert list(rows) == data["steps"]


@pytest.mark.pdf
def test_a_files_ending_picks_its_form(run, tmp_path):
    for name in ("a.tex", "a.pdf"):
        assert run("explain", "hard 8", "-o", tmp_path / name).status == 0
    assert (tmp_path / "a.tex").read_text() == run("explain", "hard 8", "--format", "latex").out
    pdf = pypdfium2.PdfDocument(tmp_path / "a.pdf")
    text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert "BY COUNTING WAYS" in text
    assert "10 to 1" in " ".join(text.split())


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["-o", "a.docx"], "End the name with .pdf"),
        (["-o", "a.md", "--format", "latex"], "disagree"),
        (["-o", "a.pdf", "--exact"], "Leave out --exact"),
        (["--paper", "letter"], "Add -o"),
    ],
)
def test_options_that_cannot_hold_are_refused(refused, options, said):
    assert said in refused("explain", "4 before 7", *options)


def test_a_houses_words_stay_text(run, house_file):
    name = r"\input{x} 50% & $_#"
    house = house_file(f"extends = 'hazard'\n[bets.'{name}']\nwins = '4 before 7'")
    source = run("explain", name, "--house", house, "--format", "latex").out
    assert r"\textbackslash{}input\{x\} 50\% \& \$\_\#" in source
    assert r"\input" not in source
    markdown = run("explain", name, "--house", house, "--format", "markdown").out
    assert r"\\input{x} 50% \& \$\_\#" in markdown
    assert latex.escaped("^^5c") == r"\textasciicircum{}\textasciicircum{}5c"


@pytest.mark.parametrize("name", ["Gospoda pod Żółtą Gęsią", "Трактир «Ёлка» № 1", "骰子 🎲 ħ"])
def test_the_latex_compiles_whatever_the_house_is_called(run, house_file, tmp_path, lacking, name):
    engine = shutil.which("pdflatex") or lacking(
        "needs pdflatex: apt install texlive-lang-cyrillic"
    )
    house = house_file(f'extends = "hazard"\nname = "{name}"')
    assert run("explain", "hazard", "--house", house, "-o", tmp_path / "a.tex").status == 0
    assert name[:2] in (tmp_path / "a.tex").read_text("utf-8")
    command = [engine, "-halt-on-error", "-interaction=nonstopmode", "a.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 0, done.stdout[-800:]
