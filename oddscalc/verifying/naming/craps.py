"""The names that guides and rule books have for the bets of Craps."""

import re

from oddscalc.verifying.naming.named import Member, Named, family, one

POINTS = (4, 5, 6, 8, 9, 10)
_DONT = r"(dont|dc|dp|lay|laying|laid|against)"
_LINE = r"(pass|come|line|bar|free|take|taking|taken|behind|backing|true|dont|dc|dp)"
_FAMILIES = {
    r"place( win)?|placing": ("place {}", POINTS),
    r"place (lose|against)|(lose|dont) place": ("place {} to lose", POINTS),
    r"buy|buying": ("buy {}", POINTS),
    r"lay( against)?|laying": ("lay {}", POINTS),
    r"put": ("put {}", POINTS),
    r"big( big)?": ("big {}", (6, 8)),
    r"(hard ?(ways?)? ?)+": ("hard {}", (4, 6, 8, 10)),
    r"repeaters?": ("repeater {}", (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)),
    r"horn high": ("horn high {}", (2, 3, 11, 12)),
    rf"(?=.*\b{_DONT}\b)(({_LINE}|{_DONT}) )*odds( ({_LINE}|{_DONT}))*": (
        "odds against {}",
        POINTS,
    ),
    # Come odds that work are Pass odds, and that is how they are published.
    rf"({_LINE} )*odds( {_LINE})*": ("odds on {}", POINTS),
}
_BETS = {
    r"(pass|passline|front)( line)?|line": "pass line",
    r"dont (pass|passline)( line)?( bar)?|dp": "don't pass",
    r"come( line)?": "come",
    r"dont come( line)?( bar)?|dc": "don't come",
    r"easy (way )?hops?|hop(ping)? (easy|(non|no) pair)( ways?)?": "hop 2-1",
    r"hard (way )?hops?|hop(ping)? (hard|pairs?)( ways?)?": "hop 1-1",
    r"hi lo|high low": "hi-lo",
    r"(ats |all )?(small|low)": "all small",
    r"(ats |all )?(tall|high)": "all tall",
    r"ats all|make (em|them) all": "make 'em all",
}
_WITH_LINES = {
    r"field": "field",
    r"horn": "horn",
    r"c e( craps)?|craps e": "c and e",
    r"(world|whirl)( world| whirl)?": "world",
    r"fire": "fire bet",
}
_ONE_THROW = {2: "two", 3: "three", 7: "any seven", 11: "eleven", 12: "twelve"}
_TOPICS = {
    r"place\b.{0,12}\bto lose": "place lose",
    r"\bplace(?!\b.{0,12}\bto lose)( bets?| wagers?| odds| numbers?|$)": "place",
    r"\bbuy( bets?|$)|\bbuying\b": "buy",
    r"\blay( bets?|$)": "lay",
    r"\bput bets?": "put",
    r"\bhard ?ways?\b|^hard( bets?|$)": "hard",
    r"\b(lay(ing)?( the)?|don'?t (pass|come)( line)?) odds": "lay odds",
    r"(?<!don't )(?<!dont )\b(tak(e|ing)( the)?|free|pass( line)?|come) odds|^odds bets?": "odds",
    r"\bfield\b": "field",
    r"\bhorn\b(?! high)": "horn",
    r"\bhorn high\b": "horn high",
    r"\brepeaters?\b": "repeater",
    r"^big( bets?|$)": "big",
    r"\bhop(ping)?\b": "hop",
    r"\bprop(osition)?s?\b": "prop",
}


def topics(title: str) -> list[str]:
    """The families, and the bets with several lines, that a cleaned title speaks of."""
    return [topic for words, topic in _TOPICS.items() if re.search(words, title)]


def topics_of_name(name: str) -> list[str]:
    """The same for a cleaned name, which may lack the "bet" that a title would have."""
    return topics(f"{name} bet") or topics(name)


def craps_bet(words: str, numbers: list[int]) -> Named | None:
    """`words` are those of the name that matter, without its numbers."""
    if words.startswith("crapless "):
        named = craps_bet(words.removeprefix("crapless "), numbers)
        return named and named._replace(house="crapless")
    for pattern, (template, every) in _FAMILIES.items():
        if re.fullmatch(pattern, words):
            is_crapless = every is POINTS and {*numbers} & {2, 3, 11, 12}
            named = family(template, numbers, every)
            return named._replace(house="crapless") if is_crapless else named
    for pattern, bet in _WITH_LINES.items():
        if re.fullmatch(pattern, words):
            return one(bet, [2, 3, 12] if words == "c e craps" else numbers)
    barred = "bar" in words and numbers in ([2], [12])
    for pattern, bet in _BETS.items():
        if re.fullmatch(pattern, words) and (not numbers or barred):
            return one(bet)
    if words in ("over", "under") and numbers == [7]:
        return one(f"{words} 7 next throw")
    if re.fullmatch(r"hard ?(way)? hop|hop hard ?(way)?", words) and numbers in (
        [4],
        [6],
        [8],
        [10],
    ):
        return one(f"hop {numbers[0] // 2}-{numbers[0] // 2}")
    if words == "craps" and numbers in ([], [2, 3, 12]):
        return one("any craps")
    if re.fullmatch(
        r"(craps ?)*|big red|exactly|(prop|proposition|single|straight)( roll)?", words
    ):
        return one_throw(numbers)
    return None


def one_throw(numbers: list[int]) -> Named | None:
    if not numbers or not {*numbers} <= _ONE_THROW.keys():
        return None
    if numbers == [2, 3, 12]:
        return one("any craps")
    together = f"{' or '.join(map(str, numbers))} next throw" if len(numbers) > 1 else None
    return Named(tuple(Member(_ONE_THROW[n], n) for n in numbers), together=together)
