"""What the user has settled about the tables in a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from oddscalc.betting.language.prices import BareMeaning
from oddscalc.errors import Refusal
from oddscalc.verifying.findings import Expect
from oddscalc.verifying.readers.headings import Role
from oddscalc.verifying.readers.sheet import Address, Sheet, SheetRow

Roles = Mapping[int, Role | None]
"""What columns hold, whatever their headings. None is one to skip. One left out is unchecked."""


@dataclass(frozen=True, kw_only=True)
class TableOptions:
    bet: str | None = None
    expect: Expect | None = None
    odds: Role | None = None
    """What a column that is headed only "Odds" holds."""
    bare: BareMeaning | None = None
    columns: Roles = field(default_factory=dict)
    """For every table in the file."""
    columns_by_row: Mapping[Address, Roles] = field(default_factory=dict)
    """For the rows of some tables only."""
    has_flags: bool = True
    """Whether the user has a command line, so that a finding may name a flag."""

    def roles(self, sheet: Sheet, row: SheetRow) -> Roles:
        return self.columns_by_row.get(sheet.address(row), self.columns)

    def worded(self, refusal: Refusal) -> str:
        """The refusal as a finding says it, without the lines that point at a place."""
        with_flags = str(refusal).removesuffix(refusal.pointer)
        return with_flags if self.has_flags else refusal.without_options
