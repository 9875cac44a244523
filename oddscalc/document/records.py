"""A result as data: JSON, or the rows of a CSV file."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from decimal import Context
from fractions import Fraction
from typing import Any

from oddscalc.figures import Figure, in_full
from oddscalc.words import printable

Records = Iterable[Mapping[str, object]]


def as_json_data(value: object) -> Any:
    """A result in JSON's own types, with fractions and proved digits as strings."""
    if isinstance(value, Figure):
        return in_full(value)
    if is_dataclass(value):
        return {field.name: as_json_data(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {str(key): as_json_data(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [as_json_data(item) for item in value]
    return value


def as_record(value: object, prefix: str = "") -> dict[str, object]:
    """A result's single values as one CSV record: `edge.per_bet` becomes `edge_per_bet`."""
    record: dict[str, object] = {}
    for name, item in vars(value).items():
        if is_dataclass(item):
            record |= as_record(item, f"{prefix}{name}_")
        elif not isinstance(item, tuple | Mapping):
            record[prefix + name] = item
    return record


def as_csv(records: Sequence[Mapping[str, object]]) -> str:
    """The records as CSV. Each fraction has a decimal too, as a sheet may take 1/6 for a date."""
    rows = []
    for record in records:
        row = {}
        for name, value in record.items():
            row[name] = _cell(value)
            if isinstance(value, Fraction):
                row[f"{name}_decimal"] = _decimal(value)
        rows.append(row)
    names: list[str] = []
    for name in dict.fromkeys(name for row in rows for name in row):
        beside = name.removesuffix("_decimal")
        names.insert(names.index(beside) + 1 if beside in names else len(names), name)
    buffer = io.StringIO()
    writer = csv.DictWriter(buffer, names, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return buffer.getvalue().removesuffix("\n")


def _decimal(value: Fraction) -> str:
    return str(Context(prec=12).divide(value.numerator, value.denominator))


def _cell(value: object) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        return json.dumps(value) if isinstance(value, bool) else str(as_json_data(value))
    # A leading apostrophe keeps a spreadsheet from running text as a formula.
    formula = re.match(r"\s*[=+\-@＝＋－＠]", value)
    return f"'{printable(value)}" if formula else printable(value)
