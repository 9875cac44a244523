"""The guide: a booklet that takes a beginner from two dice to the house edge."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from oddscalc.analysis.second_opinion import confirm
from oddscalc.document.html import template_parts
from oddscalc.figures import exact, short_odds, short_ratio
from oddscalc.games import marks
from oddscalc.games.dice import Throw
from oddscalc.games.game import Game, Phase
from oddscalc.games.rounds import win_probability
from oddscalc.games.two_dice import TOTALS, ways
from oddscalc.pieces.bet_rows import pay_lines, row
from oddscalc.pieces.facts import HouseBet
from oddscalc.pieces.guide.chart import chart
from oddscalc.pieces.guide.diagram import diagram
from oddscalc.pieces.guide.flow import flow
from oddscalc.pieces.job import Files, Job
from oddscalc.pieces.render.engine import render_template
from oddscalc.teaching import limits, round_words, rounds
from oddscalc.teaching.derivation import methods
from oddscalc.teaching.derivation.states import small_chain
from oddscalc.teaching.line_bet import LineBet, round_bet
from oddscalc.teaching.round_words import first_throw_grid
from oddscalc.teaching.rounds import (
    RacePhase,
    example_races,
    first_taught,
    idle_totals,
    losers,
    winners,
)
from oddscalc.text.calls import call
from oddscalc.words import capitalised, sentences

MOST_DRAWN_WAYS = 7


def make(job: Job) -> Files:
    return render_template(job, job.facts.course.guide_template, context(job))


def context(job: Job) -> dict[str, object]:
    house, game = job.house, job.house.game
    facts, opening = job.facts, first_taught(game)
    bet, line_bet = round_bet(house, opening), LineBet.of(house)
    found = small_chain(bet)
    workings, counted = methods.count(found, "win")
    confirm({"a round, by counting": (bet.win, counted or Fraction(0))})
    win = exact(win_probability(game, game.dice, game.home))
    race = next(iter(example_races(game, opening)), None)
    bars, left_out = chart(facts.bets)
    racing = [at for at in rounds.openings(game) if rounds.races(game, at)]
    changes_sides = all(rounds.changes_sides(game, at) for at in racing)
    key_throw_loses = rounds.throws_for_key(game) and losers(game, game.home)
    return {
        "set_out": partial(template_parts, page_width=job.sheet.width),
        "player": game.player,
        "target": rounds.target_name(game),
        "totals": TOTALS,
        "all_ways": rounds.ALL_WAYS,
        "opening": opening,
        "with_key": f" with {opening}" if opening.numbers else "",
        "winners": winners(game, opening),
        "losers": losers(game, opening),
        "first_throws": [first_throw_grid(game)] if len(rounds.openings(game)) > 1 else [],
        "other_first_throws": round_words.other_first_throws(game),
        "rival": round_words.rival_words(game, opening),
        "race_rules": "" if rounds.has_plain_races(game) else round_words.race_rules(game),
        "changes_sides": rounds.rival(game, opening) if changes_sides else None,
        "only_once": [] if key_throw_loses else rounds.first_throw_totals(game),
        "flow": flow(game),
        "passing": round_words.passing(game),
        "examples": list(_examples(game, opening)),
        "diagram": diagram(found, opening.stage),
        "counting": workings,
        "round_win": bet.win,
        "win": win,
        "race": race,
        "stakes": _stakes(race) if race else {},
        "line_bet": line_bet,
        "pays": short_ratio(line_bet.price, 12),
        "true_odds": short_odds(win, 1 - win),
        "bars": bars,
        "best": limits.BEST_BETS,
        "left_out": left_out,
        "meanings": _meanings(facts.bets),
        "has_bets_on_the_turn": any(
            marks.DICE_PASS in bet.solved.bet.watched_game.watcher.marks for bet in facts.bets
        ),
        **facts.course.guide_context(house),
    }


def _stakes(race: RacePhase) -> dict[tuple[int, ...], list[tuple[int, int]]]:
    """The ways of each side of a race, to be drawn beside its chips, if they fit on a line."""
    if max(race.chips) > MOST_DRAWN_WAYS:
        return {}
    sides = race.wins, race.loses
    return {side: [faces for total in side for faces in ways(total)] for side in sides}


Example = tuple[str, list[tuple[tuple[int, int], str]]]
"""A title, and the dice and the call for each throw of a round."""


def _examples(game: Game, opening: Phase) -> Iterator[Example]:
    # The last is played from another opening, where there is one.
    other = next((at for at in rounds.openings(game) if rounds.races(game, at)), opening)
    # The call for a barred total speaks of a bet that the guide has not explained.
    plain_losers = [
        t for t in losers(game, opening) if (game.rule(opening, t).event, t) != game.bar
    ]
    scripts = [
        ("Won at once", opening, list(winners(game, opening)[:1])),
        ("Lost at once", opening, plain_losers[-1:]),
    ]
    if races := example_races(game, opening):
        won, lost = races[0], example_races(game, other)[0 if other != opening else -1]
        scripts += [
            ("Won in the race", opening, [won.target, *idle_totals(game, won)[:1], won.winner]),
            ("Lost in the race", other, [lost.target, *idle_totals(game, lost)[1:2], lost.loser]),
        ]
    for title, at, script in scripts:
        start, totals = rounds.from_the_start(game, at, script)
        phase, throws = start, []
        for total in totals:
            throws.append((rounds.faces(total), call(game, phase, Throw.of(*rounds.faces(total)))))
            phase = game.rule(phase, total).to
        if script:
            yield f"{title}, with {start}" if start.numbers else title, throws


def _meanings(bets: Sequence[HouseBet]) -> list[tuple[str, str]]:
    """What each bet is, if they are few. The first of a family stands for the rest."""
    firsts = {bet.offer.family or bet.offer.name: bet for bet in reversed(bets)}
    if len(firsts) > limits.DESCRIBED_BETS:
        return []
    return [(bet.offer.name, _meaning(bet)) for bet in bets if bet in firsts.values()]


def _meaning(bet: HouseBet) -> str:
    """The terms of a bet with a pay table may say what wins only by pointing to that table."""
    found = row(bet)
    if not found.figures[0].table:
        return found.words
    return sentences(found.words, f"{capitalised('; '.join(pay_lines(found)))}.")
