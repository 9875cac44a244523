"""Over generated house files: the paper, the answers and a plain ledger tell of the same bets."""

import re
from fractions import Fraction
from random import Random

import pytest

import oddscalc
from tests.paper.generated import changes, generate, printed_terms, saved, sheet, words
from tests.paper.ledger import THROWS, Ledger, Table

STAKE = 7


def answerable(seed, folder):
    """The first house from this seed with no bet that may never end."""
    luck = Random(seed)
    while True:
        written = generate(luck)
        house = saved(written, folder)
        try:
            return written, house, oddscalc.bets(house=house), luck
        except oddscalc.Refusal as refusal:
            assert "go on for ever" in str(refusal)


def runs(luck, count):
    return [luck.choices(THROWS, k=40) for _ in range(count)]


def agrees(answer, ledger, ends):
    nets = [(won - due, p) for (won, due), p in ends.items()]
    assert answer.win == sum(p for net, p in nets if net > 0)
    assert answer.lose == sum(p for net, p in nets if net < 0)
    assert answer.edge.per_bet == -sum(net * p for net, p in nets) / ledger.outlay


@pytest.mark.parametrize("seed", range(30))
def test_every_answer_agrees_with_the_ledger(seed, tmp_path):
    written, house, listing, luck = answerable(seed, tmp_path)
    table = Table(written)
    own = [bet for bet in listing if bet.name in written["bets"]]
    assert len(own) >= 2
    for bet in own:
        ledger, listed = Ledger(written, bet.name), luck.choice([bet, *bet.positions])
        state = max(
            (s for s in table.states() if listed.bet.endswith(table.given(s))), key=table.given
        )
        ends = ledger.ends(state)
        agrees(listed, ledger, ends)
        agrees(oddscalc.odds(listed.bet, house=house), ledger, ends)

        in_chips = {}
        for end, p in ends.items():
            in_chips[ledger.chips(end, STAKE)] = in_chips.get(ledger.chips(end, STAKE), 0) + p
        night = oddscalc.bankroll(listed.bet, house=house, stake=STAKE, rounds=1)
        assert dict(night.distribution) == in_chips

        for run in runs(luck, 3):
            throws = [f"{high}-{low}" for high, low in run]
            ruled = oddscalc.ruling(throws, bets=listed.bet, house=house, stake=STAKE).bets[0]
            played = ledger.play(state, run)
            due = (played[0], ledger.chips(played[1], STAKE)) if played else (None, None)
            assert (ruled.throw, ruled.chips) == due


@pytest.mark.parametrize("seed", range(12))
def test_the_table_agrees_with_the_ledger(seed, tmp_path):
    luck = Random(seed)
    while (written := generate(luck))["extends"] != "hazard":
        pass
    stake = {"wins": "nick before out", "pays": luck.choice(["1 to 1", "9 to 10"])}
    stake |= luck.choice([{}, {"pushes": "11"}])
    stake["commission"] = luck.choice(["5% of the stake", "5% of the win, on wins only"])
    written["bets"] = {"Caster wins": stake}
    found, table = oddscalc.table(house=saved(written, tmp_path)), Table(written)
    written["bets"] |= {"Ride": {"rides": "Caster wins"}, "Round": stake | {"pushes": None}}

    def edge(ledger, state):
        return -sum((won - due) * p for (won, due), p in ledger.ends(state).items()) / ledger.outlay

    main = luck.choice(list(found.mains))
    for state, figures in ((table.home, found), ((main, None), found.mains[main])):
        ends = Ledger(written, "Round").ends(state)
        assert figures.win == sum(p for (won, _), p in ends.items() if won > 0)
        assert figures.rides
        for ride in figures.rides:
            ledger = Ledger(written, "Ride")
            ledger.rounds = ride.rounds
            assert ride.edge == edge(ledger, state)
    caster = Ledger(written, "Caster wins")
    worth = (edge(caster, table.home) - edge(caster, (main, None))) * caster.outlay
    assert (found.mains[main].choice_worth or Fraction(0)) == worth


def settle_alike(first, second, name, luck):
    """Whether each may be made at the same moments, and ends alike on these runs."""
    if first["bets"][name].get("taken") != second["bets"][name].get("taken"):
        return True  # when a bet is made is for the test of keys
    state = Table(first).home
    ledgers = Ledger(first, name), Ledger(second, name)

    def result(ledger, run):
        played = ledger.play(state, run)
        return played and played[1]

    return all(result(ledgers[0], run) == result(ledgers[1], run) for run in runs(luck, 150))


@pytest.mark.parametrize("seed", range(100, 110))
def test_no_key_is_ignored_and_unlike_bets_read_unlike(seed, tmp_path):
    written, house, listing, luck = answerable(seed, tmp_path)
    page, warnings = sheet(house, tmp_path)
    for bet in listing:
        family = re.sub(r" \d+$", "", bet.name)
        assert bet.name in words(page) or family in words(page)
    tried = 0
    for path, changed in luck.sample(list(changes(written, luck)), 12):
        try:
            other, other_warnings = sheet(saved(changed, tmp_path), tmp_path)
        except oddscalc.Refusal as refusal:
            assert "go on for ever" in str(refusal)
            continue
        tried += 1
        idle = [w for w in (*warnings, *other_warnings) if " has no effect" in w]
        places = ".".join(path), ".".join(path[:2])
        assert other != page or any(f" {at} has no" in w for w in idle for at in places), path
        name = path[1]
        terms = [printed_terms(each, name) for each in (page, other)] if path[0] == "bets" else ()
        if terms and all(terms) and not settle_alike(written, changed, name, luck):
            assert terms[0] != terms[1], path
    assert tried > 6
