import os
from fractions import Fraction as F
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from oddscalc import Refusal, figures
from oddscalc.files import decoded, protecting_inputs, read_bytes, write_atomically


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (figures.percent(F(7, 495)), "1.41%"),
        (figures.percent(F(1, 800)), "0.13%"),
        (figures.percent(F(-1, 10**6)), "-0.00010%"),
        (figures.percent(F(1, 10**30)), "1.00e-28%"),
        (figures.percent(1 - F(1, 10**6)), "over 99.99%"),
        (figures.percent(F(1)), "100.00%"),
        (figures.one_in(F(1, 6)), "1 in 6"),
        (figures.one_in(F(7, 43093)), "about 1 in 6,156"),
        (figures.fraction(F(2**40, 3**30)), "about 0.00534026"),
        (figures.true_odds(F(5, 11), F(6, 11)), "6 to 5"),
        (figures.true_odds(F(0), F(1)), "1 to 0"),
        (figures.short_price(figures.true_odds(F(3000000), F(1000001))), "about 1 to 3.000"),
        (figures.fraction(1 - F(1, 10**20)), "1 less about 1.00e-20"),
        (figures.signed(F(0)), "0"),
        (figures.signed(F(39, 20)), "+1.95"),
        (figures.decimal(figures.square_root(F(2)), 6), "1.414214"),
    ],
)
def test_figures(written, text):
    assert written == text


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_or_interrupted_write_leaves_earlier_files_whole(tmp_path, monkeypatch, fault):
    first, second = tmp_path / "a.pdf", tmp_path / "b.pdf"
    write_atomically({first: b"old a", second: b"old b"})
    real = Path.write_bytes

    def failing(path, data):
        real(path, data[:2])
        if data == b"new b":
            raise fault

    monkeypatch.setattr(Path, "write_bytes", failing)
    with pytest.raises((Refusal, KeyboardInterrupt)):
        write_atomically({first: b"new a", second: b"new b"})
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {
        "a.pdf": b"old a",
        "b.pdf": b"old b",
    }


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="a file stands where a folder is needed"):
        write_atomically({tmp_path / "file" / "kit" / "a.pdf": b""})


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
@example("夫疗铰符夫疗铰符")
@example("ᄥᖠɉŸϛ")
def test_utf_8_is_read_as_utf_8_however_rare_its_letters(name):
    for after in ("", (Path(__file__).parent / "public/format-1/fair.toml").read_text("utf-8")):
        text = f'name = "{name}"\n{after}'
        assert decoded(text.encode(), "inn.toml") == text


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1251") for name in ("Трактир", "Клуб «Семёрка»", "Зар", "Гра в кості")),
        *((name, "cp1252") for name in ("5 €", "£5", "à", "Größe", "Ää öö", "þýðing", "½d")),
    ],
)
def test_a_windows_code_page_is_read_as_it_was_saved(name, encoding):
    for after in ("", (Path(__file__).parent / "public/format-1/fair.toml").read_text("utf-8")):
        text = f'name = "{name}"\n{after}'
        assert decoded(text.encode(encoding), "inn.toml") == text


def test_a_long_fraction_can_stand_in_an_f_string():
    long = figures.exact(F(1, 10**5000))
    assert f"{long}" == f"1/1{'0' * 5000}"


def test_a_file_that_is_written_again_keeps_its_mode(tmp_path):
    (path := tmp_path / "inn.toml").write_text("old")
    path.chmod(0o600)
    before = path.stat().st_mode
    write_atomically({path: b"new"})
    assert (path.read_text(), path.stat().st_mode) == ("new", before)


def test_inputs_are_told_apart_on_a_drive_that_numbers_no_file(tmp_path, monkeypatch):
    real = os.stat

    def unnumbered(*given, **more):
        mode, _, *rest = real(*given, **more)
        return os.stat_result((mode, 0, *rest))

    for name in ("house.toml", "rules.pdf"):
        (tmp_path / name).write_text("old")
    monkeypatch.setattr(os, "stat", unnumbered)
    with protecting_inputs():
        read_bytes(tmp_path / "house.toml", 100)
        write_atomically({tmp_path / "rules.pdf": b"new"})
        with pytest.raises(Refusal, match="one of the inputs"):
            write_atomically({tmp_path / "house.toml": b"new"})
    assert (tmp_path / "rules.pdf").read_text() == "new"
