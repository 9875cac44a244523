import html
import re
from fractions import Fraction
from functools import cache

import pypdfium2
import pytest

import oddscalc
from oddscalc.editions.choose import facts_of
from oddscalc.houses.load import load
from oddscalc.pieces.guide import piece as guide
from oddscalc.pieces.job import Job
from oddscalc.pieces.render.engine import fill
from oddscalc.teaching.derivation.states import small_chain
from oddscalc.teaching.line_bet import round_bet
from oddscalc.teaching.rounds import first_taught
from tests.teaching import reading
from tests.teaching.odd_houses import ODD


@cache
def source(house):
    job = Job(facts_of(house), "guide")
    return fill(job, job.facts.course.guide_template, guide.context(job))


def words(house):
    body = re.sub(r"<svg.*?</svg>|<head>.*</head>", "", source(house), flags=re.S)
    return " ".join(html.unescape(re.sub(r"</?b>", "", body)).split())


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        (
            "hazard",
            ["49.08%", "1979/4032", "1.84%", "Hat trick", "2, 3, 11 and 12 matter only once"],
        ),
        ("craps", ["49.29%", "251 to 244", "1.41%", "Any Seven", "The 7 changes sides"]),
    ],
)
@pytest.mark.pdf
def test_the_guide_is_four_pages_even_on_the_shorter_paper(name, figures):
    pdf = pypdfium2.PdfDocument(guide.make(Job(facts_of(load(name)), "guide", paper="letter"))[0])
    text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
    assert len(pdf) == 4
    assert [figure for figure in figures if figure not in text] == []


@pytest.mark.pdf
def test_the_busiest_diagram_passes_the_fit_check():
    pdf = pypdfium2.PdfDocument(
        guide.make(Job(facts_of(load("crapless")), "guide", theme="tavern"))[0]
    )
    assert "Point 2 or 12" in pdf[1].get_textpage().get_text_range()


def test_all_the_throws_are_drawn_once():
    piles = re.search(r'<table class="throws">.*?</table>', source(load("hazard")), re.S)[0]
    drawn = sorted(re.findall(r"<title>(\d) and (\d)</title>", piles))
    assert drawn == [(a, b) for a in "123456" for b in "123456"]


def test_the_diagram_is_the_chain():
    drawn = guide.context(Job(facts_of(load("craps")), "guide"))["diagram"]
    assert {(arrow.source, arrow.target): arrow.ways for arrow in drawn.arrows} == {
        ("A", "win"): 8, ("A", "lose"): 4, ("A", "B"): 6, ("A", "C"): 8, ("A", "D"): 10,
        ("B", "win"): 3, ("B", "lose"): 6, ("B", "B"): 27,
        ("C", "win"): 4, ("C", "lose"): 6, ("C", "C"): 26,
        ("D", "win"): 5, ("D", "lose"): 6, ("D", "D"): 25,
    }  # fmt: skip
    labels = {(arrow.source, arrow.target): " ".join(arrow.label.split()) for arrow in drawn.arrows}
    assert (labels["A", "win"], labels["B", "win"]) == ("on 7 or 11: 8/36", "3/36")
    for arrow in drawn.arrows:
        for box, (x, y) in ((arrow.source, arrow.points[0]), (arrow.target, arrow.points[-1])):
            box = drawn.boxes[box]
            assert box.x <= x <= box.right
            assert box.top <= y <= box.bottom


@pytest.mark.parametrize("name", ["hazard", "crapless", *ODD])
def test_every_printed_step_equals_the_solvers_figure(name, house_file):
    house = load(house_file(ODD[name]) if name in ODD else name)
    bet = round_bet(house, first_taught(house.game))
    found = small_chain(bet)
    known = reading.by_the_solver(bet, found.states, found.endings)
    values = [reading.check(line, known) for line in reading.from_html(source(house))]
    assert len(values) == len(found.states)
    assert values[-1] == known["win"]
    assert "None" not in words(house)


