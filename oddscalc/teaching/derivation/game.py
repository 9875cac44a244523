"""A whole game explained: how a round goes, how chips move, and one round worked out."""

from collections.abc import Iterator
from dataclasses import replace

from oddscalc.document.model import Block, TextTable
from oddscalc.figures import fraction, percent, short_odds, short_ratio
from oddscalc.games.game import Game
from oddscalc.houses.house import House
from oddscalc.teaching import rounds
from oddscalc.teaching.course import Course
from oddscalc.teaching.derivation.derive import Derivation, WorkingSection, derive
from oddscalc.teaching.line_bet import LineBet, round_bet
from oddscalc.teaching.round_words import (
    first_throw_grid,
    other_first_throws,
    outlook_table,
    race_rules,
    rival_words,
    who_is_next,
)
from oddscalc.text.rounds import dice_pass
from oddscalc.words import capitalised, sentences


def derive_game(course: Course) -> Derivation:
    """Its figures are those of the player's winning a round."""
    house = course.house
    rounds.check_round_is_taught(house, "The explanation of a whole game")
    game, opening = house.game, rounds.first_taught(house.game)
    worked = derive(round_bet(house, opening))
    lead = (
        f"{game.title} is played with two dice, whose spots are added up. One player, the "
        f"{game.player}, throws them, and wins or loses each round. The others bet on "
        "how it will end."
    )
    sections = (
        WorkingSection("round", (*_round(course),)),
        WorkingSection("chips", (*_chips(house),)),
        WorkingSection("odds", (*_odds(house),)),
        *(each for each in worked.sections if each.part in ("states", "counting")),
    )
    worked = replace(worked, solved=round_bet(house), reading=lead)
    return replace(worked, title=house.name, sections=sections, matrices=None)


def _round(course: Course) -> Iterator[Block]:
    house, game = course.house, course.house.game
    opening, target = rounds.first_taught(game), rounds.target_name(game)
    if before := course.before_the_first_throw(house):
        yield before
    if len(rounds.openings(game)) > 1:
        yield (
            f"Then comes the {opening.stage}. It may win at once, or lose at once. "
            f"{other_first_throws(game)} becomes the {target}."
        )
        yield first_throw_grid(game)
    else:
        yield f"The round opens with the {opening.stage}."
        yield outlook_table(game, opening)
    if not rounds.has_plain_races(game):
        yield f"Once there is a {target}, the round is a race. {race_rules(game)}"
    elif rounds.races(game, opening):
        rival, turns = rival_words(game, opening), rounds.changes_sides(game, opening)
        yield sentences(
            f"Once there is a {target}, the {game.player} throws on until it comes again, "
            f"and wins, or {rival} comes first, and loses. No other total counts.",
            f"So {rival} changes sides: it wins at first, and loses after." if turns else "",
        )
    yield course.event_names(house).text
    yield f"{dice_pass(game)} {who_is_next(house)}"


def _chips(house: House) -> Iterator[Block]:
    player, line_bet = house.game.player, LineBet.of(house)
    if line_bet.is_offered:
        who = "The house pays it" if house.banks_all else "The other players cover it"
        yield (
            f'The usual bet is "{line_bet.name}": that the {player} wins the round. {who} at '
            f"{short_ratio(line_bet.price, 12)}, and a winner keeps the stake as well."
        )
    if "ride" in house.chip_rule_topics:
        yield f"A {player} who wins may let stake and winnings ride on the next round."
    yield 'The command "oddscalc bets" lists every bet, and "oddscalc learn" teaches the game.'


def _odds(house: House) -> Iterator[Block]:
    game, win = house.game, round_bet(house).win
    if table := _races(game):
        race = "a race between two totals" if rounds.has_plain_races(game) else "a race"
        yield (
            f"Two dice fall in {rounds.ALL_WAYS} equally likely ways. In {race}, the true odds "
            f"against the {game.player} are the ways to lose against those to win."
        )
        yield table
    taught = rounds.first_taught(game)
    example = f"for a round with {taught}" if len(rounds.openings(game)) > 1 else "for that"
    yield (
        f"In all, the {game.player} wins {fraction(win)} of rounds, or "
        f"{percent(win)}. That is all that a player needs. For the curious, here is the "
        f"working {example}."
    )


def _races(game: Game) -> TextTable | None:
    by_opening = {
        at: {each.target: short_odds(each.win, 1 - each.win) for each in rounds.races(game, at)}
        for at in rounds.openings(game)
    }
    targets = sorted({target for row in by_opening.values() for target in row})
    header = [str(at) if at.numbers else "True odds" for at in by_opening]
    rows = [[str(t), *(row.get(t, "-") for row in by_opening.values())] for t in targets]
    title = capitalised(rounds.target_name(game))
    return TextTable([title, *header], rows, ">" * (1 + len(header))) if rows else None
