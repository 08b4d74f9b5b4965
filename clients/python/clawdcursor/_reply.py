"""What the host answers."""

import base64
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Reply:
    text: str
    # "confirmed" or "unverified" for an action, and None for a read.
    outcome: str | None = None
    changes: list[str] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict, repr=False)
    # A JPEG.
    image: bytes | None = field(default=None, repr=False)

    @classmethod
    def from_json(cls, body: dict[str, Any]) -> "Reply":
        image = base64.b64decode(body["image"]["data"]) if "image" in body else None
        return cls(
            body.get("text", ""), body.get("outcome"), body.get("changes", []), body.get("data", {}), image
        )

    @property
    def confirmed(self) -> bool:
        return self.outcome == "confirmed"

    @property
    def values(self) -> dict[str, Any]:
        """The outputs of a flow."""
        return dict(self.data.get("values", {}))
