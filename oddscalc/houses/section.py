"""Reading the tables of a house file, with errors that name the file, the line and the key."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.messages import Message
from oddscalc.words import cleaned, did_you_mean, printable, quoted

T = TypeVar("T")
ValueReader = Callable[[Any], Any]


def plain_key(key: str) -> str:
    """`Dice-Pass` as `dice_pass`."""
    return re.sub(r"[ -]", "_", cleaned(key))


class Misread(Refusal):
    """A refusal whose message already names its place in a house file. Its `cause` does not."""


@dataclass(frozen=True)
class KeyPlace:
    """A key of a house file. Its line is looked for only when it is written out."""

    source: str
    text: str = field(repr=False, compare=False)
    path: tuple[str, ...]

    def __str__(self) -> str:
        line = self._line()
        place = [self.source, f"line {line}" if line else "", ".".join(self.path)[:80]]
        return ", ".join(filter(None, place))

    @property
    def in_words(self) -> str:
        """For somebody who does not see the file."""
        table, *names = self.path
        key = quoted(plain_key(self.path[-1]).replace("_", " "))
        match plain_key(table), names:
            case "pays", [bet]:
                return f"The price for {quoted(bet)}"
            case "bets", [bet]:
                return f"The bet {quoted(bet)}"
            case "bets", [bet, *_]:
                return f"The setting {key} of {quoted(bet)}"
        return f"The setting {key}"

    def _line(self) -> int | None:
        place = None
        for key in self.path:
            key_at = re.compile(
                rf"""(?mi)^(?:[^#\n]*?[\[.{{,])??[ \t]*["']?({re.escape(key)})["']?[ \t]*[=.\]]"""
            )
            line_start = self.text.rfind("\n", 0, place or 0) + 1
            if found := key_at.search(self.text[: line_start + 100_000], line_start):
                place = found.start(1)
        return None if place is None else self.text.count("\n", 0, place) + 1


@dataclass(frozen=True)
class Section:
    """One TOML table."""

    source: str
    text: str
    path: tuple[str, ...]
    values: Mapping[str, Any]

    @staticmethod
    def parse(text: str, source: str) -> "Section":
        # Pasted text brings no-break spaces, which TOML does not count as spaces.
        text = text.replace("\u00a0", " ")
        try:
            return Section(source, text, (), tomllib.loads(text))
        except (RecursionError, ValueError) as error:
            raise Misread(f"{source} {_syntax_fault(error, text)}") from None

    def read(self, readers: Mapping[str, ValueReader]) -> dict[str, Any]:
        """The value of each key that is present, through its reader. Other keys are refused."""
        found: dict[str, Any] = {}
        for written in self.values:
            key = plain_key(written)
            with self.at(written):
                if key not in readers:
                    raise Refusal(f"Unknown key.{did_you_mean(key, readers)}")
                if key in found:
                    raise Refusal("This key is given twice. Keep one.")
                found[key] = readers[key](self._for_reader(written))
        return found

    def entries(self, reader: Callable[[str, Any], T]) -> list[T]:
        """Each key and value through `reader`, for a table whose keys the house chooses."""
        found = []
        for key in self.values:
            with self.at(key):
                found.append(reader(key, self._for_reader(key)))
        return found

    def _for_reader(self, key: str) -> Any:
        """The key's value. A table comes as a `Section`, which knows its place in the file."""
        value = self.values[key]
        if isinstance(value, dict):
            return Section(self.source, self.text, (*self.path, key), value)
        return value

    @contextmanager
    def at(self, *keys: str) -> Iterator[None]:
        """Give any refusal from inside the place of this key."""
        try:
            yield
        except Misread:
            raise
        except Refusal as refusal:
            raise Misread(
                refusal.cause,
                refusal.fix,
                option=refusal.option,
                place=f"{self.place(*keys)}: ",
                pointer=refusal.pointer,
            ) from None

    def value(self, key: str, otherwise: Any) -> Any:
        """A key's value as TOML gives it, however the key is spelt."""
        return self.values[self.keys[key]] if key in self.keys else otherwise

    def place(self, *keys: str) -> KeyPlace:
        return KeyPlace(self.source, self.text, (*self.path, *keys))

    @property
    def keys(self) -> dict[str, str]:
        """Each key as we know it, and as it was written."""
        return {plain_key(written): written for written in self.values}


def _syntax_fault(error: Exception, text: str) -> str:
    if not isinstance(error, tomllib.TOMLDecodeError):
        return "has a value that is nested too deeply or is too long. Is it a house file?"
    found = re.search(r"at line (\d+)", str(error))
    lines = text.split("\n")
    line = lines[int(found[1]) - 1] if found else lines[-1]
    if re.search("[“”‘’]", line.partition("=")[2].strip()[:2] + line.lstrip("[ ")[:1]):
        fix = 'Use straight quotes (") round text: a word processor has curled these.'
    elif "\\" in line:
        fix = "Write a path with forward slashes, or put it in 'single quotes'."
    elif re.search("overwrite|twice|Duplicate", str(error)):
        fix = "Each key and each [heading] may stand only once."
    elif heading := re.fullmatch(r'\[bets\.([^"\]]+)\]', line.strip()):
        fix = f'Put the name in quotes: [bets."{heading[1].strip()}"].'
    else:
        fix = 'Each line is a [heading] or key = value, and text needs quotes: pays = "7 to 6".'
    return f"is not valid TOML: {error}.\n    {line.strip()[:70]}\n{fix}"


def _wrong(value: Any, wanted: str) -> Refusal:
    shown = "a table" if isinstance(value, Section) else quoted(value)
    return Refusal(f"Expected {wanted}, not {shown}.")


def text(value: Any) -> str:
    """Text on one line, without stray spaces."""
    if isinstance(value, Message):  # a built-in house's
        return value
    if not isinstance(value, str) or not value.strip():
        raise _wrong(value, "some text in quotes")
    line = " ".join(value.split())
    if printable(line) != line:
        raise Refusal(f"{quoted(line)} holds a control character. Take it out.")
    if len(line) > limits.PHRASE_LENGTH:
        raise Refusal(f"This text is longer than {limits.PHRASE_LENGTH:,} characters.")
    return line


def text_up_to(most: int) -> Callable[[Any], str]:
    def read(value: Any) -> str:
        if len(line := text(value)) > most:
            raise Refusal(f"This has {len(line):,} characters, and {most} will fit. Shorten it.")
        return line

    return read


def web_address(value: Any) -> str:
    address = text_up_to(limits.URL_LENGTH)(value)
    if re.fullmatch(r"([\w-]+\.)+[^\W\d_]{2,}([/?#]\S*)?", address):  # as a browser shows it
        return f"https://{address}"
    if not re.fullmatch(r"(?i)https?://[^\s/?#:]\S*", address):
        raise Refusal(
            f"{quoted(address)} is not a web address. Copy it whole from a browser, with no "
            'spaces: "https://example.org/dice".'
        )
    return address


def text_or_number(value: Any) -> str:
    is_number = type(value) is float or (type(value) is int and abs(value) < 10**limits.DIGITS)
    return str(value) if is_number else text(value)


def whole(value: Any) -> int:
    if type(value) is int and not 0 <= value <= limits.STAKE:
        raise Refusal(f"Expected a whole number from 0 to {limits.STAKE:,}.")
    if type(value) is int or (isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value.strip())):
        return int(value)
    raise _wrong(value, "a whole number")


def flag(value: Any) -> bool:
    word = cleaned(value) if isinstance(value, str) else value
    if word is True or word in ("true", "yes"):
        return True
    if word is False or word in ("false", "no"):
        return False
    raise _wrong(value, "true or false")


def table(value: Any) -> Section:
    if not isinstance(value, Section):
        raise _wrong(value, "a table of keys and values")
    return value


def one_of(*choices: str) -> ValueReader:
    def read(value: Any) -> str:
        word = plain_key(text_or_number(value))
        for choice in choices:
            if plain_key(choice) == word:
                return choice
        raise Refusal(
            f"{quoted(value)} is not allowed.{did_you_mean(cleaned(str(value)), choices)}"
        )

    return read


def list_of(reader: Callable[[Any], T]) -> Callable[[Any], tuple[T, ...]]:
    """A lone value is a list of one."""
    return lambda value: tuple(map(reader, value if isinstance(value, list) else [value]))
