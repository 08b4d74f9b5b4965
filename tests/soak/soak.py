"""Runs the parts of the soak. Each prints its figures, and fails by an assertion."""

import argparse
import signal
import sys

import load
import saves


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/soak")
    parser.add_argument("parts", nargs="*", metavar="PART", help="load, kills or disk; by default all")
    parser.add_argument("--calls", type=int, default=100_000)
    parser.add_argument("--kills", type=int, default=200)
    options = parser.parse_args()
    parts = {
        "disk": saves.fill_disk,
        "kills": lambda: saves.kill_while_saving(options.kills),
        "load": lambda: load.run(options.calls),
    }
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    # So that what it has started ends with it.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    sys.stdout.reconfigure(line_buffering=True)
    for name in options.parts or parts:
        parts[name]()
    print("The soak passed.")


if __name__ == "__main__":
    main()
