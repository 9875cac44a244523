"""The docs' examples are run, and their tables are held against the code."""

import doctest
import re
import shlex
from contextlib import chdir
from pathlib import Path

import pytest

import oddscalc
from oddscalc import limits
from oddscalc.games.hazard import NICK, OUT, at_main, mains
from oddscalc.houses import craps, game_file, hazard, load, offers
from oddscalc.houses.chips import CHIP_KEYS
from oddscalc.pdf import limits as pdf_limits
from oddscalc.reading.named_systems import named_systems
from oddscalc.studio import limits as studio_limits

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
BLOCK = re.compile(r'(?ms)^```(\w+)(?: title="(.+?)")?\n(.*?)^```$')


def text(page):
    return PAGES[page].read_text("utf-8")


def rows(page, heading):
    """The cells of the tables under a heading."""
    section = re.split(r"(?m)^#+ ", text(page).split(f"# {heading}\n")[1])[0]
    lines = [line for line in section.splitlines() if line.startswith("| ")]
    return [[cell.strip() for cell in line.strip("|").split(" | ")] for line in lines[1:]]


THAT_PRINT = ("README.md", "languages.md", "printing.md", "python.md")
WITH_EXAMPLES = [
    pytest.param(page, marks=[pytest.mark.pdf] if page in THAT_PRINT else [])
    for page in PAGES
    if re.search("```(console|pycon)", text(page))
]


@pytest.mark.parametrize("page", WITH_EXAMPLES)
def test_the_examples_run(page, run, tmp_path):
    """A block with a title is a file that later examples may use, and `...` skips lines."""
    names = {}
    with chdir(tmp_path):
        for kind, title, body in BLOCK.findall(text(page)):
            if title:
                Path(title).parent.mkdir(exist_ok=True, parents=True)
                Path(title).write_text(body, "utf-8")
            elif kind == "pycon":
                test = doctest.DocTestParser().get_doctest(body, names, page, page, 0)
                assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
                names = test.globs
            elif kind == "console":
                for example in re.split(r"(?m)^\$ oddscalc ", body)[1:]:
                    command, *expected = example.splitlines()
                    ran = run(*shlex.split(command))
                    lines = (r"(?:.*\n)*" if x == "..." else re.escape(x) + "\n" for x in expected)
                    said = ran.out + ran.err
                    assert re.fullmatch("".join(lines), said), f"{command}\n{said}"


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        target = PAGES[page].parent / path if path else PAGES[page]
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_the_architecture_names_files_that_exist():
    files = [
        p.as_posix() for top in ("oddscalc", "templates", "tests") for p in ROOT.glob(f"{top}/**/*")
    ]
    named = re.findall(
        r"`([a-z_/]+\.(?:py|js|lark|toml|html)|[a-z_/]+(?=/`))", text("architecture.md")
    )
    assert len(named) > 80
    assert [name for name in named if not any(f.endswith(f"/{name}") for f in files)] == []


def test_the_glossary_names_types_that_exist():
    source = "\n".join(path.read_text("utf-8") for path in ROOT.glob("oddscalc/**/*.py"))
    named = set(re.findall(r"`([A-Z]\w+)`", text("glossary.md")))
    assert len(named) > 20
    assert {name for name in named if not re.search(rf"(?m)^(class )?{name}\b", source)} == set()


def test_the_readme_lists_every_page():
    assert set(re.findall(r"\(docs/(\w+\.md)", text("README.md"))) == set(PAGES) - {"README.md"}


def test_each_part_of_a_phrase_is_understood():
    examples = [re.findall("`(.+?)`", row[1]) for row in rows("bets.md", "Phrases")]
    means = [oddscalc.wait(example).mean for row in examples for example in row]
    assert len(means) > 30
    assert min(means) >= 1


def test_each_kind_of_question_is_answered():
    answers = [oddscalc.odds(row[1]) for row in rows("questions.md", "About the dice")]
    assert len(answers) > 5
    assert all(answer.reading.count("The question is read as") == 1 for answer in answers)


def test_each_figure_is_given_for_its_question():
    figures = {row[0].strip("`"): row[1] for row in rows("questions.md", "What you can ask for")}
    assert len(figures) == 7
    assert [oddscalc.odds(question).asked.figure for question in figures.values()] == [*figures]


def test_the_first_throw_of_hazard():
    game = oddscalc.load_house("hazard").game
    assert rows("rules.md", "Hazard") == [
        [str(main)]
        + [", ".join(map(str, game.totals(at_main(game, main), event))) for event in (NICK, OUT)]
        for main in mains(game)
    ]


@pytest.mark.parametrize(
    ("heading", "accepted"),
    [
        ("At the top", load.TOP_KEYS.keys() - {"rules", "chips", "pays", "bets", "game"}),
        ("`[rules]` in Hazard", hazard.HAZARD_KEYS),
        ("`[rules]` in Craps", craps.CRAPS_KEYS),
        ("`[game]`", game_file.GAME_KEYS),
        ("`[chips]`", CHIP_KEYS),
        ("`[chip_rules]`", load.CHIP_RULE_KEYS),
        ("`[bets.NAME]`", offers.BET_KEYS),
    ],
)
def test_the_documented_keys_are_the_accepted_ones(heading, accepted):
    documented = {key for row in rows("houses.md", heading) for key in re.findall(r"\w+", row[0])}
    assert documented == set(accepted)


LIMITS = {
    "Dice": limits.DICE,
    "Faces on a die": limits.FACES,
    "A count in a bet, such as its throws": limits.COUNT,
    "Words in a question": limits.QUESTION_WORDS,
    "Chips in a stake or a bankroll": limits.STAKE,
    "Rounds or throws in a night": limits.ROUNDS,
    "Bets in a system": limits.SYSTEM_BETS,
    "Throws in a simulation": limits.SIMULATED_THROWS,
    "Rows in a pay table": limits.SHEET_ROWS,
    "Rows in a PDF report": limits.REPORT_ROWS,
    "Bytes in a pay table": limits.SHEET_BYTES,
    "Players at a table": limits.PLAYERS_AT_A_TABLE,
    "Moves in a log": limits.LOG_MOVES,
    "Moves in a log that is printed": limits.PRINTED_MOVES,
    "Bets in a house": limits.HOUSE_BETS,
    "Rounds in a turn": limits.TURN_ROUNDS,
    "Characters in a house's subtitle": limits.SUBTITLE_LENGTH,
    "Characters in a bet's label": limits.LABEL_LENGTH,
    "Characters in a reworded rule": limits.CHIP_RULE_LENGTH,
    "Bytes in a logo": pdf_limits.LOGO_BYTES,
    "Millimetres along a layout, with its bleed": pdf_limits.LONGEST_SIDE,
    "Sheets in a tiled layout": pdf_limits.TILES,
    "Pixels in the pictures of one piece": pdf_limits.PNG_PIXELS,
    "Seconds for an answer in the studio": studio_limits.ANSWER_SECONDS,
}


def test_the_limits_are_those_of_the_code():
    assert dict(rows("limits.md", "Limits")) == {what: f"{n:,}" for what, n in LIMITS.items()}
    work = " ".join(most for _, most in rows("limits.md", "Limits on work"))
    for limit in (limits.STATES, limits.BANKROLL_HOLDINGS, limits.SYMBOLIC_STATES):
        assert f" {limit:,} " in f" {work}"
    assert f"A goal of {limits.BEST_HOLDINGS:,} chips" in work


def test_every_named_system_is_in_the_table():
    stated = {name.strip("`"): bets for name, bets in rows("night.md", "Named systems")}
    assert stated == {named.name: named.bets for named in named_systems()}
