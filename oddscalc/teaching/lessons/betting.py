"""The lessons on chips and bets."""

from collections.abc import Iterator
from math import gcd

from oddscalc.figures import percent, short_ratio
from oddscalc.games.game import Game
from oddscalc.houses.house import House
from oddscalc.teaching.lessons.questions import AnswerChoice, LessonPart, LessonQuestion
from oddscalc.teaching.line_bet import LineBet
from oddscalc.teaching.round_words import standing, ways_words
from oddscalc.teaching.rounds import (
    RacePhase,
    example_races,
    first_taught,
    has_plain_races,
    target_name,
)
from oddscalc.text.chips import rounding_words
from oddscalc.words import counted


def chips(house: House, *, gives_its_name: bool) -> Iterator[LessonPart]:
    """The lesson on the plain bet on the player."""
    player, line_bet = house.game.player, LineBet.of(house)
    stake = line_bet.example_stake
    won = line_bet.winnings(stake)
    top, bottom = line_bet.price.numerator, line_bet.price.denominator
    is_named = gives_its_name and line_bet.is_offered
    called = f" This bet is called the {line_bet.name}." if is_named else ""
    yield (
        f"Bets are made with chips, which stand for money. Before a round, anyone may put down "
        f"some chips, the stake, to bet that the {player} will win.{called}"
    )
    if house.banks_all:
        yield "The house, which runs the table, pays the bets that win and takes those that lose."
    else:
        yield f"Usually it is the {player} who makes it, and the other players who pay it."
    staked = "chip" if bottom == 1 else counted(bottom, "chip")
    pays = "The bet pays" if line_bet.is_offered else "Say that the bet pays"
    rule = rounding_words(house.chips.rounding, with_commission=False)
    rounded = "" if won == stake * line_bet.price else f" Here {rule}."
    yield (
        f"{pays} {short_ratio(line_bet.price, 12)}: a win brings {counted(top, 'chip')} for "
        f"every {staked} staked, and you keep your stake as "
        f"well. A loss costs the stake.{rounded}"
    )
    yield LessonQuestion(
        f"You stake {counted(stake, 'chip')}, and the {player} wins. How many chips do you "
        "pick up, counting your stake?",
        str(stake + won),
        f"You win {won} and keep your {stake}, which makes {stake + won}.",
        {str(won): "That is the win alone. The stake comes back too."},
        hint="Work out the win first, and then add the stake.",
    )
    yield LessonQuestion(
        f"You have {counted(line_bet.chips, 'chip')} and stake {stake} of them. The {player} "
        "loses. How many have you left?",
        str(line_bet.chips - stake),
        f"Only the stake is lost: {line_bet.chips} - {stake} = {line_bet.chips - stake}.",
        {str(line_bet.chips): "A stake that loses does not come back."},
        hint="Take the stake from what you had.",
    )
    yield f"The {player} wins {percent(line_bet.win)} of all rounds. {_fairness(line_bet)}"


def _fairness(line_bet: LineBet) -> str:
    edge = line_bet.edge
    if not edge:
        return "At this price, neither side gains in the long run."
    verb = "loses" if edge > 0 else "gains"
    return f"In the long run, this bet {verb} {percent(abs(edge))} of the chips staked on it."


def side_bets(game: Game) -> Iterator[LessonPart]:
    """The lesson on true odds: a bet between two friends on the race."""
    opening, target = first_taught(game), target_name(game)
    if not (examples := example_races(game, opening)):
        return
    first, second = examples[0], examples[-1]
    (ours, theirs), (won, lost) = first.chips, first.sides
    if has_plain_races(game):
        sides = f"the {target}, and the other takes the {game.kept or lost}"
        own = "its own total has"
    else:
        sides = f"the totals that win it for the {game.player}, and the other those that lose it"
        own = "its own totals have"
    yield (
        f"Once there is a {target}, two friends may bet with each other on the race. One takes "
        f"{sides}. That is a side bet."
    )
    if first.is_one_against_one:
        yield _which_is_likelier(game, first)
    else:
        yield f"{standing(game, first.phase)} So {won} wins, and {lost} loses."
    yield (
        f"To make the bet fair, each side puts in as many chips as {own} ways, and the winner "
        f"takes them all. Here that is {ours} on the {won}, and {theirs} on the {lost}."
    )
    reduced = f", or more simply {first.price}" if gcd(ours, theirs) > 1 else ""
    yield (
        f"A fair price is called true odds. Whoever takes the {won} stands to win {theirs} for a "
        f"stake of {ours}, so the true odds against it are {theirs} to {ours}{reduced}. Any stakes "
        "in that proportion are fair."
    )
    (ours, theirs), (won, lost) = second.chips, second.sides
    yield LessonQuestion(
        f"Your friend puts {counted(theirs, 'chip')} on the {lost}. How many do you put on the "
        f"{won}, to be fair?",
        str(ours),
        f"The {won} has {counted(ours, 'way')}: {ways_words(*second.wins)}.",
        {str(theirs): "Equal stakes are fair only for equal ways."} if ours != theirs else {},
        setting=standing(game, second.phase),
        hint=f"Put in a chip for each way in which the dice can make {won}.",
    )
    yield LessonQuestion(
        f"You have {counted(ours, 'chip')} on the {won}, and your friend has {theirs} on the "
        f"{lost}. The {second.winner} comes first. How many chips do you pick up in all?",
        str(ours + theirs),
        f"The winner takes all: {ours} + {theirs} = {ours + theirs}.",
        {str(theirs): "That is what you gain. Your own chips come back too."},
        hint="The winner takes both piles.",
    )


def _which_is_likelier(game: Game, race: RacePhase) -> LessonQuestion:
    (ours, theirs), (won, lost) = race.chips, race.sides
    is_level = ours == theirs
    return LessonQuestion(
        f"Which is likelier to come first, {won} or {lost}?",
        "neither" if is_level else won if ours > theirs else lost,
        f"The {won} has {counted(ours, 'way')}, and the {lost} has {theirs}.",
        {} if is_level else {"neither": "Two totals are level only if they have as many ways."},
        (
            AnswerChoice(won, f"{won} is likelier"),
            AnswerChoice(lost, f"{lost} is likelier"),
            AnswerChoice("neither", "Neither: they are level"),
        ),
        standing(game, race.phase),
        hint="Count the ways in which the dice can make each total.",
    )
