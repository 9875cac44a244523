"""The guide: a booklet that takes a beginner from two dice to the house edge."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from oddscalc.analysis.second_opinion import confirm
from oddscalc.answers.odds import odds
from oddscalc.document.html import template_parts
from oddscalc.document.model import Table
from oddscalc.editions.generic.table import GameTable
from oddscalc.editions.hazard.table import HazardTable
from oddscalc.figures import percent, short_odds, short_ratio, significant
from oddscalc.games.craps import barred
from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING, Game, Phase
from oddscalc.games.hazard import (
    MAIN,
    MAIN_THROW,
    HazardRules,
    at_main,
    mains,
)
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.houses.load import load
from oddscalc.pieces.bet_rows import row
from oddscalc.pieces.facts import HouseBet
from oddscalc.pieces.guide.chart import chart
from oddscalc.pieces.guide.diagram import diagram
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.teaching import limits, round_words, rounds
from oddscalc.teaching.derivation import methods
from oddscalc.teaching.derivation.states import small_chain
from oddscalc.teaching.line_bet import LineBet, round_bet
from oddscalc.teaching.round_words import TERMS, first_throw_grid
from oddscalc.teaching.rounds import (
    changeable_totals,
    example_races,
    first_taught,
    idle_totals,
    losers,
    winners,
)
from oddscalc.text.rounds import call
from oddscalc.words import listed


def make(job: Job) -> Files:
    return render_template(job, "guide/guide.html", context(job))


def context(job: Job) -> dict[str, object]:
    house, game = job.house, job.house.game
    facts, opening = job.facts, first_taught(game)
    found = small_chain(round_bet(house, opening))
    workings, counted = methods.count(found, "win")
    table: Any = facts.edition.figures(house)
    assert not isinstance(table, GameTable)
    rows = table.mains if isinstance(table, HazardTable) else {}
    win = rows[main].win if (main := opening.get(MAIN)) else table.win
    confirm({"a round, by counting": (win, counted or Fraction(0))})
    race = next(iter(example_races(game, opening)), None)
    bars, left_out = chart(facts.bets)
    return {
        "game": game.name,
        "terms": TERMS[game.name],
        "totals": TOTALS,
        "all_ways": rounds.ALL_WAYS,
        "main": opening.get(MAIN),
        "winners": winners(game, opening),
        "losers": losers(game, opening),
        "mains": rows,
        "setting_ways": _setting_ways(game),
        "thrown": game.home.stage == MAIN_THROW,
        "stray_loses": bool(mains(game) and not game.home.get(MAIN) and losers(game, game.home)),
        "may_choose": rounds.may_choose(house),
        "first_throws": template_parts(
            [first_throw_grid(game)] if len(rows) > 1 else [], job.sheet.width
        ),
        "changeable": changeable_totals(game),
        "turns_about": all(
            each.loses in winners(game, at)
            for at in rounds.openings(game)
            for each in rounds.races(game, at)
        ),
        "only_once": rounds.first_throw_totals(game),
        "passing": round_words.passing(game),
        "examples": list(_examples(game, opening)),
        "diagram": diagram(game, found),
        "counting": template_parts(workings, job.sheet.width),
        "round_win": win,
        "win": table.win,
        "race": race,
        "race_odds": short_odds(race.win, 1 - race.win) if race else "",
        "purse": (purse := LineBet.of(house)),
        "pays": short_ratio(purse.price, 12),
        "true_odds": short_odds(table.win, 1 - table.win),
        "bars": bars,
        "best": limits.BEST_BETS,
        "left_out": left_out,
        "meanings": _meanings(facts.bets),
        **_beside(job),
    }


def _setting_ways(game: Game) -> int:
    """The ways that do something when the Main is thrown for."""
    return rounds.ALL_WAYS - rounds.count(*game.totals(game.home, NOTHING))


Example = tuple[str, list[tuple[tuple[int, int], str]]]
"""A title, and the dice and the call for each throw of a round."""


def _examples(game: Game, opening: Phase) -> Iterator[Example]:
    # The last is played under another Main, where there is one. The barred total would need Don't.
    other = next((at for at in rounds.openings(game) if rounds.races(game, at)), opening)
    plain_losers = [total for total in losers(game, opening) if total != barred(game)]
    scripts = [
        ("Won at once", opening, list(winners(game, opening)[:1])),
        ("Lost at once", opening, plain_losers[-1:]),
    ]
    if races := example_races(game, opening):
        won, lost = races[0], example_races(game, other)[0 if other != opening else -1]
        scripts += [
            ("Won in the race", opening, [won.wins, idle_totals(game, won)[0], won.wins]),
            ("Lost in the race", other, [lost.wins, idle_totals(game, lost)[1], lost.loses]),
        ]
    thrown = game.home.stage == MAIN_THROW
    for title, start, totals in scripts:
        phase, throws = game.home if thrown else start, []
        for total in [start.get(MAIN) or 0, *totals] if thrown else totals:
            throws.append((rounds.faces(total), call(game, phase, Throw.of(*rounds.faces(total)))))
            phase = game.rule(phase, total).to
        if totals:
            yield title if thrown or not start.get(MAIN) else f"{title}, with {start}", throws


def _meanings(bets: Sequence[HouseBet]) -> list[tuple[str, str]]:
    """What each bet is, if they are few. The first of a family stands for the rest."""
    firsts = {bet.offer.family or bet.offer.name: bet for bet in reversed(bets)}
    if len(firsts) > limits.DESCRIBED_BETS:
        return []
    return [(bet.offer.name, row(bet).words) for bet in bets if bet in firsts.values()]


def _beside(job: Job) -> dict[str, object]:
    """This house's game, against the other as it is usually played."""
    hazard, craps = (
        job.house if job.house.game.name == name else load(name) for name in ("hazard", "craps")
    )
    columns = [_traits(hazard), _traits(craps)]
    rows = [[trait, *(column[trait] for column in columns)] for trait in columns[0]]
    seven = rounds.races(craps.game, craps.game.home)[0].loses
    same = seven in mains(hazard.game) and all(
        settles(hazard.game, at_main(hazard.game, seven)) == settles(craps.game, craps.game.home)
        for settles in (winners, losers)
    )
    return {
        "beside": template_parts(
            [Table(["The game", "Hazard", "Craps"], rows, "<<<")], job.sheet.width
        ),
        "seven": seven,
        "same_as_main": seven if same else None,
        "one_main": len(mains(hazard.game)) == 1,
    }


def _traits(house: House) -> dict[str, str]:
    game, rules, terms = house.game, house.rules, TERMS[house.game.name]
    answer, openings = odds(round_bet(house)), rounds.openings(game)
    if isinstance(rules, HazardRules):
        how = f", {rules.main}" if isinstance(rules.main, str) else ""
        rival, banker = f"the Main: {listed(mains(game))}{how}", rules.banker
    else:
        rival, banker = f"always {rounds.races(game, game.home)[0].loses}", "house"
    won, lost = (
        "depends on the Main" if len(openings) > 1 else listed(settles(game, openings[0])) or "none"
        for settles in (winners, losers)
    )
    return {
        "Who throws": f"the {terms.player}",
        "Wins at once": won,
        "Loses at once": lost,
        "Wins the race": f"the {terms.target}",
        "Loses the race": rival,
        "Rounds won by the thrower": percent(answer.win),
        "Edge at 1 to 1": percent(answer.lose - answer.win).replace("-", "−"),
        "Throws in a round": f"{significant(answer.throws)} on average",
        "Bets are made with": "the house" if banker == "house" else "other players",
    }
