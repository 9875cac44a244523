"""A file that a worker has made, on its way to the browser."""

from dataclasses import dataclass


@dataclass(frozen=True)
class OutputFile:
    name: str
    data: bytes
    is_download: bool = True
    """A file that is no download is shown in the page."""
