"""A whole game explained: how a round goes, how chips move, and one round worked out."""

from collections.abc import Iterator
from dataclasses import replace

from oddscalc.document.model import Block, Table
from oddscalc.figures import fraction, percent, short_odds, short_ratio
from oddscalc.games.game import Game
from oddscalc.games.hazard import MAIN, MAIN_THROW, mains
from oddscalc.houses.house import House, check_has_lessons
from oddscalc.teaching import rounds
from oddscalc.teaching.derivation.derive import Derivation, WorkingSection, derive
from oddscalc.teaching.line_bet import LineBet, round_bet
from oddscalc.teaching.round_words import (
    TERMS,
    event_names,
    first_throw_grid,
    outlook,
    outlook_words,
    passing,
    who_is_next,
)
from oddscalc.words import capitalised, listed, sentences


def derive_game(house: House) -> Derivation:
    """Its figures are those of the player's winning a round."""
    check_has_lessons(house)
    game, opening = house.game, rounds.first_taught(house.game)
    worked = derive(round_bet(house, opening))
    lead = (
        f"{game.title} is played with two dice, whose spots are added up. One player, the "
        f"{TERMS[game.name].player}, throws them, and wins or loses each round. The others bet on "
        "how it will end."
    )
    sections = (
        WorkingSection("round", (*_round(house),)),
        WorkingSection("chips", (*_chips(house),)),
        WorkingSection("odds", (*_odds(house),)),
        *(each for each in worked.sections if each.part in ("states", "counting")),
    )
    worked = replace(worked, solved=round_bet(house), reading=lead)
    return replace(worked, title=house.name, sections=sections, matrices=None)


def _round(house: House) -> Iterator[Block]:
    game, terms = house.game, TERMS[house.game.name]
    opening = rounds.first_taught(game)
    if game.home.stage == MAIN_THROW:
        fee = "For a fee, the caster may name it instead." if rounds.may_choose(house) else ""
        thrown = "First the caster throws for the Main, the round's key total:"
        yield sentences(thrown, outlook_words(game, game.home), fee)
    elif mains(game):
        how = "The caster names it:" if len(mains(game)) > 1 else "Here it is always"
        yield f"Each round has a key total, the Main. {how} {listed(mains(game))}."
    if len(mains(game)) > 1:
        yield (
            "Then comes the first throw. It may win at once, or lose at once. "
            "Any other total becomes the Chance."
        )
        yield first_throw_grid(game)
    else:
        yield f"The round opens with the {terms.first}."
        yield Table([f"On the {terms.first}", "What it does"], outlook(game, opening), "<<")
    if races := rounds.races(game, opening):
        rival = "the Main" if mains(game) else f"a {races[0].loses}"
        turned = races[0].loses in rounds.winners(game, opening)
        yield sentences(
            f"Once there is a {terms.target}, the {terms.player} throws on until it comes again, "
            f"and wins, or {rival} comes first, and loses. No other total counts.",
            f"So {rival} changes sides: it wins at first, and loses after." if turned else "",
        )
    yield event_names(game)
    yield f"{passing(game)} {who_is_next(house)}"


def _chips(house: House) -> Iterator[Block]:
    terms, line_bet = TERMS[house.game.name], LineBet.of(house)
    if line_bet.posted:
        who = "The house pays it" if house.banks_all else "The other players cover it"
        yield (
            f'The main bet is "{terms.line}": that the {terms.player} wins the round. {who} at '
            f"{short_ratio(line_bet.price, 12)}, and a winner keeps the stake as well."
        )
    if "ride" in house.chip_rule_topics:
        yield "A caster who wins may let stake and winnings ride on the next round."
    yield 'The command "oddscalc bets" lists every bet, and "oddscalc learn" teaches the game.'


def _odds(house: House) -> Iterator[Block]:
    game, terms, win = house.game, TERMS[house.game.name], round_bet(house).win
    if table := _races(game):
        yield (
            f"Two dice fall in {rounds.ALL_WAYS} equally likely ways. In a race between two "
            f"totals, "
            f"the true odds against the {terms.player} are the ways to lose against those to win."
        )
        yield table
    taught = rounds.first_taught(game)
    example = f"for a round with {taught}" if len(mains(game)) > 1 else "for that"
    yield (
        f"In all, the {terms.player} wins {fraction(win)} of rounds, or "
        f"{percent(win)}. That is all that a player needs. For the curious, here is the "
        f"working {example}."
    )


def _races(game: Game) -> Table | None:
    by_opening = {
        at: {each.wins: short_odds(each.win, 1 - each.win) for each in rounds.races(game, at)}
        for at in rounds.openings(game)
    }
    targets = sorted({target for row in by_opening.values() for target in row})
    header = [f"Main {at.get(MAIN)}" if at.get(MAIN) else "True odds" for at in by_opening]
    rows = [[str(t), *(row.get(t, "-") for row in by_opening.values())] for t in targets]
    title = capitalised(TERMS[game.name].target)
    return Table([title, *header], rows, ">" * (1 + len(header))) if rows else None
