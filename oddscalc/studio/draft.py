"""A house as it is being changed: its steps, which outlast a restart, and its file on disk."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from oddscalc.errors import Refusal
from oddscalc.files import cannot_write, decoded, read_bytes, write_atomically
from oddscalc.limits import HOUSE_BYTES
from oddscalc.studio import limits
from oddscalc.studio.fields import FIELDS

NEW_HOUSE = 'format = 1\nextends = "hazard"\nname = "My Table"\n'


class Draft:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._draft_file = path.with_name(f".{path.name}.draft")
        self.saved = self.on_disk()
        """The file as it was last read or written. None if there was none."""
        self._steps = [NEW_HOUSE if self.saved is None else self.saved]
        self._at = 0
        self.refused: dict[str, dict[str, str]] = {}
        """For each field that holds what the house cannot take: its value and the error."""
        self.earlier_games: dict[str, str] = {}
        """The house as it was at each change of game, by what it then extended."""
        self._typing_in: str | None = None
        self._last_seen: bytes | None = None
        """The draft's file as it was last read or written."""
        self.follow()

    def _read_draft(self) -> bytes | None:
        try:
            return self._draft_file.read_bytes() or None
        except FileNotFoundError:
            return None
        except OSError:
            raise Refusal(
                f"The unsaved work in {self._draft_file.name} cannot be read. It may be another "
                "user's. Have them save it, or delete that file."
            ) from None

    def follow(self) -> None:
        """Take up what another studio has done. All that have this house open share one draft."""
        if (now := self._read_draft()) == self._last_seen:
            return
        self._last_seen, self._typing_in = now, None
        if now is None:  # it was saved there, so what we hold is no longer work to be kept
            self.saved, self.refused = self.text, {}
            return
        with suppress(ValueError, LookupError, TypeError):  # a damaged one
            kept = json.loads(now)
            saved, steps, at = kept["saved"], [*map(str, kept["steps"])], int(kept["at"])
            refused, left = dict(kept["refused"]), dict(kept.get("left", {}))
            if 0 <= at < len(steps):
                self.saved, self._steps, self._at, self.earlier_games = saved, steps, at, left
                # An earlier release kept refused choices too.
                self.refused = {key: refused[key] for key in refused if FIELDS[key].is_typed}

    def on_disk(self) -> str | None:
        if not self.path.exists():
            return None
        return decoded(read_bytes(self.path, HOUSE_BYTES), self.path.name)

    @property
    def text(self) -> str:
        return self._steps[self._at]

    @property
    def is_saved(self) -> bool:
        return self.text == self.saved and not self.refused

    @property
    def is_untouched(self) -> bool:
        """Whether there is no work to lose."""
        return self.is_saved or (self._steps == [NEW_HOUSE] and not self.refused)

    def can_move(self, way: int) -> bool:
        """Whether there is a step to undo, for -1, or to redo, for 1."""
        return 0 <= self._at + way < len(self._steps)

    def step(self, text: str, typing_in: str | None = None) -> None:
        """Record a change. All that is typed into one field at a stretch is undone together."""
        if text != self.text:
            goes_on = typing_in is not None and typing_in == self._typing_in
            self._steps = [*self._steps[: self._at + (not goes_on)], text][-limits.UNDO_STEPS :]
            self._at, self._typing_in = len(self._steps) - 1, typing_in
        self.write_draft()

    def move(self, way: int, can_be_read: Callable[[str], bool]) -> None:
        """Undo or redo. Undo first clears what was refused, as the latest thing that was done.

        A step that cannot be read, such as a broken file that was saved over, is passed by.
        """
        if not (self.refused and way < 0):
            places = range(self._at + way, len(self._steps) if way > 0 else -1, way)
            others = (place for place in places if self._steps[place] != self.text)
            self._at = next((at for at in others if can_be_read(self._steps[at])), self._at)
        self.refused, self._typing_in = {}, None
        self.write_draft()

    def take(self, theirs: str) -> None:
        """Take the text that is now on disk. What it replaces can be had back with Undo."""
        self.saved, self.refused = theirs, {}
        self.step(theirs)

    def save(self, *, over_theirs: bool) -> None:
        theirs, ours = self.on_disk(), self.text
        if theirs not in (self.saved, None, ours):
            if not over_theirs:
                raise Refusal("It has been changed elsewhere. Choose which version to keep.")
            self.step(theirs or "")
            self.step(ours)
        write_atomically({self.path: ours.encode()})
        self.saved, self._typing_in = ours, None
        self.write_draft()

    def write_draft(self) -> None:
        """Keep the unsaved work in its file, or delete that file if there is none."""
        if self._read_draft() != self._last_seen:
            raise Refusal("Another studio changed this table at the same moment. Try again.")
        if self.is_untouched and not self.can_move(1):
            self._draft_file.unlink(missing_ok=True)
            self._last_seen = None
            return
        steps = {"saved": self.saved, "steps": self._steps, "at": self._at}
        data = json.dumps(steps | {"refused": self.refused, "left": self.earlier_games}).encode()
        # It holds the house's text, so it is no more readable than that. Its owner must write it.
        mode = self.path.stat().st_mode & 0o666 | 0o600 if self.path.exists() else None
        try:
            self._draft_file.touch(mode or 0o666)
        except OSError as error:
            raise cannot_write(self._draft_file, error) from None
        write_atomically({self._draft_file: data})
        self._last_seen = data
        if mode:
            with suppress(OSError):  # some disks have no modes
                self._draft_file.chmod(mode)
