import re
from fractions import Fraction as F

import pytest

import oddscalc
from oddscalc import Refusal, load_house
from oddscalc.houses.build import check_offer
from oddscalc.houses.load import BUILT_IN

TAVERN = """format = 1
extends = "hazard"
name = "Chez Zoë’s"

[rules]
dice_pass = "2 outs running"

[bets.sisters]
wins = "6 and 8 before two 7s"
pays = "4 to 5"

[bets.pairs]
counts = "different doubles"
ends = "7"
pays = { 3 = "4 to 1", 4 = "8 to 1", 5 = "15 to 1", 6 = "100 to 1" }
"""


def test_a_houses_own_bets(house_file):
    house = house_file(TAVERN)
    assert oddscalc.odds("Sisters", house=house).edge.per_bet == 1 - F(4225, 7744) * F(9, 5)
    assert oddscalc.odds("pairs", house=house).edge.per_bet == F(43, 154)
    assert [bet.name for bet in oddscalc.bets(house=house)][-2:] == ["Sisters", "Pairs"]


@pytest.mark.parametrize(
    "saved",
    [
        TAVERN.encode("utf-8-sig"),
        TAVERN.replace("\n", "\r\n").encode("utf-16"),
        TAVERN.encode("utf-16-be"),
        TAVERN.encode("utf-16-le"),
        TAVERN.replace("\n", "\r\n").encode("cp1252"),
        TAVERN.replace("\n", "\r").encode(),
        TAVERN.replace(" = ", "\u00a0= ").encode(),
        TAVERN.replace('"hazard"', '" Hazard "').replace("2 outs r", " Two OUTS  R").encode(),
        TAVERN.replace("dice_pass", "Dice-Pass").replace("[rules]", "[Rules]").encode(),
    ],
)
def test_files_as_people_save_them(house_file, saved):
    clean, house = load_house(house_file(TAVERN)), load_house(house_file(saved, "saved.toml"))
    assert (house.name, house.mark) == ("Chez Zoë’s", clean.mark)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_built_in_bets_can_all_be_built(name):
    house = load_house(name)
    for offer in house.bets:
        check_offer(offer, house)
    assert len(house.bets) >= (6 if name == "chuck-a-luck" else 11)


def test_the_mark_follows_rules_and_pays_but_not_the_name(house_file):
    def mark(line):
        return load_house(house_file(f'extends = "craps"\n{line}')).mark

    assert mark('name = "Mine"') == load_house("craps").mark
    assert len({mark(""), mark("rules.bar = 2"), mark('pays.yo = "14 to 1"')}) == 3


@pytest.mark.parametrize(
    ("lines", "bet", "edge"),
    [
        ("rules.field_triples = [12]", "field", F(1, 36)),
        ("rules.field_triples = [2, 12]", "field", 0),
        ('rules.bar = "none"', "don't pass", -F(7, 495)),
        ('rules.commission = "4%"', "buy 4", F(1, 26)),
        ('pays."hard hop" = "30 for 1"', "hop 2-2", F(1, 6)),
        ('pays.yo = "17 to 1"', "c and e", F(1, 18)),
        ('bets.yo = { wins = "11 next throw", pays = "17 to 1" }', "eleven", 0),
        ('bets.mine.parts = { field = 1, "any 7" = 2 }', "mine", (F(1, 18) + F(2, 6)) / 3),
        (
            'bets.mine = { wins = "4 before 7", pushes = "10", pays = "2 to 1", '
            'commission = "10% of the win, on wins only" }',
            "mine",
            F(1, 20),
        ),
        (
            'bets.mine = { counts = "7s", ends = "2 throws", pays = { 1 = "push", 2 = "24:1" } }',
            "mine",
            F(1, 36),
        ),
        (
            'bets."top {n}" = { each = [11], wins = "{n} before 7", pays = "2:1" }',
            "top 11",
            F(1, 4),
        ),
    ],
)
def test_options_reach_the_bets(house_file, lines, bet, edge):
    assert oddscalc.odds(bet, house=house_file(f'extends = "craps"\n{lines}')).edge.per_bet == edge


