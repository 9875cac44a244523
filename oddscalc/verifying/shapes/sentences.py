"""Prices that are stated in a list or a sentence: "Hard 8: pays 9 to 1, house edge 9.09%"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, takewhile

from oddscalc.errors import Refusal
from oddscalc.houses.offers import ODDS_GROUPS
from oddscalc.verifying.findings import Finding
from oddscalc.verifying.judging.pricing import group_of
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Topic, one_bet
from oddscalc.verifying.readers.headings import Column, Role, odds_beside
from oddscalc.verifying.readers.labels import FIGURE, GLUE, LABEL, labelled, trimmed
from oddscalc.verifying.readers.sheet import SheetCell, SheetRow
from oddscalc.verifying.readers.spans import (
    PERCENT,
    PRICE,
    SHORT_PRICE,
    price_spans,
    totals_in,
    without_number_words,
)
from oddscalc.verifying.readers.unchecked import (
    Unchecked,
    all_figures,
    figures_besides,
    figures_in,
    holds_figures,
)
from oddscalc.verifying.shapes.columns import ODDS_UNCLEAR
from oddscalc.verifying.shapes.context import SheetContext
from oddscalc.verifying.shapes.named_rows import NamedRow, check_named_rows, with_wins_first
from oddscalc.verifying.shapes.numbered_rows import with_bets_for_numbers
from oddscalc.verifying.shapes.surroundings import Surroundings
from oddscalc.words import cleaned

_OF_A_THROW = re.compile(
    r"the (odds|chances?|probability) (?:of|on) (?:throwing|rolling) (?:an? )?(.+?) (?:is|are) (.*)"
)
_COUNT = re.compile(r"(?:all )?(\d\d?)(?:\+| or more)?((?: [a-z]+){0,3}?)(?=:| -| =| pay|,)")
_ROW = re.compile(rf"([^.:]{{1,50}}?)((?::| -| pays)(?: pays)? (?:{PRICE}).{{0,30}})")
_LOOSE_FIGURE = re.compile(rf"{LABEL}:? ?\d|(?:: | - )\d+-\d+$")
_HEAD_THEM = 'Head them "Pays" and "True odds"'
_WHICH_IS_PAID = Refusal(
    "It has several prices, and no heading that is known.",
    f"{_HEAD_THEM}.",
    option=f'{_HEAD_THEM}, or give --columns "bet,true odds,pays".',
)
_LONGEST = 600
_PROSE = 150
"""A longer line is a paragraph, and no row of a list."""
_NAME_WORDS = 12
_LINES_UP = 18
"""How far above a line of a list its title may stand."""


def check_sentences(
    context: SheetContext, lines: Sequence[SheetRow], dice: int
) -> Iterator[Finding]:
    """What cannot be read in a list is unread. In running prose, it is only noted."""
    bets: list[NamedRow] = []
    around = Surroundings((), dice)
    lines = [each for line in lines for each in _one_bet_each(context.lookup, line, dice)]
    passed: list[SheetRow] = []
    for place, line in enumerate(lines):
        text = _as_one_text(context.lookup, lines, place, dice)
        if text is None:
            continue
        if not (holds_figures(line) or _LOOSE_FIGURE.search(text)):
            passed += [line] if line.is_tabular and all_figures(line) else []
            continue
        above = lines[max(place - _LINES_UP, 0) : place]
        # Headings that are not known are no title: "Probabilité" says nothing of the next column.
        titles = [each for each in above if not (holds_figures(each) or each.is_tabular)]
        around = Surroundings.of(titles, dice)
        found = [*_bets_in(context, line, text, around)]
        row = _ROW.fullmatch(text)
        if row and not found:  # a phrase, or else a row that must not go unsaid
            found = [*filter(None, [_named_row(context, line, row[1], row[2], around)])]
        bets += _with_unchecked(found, line, text)
        passed += [] if found else [line]
    listed = {bet.source.number for bet in bets if not _is_prose(bet.source)}
    for line in passed:
        in_a_list = {line.number - 1, line.number + 1} & listed and not _is_prose(line)
        left = all_figures(line) if line.is_tabular or in_a_list else ()
        context.pass_over(line, "has figures, but names no bet for them", left)
    bets = with_bets_for_numbers(context.lookup, bets, Column(0, "", Role.NUMBER), around)
    if all(bet.source.kind == "cells" for bet in bets):
        bets = with_wins_first(context, bets)
    for bet, finding in zip(bets, check_named_rows(context, bets), strict=True):
        if finding.row.status == "unread" and _is_prose(bet.source):
            context.pass_over(bet.source, "is prose that could not be read")
        else:
            yield finding


def _one_bet_each(lookup: BetLookup, line: SheetRow, dice: int) -> list[SheetRow]:
    """Lists without headings may stand side by side too."""
    figures = [index for index, cell in enumerate(line.cells) if figures_in(cell.text)]
    starts = [
        index
        for index, cell in enumerate(line.cells)
        if figures and figures[0] < index < figures[-1] and lookup.is_bet(cell.text, Topic(dice))
    ]
    return [line.only(range(*ends)) for ends in pairwise([0, *starts, len(line.cells)])]


def _with_unchecked(bets: Sequence[NamedRow], line: SheetRow, text: str) -> list[NamedRow]:
    if sum(bool(re.fullmatch(rf"{PRICE}|{SHORT_PRICE}", c.text)) for c in line.cells[1:]) > 1:
        return [bet._replace(refusal=_WHICH_IS_PAID) for bet in bets]
    read = [each for e in bets for each in (e.name, *(cell.text for _, cell in e.cells))]
    left = [*map(Unchecked, figures_besides(max(text, cleaned(line.text), key=len), read))]
    return [bet._replace(left=[*dict.fromkeys([*left, *bet.left])]) for bet in bets]


def _is_prose(line: SheetRow) -> bool:
    return line.kind == "title" or len(line.text) > _PROSE


def _as_one_text(lookup: BetLookup, lines: Sequence[SheetRow], place: int, dice: int) -> str | None:
    """Lines such as "Pays: 4/1" under a bet's name are read with it, at the first of them."""

    def is_field(line: SheetRow) -> bool:
        return bool(re.match(rf"{LABEL} ?:", cleaned(line.text[:40])))

    line = lines[place]
    names = (each.text for each in reversed(lines[max(place - 2, 0) : place]))
    title = next((text for text in names if lookup.is_bet(text, Topic(dice))), "")
    if is_field(line):
        if place and is_field(lines[place - 1]):
            return None
        name, fields = title, [each.text for each in takewhile(is_field, lines[place : place + 5])]
    else:
        name, *fields = line.texts or [""]
    text = cleaned((f"{name}: {', '.join(fields)}" if fields else name)[:_LONGEST])
    says_its_pay = title and re.search(r"\b(you win|it pays)\b", text)
    if says_its_pay and not _name_and_rest(lookup, text, Topic(dice)):
        won = [each for each in re.split(r"\.(?: |$)", text) if re.search(PRICE, each)]
        if not re.search(r"\bodds\b", " ".join(won)):
            paid = (re.sub(r".*?\b(you win|pays)\b", "", each, count=1) for each in won)
            return f"{cleaned(title)}: pays{';'.join(paid)}"
    return text


