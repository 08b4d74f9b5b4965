"""The base of all errors, and those that have no code of the host."""

from typing import Any

from ._reply import Reply


class Error(Exception):
    """Its text says what happened, and ends with the `hint`, which says what to do."""

    code = ""

    def __init__(self, message: str, hint: str = "", reply: Reply | None = None) -> None:
        super().__init__(message if not hint or hint in message else f"{message} {hint}")
        self.hint = hint
        self.reply = reply

    @staticmethod
    def from_json(body: dict[str, Any]) -> "Error":
        code = body.get("code", "unsupported")
        kind = next((one for one in Error.__subclasses__() if one.code == code), Error)
        return kind(body.get("text", body.get("error", "")), body.get("hint", ""), Reply.from_json(body))


class Unverified(Error):
    """The input was sent, but was not seen to work. It is raised only with `raise_unverified`."""


class ExpectationFailed(Error, AssertionError):
    """What `expect` waited for did not come."""


class Skipped(Error):
    """An exported flow has ended as skipped."""
