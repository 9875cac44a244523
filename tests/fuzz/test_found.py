"""The fuzzer's targets still run, and what it once found stays mended."""

import re

import pytest

from oddscalc import limits
from tests.fuzz.targets import SAVED, TARGETS, parts, workbook


@pytest.mark.parametrize("name", TARGETS)
def test_each_seed_is_answered_or_refused(name):
    assert TARGETS[name].seeds
    for seed in TARGETS[name].seeds:
        TARGETS[name].run(seed)


@pytest.mark.parametrize(
    ("ending", "old", "new"),
    [
        (".xlsx", rb'<row r="2"', b'<row r="266666666666666666666"'),
        (".xlsx", rb'<c r="C(\d)"', rb'<c r="XFD\1"'),
        (".ods", rb"<table:table-row ", b'<table:table-row table:number-rows-repeated="9999" '),
    ],
)
def test_a_small_workbook_that_spans_countless_cells_is_refused(ending, old, new, run, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_CELLS", 10_000)
    cells = parts(ending)[SAVED[ending]]
    assert "spans" not in run("verify", "-", input=workbook(cells)).err
    cells = re.sub(rb' table:number-rows-repeated="\d+"', b"", cells)
    ran = run("verify", "-", input=workbook(re.sub(old, new, cells)))
    assert ran.status == 2
    assert "spans more than 10,000 cells" in ran.err
