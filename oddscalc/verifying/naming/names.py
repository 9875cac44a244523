"""Reading the name in a row: its notes, its numbers, and the bets that it joins."""

import re
from collections.abc import Callable

from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.verifying.conventions import NEEDS_A_PAIR
from oddscalc.verifying.naming.named import NO_TOPIC, BetInRow, Gloss, NamedBets, Topic, one_bet
from oddscalc.verifying.naming.standard import ANY, numbers_in, standard_bets, words_in
from oddscalc.verifying.naming.three_dice import three_dice_bet
from oddscalc.verifying.naming.titles import REVERSING_TITLES
from oddscalc.verifying.naming.two_dice import pays_by_total, two_dice_bet, with_faces
from oddscalc.verifying.readers.spans import PRICE, in_figures
from oddscalc.words import cleaned

FindOffer = Callable[[str], Offer | None]
_NOTE = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]|(?: - |: |, )(?=[a-z]{3})((?:comm|vig|pay).*)")
_NUMBERS = r"\d+(?:(?:, ?|,? (?:or|and) | ?[/&] ?)\d+)*"
_BETWEEN = re.compile(
    r" ?(?:(?<!\d)(?<!\d )[/,&]|[/,&](?! ?(?:or |and )?\d)|;|\b(?:or|and)\b(?! \d)) ?"
)
_MULTIPLE = r"(single|double|triple|\d+(?: ?x?[ ,/-]+\d+){0,2}) ?(?:x|times)?"
_WITH_ODDS = re.compile(
    rf"(.+?)(?:(?: with| w/| plus| ?[+,&-]| and)? (?:taking |laying )?{_MULTIPLE}"
    r"| (?:with|w/|plus|\+)(?: full| max(?:imum)?)?)(?: free| lay)? odds"
)


def read_name(written: str, topic: Topic, find: FindOffer) -> NamedBets | None:
    """The bets that a cell names. None if it names none, though it may still be a phrase."""
    text = cleaned(written).replace('"', "").strip(" :.-")
    if len(text) > 150:
        return None
    if offer := _by_name(text, topic, find):
        return _reread(text, offer, topic) or one_bet(text)
    notes = ["".join(found) for found in _NOTE.findall(text)]
    note = "; ".join(notes)
    bare = " ".join(_NOTE.sub(" ", text).split())
    priced = re.match(rf"([a-z]+)\b(?: bet)?(.*(?:{PRICE}|\b(?:double|triple|[23]x)\b).*)", bare)
    if priced and any(map(pays_by_total, standard_bets().called([priced[1]]))):
        bare, note = priced[1], f"{priced[2]}; {note}"
    if "odds" in text and (named := _with_odds(f"{bare} {note}".strip(), topic, find)):
        return named
    ways = (_several, _one_name) if re.search(r"[a-z] ?/ ?[a-z]", bare) else (_one_name, _several)
    named = next(filter(None, (way(bare, note, topic, find) for way in ways)), None)
    if named is None:
        return None
    # A name with no number of its own may have been read with its note, numbers and all.
    in_name = named.glosses if re.search(r"\d", in_figures(bare)) else ()
    return named._replace(
        note="" if named.lines and not _has_words(note) else note,
        glosses=(*in_name, *(Gloss(bare, each) for each in notes)),
    )


def _by_name(text: str, topic: Topic, find: FindOffer) -> Offer | None:
    """The house's bet of just that name, unless a title makes another of it."""
    is_numbers = topic.family and re.fullmatch(_NUMBERS, in_figures(text))
    is_reversed = words_in(text) in REVERSING_TITLES.get(topic.family, ())
    return None if is_numbers or is_reversed else find(text)


def _reread(text: str, offer: Offer, topic: Topic) -> NamedBets | None:
    """In a table, "Pass odds" means those on each point, and a nickname may give a number."""
    is_nickname = not offer.own and name_key(text) not in map(name_key, offer.names)
    return _standard(text, topic) if offer.is_odds or is_nickname else None


def _has_words(note: str) -> bool:
    return bool(re.search(r"[a-z]|:", re.sub(r"\b(or|and|on)\b", "", in_figures(note))))


