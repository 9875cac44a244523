"""Speed and memory, measured. Run `python -m benchmarks --help` from the project's folder."""
