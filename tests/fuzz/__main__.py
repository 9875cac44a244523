"""Fuzz the parsers with Atheris: python -m tests.fuzz [TARGET...] [--seconds N]

After a crash or a hang, build/fuzz/TARGET-last holds the input. Mend its cause, and add a test
to test_found.py.
"""

import faulthandler
import re
import subprocess
import sys
from pathlib import Path

import atheris
import click

FOLDER = Path("build/fuzz")
HANG = 20
"""Seconds."""


def fuzz(name, seconds):
    with atheris.instrument_imports(include=["oddscalc"]):
        import oddscalc.answers.formulas
        import oddscalc.api.odds
        import oddscalc.api.wait
        import oddscalc.cli.answers
        import oddscalc.cli.verify
        from tests.fuzz.targets import ROOT, TARGETS

    # Large bets are legal and slow. Smaller limits leave the time to the parsers.
    for limit in ("STATES", "TRANSITIONS", "ARITHMETIC", "STEPPING_WORK"):
        setattr(oddscalc.limits, limit, getattr(oddscalc.limits, limit) // 100)
    target, corpus = TARGETS[name], FOLDER / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    source = b" ".join(
        [*target.seeds, (ROOT / "oddscalc/betting/language/phrases.lark").read_bytes()]
    )
    words = sorted(set(re.findall(rb"[\w'-]{2,20}", source)))
    (FOLDER / f"{name}.dict").write_bytes(b"".join(b'"%s"\n"%s "\n' % (w, w) for w in words))
    flags = {
        "max_total_time": seconds,
        "max_len": target.longest,
        "dict": FOLDER / f"{name}.dict",
        "artifact_prefix": FOLDER / f"{name}-",
        "verbosity": 0,
        "print_final_stats": 1,
    }

    def watched(data):
        """libFuzzer's own timeout is an exception, which a reader may take for a damaged file."""
        (FOLDER / f"{name}-last").write_bytes(data)
        faulthandler.dump_traceback_later(HANG, exit=True, file=sys.__stderr__)
        target.run(data)
        faulthandler.cancel_dump_traceback_later()

    atheris.Setup([name, str(corpus), *(f"-{k}={v}" for k, v in flags.items())], watched)
    atheris.Fuzz()


@click.command(help=__doc__)
@click.argument("names", nargs=-1, metavar="[TARGET...]")
@click.option("--seconds", default=180, show_default=True, help="For each target.")
def main(names, seconds):
    if len(names) == 1:
        fuzz(*names, seconds)  # libFuzzer ends the process, so each target needs its own
    from tests.fuzz.targets import TARGETS

    command = [sys.executable, "-m", "tests.fuzz", f"--seconds={seconds}"]
    failed = [name for name in names or TARGETS if subprocess.call([*command, name])]
    sys.exit(f"Faults found in: {', '.join(failed)}" if failed else 0)


main()