def test_the_chart_runs_from_best_to_worst_and_accounts_for_every_bet():
    made = guide.context(Job(facts_of(load("craps")), "guide"))
    bars = made["bars"]
    assert [bar.edge for bar in bars] == sorted(bar.edge for bar in bars)
    assert (bars[2].names, bars[2].edge) == ("Pass Line; Come", Fraction(7, 495))
    assert (bars[-1].names, bars[-1].length) == ("Put 4, 10", 1)
    charted = {bar.edge for bar in bars}
    edges = [bet.solved.edge_per_bet for bet in facts_of(load("craps")).bets]
    assert made["left_out"] == sum(edge not in charted for edge in edges) > 0
    assert sorted(set(edges))[:10] == [bar.edge for bar in bars[:10]]


def test_the_chart_warns_of_the_bets_in_the_middle_of_the_table():
    bars = guide.context(Job(facts_of(load("craps")), "guide"))["bars"]
    edges = {name: bar.edge for bar in bars for name in bar.names.split("; ")}
    assert (edges["Any Seven"], edges["Hard 4, 10"]) == (Fraction(1, 6), Fraction(1, 9))


def test_the_mains_shares_show_the_ways_that_they_come_from(house_file):
    for house, whole in ((load("hazard"), "24"), (load(house_file(ODD["stray"])), "36")):
        row = re.search("How often it is the Main(.*?)</tr>", source(house), re.S)[1]
        shares = re.findall(r"<span>(\d+)</span><span>(\d+)</span>", row)
        assert shares == [(ways, whole) for ways in "45654"]


def test_the_craps_guide_says_how_to_join_in_only_if_the_bet_is_taken(house_file):
    assert "put down 5, and you win 5 more" in words(load("craps"))
    without = house_file('extends = "craps"\nwithdraw = ["line", "odds", "don\'t odds"]')
    assert "Your first bet" not in words(load(without))


def test_the_guide_says_only_what_holds_in_the_house(house_file):
    usual = words(load("hazard"))
    stray = words(load(house_file(ODD["stray"])))
    fixed = words(load(house_file(ODD["fixed"], "fixed.toml")))
    for claim in (
        "The Main changes sides",
        "just a round of Hazard with Main 7",
        "For a fee",
        "only once",
        "and a bet on the caster pays",
    ):
        assert claim in usual
        assert claim not in stray
    assert "Any other total loses the round" in stray
    assert "say that a bet on the caster pays" in stray
    assert "it is always 6" in fixed
    assert "two Outs running" in fixed


def test_a_bet_is_described_with_its_pay_table_and_a_turn_only_where_one_is_bet_on():
    starter = words(load("craps-starter"))
    assert "not listed loses. 3, 4, 9, 10 or 11 pays 1 to 1;" in starter
    assert "A turn is all the rounds" not in starter
    assert "A turn is all the rounds" in words(load("hazard"))


def test_a_first_table_is_taught_no_bet_that_it_lacks():
    house = load("craps-starter")
    taught = f"{words(house)} {facts_of(house).course.lessons}"
    lacking = {offer.name for offer in load("craps").bets if not house.bet(offer.name)}
    # Bets such as Two and Eleven are named by words that any sentence may open with.
    assert [name for name in lacking if " " in name and name in taught] == []
    assert "Place 10" in taught


def test_the_guide_praises_bold_bets_only_where_they_do_better():
    def said(text):
        job = Job(facts_of(oddscalc.read_house(f'extends = "craps"\n{text}')), "guide")
        return " ".join(fill(job, job.facts.course.guide_template, guide.context(job)).split())

    usual = said("")
    assert "hold 20 chips and want 40" in usual
    assert "49.29% of the time" in usual
    assert "only 36.22% of the time" in usual
    assert "hold 10 chips and want 20" in said("[chips]\nmaximum = 10")
    assert "bolder" not in said('[pays]\n"Pass Line" = "6 to 5"')
    assert "bolder" not in said("[chips]\nminimum = 5\nmaximum = 5")
