"""The bets of a bettor's question, each with its stake and with what it pays."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple, TypeAlias

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import Price
from oddscalc.games.dice import fair
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.games.throw_marks import Not, NumberMark, ThrowMark, Total, simple_marks
from oddscalc.questions import facts as said
from oddscalc.questions.bet_facts import (
    NOTHING,
    AskedOf,
    AskedPay,
    ByName,
    Money,
    OnNumber,
    Otherwise,
    PayInMoney,
    PaysOn,
    PlayedFor,
    SaysHe,
    SaysI,
    StakeGiven,
    Wagered,
)
from oddscalc.questions.errors import Senseless, Unsayable
from oddscalc.questions.events import SUM, AskedEvent, Counted, Denied, Measured, Wins, either
from oddscalc.questions.facts import facts_of
from oddscalc.questions.in_game import OF_A_GAME
from oddscalc.questions.one_throw import OneThrow, PhraseWithDice, among, joined
from oddscalc.questions.phrasing import phrases, ways_to_read
from oddscalc.questions.setting import Setting

Lines: TypeAlias = tuple[tuple[ThrowMark, Price | Side], ...]


class AskedPayTable(NamedTuple):
    """A bet on one throw, given as outcomes with their pays. Any other throw loses."""

    lines: Lines
    dice: DiceChoice


class AskedBet(NamedTuple):
    on: ByName | OnNumber | PhraseWithDice | AskedPayTable | None
    """None for the game's own bet, where a question names no other."""
    stake: Fraction | None = None
    price: Price | None = None
    lines: Lines = ()
    """The lines of a named bet's pay table that the question changes."""


def unit_of(setting: Setting) -> str:
    """The one unit in which the question counts its money."""
    paid = [each.paid for each in setting.facts if isinstance(each, PaysOn | Otherwise)]
    sums = [
        *(each.money for each in setting.each(StakeGiven)),
        *(each.stake for each in setting.each(Wagered) if each.stake),
        *(each.money for each in paid if isinstance(each, PayInMoney)),
    ]
    unit, *others = {each.unit for each in sums} - {""} or [""]
    if others:
        raise Senseless("It counts money in two ways. Keep to one unit.")
    return unit


def bets_asked(setting: Setting, only_bet: ByName | None) -> list[tuple[AskedBet, ...]]:
    """Each reading of the bets."""
    _check_one_player(setting)
    wagers = [*dict.fromkeys(setting.each(Wagered))]
    wagers = wagers or [Wagered(about.on) for about in setting.each(AskedOf)]
    wagers += [Wagered(means.event) for means in setting.each(said.Definition)]
    stake, pays = _stake(setting, wagers), _with_verbs(setting.each(PaysOn))
    if any(each.stake and not each.stake.amount for each in wagers):
        raise Senseless("A stake is more than nothing.")
    events = [each.on for each in wagers if isinstance(each.on, AskedEvent)]
    # Where a game has only one bet, any pay that is given is a line of that.
    if not wagers and only_bet:
        wagers = [Wagered(only_bet)]
    pays = _by_the_pip(pays, wagers, stake, setting)
    if wagers and not events:
        return _named(wagers, stake, pays, setting)
    # Who "offers 8 to 1 that I will not" pays me if I do.
    if pays and not stake and any(isinstance(event, Denied) for event in events):
        raise Senseless('Say what you win on: "8 to 1 on a 7" or "8 to 1 on no 7".')
    if len(wagers) > 1:
        raise Senseless("It has several bets. Give each its name, or ask about one at a time.")
    # In "at least one 6 in 4 rolls", the rolls are those of one bet.
    if any(e.has(Counted) for e in events) and any(
        p.unit == "throws" for p in setting.each(PlayedFor)
    ):
        raise Senseless("Say for how many bets it is played.")
    if events:
        if any(each.event not in (None, *events) for each in pays):
            raise Senseless("It pays on something other than what is bet on.")
        pays = [PaysOn(each.paid, events[0]) for each in pays]
    if not pays and events:
        if _pays_otherwise(stake, setting):
            raise Senseless("It says what other throws pay, but not what a win does.")
        return [(AskedBet(on, _amount(stake)),) for on in phrases(events[0], setting)]
    if any(each.event for each in pays):
        return [(bet,) for bet in _stated(pays, stake, setting)]
    if setting.has(Otherwise):
        raise Senseless("It does not say what wins.")
    setting.check_whose_win()
    return [(AskedBet(None, _amount(stake), _one_price(pays, stake)),)]


