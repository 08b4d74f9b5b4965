"""Reduces a reply to what a program can rely on: its keys with their types, and its fixed wording."""

import contextlib
import json
import re
from collections import defaultdict
from typing import Any

TYPE_NAMES = {
    dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number",
    type(None): "null",
}
# Programs branch on these keys' values.
FIXED_VALUES = (
    "code", "error.code", "isError", "result.isError", "ok", "status", "success", "accepted", "displayed",
    "compat", "jsonrpc", "result.protocolVersion", "result.supportedVersions.*", "image.mimeType",
    "result.content.*.type", "tag.kind", "data.steps.*.status", "*._type",
)
# Schemas are compared as arguments, in declarations.py.
SCHEMA_KEYS = ("properties", "paths", "components")
MASKS = (
    (r'"(?:[^"\\]|\\.)*"', '"_"'),
    (r"\b(?:https?|unix):\S+|(?<![\w/])/tmp/\S+", "ADDRESS"),
    (r"\bid:\S+", "id:ID"),
    # Not within a word such as a11y, but within a size such as 20x30.
    (r"(?<![A-Za-wyz\d])-?\d+(?:\.\d+)*", "N"),
)


def values_by_path(value: Any) -> dict[str, list[Any]]:
    """Every value under its path, in which * stands for any item of a list."""
    found = defaultdict(list)

    def visit(path: str, one: Any) -> None:
        found[path].append(one)
        prefix = f"{path}." if path else ""
        if isinstance(one, list):
            for item in one:
                visit(f"{prefix}*", item)
        elif isinstance(one, dict) and path.rpartition(".")[2] not in SCHEMA_KEYS:
            for key, item in one.items():
                visit(prefix + key, item)

    visit("", value)
    return found


def shape_of(body: Any) -> dict[str, Any]:
    """The paths by type. `optional` has those that some items of a list lack."""
    found = values_by_path(body)
    shape: dict[str, Any] = defaultdict(list)
    for path, values in sorted(found.items()):
        parent, _, key = path.rpartition(".")
        # Whether an action is seen to change anything depends on the machine's load.
        if not path or path.endswith("changes.*"):
            continue
        for name in sorted({TYPE_NAMES[type(value)] for value in values}):
            shape[name].append(path)
        if key != "*" and len(values) < sum(isinstance(one, dict) for one in found[parent]):
            shape["optional"].append(path)
    fixed = {f"{path}={str(value).lower()}" for path in FIXED_VALUES for value in found.get(path, [])}
    if fixed:
        shape["values"] = sorted(fixed)
    return dict(shape)


def masked(line: str) -> str:
    for pattern, mask in MASKS:
        line = re.sub(pattern, mask, line)
    return line.strip()


def wording_of(text: str, is_error: bool = False, lines: tuple[str, ...] = ()) -> dict[str, Any]:
    """The first line, and the first that matches each pattern of `lines`. An error's advice is left out."""
    if text.startswith("{"):
        with contextlib.suppress(ValueError):
            return {"text as JSON": shape_of(json.loads(text))}
    every = [masked(line) for line in text.splitlines()] or [""]
    first = every[0]
    wording: dict[str, Any] = {"begins": re.split(r"(?<=\.) |; ", first)[0] if is_error else first}
    others = [next((line for line in every if re.search(pattern, line)), None) for pattern in lines]
    if any(others):
        wording["lines"] = [line for line in others if line]
    if every[-1].startswith(("outcome: ", "code: ")):
        wording["ends"] = re.sub(r"^outcome: .*", "outcome: OUTCOME", every[-1])
    return wording
