"""Nights made up at random: mostly moves that a table would make, and some that it must refuse."""

from random import Random

from oddscalc import Refusal
from oddscalc.houses.load import load
from oddscalc.reading.log import LogReader
from oddscalc.reading.log_lines import parsed, tidied

NAMES = ["Ann", "Bob", "Mary Lou", "Zoë", "O’Neil"]
COMMON = ["Pass Line", "Don't Pass", "Come", "Don't Come", "odds", "lay odds", "Put 6", "Buy 4"]


def _any_line(luck, table, names):
    who, other = (luck.choice(table.seats or NAMES) for _ in range(2))
    caster = table.caster if luck.random() < 0.9 and table.caster else who
    who = luck.choice([who, who, who.upper(), who.lower()])
    chips, point = luck.choice([1, 2, 3, 5, 5, 6, 7, 10, 12, 25, 41]), luck.choice([4, 5, 6, 8, 10])
    first, second = luck.randint(1, 6), luck.randint(1, 6)
    common = [each for each in COMMON if table.house.bet(each)]
    bet = luck.choice(luck.choice([names, common or names]))
    up = luck.choice([each.bet.name for each in table.wagers] or names)
    is_craps = table.house.rulebook.has_come_out
    weights = {
        f"{first}-{second}": 22,
        f"{first + second}": 6,
        f"{who} bets {chips} on {bet}": 25 if is_craps else 6,
        f"{who} bets {chips} on {up}": 3,
        f"{who} bets {chips} on {bet} against {other}": 3 if is_craps else 14,
        f"{who} bets {chips} on {luck.choice(['odds on', 'odds against'])} {point}": 15 * is_craps,
        f"{who} takes down {luck.choice([up, up, f'{up} on {point}', f'{up} against {other}'])}": 6,
        f"{caster} stakes {chips}": 1 if is_craps else 16,
        f"{who} covers {luck.choice([chips, 2, 5, 'the rest'])}": 1 if is_craps else 26,
        f"{caster} names {luck.randint(4, 9)}": 1 if is_craps else 7,
        f"{caster} rides": 1 if is_craps else 14,
        f"{caster} passes": 0.5,
        f"{luck.choice(NAMES)} joins": 1,
        f"{other} leaves": 1,
    }
    return luck.choices([*weights], [*weights.values()])[0]


def night(house, seed, length, names=None):
    """Each line that was tried, and whether the table allowed it."""
    luck, reader = Random(seed), LogReader(load(house))
    names = names or [offer.name for offer in reader.table.house.bets]
    tried, line, allowed = [], f"players {', '.join(NAMES[:4])}", 0
    while allowed < length:
        try:
            reader.play(*parsed(tidied(line)))
        except Refusal:
            tried.append((line, False))
        else:
            tried.append((line, True))
            allowed += 1
        line = _any_line(luck, reader.table, names)
    return tried
