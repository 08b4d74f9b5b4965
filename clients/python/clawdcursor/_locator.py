"""Applications, pages and their elements."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal

from ._codes import NotFound
from ._reply import Reply
from ._steps import Place, Placeholder, StepSender, duration, given

Direction = Literal["up", "down", "left", "right"]


def first_group(pattern: str, text: str) -> str:
    """What the pattern's first group matches in the text, or all that it matches if it has no group."""
    match = re.search(pattern, text)
    if not match:
        raise NotFound(f"{text!r} does not match {pattern!r}.")
    return match[1 if match.re.groups else 0]


class Scope:
    """What an application and a page share. Times are in seconds."""

    def __init__(self, sender: StepSender, place: Place) -> None:
        self._sender = sender
        self._place = place

    def get(
        self,
        name: str | re.Pattern[str] | None = None,
        *,
        role: str | None = None,
        row: str | None = None,
        column: str | None = None,
        within: str | None = None,
        matching: str | None = None,
        selector: str | None = None,
    ) -> "Locator":
        """Describes an element. Nothing is looked for until the locator is used."""
        if isinstance(name, re.Pattern):
            matching = "(?i)" * bool(name.flags & re.IGNORECASE) + name.pattern
            name = None
        target = given(name=name, role=role, row=row, column=column, matching=matching, selector=selector)
        return Locator(self, target | given(**{"in": within}))

    def step(
        self, step: Mapping[str, Any], *, timeout: float | None = None, secret: str | None = None
    ) -> Reply:
        """Runs any step, as a flow's file would have it. Its texts are taken as they are."""
        return self._sender.send(self._place, dict(step) | given(timeout=duration(timeout)), secret)

    def recorded_step(self, flow: str, values: Mapping[str, str] | None = None) -> Reply:
        """Runs a step that `clawdcursor export` has kept as it was recorded."""
        return self._sender.checked(self._sender.post(self._place, flow, dict(values or {})))

    def holds(self, condition: Mapping[str, Any], *, timeout: float | None = None) -> bool:
        """Tests a flow's condition once the window has stopped changing. With a timeout, it waits for it."""
        reply = self.step({"if": dict(condition), "then": [{"stop": "skipped"}]}, timeout=timeout)
        return bool(reply.data["status"] == "skipped")

    def has_window(self, title: str, *, timeout: float | None = None) -> bool:
        return self.holds({"window": title}, timeout=timeout)

    def press(self, key: str, *, count: int = 1, commit: bool = False, timeout: float | None = None) -> Reply:
        return self.step({"press": key, "count": count, "commit": commit}, timeout=timeout)

    def type(
        self,
        text: str,
        *,
        secret: bool = False,
        delay: float | None = None,
        may_differ: bool = False,
        timeout: float | None = None,
    ) -> Reply:
        """Types at the caret."""
        return self._enter("type", text, secret, given(delay=duration(delay), mayDiffer=may_differ), timeout)

    def _enter(self, key: str, text: str, secret: bool, step: dict[str, Any], timeout: float | None) -> Reply:
        shown = Placeholder("{secret}") if secret else text
        return self.step({key: shown} | step, timeout=timeout, secret=text if secret else None)


class App(Scope):
    """An application's front window, with its dialogs and menus."""

    def __repr__(self) -> str:
        return f"App({self._place.app!r})"

    @property
    def pid(self) -> int | None:
        """None until it has been used."""
        return self._place.pid or None

    def focus(self, *, timeout: float | None = None) -> Reply:
        """Brings it to the front, as each other step does too."""
        if not self._place.pid:
            return self.step({"focus": self._place.app}, timeout=timeout)
        body = self._sender.connection.post("/execute/focus_window", {"processId": self._place.pid})
        return self._sender.checked(Reply.from_json(body))

    def minimize(self, *, timeout: float | None = None) -> Reply:
        return self.step({"minimize": ""}, timeout=timeout)


class Page(Scope):
    """The current tab of the browser. Steps act only while it is on its site."""

    def __repr__(self) -> str:
        return f"Page({self._place.site!r})"

    def evaluate(self, script: str, *, timeout: float | None = None) -> Reply:
        return self.step({"script": script}, timeout=timeout)


