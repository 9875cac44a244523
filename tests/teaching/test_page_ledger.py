"""The page's scripts, held to the table engine on made-up nights, in a real browser."""

import io

import pytest

import oddscalc
from oddscalc.houses.load import load
from tests.play.nights import night
from tests.teaching.odd_houses import ODD

HAZARD, CRAPS = 'extends = "hazard"\n', 'extends = "craps"\n'
UNEVEN = HAZARD + 'rules.fee = "15% of the stake"\npays."caster wins" = "4 to 5"\n'
CHARGED = """
[bets.Sevens]
wins = "7 next throw"
pays = "9 to 2"
commission = "5% of the win"
[bets.Banked]
wins = "6 and 8 before 7"
pays = "5 to 2"
banked = true
"""
HOUSES = {
    "hazard": "hazard",
    "traditional": "hazard-traditional",
    "fee and limits": HAZARD
    + 'rules.fee = "2 chips"\n[chips]\nminimum = 2\nmaximum = 20'
    + CHARGED,
    "rounded down": UNEVEN,
    "nearest": UNEVEN + 'chips.rounding = "nearest"' + CHARGED,
    "handed back": UNEVEN + 'chips.rounding = "hand back"',
    "banked": HAZARD + '[rules]\nbanker = "house"\nfee = "10% of the stake"\n[chips]\nmaximum = 25',
    "chosen": ODD["chosen"],
    "stray out": HAZARD + 'rules.stray_throw = "out"\n[game.phases.chance]\n"2 or 3" = "out"',
    "craps": "craps",
    "crapless": "crapless",
    "resting": CRAPS
    + """[rules]
odds = "2x"
off_on_come_out = ["place", "hardways", "don't odds", "odds"]
commission_minimum = 2
commission_on_wins_only = true
[chips]
minimum = 5
maximum = 25
rounding = "nearest"
""",
    "own odds": CRAPS + 'chips.rounding = "hand back"\npays."pass odds" = "1 to 1"',
}
VERDICTS = """(lines) => {
  let table = newTable();
  return lines.map((line) => {
    const isAllowed = !faultOf(table, line);
    if (isAllowed) table = afterLine(table, line);
    return [line, isAllowed];
  });
}"""


@pytest.mark.parametrize("name", HOUSES)
def test_the_page_allows_and_pays_as_a_ruling_does(opened, house_file, name):
    house = house_file(HOUSES[name]) if "=" in HOUSES[name] else HOUSES[name]
    page = opened(house)
    bets = page.evaluate("DATA.bets.map((bet) => bet.name)")
    page.get_by_role("button", name="Follow a game").tap()
    page.press("#copying summary", "Enter")
    for seed in range(2):
        tried = night(house, seed, 900, bets)
        assert page.evaluate(VERDICTS, [line for line, _ in tried]) == [*map(list, tried)]
        page.fill("#text", "\r\n".join(line for line, is_allowed in tried if is_allowed))
        page.press("#paste", "Enter")
        ruled = oddscalc.ruling(log=io.BytesIO(page.input_value("#text").encode()), house=house)
        assert len(ruled.moves) == 900
        assert any(ruled.players.values())
        nets = [*ruled.players.items(), ("House", ruled.house_net)]
        shown = page.locator("#standings > *").all_text_contents()
        assert [each for each in shown if not each.endswith(" 0")] == [
            f"{who} {net:+,}".replace("-", "−") for who, net in nets if net
        ]
        assert [
            each.partition(" chip")[0] for each in page.locator("#due li").all_inner_texts()
        ] == [
            f"{each.payer or 'The house'} pays {each.payee or 'the house'} {each.chips:,}"
            for each in ruled.settle_up
        ]
        assert page.locator("#open li").count() == sum(b.result == "standing" for b in ruled.bets)
        assert page.inner_text("#status b") == f"{ruled.caster} has the dice"
        page.press("#stop", "Enter")
        ruled = oddscalc.ruling(log=io.BytesIO(page.input_value("#text").encode()), house=house)
        assert page.evaluate("[...tableNow().nets.values()]") == [
            *ruled.players.values(),
            ruled.house_net,
        ]


@pytest.mark.parametrize("house", ["hazard", "craps"])
def test_the_page_knows_each_bet_by_every_name(opened, house):
    page, names = opened(house), load(house).names
    followed = page.evaluate("DATA.bets.map((bet) => bet.name)")
    offers = [offer for offer in load(house).bets if offer.name in followed]
    wanted = {f"the {name}".upper(): offer.name for offer in offers for name in names.of(offer)}
    found = page.evaluate("(names) => names.map((name) => betNamed(name)?.name)", [*wanted])
    assert found == [*wanted.values()]


@pytest.mark.parametrize(
    ("chips", "amounts"),
    [
        (
            "coins = { penny = 1, groat = 4, shilling = 12 }",
            {"a groat": 4, "1 shilling and 2 pence": 14, "2 groats 1 penny": 9, "five chips": 5},
        ),
        ('value = "$5"', {"$15": 3, "1,000": 1000, "$1,000": 200, "$7": None, "2 groats": None}),
    ],
)
def test_the_page_reads_money_as_a_ruling_does(opened, house_file, chips, amounts):
    path = house_file(f"{HAZARD}chips.{chips}")
    page = opened(path)
    for written, staked in amounts.items():
        lines = ["players Ann, Bob", f"Ann stakes {written}", "Bob covers", "7", "7"]
        log = io.BytesIO("\n".join(lines).encode())
        won = page.evaluate("(lines) => tablesOf(lines)[5]?.nets.get('Ann')", lines)
        assert won == staked
        if staked:
            assert oddscalc.ruling(log=log, house=path).players["Ann"] == staked
        else:
            with pytest.raises(oddscalc.Refusal, match="line 2"):
                oddscalc.ruling(log=log, house=path)
