"""Work that is past a limit must be refused quickly, and in little memory."""

import tempfile
import zipfile
from pathlib import Path

import openpyxl

from benchmarks.measure import ODDSCALC, heading, measured, row

SECONDS, MEGABYTES = 10, 2048
REFUSED = 2
FORTY_EACH = " and ".join(f"forty {total}s" for total in (2, 3, 4, 5, 6, 8, 9, 10, 11, 12))
PASS = ("bankroll", "pass line", "--stake", "1")

CASES = {
    "Forty of each of ten totals": ("odds", f"{FORTY_EACH} before two 7s in a row"),
    "Too many states, found only by listing them": (
        "odds",
        "90 nicks and 90 outs and 90 hard 8s before two 7s in a row",
    ),
    "Too much arithmetic": ("odds", "ten 12s within 10000 throws"),
    "Weights of 29 digits, over 1,000 throws": (
        "odds",
        "three 12s within 1000 throws",
        "--dice",
        ",".join(str(10**28 + 7**face) for face in range(6)),
    ),
    "A billion throws": ("odds", "12 within 1000000000 throws"),
    "20,000 nested brackets": ("odds", f"{'(' * 20_000}6{')' * 20_000} before 7"),
    "900 nested brackets": ("odds", f"{'(' * 900}6{')' * 900} before 7"),
    "A price of 1e999999999": ("odds", "hard 8", "--pays", "1e999999999 to 1"),
    "A weight of 9\\*\\*9\\*\\*9\\*\\*9": ("odds", "hard 8", "--dice", "9**9**9**9,1,1,1,1,1"),
    "A closed form of too high a degree": (
        "odds",
        "12 within 1500 throws",
        "--dice",
        "1,1,1,1,1,x",
    ),
    "A bankroll of 100 million": (*PASS, "--from", "100000000", "--to", "200000000"),
    "A billion rounds": (*PASS, "--rounds", "1000000000"),
    "A night of a system that is too long": ("system", "molly", "--throws", "10000"),
    "Best play to a goal of a million": (
        "best",
        "--from",
        "9",
        "--to",
        "1000000",
        "--house",
        "craps",
    ),
    "Best play whose fractions are too long": (
        "best",
        "--from",
        "9",
        "--to",
        "5000",
        "--bet",
        "fire bet",
    ),
    "A simulation of a billion rounds": ("simulate", "pass line", "--rounds", "1000000000"),
    "A house that extends itself": ("table", "--house", "itself.toml"),
    "A workbook that unpacks to 2 GB": ("verify", "swollen.xlsx"),
    "A sheet of a million rows": ("verify", "long.csv"),
    "A layout of 300 inches": ("print", "layout", "--size", "300x100in"),
    "A PNG of 20 billion pixels": ("print", "layout", "--size", "168x84in", "--dpi", "1200"),
}


def _write_inputs(folder: Path) -> None:
    (folder / "itself.toml").write_text('extends = "itself.toml"')
    (folder / "long.csv").write_text("Bet,Pays\n" + "yo,15:1\n" * 1_000_000)
    openpyxl.Workbook().save(folder / "swollen.xlsx")
    with (
        zipfile.ZipFile(folder / "swollen.xlsx", "a", zipfile.ZIP_DEFLATED) as book,
        book.open("xl/sharedStrings.xml", "w", force_zip64=True) as part,
    ):
        for _ in range(2048):
            part.write(b" " * (1 << 20))


def refusals() -> bool:
    """Whether each was refused in time, with a message."""
    heading(f"Refused, under a cap of {MEGABYTES // 1024} GB", "CPU time", "Memory")
    all_refused = True
    with tempfile.TemporaryDirectory() as folder:
        _write_inputs(Path(folder))
        for title, arguments in CASES.items():
            usage = measured([*ODDSCALC, *arguments], Path(folder), SECONDS, MEGABYTES)
            refused = usage.status == REFUSED and usage.output.startswith("Error: ")
            all_refused &= refused
            row(title + " (NOT REFUSED)" * (not refused), *usage.cells)
    return all_refused
