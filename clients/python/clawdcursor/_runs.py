"""Flows that run once for each row of a sheet."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class RunResult:
    total: int
    # By status, such as "done" or "uncertain".
    counts: dict[str, int]
    # How many rows are done, but were not seen to work.
    unverified: int
    results: str
    report: str | None
    # Why it ended before its last row.
    stopped: str | None

    @classmethod
    def from_json(cls, body: dict[str, Any]) -> "RunResult":
        return cls(
            body["total"],
            body["counts"],
            body["unverified"],
            body["results"],
            body.get("report"),
            body.get("stopped"),
        )

    @property
    def ok(self) -> bool:
        return self.counts.get("done", 0) + self.counts.get("skipped", 0) == self.total


def flags_of(options: dict[str, Any]) -> list[str]:
    """store_time=5 is --store-time=5, and set={"a": "b"} is --set=a=b."""
    flags = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, dict):
            flags += [f"{flag}={key}={item}" for key, item in value.items()]
        elif value is True:
            flags.append(flag)
        elif value is not None and value is not False:
            flags.append(f"{flag}={value}")
    return flags
