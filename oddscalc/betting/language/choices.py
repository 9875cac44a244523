"""A phrase as a sentence of choices.

Any parse tree gives its own form: its words, with a blank for each thing that could be chosen
otherwise. So every phrase can be set out, whether or not `examples.py` offers its forms.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from lark import Token

from oddscalc.betting.language import syntax
from oddscalc.betting.language.joining import joiner_of
from oddscalc.betting.language.mark_text import mark_text, number_text
from oddscalc.betting.language.throws import number_in, number_mark
from oddscalc.betting.language.vocabulary import Vocabulary
from oddscalc.errors import Refusal
from oddscalc.games.throw_marks import ANY_THROW, ThrowMark
from oddscalc.grammars import Node
from oddscalc.words import ORDINALS

BLANK = "…"
JOINERS = {
    "and": "and, in any order",
    "or": "or",
    "then": "and then, on any later throw",
    "followed by": "and on the very next throw",
}
_OF_ONE_THROW = ("throw", "happening")
_OF_A_FACE = ("a_die", "dice", "measure", "dice_in_all", "counts_dice")
"""In these, a subject is what is said of a number."""
_SPELT_OUT = ("every", "different", "counts_different", "running_total")
"""These take so few subjects that each makes a form of its own."""
_HIGHEST_PRODUCT = 36

Kind = Literal["count", "number", "faces", "ordinal", "face", "subject", "pattern"]


@dataclass(frozen=True)
class Slot:
    """A blank in a form, and what may fill it."""

    kind: Kind
    options: tuple[str, ...] = ()
    """Empty for a count, which may be any number, and for a slot that holds other choices."""


@dataclass(frozen=True)
class Form:
    """Some words of the bet language with blanks in them, such as `hard …`."""

    rule: str
    """The grammar's name for what it is a form of, such as "throw", "term" or "end"."""
    words: str
    """How a phrase writes it, with a blank for each slot."""
    label: str
    slots: tuple[Slot, ...]
    after: str = ""
    """The joiner that must come before it, if any."""

    @property
    def key(self) -> object:
        """The same for the ways in which a canonical phrase may spell the form."""
        words = re.sub(r"^at least ", "", self.words).replace("… die ", "… dice ")
        words = re.sub(r"^in (?=… throws)", "within ", words)
        return self.rule, words, tuple(slot.kind for slot in self.slots)


@dataclass(frozen=True)
class Choice:
    """A form, with something in each slot."""

    form: Form
    values: "tuple[Value, ...]"


@dataclass(frozen=True)
class Terms:
    """A list of choices, with one of the `JOINERS` between them."""

    joiner: str
    terms: tuple[Choice, ...]


Value: TypeAlias = str | Choice | Terms


def written(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Terms):
        return f" {value.joiner} ".join(map(written, value.terms))
    return value.form.words.replace(BLANK, "{}").format(*map(written, value.values))


