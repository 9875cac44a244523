"""What is fuzzed. Each target takes any bytes, and may raise nothing but a refusal."""

import io
import re
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner

import oddscalc
from oddscalc.betting.language.prices import read_price
from oddscalc.cli.main import cli
from oddscalc.houses.chips import read_stake
from oddscalc.houses.look import read_colour
from oddscalc.pdf.sizes import read_length, read_size
from oddscalc.pdf.tiles import tiling
from oddscalc.pieces.cards.back_offset import read_back_offset
from oddscalc.pieces.layout import piece as layout
from oddscalc.printing.options import order
from oddscalc.text.po_files import read_translation
from oddscalc.text.rounds import round_rules
from tests.questions.test_bettors import ASKED
from tests.questions.test_questions import ODDS, WAITS

ROOT = Path(__file__).parents[2]


def command(*arguments, input=None):
    """Through the command line, so that writing the answer is fuzzed too."""
    return CliRunner().invoke(cli, arguments, input, catch_exceptions=False)


def text(data):
    return data.decode("utf-8", "surrogateescape").replace("\0", "")


def bets(data):
    try:
        answer = oddscalc.odds(text(data))
    except oddscalc.Refusal:
        command("wait", "--", text(data))
        return
    if any(hasattr(answer, key) for key in ("per_throw", "measure", "wins")):  # no one bet
        return
    if hasattr(answer, "mean"):  # a question about a wait
        assert oddscalc.wait(answer.event).mean == answer.mean
        return
    assert answer.win + answer.push + answer.lose == 1
    again = oddscalc.odds(answer.bet)
    assert (again.win, again.lose, again.throws) == (answer.win, answer.lose, answer.throws)
    command("odds", "--stake=7", "--", text(data))


def bettors(data):
    """These may name a house or state a pay table, so the bet's phrase need not give them again."""
    with suppress(oddscalc.Refusal):
        answer = oddscalc.odds(text(data))
        if hasattr(answer, "push"):
            assert answer.win + answer.push + answer.lose == 1
    command("odds", "--", text(data))
    command("odds", "--stake=7", "--", text(data))
    command("wait", "--", text(data))


def prices(data):
    with suppress(oddscalc.Refusal):
        price = read_price(text(data))
        assert read_price(str(price)).gain == price.gain
    command("odds", "different doubles", "--stake=3", f"--pays={text(data)}")
    for option in ("--pays", "--edge", "--band"):
        command("verify", "buy 4", f"{option}={text(data)}")
    command("verify", "field", "--band=1% to 9%", f"--pays={text(data)}")


def weights(data):
    dice = [f"--dice={die}" for die in text(data).split(";")]
    command("odds", "4 before 7", "--pays=2 to 1", *dice)


def sizes(data):
    for read in (read_length, read_colour, read_size, read_back_offset):
        with suppress(oddscalc.Refusal):
            str(read(text(data)))
    with suppress(oddscalc.Refusal):
        job = order(oddscalc.load_house("craps"), "layout", None, size=text(data))
        assert tiling(layout.size_of(job), job.sheet).tiles


def amounts(data):
    for keys in ("", 'value = "$2.50"', "coins = { penny = 1, groat = 4, shilling = 12 }"):
        chips = oddscalc.read_house(f'extends = "hazard"\n[chips]\n{keys}').chips
        with suppress(oddscalc.Refusal):
            read_stake(text(data), chips)  # 0 is read, and each caller refuses it or not


def houses(data):
    with tempfile.TemporaryDirectory() as folder, suppress(oddscalc.Refusal):
        path = Path(folder, "house.toml")
        path.write_bytes(data)
        house = oddscalc.load_house(path)
        for offer in house.bets:
            if offer.own:
                command("odds", f"--house={path}", "--stake=7", "--", offer.name)
        assert re.fullmatch(r"\w{3}-\w{3}", house.mark)


def sheets(data):
    command("verify", "-", input=data)
    command("verify", "-", "--bet=different doubles", "--format=csv", input=data)


def systems(data):
    command("system", "--throws=2", "--", text(data))
    command("system", "--throws=2", "--stop-loss=9", "--", text(data))


def progressions(data):
    for stop in ("--to=24", "--rounds=3"):
        command("bankroll", "field", "--stake=2", "--from=12", stop, f"--progression={text(data)}")


def rulings(data):
    throws, *bets = text(data).split("|")
    command("ruling", *(f"--bet={bet}" for bet in bets), "--", throws)


def logs(data):
    """No line may make or lose a chip."""
    command("ruling", "--log=-", input=data)
    with suppress(oddscalc.Refusal):
        night = oddscalc.ruling(log=io.BytesIO(data))
        assert sum(night.players.values()) + night.house_net == 0


SAVED = {".xlsx": "xl/worksheets/sheet1.xml", ".ods": "content.xml"}


def parts(ending):
    with zipfile.ZipFile(ROOT / "tests/verifying/saved" / f"night{ending}") as book:
        return {name: book.read(name) for name in book.namelist()}


def workbook(data):
    """The bytes stand for the cells' XML, since a damaged zip never gets as far as a reader."""
    ending = ".ods" if b"office:" in data else ".xlsx"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as book:
        for name, part in (parts(ending) | {SAVED[ending]: data}).items():
            book.writestr(name, part)
    return file.getvalue()


def workbooks(data):
    command("verify", "-", input=workbook(data))


