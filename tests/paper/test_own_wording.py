"""A house's own bets and rules read as a person would say them, and no less exactly for that."""

from random import Random

import pytest

import oddscalc
from oddscalc.editions.choose import facts_of
from oddscalc.games.summary import summary
from oddscalc.houses.load import load
from oddscalc.pieces import bet_rows
from oddscalc.pieces.guide.chart import chart
from oddscalc.text.positions import phases_words
from oddscalc.text.rounds import stage_rule
from tests.houses.own_games import PASSAGE, TWO_STEP
from tests.paper.reader import is_meant
from tests.paper.test_wording import hazard, row_of, rows_of

EVEN_IF = ", even if the throw would win or lose the bet"
TIE = "A throw that would both win and lose counts as a win."


def craps(text):
    return oddscalc.read_house(f'extends = "craps"\n{text}')


def terms_of(wins, more=""):
    return row_of(craps(f'[bets.Mine]\nwins = "{wins}"\npays = "1 to 1"\n{more}'), "Mine").words


def last_rule(game):
    return stage_rule(game, summary(game)[-1])


@pytest.mark.parametrize(
    ("wins", "pushes", "said"),
    [
        ("over 7 next throw", "2", "on a 2"),
        ("over 7 next throw", "12", f"on a 12{EVEN_IF}"),
        ("6 before 7", "5", "on a 5"),
        ("6 before 7", "doubles", f"on a double{EVEN_IF}"),
        ("6 before seven-out", "7", f"on a 7{EVEN_IF}"),
        ("no 7 in 3 throws", "2", f"on a 2{EVEN_IF}"),
        ("6 before 7", "3 and craps", "once both a 3 and craps have come"),
        ("craps before natural", "(craps and 3) at once", f"on craps on 3{EVEN_IF}"),
    ],
)
def test_a_returned_stake_overrules_only_a_throw_that_could_win_or_lose(wins, pushes, said):
    assert f"The stake is returned {said}." in terms_of(wins, f'pushes = "{pushes}"')


def test_a_family_says_what_is_true_of_any_member():
    house = hazard(
        '[bets."Mine {n}"]\neach = [5, 6, 8]\nwins = "{n} before 7"\npushes = "doubles"\n'
        'pays = "1 to 1"'
    )
    assert EVEN_IF not in row_of(house, "Mine 5").words
    assert EVEN_IF in rows_of(house)["Mine 5, 6, 8"].words


@pytest.mark.parametrize(
    ("wins", "said"),
    [
        (
            "point made the hard way before point made or seven-out, ties win",
            "Wins if a made point on a double comes before any other made point or a seven-out.",
        ),
        ("hard 8 before 8 or 7, ties win", "Wins if a hard 8 comes before any other 8 or a 7."),
        ("doubles before 8, ties win", f"Wins if a double comes before an 8. {TIE}"),
        (
            "hard 8 before 8 or doubles, ties win",
            f"Wins if a hard 8 comes before an 8 or a double. {TIE}",
        ),
        (
            "the same total twice in a row within 5 throws",
            "Wins if the same total comes twice in a row in the next five throws.",
        ),
        (
            "4 then 5 then 6 before two 7s",
            "Wins if a 4, a 5 and a 6 come in that order before two 7s. They need not come in a "
            "row.",
        ),
        (
            "12 before 4 then 5 then 6",
            "Wins if a 12 comes before the dice have given a 4, later a 5 and later still a 6.",
        ),
    ],
)
def test_what_wins(wins, said):
    assert terms_of(wins).removesuffix(" Bet before a come-out.") == said


@pytest.mark.parametrize(
    ("counts", "said"),
    [
        (
            "true",
            "Ends on a natural, craps, or the throw after a new point. Pays once, for the best "
            "result up to and including that throw.",
        ),
        (
            "false",
            "Pays once, for the best result before a natural, craps, or the throw after a new "
            "point. The last throw does not count.",
        ),
    ],
)
def test_the_end_of_a_bet_with_several_lines(counts, said):
    house = craps(
        '[bets.Mine]\nends = "natural or craps or (point set followed by any throw)"\n'
        f'last_throw_counts = {counts}\npays = {{ 6 = "1 to 1", "two 7s or 7" = "3 to 1" }}'
    )
    assert row_of(house, "Mine").words.startswith(said)


def test_a_sequence_of_all_the_dice_cannot_be_longer():
    house = oddscalc.read_house(
        '[game]\ndice = 5\n[bets.Run]\nends = "next throw"\n'
        'pays = { "straight of 4" = "2 to 1", "straight of 5" = "9 to 1" }'
    )
    names = [line.name for line in row_of(house, "Run").prices]
    assert names == ["at least four faces in sequence", "five faces in sequence"]


def test_a_count_of_rounds_won_needs_every_way_to_win():
    assert row_of("craps", "Ride the Line").words.startswith(
        "Pays by how many rounds the shooter wins before a seven-out."
    )
    house = craps(
        '[bets.Mine]\ncounts = "natural or craps"\nends = "seven-out"\npays = { 2 = "1 to 1" }'
    )
    assert row_of(house, "Mine").words.startswith("Pays by the number of naturals and craps")


