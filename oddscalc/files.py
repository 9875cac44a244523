"""Reading files as people save them, and writing files whole or not at all."""

import os
import re
import shutil
import stat
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from math import inf
from pathlib import Path
from typing import BinaryIO, Literal

from oddscalc.errors import Refusal

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_CYRILLIC_WORD = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]{3,}+(?![A-Za-z])")
"""Three letters of Windows-1251 that make a word. No Western word is all accents.

Offered both code pages, charset-normalizer misreads short names such as "5 €" and "Зар".
"""
Identity = tuple[int, int] | str
_inputs: ContextVar[set[Identity] | None] = ContextVar("inputs", default=None)


@contextmanager
def protecting_inputs() -> Iterator[None]:
    """Within this block, no file that was read can be written over."""
    token = _inputs.set(inputs())
    try:
        yield
    finally:
        _inputs.reset(token)


def inputs() -> set[Identity]:
    """The files that have been read within `protecting_inputs`."""
    noted = _inputs.get()
    return set() if noted is None else noted


def _identity(file: Path | int) -> Identity | None:
    """A key that is the same for a file under any of its names: links, or other letter case."""
    with suppress(OSError, ValueError):
        found = os.stat(file)  # noqa: PTH116 (it may be a descriptor)
        if found.st_ino:
            return found.st_dev, found.st_ino
        # Some drives on Windows number no file.
        return None if isinstance(file, int) else os.path.normcase(file.resolve())
    return None


def note_input(file: Path | int) -> None:
    if (noted := _inputs.get()) is not None and (identity := _identity(file)):
        noted.add(identity)


def read_bytes(path: Path, most: int) -> bytes:
    note_input(path)
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot read {path}: {_cause(error)}. Check the path.") from None
    if len(data) > most:
        raise Refusal(f"{path} is larger than the limit of {most:,} bytes. Is it the right file?")
    return data


def read_stream(stream: BinaryIO, most: int) -> bytes:
    with suppress(OSError, AttributeError):  # a file in memory has no descriptor
        note_input(stream.fileno())
    data = stream.read(most + 1)
    if len(data) > most:
        raise Refusal(f"The input is larger than the limit of {most:,} bytes.")
    return data


def decoded(data: bytes, source: str) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32, Windows-1252 or -1251, with plain line ends."""
    from charset_normalizer import from_bytes

    tried = [*_ENCODINGS, "cp1251" if _CYRILLIC_WORD.search(data) else "cp1252"]
    # With any threshold, some short files of figures or rare letters are taken for noise.
    found = from_bytes(data, cp_isolation=tried, threshold=inf, preemptive_behaviour=False)
    # They come likeliest first, but rare letters in sound UTF-8 are no reason to doubt it.
    text = min(found, key=lambda each: each.encoding != "utf_8" or "\0" in str(each), default=None)
    if text is None or "\0" in str(text):
        raise Refusal(f"{source} is not a text file, or is damaged. Save it again as UTF-8 text.")
    return re.sub(r"\r+\n|\r", "\n", str(text).lstrip("\ufeff").removesuffix("\x1a"))


Form = Literal["pdf", "png", "html"]
"""The kinds of file that a page can be printed to."""
FORMS: tuple[Form, ...] = ("pdf", "png", "html")


def ending_of(path: Path) -> str:
    """A file name's ending, in lower case, with .htm as .html."""
    ending = path.suffix.lower()
    return ".html" if ending == ".htm" else ending


def check_writable(folder: Path) -> None:
    """Refuse a folder that cannot be written to, before long work. It need not exist yet."""
    there = next((place for place in (folder, *folder.parents) if os.path.lexists(place)), folder)
    if not there.is_dir():
        raise cannot_write(folder, NotADirectoryError())
    if not os.access(there, os.W_OK):
        raise cannot_write(folder, PermissionError("permission denied"))


def write_atomically(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, so that a failure leaves earlier files whole."""
    for path in contents:
        if _identity(path) in inputs():
            raise Refusal(
                f"{path} is one of the inputs, and was left as it is. Choose another name with -o."
            )
    try:
        for path, data in contents.items():
            if path.is_dir():
                raise IsADirectoryError("it is a folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            _beside(path, "part").touch()
            if path.exists():  # before the data goes in, since the file may be private
                _beside(path, "part").chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)
            _beside(path, "part").write_bytes(data)
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from None
    else:
        _put_in_place([*contents])
    finally:
        for spare in (_beside(path, kind) for path in contents for kind in ("part", "old")):
            if os.path.lexists(spare):
                spare.unlink()


def _beside(path: Path, kind: str) -> Path:
    """The hidden file that holds a file's new content ("part") or its last ("old") meanwhile."""
    return path.parent / f".{path.name}.{os.getpid()}.{kind}"


def _put_in_place(paths: Sequence[Path]) -> None:
    """Replace all of the files or none. Windows refuses for a file that is open in a viewer."""
    done = []
    try:
        for path in paths:
            if path != paths[-1] and os.path.lexists(path):
                shutil.copy2(path, _beside(path, "old"), follow_symlinks=False)
            _beside(path, "part").replace(path)
            done.append(path)
    except PermissionError:
        raise Refusal(
            f"Cannot replace {path}: it is open in another program, or is protected. Nothing was "
            "changed. Close it and run this again, or choose another place with -o."
        ) from None
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from None
    finally:
        for path in done if len(done) < len(paths) else ():
            if os.path.lexists(old := _beside(path, "old")):
                old.replace(path)
            else:
                path.unlink()


def write_new(path: Path, data: bytes) -> None:
    """Write a file that is not there yet, or leave nothing."""
    if os.path.lexists(path):
        raise Refusal(f"{path} already exists, and was left as it is. Give another name.")
    write_atomically({path: data})


def cannot_write(path: Path, error: OSError | ValueError) -> Refusal:
    blocked = isinstance(error, FileExistsError | NotADirectoryError)
    cause = "a file stands where a folder is needed" if blocked else _cause(error)
    return Refusal(f"Cannot write {path}: {cause}. Choose another place with -o.")


def os_error_message(error: OSError) -> str:
    """The message for a fault outside our own files, such as a full disk under standard output."""
    what = error.filename or "the input, the output or a temporary file"
    return f"Cannot use {what}: {_cause(error)}. Free some space or fix it, and run this again."


def _cause(error: OSError | ValueError) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
