"""What the machine has installed changes nothing."""

import os
import subprocess
import sys
from importlib.resources import files

import pytest
from fontTools.ttLib import TTFont

from tests.printing.reading import picture, printed

pytestmark = pytest.mark.pdf


def test_an_installed_font_of_the_same_name_is_not_used(tmp_path):
    for n, path in enumerate(files("fontpkg_fira_sans_condensed").rglob("*-Regular.ttf")):
        impostor = TTFont(path)
        for name in impostor["name"].names:
            if name.nameID in (1, 4, 6, 16):
                name.string = "EB Garamond"
        impostor.save(tmp_path / f"{n}.ttf")
    assert (tmp_path / "0.ttf").exists()
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>{tmp_path}</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    subprocess.run(
        [sys.executable, "-m", "oddscalc", "print", "tent", "-o", tmp_path / "tent.pdf"],
        env={**os.environ, "FONTCONFIG_FILE": str(tmp_path / "fonts.conf")},
        check=True,
    )
    assert picture((tmp_path / "tent.pdf").read_bytes()) == picture(printed("hazard", "tent"))
