"""The result of a night's log: a ruling, with each move in words, and the players' accounts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from oddscalc.analysis.ledger import LoggedNight, Transfer, nets, settle_up, transfers
from oddscalc.analysis.ruling import Played
from oddscalc.answers.ruling_result import Ruling, ruling
from oddscalc.betting.automata.watchers import Side
from oddscalc.figures import ratio
from oddscalc.play.bets import TakeDown
from oddscalc.play.engine import BreakOff, MakeWager, ThrowDice
from oddscalc.play.hazard import Cover, KeepMain, LetItRide, NameMain, PutUpStake, is_the_stake
from oddscalc.play.odds import point_of
from oddscalc.play.players import Join, Leave, PassDice
from oddscalc.play.table import FeePaid, HandedBack, Payment, Table, Unplayed
from oddscalc.play.wager import PaidWager, Wager
from oddscalc.text.calls import call
from oddscalc.words import listed, sentences


@dataclass(frozen=True)
class MoveMade:
    line: int
    move: str
    """As it was read."""
    meaning: tuple[str, ...]
    """What it did, and then what became of each bet."""
    payments: tuple[Transfer, ...]


@dataclass(frozen=True)
class NightRuling(Ruling):
    moves: tuple[MoveMade, ...]
    caster: str | None
    """Who holds the dice after the last move."""
    players: dict[str, int]
    """Each player's net in settled chips. With `house_net`, they sum to zero."""
    house_net: int
    settle_up: tuple[Transfer, ...]


def night_ruling(night: LoggedNight) -> NightRuling:
    moves = tuple(
        MoveMade(
            line,
            _as_read(played),
            (*filter(None, _meaning(played)),),
            tuple(each for payment in played.payments for each in transfers(payment, played)),
        )
        for line, played in zip(night.lines, night.replay.moves, strict=True)
    )
    found = nets(night.players, (each for move in moves for each in move.payments))
    return NightRuling(
        **vars(ruling(night.replay)),
        moves=moves,
        caster=night.replay.table.caster,
        players={player: found[player] for player in night.players},
        house_net=found[None],
        settle_up=tuple(settle_up(found)),
    )


def pays(transfer: Transfer) -> str:
    """`Bob pays the house`."""
    return f"{transfer.payer or 'the house'} pays {transfer.payee or 'the house'}"


def bet_name(wager: Wager, table: Table) -> str:
    """The wager's name. The caster's own is "The stake", which suits a loss as well as a win."""
    if is_the_stake(wager, table):
        return "The stake"
    offer = wager.bet.solved.offer
    point = offer and offer.own_round and point_of(wager, table.position.phase)
    return f"{wager.bet.name} on {point}" if point else wager.bet.name


def _in_a_sentence(wager: Wager, table: Table) -> str:
    name = re.sub("^The ", "the ", bet_name(wager, table))
    return f"{name} against {wager.against}" if wager.against else name


def _as_read(played: Played) -> str:
    before, move = played.before, played.move
    caster = before.caster or f"The {before.game.player}"
    match move:
        case ThrowDice():
            return str(move)
        case MakeWager(wager):
            return f"{wager.player} bets {wager.offered:,} on {_in_a_sentence(wager, before)}"
        case TakeDown(wager):
            return f"{wager.player} takes down {_in_a_sentence(wager, before)}"
        case BreakOff():
            return "Broke off"
        case Join(players):
            return f"{players[0]} joins" if before.seats else f"Players {', '.join(players)}"
        case Leave(player):
            return f"{player} leaves"
        case PassDice():
            return f"{caster} passes the dice"
        case PutUpStake(_, chips):
            return f"{caster} stakes {chips:,}"
        case Cover(player, chips):
            return f"{player} covers {chips or before.open_chips:,}"
        case NameMain(main):
            return f"{caster} names {main}"
        case LetItRide() | KeepMain():
            return f"{caster} rides"


def _meaning(played: Played) -> Iterator[str]:
    before, move, after, payments = played
    match move:
        case ThrowDice(faces):
            yield call(after.game, before.position.phase, faces[0])
        case MakeWager(wager):
            yield _terms(next(each for each in after.wagers if each not in before.wagers), wager)
        case Cover():
            share = next(each for each in after.wagers if each not in before.wagers)
            uneven = f"{share.against} has {share.other_side:,} against {share.stake:,}."
            yield sentences(
                uneven if share.other_side != share.stake else "",
                f"That leaves {after.open_chips:,} open."
                if after.open_chips
                else "It is all covered.",
            )
        case NameMain() if after.house.has_fee and not after.house.rulebook.fee:
            yield "The house has not set its fee, so none is counted."
        case LetItRide() if after.seats:
            staked = after.open_chips or sum(
                w.stake for w in after.wagers if w not in before.wagers
            )
            yield f"The stake is {staked:,}, on Main {before.last.kept} again."
    yield from (_paid(each, played) for each in payments)
    has_passed = isinstance(move, ThrowDice) and after.last.dice_pass
    if after.caster and (has_passed or after.caster != before.caster):
        yield f"{after.caster} has the dice."
    elif has_passed:
        yield "The dice pass."


def _terms(pile: Wager, added: Wager) -> str:
    price = pile.bet.proportion
    return sentences(
        f"The house hands back {added.excess:,}." if added.excess else "",
        f"That makes {pile.stake:,}." if pile.stake > added.stake else "",
        f"It pays {ratio(price.gain)}." if price else "",
        f"{pile.against} puts up {pile.other_side:,}." if pile.against else "",
    )


def _paid(payment: Payment, played: Played) -> str:
    moved = [f"{pays(each)} {each.chips:,}" for each in transfers(payment, played)]
    if isinstance(payment, FeePaid):
        return f"The fee: {moved[0]}." if moved else ""
    wager = payment.wager
    name = bet_name(wager, played.before)
    if isinstance(payment, HandedBack):
        if payment.why is Unplayed.UNCOVERED:
            return f"Not covered: {wager.player} takes back {wager.stake:,}."
        other = f", and {wager.against} {wager.other_side:,}" if wager.against else ""
        return f"{name}: {wager.player} takes back {wager.stake:,}{other}."
    return sentences(
        f"{name}: {listed(moved, 'and')}." if moved else f"{name}: {wager.player} is level.",
        "It won, but the win is rounded to nothing." if _wins_nothing(payment) else "",
        _commission(payment),
        "It stays up." if payment.stays_up else "",
    )


def _wins_nothing(paid: PaidWager) -> bool:
    return paid.settlement.side is Side.WIN and paid.net + paid.commission == 0


def _commission(paid: PaidWager) -> str:
    is_within = paid.commission and not paid.wager.against
    return f"That allows for {paid.commission:,} in commission." if is_within else ""
