"""Loading a Lark grammar that lies beside the module that reads it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

from lark import Lark
from lark.lexer import PatternRE, TerminalDef

Node: TypeAlias = Any
"""A Lark tree or token. The grammar, not the type checker, knows which."""

_WHOLE_WORD = r"(?:(?<![^\W\d])|(?![^\W\d]))"


def grammar(path: Path, filled: Mapping[str, str] | None = None, **options: Any) -> Lark:
    """No terminal ends inside a word. `filled` has the patterns of those that Python makes."""

    def finish(terminal: TerminalDef) -> None:
        pattern = (filled or {}).get(terminal.name) or terminal.pattern.to_regexp()
        terminal.pattern = PatternRE(f"(?:{pattern}){_WHOLE_WORD}")

    return Lark(path.read_text("utf-8"), parser="lalr", edit_terminals=finish, **options)
