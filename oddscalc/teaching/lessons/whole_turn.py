"""The last lesson: the learner calls every throw of a turn, and keeps count of the chips."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from oddscalc.games.game import Game, Phase
from oddscalc.houses.house import House
from oddscalc.play.engine import MakeWager, ThrowDice, push
from oddscalc.play.hazard import NameMain
from oddscalc.play.table import Table
from oddscalc.play.wager import PaidWager, Wager
from oddscalc.teaching.lessons.questions import LessonPart, LessonQuestion, prediction, yes_or_no
from oddscalc.teaching.line_bet import LineBet, with_side_bet
from oddscalc.teaching.round_words import who_is_next
from oddscalc.teaching.rounds import (
    example_races,
    from_the_start,
    idle_totals,
    key_total,
    losers,
    openings,
    race,
)
from oddscalc.text.rounds import dice_pass
from oddscalc.words import counted, sentences


def _rounds(game: Game) -> list[tuple[Phase, list[int]]]:
    """Each round's start and throws: won in the race, lost at once, and lost in the race."""
    starts = [at for at in openings(game) if example_races(game, at)]
    if not starts:
        return []
    first, second, third = starts[len(starts) // 4], starts[-1], starts[len(starts) // 2]
    won, lost = example_races(game, first)[0], example_races(game, third)[-1]
    scripts = [
        (first, [won.target, *idle_totals(game, won)[:1], won.winner]),
        (second, list(losers(game, second)[-2:-1])),
        (third, [lost.target, lost.loser]),
    ]
    return [from_the_start(game, start, totals) for start, totals in scripts if totals]


def whole_turn(house: House) -> Iterator[LessonPart]:
    game, line_bet = house.game, LineBet.of(house)
    player, stake, chips = game.player, line_bet.example_stake, line_bet.chips
    if not (rounds := _rounds(game)):
        return
    yield (
        f"Now run the table yourself. You are the {player}, with {counted(chips, 'chip')}. In each "
        f"round you stake {stake} on winning it{'' if house.banks_all else ', all covered'}. A "
        f"turn is all the rounds that one {player} plays."
    )
    table, so_far = Table.at(house), []
    for number, (start, totals) in enumerate(rounds, 1):
        yield f"Round {number}."
        table, _ = push(table, MakeWager(Wager.of(line_bet.bet, stake)))
        if start != game.home and (key := key_total(game, start)):
            table, _ = push(table, NameMain(key))
        for total in totals:
            yield prediction(game, table.position.phase, total)
            table, _ = push(table, ThrowDice((*game.dice.by_total[total],)))
            begun = race(game, table.position.phase)
            if begun and number == 1 and len(table.wagers) == 1:
                table, (ours, theirs) = with_side_bet(table, begun), begun.chips
                yield (
                    f"You make a side bet on the {begun.sides[0]}, at true odds of {begun.price}. "
                    f"You put up {counted(ours, 'chip')}, and a friend puts up {theirs}."
                )
        paid = table.last.paid
        nets = [each.net for each in paid]
        event, passes = table.last.event, table.last.dice_pass
        so_far.append(f"Round {number} ended in {event.one}.")
        yield replace(_counting(chips, *nets), reminder=sentences(so_far[-1], *_stakes(paid)))
        chips += sum(nets)
        counts = game.turn.event
        why = f"That was round {number}."
        if counts:
            why = f"That was {'' if event == counts else 'not '}{counts.one}."
        yield LessonQuestion(
            "Do the dice pass to the next player?",
            "yes" if passes else "no",
            sentences(why, dice_pass(game), who_is_next(house) if passes else ""),
            choices=yes_or_no("the turn is over", "you throw again"),
            hint=dice_pass(game),
            reminder=sentences(*so_far),
        )
        if passes:
            return


def _stakes(paid: Sequence[PaidWager]) -> Iterator[str]:
    for bet, each in zip(("winning it", "a side bet that went the same way"), paid, strict=False):
        wager = each.wager
        yield f"You had {wager.stake} on {bet}, against {wager.other_side}."


def _counting(chips: int, line: int, side: int = 0) -> LessonQuestion:
    """`line` and `side` are what the two bets gain. A win may be rounded down to nothing."""
    verb, sign = ("lose", "-") if line < 0 else ("win", "+")
    beside, total = f", and {abs(side)} on the side bet" if side else "", chips + line + side
    working = f"{chips} {sign} {abs(line)}" + (f" {sign} {abs(side)}" if side else "")
    return LessonQuestion(
        f"You had {counted(chips, 'chip')} before this round. How many have you now?",
        str(total),
        f"You {verb} {abs(line)} on the round{beside}: {working} = {total}.",
        {str(chips + line): "The side bet is settled too."} if side else {},
        hint="A win adds what the other side put up. A loss takes away your own stake.",
    )
