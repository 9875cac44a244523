"""What must be said of a stake: its price in chips, its rounding, the fee and a progression."""

from collections.abc import Sequence

from oddscalc.analysis.staking import Progression, Round, StakeChange
from oddscalc.betting.automata.watchers import Side
from oddscalc.houses.solved import Solved
from oddscalc.play.hazard import named_main
from oddscalc.play.prices import is_banked, rounded
from oddscalc.play.wager import TableBet, Wager
from oddscalc.text.chips import in_chips_words, rounding_words
from oddscalc.text.hazard import fee_note
from oddscalc.words import counted, listed, quoted, sentences


def limits_note(wager: Wager) -> str:
    """Empty for a stake that the house's limits allow."""
    if wager.bet.allows(wager.offered):
        return ""
    return sentences("The stake is outside the house's limits.", other_side_note(wager))


def other_side_note(wager: Wager) -> str:
    """Why a stake that is itself within the limits is not allowed."""
    if not wager.bet.solved.house.chips.allows(wager.offered):
        return ""
    other_side = counted(wager.other_side, "chip")
    return f"The limits also hold for the other side, which is {other_side}."


def price_note(solved: Solved) -> str:
    """The price in chips, if that is not the bet's own."""
    price = rounded(solved)
    return (
        f"At the table it pays {in_chips_words(price, banked=is_banked(solved))}." if price else ""
    )


def rounding_note(table_bet: TableBet, stake: int) -> str:
    """How the stake is rounded, if it does not pay exactly."""
    bet, nearest = table_bet.solved.bet, table_bet.exact_stakes(stake)
    if nearest == (stake,):
        return ""
    hint = f" A stake of {listed(nearest)} pays exactly." if nearest else ""
    where = f" at {bet.start}" if bet.start != bet.game.home else ""
    return (
        f"A stake of {stake:,} cannot be paid in whole chips{where}, so "
        f"{rounding_words(table_bet.rounding, with_commission=bet.has_commission)}.{hint}"
    )


def round_notes(played: Round) -> tuple[str, ...]:
    bet = played.wager.bet
    main = named_main(bet.solved)
    fee = fee_note(bet.solved.house, main, played.fee) if main else ""
    notes = price_note(bet.solved), rounding_note(bet, played.wager.offered), fee
    return tuple(filter(None, notes))


def come_out_words(bets: Sequence[Solved]) -> str:
    """Whether each bet on the numbers is working during a come-out, since tables differ."""
    names: dict[bool, list[str]] = {False: [], True: []}
    for solved in bets:
        rulebook, rests = solved.house.rulebook, solved.bet.watched_game.rests
        if rests or (solved.offer and rulebook.stays_up(solved.offer)):
            names[rests].append(solved.bet.name or quoted(solved.bet.phrase))
    said = []
    for rests, state in ((False, "working"), (True, "off")):
        if called := [*dict.fromkeys(names[rests])]:
            said.append(f"{listed(called, 'and')} {'are' if len(called) > 1 else 'is'} {state}")
    return f"On a come-out, {'; '.join(said)}." if said else ""


def progression_words(progression: Progression) -> str:
    first, changes, cap = progression.first, progression.changes, progression.cap
    back = f"returns to {first:,}"
    loss, win = (_change_words(changes[s]) if s in changes else back for s in (Side.LOSE, Side.WIN))
    falls = any(change.plus < 0 for change in changes.values())
    whose = ", the table's limit" if progression.table_caps else ""
    again = f", and from there {back}" if progression.starts_again else ""
    return sentences(
        f"After a loss the stake {loss}, and after a win it {win}.",
        f"It is never less than {first:,}." if falls else "",
        f"It rises no further than {cap:,}{whose}{again}." if cap else "It has no cap.",
    )


def _change_words(change: StakeChange) -> str:
    if change.plus:
        return f"{'rises' if change.plus > 0 else 'falls'} by {counted(abs(change.plus), 'chip')}"
    return "doubles" if change.times == 2 else "triples"
