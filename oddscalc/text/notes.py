"""What must be said beside a bet's odds, lest they be misread."""

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import Count, Pattern, any_of
from oddscalc.betting.automata.watchers import BestLine, Tally
from oddscalc.betting.bet import Part, Tier
from oddscalc.betting.language.canonical import canonical
from oddscalc.betting.language.prices import Price
from oddscalc.figures import short_odds
from oddscalc.games.throw_marks import Total
from oddscalc.houses.build import as_written
from oddscalc.houses.offers import Offer
from oddscalc.houses.solved import Solved
from oddscalc.text.hazard import fee_left_out
from oddscalc.text.lines import line_name, paid_lines
from oddscalc.words import listed, quoted


def notes(solved: Solved) -> tuple[str, ...]:
    bet, offer = solved.bet, solved.offer
    if not solved.win or not solved.lose:
        return (f"This bet can never {'lose' if solved.win else 'win'}.",)
    if offer is None:
        return ()
    said: tuple[str, ...] = ()
    if offer.repriced:
        said = (dropped,) if (dropped := dropped_lines(solved)) else ()
    elif bet.rounds or bet.start.numbers:
        said = _earlier_price(solved, offer)
    return said + fee_left_out(solved) if bet.game.kept else said


def _earlier_price(solved: Solved, offer: Offer) -> tuple[str, ...]:
    bet, taken = solved.bet, solved.bet.taken
    has_stood = bet.rounds and not (taken and taken.rounds == bet.rounds)
    if has_stood and bet.priced:
        return (
            "The bet keeps the price at which it was made. From here, true odds are "
            f"{short_odds(solved.win, solved.lose)}.",
        )
    under_way = len(bet.start.numbers) > bool(bet.game.kept)
    posted = isinstance(offer.pays, Price) and offer.pays.gain is not None
    if under_way and posted and taken and bet.start not in taken.phases and not offer.taken:
        return (
            "That is the price for a bet made before the round began. For a new bet from here, "
            f"true odds are {short_odds(solved.win, solved.lose)}.",
        )
    return ()


def dropped_lines(solved: Solved) -> str:
    """A sentence on what the house's table pays on, and the one that was given does not."""
    offer = solved.offer
    posted = solved.house.bet(offer.name) if offer and offer.repriced else None
    if posted is None or not posted.ends:
        return ""
    usual, given = as_written(posted, solved.house).parts[0], solved.bet.parts[0]
    watcher, unless = innermost(given.watcher), ""
    if isinstance(watcher, Tally):
        gone = [
            line_name(line)
            for line in paid_lines(usual)
            if isinstance(line.reached, Tier)
            and line.gain != -1
            and given.lines[min(line.reached.number, watcher.top)].gain == -1
        ]
    else:
        kept = _events(given)
        lost = [event for event in _events(usual) if event not in kept]
        if all(map(_total, lost + kept)):
            gone = [*map(canonical, sorted(lost, key=_total))]
        else:
            gone = [quoted(canonical(event), 200) for event in lost]
            unless = ", unless another line covers the same throws"
    if not gone:
        return ""
    return (
        f"The prices that you gave replace the whole table, so {listed(gone, 'and')} would "
        f"lose{unless}. To keep a line of the house's, give it too."
    )


def _total(event: Pattern) -> int:
    """The one total that the event is, or else 0."""
    match event:
        case Count(Total(number), 1):
            return number
    return 0


def _events(part: Part) -> list[Pattern]:
    """The events that the pay table has lines for, with `2 or 12` as two."""
    watcher = innermost(part.watcher)
    assert isinstance(watcher, BestLine)
    events: list[Pattern] = []
    for line in watcher.lines:
        marks = any_of(line)
        events += map(Count, marks) if marks else [line]
    return events
