"""The `oddscalc` command. It imports nothing until Ctrl-C can be caught."""

import sys


def main() -> None:
    try:
        from oddscalc.cli import main as command_line

        command_line.main()
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
