"""A house's [chips]: its limits and its rounding, and amounts written in its money."""

import re
import unicodedata
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal, get_args

from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.houses.chip_value import ChipValue, read_chip_value
from oddscalc.houses.coins import Coin, in_coins, read_coins
from oddscalc.houses.section import Section, ValueReader, one_of, whole
from oddscalc.words import cleaned, listed, quoted

Rounding = Literal["down", "nearest", "hand back"]
ROUNDINGS = get_args(Rounding)
IN_THREES = r"[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,9}"
WHOLE = rf"{IN_THREES}|[0-9]{{1,12}}"


@dataclass(frozen=True)
class Chips:
    """A house's rounding, its least and greatest stake, and what its chips are worth."""

    rounding: Rounding = "down"
    minimum: int | None = None
    maximum: int | None = None
    value: ChipValue | None = None
    coins: tuple[Coin, ...] = ()
    """From the greatest down."""

    def allows(self, stake: int) -> bool:
        return (self.minimum or 0) <= stake <= (self.maximum or stake)

    def in_money(self, count: int) -> list[str]:
        """So many chips as a list of coins, or as their value. Empty where they have none."""
        coins = [coin.so_many(n) for coin, n in in_coins(count, self.coins)]
        return coins or ([self.value.of(count)] if self.value else [])

    @property
    def units(self) -> dict[str, Fraction]:
        """How many chips each word or sign stands for."""
        money = dict.fromkeys(self.value.spellings, 1 / self.value.amount) if self.value else {}
        coins = {word: Fraction(coin.chips) for coin in self.coins for word in coin.spellings}
        return money | coins | dict.fromkeys(("chip", "chips"), Fraction(1))


def read_amount(typed: str, chips: Chips) -> int:
    """So many chips, from `1,000`, `five chips`, `$5` or `1 shilling and a groat`."""
    words, units = cleaned(typed), chips.units
    is_plain = not (chips.value and chips.value.point == "," and re.search(r"\d,\d", words))
    if is_plain and re.fullmatch(NUMBER, words):
        return number(words)
    any_unit = "|".join(map(re.escape, sorted(units, key=len, reverse=True)))
    term = rf"(an?|{NUMBER}) ({any_unit})(?:,? and |,? |$)"
    if is_plain and re.fullmatch(f"(?:{term})+", words):
        counts = ((1 if n in ("a", "an") else number(n), u) for n, u in re.findall(term, words))
        amount = Fraction(sum(count * units[unit] for count, unit in counts))
    else:
        amount = _in_figures(typed, chips)
    if amount.denominator > 1:
        assert chips.value
        near = listed(chips.value.of(each) for each in (int(amount), int(amount) + 1) if each)
        raise Refusal(
            f"That is not a whole number of chips at {chips.value.of(1)} each. Try {near}."
        )
    return int(amount)


def read_stake(typed: str, chips: Chips) -> int:
    """Like `read_amount`, but where a chip has no value, money can only be a count of chips."""
    if chips.value or chips.coins:
        return read_amount(typed, chips)
    signs = "".join(each for each in typed if unicodedata.category(each) == "Sc")
    return read_amount(typed.strip(signs), chips)


def _in_figures(typed: str, chips: Chips) -> Fraction:
    found = re.fullmatch(rf"([^\d.,+-]*)({WHOLE})(?:([.,])([0-9]+))?([^\d.,]*)", cleaned(typed))
    if not found:
        raise _unread(typed, chips)
    before, figures, point, part, after = found.groups("")
    unit, value = (before + after).strip(), chips.value
    decimal_mark = value.point if value else "."
    if len(part) == 3 or (decimal_mark == "," and "," in figures):
        raise Refusal(
            f"The mark in {quoted(typed)} could be for thousands or for decimals. "
            f"Write it with no mark: {quoted(re.sub('[.,]', '', typed))}, if that is what you mean."
        )
    amount = Fraction(f"{re.sub('[, ]', '', figures)}.{part or 0}")
    is_money = value and unit in value.spellings
    is_known = not unit or unit in chips.units
    if not is_known or point not in ("", decimal_mark) or (amount % 1 and not is_money):
        raise _unread(typed, chips)
    return amount * chips.units.get(unit, 1)


def _unread(typed: str, chips: Chips) -> Refusal:
    if chips.coins:
        other = f", or coins, such as {chips.coins[0].so_many(2)}."
    elif chips.value:
        other = f", or what they are worth, such as {chips.value.of(100)}."
    else:
        other = ". Money is read only where the house says what a chip is worth, or names coins."
    return Refusal(
        f"Cannot read {quoted(typed)}. Write a whole number of chips, such as 100{other}"
    )


def _as_written(value: Any) -> Any:
    """A limit is read once the coins are known."""
    return value


CHIP_KEYS: dict[str, ValueReader] = {
    "rounding": one_of(*ROUNDINGS),
    "minimum": _as_written,
    "maximum": _as_written,
    "value": read_chip_value,
    "coins": read_coins,
}


def read_chips(section: Section, parent: Chips) -> Chips:
    given = section.read(CHIP_KEYS)
    chips = replace(parent, **given)
    for key in sorted(given.keys() & {"minimum", "maximum"}):
        with section.at(section.keys[key]):
            limit = given[key]
            given[key] = whole(read_amount(limit, chips) if isinstance(limit, str) else limit)
    chips = replace(parent, **given)
    with section.at("maximum"):
        if chips.maximum is not None and chips.maximum < max(chips.minimum or 1, 1):
            raise Refusal("The maximum stake is below the minimum. Raise it, or leave it out.")
    with section.at("coins" if "coins" in given else "value"):
        _check_coins_against_value(chips)
    return chips


def _check_coins_against_value(chips: Chips) -> None:
    value = chips.value
    for coin in chips.coins:
        if value and coin.spellings & value.spellings and coin.chips * value.amount != 1:
            raise Refusal(
                f"A chip is worth {value.of(1)}, and so {quoted(coin.name)} cannot be worth "
                f"{coin.chips}. Correct the coins, or the value."
            )
