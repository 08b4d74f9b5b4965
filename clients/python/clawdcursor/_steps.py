"""Sends one step of a flow at a time. The host finds its target, waits, and asks the gate."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ._codes import Covered
from ._connection import Connection
from ._errors import Error, Unverified
from ._reply import Reply

# As for the handlers of a flow.
MOST_HANDLER_RUNS = 20


class Placeholder(str):
    """A text whose braces name a parameter."""


def literal(value: Any) -> Any:
    """With its braces doubled, so that the host takes none of them for a placeholder."""
    if isinstance(value, dict):
        return {key: item if key in ("selector", "script") else literal(item) for key, item in value.items()}
    if isinstance(value, list):
        return [literal(item) for item in value]
    if not isinstance(value, str) or isinstance(value, Placeholder):
        return value
    escaped, depth = [], 0
    for character in value:
        is_doubled = character == "{" or (character == "}" and depth > 0)
        if is_doubled:
            depth += 1 if character == "{" else -1
        escaped.append(character * 2 if is_doubled else character)
    return "".join(escaped)


def given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def duration(seconds: float | None) -> str | None:
    return None if seconds is None else f"{round(seconds * 1000)}ms"


@dataclass
class Place:
    """Where steps act. It stays with the process that it has first found."""

    app: str = ""
    site: str = ""
    pid: int = 0


@dataclass
class Handler:
    when: dict[str, Any]
    run: Callable[[], object]
    times: int | None


class StepSender:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.timeout = 10.0
        self.raise_unverified = False
        self.handlers: list[Handler] = []
        # For a report: each step, with its pictures. None while nobody has asked for one.
        self.trace: list[dict[str, Any]] | None = None
        self.shows_secret = False
        self._is_in_handler = False

    def send(
        self, place: Place, step: dict[str, Any], secret: str | None = None, stale_text: str | None = None
    ) -> Reply:
        flow = {"steps": [literal(step)]} | given(app=place.app or None, site=place.site or None)
        if secret is not None:
            flow["parameters"] = [{"name": "secret", "secret": True}]
        for _ in range(MOST_HANDLER_RUNS):
            handlers = [one for one in self.handlers if one.times != 0 and not self._is_in_handler]
            # The host watches for their conditions, and ends the step to let one run here.
            flow["handlers"] = [
                {"when": literal(one.when), "steps": [{"stop": "skipped", "reason": f"handler {index}"}]}
                for index, one in enumerate(handlers)
            ]
            reply = self.post(place, flow, given(secret=secret), stale_text)
            reason = reply.data.get("reason", "")
            if not reason.startswith("handler "):
                return self.checked(reply)
            self._run(handlers[int(reason.split()[1])])
            if reply.data["steps"][0]["status"] != "skipped" and "if" not in step:
                return self.checked(reply)
        raise Covered(
            f"Handlers have run {MOST_HANDLER_RUNS} times in one step.", "Check that they do their job."
        )

    def post(
        self,
        place: Place,
        flow: dict[str, Any] | str,
        parameters: dict[str, str],
        stale_text: str | None = None,
    ) -> Reply:
        body = {"flow": flow, "parameters": parameters, "timeout": round(self.timeout * 1000)}
        body |= given(processId=place.pid or None, pictures=self.trace is not None and not self.shows_secret)
        body |= given(staleText=stale_text)
        try:
            reply = Reply.from_json(self.connection.post("/step", body))
        except Error as error:
            self._note(place, error.reply)
            raise
        self._note(place, reply)
        return reply

    def checked(self, reply: Reply) -> Reply:
        if self.raise_unverified and reply.outcome == "unverified":
            raise Unverified(reply.text, "Look at the application before you repeat it.", reply)
        return reply

    def _note(self, place: Place, reply: Reply | None) -> None:
        data = reply.data if reply else {}
        place.pid = data.get("processId") or place.pid
        place.site = data.get("site") or place.site
        self.shows_secret |= data.get("showsSecret", False)
        if self.trace is not None:
            self.trace += data.get("steps", [])[:1]

    def _run(self, handler: Handler) -> None:
        if handler.times:
            handler.times -= 1
        self._is_in_handler = True
        try:
            handler.run()
        finally:
            self._is_in_handler = False
