"""How well recordings are heard. Run `python -m benchmarks.hearing --help`."""
