"""The words and the bars for how a night ends, whether of one bet or of a system."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

from oddscalc.analysis.night import NightFigures
from oddscalc.document.model import Chart
from oddscalc.document.records import Records
from oddscalc.figures import (
    Figure,
    amount,
    in_full,
    is_readable,
    one_in,
    percent,
    signed,
    significant,
    square_root,
)
from oddscalc.markov.distribution import Distribution
from oddscalc.words import counted, listed

BARS = 13
PROVED = (
    "The exact fractions are too long to be of use here. Every digit that is shown has been "
    "proved correct."
)


def likely(p: Figure, *, whole: bool = False) -> str:
    """A probability for a reader: `30.00% (3/10; about 1 in 3.33)`."""
    if isinstance(p, Decimal) and p in (0, 1):  # so near that the digits cannot tell it apart
        return f"{'100' if p else '0'}%, to {-int(p.as_tuple().exponent) - 2} proved places"
    share = Fraction(p)
    exactly = [in_full(p)] if whole or (isinstance(p, Fraction) and is_readable(p)) else []
    return f"{percent(share)} ({'; '.join([*exactly, one_in(share)])})"


def about(number: Figure, *, whole: bool = False) -> str:
    """A figure to a few digits, unless it is wanted `whole`."""
    return in_full(number) if whole else significant(Fraction(number))


def spread(variance: Figure) -> str:
    return significant(square_root(Fraction(variance)))


def proved_note(*figures: Figure) -> list[str]:
    return [PROVED] if any(isinstance(each, Decimal) for each in figures) else []


def night_facts(
    night: NightFigures, whole: bool, payer: str = "The house", wins: str = "every win"
) -> Iterator[tuple[str, str]]:
    if night.stops_down is not None:
        yield f"Stops {night.stop_loss:,} or more down", likely(night.stops_down, whole=whole)
    if night.stops_up is not None:
        yield f"Stops {night.stop_win:,} or more up", likely(night.stops_up, whole=whole)
    yield "Ends ahead", likely(night.ahead, whole=whole)
    yield "Ends level", likely(night.level, whole=whole)
    yield "Ends behind", likely(night.behind, whole=whole)
    yield "Mean result", f"{about(night.mean)} chips"
    yield "Spread", f"{spread(night.variance)} chips (standard deviation)"
    if night.player_needs is not None and night.house_needs is not None:
        sure = f"on at least {amount(100 * night.confidence)}% of nights"
        yield "A player needs", f"{counted(night.player_needs, 'chip')} to make every bet, {sure}"
        yield f"{payer} needs", f"{counted(night.house_needs, 'chip')} to pay {wins}, {sure}"


def stop_words(loss: int | None, win: int | None) -> str:
    stops = [f"{counted(n, 'chip')} {way}" for n, way in ((loss, "down"), (win, "up")) if n]
    return f"Play stops early once the player is {listed(stops)} on settled bets." if stops else ""


def night_records(night: NightFigures) -> Records:
    return ({"net": net, "probability": p} for net, p in night.distribution.items())


def night_chart(night: NightFigures, length: str) -> Chart:
    title = f"The result after {length}"
    return results_chart(title, night.distribution, night.mean, night.variance)


def bars(
    results: Mapping[int, Figure], mean: Figure, variance: Figure
) -> list[tuple[int, int, Fraction]]:
    """(least net, greatest net, probability) for a chart. The outer bars take in the tails."""
    nets = list(results)
    if len(nets) <= BARS:
        return [(net, net, Fraction(results[net])) for net in nets]
    middle, reach = Fraction(mean), 3 * square_root(Fraction(variance))
    low, high = int(middle - reach), int(middle + reach)
    usual = [net for net in nets if low <= net <= high] or nets
    # Bars hold equal numbers of possible results, or their heights would zigzag.
    spacing = min(after - before for before, after in pairwise(nets))
    width = spacing * ((usual[-1] - usual[0]) // (spacing * BARS) + 1)
    firsts = [nets[0], *range(usual[0] + width, usual[-1] + 1, width), nets[-1] + 1]
    found = []
    for first, following in pairwise(firsts):
        inside = [net for net in nets if first <= net < following]
        if isinstance(results, Distribution):  # it adds weights, and reduces one fraction
            share = Fraction(results.between(first, following - 1))
        else:
            share = sum((Fraction(results[net]) for net in inside), Fraction(0))
        ends = inside or [first, following - 1]
        found.append((ends[0], ends[-1], share))
    return found


def results_chart(
    title: str, results: Mapping[int, Figure], mean: Figure, variance: Figure
) -> Chart:
    found = bars(results, mean, variance)
    labels = [
        " to ".join(signed(Fraction(net)) for net in dict.fromkeys((least, most)))
        for least, most, _ in found
    ]
    if len(results) > BARS and len(found) > 1:  # the furthest results are too rare to name
        (lowest, below, _), (above, highest, _) = found[0], found[-1]
        labels[0] = f"{signed(Fraction(below))} or less" if lowest < below else labels[0]
        labels[-1] = f"{signed(Fraction(above))} or more" if above < highest else labels[-1]
    return Chart(
        title, "Net chips", [(label, bar[2]) for label, bar in zip(labels, found, strict=True)]
    )
