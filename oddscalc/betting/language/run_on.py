"""Words that may run on through a list, as "hard" may in "hard 6 or 8"."""

from functools import partial
from itertools import takewhile

from lark import Token, Tree

from oddscalc.betting.language import syntax
from oddscalc.betting.language.joining import joiner_of
from oddscalc.betting.language.throws import number_in
from oddscalc.betting.language.vocabulary import HAPPENINGS, Vocabulary
from oddscalc.errors import Refusal
from oddscalc.grammars import Node

# `mark_text.listed_terms` puts brackets round the marks of these rules.
_TAKE_A_LIST = ("a_die", "dice", "measure", "not_", "dice_in_all")
_TAKE_A_FIGURE = ("way", "multiple", "alike_faces", "number_is")
# In a house file the number after these is a total: a file's meaning never changes.
_SETTLED = ("way", "alike_faces", "number_is")
_ALSO_AFTER_AND = ("way", "alike_faces")
_NEVER_DENIED = ("not_", "bracket", "dice_pass", "round_ends", *HAPPENINGS)


def bracketings(text: str, vocabulary: Vocabulary) -> list[str]:
    """The text with brackets that let no words run on, and then as it is where they all do."""
    apart: list[tuple[int, str]] = []
    together: list[tuple[int, str]] = []
    for pattern in syntax.tree(text, "phrase", vocabulary.names).find_data("pattern"):
        for place, term in enumerate(pattern.children[::2]):
            rest = pattern.children[2 * place + 1 :]
            words, taken = _run_on(term, rest, vocabulary)
            if not taken:
                continue
            opening, *_, last = _tokens(words)
            # A bracket cannot come between "at least" and its count.
            first = last if words.data == "dice_in_all" else opening
            apart += [(first.start_pos, "("), (len(text[: rest[0].start_pos].rstrip()), ")")]
            if words.data in _TAKE_A_LIST:
                start = opening.end_pos + 1 if words.data == "not_" else last.start_pos
                together += [(start, "("), (_tokens(taken[-1])[-1].end_pos, ")")]
            else:
                head = text[opening.start_pos : last.start_pos]
                together += [(total.children[0].start_pos, head) for total in taken]
    return [*dict.fromkeys(_with(text, added) for added in (apart, together))]


def _tokens(tree: Node) -> list[Node]:
    return [*tree.scan_values(bool)]


def _with(text: str, added: list[tuple[int, str]]) -> str:
    for place, words in sorted(added, reverse=True):
        text = text[:place] + words + text[place:]
    return text


def _run_on(term: Node, rest: list[Node], vocabulary: Vocabulary) -> tuple[Node, list[Node]]:
    """The term's words that could go with the throws listed after it, and those throws."""
    words = _ending_in_a_number(term)
    joiners = ("or", ",", "and") if words and words.data in _ALSO_AFTER_AND else ("or", ",")

    def is_listed(joined: tuple[Token, Node]) -> bool:
        return joiner_of(joined[0]) in joiners and joined[1].data == "single"

    following = takewhile(is_listed, zip(rest[::2], rest[1::2], strict=True))
    listed = [each.children[0] for _, each in following]
    if not vocabulary.at_a_table and term.data == "single" and term.children[0].data == "not_":
        return term.children[0], [*takewhile(lambda each: each.data not in _NEVER_DENIED, listed)]
    if not words or (vocabulary.at_a_table and words.data in _SETTLED):
        return None, []
    return words, [*takewhile(partial(_could_take, words, vocabulary), listed)]


def _ending_in_a_number(tree: Node) -> Node | None:
    if tree.data in _TAKE_A_FIGURE:
        return tree
    last = tree.children[-1]
    if tree.data == "running_total":
        return tree if last is None and tree.children[1].data == "total" else None
    if tree.data in _TAKE_A_LIST and last.data == "total":
        return tree
    goes_on = tree.data in ("single", "none", "not_") or getattr(last, "data", "") == "dice_in_all"
    return _ending_in_a_number(last) if goes_on else None


def _could_take(words: Node, vocabulary: Vocabulary, total: Node) -> bool:
    if total.data != "total":
        return False
    if words.data == "running_total":
        return True
    number = total if words.data in _TAKE_A_LIST else total.children[0]
    if words.data == "dice_in_all":
        return number_in(total.children[0]) <= max(vocabulary.dice.sides)
    try:
        vocabulary.marks(Tree(words.data, [*words.children[:-1], number]))
    except Refusal:
        return False
    return True
