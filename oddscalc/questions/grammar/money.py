"""Sums of money, and prices."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial

from oddscalc.betting.language.prices import TRUE_ODDS, Price, read_price
from oddscalc.errors import Refusal
from oddscalc.questions.bet_facts import Money
from oddscalc.questions.chart import ParseChart
from oddscalc.questions.grammar.words import function_rule, rule, spans
from oddscalc.questions.tokens import STOP
from oddscalc.words import plural

_IN_FIGURES = re.compile(r"\d{1,9}|\d{0,9}\.\d\d?|\d{1,3}(,\d{3}){1,2}")
_LONGEST_PRICE = 7
_AFTER_A_PRICE = ("", STOP, ",", "on", "for", "fair")
_SIGNS = {
    "$": "dollar | dollars | buck | bucks",
    "£": "pound | pounds | quid",
    "€": "euro | euros",
    "¥": "yen",
    "₹": "rupee | rupees | rs [.] | re [.]",
}
_COINS = ("chip", "unit", "coin", "token", "penny", "shilling", "guinea", "crown", "groat")


def _in_figures(chart: ParseChart, place: int) -> Iterator[tuple[int, Fraction]]:
    if _IN_FIGURES.fullmatch(chart.texts[place]):
        yield place + 1, Fraction(chart.texts[place].replace(",", ""))


def _price(chart: ParseChart, place: int) -> Iterator[tuple[int, Price]]:
    if re.match(r"[\d.+-]|even", chart.texts[place]) or chart.parses("n", place):
        for end, text in spans(chart, place, _LONGEST_PRICE):
            # "30 to 1 on boxcars" is no price of "30 to 1 on".
            if chart.texts[end - 1] == "on" and chart.texts[end] not in _AFTER_A_PRICE:
                continue
            with suppress(Refusal):
                yield end, read_price(text)


def _one_to_another(won: Money, staked: Money) -> list[Price]:
    return [Price(won.amount / staked.amount)] if won.amount and staked.amount else []


function_rule("in_figures", _in_figures, slow=True)
function_rule("price", _price, slow=True)
rule("amount", "{in_figures}")
rule("amount", "{n}", Fraction)
for sign, names in _SIGNS.items():
    rule("unit", f"{sign} | {names}", partial(str, sign))
for coin in _COINS:
    rule("unit", f"{coin} | {plural(coin)}", partial(str, coin))
rule("unit", "pence", lambda: "penny")
rule("sign", " | ".join(_SIGNS) + " | rs | re")

rule("a_sum", "!(!<sign>) {unit} {amount} [dollar | dollars]", lambda unit, n: Money(n, unit))
rule("a_sum", "{amount} {unit} !(<amount> !<unit_played>)", Money)
rule("a_sum", "(a | an) [single] !<sign> {unit}", partial(Money, Fraction(1)))
rule("a_sum", "{amount} (cent | cents)", lambda cents: Money(cents / 100, "$"))
rule("a_sum", "{amount} p", lambda pence: Money(pence / 100, "£"))
rule("a_sum", "a fiver", lambda: Money(Fraction(5), "£"))
rule("a_sum", "a tenner", lambda: Money(Fraction(10), "£"))
rule(
    "bare_money",
    "{amount} !<unit> !<counts> !<unit_played> !<of_bets> "
    "!(- | / | % | x | to <n> | for (1 | one | 2))",
    Money,
)
rule("stake", "{money} | {bare_money}")
# "$500 in all" is no stake of one bet.
rule("money", "{a_sum} !(in (all | total) | total | altogether | between | across)")

rule(
    "at_price",
    "[<a>] [(odds | price | payout | payoff | pay) of] {price} [odds | payout] "
    "!(against <thrower>)",
)
rule(
    "at_price",
    "{money} (to | for [every | each] | on (a | every | each)) {money} [bet]",
    _one_to_another,
)
rule("true_odds", "[the] (true | fair | proper | correct | setter 's) odds", lambda: TRUE_ODDS)
