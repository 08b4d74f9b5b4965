"""Checks that wait until they hold."""

from collections.abc import Mapping
from typing import Any, overload

from ._codes import NotFound, Rejected, Timeout
from ._errors import ExpectationFailed
from ._locator import Locator, Scope


def _await(scope: Scope, condition: Mapping[str, Any], timeout: float | None) -> None:
    __tracebackhide__ = True
    try:
        scope.step({"assert": dict(condition)}, timeout=timeout)
    except (NotFound, Rejected, Timeout) as cause:
        raise ExpectationFailed(str(cause), cause.hint, cause.reply) from None


class LocatorAssertions:
    def __init__(self, locator: Locator) -> None:
        self._scope = locator.scope
        self._target = locator.target

    def to_have_value(self, value: str, *, timeout: float | None = None) -> None:
        """Its whole value, or its text if it has none. Spacing does not count."""
        _await(self._scope, {"shows": [self._target, value]}, timeout)

    def not_to_have_value(self, value: str, *, timeout: float | None = None) -> None:
        _await(self._scope, {"not": {"shows": [self._target, value]}}, timeout)

    def to_be_visible(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"visible": self._target}, timeout)

    def not_to_be_visible(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"absent": self._target}, timeout)

    def to_be_enabled(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"enabled": self._target}, timeout)

    def not_to_be_enabled(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"not": {"enabled": self._target}}, timeout)

    def to_be_checked(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"checked": self._target}, timeout)

    def not_to_be_checked(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"not": {"checked": self._target}}, timeout)

    def to_be_selected(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"selected": self._target}, timeout)

    def not_to_be_selected(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"not": {"selected": self._target}}, timeout)

    def to_be_focused(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"focused": self._target}, timeout)

    def not_to_be_focused(self, *, timeout: float | None = None) -> None:
        _await(self._scope, {"not": {"focused": self._target}}, timeout)


class AppAssertions:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def to_have_window(self, title: str, *, timeout: float | None = None) -> None:
        """One of its windows has this in its title."""
        _await(self._scope, {"window": title}, timeout)

    def not_to_have_window(self, title: str, *, timeout: float | None = None) -> None:
        _await(self._scope, {"not": {"window": title}}, timeout)

    def to_satisfy(self, condition: Mapping[str, Any], *, timeout: float | None = None) -> None:
        """Any condition, as a flow's file would have it."""
        _await(self._scope, condition, timeout)


@overload
def expect(subject: Locator) -> LocatorAssertions: ...


@overload
def expect(subject: Scope) -> AppAssertions: ...


def expect(subject: Locator | Scope) -> LocatorAssertions | AppAssertions:
    return LocatorAssertions(subject) if isinstance(subject, Locator) else AppAssertions(subject)
