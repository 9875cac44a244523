"""The words of a plan: its bets, its one rule, its rides, and what must be said beside it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from oddscalc.analysis.best.play import BestPlay
from oddscalc.analysis.best.simple_plans import SimplePlan
from oddscalc.analysis.best.stakes import Stake
from oddscalc.play.hazard import named_main
from oddscalc.play.wager import TableBet
from oddscalc.text.bet_reading import heading_of, reading_of
from oddscalc.text.chips import rounding_words, stakes_words
from oddscalc.text.hazard import fee_note
from oddscalc.text.staking import price_note
from oddscalc.words import capitalised, counted, listed, sentences, so_often


def bet_words(bet: TableBet) -> str:
    """Its name or phrase, with a price that is not the house's."""
    solved = bet.solved
    name = heading_of(solved) or str(solved.bet.name)
    is_priced_here = not solved.offer or solved.offer.repriced
    price = solved.bet.single_price
    return f"{name} at {price}" if is_priced_here and price else name


def rule_words(play: BestPlay, simple: SimplePlan) -> str:
    (bet, main, _), goal, caster = simple.option, play.problem.goal, play.caster
    on = "" if caster else f" on {bet_words(bet)}"
    most = bet.limits.maximum
    limit = f", up to the limit of {most:,}" if most and most < goal else ""
    bold = f"Stake{on} what would bring you to {goal:,}, or else all that you can{limit}."
    said = f"Always stake {simple.steady:,}{on}." if simple.steady else bold
    if not caster:
        return said
    habits = []
    if main:
        habits.append(f"always name Main {main}")
    elif len(caster.mains) > 1:
        habits.append("always throw for the Main")
    if caster.rides:
        habits.append("never ride")
    return sentences(said, f"{capitalised(', and '.join(habits))}." if habits else "")


def ride_words(rides: Mapping[int, int]) -> str:
    """`ride on Main 5 or 9, and twice on Main 7`."""
    mains = defaultdict(list)
    for main, times in sorted(rides.items()):
        mains[times].append(main)
    said = []
    for times in sorted(mains):
        on = f"on Main {listed(mains[times])}"
        said.append(f"{so_often(times)} {on}" if times > 1 else on)
    return f"ride {', and '.join(said)}" if rides else ""


def ceiling_words(play: BestPlay) -> str:
    if not play.favourable:
        return "No useful stake here gains on average, so no plan can beat a fair game."
    stake: Stake = play.favourable.label
    main = f" with Main {stake.main}" if stake.main and not named_main(stake.bet.solved) else ""
    return (
        f"A stake of {counted(stake.chips, 'chip')} on {bet_words(stake.bet)}{main} gains on "
        "average, so here a plan may beat a fair game."
    )


def notes_on(play: BestPlay) -> Iterator[str]:
    """Notes on the limits, and on each bet that the plan or its one rule makes."""
    stakes: dict[TableBet, list[Stake]] = defaultdict(list)
    for choice in (*play.plan.values(), play.simple.plan[0, play.start]):
        stakes[choice.action.label.bet].append(choice.action.label)
    yield stakes_words(play.house.chips)
    for bet, made in stakes.items():
        if said := sentences(*_notes_on_a_bet(bet, made)):
            yield f"{bet_words(bet)}: {said}"


def _notes_on_a_bet(bet: TableBet, stakes: Sequence[Stake]) -> Iterator[str]:
    solved = bet.solved
    if not solved.offer or solved.preface:
        yield reading_of(solved)
    yield price_note(solved)
    if bet.takes_odds:
        yield "The full odds always go behind it, beside the stake."
    if solved.bet.has_commission:
        yield "Its commission is paid beside the stake."
    if any(bet.exact_stakes(each.chips) != (each.chips,) for each in stakes):
        rounding = rounding_words(bet.rounding, with_commission=solved.bet.has_commission)
        yield f"{capitalised(rounding)}, and the plan allows for that."
    if main := named_main(solved):
        paid = "The fee for naming the Main is paid beside the stake."
        yield paid if stakes[0].fee else fee_note(solved.house, main, 0)