def _check_one_player(setting: Setting) -> None:
    if any(isinstance(fact, said.OF_PLAYERS) for fact in setting.facts):
        raise Senseless("A question on money has one player.")
    bettors = {each.word for each in setting.each(said.Bettor)}
    if (setting.has(SaysHe) or "he" in bettors) and (setting.has(SaysI) or bettors - {"he"}):
        raise Senseless("It speaks of two people. Say what you stake, and what you win or lose.")
    if any(means.term != Wins() for means in setting.each(said.Definition)):
        raise Senseless("Say what wins, and what it pays.")


def _stake(setting: Setting, wagers: Sequence[Wagered]) -> StakeGiven | None:
    """The stake of the one bet, or among several, of the one that has none beside it."""
    stakes = {*setting.each(StakeGiven)}
    beside = {StakeGiven(each.stake) for each in wagers if each.stake}
    if len({each.on for each in wagers}) > 1:
        beside = set()
    if len(stakes | beside) > 1 or any(not each.money.amount for each in stakes):
        raise Senseless("It does not say which sum goes on which bet.")
    return next(iter(stakes | beside), None)


def _amount(stake: StakeGiven | None) -> Fraction | None:
    return stake.money.amount if stake else None


def _pays_otherwise(stake: StakeGiven | None, setting: Setting) -> bool:
    """Whether a bet that does not win is said to do anything but lose its stake."""
    return any(_pay(each.paid, stake) is not Side.LOSE for each in setting.each(Otherwise))


def _with_verbs(pays: Sequence[PaysOn]) -> list[PaysOn]:
    """Give each sum that has no verb that of the one before."""
    found: list[PaysOn] = []
    for each in pays:
        if isinstance(each.paid, PayInMoney) and each.paid.kind == "likewise":
            if not (found and isinstance(before := found[-1].paid, PayInMoney)):
                raise Senseless("It does not say whether a sum is won or lost.")
            each = PaysOn(PayInMoney(before.kind, each.paid.money), each.event)
        found.append(each)
    return found


def _named(
    wagers: Sequence[Wagered], stake: StakeGiven | None, pays: Sequence[PaysOn], setting: Setting
) -> list[tuple[AskedBet, ...]]:
    if _pays_otherwise(stake, setting):
        raise Senseless("A bet with a name has its own way of losing.")
    bets = [
        AskedBet(each.on, each.stake.amount if each.stake else None)
        for each in wagers
        if not isinstance(each.on, AskedEvent)
    ]
    if len({each.on for each in bets}) > 1:
        unstaked = {bet.on for bet in bets} - {bet.on for bet in bets if bet.stake}
        if pays or (stake and not (len(unstaked) == 1 and unstaked <= _beside(stake, setting))):
            raise Senseless("It does not say which sum or price goes with which bet.")
        bets = [bet._replace(stake=_amount(stake)) if bet.on in unstaked else bet for bet in bets]
        return [(*bets,)]
    price = _one_price([each for each in pays if not each.event], stake)
    bet = AskedBet(bets[0].on, _amount(stake), price)
    if changed := [each for each in pays if each.event]:
        return [(bet._replace(lines=lines),) for lines in _on_one_throw(changed, stake, setting)]
    return [(bet,)]


def _beside(stake: StakeGiven, setting: Setting) -> set[object]:
    """The bets that are named just before the stake, and just after."""
    named = [fact for fact in setting.facts if isinstance(fact, StakeGiven | Wagered)]
    place = named.index(stake)
    return {each.on for each in facts_of(named[max(place - 1, 0) : place + 2], Wagered)}


def _one_price(pays: Sequence[PaysOn], stake: StakeGiven | None) -> Price | None:
    price, *others = {_pay(each.paid, stake) for each in pays} or [None]
    if others or isinstance(price, Side) or (price and price.gain is not None and price.gain < 0):
        raise Senseless("It does not give the bet one price.")
    return price


def _by_the_pip(
    pays: list[PaysOn], wagers: Sequence[Wagered], stake: StakeGiven | None, setting: Setting
) -> list[PaysOn]:
    """The pays, with one for each pip spelt out as a line for each total."""
    sums = (each.paid for each in pays if isinstance(each.paid, PayInMoney))
    paid = next((each for each in sums if each.per_pip), None)
    if paid is None:
        return pays
    if wagers or len(pays) > 1:
        raise Senseless("A pay for each pip is on every throw, and goes with no other bet or pay.")
    if any(noted.measure != SUM for noted in setting.each(said.Noted)):
        raise Unsayable("A pay for each pip is on the sum of the dice. Give each outcome's pay.")
    kind = paid.kind if stake else "wins"  # with no stake, all that comes back is won
    return [
        PaysOn(PayInMoney(kind, Money(paid.money.amount * total)), Measured(SUM, Total(total)))
        for total in setting.totals
    ]


