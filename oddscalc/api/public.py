"""What the API's functions share."""

from collections.abc import Callable, Sequence
from functools import wraps
from inspect import signature
from typing import ParamSpec, TypeVar

from oddscalc.document.answer import Answer

Texts = str | Sequence[str] | None
"""One text, or several where the command's option may be repeated."""
Options = ParamSpec("Options")
Returned = TypeVar("Returned")


def result_of(answering: Callable[Options, Answer[Returned]]) -> Callable[Options, Returned]:
    """The public function for a `NAME_answer`: the same arguments, and its result alone."""

    @wraps(answering)
    def public(*arguments: Options.args, **options: Options.kwargs) -> Returned:
        return answering(*arguments, **options).result

    public.__name__ = public.__qualname__ = answering.__name__.removesuffix("_answer")
    inner = signature(answering)
    vars(public)["__signature__"] = inner.replace(
        return_annotation=inner.return_annotation.__args__[0]
    )
    return public
