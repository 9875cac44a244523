"""WeasyPrint needs Pango, which pip cannot install. This finds it, or says how to get it.

Run as a module, it prints what is missing and then the commands that install it; run.py asks it so.
"""

import io
import os
import shutil
import sys
import threading
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

_DEBIAN = "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
_MANAGERS = {
    "apt-get": ("apt-get update", f"apt-get install -y {_DEBIAN}"),
    "dnf": ("dnf install -y pango",),
    "pacman": ("pacman -S --needed pango",),
    "zypper": ("zypper install libpango-1_0-0 libharfbuzz-subset0",),
    "apk": ("apk add pango harfbuzz-subset",),
    "pkg": ("pkg install pango",),
}
_MSYS2 = "C:/msys64/usr/bin/pacman.exe"
_MAC_LIBRARIES = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib")
"""Homebrew's on Apple Silicon and on Intel, MacPorts', and the system's."""
_asking = threading.Lock()


def install_steps(system: str = sys.platform) -> tuple[str, ...]:
    """The commands that install Pango, one by one, since not every shell can join them."""
    if system == "darwin":
        return ("brew install pango",)
    if system == "win32":
        pango = f"{_MSYS2} -S --noconfirm mingw-w64-ucrt-x86_64-pango"
        return (pango,) if Path(_MSYS2).exists() else ("winget install MSYS2.MSYS2", pango)
    manager = next((name for name in _MANAGERS if shutil.which(name)), "apt-get")
    sudo = "" if os.geteuid() == 0 else "sudo "
    return tuple(sudo + step for step in _MANAGERS[manager])


def is_missing() -> bool:
    with _asking:  # two threads that each swapped standard output would leave it swapped
        return _import_fails()


def lacking() -> str | None:
    """The library that is missing, if any. Without HarfBuzz-Subset, PDFs print, but slowly."""
    if is_missing():
        return "Pango"
    from weasyprint.text.ffi import harfbuzz_subset

    return None if harfbuzz_subset else "HarfBuzz-Subset"


def _look_where_macs_keep_it() -> None:
    """WeasyPrint's last resort is `ctypes.util.find_library`, which reads this when it runs."""
    name = "DYLD_FALLBACK_LIBRARY_PATH"
    folders = [*os.environ.get(name, str(Path.home() / "lib")).split(":"), *_MAC_LIBRARIES]
    os.environ[name] = ":".join(dict.fromkeys(filter(None, folders)))


@cache
def _import_fails() -> bool:
    if sys.platform == "darwin":
        _look_where_macs_keep_it()
    try:
        with redirect_stdout(io.StringIO()) as said:  # WeasyPrint prints its own advice there
            import weasyprint  # noqa: F401
    except OSError:
        return True
    print(said.getvalue(), end="")  # what other threads printed meanwhile
    return False


if __name__ == "__main__" and (library := lacking()):
    print(library, *install_steps(), sep="\n")
