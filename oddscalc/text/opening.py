"""The sentence that answers what a question asked. The usual figures follow it."""

from fractions import Fraction
from typing import Any

from oddscalc.analysis.question import Question, StakedBet
from oddscalc.betting.automata.watchers import Side
from oddscalc.figures import (
    amount,
    decimal,
    exact,
    is_readable,
    one_in,
    percent,
    short_odds,
    short_ratio,
    significant,
)
from oddscalc.play.prices import is_banked
from oddscalc.words import capitalised, counted, listed, plural, sentences, so_often, spelt

_VERBS = {Side.WIN: "wins", Side.LOSE: "loses", Side.PUSH: "pushes"}
_LONGEST_ODDS = 12
_MOST_PAYS = 4


def opening(question: Question) -> str:
    words = {
        "probability": _probability,
        "edge": _edge,
        "fair_pay": _fair_pay,
        "payout": _payout,
        "expected_value": _expected_value,
        "mean": _mean,
    }
    return words[str(question.figure)](question, question.value or Fraction(0))


def money(worth: Fraction, unit: str) -> str:
    """`$14`, `$7.50`, `about $0.56` or `12 chips`, for a sum that is not below 0."""
    figure = decimal(worth, 0 if worth.denominator == 1 else 2)
    about = "about " if (worth * 100).denominator > 1 else ""
    figure = significant(worth, 2, 2) if about else figure
    if len(unit) == 1:
        return f"{about}{unit}{figure}"
    return f"{about}{figure} {unit if worth == 1 or not unit else plural(unit)}".rstrip()


def _exactly(number: Fraction) -> str:
    return f" ({exact(number)})" if is_readable(number) and number.denominator > 1 else ""


def _name(bet: StakedBet) -> str:
    made = bet.solved.bet
    if bet.called:
        return bet.called
    if made.name and made.odds and made.parts[-1].later:
        return f"{made.name} with {made.odds.limit} odds"
    # Without quotes, a sentence could read "Caster wins wins".
    return f'"{made.name}"' if _ends_in_a_verb(made.name) else made.name or "this bet"


def _ends_in_a_verb(name: str | None) -> bool:
    return bool(name) and str(name).split()[-1].lower() in _VERBS.values()


def _has_a_name(question: Question) -> bool:
    """Whether the bet has a name that can be the subject of "wins"."""
    name = question.solved.bet.name
    return bool(name) and not _ends_in_a_verb(name)


def _subject(question: Question) -> str:
    if question.system:
        return f"the {question.system.name} system"
    return _name(question.bets[0]) if len(question.bets) == 1 else "these bets"


def _staked(bet: StakedBet, unit: str) -> str:
    return f"{money(bet.stake, unit)} on {_name(bet)}" if bet.stake else _name(bet)


def _sides(question: Question) -> tuple[str, str]:
    """Who takes the bet, and who makes it."""
    solved = question.solved
    between_players = solved.offer is not None and not is_banked(solved)
    return ("the other side", "its backer") if between_players else ("the house", "the player")


def _yes_or_no(question: Question, gain: Fraction | None) -> str:
    """Whether a bet with this edge or mean is fair, if that was asked."""
    return ("No." if gain else "Yes.") if question.is_yes_or_no and gain is not None else ""


def _probability(question: Question, p: Fraction) -> str:
    played, times, of_what = question.played, question.times, ""
    is_said = _has_a_name(question)
    if is_said or played or question.side is not Side.WIN:
        of_what = f" that {_subject(question) if is_said else 'this bet'} {_VERBS[question.side]}"
    if played and times is not None:
        of_what += _so_many_of(times, played)
    pushes = "Leaving out pushes, the" if question.without_pushes else "The"
    tries = f", or {one_in(p)}" if 0 < p < 1 else ""
    return f"{pushes} chance{of_what} is {percent(p)}{_exactly(p)}{tries}."


def _so_many_of(times: range, played: int) -> str:
    least, most = times.start, times.stop - 1
    if least == played:
        return f" {so_often(played)} running"
    if least == most:
        count = f"exactly {spelt(least)}" if least else "none"
    else:
        count = f"at least {spelt(least)}" if least else f"at most {spelt(most)}"
    return f" {count} of {spelt(played)} times"


def _edge(question: Question, edge: Fraction) -> str:
    house, _ = _sides(question)
    basis = " of all that is staked" if question.is_on_all_staked else ""
    basis = " per throw" if question.played else basis
    basis += ", leaving out pushes" if question.without_pushes else ""
    size, subject = f"{percent(abs(edge))}{_exactly(abs(edge))}{basis}", _subject(question)
    if not edge:
        said = f"Neither side has an edge on {subject}."
    elif edge > 0 and house == "the house":
        said = f"The house edge on {subject} is {size}."
    else:
        said = f"Whoever {'covers' if edge > 0 else 'backs'} {subject} has an edge of {size}."
    return sentences(_yes_or_no(question, edge), said)


