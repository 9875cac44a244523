"""The other terms of a bet: its odds, its commission, the barred total and pushes."""

import re
from collections.abc import Iterator
from contextlib import suppress

from oddscalc.betting.language.clauses import could_be_a_fraction, read_odds_limit
from oddscalc.errors import Refusal
from oddscalc.games.craps import OddsLimit
from oddscalc.questions.bet_facts import Vig, Wagered, WithOdds, WithoutPushes
from oddscalc.questions.chart import ParseChart, WithFacts
from oddscalc.questions.errors import Unsayable
from oddscalc.questions.facts import CRAPS, AtHouse
from oddscalc.questions.grammar.words import function_rule, rule, spans
from oddscalc.words import quoted

_LONGEST_MULTIPLE = 8


def _multiple(chart: ParseChart, place: int) -> Iterator[tuple[int, OddsLimit]]:
    for end, text in spans(chart, place, _LONGEST_MULTIPLE):
        if chart.texts[end - 1] in ("x", "times", "single", "double", "triple"):
            if could_be_a_fraction(text):
                if place > 1 and chart.texts[place - 2].isdigit():
                    continue  # the 4,5x of 3,4,5x
                raise Unsayable(
                    f"Odds are whole multiples, and {quoted(text)} looks like a fraction.",
                    'Write "2x", or "3-4-5x" for odds that differ by the point.',
                )
            with suppress(Refusal):
                yield end, read_odds_limit(re.sub(r"(?i) ?x[ ,/-]+(?=\d)", "-", text))


function_rule("multiple", _multiple, slow=True)
rule("most", "full | max | maximum", lambda: None)
rule(
    "term",
    "[<takes> | lay | laying | backed by] ([<most>] {multiple} | {most}) [free] odds [behind]",
    lambda limit: WithFacts(WithOdds(limit), CRAPS),
)
rule("vig", "[the | a | <my>] (commission | vig | vigorish | juice)")
rule("on_the_bet", "(on | for) {a_bet}", Wagered)
rule("rate_is", "(of | is | was | were) [cut | reduced | raised] [to] <rate>")
rule("rate", "{amount} (% | percent)", lambda percent: Vig(rate=percent / 100))
rule("a_vig", "<vig> [<rate_is>] | [the | a] <rate> [<vig>]")
rule(
    "charges", "[<person>] [only] [<pays> | charge | charges | <takes> | collect | collects] [only]"
)
rule("charged", "[only] [<be>] [only] [paid | charged | taken | collected | due | payable] [only]")
rule(
    "on_a_win",
    "(on | after | upon) [a | the] (win | wins | winners | winning bets) | "
    "(if | when | after) (<person> | it | the [buy] bet) <win>",
)
rule(
    "term",
    "<charges> <a_vig> [<on_the_bet>] <charged> <on_a_win> [only]",
    lambda: Vig(on_wins_only=True),
)
rule(
    "term",
    "<charges> <a_vig> <charged> (up front | upfront | in advance | win or lose | on all bets)",
    lambda: Vig(on_wins_only=False),
)
rule(
    "term",
    "(<charges> [the | a] <rate> <vig> | <vig> of <rate>) "
    "!((on | of) (the | <my>) (<bet_word> | win | winnings)) | "
    "(after | including | counting | net of | less) <vig>",
)
rule(
    "term",
    "(bar | bars | barring) [the] (2 | two | aces) | [the] (2 | two) [<be>] barred",
    lambda: WithFacts(AtHouse("craps-bar-2"), CRAPS),
)
rule(
    "term",
    "(ignoring | excluding | not counting | leaving out) [the] (ties | pushes) | "
    "per [bet] resolved",
    WithoutPushes,
)
