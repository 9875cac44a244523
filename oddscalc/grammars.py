"""Loading a Lark grammar that lies beside the module that reads it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from lark import Lark
from lark.lexer import PatternRE, TerminalDef

Node: TypeAlias = Any
"""A Lark tree or token. The grammar, not the type checker, knows which."""

_WHOLE_WORD = r"(?:(?<![^\W\d])|(?![^\W\d]))"


def grammar(
    path: Path, filled: Mapping[str, str] | None = None, *, keep: bool = True, **options: Any
) -> Lark:
    """The parser for a grammar file, in which no terminal may end inside a word.

    `filled` has the patterns of the terminals that Python makes. Building takes longer than most
    answers, so with `keep` Lark stores its tables with the bytecode, if it can write there.
    """
    # Lark tells a stale store by the grammar's text, so the patterns go into that too.
    text = f"{path.read_text('utf-8')}\n// {filled!r} {_WHOLE_WORD}\n"
    store = str(path.parent / "__pycache__" / f"{path.name}.tables") if keep else False
    finish = partial(_finish, filled or {})
    return Lark(text, parser="lalr", edit_terminals=finish, cache=store, **options)


def _finish(filled: Mapping[str, str], terminal: TerminalDef) -> None:
    pattern = filled.get(terminal.name) or terminal.pattern.to_regexp()
    terminal.pattern = PatternRE(f"(?:{pattern}){_WHOLE_WORD}")
