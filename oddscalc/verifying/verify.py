"""Verifying one bet, a sheet or a house."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from oddscalc import limits
from oddscalc.analysis.rounding import beating_stake
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import TRUE_ODDS, Price
from oddscalc.errors import Refusal
from oddscalc.figures import percent
from oddscalc.files import read_bytes, read_stream
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.houses.house import House
from oddscalc.houses.idle_keys import idle_keys
from oddscalc.houses.load import built_in_name, load
from oddscalc.houses.pays import Pays
from oddscalc.houses.solve import wherever_taken
from oddscalc.reading.asked import is_a_question
from oddscalc.reading.find import with_price
from oddscalc.text.notes import dropped_lines
from oddscalc.verifying.band import pay_tables, prices_in_band, read_band
from oddscalc.verifying.conventions import is_a_side_of_the_stake
from oddscalc.verifying.findings import Finding, Verification, counts_of, unread
from oddscalc.verifying.judging.checks import judge_row
from oddscalc.verifying.judging.glosses import check_glosses
from oddscalc.verifying.judging.judge import BetCheck, judge
from oddscalc.verifying.judging.stated_row import StatedRow
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import one_bet
from oddscalc.verifying.readers.cells import FigureClaim, StatedPrice
from oddscalc.verifying.readers.headings import Role
from oddscalc.verifying.readers.sheet import SheetCell
from oddscalc.verifying.readers.stated import SheetNotation
from oddscalc.verifying.shapes.options import TableOptions
from oddscalc.verifying.shapes.tables import CheckedSheets, check_sheets, read_tables
from oddscalc.words import counted, listed, quoted, sentences

Subject = str | os.PathLike[str] | House | BinaryIO
_NO_PRICE = "The house has no price for this bet."
_GIVE_A_PRICE = 'Give one: --pays "7 to 6".'
_NO_COLUMNS = "--columns is for a table, and this is none. Leave it out."
_HELD_TO_TRUE_ODDS = (
    "This checks for true odds. To allow a house its edge, add --expect house-edge."
)


@dataclass(frozen=True)
class VerifyOptions(TableOptions):
    """All the options of a verification."""

    house: House | None
    dice: DiceChoice
    pays: Pays | None = None
    edge: str | None = None
    band: str | None = None
    top_pay: Price | None = None


@dataclass(frozen=True)
class Audit:
    """The result, with the solved bets behind it, which a report sets out."""

    result: Verification
    findings: Sequence[Finding]


def audit(subject: Subject, options: VerifyOptions) -> Audit:
    if isinstance(subject, str) and not _is_file(subject):
        if not built_in_name(subject):
            return audit_one_bet(subject, options)
        subject = load(subject)
    of_one_bet = ("pays", "edge", "band", "top_pay")
    if given := [f"--{name.replace('_', '-')}" for name in of_one_bet if getattr(options, name)]:
        raise Refusal(f"A file states its own figures. Leave out {listed(given, 'and')}.")
    if isinstance(subject, House):
        return _house(subject, options)
    if not isinstance(subject, str | os.PathLike):
        data = read_stream(subject, limits.SHEET_BYTES)
        return _sheet(data, "The input", "standard input", options)
    path = Path(subject)
    if path.suffix.lower() == ".toml":
        return _house(load(path), options)
    return _sheet(read_bytes(path, limits.SHEET_BYTES), str(path), path.name, options)


def _is_file(text: str) -> bool:
    """A word without an ending or a folder is a bet, even if some file has that name."""
    is_path = os.sep in text and os.path.exists(text)  # noqa: PTH110 (never raises)
    return is_path or bool(re.search(r"[\w)]\.[A-Za-z]{2,8}$", text))


def _audit(
    source: str,
    findings: Sequence[Finding],
    notes: Iterable[str] = (),
    unchecked: Iterable[tuple[str, str]] = (),
) -> Audit:
    rows = tuple(finding.row for finding in findings)
    counts = counts_of(findings, unchecked)
    return Audit(Verification(source, rows, counts, tuple(notes)), findings)


def audit_one_bet(text: str, options: VerifyOptions) -> Audit:
    if options.bet:
        raise Refusal("--bet names the bet of a return table. Here the bet is already given.")
    if options.columns:
        raise Refusal(_NO_COLUMNS)
    if is_a_question(text, options.house):
        lookup, named = BetLookup(options.house, options.dice, text), one_bet(text)
        text = lookup.find(text).bet.phrase
    else:
        text, pays = with_price(text, options.house, options.pays)
        options, lookup = replace(options, pays=pays), BetLookup(options.house, options.dice, text)
        named = lookup.named(text) if len(text) <= limits.PHRASE_LENGTH else one_bet(text)
    lookup, bet = lookup.at(named.house), named.members[0].bet
    if options.band:
        check_glosses(named, lookup)
        if len({lookup.find(member.bet).win for member in named.members}) > 1:
            raise Refusal(f"These bets differ in their odds. Give --band one, as {quoted(bet)}.")
        return _in_a_band(text, bet, lookup, options)
    if options.top_pay:
        raise Refusal('--top-pay bounds the tables that --band proposes. Add --band "2% to 8%".')
    if not lookup.find(bet, options.pays).bet.priced:
        raise Refusal(_NO_PRICE, "Give one.", option=_GIVE_A_PRICE)
    prices = [StatedPrice(options.pays)] if isinstance(options.pays, Price) else []
    table = None if prices else options.pays
    row = StatedRow(text, named, lookup, prices, table, _claims(options), named.note, is_typed=True)
    finding = judge_row(row, options.expect or "true-odds")
    message = sentences(dropped_lines(finding.bets[0]), finding.row.message)
    is_short = finding.row.status == "wrong" and finding.row.verdict == "favours house"
    notes = [_HELD_TO_TRUE_ODDS] if is_short and not (options.expect or options.edge) else []
    return _audit(text, [finding.but(bet=text, message=message)], notes)


def _claims(options: VerifyOptions) -> list[FigureClaim]:
    if options.edge is None:
        return []
    return [FigureClaim(Role.EDGE, SheetNotation().share(SheetCell(options.edge)))]


def _in_a_band(text: str, bet: str, lookup: BetLookup, options: VerifyOptions) -> Audit:
    """For a bet with a pay table, `pays` are the lines that every proposed table must keep."""
    band, solved = read_band(options.band or ""), lookup.find(bet)
    prices = tables = None
    if solved.has_one_price:
        solved = lookup.find(bet, options.pays)
        prices = prices_in_band(solved, *band, options.top_pay)
        if not solved.bet.priced and options.edge:
            raise Refusal(_NO_PRICE, "Give one.", option=_GIVE_A_PRICE)
        solved = solved if solved.bet.priced else lookup.find(bet, TRUE_ODDS)
    else:
        tables = pay_tables(lookup, bet, band, options.pays, options.top_pay)
    expect = options.expect or ("true-odds" if tables is None else "house-edge")
    found = _audit(
        text, [judge([BetCheck(solved, _claims(options))], expect, lookup).but(bet=text)]
    )
    return replace(found, result=replace(found.result, prices=prices, tables=tables))


def _sheet(data: bytes, called: str, source: str, options: VerifyOptions) -> Audit:
    try:
        lookup = BetLookup(options.house, options.dice)
        return audit_of(check_sheets(read_tables(data, lookup, options), lookup, options), source)
    except Refusal as refusal:
        raise refusal.after(f"{called}: ") from None


def audit_of(checked: CheckedSheets, source: str) -> Audit:
    if checked.refusal:
        raise checked.refusal
    return _audit(source, checked.findings, checked.notes, checked.unchecked)


def _house(house: House, options: VerifyOptions) -> Audit:
    if options.bet:
        raise Refusal("--bet names the bet of a return table. To check one bet, give it first.")
    if options.columns:
        raise Refusal(_NO_COLUMNS)
    lookup, findings, notes = BetLookup(house, options.dice), [], idle_keys(house)
    dice = options.dice.for_game(house.game)
    for offer in house.bets:
        try:
            bets = wherever_taken(offer, house, dice)
            if not bets:
                continue  # a note on its keys says why
            if not house.wrote(offer) and not any(bet.probability(Side.WIN) for bet in bets):
                notes.append(f"{offer.name} cannot win under these rules, so it is not offered.")
                continue
            finding = judge([*map(BetCheck, bets)], options.expect or "house-edge", lookup)
        except Refusal as refusal:
            finding = unread("", None, options.worded(refusal))
        is_beaten = finding.row.verdict == "favours player"
        if is_beaten and not options.expect and is_a_side_of_the_stake(offer, house):
            said = f"{finding.row.message} Players cover it, so that is the game itself."
            finding = finding.but(status="ok", message=said)
        findings.append(_in_whole_chips(finding).but(bet=offer.name))
    return _audit(house.name, findings, notes)


def _in_whole_chips(finding: Finding) -> Finding:
    """A sound price may still lose the house money, once its wins are rounded."""
    for solved in finding.bets if finding.row.status == "ok" else ():
        if beaten := beating_stake(solved):
            which = solved.bet.phrase if len(finding.bets) > 1 else "it"
            said = (
                f"Rounding lets players beat {which}: "
                f"a stake of {counted(beaten.stake, 'chip')} gains {percent(-beaten.edge)} on "
                'average. Under [chips], set rounding = "down".'
            )
            return finding.but(status="wrong", message=said)
    return finding