class Locator:
    """One element, which is looked for anew each time. If several fit, using it raises `Ambiguous`."""

    def __init__(self, scope: Scope, target: dict[str, str]) -> None:
        self.scope = scope
        self.target = target

    def __repr__(self) -> str:
        return f"Locator({self.target})"

    def in_row(self, text: str) -> "Locator":
        return Locator(self.scope, self.target | {"row": text})

    def within(self, container: str) -> "Locator":
        return Locator(self.scope, self.target | {"in": container})

    def click(
        self,
        *,
        button: Literal["left", "right"] = "left",
        count: int = 1,
        hold: str | None = None,
        delay: float | None = None,
        commit: bool = False,
        timeout: float | None = None,
    ) -> Reply:
        """`hold` names modifiers, such as "ctrl". The button stays down for `delay`.

        After a `commit`, an error or a dialog that no handler takes raises `Rejected`.
        """
        keys = given(button=button, count=count, key=hold, hold=duration(delay), commit=commit)
        return self._do("click", timeout, **keys)

    def double_click(self, *, timeout: float | None = None) -> Reply:
        return self.click(count=2, timeout=timeout)

    def hover(self, *, timeout: float | None = None) -> Reply:
        return self._do("hover", timeout)

    def fill(
        self, text: str, *, secret: bool = False, may_differ: bool = False, timeout: float | None = None
    ) -> Reply:
        """Replaces its content. Unless `may_differ`, a field that changes the text raises `Rejected`."""
        return self.scope._enter("text", text, secret, {"fill": self.target, "mayDiffer": may_differ}, timeout)

    def type(
        self,
        text: str,
        *,
        secret: bool = False,
        delay: float | None = None,
        may_differ: bool = False,
        timeout: float | None = None,
    ) -> Reply:
        """Gives it the focus, and types at its caret."""
        step = given(target=self.target, delay=duration(delay), mayDiffer=may_differ)
        return self.scope._enter("type", text, secret, step, timeout)

    def press(self, key: str, *, count: int = 1, commit: bool = False, timeout: float | None = None) -> Reply:
        step = {"press": key, "count": count, "commit": commit, "target": self.target}
        return self.scope.step(step, timeout=timeout)

    def select(self, value: str, *, timeout: float | None = None) -> Reply:
        """Sets a drop-down, a slider or a spin box."""
        return self._do("select", timeout, value=value)

    def check(self, *, timeout: float | None = None) -> Reply:
        return self.set_checked(True, timeout=timeout)

    def uncheck(self, *, timeout: float | None = None) -> Reply:
        return self.set_checked(False, timeout=timeout)

    def set_checked(self, checked: bool | str, *, timeout: float | None = None) -> Reply:
        """A text may be such as "yes" or "0"."""
        return self._do("check", timeout, checked=checked)

    def scroll(self, direction: Direction = "down", *, count: int = 1, timeout: float | None = None) -> Reply:
        return self._do("scroll", timeout, direction=direction, count=count)

    def drag_to(self, other: "Locator", *, timeout: float | None = None) -> Reply:
        return self._do("drag", timeout, to=other.target)

    def text(self, *, timeout: float | None = None) -> str:
        """With `matching`, the first group of the pattern."""
        return str(self._read("text", timeout))

    def text_after(self, action: Callable[[], object], *, timeout: float | None = None) -> str:
        """Runs the action, and waits for a text other than the one that was there before it."""
        stale = self._do("read", None, into="it", optional=True).values.get("it")
        action()
        step = {"read": self.target, "into": "it"} | given(timeout=duration(timeout))
        return str(self.scope._sender.send(self.scope._place, step, stale_text=stale).values["it"])

    def value(self, *, timeout: float | None = None) -> str:
        return str(self._read("value", timeout))

    def states(self, *, timeout: float | None = None) -> list[str]:
        return list(self._read("state", timeout))

    def items(self, *, timeout: float | None = None) -> list[str]:
        """The first text of each row of a list."""
        return list(self._read("list", timeout))

    def table(self, *, timeout: float | None = None) -> list[dict[str, str]]:
        """Each row from left to right, by its headers. A column without its own goes by its number."""
        reply = self._do("read", timeout, into="it", **{"as": "table"})
        return [{key: row[key] for key in reply.data["columns"] if key in row} for row in reply.values["it"]]

    def is_visible(self, *, timeout: float | None = None) -> bool:
        return self.scope.holds({"visible": self.target}, timeout=timeout)

    def is_enabled(self, *, timeout: float | None = None) -> bool:
        return self.scope.holds({"enabled": self.target}, timeout=timeout)

    def is_checked(self, *, timeout: float | None = None) -> bool:
        return self.scope.holds({"checked": self.target}, timeout=timeout)

    def is_selected(self, *, timeout: float | None = None) -> bool:
        return self.scope.holds({"selected": self.target}, timeout=timeout)

    def is_focused(self, *, timeout: float | None = None) -> bool:
        return self.scope.holds({"focused": self.target}, timeout=timeout)

    def _do(self, action: str, timeout: float | None, **keys: Any) -> Reply:
        return self.scope.step({action: self.target} | given(**keys), timeout=timeout)

    def _read(self, what: str, timeout: float | None) -> Any:
        return self._do("read", timeout, into="it", **{"as": what}).values["it"]
