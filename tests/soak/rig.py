"""A private desktop with two applications and a browser, and the upsets that befall them."""

import contextlib
import http.server
import itertools
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from clients import Json, Rest
from desk import PROGRAM, PYTHON, Desk, status_number, until

PAGE = b"""<!doctype html><title>Soak</title><label>Name <input></label>
<button onclick="document.querySelector('p').append(' more')">More</button><p>Text</p>"""
FLOW = """name: flip to odd
app: python3
steps:
  - if: {visible: even}
    then: [click: Flip]
  - read: {matching: "(odd|even)"}
    into: side
"""
ROW_FLOW = """app: clawd-sample
parameters: [company]
setup: [launch: clawd-sample]
steps:
  - {fill: Company, text: "{company}"}
  - {click: Add contact, commit: true}
  - assert: {visible: {matching: added}}
"""


class Page(http.server.BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        with contextlib.suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(PAGE)

    def log_message(self, *_: Any) -> None:
        pass


class Rig(Desk):
    def __init__(self) -> None:
        super().__init__("1280x720")
        self.record = json.loads((self.home / ".clawdcursor/hosts/virtual.json").read_text())
        # Nobody answers an approval here.
        (self.home / ".clawdcursor/settings.json").write_text('{"approvalTimeoutSeconds": 1}')
        self.install_browser()
        self.install_recording()
        self.install_flows()
        self.run_numbers = itertools.count()
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Page)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.address = f"http://127.0.0.1:{server.server_port}/"
        self.transcripts: list[Path] = []
        self.apps = [self.open_app(0), self.open_app(1)]
        self.expect("navigate_browser", url=self.address)

    def start(self, command: list, **options: Any) -> subprocess.Popen:
        """What the host says of a crash is worth seeing."""
        return super().start(command, **{"stderr": sys.stderr, **options} if "serve" in command else options)

    def install_browser(self) -> None:
        entry = Path(self.environment["XDG_DATA_HOME"]) / "applications/chromium.desktop"
        entry.parent.mkdir(exist_ok=True)
        command = [word for word in self.browser_command() if not word.startswith(("--user-data", "--start"))]
        command += ["--window-size=500,400", "--window-position=700,40", "--no-proxy-server"]
        command += ['"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"']
        entry.write_text(f"[Desktop Entry]\nName=Chromium\nExec={' '.join(command)} %U\n")

    def install_recording(self) -> None:
        button = {"role": "Button", "name": "Flip", "locators": ["name"]}
        steps = [{"action": "click", "window": 1, "target": button}] * 2
        recording = {"windows": [{"process": "python3", "title": "App 1"}], "steps": steps}
        guide = self.home / ".clawdcursor/guides/target.json"
        guide.parent.mkdir(exist_ok=True)
        guide.write_text(json.dumps({"app": "target", "recordings": {"flip twice": recording}}))

    def install_flows(self) -> None:
        (self.home / "flip.yaml").write_text(FLOW)
        self.run([PROGRAM, "guides", "install", "flip.yaml"])
        entry = self.home / ".local/share/applications/clawd-sample.desktop"
        entry.parent.mkdir(parents=True, exist_ok=True)
        sample = Path(PROGRAM).with_name("clawd-sample")
        entry.write_text(f"[Desktop Entry]\nType=Application\nName=clawd-sample\nExec={sample}\n")
        (self.home / "row.yaml").write_text(ROW_FLOW)
        (self.home / "rows.csv").write_text("Company\nHillside Mill\nNorth Foundry\n")

    def samples(self) -> set[int]:
        """The processes that runs have started."""
        windows = self.expect("get_windows")["data"]["windows"]
        return {window["processId"] for window in windows if window["processName"] == "clawd-sample"}

    def run_arguments(self) -> Json:
        """A run starts an application of its own, on the host's desktop."""
        files = {"flow": "row.yaml", "rows": "rows.csv", "out": f"results-{next(self.run_numbers)}.csv"}
        return {name: str(self.home / file) for name, file in files.items()}

    def expect(self, tool: str, /, **arguments: Any) -> Json:
        """Tries until it works, as it must some time after an upset."""
        client, last = Rest(self.port, self.token), {}

        def works() -> bool:
            client.begin(tool, arguments)
            code, last["reply"] = client.finish()
            return code == "ok"

        try:
            until(works, 0.2)
        except AssertionError:
            raise AssertionError(f"{tool} does not recover: {last}") from None
        finally:
            client.vanish()
        return last["reply"]

    def open_app(self, place: int) -> subprocess.Popen:
        self.transcripts.append(self.home / f"typed-{len(self.transcripts)}")
        with self.transcripts[-1].open("w") as transcript:
            command = [
                PYTHON,
                "-B",
                Path(__file__).with_name("target.py"),
                f"App {place}",
                str(20 + 330 * place),
            ]
            app = self.start(command, stdout=transcript)
        self.expect("read_screen", processId=app.pid)
        return app

    def members(self, is_wanted: Callable[[str], bool]) -> list[int]:
        """Processes of this desktop alone, by their command line."""
        mark, found = f"XDG_RUNTIME_DIR={self.environment['XDG_RUNTIME_DIR']}\0".encode(), []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                command = (process / "cmdline").read_text(errors="replace")
                # Chromium writes its title over its environment, but names its profile.
                if is_wanted(command) and (
                    f"={self.home}/" in command or mark in (process / "environ").read_bytes()
                ):
                    found.append(int(process.name))
        return found

    def kill_members(self, is_wanted: Callable[[str], bool]) -> None:
        members = self.members(is_wanted)
        assert members, "There was nothing to kill"
        for pid in members:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def kill_app(self, place: int = 0) -> None:
        self.apps[place].kill()
        self.apps[place].wait()
        self.apps[place] = self.open_app(place)

    def stop_app(self) -> None:
        self.apps[1].send_signal(signal.SIGSTOP)
        try:
            # Longer than the host waits for an application.
            time.sleep(2.5)
        finally:
            self.apps[1].send_signal(signal.SIGCONT)
        self.expect("read_screen", processId=self.apps[1].pid)

    def restart_bus(self) -> None:
        self.kill_members(lambda command: "at-spi" in command)
        wake = ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"]
        until(lambda: subprocess.run(wake, env=self.environment, capture_output=True).returncode == 0)
        # GTK 3 never joins a second bus, and may crash when the first goes.
        self.kill_app(0)
        self.kill_app(1)

    def restart_browser(self) -> None:
        # It may have ended with the bus.
        self.expect("navigate_browser", url=self.address)
        self.kill_members(lambda command: "--remote-debugging-port" in command and "--type=" not in command)
        self.expect("navigate_browser", url=self.address)

    def resize_screen(self) -> None:
        self.run(["xrandr", "--fb", "800x500", "--output", "screen", "--off"])
        assert self.expect("desktop_screenshot")["data"]["width"] == 800
        time.sleep(1)
        self.run(["xrandr", "--fb", "1280x720", "--output", "screen", "--mode", "1280x720"])
        assert self.expect("desktop_screenshot")["data"]["width"] == 1280

    def held_inputs(self) -> list[str]:
        states = "".join(
            self.run(["xinput", "query-state", f"Virtual core XTEST {device}"])
            for device in ("keyboard", "pointer")
        )
        return [line.strip() for line in states.splitlines() if line.endswith("=down")]

    def keymap(self) -> str:
        return self.run(["xmodmap", "-pke"])

    def footprint(self) -> dict[str, int]:
        process = Path(f"/proc/{self.host.pid}")
        return {
            "MiB": round(self.megabytes()),
            "descriptors": len(os.listdir(process / "fd")),
            "threads": status_number(process / "status", "Threads"),
        }
