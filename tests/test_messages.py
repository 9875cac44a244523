"""Every marked message can be found by gettext's tools, and can be filled."""

import ast
from pathlib import Path
from string import Formatter

import jinja2
import pytest
from jinja2 import nodes

from oddscalc.messages import gettext, ngettext

ROOT = Path(__file__).parents[1]
TEXTS = {"gettext": slice(0, 1), "ngettext": slice(0, 2), "pgettext": slice(1, 2)}
"""Which arguments of each function are messages."""


def faults(function, arguments, keywords):
    """`arguments` has the text of each literal, and None for anything else."""
    texts = arguments[TEXTS[function]]
    if None in texts:
        return ["the message is not a literal"]
    slots = {slot for text in texts for _, slot, _, _ in Formatter().parse(text)} - {None}
    unmatched = (slots ^ {*keywords}) - ({"count"} if function == "ngettext" else set())
    return [f"the slot {slot!r} is unfilled or unused" for slot in sorted(unmatched)]


def in_python(source):
    tree = ast.parse(source)
    functions = (n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.Lambda))
    inside = {id(node) for function in functions for node in ast.walk(function)}
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in TEXTS:
            arguments = [a.value if isinstance(a, ast.Constant) else None for a in call.args]
            found = faults(call.func.id, arguments, [each.arg or "**" for each in call.keywords])
            found += [] if id(call) in inside else ["it is asked for at import"]
            yield from ((call.lineno, fault) for fault in found)


def in_template(source):
    for call in jinja2.Environment().parse(source).find_all(nodes.Call):
        if getattr(call.node, "name", None) in TEXTS:
            arguments = [a.value if isinstance(a, nodes.Const) else None for a in call.args]
            found = faults(call.node.name, arguments, [each.key for each in call.kwargs])
            yield from ((call.lineno, fault) for fault in found)


@pytest.mark.parametrize(
    ("files", "check"), [("oddscalc/**/*.py", in_python), ("templates/**/*.html", in_template)]
)
def test_each_message_is_a_literal_whose_slots_are_filled(files, check):
    sources = {path: path.read_text("utf-8") for path in ROOT.glob(files)}
    marked = {path: source for path, source in sources.items() if "gettext(" in source}
    assert marked
    assert [(path, *fault) for path, source in marked.items() for fault in check(source)] == []


@pytest.mark.parametrize(
    "call", ['gettext("A {n}")', 'gettext("A", n=1)', 'gettext("A" ~ n)', 'pgettext("x", "{}")']
)
def test_the_check_finds_a_faulty_message(call):
    assert [*in_python(f"lambda: {call.replace('~', '+')}")]
    assert [*in_template(f"{{{{ {call} }}}}")]


def test_the_check_finds_a_message_that_is_asked_for_at_import():
    assert [*in_python('A = gettext("A")')] == [(1, "it is asked for at import")]


def test_a_slot_keeps_a_users_braces_as_text():
    assert gettext("At {name}.", name="{name} {0}") == "At {name} {0}."
    assert [ngettext("{count} chip", "{count} chips", n) for n in (1, 1000)] == [
        "1 chip",
        "1,000 chips",
    ]