def translations(data):
    with tempfile.TemporaryDirectory() as folder, suppress(oddscalc.Refusal):
        (path := Path(folder, "mine.po")).write_bytes(data)
        with read_translation(path).in_use():
            [*round_rules(oddscalc.load_house("hazard").game)]


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: list[bytes]
    longest: int
    """In bytes."""


def _seeds(*texts):
    return [each.encode() for each in texts]


def _in_docs(page):
    return _seeds(*re.findall(r"`([^`\n]+)`", (ROOT / "docs" / page).read_text("utf-8")))


_HOUSES = [path.read_bytes() for path in sorted(ROOT.glob("tests/public/format-*/*.toml"))]
_GAMES = _seeds(
    *re.findall(
        r"(?s)```toml[^\n]*\n([^`]*\[game[^`]*)```", (ROOT / "docs/houses.md").read_text("utf-8")
    )
)
_RULINGS = _seeds(
    "named 7 11 rode 4 7|10 on caster wins|2 on dry turn",
    "6 4 broke off|3 on the chance after throw 2|5 on 4 before 7 pays 2 to 1",
    "4-4 hard 8 5-1 7|5 on pass line with 2x odds|6 on place 6 before throw 2|fire bet",
)
_MAINS = _seeds(
    "Which is the worst Main?",
    "Should I pay 2 chips to name the Main if I stake 1,000?",
    "I stake two hundred. Is naming 5 worth the fee?",
    "Is a fee of 0.3% of the stake worth it on a stake of $400?",
    "At what stake is a fee of 2 chips worth paying?",
)
_LOGS = _seeds(
    "players Ann, Bob\nAnn stakes 5\nBob covers 3\nAnn names 7\n11\nAnn rides\nCy joins\n4\n"
    "Cy bets 2 on the chance against Bob\nBob bets 3 on 4 before 7 pays 2 to 1 against Ann\n7\n"
    "Ann passes\nCy leaves\nbroke off",
    "players Ann, Bob\nAnn bets 10 on don't pass\n4-2\nAnn bets 12 on lay odds\n"
    "Bob bets 5 on come\nhard 8\nBob bets 20 on buy 4\nAnn takes down don't pass\n4\n7",
)
_SHEETS = _seeds(
    "<h2>Place bets</h2><table><tr><th>Number<th>Pays<tr><td>6<td rowspan=2>7:6<tr><td>8</table>",
    "Field - pays 1:1, 2 to 1 on 2 or 12 (5.56% edge)\n- Horn: 30:1 / 15:1\nAny 7\nPays: 4/1",
    "Sic bo\nBet|UK|Macau\nTotal 4/17|60:1|50:1\nSingle|1/2/3 to 1|1:1 - 3:1",
    "Total\tPays\tWays\tReturn\n2\t4\t1\t0.11\n3 to 12\t-1\t35\t-0.97",
    "Bet,Pays,Probability,True odds,Edge\nPlace 6 or 8,7:6,5/11,6 to 5,1.52%\nyo,16 for 1,,,0.11",
    "Title\n\nBet;Pays (to 1);Edge %\nHard 8;9;9,09\n4 before 7;2;0",
    "| Main | 4 | 5 |\n|---|---|---|\n| 7 | 2 to 1 | 3/2 |\n| 5 | 4:3 | - |",
    "Outcome\tPays\tProbability\tReturn\n3\t4\t0.06\t0.24\n4\t8\t1 in 44\t0.18\nTotal\t\t1\t-0.28",
)
_TRANSLATIONS = _seeds(
    'msgid ""\nmsgstr "Language: de\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    'msgctxt "the forms of any word"\nmsgid "{word}"\nmsgstr "{word}\\nder: der {word}"\n\n'
    'msgid "the {main}"\nmsgstr "{main:der}\\ndat: dem {main:*}"\n\n'
    'msgid "{count} chip"\nmsgid_plural "{count} chips"\nmsgstr[0] "{count}"\nmsgstr[1] "{count}"\n'
)
TARGETS = {
    "bets": Target(bets, _in_docs("bets.md"), 120),
    "questions": Target(bets, _seeds(*ODDS, *WAITS), 200),
    "bettors": Target(bettors, _seeds(*(text for each in ASKED.values() for text in each)), 200),
    "mains": Target(bettors, _MAINS, 120),
    "prices": Target(prices, [*_in_docs("bets.md"), b"3=4 to 1", b"1.4%", b"1% to 5%"], 60),
    "weights": Target(weights, _seeds("1,1,1,1,1,2", "1/6+e,(1-x)**2,0.5", "1,2;3*y,4,5"), 60),
    "sizes": Target(sizes, [*_in_docs("printing.md"), b"1.5mm,-0.5mm"], 40),
    "amounts": Target(amounts, _seeds("1,000 chips", "$12.50", "2 shillings and a groat"), 60),
    "houses": Target(houses, [*_HOUSES, b'extends = "hazard"\nrules.main = 7'], 1500),
    "games": Target(houses, _GAMES, 2500),
    "systems": Target(systems, _in_docs("night.md"), 100),
    "progressions": Target(progressions, _in_docs("night.md"), 60),
    "rulings": Target(rulings, _RULINGS, 120),
    "logs": Target(logs, _LOGS, 600),
    "translations": Target(translations, _TRANSLATIONS, 600),
    "sheets": Target(sheets, _SHEETS, 600),
    "workbooks": Target(workbooks, [parts(e)[name] for e, name in SAVED.items()], 20_000),
}
