from functools import cache

import pytest

from oddscalc.houses.load import load
from tests.pieces.houses import BUILT_IN, WRITTEN


@pytest.fixture(scope="session")
def houses(tmp_path_factory):
    folder = tmp_path_factory.mktemp("houses")
    for name, text in WRITTEN.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return cache(lambda name: load(name if name in BUILT_IN else folder / f"{name}.toml"))
