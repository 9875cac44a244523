"""oddscalc learn"""

import contextlib
import io
import sys
from collections.abc import Sequence
from random import Random

import click

from oddscalc.cli import options
from oddscalc.cli.output import say, width
from oddscalc.document.model import Block, Heading, Table, Verbatim, as_text, wrapped
from oddscalc.errors import Refusal
from oddscalc.houses.load import load
from oddscalc.teaching import limits
from oddscalc.teaching.derivation.working import Grid
from oddscalc.teaching.lessons.course import lessons
from oddscalc.teaching.line_bet import LineBet
from oddscalc.teaching.tutor.lesson import teach
from oddscalc.teaching.tutor.play import Play
from oddscalc.teaching.tutor.prompts import Left, Prompts
from oddscalc.words import counted, listed, printable


class Terminal:
    def _write(self, block: Block) -> None:
        say(as_text([block], width()) + "\n")

    def title(self, text: str) -> None:
        self._write(Heading(text))

    def say(self, text: str) -> None:
        self._write(text)

    def show(self, grid: Grid) -> None:
        self._write(Table(*grid))

    def dice(self, faces: Sequence[int]) -> None:
        drawn = [_die(face) for face in faces]
        self._write(Verbatim([" ".join(["", *parts]) for parts in zip(*drawn, strict=True)]))

    def offer(self, choices: Sequence[tuple[str, str]]) -> None:
        self._write(Table(None, [[f"({key})", label] for key, label in choices], "><"))

    def ask(self, prompt: str) -> str:
        try:
            typed = input("\n".join(wrapped(prompt, width() - 4)) + " ")
        except EOFError:
            say("\n")
            raise Left from None
        # A terminal has shown what was typed; a pipe has not.
        say("" if sys.stdin.isatty() else f"{printable(typed[: limits.TYPED])}\n")
        return typed


def _die(face: int) -> list[str]:
    two, four, six, odd = ("o" if pip else " " for pip in (face > 1, face > 3, face > 5, face % 2))
    rows = f"{four}   {two}", f"{six} {odd} {six}", f"{two}   {four}"
    return ["+-------+", *(f"| {row} |" for row in rows), f"+-- {face} --+"]


@click.command(
    "learn",
    epilog=options.examples("learn", "learn --house craps", "learn --lesson 3", "learn --play"),
)
@options.house
@click.option("--lesson", "first", metavar="N", type=int, help="Start at this lesson.")
@click.option("--play", "only_play", is_flag=True, help="Skip the lessons, and play for chips.")
@click.option(
    "--seed",
    metavar="N",
    type=click.IntRange(0, limits.SEED),
    help="Make the computer's throws the same each time.",
)
def command(house: str | None, first: int | None, only_play: bool, seed: int | None) -> None:
    """Learn the game in short lessons, then play for chips."""
    chosen = load("hazard" if house is None else house)
    course, purse = lessons(chosen), LineBet.of(chosen)
    if first is not None and only_play:
        raise Refusal("--play skips the lessons. Give it or --lesson, not both.")
    if first is not None and not 1 <= first <= len(course):
        titles = listed(f"{n} ({lesson.title})" for n, lesson in enumerate(course, 1))
        raise Refusal(f"There is no lesson {first}. Choose {titles}.")
    if isinstance(sys.stdin, io.TextIOWrapper):  # stray bytes are nonsense, to be asked again
        with contextlib.suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(errors="replace")

    terminal = Terminal()
    desk = Prompts(terminal, Random(seed))
    play = Play(desk, chosen, purse, purse.chips)
    at = len(course) + 1 if only_play else first or 1
    try:
        if at <= len(course):
            terminal.say(
                f"{chosen.name}, in {counted(len(course), 'short lesson')}. Type each answer and "
                'press Enter. A wrong guess costs nothing. To leave, type "quit".'
            )
        for lesson in course[at - 1 :]:
            terminal.title(f"Lesson {at} of {len(course)}: {lesson.title}")
            teach(desk, chosen.game, lesson)
            at += 1
            desk.pause(
                f"Press Enter for {'the next lesson' if at <= len(course) else 'free play'}."
            )
        terminal.title("Free play")
        play.run()
    except Left:
        pass
    except KeyboardInterrupt:
        say("\n")
    if at <= len(course):
        terminal.say(f"Goodbye. To go on from here, run the same command with --lesson {at}.")
    else:
        terminal.say(f"Goodbye. You leave with {counted(play.chips, 'chip')}.")