def _bets_in(
    context: SheetContext, line: SheetRow, text: str, around: Surroundings
) -> Iterator[NamedRow]:
    lookup = context.lookup.of_topic(around.topic)
    tier = _COUNT.match(without_number_words(text))
    if tier and (name := around.counting_bet(lookup)):
        if bet := _named_row(context, line, name, tier.string[tier.end() :], around):
            yield bet._replace(written=f"{name}: {tier[0]}", named=one_bet(name, [int(tier[1])]))
        return
    for piece in _pieces(lookup, text, around.topic):
        split = _name_and_rest(lookup, piece, around.topic)
        if split and (bet := _named_row(context, line, *split, around)):
            yield bet


def _name_and_rest(lookup: BetLookup, text: str, topic: Topic) -> tuple[str, str] | None:
    """The bet with which a text opens, and the rest."""
    if throw := _OF_A_THROW.fullmatch(text):
        return throw[2], f"{throw[1].replace('odds', 'true odds')} {throw[3]}"
    figure = re.search(FIGURE, text) or re.search(rf"{SHORT_PRICE}\W*$", text)
    head = text[: figure.start()] if figure else text
    ends = [end.start() for end in re.finditer(r"(?<=\S)(?:[ :,(]|$)", head)][:_NAME_WORDS]
    stops = [end for end in ends if re.match(r": | - | = |, ?pay| pay| ha(s|ve) ", head[end:])]
    for end in [*stops[:1], *reversed(ends)]:
        name = head[:end]
        if name in ("a one", "one") and re.match(r"[ -](roll|throw)", text[end:]):
            return None  # "A one roll bet"
        if name.count("(") == name.count(")") and (totals_in(name) or lookup.is_bet(name, topic)):
            return name.strip(' "'), text[end:]
    return None


