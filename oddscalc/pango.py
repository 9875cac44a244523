"""WeasyPrint needs Pango, which pip cannot install. This says how to get it on this system.

Run as a module, it prints the install command if Pango is missing; run.py asks it so.
"""

import io
import os
import shutil
import sys
import threading
from contextlib import redirect_stdout
from functools import cache

_DEBIAN = "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
_MANAGERS = {
    "apt-get": ("apt-get update", f"apt-get install -y {_DEBIAN}"),
    "dnf": ("dnf install -y pango",),
    "pacman": ("pacman -S --needed pango",),
    "zypper": ("zypper install libpango-1_0-0 libharfbuzz-subset0",),
    "apk": ("apk add pango harfbuzz-subset",),
    "pkg": ("pkg install pango",),
}
_asking = threading.Lock()


def install_command(system: str = sys.platform) -> str:
    if system == "darwin":
        return "brew install pango"
    if system == "win32":
        return (
            "winget install MSYS2.MSYS2 && "
            "C:/msys64/usr/bin/pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango"
        )
    manager = next((name for name in _MANAGERS if shutil.which(name)), "apt-get")
    sudo = "" if os.geteuid() == 0 else "sudo "
    return " && ".join(sudo + step for step in _MANAGERS[manager])


def is_missing() -> bool:
    with _asking:  # two threads that each swapped standard output would leave it swapped
        return _import_fails()


@cache
def _import_fails() -> bool:
    try:
        with redirect_stdout(io.StringIO()) as said:  # WeasyPrint prints its own advice there
            import weasyprint  # noqa: F401
    except OSError:
        return True
    print(said.getvalue(), end="")  # what other threads printed meanwhile
    return False


if __name__ == "__main__" and is_missing():
    print(install_command())
