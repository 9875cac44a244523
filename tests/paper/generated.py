"""Seeded house files with bets of their own, and the ways to change one key of each."""

import copy
import html
import json
import re

import oddscalc

GROUPS = {
    "hazard": ["main", "first throw", "turn"],
    "craps": ["place", "place to lose", "put", "big", "hardways", "one-throw", "hard hop"],
}
GROUPS["craps"] += ["easy hop", "split", "shooter", "before a 7", "repeater", "lay"]
EVENTS = {"hazard": ["nick", "out"], "craps": ["natural", "point made", "seven-out", "craps"]}
PRICES = ["1 to 1", "3 to 2", "7 to 6", "5 to 1"]
RULES = {
    "hazard": {
        "main": ["thrown or chosen", "thrown", 7, 6],
        "stray_throw": ["throw again", "out"],
        "dice_pass": ["2 rounds", "3 rounds"],
        "fee": ["1 chip", "2% of the stake"],
        "banker": ["players", "house"],
    },
    "craps": {
        "bar": [12, 2],
        "odds": ["2x", "10x"],
        "commission": ["5%", "4%"],
        "commission_on_wins_only": [False, True],
        "off_on_come_out": [[], ["mine"], ["made"], ["place"], ["don't odds"]],
        "field_triples": [[], [2], [12]],
    },
}
CHIPS = {"rounding": ["down", "nearest"], "minimum": [1, 2], "maximum": [50, 60]}


def choices(game, bet):
    """For each key that this kind of bet takes, the values to try."""
    events = EVENTS[game]
    things = ["6", "7", "doubles", *events]
    twice = ["two 6s", "two 7s", "two nicks" if game == "hazard" else "two points made"]
    stages = ["first throw", "chance"] if game == "hazard" else ["come-out", "point"]
    keys = {"taken": [[stages[0]], [stages[1]], stages], "banked": [False, True]}
    if "parts" in bet:
        return keys | {"parts": [{"Race": 1, "Tiers": 1}, {"Race": 2, "Tiers": 1}]}
    if "rides" in bet:
        return keys
    keys |= {
        "pushes": ["11", "5", *(["barred craps"] if game == "craps" else [])],
        "commission": ["5% of the stake", "5% of the win", "10% of the win, on wins only"],
        "own_round": [False, True],
    }
    if game == "craps":
        keys["come_out"] = ["works", "off", "returned"]
    if "ends" in bet:
        tables = [{1: "5 to 2", 2: "lose"}, {1: "5 to 2"}, {0: "push", 2: "4 to 1"}, {2: "4 to 1"}]
        ends = ["7", events[1]]
        return keys | {
            "counts": things,
            "ends": ends,
            "last_throw_counts": [False, True],
            "pays": tables,
        }
    races = [
        f"{first} before {second}, ties {ties}"
        for first in things + twice
        for second in ("7", events[1], "two 7s")
        for ties in ("win", "lose", "push")
    ]
    spans = [f"{first} within {n} throws" for first in things for n in (2, 3)]
    return keys | {"wins": spans if "within" in bet["wins"] else races, "pays": PRICES}


def generate(luck):
    game = luck.choice(["hazard", "craps"])
    needed = {"wins", "ends", "counts", "last_throw_counts", "pays", "parts"}
    bets = {
        "Race": {"wins": "before", "group": "mine"},
        "Span": {"wins": "within"},
        "Tiers": {"ends": "", "group": "mine"},
        "Both": {"parts": "", "group": "made"},
        "Onward": {"rides": "Race", "group": "made"},
    }
    for bet in bets.values():
        for key, values in choices(game, bet).items():
            if key in needed or luck.random() < 0.25:
                bet[key] = luck.choice(values)
    rules = {key: luck.choice(values) for key, values in RULES[game].items() if luck.random() < 0.5}
    chips = {key: luck.choice(values) for key, values in CHIPS.items() if luck.random() < 0.5}
    return {"extends": game, "withdraw": GROUPS[game], "rules": rules, "chips": chips, "bets": bets}


def changes(house, luck):
    """Each path to a key, with a copy of the house in which it has another value."""
    game = house["extends"]
    tables = {("rules",): RULES[game], ("chips",): CHIPS}
    tables |= {("bets", name): choices(game, bet) for name, bet in house["bets"].items()}
    for path, keys in tables.items():
        for key, values in keys.items():
            changed = table = copy.deepcopy(house)
            for step in path:
                table = table[step]
            if key in table:
                table[key] = luck.choice([value for value in values if value != table[key]])
                yield (*path, key), changed


def _value(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f'"{key}" = {_value(item)}' for key, item in value.items()) + " }"
    return json.dumps(value)


def saved(house, folder):
    path = folder / "house.toml"
    path.write_text("\n".join(f"{key} = {_value(value)}" for key, value in house.items()))
    return oddscalc.load_house(path)


def sheet(house, folder):
    """The markup of the rule sheet, without the rules mark, and the warnings."""
    printed = oddscalc.render("rules", folder / "rules.html", house=house)
    page = printed.files[0].read_text("utf-8").partition("<main>")[2].partition("</main>")[0]
    return page, printed.warnings


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).replace("’", "'").split())


def printed_terms(page, name):
    """A bet's rows on the sheet, without the true odds and the edge that follow from them."""
    rows = re.search(rf'(?s)<th scope="row">{name}</th>(.*?)(?=<th scope="row">|</tbody>)', page)
    return rows and words(re.sub(r'<td class="(right|figure)">[^<]*</td>', "", rows[1]))