def _fair_pay(question: Question, fair: Fraction) -> str:
    (bet,), (house, player) = question.bets, _sides(question)
    solved, price = bet.solved, bet.solved.bet.single_price
    if not (solved.win and solved.lose):
        return f"It can never {'lose' if solved.win else 'win'}, so no price is fair."
    odds = f"True odds are {short_odds(solved.win, solved.lose, _LONGEST_ODDS)}"
    edge = solved.edge_per_bet
    if price is None or edge is None:
        if not bet.stake:
            return f"{odds}."
        stake, win = money(bet.stake, question.unit), money(bet.amount * fair, question.unit)
        return f"{odds}, so {stake} should win {win}."
    paid = short_ratio(price.value, _LONGEST_ODDS)
    paid += " less commission" if solved.bet.has_commission else ""
    gives = f"so {paid} gives {house if edge > 0 else player} {percent(abs(edge))}"
    return sentences(
        _yes_or_no(question, edge), f"{odds}, {gives if edge else 'just what it pays'}."
    )


def _payout(question: Question, total: Fraction) -> str:
    bets, unit, payouts = question.bets, question.unit, question.payouts
    if not payouts:
        return "It can never win."
    if question.value is None:
        return _each_payout(question)
    if len(bets) > 1:
        parts = (
            f"{_staked(bet, unit)} {_comes_to(bet, result, unit)}"
            for bet, result in zip(bets, payouts[0], strict=True)
        )
        said = f"In all you {_you(total, unit)}: {listed(parts, 'and')}."
    else:
        (bet,), (result,) = bets, payouts[0]
        said = capitalised(f"{_staked(bet, unit)} {_comes_to(bet, result, unit)}")
        said += " after commission" if _is_charged(bet, result) else ""
        said += ", and you keep your stake." if total > 0 and bet.stake else "."
    due = question.total(payouts[0], rounded=False)
    rounding = f"That is in whole chips; unrounded, it is {money(abs(due), unit)}."
    return sentences(said, rounding if due != total else "")


def _is_charged(bet: StakedBet, result: Any) -> bool:
    legs = bet.solved.bet.settle(result).legs if result is not None else ()
    return any(part.charge_on(line) for part, line in legs)


def _you(net: Fraction, unit: str) -> str:
    return f"{'win' if net > 0 else 'lose'} {money(abs(net), unit)}" if net else "break even"


def _comes_to(bet: StakedBet, result: Any, unit: str) -> str:
    if result is None:
        return "stays up"
    net = bet.net(result)
    if net > 0:
        return (
            f"wins {money(net, unit)}" if bet.stake else f"pays {short_ratio(net, _LONGEST_ODDS)}"
        )
    return (f"loses {money(-net, unit)}" if bet.stake else "loses") if net else "breaks even"


def _each_payout(question: Question) -> str:
    """For a bet whose pay depends on what is thrown."""
    (bet, *others), unit = question.bets, question.unit
    nets = sorted({question.total(each) for each in question.payouts})
    if others or question.outcomes:
        return f"It depends on the throw: you {listed(_you(net, unit) for net in nets)}."
    pays = [money(net, unit) if bet.stake else short_ratio(net, _LONGEST_ODDS) for net in nets]
    said = listed(pays) if len(pays) <= _MOST_PAYS else f"from {pays[0]} up to {pays[-1]}"
    verb = "wins" if bet.stake else "pays"
    return capitalised(f"{_staked(bet, unit)} {verb} {said}, depending on what is thrown.")


def _expected_value(question: Question, mean: Fraction) -> str:
    bets, unit, played = question.bets, question.unit, question.played
    subject = _staked(bets[0], unit) if len(bets) == 1 else _subject(question)
    if any(not bet.stake for bet in bets):
        subject = f"a stake of 1 on {subject}"
    if len(bets) == 1 and not bets[0].solved.offer and not bets[0].solved.lose:
        subject = "this game"  # nothing can be lost, so there is no stake
    span = f" over {counted(played, question.played_in[:-1])}" if played else ""
    span = f" a {question.played_in[:-1]}" if played == 1 else span

    are_several = len(bets) > 1 and all(bet.stake for bet in bets) and not question.system
    pronoun, s = ("they", "") if are_several else ("it", "s")

    def result(net: Fraction) -> str:
        verb = "win" if net > 0 else "lose"
        return f"{verb}{s} {money(abs(net), unit)}" if net else f"break{s} even"

    in_chips = question.expected_value(rounded=True)
    return sentences(
        _yes_or_no(question, mean),
        f"On average, {subject} {result(mean)}{span}.",
        f"Paid in whole chips, {pronoun} {result(in_chips)}." if in_chips != mean else "",
    )


def _mean(question: Question, mean: Fraction) -> str:
    if mean.denominator == 1:
        size = str(mean)
    else:
        size = amount(mean) if (mean * 100).denominator == 1 else significant(mean)
    if question.measure:
        return f"On average, the {question.measure.name} is {size}{_exactly(mean)}."
    if question.value is None:
        return "It would go on for ever."
    if question.counts == "wins":
        return f"On average a shooter makes {size} points{_exactly(mean)}."
    if question.counts == "times":
        throws = counted(question.played or 1, "throw")
        times = "time" if mean == 1 else "times"
        return f"On average it comes {size} {times}{_exactly(mean)} in {throws}."
    if question.counts == "bets":
        until = (
            f" until {_subject(question)} {_VERBS[question.side]}" if _has_a_name(question) else ""
        )
        tries = "rounds" if question.solved.bet.watched_game.follows_game else "tries"
        return f"On average it takes {size} {tries}{_exactly(mean)}{until}."
    return f"On average it takes {size} throw{'' if mean == 1 else 's'}{_exactly(mean)}."
