"""The result of a ruling: each throw, choice and bet, with the words that say what it meant."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from oddscalc.analysis.ruling import Declined, Played, Replay, WagerRecord
from oddscalc.betting.bet import Bet
from oddscalc.figures import exact
from oddscalc.houses.solved import Solved
from oddscalc.play.engine import BreakOff, ThrowDice
from oddscalc.play.hazard import KeepMain, LetItRide, NameMain
from oddscalc.play.position import Closed
from oddscalc.play.table import FeePaid, HandedBack, Unplayed
from oddscalc.play.wager import PaidWager, Wager
from oddscalc.text.bet_reading import description_of
from oddscalc.text.calls import call
from oddscalc.text.hazard import naming_words, riding_words, spoilt_words
from oddscalc.text.lines import outcome_name
from oddscalc.text.plain import PlainWords
from oddscalc.text.positions import at_phase
from oddscalc.text.staking import limits_note, price_note
from oddscalc.text.terms import terms
from oddscalc.text.timing import closed_words
from oddscalc.words import capitalised, counted, sentences

HANDED_BACK = "handed back"
WHY_UNPLAYED = {
    Unplayed.TAKEN_DOWN: "It was taken down.",
    Unplayed.UNCOVERED: "Nobody covered it.",
    Unplayed.LINE_BET_GONE: "The bet that it stood behind has gone.",
}


@dataclass(frozen=True)
class Called:
    number: int
    throw: str
    total: int
    event: str
    meaning: str
    dice_pass: bool


@dataclass(frozen=True)
class CastersChoice:
    """The caster named the Main, or rode and kept it."""

    after: int
    """How many throws had been made."""
    choice: str
    """`named` or `rode`."""
    main: int | None
    fee: int | None
    """The fee in chips, where one is due and its amount is known."""
    meaning: str


@dataclass(frozen=True)
class Settled:
    bet: str
    reading: str
    result: str
    """One of win, push and lose, or `standing` if the throws did not settle it."""
    outcome: str | None = None
    """A push that no throw brought is `HANDED_BACK`."""
    throw: int | None = None
    """The number of the throw that settled it."""
    net: Fraction | None = None
    """The net for a stake of 1."""
    chips: int | None = None
    """The net for its stake, in whole chips, at the price that the table's paper gives."""
    stake: int | None = None
    """The chips in play."""
    cover: int | None = None
    """What the other side put up, where a player covers it."""
    made: int = 0
    """How many throws came before it."""
    worth: Fraction | None = None
    """Its mean net for a stake of 1, as things stood when the game broke off."""
    shared: int | None = None
    """The net in chips, if it is then shared by its odds."""
    notes: tuple[str, ...] = ()
    player: str | None = None
    """Whose it is, in a night's log."""
    against: str | None = None
    """The player who put up the other side."""


@dataclass(frozen=True)
class Ruling:
    house: str
    throws: tuple[Called, ...]
    position: str
    """Where the round stands after the last throw."""
    bets: tuple[Settled, ...]
    choices: tuple[CastersChoice, ...]
    broke_off: bool


class BetReading(NamedTuple):
    title: str
    """The bet's name, and when it was made."""
    terms: str

    def __str__(self) -> str:
        return sentences(*self)


def as_read(record: WagerRecord | Declined) -> BetReading:
    if isinstance(record, Declined):
        words = PlainWords(record.bet.game.dice.count)
        return BetReading(_title(record.bet, record.table.throws), terms(record.bet, words))
    solved, made_by = record.wager.bet.solved, record.made_by
    bet, taken = solved.bet, solved.bet.taken
    said = _description(solved)
    if record.wager.player:
        return BetReading(_title(bet, record.wager.made), said)
    if made_by:
        rides = isinstance(made_by.move, LetItRide)
        return BetReading(_title(bet, made_by.before.throws, rides=rides), said)
    if taken and taken.strict and bet.start not in taken.phases:
        said = sentences(said, f"The house would not take it {at_phase(bet.game, bet.start)}.")
    return BetReading(_title(bet, 0), said)


@lru_cache(maxsize=256)  # a night's log has the same bets again and again
def _description(solved: Solved) -> str:
    return description_of(solved, in_a_ruling=True)


_price_note = lru_cache(maxsize=256)(price_note)


def _title(bet: Bet, throws: int, *, rides: bool = False) -> str:
    name = bet.name or capitalised(bet.phrase)
    if rides:
        return f"{name}, left to ride after throw {throws}."
    return f"{name}, made after throw {throws}." if throws else f"{name}."