@dataclass(frozen=True)
class ChoiceReader:
    """Turns a phrase's parse tree into the choices that would make it."""

    vocabulary: Vocabulary
    offered: Mapping[object, Form] = field(default_factory=dict)
    """The forms that have a label, by their keys."""

    def tree(self, text: str, start: str = "phrase") -> Node:
        text = text.replace("twice", "2 times")
        return syntax.tree_with_every_word(text, start, self.vocabulary.names)

    def terms(self, pattern: Node) -> Terms:
        """A canonical list has one joiner, but for its commas."""
        word = joiner_of(pattern.children[-2]) if len(pattern.children) > 1 else "and"
        joiner = next(each for each in JOINERS if each.startswith(word))
        return Terms(joiner, tuple(map(self.choice, pattern.children[::2])))

    def choice(self, tree: Node) -> Choice:
        rule = syntax.rule_of(tree.data)
        parts = [*self._parts(tree, rule)]
        label = " ".join(part if isinstance(part, str) else BLANK for part in parts)
        filled = [part for part in parts if not isinstance(part, str)]
        # In brackets, the words for a throw have one reading wherever they stand.
        words = f"({label})" if rule in _OF_ONE_THROW else label
        form = Form(rule, words, label, tuple(Slot(kind) for kind, _ in filled))
        choice = Choice(form, tuple(value for _, value in filled))
        return replace(choice, form=self.offered.get(form.key) or self._with_options(choice))

    def _parts(self, tree: Node, rule: str) -> Iterator[str | tuple[Kind, Value]]:
        """Each word that is fixed, and the kind and the value of each slot."""
        for child in filter(None, tree.children):
            if isinstance(child, Token):
                yield _token(child, rule)
            elif child.data == "pattern":
                yield "pattern", self.terms(child)
            elif tree.data in _OF_A_FACE:
                face = self._subject(" ".join(child.scan_values(bool)))
                yield "face", number_text(number_mark(face, self.vocabulary.dice))
            elif tree.data in _SPELT_OUT:
                yield from self._parts(child, rule)
            elif child.data == "bracket":
                yield "subject", self._unbracketed(self.choice(child))
            elif syntax.rule_of(child.data) in _OF_ONE_THROW:
                yield "subject", self.choice(self._singular(child))
            else:
                yield from self._parts(child, rule)

    def _unbracketed(self, group: Choice) -> Value:
        """A group of one throw is just that throw."""
        match group.values:
            case [Terms(_, [Choice(Form(words="…"), [subject])])]:
                return subject
        return group

    def _subject(self, text: str) -> Node:
        return _only_subject(syntax.tree(text, "phrase", self.vocabulary.names))

    def _singular(self, subject: Node) -> Node:
        with suppress(Refusal):  # an example need not suit the dice
            mark, *_ = self.vocabulary.marks(self._subject(" ".join(subject.scan_values(bool))))
            return _only_subject(self.tree(mark_text(mark)))
        return subject

    def may_come_or_not(self, subject: Choice) -> bool:
        """Whether a bet on this throw or event could be of any interest."""
        try:
            mark, *_ = self.vocabulary.marks(self._subject(written(subject)[1:-1]))
        except Refusal:
            return False
        if not isinstance(mark, ThrowMark) or mark == ANY_THROW:
            return True
        return len({*map(mark.shows, self.vocabulary.dice.faces)}) == 2

    def _with_options(self, choice: Choice) -> Form:
        slots = (Slot(slot.kind, self._options(choice, slot)) for slot in choice.form.slots)
        return replace(choice.form, slots=tuple(slots))

    def _options(self, choice: Choice, slot: Slot) -> tuple[str, ...]:
        dice = self.vocabulary.dice

        def fits(option: str) -> bool:
            # Slots of one kind are tried together, so that neither end of a range bars the other.
            pairs = zip(choice.form.slots, choice.values, strict=True)
            values = tuple(option if each == slot else value for each, value in pairs)
            return self.may_come_or_not(replace(choice, values=values))

        numbers: Iterable[str] = map(str, range(1, max(dice.sides) + 1))
        if choice.form.rule in _OF_ONE_THROW:
            numbers = filter(fits, map(str, range(max(_HIGHEST_PRODUCT, *dice.by_total) + 1)))
        match slot.kind:
            case "ordinal":
                return tuple(ORDINALS)
            case "faces" if dice.count > 1:
                return tuple(map(str, dice.faces))
            case "number":
                return tuple(number for number in numbers if number != "0")
            case "face" if each := [*numbers]:
                more = [f"{number} or more" for number in each[1:-1]]
                less = [f"{number} or less" for number in each[1:-1]]
                return (*each, "an even number", "an odd number", *more, *less)
        return ()


def _only_subject(phrase: Node) -> Node:
    pattern = phrase.children[0]
    return pattern.children[0].children[0]


def _token(word: Token, rule: str) -> str | tuple[Kind, Value]:
    if word.type in ("NUMBER", "NUMBERS"):
        return "number" if rule in _OF_ONE_THROW else "count", str(number_in(word))
    if word.type in ("FACES", "ORDINAL"):
        return "faces" if word.type == "FACES" else "ordinal", str(word)
    return word.strip()
