"""A round as a beginner is told it. Every total and name in these words comes from its table."""

from oddscalc.document.model import TextTable
from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING, Game, Phase
from oddscalc.games.summary import summary
from oddscalc.games.two_dice import ways
from oddscalc.houses.house import House
from oddscalc.teaching import rounds
from oddscalc.teaching.rounds import first_throw_name, losers, openings, target_name, winners
from oddscalc.text.calls import call
from oddscalc.text.rounds import dice_pass, stage_rule
from oddscalc.words import capitalised, listed, sentences, with_article


def ways_words(*totals: int) -> str:
    return listed((f"{first}-{second}" for total in totals for first, second in ways(total)), "and")


def standing(game: Game, phase: Phase) -> str:
    """Where the round stands, without saying what any throw will do."""
    held = [f"the {name} is {total}" for name, total in phase.numbers]
    if phase.stage == first_throw_name(game):
        return capitalised(", and ".join([*held, f"this is the {phase.stage}."]))
    return f"{capitalised(listed(held, 'and'))}." if held else f"There is no {game.kept} yet."


def outlook(game: Game, phase: Phase) -> list[tuple[str, str]]:
    """Which totals do what, in words that read on from the totals."""
    setting = {f"becomes the {e.sets}": game.totals(phase, e) for e in game.events if e.sets}
    settling = {"wins": winners(game, phase), "loses": losers(game, phase)}
    does = settling | setting if phase.stage == first_throw_name(game) else setting | settling
    rest = [("any other", "does nothing")] if game.totals(phase, NOTHING) else []
    return [(listed(totals), verb) for verb, totals in does.items() if totals] + rest


def outlook_words(game: Game, phase: Phase) -> str:
    return capitalised("; ".join(map(" ".join, outlook(game, phase)))) + "."


def outlook_table(game: Game, opening: Phase) -> TextTable:
    return TextTable([f"On the {opening.stage}", "What it does"], outlook(game, opening), "<<")


def first_throw_grid(game: Game) -> TextTable:
    """For each key total, the first throws that do not begin a race."""
    columns = {
        "Wins at once": [winners(game, at) for at in openings(game)],
        "Loses at once": [losers(game, at) for at in openings(game)],
    }
    if any(idle := [game.totals(at, NOTHING) for at in openings(game)]):
        columns["Thrown again"] = idle
    rows = [
        [str(rounds.key_total(game, at)), *(listed(totals) or "none" for totals in row)]
        for at, *row in zip(openings(game), *columns.values(), strict=True)
    ]
    return TextTable([str(game.kept), *columns], rows, ">" + "<" * len(columns))


def other_first_throws(game: Game) -> str:
    """The first throws that begin a race, once those that win and lose have been named."""
    is_any_idle = any(game.totals(at, NOTHING) for at in openings(game))
    return "Any other total that is not thrown again" if is_any_idle else "Any other total"


def rival_words(game: Game, opening: Phase) -> str:
    """The total that loses every race: `the Main`, or `a 7`."""
    return f"the {game.kept}" if game.kept else with_article(str(rounds.rival(game, opening)))


def race_rules(game: Game) -> str:
    """What wins and loses each race, for a game whose races are not all plain."""
    stage = summary(game)[-1]
    if not stage.varies_with:
        return stage_rule(game, stage)
    # The rule sheet would point to a table here.
    said, plain = [], []
    for race in rounds.every_race(game):
        if race.is_plain(rounds.rival(game, race.opening)):
            plain.append(race)
        else:
            won, lost = race.sides
            said.append(f"{capitalised(str(race.phase))} is won by {won}, and lost by {lost}.")
    if plain:
        said.append(
            f"Any other {stage.varies_with} wins if it comes again before {plain[0].loser}."
        )
    return sentences(*said, "No other total counts.")


def round_in_brief(game: Game, opening: Phase) -> str:
    """What each first throw does, and how a race then ends."""
    first, target = outlook_words(game, opening), target_name(game)
    if not rounds.races(game, opening):
        return first
    if not rounds.has_plain_races(game):
        return f"{first} Then comes the race. {race_rules(game)}"
    return f"{first} A {target} wins if it comes again before {rounds.rival(game, opening)}."


def called(game: Game, phase: Phase, total: int) -> str:
    """The table's call, with the total first."""
    words = call(game, phase, Throw.of(*rounds.faces(total)))
    return words if game.rule(phase, total).event.sets else f"The throw is {total}. {words}"


def who_is_next(house: House) -> str:
    return house.chip_rules.get("dice") or "The dice go to the player on the left."


def passing(game: Game) -> str:
    return f"{dice_pass(game)} The next player is then the {game.player}."
