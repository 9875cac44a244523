"""The rule sheet is read back from its PDF, or from its HTML where no page is in question."""

import re
import shutil
import subprocess
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

import oddscalc
from oddscalc.editions.choose import facts_of
from oddscalc.houses.house import CHIP_RULES
from oddscalc.houses.load import load
from oddscalc.pieces.example_round import example_round
from tests.houses.own_games import OUTS_STAY, PASSAGE, TWO_STEP
from tests.paper.generated import words
from tests.pieces.formulas import NICKS, PLACE, USUAL_CHANCES, caster_wins, odds, race
from tests.pieces.houses import BUILT_IN, WRITTEN
from tests.printing.reading import all_text, lines_of, page_sizes, printed, text_of

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
# Letter is the shortest paper and tavern the widest theme, so most houses get one of them.
LOOKS = [("tavern", "letter"), ("casino", "letter"), ("plain", "a4"), ("tavern", "a4")]
SAMPLE = {name: LOOKS[n % 4] for n, name in enumerate((*BUILT_IN, *WRITTEN))}
SAMPLE |= {"craps-bar-2": ("tavern", "letter"), "few-points": ("plain", "a3")}
SAMPLE |= {"sic-bo": ("casino", "a4")}
STARTER = """
extends = "craps"
withdraw = [
    "place to lose", "buy", "lay", "put", "big", "hardways", "one-throw", "hard hop", "easy hop",
    "split", "shooter", "before a 7", "repeater",
]
"""


@pytest.fixture(scope="module")
def sheet(houses):
    @cache
    def sheet(name, piece="rules"):
        theme, paper = SAMPLE[name]
        return printed(name if name == "sic-bo" else houses(name), piece, theme=theme, paper=paper)

    return sheet


def markup(house):
    """Page 1, and the rest."""
    house = oddscalc.read_house(house) if "=" in str(house) else house
    page = oddscalc.render_bytes("rules", "html", house=house)[0].decode()
    return re.split('<div class="(?:new|same)-page">', page.partition("<main>")[2])


@cache
def pages(house):
    return [words(re.sub("<svg.*?</svg>", "", part)) for part in markup(house)]


def rows_of(part, table):
    body = re.search(rf'(?s)<table class="{table}">(.*?)</table>', part)[1]
    cells = (re.findall(r"(?s)<t[hd]\b[^>]*>(.*?)</t[hd]>", row) for row in body.split("</tr>"))
    return [[*map(words, row)] for row in cells if row]


@pytest.mark.pdf
@pytest.mark.parametrize("name", SAMPLE)
def test_the_fine_print_starts_on_page_2_and_each_page_is_marked(name, sheet, houses):
    sizes = page_sizes(sheet(name))
    assert sizes in ([PAPERS[SAMPLE[name][1]]] * count for count in (2, 3))
    assert all_text(sheet(name)).count(
        load(name if name == "sic-bo" else houses(name)).mark
    ) == len(sizes)
    top = min(lines_of(sheet(name), 1), key=lambda line: line.y)
    assert top.text.replace(" ", "").lower() == "tosettleadispute"


@pytest.mark.pdf
@pytest.mark.parametrize("name", ["hazard", "hazard-traditional", "sic-bo"])
def test_these_rules_are_one_sheet_of_paper(name, sheet):
    assert len(page_sizes(sheet(name))) == 2


@pytest.mark.pdf
@pytest.mark.parametrize("name", [*BUILT_IN, "sic-bo"])
def test_page_1_has_about_400_words_and_figures(name, sheet):
    counted = [word for word in text_of(sheet(name)).split() if re.search(r"\w", word)]
    assert 250 < len(counted) <= 440


def test_page_1_of_hazard_says_how_every_chip_moves():
    first = pages("hazard")[0]
    for said in (
        "The others cover it at 1 to 1, and what nobody covers is taken back.",
        "On a Nick the caster takes all. "
        "On an Out each player keeps their cover, and wins what it covered.",
        "For a fee of ________, paid to the house, the caster may name the Main",
        "let stake and winnings ride as the next stake",
        "The Main stays for that round, with no fee.",
        "At 3 to 2, “for” puts up 2 chips for every 3 from “against”.",
        "The winner takes both piles.",
        "earlier bets on the Main or the first throw are handed back",
        "bet that the first throw will be a Nick.",
        "Once there is a Chance, bet that the caster wins.",
        "three rounds",
    ):
        assert said in first
    assert "%" not in first


