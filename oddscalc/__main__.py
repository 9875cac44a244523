"""The `oddscalc` command. It imports nothing of ours until Ctrl-C can be caught."""

import gc
import sys


def main() -> None:
    # Most runs are short, and nearly all that they make lives to the end.
    gc.set_threshold(50_000)
    try:
        from oddscalc.cli import main as command_line

        gc.freeze()  # what is imported need not be searched for garbage, now or at exit
        command_line.main()
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
