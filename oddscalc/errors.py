"""The errors that a caller may catch."""

from typing import Any


class Refusal(ValueError):
    """The input cannot be answered. The message names the cause, and then the fix.

    Most refusals give both in `cause`. Where the fix is a command or a flag, that goes in
    `option`, and `fix` is for a front end that has none. `place` says where in a file the fault
    is, and `pointer` shows it in a terminal.
    """

    def __init__(
        self, cause: str, fix: str = "", *, option: str = "", place: str = "", pointer: str = ""
    ) -> None:
        super().__init__(f"{place}{cause} {option or fix}".rstrip() + pointer)
        self.cause, self.fix, self.option, self.pointer = cause, fix, option, pointer

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle would call the constructor with the message, which not every subclass takes."""
        return type(self).__new__, (type(self), *self.args), vars(self)

    @property
    def without_options(self) -> str:
        """The message for somebody who sees no file and no command line."""
        return f"{self.cause} {self.fix}".rstrip()

    def after(self, words: str) -> "Refusal":
        """The same refusal, with these words before its cause."""
        return Refusal(words + self.cause, self.fix, option=self.option, pointer=self.pointer)


class Ambiguous(Refusal):
    """A text has several readings with different answers. `readings` has a text for each."""

    def __init__(
        self,
        message: str,
        readings: tuple[str, ...] = (),
        cause: str = "",
        labels: tuple[str, ...] = (),
    ) -> None:
        """`cause` is the message without its options. `labels` are for a button to each reading."""
        super().__init__(message)
        self.cause = cause or message
        self.readings, self.labels = readings, labels or readings


class NotUnderstood(Refusal):
    """A question cannot be read. `examples` are some of the nearest kind that can."""

    def __init__(self, cause: str, examples: tuple[str, ...], understood: str = "") -> None:
        listed = "".join(f"\n    {each}" for each in examples)
        both = f"{cause}\n{understood}".rstrip()
        super().__init__(both, "Questions like these work:", pointer=listed)
        self.examples, self.brief = examples, cause


class Disagreement(RuntimeError):
    """Two independent methods gave different figures, so neither may be printed."""
