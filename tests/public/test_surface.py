"""What other people's programs may rely on. Lines are added to surface.txt, and never removed."""

import inspect
import re
from pathlib import Path

import click

import oddscalc
from oddscalc.api.printing import Printed
from oddscalc.cli.main import COMMANDS, cli

PROMISED = Path(__file__).with_name("surface.txt")
INN = Path(__file__).with_name("format-1") / "inn.toml"
# Between them, these fill every key that can be null.
ANSWERS = [
    ("table",),
    ("table", "--house", "craps"),
    ("table", "--house", Path(__file__).with_name("format-1") / "fair.toml"),
    ("bets", "--house", "craps"),
    ("odds", "buy 4", "--stake", 10),
    ("odds", "dry turn"),
    ("odds", "What is the house edge on the field?"),
    ("odds", "What is the average total of two dice?"),
    ("wait", "How many throws of a die until a 6, on average?"),
    ("ruling", "named 7 4 broke off", "--bet", "3 on caster wins", "--house", INN),
    ("ruling", "--log", Path(__file__).with_name("night.txt"), "--house", INN),
    ("odds", "hard 8", "--dice", "1,1,1,1,1,x"),
    ("wait", "two 7s"),
    ("wait", "two 7s", "--dice", "1,1,1,1,1,x"),
    ("table", "--house", "craps", "--dice", "1,1,1,1,1,x"),
    ("table", "--dice", "1,1,1,1,1,x"),
    ("verify", "hard 8", "--band", "1% to 20%"),
    ("verify", "field", "--band", "1% to 6%"),
    ("ruling", 7, "4-3", "--bet", "caster wins", "--stake", 5),
    ("bankroll", "pass line", "--stake", 1, "--from", 2, "--to", 4),
    ("bankroll", "pass line", "--stake", 1, "--from", 2, "--to", 4, "--dice", "1,1,1,1,1,x"),
    ("bankroll", "pass line", "--stake", 1, "--rounds", 3),
    ("bankroll", "pass line", "--stake", 1, "--from", 2, "--rounds", 3),
    ("bankroll", "field", "--stake", 1, "--from", 7, "--to", 8, "--progression", "martingale"),
    ("bankroll", "field", "--stake", 1, "--rounds", 3, "--progression", "paroli"),
    ("system", "iron cross", "--throws", 2),
    ("system", "5 on field"),
    ("system", "iron cross", "--throws", 2, "--stop-loss", 5, "--stop-win", 5),
    ("bankroll", "pass line", "--stake", 1, "--rounds", 3, "--stop-loss", 2, "--stop-win", 2),
    ("best", "--from", 3, "--to", 24),
    ("best", "--from", 11, "--to", 20, "--house", INN, "--dice", "3,1,1,1,1,3"),
    ("best", "--from", 3, "--to", 9, "--bet", "caster loses"),
    ("odds", "Which Main is best?"),
    ("simulate", "hard 8", "--rounds", 100),
    ("explain", "hard 8"),
]


def flags():
    for name in COMMANDS:
        for option in cli.get_command(click.Context(cli), name).params:
            if isinstance(option, click.Option):
                yield from (f"command {name} {flag}" for flag in option.opts)
                choices = getattr(option.type, "choices", ())
                yield from (f"command {name} {option.opts[-1]} {choice}" for choice in choices)


def arguments():
    for name in oddscalc.__all__:
        thing = getattr(oddscalc, name)
        if inspect.isclass(thing):
            yield f"python {name}({thing.__base__.__name__})"
        elif not callable(thing):
            yield f"python {name}"
        else:
            for place, each in enumerate(inspect.signature(thing).parameters.values()):
                where = "keyword" if each.kind is each.KEYWORD_ONLY else place
                default = "" if each.default is each.empty else f"={each.default!r}"
                yield f"python {name} {where} {each.name}{default}"
    form = oddscalc.closed_form("hard 8", dice="1,1,1,1,1,x")
    yield from (f"python closed_form .{name}" for name in dir(form) if name[0] != "_")
    house = oddscalc.load_house("craps")
    yield from (f"python load_house .{name}" for name in ("name", "mark") if hasattr(house, name))
    fields = Printed.__annotations__
    yield from (f"python {name} .{each}" for name in ("render", "kit") for each in fields)


def keys(value, path):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from keys(item, f"{path}.{re.sub(r'^-?[0-9/]+$', 'N', key)}")
    elif isinstance(value, list) and value:
        for item in value:
            yield from keys(item, f"{path}[]")
    elif value is not None:
        yield f"{path} {type(value).__name__}"


def test_the_surface_is_what_was_promised(run):
    found = {*flags(), *arguments()}
    for answer in ANSWERS:
        found |= {*keys(run(*answer, "--format", "json").json, f"json {answer[0]} ")}
    promised = set(PROMISED.read_text("utf-8").splitlines())
    # An argument that was required may gain a default: every old call still works.
    kept = found | {line.partition("=")[0] for line in found if line.startswith("python")}
    assert sorted(promised - kept) == [], "These were promised, and are gone"
    assert sorted(found - promised) == [], "If these are meant to be public, add them"
