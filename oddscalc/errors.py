"""The errors that a caller may catch."""


class Refusal(ValueError):
    """The input cannot be answered. The message names the cause and the mend."""


class Ambiguous(Refusal):
    """A text has several readings with different answers. `readings` selects each."""

    def __init__(self, message: str, readings: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.readings = readings


class Disagreement(RuntimeError):
    """Two independent methods gave different figures, so neither may be printed."""
