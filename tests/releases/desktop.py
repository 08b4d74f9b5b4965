"""A user's private desktop with a form, a web site and a scripted model, and a person at its mouse."""

import contextlib
import http.client
import json
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from user import PROGRAM, SOURCE, User

PYTHON = "/usr/bin/python3"
TESTS = SOURCE / "tests"
SIZE = "1280x720"
# A recording holds its site's port, so the browser maps this name to whichever port is free.
SITE = "http://site.test"
MODEL = "gpt-5.2"
PATIENCE_SECONDS = 90


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: Any


def until(condition: Callable[[], Any], what: str, seconds: float = PATIENCE_SECONDS) -> Any:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.03)
    return result


class Desktop(User):
    """A context manager. `User` keeps its state in the class, so only one may be open at a time."""

    def __enter__(self) -> "Desktop":
        self.setUpClass()
        self.data = self.home / ".clawdcursor"
        self.threads = ThreadPoolExecutor()
        self.turns: list[dict[str, Any]] = []
        self.environment["PULSE_SERVER"] = f"unix:{self.home}/sound"
        self.session: dict[str, str] = {}
        return self

    def __exit__(self, *_: Any) -> None:
        self.doClassCleanups()
        self.threads.shutdown()

    def spawn(self, name: str, *command: str | Path) -> subprocess.Popen[bytes]:
        """Runs a program until the desktop ends. What it prints is in `printed(name)`."""
        with (self.home / f"{name}.log").open("w") as log:
            process = subprocess.Popen(
                command, env=self.environment | self.session, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        self.enterClassContext(process)
        self.addClassCleanup(process.terminate)
        return process

    def printed(self, name: str) -> str:
        log = self.home / f"{name}.log"
        return log.read_text() if log.exists() else ""

    def reported(self, name: str, key: str) -> list[str]:
        """The values of a fixture's key=value lines."""
        lines = self.printed(name).split("\n")[:-1]
        return [line.removeprefix(f"{key}=") for line in lines if line.startswith(f"{key}=")]

    def start_server(self, name: str, script: str, *arguments: Path) -> str:
        self.spawn(name, PYTHON, "-B", TESTS / script, *arguments)
        return until(lambda: self.reported(name, "port"), f"the {name}'s port")[0]

    def start_model(self) -> str:
        return f"http://127.0.0.1:{self.start_server('model', 'fixtures/scripted_model.py', self.script)}/v1"

    @property
    def script(self) -> Path:
        return self.home / "script.json"

    def model_will(self, *calls: tuple[str, dict[str, Any]]) -> None:
        self.turns += [{"calls": [call]} for call in calls]
        self.script.write_text(json.dumps(self.turns))

    def install_application(self, file: str, name: str, command: str) -> None:
        entry = self.home / f".local/share/applications/{file}.desktop"
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_text(f"[Desktop Entry]\nType=Application\nName={name}\nExec={command}\n")

    def start(self) -> None:
        launcher = self.home / "form"
        launcher.write_text(
            f"#!/bin/sh\nexec {PYTHON} -B '{TESTS}/fixtures/form/form.py' gtk3 >>'{self.home}/form.log'\n"
        )
        launcher.chmod(0o700)
        self.install_application("form", "Form", str(launcher))
        port = self.start_server("site", "browser/serve_pages.py")
        self.install_application(
            "chrome",
            "Chromium",
            "chromium --disable-gpu --disable-background-networking --disable-component-update --disable-sync "
            "--password-store=basic --test-type --no-proxy-server --disable-features=HttpsUpgrades "
            f'"--host-resolver-rules=MAP site.test 127.0.0.1:{port}, MAP * ~NOTFOUND" %U',
        )
        self.start_host()
        self.token = self.output(PROGRAM, "token").strip()
        record = json.loads((self.data / "hosts/virtual.json").read_text())
        self.bridge = f"http://127.0.0.1:{record['bridgePort']}"
        self.session = record["variables"]

    def connect(self, address: str) -> contextlib.closing[http.client.HTTPConnection]:
        host = address.removeprefix("http://")
        return contextlib.closing(http.client.HTTPConnection(host, timeout=PATIENCE_SECONDS))

    def send(self, route: str, body: Any = None, headers: Any = None, address: str = "") -> Reply:
        """`route` is such as "GET /health". Without other headers, the token is sent."""
        if headers is None:
            headers = {"Authorization": f"Bearer {self.token}"}
        with self.connect(address or self.address) as connection:
            connection.request(*route.split(), None if body is None else json.dumps(body), headers)
            response = connection.getresponse()
            content = response.read()
        is_json = content and response.headers.get_content_type() == "application/json"
        return Reply(response.status, response.headers, json.loads(content) if is_json else content)

    def ask_bridge(self, route: str, body: Any = None, headers: Any = None) -> Reply:
        return self.send(route, body, headers, self.bridge)

    def call(self, tool: str, /, **arguments: Any) -> Any:
        reply = self.send(f"POST /execute/{tool}", arguments)
        assert reply.status == 200, f"{tool} {arguments} gave {reply.body}"
        return reply.body

    def begin(self, tool: str, /, **arguments: Any) -> Future[Reply]:
        return self.threads.submit(self.send, f"POST /execute/{tool}", arguments)

    def approval_for(self, call: Future[Any]) -> Any:
        """The request that the call waits on, or None if it ends without asking."""
        found = until(lambda: self.send("GET /status").body.get("pending") or call.done(), "an approval")
        return None if found is True else found

    def answer(self, call: Future[Any], approved: bool) -> Reply:
        pending = self.approval_for(call)
        assert pending, f"It did not ask: {call.result()}"
        return self.send("POST /confirm", {"approved": approved, "id": pending["id"]})

    def controls(self, window: str) -> list[dict[str, Any]]:
        # It fails if a window goes while it is read, and callers try again.
        done = self.attempt(PYTHON, "-B", Path(__file__).with_name("controls.py"), window, **self.session)
        return json.loads(done.stdout) if done.returncode == 0 else []

    def control(self, window: str, role: str, name: str) -> dict[str, Any]:
        def matches() -> list[dict[str, Any]]:
            usable = [one for one in self.controls(window) if one["enabled"] and one["role"] == role]
            return [one for one in usable if one["name"].startswith(name)]

        return until(matches, f'the {role} "{name}" in "{window}"')[0]

    def xdotool(self, *words: Any) -> str:
        return self.output("xdotool", *map(str, words), **self.session)

    def await_active(self, title: str) -> None:
        command = ["xdotool", "getactivewindow", "getwindowname"]
        until(lambda: self.attempt(*command, **self.session).stdout.startswith(title), f'the window "{title}"')

    def click(self, window: str, role: str, name: str = "") -> None:
        x, y, width, height = self.control(window, role, name)["bounds"]
        # Near its left, since a check box reacts only on its box and its text.
        self.xdotool("mousemove", x + min(width // 2, 30), y + height // 2, "click", 1)

    @contextlib.contextmanager
    def recording(self, *arguments: str) -> Iterator[None]:
        """`clawdcursor record`, ended with Ctrl+C."""
        recorder = self.spawn("record", PROGRAM, "record", *arguments)
        until(lambda: "Recording." in self.printed("record"), "the recording to begin")
        yield
        recorder.send_signal(signal.SIGINT)
        assert recorder.wait(PATIENCE_SECONDS) == 0, self.printed("record")