def test_in_prose_the_first_tier_is_called_a_count():
    (fire,), (field,) = (row_of("craps", name).figures for name in ("Fire Bet", "Field"))
    assert [line.name for line in fire.table_in_prose] == ["a count of 4", "5", "6"]
    assert [line[1:] for line in fire.table_in_prose] == [line[1:] for line in fire.table]
    assert field.table_in_prose == field.table


def test_faces_are_listed_only_where_some_are_not_offered():
    rows = rows_of(load("craps"))
    assert rows["Hard hop"].words.startswith("Pick any double.")
    assert rows["Easy hop"].words.startswith("Pick any two different faces.")
    assert bet_rows.family_terms(rows["Hard hop"].bets[:3]).startswith(
        "Pick one of 1-1, 2-2 or 3-3."
    )
    assert bet_rows.family_terms(rows["Easy hop"].bets[1:]).startswith("Pick one of 3-1, 3-2,")


def test_one_limit_on_odds_is_a_multiple_of_the_stake():
    said = row_of(craps('rules.odds = "2x"'), "Pass Line").words
    assert said.endswith("You may add odds of up to 2x the stake.")


def test_any_positions_are_named_as_just_those():
    game, luck = load("hazard").game, Random(1)
    chances = game.phases("chance")
    for _ in range(300):
        totals = luck.sample(range(4, 11), luck.randint(0, 4))
        some = {phase for phase in chances if any(n in totals for _, n in phase.numbers)}
        some ^= {*luck.sample([*game.table], luck.randint(0, 3))}
        for these in filter(None, (some, {*chances} - some)):
            said = phases_words(game, [phase for phase in game.table if phase in these])
            assert {phase for phase in game.table if is_meant(said, phase, game)} == these, said


def test_many_positions_are_named_in_brief():
    game = load("hazard").game
    chances = game.phases("chance")
    assert phases_words(game, chances[1:]) == "any Main and Chance, except Main 5, Chance 4"
    sixes = [phase for phase in chances if 6 in dict(phase.numbers).values()]
    assert phases_words(game, sixes) == "Main 6 with any Chance; or Chance 6 with any Main"


def test_a_fixed_main_is_not_any_main():
    game = hazard("rules.main = 7").game
    chances = game.phases("chance")
    assert phases_words(game, [chances[0], chances[-1]]) == "Main 7, Chance 4 or 10"
    assert phases_words(game, chances) == "Main 7 with any Chance"


def test_a_whole_stage_needs_no_numbers():
    game = oddscalc.read_house(TWO_STEP).game
    gasps = game.phases("last gasp")
    assert phases_words(game, gasps) == "the last gasp"
    assert phases_words(game, gasps[:2]) == "the last gasp, with mark 5 or 6"


def test_a_rule_for_a_whole_stage_is_told_once():
    doubles = '[game.phases.chance]\ndoubles = "throw again"\n'
    assert last_rule(hazard(doubles).game).endswith(
        "No other throw counts. One rule overrides the others. On a double, throw again."
    )
    # It is no longer true of the whole stage.
    said = last_rule(hazard(f'{doubles}[game.phases."main 7 chance 4"]\n"2-2" = "out"').game)
    assert "overrides" not in said
    assert "At Main 6 with any Chance; or Chance 6 with any Main there is an exception." in said


def test_a_long_description_of_a_throw_does_not_come_first():
    assert last_rule(oddscalc.read_house(PASSAGE).game).startswith(
        "Keep throwing. The caster wins on a throw with at least two dice alike and a total of 11 "
        "or more: that is a pass."
    )


def test_a_family_with_two_prices_names_the_members_at_each():
    house = oddscalc.read_house(
        'name = "Pairs"\n[game]\ndice = 2\n[bets."Pair {n}"]\nwins = "{n} next throw"\n'
        'each = ["2-1", "3-1", "4-1", "5-1", "6-1", "3-2"]\npays = "15 to 1"\n'
        '[pays]\n"pair 3-2" = "12 to 1"'
    )
    facts = facts_of(house)
    names = [name for name, _ in facts.edition.odds_grid(facts).rows]
    assert names == ["Pair 2-1, 3-1, 4-1, 5-1, 6-1", "Pair 3-2"]


def test_the_guides_chart_names_a_whole_family_only_if_all_of_it_has_that_edge():
    def hops(house):
        bars, _ = chart(facts_of(house).group("easy hop"))
        return [bar.names for bar in bars]

    assert hops(load("craps")) == ["Easy hop"]
    repriced, others = hops(craps('[pays]\n"easy hop 6-5" = "16 to 1"'))
    assert repriced == "Easy hop 6-5"
    assert others.startswith("Easy hop 2-1, 3-1,") and others.endswith("6-3, 6-4")


def test_several_bets_take_a_plural_verb():
    asked = oddscalc.odds("expected value of $5 on place 6 and $5 on place 8", house="craps").asked
    assert asked.sentence == (
        "On average, these bets lose about $0.15. Paid in whole chips, they lose about $0.91."
    )


def test_come_odds_may_be_added_during_a_come_out():
    assert row_of("craps", "Come odds on 6").words == (
        "Wins if a 6 comes before a 7. If the table's come-out would settle it, the stake is "
        "returned. Add it at any time to a Come bet that is on this number."
    )
    assert row_of("craps", "Pass odds").words.count("while a point is on") == 1
