"""A system, set out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from oddscalc.analysis.night import NightFigures
from oddscalc.analysis.systems.figures import Moments, SolvedSystem
from oddscalc.analysis.systems.wagers import WrittenSystem
from oddscalc.answers.asked import Asked
from oddscalc.answers.night import (
    about,
    night_chart,
    night_facts,
    night_records,
    proved_note,
    spread,
    stop_words,
)
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import Records, as_record
from oddscalc.figures import Figure, in_full, is_readable, signed
from oddscalc.markov.distribution import Distribution
from oddscalc.markov.horizon import NO_STOPS, Stops
from oddscalc.play.prices import is_banked
from oddscalc.text.bet_reading import reading_of
from oddscalc.text.hazard import fee_note
from oddscalc.text.staking import come_out_words, price_note, progression_words, rounding_note
from oddscalc.words import capitalised, counted, listed, quoted, sentences


@dataclass(frozen=True)
class Contribution:
    bet: str
    """The bet with its stake, as a system's text has it; or "the fee"."""
    reading: str
    banked: bool
    per_throw: Moments
    mean_per_turn: Fraction


@dataclass(frozen=True)
class System:
    """Figures are the player's net in chips, but for the house's take."""

    system: str
    name: str | None
    house: str
    bets: tuple[Contribution, ...]
    per_throw: Moments
    """The net on one throw, in the long run."""
    per_turn: Moments
    """The net from an empty table until the dice pass and every bet has been played out.

    Any progression starts from its first stake.
    """
    throws_per_turn: Fraction
    most_at_risk: int
    """The most chips that are ever on the table at once."""
    worst_throw: int
    best_throw: int
    take_per_throw: Fraction
    take_per_turn: Fraction
    notes: tuple[str, ...]
    throws: int | None = None
    """The length of the night. The figures below come with one."""
    ahead: Figure | None = None
    level: Figure | None = None
    behind: Figure | None = None
    mean: Figure | None = None
    variance: Figure | None = None
    take: Figure | None = None
    confidence: Fraction | None = None
    player_needs: int | None = None
    house_needs: int | None = None
    distribution: Distribution | None = None
    stop_loss: int | None = None
    stop_win: int | None = None
    stops_down: Figure | None = None
    stops_up: Figure | None = None
    asked: Asked | None = None


def answer(
    written: WrittenSystem, throws: int | None, confidence: Fraction, stops: Stops = NO_STOPS
) -> Answer[System]:
    solved = SolvedSystem(written.bets)
    result = _system(written, solved)
    turn = "first turn" if solved.stakes_run_on else "turn"
    if throws is None:
        return Answer(result, partial(_blocks, result, turn), partial(_records, result))
    night, take = solved.night(throws, confidence, stops)
    result = replace(result, throws=throws, take=take, **night._asdict())
    return Answer(
        result,
        lambda whole: _blocks(result, turn, whole, _night(night, throws, take, whole)),
        partial(night_records, night),
    )


def _system(written: WrittenSystem, solved: SolvedSystem) -> System:
    bets = zip(written.texts, written.bets, strict=True)
    rows = [(text, reading_of(bet.solved), is_banked(bet.solved)) for text, bet in bets]
    if any(thrown.fee for thrown in solved.rewards):
        rows.append(("the fee", _fee_note(solved), True))
    nets = [reward.net for reward in solved.rewards]
    take_per_throw, take_per_turn = solved.house_means()
    return System(
        system=", ".join(written.texts),
        name=written.name,
        house=written.house.name,
        bets=tuple(
            Contribution(*row, solved.per_throw(place), solved.mean_per_turn(place))
            for place, row in enumerate(rows)
        ),
        per_throw=solved.per_throw(),
        per_turn=solved.per_turn,
        throws_per_turn=solved.throws_per_turn,
        most_at_risk=max(reward.down for reward in solved.rewards),
        worst_throw=min(nets),
        best_throw=max(nets),
        take_per_throw=take_per_throw,
        take_per_turn=take_per_turn,
        notes=tuple(dict.fromkeys(_notes(written, solved))),
    )


def _fee_note(solved: SolvedSystem) -> str:
    main, fees = solved.chains.named_main, {each.fee for each in solved.rewards} - {0}
    if len(fees) > 1:
        return f"The caster names Main {main}, and the fee on each stake is counted."
    return fee_note(solved.chains.house, main, max(fees, default=0))