def test_page_1_of_craps_prices_a_beginners_bets():
    prices = {row[0]: row[-1] for row in rows_of(markup("craps")[0], "topics first-bets priced")}
    twins = (4, 10), (5, 9), (6, 8)
    assert prices == {
        **dict.fromkeys(("Pass Line", "Don't Pass", "Come", "Don't Come"), "1 to 1"),
        "Odds": " ".join(f"{a} or {b} {odds(a, 7)}" for a, b in twins),
        "Place": " ".join(f"{a} or {b} {PLACE[a]}" for a, b in twins),
        "Field": "3, 4, 9, 10 or 11 1 to 1 2 2 to 1 12 2 to 1",
    }


def test_page_1_of_sic_bo_has_every_bet_and_a_throw_that_wins_it():
    facts = facts_of(load("sic-bo"))
    bets = facts.edition.rule_sheet(facts).first_bets
    names = (
        "small",
        "big",
        "double 1",
        "triple 1",
        "any triple",
        "total 4",
        "combination 1-2",
        "single 1",
    )
    for name, bet in zip(names, bets, strict=True):
        throw = "-".join(map(str, bet.dice))
        assert oddscalc.ruling(throw, bets=name, house="sic-bo").bets[0].result == "win"
    assert "4 or 17 60 to 1 5 or 16 30 to 1 6 or 15 17 to 1" in pages("sic-bo")[0]


@pytest.mark.parametrize("house", ["hazard", "crapless", PASSAGE, OUTS_STAY], ids=range(4))
def test_the_example_is_a_round_that_its_last_throw_wins(house):
    game = (oddscalc.read_house(house) if "=" in house else load(house)).game
    phase, results = game.home, []
    for faces, _ in example_round(game).throws:
        event, phase = game.table[phase][faces]
        results.append(event.result)
    assert results == [None] * max(1, len(results) - 1) + ["win"]


def test_dice_that_have_no_pips_are_not_drawn():
    assert "<svg" not in markup(TWO_STEP)[0]
    assert markup("hazard")[0].count("<svg") == 4


def test_a_houses_own_words_stand_whole_and_once():
    own = {topic: f"Our rule {n} is short. It has two parts." for n, topic in enumerate(CHIP_RULES)}
    lines = "".join(f'{topic} = "{said}"\n' for topic, said in own.items())
    first, rest = pages(f'extends = "hazard"\nrules.fee = "2 chips"\n[chip_rules]\n{lines}')
    assert [(first + rest).count(said) for said in own.values()] == [1] * len(own)
    assert [topic for topic, said in own.items() if said in rest] == [*CHIP_RULES[-3:]]
    assert "At 3 to 2" in first
    assert "The fee to name the Main is 2 chips." in first
    assert "afresh" not in first + rest


def test_a_first_craps_table_speaks_of_nothing_that_it_lacks():
    text = " ".join(pages(STARTER))
    assert re.findall(r"(?i)\b(?:buy|hard\w*|commission|put \d|hop|horn|several pays)", text) == []
    assert "Lay" not in text
    assert "take down Odds, Don't and Place bets" in text


@pytest.mark.parametrize(("house", "said"), [("craps", True), ("hazard", False), ("sic-bo", False)])
def test_the_fine_print_lets_a_bet_such_as_big_6_come_down(house, said):
    assert ("until a throw changes its odds" in " ".join(pages(house))) == said


@pytest.mark.parametrize("house", ["hazard", "craps", "sic-bo", "chuck-a-luck"])
def test_a_price_is_explained_once_and_no_letter_stands_for_a_number(house):
    text = " ".join(pages(house))
    assert text.count("At 3 to 2") == 1
    assert not re.search(r"\bN\b|\d for, \d", text)


def test_the_price_that_is_paid_is_bold_with_true_odds_beside_it():
    row = r'<b>26.to.5</b></td>\s*<td class="right">181.to.35</td>'
    assert re.search(row, markup("hazard")[1])


def test_the_thirty_hazard_prices_stand_in_their_cells():
    totals = range(4, 11)
    assert rows_of(markup("hazard")[1], "grid") == [
        ["Chance", *map(str, totals)],
        *([f"Main {m}", *("–" if c == m else odds(c, m) for c in totals)] for m in USUAL_CHANCES),
    ]


def test_each_main_has_its_first_throw_on_page_1():
    assert rows_of(markup("hazard")[0], "first-throw")[1:] == [
        [str(main), str(nicks)[1:-1], str([n for n in (2, 3, 11, 12) if n not in nicks])[1:-1]]
        for main, nicks in NICKS.items()
    ]


