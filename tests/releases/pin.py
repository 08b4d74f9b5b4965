"""Writes pins/NAME from the program in CLAWD_PROGRAM. scripts/pin-release runs it."""

import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import samples
import stored
import yaml
from comparison import PINS, report

RUNS = 3
HEADER = """# Written by scripts/pin-release from release {}.
# Edit a line only where the release's result was wrong, and say why in the commit.
"""


def steady(observe: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """What varies between runs of one program would make the test flaky, so its sample must be mended."""
    first, *others = [observe() for _ in range(RUNS)]
    changes = {line for other in others for line in report("", first, other) + report("", other, first)}
    if changes:
        sys.exit("\n".join(["These vary between runs:", *sorted(line.partition(", ")[2] for line in changes)]))
    return first


class Dumper(yaml.SafeDumper):
    def represent_mapping(self, tag: str, mapping: Any, flow_style: Any = None) -> yaml.MappingNode:
        """An argument, or a tool's listing, takes one line even if it holds a list."""
        is_one_line = "group" in mapping or "enum" in mapping or "aliases" in mapping
        return super().represent_mapping(tag, mapping, True if is_one_line else flow_style)

    def ignore_aliases(self, _: Any) -> bool:
        return True


def write(file: Path, release: str, facts: dict[str, Any]) -> None:
    style = {"default_flow_style": None, "sort_keys": False, "width": 150, "allow_unicode": True}
    file.write_text(HEADER.format(release) + yaml.dump(facts, Dumper=Dumper, **style))


def main(release: str) -> None:
    interface = steady(samples.interface)
    if missing := samples.unsampled(interface):
        sys.exit(f"Add a sample that works to samples.py for: {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / release
        folder.mkdir()
        write(folder / "interface.yaml", release, interface)
        stored.store(folder)
        write(folder / "stored.yaml", release, steady(lambda: stored.use(folder)))
        shutil.copytree(folder, PINS / release, copy_function=shutil.copyfile)
    print(f"Pinned {release}. Read and commit tests/releases/pins/{release}.")


if __name__ == "__main__":
    main(sys.argv[1])