def _stated(pays: Sequence[PaysOn], stake: StakeGiven | None, setting: Setting) -> list[AskedBet]:
    """A bet that is given as outcomes with their pays."""
    if not all(each.event for each in pays):
        raise Senseless("It does not say when one of its sums is paid.")
    setting.check_one_bettor()
    if all(each.paid is Side.LOSE for each in pays):
        raise Senseless("It does not say what wins.")
    otherwise = setting.the(Otherwise)
    rest = otherwise.paid if otherwise else NOTHING
    sums = [each for each in (*(line.paid for line in pays), rest) if isinstance(each, PayInMoney)]
    staked = stake or _at_risk(sums)
    if stake is None and any(each.money.amount for each in sums):
        if any(each.kind == "gets back" and each != NOTHING for each in sums):
            raise Senseless("It does not say what is staked.")
        rest = Side.PUSH if rest == NOTHING else rest
        pays = [PaysOn(Side.PUSH, each.event) if each.paid == NOTHING else each for each in pays]
        staked = staked or StakeGiven(Money(Fraction(1)))
    amount = _amount(staked)
    price, others = _pay(pays[0].paid, staked), _pay(rest, staked)
    if (
        len(pays) == 1
        and others is Side.LOSE
        and isinstance(price, Price)
        and (price.gain or 1) > 0
    ):
        return [AskedBet(on, amount, price) for on in phrases(pays[0].event, setting)]
    tables = _on_one_throw(pays, staked, setting)
    # Where some throws are said to lose, the others may push, or be thrown again.
    names_losers = any(pay is Side.LOSE for _, pay in tables[0]) and others is Side.LOSE
    if names_losers and not otherwise and not all(_covers_all(each, setting) for each in tables):
        raise Unsayable('Say what any other throw does: "anything else loses".')
    if others is not Side.LOSE:
        tables = [_with_the_rest(each, others, setting) for each in tables]
    dice = DiceChoice(setting.dice, setting.sides)
    return [AskedBet(AskedPayTable(lines, dice), amount) for lines in tables]


def _covers_all(lines: Lines, setting: Setting) -> bool:
    listed = joined([mark for mark, _ in lines])
    return all(map(listed.shows, fair(*[setting.sides] * setting.dice).told_apart.faces))


def _with_the_rest(lines: Lines, pay: Price | Side, setting: Setting) -> Lines:
    if _covers_all(lines, setting):
        return lines
    rest: ThrowMark = Not(joined([mark for mark, _ in lines]))
    if all(isinstance(mark, NumberMark) for mark in simple_marks(rest)):
        rest = among(rest, setting.totals)
    return (*lines, (rest, pay))


def _at_risk(sums: Sequence[PayInMoney]) -> StakeGiven | None:
    """Where nothing is staked, the worst loss stands for the stake."""
    losses = [each.money for each in sums if each.kind == "loses" and each.money.amount]
    return StakeGiven(max(losses)) if losses else None


def _pay(paid: AskedPay, stake: StakeGiven | None) -> Price | Side:
    """A pay in money, as a price."""
    if not isinstance(paid, PayInMoney):
        return paid
    if paid == NOTHING:
        return Side.LOSE
    if stake is None:
        raise Senseless("It does not say what is staked.")
    gain = paid.money.amount / stake.money.amount
    if paid.kind == "loses":
        if gain > 1 or (stake.is_fee and gain != 1):
            raise Unsayable("It loses other than what is staked. Give each outcome's net gain.")
        gain = -gain
    elif paid.kind == "gets back" or (stake.is_fee and paid.kind != "nets"):
        gain -= 1
    return Side.LOSE if gain == -1 else Price(gain) if gain else Side.PUSH


def _on_one_throw(
    pays: Sequence[PaysOn], stake: StakeGiven | None, setting: Setting
) -> list[Lines]:
    """Each reading of some lines. Their numbers are all faces, or else all totals."""
    if setting.throws not in (None, 1) or setting.stops:
        raise Unsayable("A bet with several pays must be settled by one throw.")
    events = [each.event for each in pays if each.event]
    if either(*events).has(OF_A_GAME | Wins):
        raise Senseless("The lines of a pay table name throws, and no events of a game.")
    prices = [_pay(each.paid, stake) for each in pays]
    return [
        *dict.fromkeys(
            _apart((*zip(map(throw.mark, events), prices, strict=True),), throw)
            for throw in ways_to_read(either(*events), setting)
        )
    ]


def _apart(lines: Lines, throw: OneThrow) -> Lines:
    throws = fair(*[throw.sides] * throw.dice).told_apart.faces
    for (one, paid), (other, otherwise) in combinations(lines, 2):
        both = next((each for each in throws if one.shows(each) and other.shows(each)), None)
        if both and paid != otherwise:
            raise Unsayable(f"Two of its pays fit the throw {both}. Say which it gets.")
    return lines
