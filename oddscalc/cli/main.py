"""The `oddscalc` command: finds each subcommand, and turns refusals into exit status 2."""

import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import click

from oddscalc.cli import status
from oddscalc.cli.options import check_given_once, examples, with_prices_joined
from oddscalc.cli.output import complain
from oddscalc.errors import Disagreement, Refusal
from oddscalc.files import os_error_message, protecting_inputs
from oddscalc.version import __version__

# As the help lists them.
JOBS = {
    "All three jobs, in a browser": ("studio",),
    "Keep a table": ("init", "kit", "print", "table", "bets", "ruling"),
    "Check a bet": ("odds", "verify", "wait", "bankroll", "system", "best"),
    "Teach the game": ("learn", "explain", "simulate"),
}
COMMANDS = tuple(name for names in JOBS.values() for name in names)
REFUSED = 2
INTERRUPTED = 130


def _command(name: str) -> click.Command:
    """`command` in the module of its name, if there is one. Each is imported only when run."""
    module, function = (name, "command") if find_spec(f"oddscalc.cli.{name}") else ("answers", name)
    command: click.Command = getattr(import_module(f"oddscalc.cli.{module}"), function)
    return command


class _Commands(click.Group):
    """Click's group, with commands that are imported late and listed by job, and our errors."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        longest = max(map(len, COMMANDS))
        for job, names in JOBS.items():
            with formatter.section(job):
                formatter.write_dl(
                    [(name.ljust(longest), _command(name).get_short_help_str(80)) for name in names]
                )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            return _command(cmd_name)
        if ctx.resilient_parsing:
            return None
        from oddscalc.cli.usage_errors import no_such_command

        raise Refusal(no_such_command(cmd_name, COMMANDS))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, with_prices_joined(args))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, words = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            check_given_once(command, words)
        return name, command, words

    def invoke(self, ctx: click.Context) -> Any:
        words = [*ctx.args]
        try:
            with status.showing_progress(), protecting_inputs():
                return super().invoke(ctx)
        except click.UsageError as error:
            from oddscalc.cli.usage_errors import corrected

            complain(
                f"Error: {corrected(error, words, {name: _command(name) for name in COMMANDS})}"
            )
            ctx.exit(REFUSED)
        except (Refusal, Disagreement) as error:
            complain(f"Error: {error}")
            ctx.exit(REFUSED)
        except KeyboardInterrupt:
            complain("Stopped.")
            ctx.exit(INTERRUPTED)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples("studio", "kit", "table --house craps", 'odds "6 and 8 before two 7s"'),
)
@click.version_option(__version__, prog_name="oddscalc", message="%(prog)s %(version)s")
def cli() -> None:
    """Exact odds for Hazard and Craps, and the layouts, cards and rule sheets to play them on."""


def _with_home(argument: str) -> str:
    """The argument with a leading ~ expanded, which the shells of Windows leave to the program."""
    is_path = sys.platform == "win32" and argument.startswith(("~/", "~\\"))
    return os.path.expanduser(argument) if is_path else argument  # noqa: PTH111 (never raises)


def main() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console that is not UTF-8 must not stop us
            stream.reconfigure(errors="backslashreplace")
    try:
        # On Windows, Click would take the * and ~ of a bet for a pattern of files.
        cli([*map(_with_home, sys.argv[1:])], prog_name="oddscalc", windows_expand_args=False)
    except OSError as error:
        with suppress(OSError):
            complain(f"Error: {os_error_message(error)}")
        os._exit(REFUSED)  # a usual exit would try again to write what is left
