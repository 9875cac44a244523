"""The house that is open, and every way of changing it. A worker reads each change first."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from oddscalc.errors import Refusal
from oddscalc.studio import folder
from oddscalc.studio.draft import Draft
from oddscalc.studio.fields import FIELDS
from oddscalc.studio.house_text import value_at, values_of
from oddscalc.studio.tasks.form import form, with_field
from oddscalc.studio.tasks.games import with_game
from oddscalc.studio.workers import TaskRunner


class Editor:
    def __init__(self, path: Path, runner: TaskRunner) -> None:
        self.folder, self._runner = path.parent, runner
        self.lock = threading.RLock()
        self._last_form: dict[object, dict[str, Any]] = {}
        """The page asks for it every few seconds, while the worker may be busy."""
        self._open(path)

    def _open(self, path: Path) -> None:
        draft = Draft(path)
        try:
            self._form(draft.text, draft)
        except Refusal as refusal:
            raise Refusal(f"{path.name} cannot be opened. {refusal.without_options}") from None
        self.draft = draft

    def _form(self, text: str, draft: Draft | None = None) -> dict[str, Any]:
        earlier_games = tuple((draft or self.draft).earlier_games)
        key = text, self._other_files(text), earlier_games
        if key not in self._last_form:
            self._last_form = {key: self._runner.run(form, text, self.folder, earlier_games)}
        return self._last_form[key]

    def _other_files(self, text: str) -> object:
        """A value that changes when a file that the house extends does, or a translation."""
        return folder.parents_of(text, self.folder), folder.translations_in(self.folder)

    @property
    def house(self) -> dict[str, Any]:
        """The arguments by which a task reads the house."""
        return {"text": self.draft.text, "folder": self.folder}

    @property
    def revision(self) -> str:
        """A code that changes whenever the house does, or a file that bears on it."""
        text = self.draft.text
        return str(hash((self.draft.path, text, self._other_files(text))))

    def check_shown(self, revision: str, consequence: str) -> None:
        """What is saved or printed must be what the fields show, in the window that asks."""
        self.catch_up()
        stops = (
            f"{consequence} Mend “{FIELDS[key].label}” under My table first. {each['error']}"
            for key, each in self.draft.refused.items()
        )
        if stop := "\n".join(stops):
            raise Refusal(stop)
        if revision and revision != self.revision:
            raise Refusal(
                f"{consequence} This table has just been changed elsewhere. "
                "Look it over, and try again."
            )

    def save(self, revision: str, *, over_theirs: bool) -> None:
        self.check_shown(revision, "Nothing was saved.")
        self.draft.save(over_theirs=over_theirs)

    def view(self) -> dict[str, Any]:
        """All that the page shows of the house."""
        elsewhere, draft = self.catch_up(), self.draft
        return {
            **self._form(draft.text),
            "refused": draft.refused,
            "revision": self.revision,
            "isSaved": draft.is_saved,
            "canUndo": draft.can_move(-1) or bool(draft.refused),
            "canRedo": draft.can_move(1),
            "elsewhere": elsewhere,
            "file": draft.path.name,
            "folder": str(self.folder),
        }

    def catch_up(self) -> dict[str, str] | None:
        """Take up a change on disk, or say why not: it cannot be read, or would cost work."""
        draft = self.draft
        draft.follow()
        try:
            theirs = draft.on_disk()
            if theirs is None or theirs == draft.text:
                draft.saved = theirs
            if theirs is None or theirs == draft.saved:
                return None
            self._form(theirs)
        except Refusal as refusal:
            return {"fault": refusal.without_options}
        if not draft.is_untouched:
            return {"fault": ""}
        draft.take(theirs)
        return None

    def set(self, key: str, value: str) -> None:
        if key not in FIELDS:
            raise Refusal("There is no such setting. Reload the page.")
        if key == "extends":
            self._change_game(value)
        elif FIELDS[key].is_typed:
            self._set_typed(key, value)
            self._retry_refused(but=key)
        elif self._has_field(key):
            self.change(with_field, key=key, value=value)

    def _change_game(self, value: str) -> None:
        before, earlier = self.draft.text, self.draft.earlier_games
        after = self._runner.run(with_game, before, self.folder, value, earlier)
        parent = value_at(values_of(before), ["extends"])
        earlier.pop(parent, None)  # so that the latest is last
        earlier[parent] = before
        self.draft.step(after)
        self._retry_refused()

    def _retry_refused(self, but: str = "") -> None:
        """A refused value is taken with the very change that allows it, and never later."""
        for key, each in [*self.draft.refused.items()]:
            if key != but:
                self._set_typed(key, each["value"])
        self.draft.write_draft()

    def _has_field(self, key: str) -> bool:
        groups = self._form(self.draft.text)["groups"]
        return any(control["key"] == key for _, controls in groups for control in controls)

    def _set_typed(self, key: str, value: str) -> None:
        self.draft.refused.pop(key, None)
        if not self._has_field(key):  # a change of game takes the old game's fields away
            return
        try:
            text = self._runner.run(with_field, **self.house, key=key, value=value)
        except Refusal as refusal:
            self.draft.refused[key] = {"value": value, "error": refusal.without_options}
        else:
            self.draft.step(text, None if FIELDS[key].kind == "colour" else key)

    def set_logo(self, called: str, picture: bytes) -> None:
        path, is_new = folder.put_logo(self.folder, called, picture)
        try:
            self.change(with_field, key="logo", value=path.name)
        except Refusal:
            if is_new:
                path.unlink()
            raise

    def change(self, task: Callable[..., str], **arguments: Any) -> None:
        self.draft.step(self._runner.run(task, **self.house, **arguments))
        self._retry_refused()

    def move(self, way: int) -> None:
        """Undo with -1, or redo with 1."""
        self.draft.move(way, self._can_be_read)

    def _can_be_read(self, text: str) -> bool:
        with suppress(Refusal):
            self._form(text)
            return True
        return False

    def take_theirs(self) -> None:
        """Replace the draft with the file as it is on disk."""
        if (theirs := self.draft.on_disk()) is not None:
            self._form(theirs)
            self.draft.take(theirs)

    def houses(self) -> dict[str, str]:
        with suppress(OSError):
            return folder.houses_in(self.folder)
        return {}

    def open(self, name: str) -> None:
        """An empty name starts a new house. Unsaved work on this one stays in its draft."""
        if name and name not in self.houses():
            raise Refusal("That table is no longer in the folder.")
        self._open(self.folder / name if name else folder.new_house_in(self.folder))
