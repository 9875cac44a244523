"""What a Hazard cloth says, whatever its shape: a row for each Main, the side bets and the key."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from oddscalc.betting.proportion import Proportion
from oddscalc.editions.hazard.rules import rules_of
from oddscalc.editions.hazard.table import figures_of
from oddscalc.games.game import NOTHING, Game, Phase
from oddscalc.games.hazard import (
    CHANCE_STANDS,
    MAIN_SET,
    MAIN_THROW,
    at_main,
    is_a_plain_race,
    mains,
)
from oddscalc.games.summary import summary
from oddscalc.houses.hazard import CASTER
from oddscalc.messages import gettext
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.layout.bet_spots import SideBet, side_bet
from oddscalc.pieces.layout.parts import price_key
from oddscalc.play.prices import at_the_table, proportion
from oddscalc.text.rounds import stage_rule
from oddscalc.words import sentences

_FIRST_THROW_BETS = "First-throw Nick", "First-throw Out"


@dataclass(frozen=True)
class NicksOrOuts:
    """The Nicks or the Outs of one Main, and the price of a bet on them."""

    throws: tuple[object, ...]
    price: Proportion | None


@dataclass(frozen=True)
class MainRow:
    """A price is None where the house takes no such bet."""

    total: int
    price: Proportion | None
    nick: NicksOrOuts
    out: NicksOrOuts
    chances: dict[int, Proportion | None]


def rows(facts: Facts) -> list[MainRow]:
    game, found = facts.house.game, []
    on_nick, on_out = map(facts.usual, _FIRST_THROW_BETS)
    for total, main in figures_of(facts.house).mains.items():
        first = at_main(game, total)
        found.append(
            MainRow(
                total,
                _price(facts.usual(f"Main is {total}"), game.home),
                NicksOrOuts(main.nick, _price(on_nick, first)),
                NicksOrOuts(main.out, _price(on_out, first)),
                {c: _price(facts.unlisted, at_main(game, total, c)) for c in main.chances},
            )
        )
    return found


def _price(bet: HouseBet | None, phase: Phase) -> Proportion | None:
    solved = bet and bet.made_at(phase)
    return proportion(solved) if solved else None


def usual_side_bets(facts: Facts) -> list[SideBet]:
    """The game's own boxes. Their prices stand by the Mains."""
    is_fixed = len(mains(facts.house.game)) == 1
    when = gettext("before the round") if is_fixed else gettext("once the Main is known")
    ours = dict.fromkeys(facts.named(_FIRST_THROW_BETS), when)
    if facts.unlisted:
        ours[facts.unlisted] = gettext("once it is set")
    found = [
        SideBet(bet.offer.name, bet.offer.label or words, facts.house.banks(bet.offer))
        for bet, words in ours.items()
    ]
    if on_main := facts.group("main"):
        words = on_main[0].offer.label or gettext("say which, before it is thrown")
        found.insert(0, SideBet(gettext("The Main"), words, facts.house.banks(on_main[0].offer)))
    return found


def chosen_side_bets(facts: Facts) -> Iterator[SideBet]:
    """A box for each bet in `on_cloth` that has no place already."""
    placed = [*facts.group("main"), *facts.named([CASTER])]
    home = facts.house.game.home
    for bet in facts.on_cloth:
        if bet not in facts.named(_FIRST_THROW_BETS):
            if bet not in placed:
                yield side_bet(bet)
        elif home.stage == MAIN_THROW:
            words = gettext("before the Main is thrown")
            yield replace(side_bet(bet), words=words, price=_price(bet, home), pay_table=())


def main_note(facts: Facts) -> str:
    """How the Main is set."""
    rules = rules_of(facts.house)
    if not rules.main_is_thrown:
        return gettext("the caster names it") if rules.main_may_be_chosen else gettext("always")
    if not _is_usual_main_throw(facts.house.game):
        return gettext("throw for it")
    return gettext("throw for any of these")


def chance_note(game: Game) -> str:
    # Translators: these two follow the heading "The Chance".
    if _chance_races_the_main(game):
        return gettext("is any other total. Throw it again before the Main to win")
    return gettext("is any other total")


def _is_usual_main_throw(game: Game) -> bool:
    """Whether any throw of a Main's total sets it, and every other is thrown again."""
    return all(
        rule.event == (MAIN_SET if throw.total in mains(game) else NOTHING)
        for phase in game.phases(MAIN_THROW)
        for throw, rule in game.table[phase].items()
    )


def _chance_races_the_main(game: Game) -> bool:
    return all(is_a_plain_race(game, phase) for phase in game.phases(CHANCE_STANDS))


def keys(facts: Facts, true_odds: str) -> list[str]:
    """The key in full, and for when there is no room for that. It says `true_odds` if they are."""
    game = facts.house.game
    bets = [*facts.group("main", "first throw"), *filter(None, [facts.unlisted])]
    # A first-throw bet has other prices before there is a Main, which the rows do not show.
    shown = (
        at_the_table(solved)
        for bet in bets
        for solved in bet.offered.everywhere
        if solved.bet.start.numbers or bet.offer.group == "main"
    )
    are_true = bets and all(paid.edge_per_bet == 0 for paid in shown)
    key = sentences(true_odds if are_true else "", price_key(facts))
    changed: dict[str, bool] = {
        MAIN_THROW: not _is_usual_main_throw(game),
        CHANCE_STANDS: not _chance_races_the_main(game),
    }
    told = [
        gettext("{stage}: {rule}", stage=each.stage.title, rule=stage_rule(game, each))
        for each in summary(game)
        if changed.get(each.stage.name)
    ]
    pointer = gettext("This house changes the usual game: see the rule sheet.") if told else ""
    return [sentences(*told, key), sentences(pointer, key)]
