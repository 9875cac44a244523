"""From the text of a system to its bets, each with its stake."""

from dataclasses import replace

from oddscalc.analysis.staking import Progression
from oddscalc.analysis.systems.wagers import SystemBet, WrittenSystem
from oddscalc.betting.automata.layers import depends_on_phase
from oddscalc.betting.bet import WhenTaken
from oddscalc.betting.language.prices import read_price
from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.houses.house import House
from oddscalc.houses.load import HouseLike, load
from oddscalc.houses.solve import can_be_called_off, on_a_come_out, wherever_taken
from oddscalc.houses.solved import Solved
from oddscalc.play.wager import TableBet, Wager
from oddscalc.reading.asked import in_the_language
from oddscalc.reading.find import clauses_of, find, house_for
from oddscalc.reading.named_systems import find_named
from oddscalc.reading.progression import read_progression
from oddscalc.reading.staking import check_priced, check_stake_is_allowed
from oddscalc.reading.system_text import StakedText, spelt_out, split_system
from oddscalc.words import quoted


def read_system(written: str, house: HouseLike | None, choice: DiceChoice) -> WrittenSystem:
    named = None if house is None else load(house)
    bets, name, all_rest = split_system(written, named)
    bets = [each._replace(bet=in_the_language(each.bet, named, choice)) for each in bets]
    chosen = named or house_for(clauses_of(each.bet, None) for each in bets)
    staked, texts = zip(*(_staked(each, chosen, choice, all_rest) for each in bets), strict=True)
    return WrittenSystem(chosen, [*staked], [*texts], name)


def named_system(name: str, total: int | None, house: House, choice: DiceChoice) -> WrittenSystem:
    """A system that `find_named` knows, with `total` chips on it."""
    called = find_named(name)
    assert called
    bets = spelt_out(called[0], total or called[1])
    staked, texts = zip(*(_staked(each, house, choice) for each in bets), strict=True)
    return WrittenSystem(house, [*staked], [*texts], called[0].name)


def _staked(
    written: StakedText, house: House, choice: DiceChoice, all_rest: bool | None = None
) -> tuple[SystemBet, str]:
    """The bet wherever it is taken, and its text as the answer gives it."""
    price = read_price(written.price) if written.price else None
    clauses = clauses_of(written.bet, house)
    dice, offer = choice.also(clauses.dice).for_game(house.game), house.any_bet(clauses.text)
    if clauses.given and clauses.given.rounds:
        raise Refusal(f"{quoted(written.bet)} is under way, and a system's bets are made afresh.")
    if offer and not clauses.given:
        everywhere = wherever_taken(offer, house, dice, clauses, price)
        phrase = offer.name.lower()
        if odds := clauses.with_odds and everywhere[0].bet.odds:
            phrase += f" with {odds.limit} odds"
    else:
        everywhere = [_when_it_starts(find(clauses, house, choice, price))]
        phrase = everywhere[0].bet.phrase
    for each in everywhere:
        check_priced(each.bet, phrase)
    if written.rests is None and (
        can_be_called_off(everywhere[0].bet) or not house.rulebook.has_come_out
    ):
        written = written._replace(rests=all_rest)
    if written.rests is not None:
        everywhere = [on_a_come_out(each, rests=written.rests) for each in everywhere]
    table_bets = tuple(map(TableBet, everywhere))
    check_stake_is_allowed(table_bets[0], written.stake)
    Wager.of(table_bets[0], written.stake)  # refuses a stake that would all be handed back
    only_at = everywhere[0].bet.start if clauses.given else None
    progression = _progression(written, table_bets[0])
    bet = SystemBet(written.stake, written.up_to, table_bets, only_at, progression)
    return bet, _text(written._replace(bet=phrase))


def _text(written: StakedText) -> str:
    text = f"{written.stake} on {written.bet}"
    text += f" pays {written.price}" if written.price else ""
    text += f" up to {written.up_to} bets" if written.up_to > 1 else ""
    if written.rests is not None:
        text += f" {'off' if written.rests else 'working'} on the come-out"
    return text + (f" ({written.progression})" if written.progression else "")


def _progression(written: StakedText, bet: TableBet) -> Progression | None:
    if written.progression is None:
        return None
    progression = read_progression(written.progression, written.stake, bet)
    if not progression.cap:
        raise Refusal(
            f"A system's figures are those of the long run, so {quoted(written.progression)} "
            'needs a cap. Add one inside the brackets: "up to 8 units".'
        )
    return progression


def _when_it_starts(solved: Solved) -> Solved:
    """A phrase on the game is taken where it starts, as it would be on a house's list."""
    bet = solved.bet
    if bet.name or not depends_on_phase(bet.watched_game.watcher):
        return solved
    taken = WhenTaken((bet.start,), (bet.start.stage,), strict=False)
    return replace(solved, bet=replace(bet, taken=taken))