def _one_name(text: str, note: str, topic: Topic, find: FindOffer) -> NamedBets | None:
    """A note is first taken as part of the name, as in "Hop (easy)" and "Place (6 or 8)"."""
    in_name = not re.search(PRICE, note) and not re.search(r"\d", in_figures(text))
    if note and in_name and (named := _standard(f"{text} {note}", topic)):
        return named
    if offer := _by_name(text, topic, find):
        return _reread(text, offer, topic) or one_bet(text)
    return _standard(text, topic)


def _standard(text: str, topic: Topic) -> NamedBets | None:
    """The built-in bets that the text names, however loosely."""
    text = re.sub(r"\bdo not\b", "don't", text)
    if re.search(r"\d(?: (?:of|in|for|at|on) |:)\d", in_figures(text)):
        return None  # these are no list of totals
    if topic.dice == 3:
        return three_dice_bet(text, topic.family)
    respelt = standard_bets().respelt(text)
    names_a_total = respelt != text or re.search(r"\bany\b", text)
    text = in_figures(respelt)
    if faces := re.fullmatch(r"\D*([1-6])-([1-6])\D*", text):
        words = words_in(text) or topic.family.split()
        if named := with_faces(words, numbers_in(faces[0])):
            return named
    if re.search(r"\d-\d", text) and NEEDS_A_PAIR not in text:
        return None  # a range, or two faces
    numbers, words = sorted({*numbers_in(text)}), words_in(text, without=ANY)
    if numbers and not words and topic.family and not names_a_total:
        named = two_dice_bet(topic.family.split(), numbers)
        return named and named._replace(by_title=True)
    if words in REVERSING_TITLES.get(topic.family, ()):
        return two_dice_bet(topic.family.split(), numbers)
    return two_dice_bet(words_in(text), numbers) or two_dice_bet(words, numbers)


def _several(text: str, note: str, topic: Topic, find: FindOffer) -> NamedBets | None:
    """`Don't Pass/Come odds`: what opens the first, or closes the last, is said of each."""
    parts = [part for part in _BETWEEN.split(text) if part]
    if not 1 < len(parts) <= 8:
        return None
    opening = re.match(r"(don'?t|do not) ", parts[0])
    closing = re.search(r" odds.*| \d.*", parts[-1])
    for place, part in enumerate(parts):
        if opening and _line_bet(words_in(part)[:1]) and _standard(opening[0] + part, NO_TOPIC):
            parts[place] = opening[0] + part
        if closing and not re.search(r"\d|odds", part) and _is_on_points(part + closing[0]):
            parts[place] += closing[0]
    numbers = note if re.fullmatch(_NUMBERS, note) and not note.isdecimal() else ""
    each = [_one_name(part, numbers, topic, find) for part in parts]
    found = [named for named in each if named and not named.lines]
    if len(found) < len(parts):
        return None
    members = tuple(dict.fromkeys(member for named in found for member in named.members))
    glosses = tuple(gloss for named in found for gloss in named.glosses)
    return NamedBets(members, any(named.whole_family for named in found), glosses=glosses)


def _is_on_points(text: str) -> bool:
    """Whether it names bets of a family that has one for each point."""
    named = _standard(text, NO_TOPIC)
    offer = named and standard_bets().house.names.find(named.members[0].bet)
    return bool(offer and offer.only_points)


def _with_odds(text: str, topic: Topic, find: FindOffer) -> NamedBets | None:
    """A Come bet whose odds work has the figures of the line bet, and is published with them."""
    text = re.sub(rf"(with|w/|plus|\+) odds ({_MULTIPLE})$", r"\1 \2 odds", text)
    found = _WITH_ODDS.fullmatch(text)
    base = found and (_one_name(found[1], "", topic, find) or _several(found[1], "", topic, find))
    if not found or not base:
        return None
    lines = [_line_bet(words_in(member.bet)) for member in base.members]
    if not all(lines):
        return None
    multiple = found[2] or ""
    if multiple[:1].isdigit():
        multiple = "-".join(re.findall(r"\d+", multiple)) + "x"
    bets = (" ".join(f"{line} with {multiple} odds".split()) for line in dict.fromkeys(lines))
    return NamedBets(tuple(map(BetInRow, bets)), note="" if multiple else "with odds")


def _line_bet(words: list[str]) -> str | None:
    """The bet on the table's own round that is won as the named one is, if that takes odds."""
    bets = standard_bets()
    wins = [offer.wins for offer in bets.called(words) if offer.odds]
    alike = (offer for offer in bets.house.bets if offer.wins in wins and not offer.own_round)
    return next((offer.name.lower() for offer in alike), None)
