"""Work that WeasyPrint can be spared. None of this changes a byte of what it writes."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any


@cache
def without_notes() -> Any:
    """WeasyPrint works out five styles of footnote for every element. Our templates have none."""
    from weasyprint import CSS, HTML
    from weasyprint.css.counters import CounterStyle
    from weasyprint.html import UA

    usual = CSS(string=re.sub(r"(?m)^::(foot)?note-.*", "", UA), counter_style=CounterStyle())

    class WithoutNotes(HTML):  # type: ignore[misc]
        def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
            return [usual]

    return WithoutNotes


def with_deep_stack(work: Callable[..., Any], **options: Any) -> Any:
    """Python maps and unmaps memory whenever its calls cross the end of a 16 kB block of frames.

    Laying out a page does so thousands of times. One outsize frame gets a block with room to spare.
    """
    return work(**options)


with_deep_stack.__code__ = with_deep_stack.__code__.replace(co_stacksize=2**16)


class _Patterns(dict[tuple[Iterable[str], bool], re.Pattern[str]]):
    def __missing__(self, key: tuple[Iterable[str], bool]) -> re.Pattern[str]:
        letters, among = key
        self[key] = re.compile(f"[{'' if among else '^'}{re.escape(''.join(letters))}]+")
        return self[key]


@cache
def mend_the_parsers_cache() -> None:
    """tinyhtml5 files its patterns under the wrong key, and so makes one anew for each word."""
    from tinyhtml5 import inputstream

    inputstream.characters_until_regex = _Patterns()
