"""A desktop, through its host."""

import contextlib
import os
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ._connection import Approver, Connection
from ._errors import Error
from ._locator import App, Locator, Page
from ._program import Path, PrivateHost, Program
from ._reply import Reply
from ._runs import RunResult, flags_of
from ._steps import Handler, Place, StepSender
from ._tools import Tools

OUTSIDE_EMPTY_HOME = (
    "DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"
)


def _approver(approve: bool | Approver | None) -> Approver | None:
    if isinstance(approve, bool):
        answer = approve
        return lambda _: answer
    return approve


class Desktop:
    """Get one from `connect` or `private`, best in a `with` block. Times are in seconds."""

    def __init__(
        self, program: Program, name: str | None, approve: bool | Approver | None, endings: contextlib.ExitStack
    ) -> None:
        host = program.json("status", "--start", *flags_of({"desktop": name}))[0]
        self.name: str = host["name"]
        self.home: str = program.environment.get("HOME", "")
        self.tools = Tools(self.call)
        self._program = program
        self._connection = Connection(host["address"], program.output("token"), _approver(approve))
        self._sender = StepSender(self._connection)
        self._endings = endings.pop_all()
        self._endings.callback(self._connection.close)

    @classmethod
    def connect(
        cls, name: str | None = None, *, approve: bool | Approver | None = None, program: Path | None = None
    ) -> "Desktop":
        """The desktop that the command line would use, or the one of that name. It starts a host if need be."""
        return cls(Program(program, os.environ), name, approve, contextlib.ExitStack())

    @classmethod
    def private(
        cls,
        size: tuple[int, int] = (1920, 1080),
        *,
        empty_home: bool = False,
        approve: bool | Approver | None = None,
        program: Path | None = None,
    ) -> "Desktop":
        """A new, invisible desktop, which ends with its applications when this is closed.

        `approve` answers in the user's place when an action is risky.
        """
        with contextlib.ExitStack() as endings:
            environment = dict(os.environ)
            flags = [
                f"--virtual={size[0]}x{size[1]}",
                "--approvals=" + ("dialog" if approve is None else "api"),
            ]
            if empty_home:
                home = endings.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
                # As for `clawdcursor test`: it has the user's guides, and needs no display and no consent.
                guides = os.path.expanduser("~/.clawdcursor/guides")
                os.mkdir(f"{home}/.clawdcursor", 0o700)
                if os.path.isdir(guides):
                    os.symlink(guides, f"{home}/.clawdcursor/guides")
                for name in OUTSIDE_EMPTY_HOME:
                    environment.pop(name, None)
                environment["HOME"] = home
                flags.append("--accept")
            runner = Program(program, environment)
            host = PrivateHost(runner, *flags)
            endings.callback(host.close)
            desktop = cls(runner, host.name, approve, endings)
        return desktop

    def close(self) -> None:
        self._endings.close()

    def __enter__(self) -> "Desktop":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def timeout(self) -> float:
        """How long a locator waits, unless its call says otherwise."""
        return self._sender.timeout

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        self._sender.timeout = seconds

    @property
    def raise_unverified(self) -> bool:
        """Whether an action that was not seen to work raises `Unverified`."""
        return self._sender.raise_unverified

    @raise_unverified.setter
    def raise_unverified(self, raises: bool) -> None:
        self._sender.raise_unverified = raises

    def app(self, name: str = "") -> App:
        """By its process or menu name, or else the active one. Its first step starts it if need be."""
        return App(self._sender, Place(app=name))

    def launch(self, name: Path, *arguments: Path) -> App:
        """Starts an application, and waits for its window."""
        app = self.app(os.path.basename(name))
        app.step({"launch": os.fspath(name), "arguments": [os.fspath(one) for one in arguments]})
        return app

    def focus(self, name: str) -> App:
        """Brings an application to the front, by its name or by a part of its window's title."""
        app = self.app(name)
        app.focus()
        return app

    def is_running(self, name: str) -> bool:
        return self.app().holds({"running": name})

    def page(self, site: str = "") -> Page:
        """The browser's current tab, which must be on this site, such as "localhost:3000".

        Without a site, its first step must open one.
        """
        return Page(self._sender, Place(site=site))

    def navigate(self, address: str) -> Page:
        page = self.page()
        page.step({"navigate": address})
        return page

    def switch_tab(self, text: str) -> Page:
        """To the tab that has this in its title or its address."""
        page = self.page()
        page.step({"tab": text})
        return page

    def clipboard(self) -> str:
        return str(self.app().step({"read": "clipboard", "into": "it"}).values["it"])

    def copy(self, text: str) -> Reply:
        return self.tools.write_clipboard(text)

    def screenshot(self) -> bytes:
        """A JPEG of the primary screen."""
        return self.tools.desktop_screenshot().image or b""

    def add_handler(
        self,
        when: str | Locator | Mapping[str, Any],
        handler: Callable[[], object],
        *,
        times: int | None = None,
    ) -> None:
        """Runs the handler if a step meets a window with this in its title, this element, or this condition."""
        if isinstance(when, Locator):
            when = {"visible": when.target}
        self._sender.handlers.append(
            Handler({"window": when} if isinstance(when, str) else dict(when), handler, times)
        )

    @contextlib.contextmanager
    def temporary_handlers(self) -> Iterator[None]:
        """Removes, at the end of the block, the handlers that were added in it."""
        count = len(self._sender.handlers)
        try:
            yield
        finally:
            del self._sender.handlers[count:]

    def call(self, tool: str, /, **arguments: Any) -> Reply:
        """Any tool, with its arguments as the host spells them."""
        return self._reported(tool, lambda: self._connection.post(f"/execute/{tool}", arguments))

    def request(self, path: str, body: Mapping[str, Any] | None = None) -> Any:
        """Any route: a GET, or with a body a POST."""
        return self._connection.get(path) if body is None else self._connection.post(path, dict(body))

    def replay(
        self,
        flow: Path,
        values: Mapping[str, str] | None = None,
        *,
        secrets: Mapping[str, str] | None = None,
        app: str | None = None,
        strict: bool = False,
    ) -> Reply:
        """Runs a recording by its name, or a flow from its file."""
        flags = flags_of({"desktop": self.name, "set": dict(values or {}), "app": app, "strict": strict})
        return self._reported(f"replay {flow}", lambda: self._command("replay", flow, flags, secrets))

    def run(
        self, flow: Path, rows: Path, out: Path, *, secrets: Mapping[str, str] | None = None, **flags: Any
    ) -> RunResult:
        """Runs a flow for each row, at most once. Keywords are the flags of `clawdcursor run`, as key="id"."""
        words = flags_of({"desktop": self.name, "rows": rows, "out": out} | flags)
        return RunResult.from_json(self._command("run", flow, words, secrets))

    def _command(self, command: str, flow: Path, flags: list[str], secrets: Mapping[str, str] | None) -> Any:
        words = [*flags, "--", os.fspath(flow)]
        return self._program.json(command, *words, secrets=secrets, meanwhile=self._connection.answer_approval)

    def _reported(self, description: str, send: Callable[[], Any]) -> Reply:
        began = time.monotonic()
        step = {"description": description, "status": "exact", "verified": True}
        try:
            reply = Reply.from_json(send())
            step["verified"] = reply.outcome != "unverified"
        except Error as error:
            step |= {"status": "failed", "verified": False, "error": str(error)}
            raise
        finally:
            if self._sender.trace is not None:
                self._sender.trace.append(step | {"durationMs": round((time.monotonic() - began) * 1000)})
        return self._sender.checked(reply)
