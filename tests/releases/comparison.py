"""Says how a build breaks what a release offered. Whatever was only added is no break."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from replies import TYPE_NAMES

PINS = Path(__file__).with_name("pins")
ARGUMENT_SECTIONS = ("routes", "tools", "bridge tools")
LOWER_LIMITS = ("minimum", "minItems", "minLength")
UPPER_LIMITS = ("maximum", "maxItems", "maxLength")

Place = tuple[str, ...]
Break = tuple[Place, str]


def releases() -> list[Path]:
    return sorted(folder for folder in PINS.iterdir() if folder.is_dir())


def read_pin(file: Path) -> dict[str, Any]:
    return yaml.load(file.read_text(), yaml.CSafeLoader)


def key_breaks(path: Place, key: str, pinned: Any, now: dict[str, Any]) -> Iterator[Break]:
    if key in now:
        yield from breaks(pinned, now[key], (*path, key))
    else:
        yield (*path, key), "was removed"


def argument_breaks(path: Place, pinned: dict[str, Any], now: dict[str, Any]) -> Iterator[Break]:
    for key, value in pinned.items():
        if key in LOWER_LIMITS:
            if now.get(key, value) > value:
                yield path, f"{key} rose from {value} to {now[key]}"
        elif key in UPPER_LIMITS:
            if now.get(key, value) < value:
                yield path, f"{key} fell from {value} to {now[key]}"
        elif key != "required" and (key != "enum" or key in now):
            yield from key_breaks(path, key, value, now)
    for key in (*LOWER_LIMITS, *UPPER_LIMITS, "enum", "pattern"):
        if key in now and key not in pinned:
            yield path, f"has the new limit {key}: {now[key]}"


def signature_breaks(path: Place, pinned: dict[str, Any], now: dict[str, Any]) -> Iterator[Break]:
    for name, argument in pinned.items():
        if name in now:
            yield from argument_breaks((*path, name), argument, now[name])
        else:
            yield (*path, name), "was removed"
    for name, argument in now.items():
        # What the items of a new list require binds no older caller.
        is_reachable = ".*." not in name or name.partition(".*.")[0] in pinned
        if argument.get("required") and is_reachable and not pinned.get(name, {}).get("required"):
            yield (*path, name), "is now required"


def reply_breaks(path: Place, pinned: dict[str, Any], now: dict[str, Any]) -> Iterator[Break]:
    def types_of(shape: dict[str, Any], key: str) -> set[str]:
        return {name for name in TYPE_NAMES.values() if key in shape.get(name, [])}

    for key in sorted({key for name in TYPE_NAMES.values() for key in pinned.get(name, [])}):
        before, after = types_of(pinned, key), types_of(now, key)
        if not after:
            yield path, f"the key {key} was removed"
        elif not after <= before:
            yield path, f"the key {key} was {' or '.join(sorted(before))} and is {' or '.join(sorted(after))}"
        elif key in now.get("optional", []) and key not in pinned.get("optional", []):
            yield path, f"the key {key} is now missing from some items"
    for key, value in pinned.items():
        if key == "begins":
            if not now.get(key, "").startswith(value):
                yield path, f"began with {value!r} and begins with {now.get(key)!r}"
        elif key == "lines":
            for line in value:
                if not any(other.startswith(line) for other in now.get(key, [])):
                    yield path, f"had the line {line!r} and has {now.get(key, [])}"
        elif key == "text as JSON":
            yield from reply_breaks((*path, key), value, now.get(key, {}))
        elif key not in (*TYPE_NAMES.values(), "optional"):
            yield from key_breaks(path, key, value, now)


def breaks(pinned: Any, now: Any, path: Place = ()) -> Iterator[Break]:
    """Lists are sets here, except in what was stored, where their order and length count."""
    if len(path) == 2 and path[0] in ARGUMENT_SECTIONS:
        yield from signature_breaks(path, pinned, now)
    elif len(path) == 2 and path[0] == "replies":
        yield from reply_breaks(path, pinned, now)
    elif isinstance(pinned, dict) and isinstance(now, dict):
        for key, value in pinned.items():
            yield from key_breaks(path, key, value, now)
    elif isinstance(pinned, list) and isinstance(now, list) and path[0] != "stored":
        yield from ((path, f"{item!r} was removed, leaving {now}") for item in pinned if item not in now)
    elif isinstance(pinned, list) and isinstance(now, list) and len(pinned) == len(now):
        for number, (before, after) in enumerate(zip(pinned, now), 1):
            yield from breaks(before, after, (*path, str(number)))
    elif pinned != now:
        yield path, f"was {pinned!r} and is {now!r}"


def report(release: str, pinned: dict[str, Any], now: dict[str, Any]) -> list[str]:
    return [f"Since release {release}, {' > '.join(path)}: {what}" for path, what in breaks(pinned, now)]
