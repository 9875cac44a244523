"""The names that are published for the bets of Sic Bo and Chuck-a-luck."""

import re

from oddscalc.verifying.naming.named import Member, Named, family, one

HOUSE = "sic-bo"
"""The built-in house that has all these bets."""
GAME = re.compile(
    r"sic[ -]?bo|tai sai|dai siu|chuck|birdcage|grand hazard|\b(any|specific) triples?\b"
    r"|\b((three|3) dice|total 216)\b|[a-z] ?\(?(/ ?|in |of )216\b"
)
_SPECIFIC = r"((specific|specified|particular|chosen|exact|each) )"
_TRIPLE = r"(triples?|triplets?|trips|3kind|raffles?)"
_COMBINATION = r"(combinations?|combos?|domino|duo)"
_BETS = {
    r"small|low": "small",
    r"big|high|large": "big",
    r"odd": "odd total and not triples next throw",
    r"even": "even total and not triples next throw",
    rf"(any|all) {_TRIPLE}( all alls)?": "any triple",
    rf"{_SPECIFIC}?{_TRIPLE}( specific| alls)?": "triple 1",
    rf"{_SPECIFIC}?(doubles?|pairs?)( specific)?": "double 1",
    rf"{_SPECIFIC}?(2?dice )?{_COMBINATION}( specific)?|2dice": "combination 1-2",
}
_SINGLE = rf"{_SPECIFIC}?(any )?singles?( (die|dice|face))?|(any )?(1die|1number)|chuck|specific"
_MATCHES = r"(single )?(match(es|ing|ed)?|appears?|times?|die|dice| )+"


def three_dice_bet(words: str, numbers: list[int]) -> Named | None:
    """Where a bet may be on any face, one face stands for them all."""
    for pattern, bet in _BETS.items():
        if re.fullmatch(pattern, words):
            return one(bet)
    if re.fullmatch(_SINGLE, words):
        return one("single 1")
    if re.fullmatch(rf"(?:{_SINGLE}) x", words) and numbers in ([1], [2], [3]):
        return one("single 1", numbers)
    shown = re.fullmatch(rf"(?:{_SINGLE}) ([123])(?:die|dice)", words)
    if shown or (re.fullmatch(_MATCHES, words) and len(numbers) == 1 and numbers[0] <= 3):
        return one("single 1", [int(shown[shown.re.groups])] if shown else numbers)
    if re.fullmatch(rf"{_SPECIFIC}?(3dice |dice )?(totals?|sums?)?", words) and (numbers or words):
        named = family("total {}", numbers, tuple(range(4, 18)))
        members = (
            m if 3 < (m.number or 0) < 18 else Member(f"{m.number} next throw", m.number)
            for m in named.members
        )
        together = f"{' or '.join(map(str, numbers))} next throw" if len(numbers) > 1 else None
        return named._replace(members=tuple(members), together=together)
    return None
