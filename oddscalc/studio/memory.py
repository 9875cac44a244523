"""What the studio remembers of a folder from one start to the next, beside the houses' drafts.

A browser would forget it, since each start may have another port. None of it is part of a house,
so a file that cannot be read or written costs only the convenience.
"""

import json
import threading
from contextlib import suppress
from pathlib import Path

from oddscalc.errors import Refusal
from oddscalc.files import write_atomically
from oddscalc.studio import limits
from oddscalc.studio.folder import houses_in

USUAL_FILE = "house.toml"
_LAST_TABLE = "last table"


class Memory:
    def __init__(self, folder: Path) -> None:
        self._file = folder / ".studio.json"
        self._lock = threading.Lock()

    def recall(self) -> dict[str, str]:
        with suppress(OSError, ValueError, AttributeError):
            return {key: str(value) for key, value in json.loads(self._file.read_bytes()).items()}
        return {}

    def keep(self, key: str, value: str) -> None:
        """An empty value is forgotten, and so is one that is too long to keep."""
        with self._lock, suppress(OSError, Refusal):
            known = self.recall()
            now = {each: known[each] for each in known if each != key}
            if 0 < len(value) <= limits.REMEMBERED_LENGTH:
                now[key] = value
            if now != known:
                self._file.touch(0o600)  # what was typed is for its owner alone
                write_atomically({self._file: json.dumps(now).encode()})

    @property
    def last_table(self) -> str | None:
        """The name of its file, if that is still in the folder."""
        name = self.recall().get(_LAST_TABLE)
        return name if name and name in houses_in(self._file.parent) else None

    def worked_on(self, table: Path) -> None:
        # The usual file needs no remembering, so a plain folder stays plain.
        self.keep(_LAST_TABLE, "" if table.name == USUAL_FILE else table.name)