def test_the_ride_lasts_as_long_as_the_turn(house_file):
    house = house_file('extends = "hazard"\nrules.dice_pass = "2 rounds"')
    assert oddscalc.odds("let it ride", house=house).pays == "3 to 1"


def test_a_house_may_extend_a_file(house_file):
    house_file(TAVERN, "base.toml")
    house = load_house(house_file('extends = "base.toml"\nwithdraw = ["pairs"]'))
    assert (house.bet("sisters").name, house.bet("pairs")) == ("Sisters", None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "does not say which house it extends"),
        ('extends = "hazzard"', 'Did you mean "hazard"?'),
        ('extends = "house.toml"', "extends itself"),
        ('format = 2\nextends = "hazard"\nnew = 1', "reads format 1, not 2"),
        ('extends = "hazard"\nnmae = "x"', 'line 2, nmae: Unknown key. Did you mean "name"?'),
        ('extends = "hazard"\n\n[rules]\nfe = "1 chip"', "line 4, rules.fe: Unknown key"),
        ('extends = "hazard"\nrules.bar = 12', "Unknown key"),
        ('extends = "hazard"\nrules.fee = 5', '"1 chip"'),
        ('extends = "hazard"\nrules.main = 4', "4 cannot be the Main"),
        ('extends = "hazard"\nrules.first_throw.6.nick = [6]', "Main 6: 12 is missing"),
        ('extends = "hazard"\nrules.first_throw.6.nick = [6, 11, 12]', "11 stands more than once"),
        (
            'extends = "craps"\nrules.points = [4, 5, 6, 8, 9, 12]',
            "10 is missing and 12 stands more than once (in craps and points)",
        ),
        ('extends = "craps"\nrules.bar = 11', "not craps here"),
        ('extends = "craps"\nrules.off_on_come_out = ["plaice"]', 'Did you mean "place"?'),
        ('extends = "craps"\n[pays]\n"plase 6" = "7 to 6"', 'Did you mean "place 6"?'),
        ('extends = "craps"\n[pays]\nyo = 15', '"15 to 1"'),
        ('extends = "craps"\n[pays]\nfield = "1 to 1"', "several lines"),
        ('extends = "craps"\n[pays]\nhorn = "3 to 1"', "is split between"),
        ('extends = "craps"\npays."fire bet" = { 7 = "9 to 1" }', "not a tier"),
        (
            'extends = "hazard"\n[bets.x]\nwins = "4 befor 7"',
            'line 2, bets.x: Unknown word "befor"',
        ),
        ('extends = "hazard"\n[bets.x]\nwins = "4"', "needs an end"),
        ('extends = "hazard"\n[bets.x]\nwins = "4 and 5 or 6 before 7"', "read in 2 ways"),
        ('extends = "hazard"\n[bets.x]\npays = "evens"', "Say how the bet is settled"),
        ('extends = "hazard"\nname = "a\\u001b[2Jb"', "control character"),
        ("extends = “hazard”", "straight quotes"),
        ("extends = hazard", "text needs quotes"),
        ('extends = "hazard"\n[bets.Sour Grapes]', '[bets."Sour Grapes"]'),
        ("x = " + "[" * 5000, "nested too deeply"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a text file"),
        (b" " * 1_000_001, "larger than the limit"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_refusals_name_the_cause_and_the_place(house_file, text, cause):
    with pytest.raises(Refusal) as caught:
        load_house(house_file(text))
    assert cause in str(caught.value)
    assert "house.toml" in str(caught.value)


def test_a_tie_in_a_houses_bet_is_never_guessed(house_file, refused):
    bet = '[bets.x]\ncounts = "8s"\nends = "doubles"\npays = { 1 = "1 to 1" }'
    assert "last_throw_counts" in refused("bets", "--house", house_file(f'extends="craps"\n{bet}'))
    house = house_file(f'extends = "craps"\n{bet}\nlast_throw_counts = false')
    assert oddscalc.odds("x", house=house).win == F(4, 10)


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ('extends = "hazard"', []),
        ('extends = "craps"', []),
        ('extends = "craps"\npays.hardways = "10 to 1"', ["Hard 4, by 22.22%", "Hard 10, by"]),
        (
            'extends = "hazard"\nrules = { banker = "house", main = "thrown" }',
            ["Caster loses, by 1.84%"],
        ),
        (
            'extends = "hazard"\nwithdraw = ["caster loses", "turn", "ride"]\n[rules]\n'
            'banker = "house"\nfirst_throw.7 = { nick = [7, 11, 12], out = [2, 3] }',
            ["Caster wins when the caster chooses Main 7"],
        ),
    ],
)
def test_a_house_is_warned_of_bets_that_it_banks_and_would_lose(house_file, run, text, warned):
    found = run("bets", "--house", house_file(text), "--format", "json").json["warnings"]
    assert len(found) == len(warned)
    assert all(part in warning for part, warning in zip(warned, found, strict=True))


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_starter_changes_nothing_until_it_is_edited(tmp_path, name):
    path = oddscalc.init(tmp_path / "mine.toml", house=name, name='The "Boar\'s" Head')
    house = load_house(path)
    assert (house.name, house.mark) == ('The "Boar\'s" Head', load_house(name).mark)