def ruling(replay: Replay) -> Ruling:
    table, moves = replay.table, replay.moves
    return Ruling(
        house=table.house.name if table.game is table.house.game else table.game.title,
        throws=tuple(_called(m, m.move) for m in moves if isinstance(m.move, ThrowDice)),
        position=str(table.position.phase),
        bets=tuple(_declined(b) if isinstance(b, Declined) else _settled(b) for b in replay.bets),
        choices=tuple(
            _choice(m) for m in moves if isinstance(m.move, NameMain | LetItRide | KeepMain)
        ),
        broke_off=isinstance(moves[-1].move, BreakOff),
    )


def _called(played: Played, move: ThrowDice) -> Called:
    table, throw, last = played.after, move.faces[0], played.after.last
    meaning = call(table.game, played.before.position.phase, throw)
    meaning = sentences(meaning, "The dice pass." if last.dice_pass else "")
    return Called(table.throws, str(move), throw.total, last.event.key, meaning, last.dice_pass)


def _choice(played: Played) -> CastersChoice:
    table, move = played.after, played.move
    if not isinstance(move, NameMain):
        main = played.before.last.kept
        return CastersChoice(table.throws, "rode", main, None, riding_words(main))
    fee = next((each.chips for each in played.payments if isinstance(each, FeePaid)), None)
    said = naming_words(table.house, move.main, fee, has_players=bool(table.seats))
    return CastersChoice(table.throws, "named", move.main, fee, said)


def _declined(declined: Declined) -> Settled:
    bet, stake, table, why = declined
    reading = str(as_read(declined))
    offered = Settled(bet.phrase, reading, "standing", stake=stake, made=table.throws)
    return _handed_back(offered, closed_words(bet, table.position.phase, why))


def _handed_back(bet: Settled, why: str) -> Settled:
    chips, notes = None if bet.stake is None else 0, (*bet.notes, why)
    return replace(bet, result="push", outcome=HANDED_BACK, net=exact(0), chips=chips, notes=notes)


def _as_made(record: WagerRecord) -> Settled:
    wager, made_by = record.wager, record.made_by
    bet, reading = wager.bet.solved.bet, str(as_read(record))
    name = (
        f"{bet.phrase}, riding" if made_by and isinstance(made_by.move, LetItRide) else bet.phrase
    )
    throws = made_by.before.throws if made_by else wager.made
    made = Settled(
        name, reading, "standing", made=throws, player=wager.player, against=wager.against
    )
    if not wager.stake:
        return made
    return replace(made, stake=wager.stake, cover=wager.cover, notes=(*_stake_notes(wager),))


def _stake_notes(wager: Wager) -> Iterator[str]:
    if wager.excess:
        yield f"{counted(wager.excess, 'chip')} of the {wager.offered:,} went back unplayed."
    if not wager.player and (outside := limits_note(wager)):  # a player's were checked
        yield outside
    if in_chips := _price_note(wager.bet.solved):
        yield in_chips


def _settled(record: WagerRecord) -> Settled:
    made = _as_made(record)
    if record.ended_by is None or record.payment is None:
        return made
    if isinstance(record.payment, HandedBack):
        return _unplayed(made, record.payment, record.ended_by)
    paid: PaidWager = record.payment
    commission = f"The result includes a commission of {counted(paid.commission, 'chip')}."
    return replace(
        made,
        result=paid.settlement.side.value,
        outcome=outcome_name(paid.settlement),
        throw=record.ended_by.after.throws,
        net=paid.wager.bet.solved.net(paid.settlement),
        chips=paid.net if made.stake else None,
        notes=(*made.notes, commission) if paid.commission else made.notes,
    )


def _unplayed(made: Settled, payment: HandedBack, ended_by: Played) -> Settled:
    (wager, why), table = payment, ended_by.before
    if isinstance(why, Closed):
        return _handed_back(made, closed_words(wager.bet.solved.bet, table.position.phase, why))
    if why is Unplayed.MAIN_CHOSEN:
        named = isinstance(ended_by.move, NameMain)
        return _handed_back(made, spoilt_words(None if wager.player else table.throws, named=named))
    if why is not Unplayed.BROKE_OFF:
        return _handed_back(made, WHY_UNPLAYED[why])
    return replace(
        _handed_back(made, "The game broke off."),
        worth=wager.worth(table.position) if wager.bet.solved.bet.priced else None,
        shared=wager.shared(table.position) if wager.stake else None,
    )
