"""The lessons on the dice, and on how a round goes."""

from collections.abc import Iterator

from oddscalc.document.model import TextTable
from oddscalc.games.game import NOTHING, Game
from oddscalc.games.two_dice import SIDES, TOTALS, ways
from oddscalc.houses.house import House
from oddscalc.teaching.lessons.questions import (
    LessonPart,
    LessonQuestion,
    Practice,
    prediction,
    predictions,
)
from oddscalc.teaching.round_words import (
    outlook_table,
    race_rules,
    rival_words,
    ways_words,
    who_is_next,
)
from oddscalc.teaching.rounds import (
    ALL_WAYS,
    COMMONEST,
    changes_sides,
    count,
    example_races,
    first_taught,
    has_plain_races,
    idle_totals,
    key_total,
    losers,
    races,
    rival,
    target_name,
    winners,
)
from oddscalc.text.rounds import dice_pass, round_steps
from oddscalc.words import counted, sentences


def two_dice() -> Iterator[LessonPart]:
    small, middling = (next(t for t in TOTALS if count(t) == n) for n in (3, 4))
    yield (
        f"A die is a cube whose faces show 1 to {SIDES} spots. You throw two, and add up the spots "
        "on top. That sum is the total."
    )
    first, second = ways(COMMONEST)[-2]
    yield LessonQuestion(
        "What is the total?",
        str(COMMONEST),
        f"Add the spots: {first} + {second} = {COMMONEST}.",
        dice=(first, second),
        hint="Count the spots on each die, and add the two numbers.",
    )
    yield (
        f"Think of one die as red and the other as white. A total of {small} can come in "
        f"{count(small)} ways: {ways_words(small)}, with the red die first."
    )
    yield LessonQuestion(
        f"In how many ways can the dice make {middling}?",
        str(count(middling)),
        f"The ways are {ways_words(middling)}.",
        {str(count(middling) // 2): "Each pair counts twice, as either die may be the higher."},
        hint="Let the red die show 1, then 2, and so on. What must the white die show each time?",
    )
    rows = [[str(total), str(count(total)), ways_words(total)] for total in TOTALS]
    yield TextTable(["Total", "Ways", "Red die, white die"], rows, ">><")
    yield f"That is {ALL_WAYS} ways in all, and each is as likely as any other."
    yield LessonQuestion(
        "Which total will come most often?",
        str(COMMONEST),
        f"It has {count(COMMONEST)} ways, more than any other total.",
        {str(t): f"{t} has only {counted(count(t), 'way')}." for t in TOTALS if t != COMMONEST},
        hint="Look in the table for the total with the most ways.",
    )


def rules_to_read(game: Game) -> Iterator[LessonPart]:
    """The rule sheet's words, for a round that cannot be taught throw by throw."""
    yield f"One player, the {game.player}, throws the dice. These are the rules of this house."
    yield from round_steps(game, has_table=False)


def first_throw(game: Game, introduction: str, event_names: str) -> Iterator[LessonPart]:
    opening = first_taught(game)
    yield (
        f"One player, the {game.player}, throws the dice. Play goes in rounds, and the "
        f"{game.player} wins or loses each one."
    )
    yield introduction
    yield outlook_table(game, opening)
    targets = [each.target for each in races(game, opening)]
    if targets:
        yield f"A {target_name(game)} means that the round goes on. The next lesson shows how."
    won, lost, idle = winners(game, opening), losers(game, opening), game.totals(opening, NOTHING)
    for total in dict.fromkeys(
        (*won[:1], *lost[:1], *targets[1:2], *won[1:], *lost[-1:], *idle[:1], *targets[-1:])
    ):
        yield prediction(game, opening, total)
    yield event_names


def the_race(house: House, name_of_a_loss: str = "") -> Iterator[LessonPart]:
    game = house.game
    opening, target = first_taught(game), target_name(game)
    if not (examples := example_races(game, opening)):
        return
    won, lost = examples[0], examples[-1]
    if has_plain_races(game):
        total = f", {won.loser}," if key_total(game, opening) else ""
        yield (
            f"Once there is a {target}, the round is a race between two totals. The {game.player} "
            f"throws on until the {target} comes again, and wins, or {rival_words(game, opening)}"
            f"{total} comes first, and loses. No other total counts."
        )
    else:
        yield (
            f"Once there is a {target}, the round is a race. The {game.player} throws on until it "
            f"is won or lost. {race_rules(game)}"
        )
    if changes_sides(game, opening):
        yield (
            f"This is what trips most beginners. {rival(game, opening)} wins on the "
            f"{opening.stage}, and loses on every throw after it."
        )
    yield "Here is a whole round."
    yield from predictions(game, opening, [won.target, *idle_totals(game, won)[:2], won.winner])
    yield "And another."
    yield from predictions(game, opening, [lost.target, *idle_totals(game, lost)[2:3], lost.loser])
    yield sentences(name_of_a_loss, dice_pass(game), who_is_next(house))
    for each in races(game, opening):
        if others := sorted({*each.wins, *each.loses} - {each.target, each.loser}):
            yield "One more throw, from another round."
            yield prediction(game, each.phase, others[0])
            break
    yield Practice(opening)
