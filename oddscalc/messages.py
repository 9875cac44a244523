"""Marking a sentence for translation, and translating it. The functions have gettext's names.

A message is one whole sentence or label, written as a literal, with named slots:

    gettext("The {player} throws {dice}.", player=game.player, dice=kind)

It is asked for when it is printed, and never at import, when no language has been chosen.
Templates have the same functions. A name that is also data, as "Nick" is, takes `pgettext_lazy`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from string import Formatter
from typing import Any, TypeVar, cast

Key = tuple[str, str]
"""A message's context, and its English."""
Forms = Mapping[str, str]
"""A translation under "", and its other forms, such as a dative, under their names."""
SAME_FORM = "*"
"""A slot that asks for this takes whichever form is asked of its message."""
_Work = TypeVar("_Work", bound=Callable[..., Any])


class Message(str):
    """Text that knows its message, so that it can be had in another language or another form."""

    key: Key
    english: str
    """What is filled where there is no translation."""
    slots: Mapping[str, object]
    number = 1
    """The count that picks a plural."""
    is_translated = False

    def with_text(self, text: str, **changes: object) -> "Message":
        """The same message with another text, and with any of its attributes changed."""
        message = Message(text)
        vars(message).update(vars(self), **changes)
        return message

    def in_english(self, text: str) -> "Message":
        """The same message, where English does not follow its pattern: "pennies" for "{word}s"."""
        return self.with_text(text, english=text.replace("{", "{{").replace("}", "}}"))

    def with_slots(self, **slots: object) -> "Message":
        return self.with_text(self.english.format(**slots), slots=slots)


def pgettext_lazy(context: str, message: str, /, **slots: object) -> Message:
    """English that stays English as data, and is translated in a slot or as it is typeset."""
    lazy = Message(message.format(**slots))
    lazy.key, lazy.english, lazy.slots = (context, message), message, slots
    return lazy


# Translators: List here every form that your slots ask for, a line each, as in "the: le {word}".
# A word that has no such form of its own, as a house's words have none, is given this one.
ANY_WORD = pgettext_lazy("the forms of any word", "{word}", word="").key


@dataclass(frozen=True, eq=False)
class Translation:
    """A language for the table's paper. `text/po_files.py` reads one."""

    code: str = "en"
    messages: Mapping[Key, tuple[Forms, ...]] = field(default_factory=dict)
    """Each has one entry, or with plurals, one for each count. The last hundred then come round."""
    decimal_mark: str = "."
    thousands_mark: str = ","
    warning: str = ""

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(token)

    def in_form(self, value: object, form: str) -> str:
        """What fills a slot that asks for this form."""
        text = _as_text(value)
        if isinstance(text, Message) and (form or not text.is_translated):
            forms = self._forms(text)
            if form in forms or f":{SAME_FORM}}}" in forms[""]:
                return self._filled(text, forms.get(form, forms[""]), form)
            text = self._filled(text, forms[""], "")
        if form and (usual := self.messages.get(ANY_WORD)):
            return usual[0][form].format(word=text)
        return text

    def _forms(self, message: Message) -> Forms:
        entries, count = self.messages.get(message.key, ({"": message.english},)), message.number
        return entries[min(count, len(entries) - 100 + count % 100) if len(entries) > 1 else 0]

    def _filled(self, message: Message, text: str, form: str) -> str:
        filled = ""
        for words, slot, asked, _ in Formatter().parse(text):
            filled += words
            if slot:
                asked = form if asked == SAME_FORM else asked
                filled += self.in_form(message.slots[slot], asked or "")
        # A slot may stand where the English has its first word: "{main:the} is 7".
        has_lost_its_capital = text.startswith("{") and message.english[:1].isupper()
        return filled[:1].upper() + filled[1:] if has_lost_its_capital else filled


ENGLISH = Translation()
_in_use = ContextVar("translation", default=ENGLISH)
translation_in_use = _in_use.get


def _as_text(value: object) -> str:
    """`str` would make a plain string of a message."""
    return value if isinstance(value, str) else str(value)


def translated(value: object) -> str:
    """A lazy message in the language in use. Any other text, such as a house's, is as it was."""
    text = _as_text(value)
    if not isinstance(text, Message) or text.is_translated or not _in_use.get().messages:
        return text
    return text.with_text(_in_use.get().in_form(text, ""), is_translated=True)


def gettext(message: str, /, **slots: object) -> str:
    return _now("", message, slots)


def pgettext(context: str, message: str, /, **slots: object) -> str:
    """A message with a word for the translator, as where "for" is a side of a bet."""
    return _now(context, message, slots)


def _now(context: str, message: str, slots: Mapping[str, object]) -> str:
    if not _in_use.get().messages:
        return message.format(**slots)
    return translated(pgettext_lazy(context, message, **slots))


def ngettext(one: str, many: str, count: int, /, **slots: object) -> str:
    """The message that suits the count, which fills the slot `{count}` unless `slots` does."""
    english, slots = one if count == 1 else many, {"count": grouped(count), **slots}
    if not _in_use.get().messages:
        return english.format(**slots)
    lazy = pgettext_lazy("", english, **slots)
    return translated(lazy.with_text(lazy, key=("", one), number=count))


def grouped(number: int) -> str:
    """A whole number, with its thousands marked."""
    return f"{number:,}".replace(",", _in_use.get().thousands_mark)


def with_commas(items: Iterable[object]) -> Message:
    """A lazy list, of which each item takes the form that is asked of the whole."""
    slots = {f"item{n}": item for n, item in enumerate(items)}
    joined = Message(", ".join(map(str, slots.values())))
    joined.english = ", ".join(f"{{{slot}:{SAME_FORM}}}" for slot in slots)
    joined.key, joined.slots = ("", ""), slots
    return joined


def cached_by_language(maxsize: int) -> Callable[[_Work], _Work]:
    """`lru_cache`, for a function whose result has words in it."""

    def decorate(work: _Work) -> _Work:
        kept = lru_cache(maxsize)(lambda _translation, *arguments: work(*arguments))
        return cast(_Work, wraps(work)(lambda *arguments: kept(_in_use.get(), *arguments)))

    return decorate
