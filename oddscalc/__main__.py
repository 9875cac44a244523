"""The `oddscalc` command. It imports nothing of ours until Ctrl-C can be caught."""

import gc
import signal
import sys


def main() -> None:
    # Start-up makes many objects and little garbage. To search them, now and again at exit, would
    # make a usual answer half as long again, and a kit a fifth longer.
    gc.set_threshold(1_000_000)
    # So that worker processes are stopped and half-written files cleared, as they are on Ctrl-C.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        from oddscalc.cli import main as command_line

        command_line.main()
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        sys.exit(130)
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
