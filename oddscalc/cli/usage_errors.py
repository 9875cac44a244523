"""Better messages for what Click refuses, such as an option that belongs to another command."""

from collections.abc import Mapping, Sequence

import click

from oddscalc.houses.load import built_in_name
from oddscalc.printing.catalogue import PIECES
from oddscalc.words import did_you_mean, listed, quoted

# What an option says, for the commands that take it in some other way.
_INSTEAD = {
    "--pays": (("ruling", "system"), 'Put the price after its bet: "4 before 7 pays 2 to 1".'),
    "--stake": (("system",), 'Put the stake before its bet: "5 on pass line".'),
    "--given": (
        ("odds", "verify", "wait", "bankroll", "system", "explain", "simulate"),
        'Put the position after the bet: "caster wins given main 7".',
    ),
    "--exact": (("bets", "verify", "ruling", "simulate"), "--format json has every figure whole."),
}


def no_such_command(name: str, known: Sequence[str]) -> str:
    fix = f" Use `oddscalc print {name}`." if name in PIECES else did_you_mean(name, known)
    return f"No such command {quoted(name)}.{fix}"


def corrected(
    error: click.UsageError, words: Sequence[str], commands: Mapping[str, click.Command]
) -> str:
    """The message for a usage error. `words` are those that followed the command's name."""
    name, said = error.ctx and error.ctx.command.name, error.format_message()
    if not name or name not in commands:
        return said
    if isinstance(error, click.NoSuchOption):
        flag = "--output" if error.option_name == "-o" else error.option_name
        takers = [n for n, each in commands.items() if any(flag in p.opts for p in each.params)]
        if takers:
            those, fix = _INSTEAD.get(flag, ((), ""))
            fix = fix if name in those else f"It goes with {listed(takers, 'and')}."
            return f"`{name}` has no option {error.option_name}. {fix}"
    house = words and (built_in_name(words[0]) or (words[0].endswith(".toml") and words[0]))
    if house and not _has_arguments(commands[name]):
        return f"`{name}` takes the house as an option. Write --house {house}."
    return f"{said.rstrip('.')}. See `oddscalc {name} --help`." if said[-1] != "?" else said


def _has_arguments(command: click.Command) -> bool:
    return any(isinstance(each, click.Argument) for each in command.params)
