"""What the user has pointed out about a pasted table, and what could be pointed out next."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, NamedTuple, Self

from oddscalc.betting.language.prices import BareMeaning, BarePrice
from oddscalc.errors import Ambiguous
from oddscalc.verifying.findings import Finding
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.readers.headings import NAMES, STATED, Role
from oddscalc.verifying.readers.sheet import EMPTY, Address, Sheet, SheetCell, SheetRow, cell_of
from oddscalc.verifying.readers.spans import totals_in
from oddscalc.verifying.shapes.options import Roles
from oddscalc.words import capitalised, quoted

ROLE_LABELS = {
    Role.BET: "The bet",
    Role.PAYS: "What it pays",
    Role.EDGE: "House edge",
    Role.TRUE_ODDS: "True odds",
    Role.WIN: "Chance to win",
    Role.PUSH: "Chance to push",
    Role.LOSE: "Chance to lose",
    Role.WAYS: "Number of ways",
    Role.RETURN: "Player’s return",
    Role.PAYBACK: "Payback",
    Role.NUMBER: "A total or a count",
    Role.MAIN: "The Main",
    Role.CHANCE: "The Chance",
}
SKIP = "skip"
_BETWEEN_NUMBERS = re.compile(r"(?<=\d) ?([^\W\d]+) ?(?=\d)")
_IN_A_PRICE = {"to": ", and the stake back", "for": ", with the stake in it"}
_IN_A_NAME = {"or": ""}


_ENGLISH = ("to", "for", "or", "and", "in", "of", "on", "x", "e", "d", "before", "then")
_WHICH = "A price of one number can be meant in two ways. Which does this table use?"
_SEVERAL = "This could be more than one bet. Which is meant?"
_NO_SUCH_BET = "This bet is not known. Write its English name in the cell, or say what wins it."

Question = tuple[str, list[tuple[str, list[Any]]]]
"""Its words, and for each answer, the label of its button and the step that it takes."""


class RowsWithRoles(NamedTuple):
    """A run of rows, and what their columns hold."""

    sheet: str
    first: int
    last: int
    roles: Roles

    def has(self, sheet: Sheet, row: SheetRow) -> bool:
        return sheet.name == self.sheet and self.first <= row.number <= self.last

    @property
    def is_enough(self) -> bool:
        roles = {*self.roles.values()}
        return bool(roles & {*NAMES} and roles & {*STATED})


@dataclass
class Corrections:
    """All that the user has pointed out about one file."""

    given_roles: dict[Address, RowsWithRoles] = field(default_factory=dict)
    cells: dict[Address, str] = field(default_factory=dict)
    """Texts that take the place of the file's."""
    words: dict[str, str] = field(default_factory=dict)
    """The English for a word between two numbers, such as "contre" or "ou"."""
    bare: BareMeaning | None = None

    @classmethod
    def read(cls, steps: str) -> Self:
        """The page lists what was pointed out, in JSON, with the latest last."""
        pointed = cls()
        for step in json.loads(steps or "[]"):
            match step:
                case ["roles", str(sheet), int(first), int(last), list(names)]:
                    given = {n: Role.__members__.get(name) for n, name in enumerate(names)}
                    roles = {n: r for n, r in given.items() if r in ROLE_LABELS or names[n] == SKIP}
                    pointed.given_roles[Address(sheet, first)] = RowsWithRoles(
                        sheet, first, last, roles
                    )
                case ["cell", str(sheet), int(row), int(column), str(text)]:
                    pointed.cells[Address(sheet, row, column)] = text
                case ["word", str(word), "to" | "for" | "or" as meaning]:
                    pointed.words[word] = meaning
                case ["bare", "to 1" | "for 1" | "decimal" as meaning]:
                    pointed.bare = meaning
        return pointed

    def rows_with(self, sheet: Sheet, row: SheetRow) -> RowsWithRoles | None:
        return next((each for each in self.given_roles.values() if each.has(sheet, row)), None)

    def corrected(self, sheet: Sheet) -> Sheet:
        """The sheet as it is to be read. Its notes say how that differs from the file."""
        rows, notes = [], [*sheet.notes]
        for row in sheet.rows:
            cells = [*map(self._in_english, row.cells)]
            for (name, number, column), text in self.cells.items():
                if (name, number) == (sheet.name, row.number) and column is not None:
                    cells += [EMPTY] * (column + 1 - len(cells))
                    cells[column] = cell_of(text)
                    where, was = capitalised(sheet.place(row, column)), quoted(row[column].text)
                    notes.append(f"{where} says {was}, and is read as {quoted(text)}.")
            rows.append(replace(row, cells=tuple(cells)))
        notes += (f"{quoted(word)} is read as {quoted(to)}." for word, to in self.words.items())
        notes += [f"A price of one number is read as {quoted(self.bare)}."] if self.bare else []
        return replace(sheet, rows=tuple(rows), notes=tuple(notes))

    def _in_english(self, cell: SheetCell) -> SheetCell:
        text = _in_english(cell.text, self.words)
        return cell if text == cell.text else cell._replace(text=text, lines=())


def _in_english(text: str, words: Mapping[str, str]) -> str:
    return _BETWEEN_NUMBERS.sub(lambda m: f" {words[m[1]]} " if m[1] in words else m[0], text)


def question_about(
    finding: Finding, at: Address, text: str, lookup: BetLookup, names: Sequence[str]
) -> Question:
    """What to ask about an unread row. `text` is in its cell that is at fault."""
    refusal, is_its_name = finding.refusal, text == finding.row.bet
    said = refusal.without_options.partition("\n")[0] if refusal else finding.row.message
    if isinstance(refusal, BarePrice):
        pairs = zip(refusal.readings, _IN_A_PRICE.items(), strict=True)
        return _WHICH, [(price + gloss, ["bare", f"{word} 1"]) for price, (word, gloss) in pairs]
    if isinstance(refusal, Ambiguous) and refusal.readings:
        return _SEVERAL, [(reading, ["cell", *at, reading]) for reading in refusal.readings]
    if is_its_name and (lookup.is_bet(text) or lookup.is_phrase(text)):
        return said, []
    found = _BETWEEN_NUMBERS.search(text)
    if found and found[1].lower() not in _ENGLISH:
        word, meanings = found[1], _IN_A_NAME if is_its_name else _IN_A_PRICE
        labels = {each: _in_english(text, {word: each}) + gloss for each, gloss in meanings.items()}
        steps = [(label, ["word", word, each]) for each, label in labels.items()]
        return f"What does {quoted(word)} mean in this table?", steps
    if is_its_name and not totals_in(text):
        within = [name for name in names if f" {name.lower()} " in f" {text.lower()} "]
        close = dict.fromkeys([*within, *get_close_matches(text[:100].title(), names, cutoff=0.75)])
        return _NO_SUCH_BET, [(name, ["cell", *at, name]) for name in close]
    return said, []