def test_the_six_craps_prices_stand_in_their_columns():
    heads, true, *rows = rows_of(markup("craps")[1], "points")
    assert heads[1:] == ["4, 10", "5, 9", "6, 8"]
    place = next(row for row in rows if row[0].startswith("Place"))
    for points in ((4, 5, 6), (10, 9, 8)):
        assert true[1:] == [odds(point, 7) for point in points]
        assert place[1::2] == [PLACE[point] for point in points]


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        (
            "hazard",
            ["dice pass after three rounds", "fee of ____", "draws a blade"],
            "Outs running",
        ),
        ("hazard", ["The Main stays", "recommends true odds", "stake of about 237"], "barred"),
        ("hazard-traditional", ["three Outs running"], "won or lost"),
        ("fixed", ["always 7", "7 7, 11 2, 3, 12"], "fee"),
        ("chosen", ["fee of 2% of the stake", "at most 50 chips"], "instead of throwing"),
        ("own-nicks", ["7 7, 11, 12 2, 3, 4, 10", "<b>Tom & Jerry’s</b> {{ 7 * 7 }}"], "___"),
        ("boar", ["Sisters", "3519 to 4225", "6 pays 100 to 1", "19 to 20"], "Hat trick"),
        ("craps", ["4, 5, 6, 8, 9 or 10 becomes the point", "12 is barred", "20.76%"], "Nick"),
        ("craps-bar-2", ["come-out 2 is barred"], "12 is barred"),
        ("crapless", ["2, 12 3, 11", "11 to 2 7.14% 11 to 4 6.25%"], "Don’t"),
        ("triple", ["12 pays 3 to 1", "10 times the stake", "are off on a come"], "3×"),
    ],
)
def test_the_sentences_follow_the_house(name, said, unsaid, sheet):
    text = all_text(sheet(name))
    assert [words for words in said if words not in text] == []
    assert unsaid not in text


@pytest.mark.pdf
def test_one_changed_rule_reaches_the_table_and_the_printed_pieces(house_file):
    """11 goes from an Out to a Chance under Main 5."""
    house = house_file('extends = "hazard"\nrules.first_throw.5 = { nick = [5], out = [2, 3, 12] }')
    with pytest.raises(oddscalc.Refusal, match="11"):
        oddscalc.table(house=house)
    chances = "chance = [4, 6, 7, 8, 9, 10, 11] }"
    house.write_text(house.read_text().replace(" }", f", {chances}"))
    win = caster_wins(5) + Fraction(2, 36) * race(11, 5)
    assert oddscalc.table(house=house).mains[5].win == win
    for piece in ("layout", "cards"):
        before, after = (all_text(printed(each, piece)) for each in ("hazard", house))
        assert after.count(odds(11, 5)) > before.count(odds(11, 5))
    first, rest = markup(house)
    assert ["5", "5", "2, 3, 12"] in rows_of(first, "first-throw")
    assert [row[-1] for row in rows_of(rest, "grid")[:3]] == ["11", odds(11, 5), "–"]
    assert oddscalc.load_house(house).mark != oddscalc.load_house("hazard").mark


@pytest.mark.pdf
def test_a_wildly_generous_price_still_prints(house_file):
    house = house_file('extends = "hazard"\npays."main is 7" = "999 to 1"')
    assert "999 to 1 3 to 1 −24900.00%" in all_text(printed(house, "rules")).replace(",", "")


@pytest.mark.pdf
def test_a_small_game_takes_one_page():
    assert len(page_sizes(printed("chuck-a-luck", "rules", paper="letter"))) == 1


@pytest.mark.pdf
def test_a_game_of_one_die_has_a_sheet():
    house = Path(__file__).parents[1] / "public/format-1/fair.toml"
    assert "If the die does not lie flat" in all_text(printed(house, "rules"))


@pytest.mark.pdf
def test_sheets_are_pdf_ua(sheet, lacking, tmp_path, monkeypatch):
    verapdf = shutil.which("verapdf") or lacking("needs verapdf on PATH, from conda-forge")
    pieces = [(name,) for name in SAMPLE]
    pieces += [(n, p) for n in ("hazard", "crapless") for p in ("crib", "guide", "worksheet")]
    for piece in pieces:
        (tmp_path / f"{'-'.join(piece)}.pdf").write_bytes(sheet(*piece))
    # In so short a run, Java's second compiler costs more than it saves.
    monkeypatch.setenv("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
    command = [verapdf, "--flavour", "ua1", "--format", "text", *tmp_path.iterdir()]
    verdicts = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert re.findall("(?m)^(?:PASS|FAIL)", verdicts) == ["PASS"] * len(pieces), verdicts
