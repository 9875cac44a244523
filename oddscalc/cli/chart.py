"""Bar charts for the terminal."""

from collections.abc import Sequence
from fractions import Fraction

from oddscalc.cli.output import width
from oddscalc.document.model import Verbatim
from oddscalc.figures import percent

LONGEST_BAR = 50


def bar_chart(title: str, bars: Sequence[tuple[str, Fraction]]) -> Verbatim:
    """Drawn with # so that every console can show it."""
    labels = max(len(title), *(len(label) for label, _ in bars))
    shares = [percent(share, 1) for _, share in bars]
    figures = max(map(len, shares))
    room = max(0, min(LONGEST_BAR, width() - labels - figures - 4))
    tallest = max(share for _, share in bars) or 1
    lines = [
        f"{label:>{labels}}  {text:>{figures}}  {'#' * round(room * share / tallest)}"
        for (label, share), text in zip(bars, shares, strict=True)
    ]
    return Verbatim([f"{title:>{labels}}", *lines])