@pytest.mark.parametrize("name", ["hazard", "craps"])
def test_the_starters_settings_work_and_show_the_real_defaults(tmp_path, name):
    path = oddscalc.init(tmp_path / "mine.toml", house=name)
    text = re.sub(r"(?m)^#(?=\S)(?!logo|templates)", "", path.read_text("utf-8"))
    path.write_text(text, "utf-8")
    house = load_house(path)
    assert house.rules == load_house(name).rules
    assert house.bet("sisters") is not None


def test_init_never_overwrites(house_file, refused):
    path = house_file("precious")
    assert "already exists" in refused("init", path)
    assert path.read_text() == "precious"


def test_init_extends_a_house_file_from_another_folder(house_file, tmp_path):
    parent = house_file('extends = "craps"\n[rules]\nbar = 2')
    path = oddscalc.init(tmp_path / "branch" / "mine.toml", house=str(parent))
    assert load_house(path).rules.bar == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('game = "craps"', 'Write "extends"'),
        (
            'extends = "craps"\nrules = { natural = [4, 11], points = [5, 6, 7, 8, 9, 10] }',
            "other than 7",
        ),
        (
            'extends = "craps"\n[bets.Two]\ncounts = "6s"\nends = "7"\n'
            'pays = { 1 = "true odds", 2 = "true odds" }',
            "several winning lines",
        ),
    ],
)
def test_a_house_that_makes_no_sense_is_refused(text, cause, house_file, refused):
    assert cause in refused("bets", "--house", house_file(text))


@pytest.mark.parametrize(
    ("plain", "others"),
    [
        ("next throw", ["after the next throw", "this roll", "after a throw", "one throw"]),
        ("3 throws", ["on the next 3 throws", "during three rolls", "after 3 throws"]),
        ("dice pass", ["during the turn", "this turn", "after one turn"]),
    ],
)
def test_a_span_that_ends_a_bet_has_many_wordings(plain, others):
    bet = 'extends = "hazard"\n[bets.x]\ncounts = "6s"\npays = { 1 = "evens" }\nends = '
    assert len({oddscalc.read_house(f'{bet}"{ends}"').mark for ends in (plain, *others)}) == 1


@pytest.mark.parametrize(
    ("game", "same_table", "other_table"),
    [("hazard", 'fee = "2 chips"', 'stray_throw = "out"'), ("craps", 'odds = "10x"', "bar = 2")],
)
def test_houses_share_a_game_only_if_their_rules_make_the_same_table(game, same_table, other_table):
    def game_with(*rules):
        return oddscalc.read_house("\n".join([f'extends = "{game}"\n[rules]', *rules])).game

    assert game_with(other_table, same_table) is game_with(other_table)
    assert game_with(other_table) is not game_with(same_table)


def test_a_file_that_is_called_craps_starter_is_still_that_file(house_file):
    house_file('extends = "hazard"', "craps-starter")
    assert oddscalc.load_house(house_file('extends = "craps-starter"')).game.title == "Hazard"