def _pieces(lookup: BetLookup, text: str, topic: Topic) -> list[str]:
    """A new bet may begin after a full stop or a semicolon, if its price follows at once."""
    group = re.fullmatch(r"[a-z ]+\(([^()]+)\)", text)  # "Props (Any Seven: 4:1, Any Craps: 7:1)"
    if group and not _name_and_rest(lookup, text, topic):
        return re.split(r"(?<=\d), (?=[a-z])", group[1])
    pieces: list[str] = []
    of_a_name = of_a_family = False
    for piece in re.split(r"(?<=[.;]) ", text):
        name, rest = _name_and_rest(lookup, piece, topic) or ("", "")
        is_one_of_its_lines = name[:1].isdecimal() and (
            of_a_family or (of_a_name and pieces[-1].endswith(";"))
        )
        price_follows = re.match(rf"{GLUE}{LABEL}{GLUE}(?:{FIGURE})", rest)
        if pieces and (is_one_of_its_lines or not price_follows):
            pieces[-1] += f" {piece}"
        else:
            pieces.append(piece)
            of_a_name = bool(name) and not totals_in(name)
            of_a_family = of_a_name and lookup.named(name, topic).whole_family
    return pieces


def _named_row(
    context: SheetContext, line: SheetRow, name: str, rest: str, around: Surroundings
) -> NamedRow | None:
    lead, said = labelled(rest)
    is_described = re.match(r" ?[:(-]|\.", lead)
    if not is_described and not re.fullmatch(rf"{GLUE}(?:(?:{FIGURE}|\d).*)?", lead):
        return None  # the name only opens a sentence about something else
    is_total = name[:1].isdecimal() and bool(totals_in(name)) and not around.topic.family
    said = [*_unlabelled(lead, around, is_total=is_total), *said]
    if not said:
        return None
    odds = context.options.odds or odds_beside({role for role, _ in said}) or around.odds_role
    odds = odds or _odds_of(context.lookup, name, around)
    said = [(odds if role is Role.ODDS else role, text) for role, text in said]
    cells = [
        (Column(0, "", role, basis=around.basis), SheetCell(trimmed(text)))
        for role, text in said
        if role is not Role.ODDS
    ]
    unclear = (text for role, text in said if role is Role.ODDS)
    left = [Unchecked(span.figure) for text in unclear for span in price_spans(text)]
    note = re.sub(r"[\d:,./]+", "", lead)
    bet = NamedRow(_as_written(name, line), line, name, around.topic, cells, note=note, left=left)
    return bet if cells else bet._replace(refusal=ODDS_UNCLEAR)


def _odds_of(lookup: BetLookup, name: str, around: Surroundings) -> Role:
    """Odds behind a line bet are paid at true odds, so there the word has only one meaning."""
    with suppress(Refusal):
        if group_of(lookup.find(lookup.named(name, around.topic).members[0].bet)) in ODDS_GROUPS:
            return Role.TRUE_ODDS
    return Role.ODDS


def _unlabelled(lead: str, around: Surroundings, *, is_total: bool) -> Iterator[tuple[Role, str]]:
    """A bet's price is what it pays. A percentage is an edge or a probability as the title says."""
    parts = re.split(r"\.(?: |$)", lead)
    sentence = next((each for each in parts if re.search(FIGURE, each)), lead)
    if re.search(PRICE, sentence):
        yield Role.ODDS if is_total and around.dice == 2 else Role.PAYS, sentence
    elif re.fullmatch(rf"{GLUE}{SHORT_PRICE}\W*", sentence) and not is_total:
        yield Role.PAYS, sentence
    of_ways = r"|\d+/(?:36|216)\b" if is_total else ""
    shares = re.findall(rf"{PERCENT}|\d+ in \d[\d.]*{of_ways}", sentence)
    edge = re.search(r"\b(edge|advantage)", around.text)
    chance = re.search(r"\b(probabilit|chance)", around.text)
    if shares and is_total and not edge:
        yield Role.WIN, " = ".join(shares)
    elif shares and bool(edge) != bool(chance):
        yield Role.EDGE if edge else Role.WIN, re.sub(PRICE, "", sentence)


def _as_written(name: str, line: SheetRow) -> str:
    place = line.text.lower().find(name)
    return line.text[place : place + len(name)] if place >= 0 else name