def _notes(written: WrittenSystem, solved: SolvedSystem) -> Iterator[str]:
    chains = solved.chains
    if chains.named_main or written.house.has_fee:
        yield _fee_note(solved)
    if said := come_out_words([bet.everywhere[0].solved for bet in written.bets]):
        yield said
    if outlasting := [quoted(written.texts[place], 200) for place in solved.outlasting]:
        yield (
            f"{listed(outlasting, 'and')} can still stand when the dice pass. The "
            "figures for a turn play it out, unless it can be taken down as it was made."
        )
    if solved.stakes_run_on and solved.throws_per_turn != 1:
        later = about(solved.per_throw().mean * solved.throws_per_turn)
        yield (
            "A progression runs on when the dice pass, so later turns may start at higher stakes. "
            f"In the long run, the mean of a turn is {later} chips."
        )
    for bet, wagers in zip(written.bets, chains.by_bet, strict=True):
        name = capitalised(bet.solved.bet.name or bet.solved.bet.phrase)
        if not bet.solved.bet.name:
            yield f"{name}: {reading_of(bet.solved)}"
        if in_chips := price_note(bet.everywhere[0].solved):
            yield f"{name}: {in_chips}"
        stakes = sorted({bet.stake, *(each.offered for each in wagers.wagers)})
        rounded = (rounding_note(each, stake) for stake in stakes for each in bet.everywhere)
        if inexact := next(filter(None, rounded), ""):
            yield f"{name}: {inexact}"
        if bet.progression:
            several = "Wagers that one throw settles count as one, by their net."
            rule = sentences(progression_words(bet.progression), several if bet.up_to > 1 else "")
            yield f"{name}: {rule}"
        if wagers.most_standing < bet.up_to:
            yield f"{name}: at most {counted(wagers.most_standing, 'bet')} can stand at once."


def _has_turns(result: System) -> bool:
    return result.throws_per_turn != 1


def _blocks(result: System, turn: str, whole: bool, night: Iterable[Block] = ()) -> Iterator[Block]:
    yield Heading(capitalised(result.name or "a system") + f" at {result.house}")
    length = (
        " A turn runs from an empty table until the dice pass, which takes "
        f"{about(result.throws_per_turn)} throws on average."
    )
    yield (
        "Once a bet is settled, it goes up again as soon as the house will take it. The figures "
        f"are the chips that the player wins or loses.{length if _has_turns(result) else ''}"
    )
    yield _bets(result, turn)
    yield TextTable(None, [*_facts(result, turn, whole)], "<<")
    yield _hedge(result)
    yield from night
    if covered := [quoted(each.bet, 200) for each in result.bets if not each.banked]:
        yield (
            f"Other players cover {listed(covered, 'and')}, so the house neither pays nor takes "
            "what is won and lost there."
        )
    yield from result.notes


def _bets(result: System, turn: str) -> TextTable:
    lines = [(each.bet, each.per_throw, each.mean_per_turn) for each in result.bets]
    if len(lines) > 1:
        lines.append(("all together", result.per_throw, result.per_turn.mean))
    rows = [
        ["Bet", "Mean a throw", "Spread a throw", f"Mean a {turn}"],
        *(
            [capitalised(bet), about(throw.mean), spread(throw.variance), about(mean)]
            for bet, throw, mean in lines
        ),
    ]
    header, *body = (row if _has_turns(result) else row[:-1] for row in rows)
    return TextTable(header, body, "<>>>"[: len(header)])


def _chips(mean: Fraction, whole: bool) -> str:
    is_shown = mean.denominator > 1 and (whole or is_readable(mean))
    return f"{about(mean)} chips" + (f" ({in_full(mean)})" if is_shown else "")


def _facts(result: System, turn: str, whole: bool) -> Iterator[tuple[str, str]]:
    spans = [("A throw", result.per_throw)]
    if _has_turns(result):
        spans.append((f"A {turn}", result.per_turn))
    for span, each in spans:
        yield span, f"mean {_chips(each.mean, whole)}; spread {spread(each.variance)}"
    worst, best = (signed(Fraction(net)) for net in (result.worst_throw, result.best_throw))
    yield "Most at risk", f"{counted(result.most_at_risk, 'chip')} on the table at once"
    yield "One throw", f"{worst} at worst, and {best} at best"
    more = f", and {about(result.take_per_turn)} a {turn}" if _has_turns(result) else ""
    take = f"{about(result.take_per_throw)} chips a throw{more}, on average"
    yield "The house takes", take if result.take_per_throw or result.take_per_turn else "nothing"


def _hedge(result: System) -> str:
    said = "The spread is a standard deviation."
    if len(result.bets) == 1:
        return said
    said += (
        " A hedge changes the spread and not the cost, since each bet loses its own edge whatever "
        "else is on the table."
    )
    apart = sum((each.per_throw.variance for each in result.bets), Fraction(0))
    together = spread(result.per_throw.variance)
    if spread(apart) == together:
        return said
    how = "partly offset" if apart > result.per_throw.variance else "tend to win and lose with"
    return (
        f"{said} These bets {how} one another, so a throw's spread is {together}. On separate "
        f"tables it would be {spread(apart)}, at the same cost."
    )


def _night(night: NightFigures, throws: int, take: Figure | None, whole: bool) -> Iterator[Block]:
    yield Heading(f"A night of {counted(throws, 'throw')}")
    taken = [] if take is None else [("The house takes", f"{about(take)} chips on average")]
    yield TextTable(None, [*night_facts(night, whole), *taken], "<<")
    yield night_chart(night, counted(throws, "throw"))
    yield sentences(
        stop_words(night.stop_loss, night.stop_win),
        "After the last throw nothing more is put up. A bet that is no different from a new one "
        "comes down. Any other is played out, with the odds already on it.",
    )
    yield from proved_note(night.ahead)


def _records(result: System) -> Records:
    together = as_record(result.per_throw, "per_throw_") | {"mean_per_turn": result.per_turn.mean}
    together |= {"variance_per_turn": result.per_turn.variance}
    return [*map(as_record, result.bets), {"bet": "all together", **together}]
