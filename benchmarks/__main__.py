"""One command for every benchmark. The exit status is 1 if a target is missed."""

import platform
import sys

import click

from benchmarks.best import best
from benchmarks.everyday import everyday
from benchmarks.night import night
from benchmarks.peers.compare import compare
from benchmarks.peers.questions import QUESTIONS
from benchmarks.printing import printing
from benchmarks.refusals import refusals
from benchmarks.studio import studio

PARTS = {
    "peers": compare,
    "everyday": everyday,
    "night": night,
    "best": best,
    "printing": printing,
    "refusals": refusals,
    "studio": studio,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*PARTS, *QUESTIONS]))
def main(parts: tuple[str, ...]) -> None:
    """Run these parts, or single questions of the peers' part; without any, run all."""
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    met = [PARTS[part]() for part in parts or PARTS if part in PARTS]
    if questions := [part for part in parts if part in QUESTIONS]:
        met.append(compare(questions))
    sys.exit(0 if all(met) else "\nA target was missed.")


main()
