"""A Windows user under Wine, on an X server of their own, and a person at their mouse and keyboard."""

import contextlib
import json
import os
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import ImageGrab

BUILD = Path(os.environ["CLAWD_WINDOWS"])
CACHE = Path(os.environ["CLAWD_WINDOWS_CACHE"])
PROGRAM = BUILD / "clawdcursor/clawdcursor.exe"
FORM = BUILD / "program/form.exe"
FREE_PORTS = ["--port=0", "--bridge-port=0"]
PATIENCE_SECONDS = 30
# A recording is made for a person, who leaves this long between two actions.
PERSON_PAUSE_SECONDS = 0.7
VARIABLES = {
    "PATH": "/usr/bin:/bin",
    "LANG": "C.UTF-8",
    "AI_PROVIDER": "none",
    "WINEDEBUG": "-all",
    # Otherwise Wine offers to download these two, and a crash waits in the debugger.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d;winemenubuilder.exe=d",
}


def until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def lines_of(path):
    return path.read_text().splitlines() if path.exists() else []


class WineUser(unittest.TestCase):
    """Each test has a new X server and a new copy of a Wine prefix."""

    dpi = 96

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.threads = self.enterContext(ThreadPoolExecutor())
        self.environment = VARIABLES | {"HOME": str(self.folder)}
        self.spawn("xvfb", *"Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split())
        number = until(lambda: [line for line in self.printed("xvfb").splitlines() if line.isdigit()], "Xvfb")
        self.environment["DISPLAY"] = f":{number[0]}"
        self.spawn("openbox", "openbox")
        until(lambda: self.run_program("xdotool", "get_num_desktops")[0] == 0, "the window manager")
        self.spawn("picom", "picom", "--backend", "xrender", "--config", "/dev/null")
        self.start_wine()

    def start_wine(self):
        template = CACHE / "wine"
        if not (template / "ready").exists():
            self.run_program("wine", "wineboot", "--init", WINEPREFIX=str(template))
            self.run_program("wineserver", "--wait", WINEPREFIX=str(template))
            (template / "ready").touch()
        prefix = self.folder / "wine"
        subprocess.run(["cp", "-a", "--reflink=auto", template, prefix], check=True)
        self.environment["WINEPREFIX"] = str(prefix)
        self.home = next(path for path in (prefix / "drive_c/users").iterdir() if path.name != "Public")
        if self.dpi != 96:
            key = ["HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(self.dpi)]
            self.run_program("wine", "reg", "add", *key, "/f")
            self.run_program("wineserver", "--wait")
        self.run_program("wineserver", "--persistent")
        self.addCleanup(self.run_program, "wineserver", "--wait")
        self.addCleanup(self.run_program, "wineserver", "--kill")
        self.run_program("wine", "wineboot")

    def spawn(self, name, *command):
        """What it prints goes to a file, since Wine's helpers would keep a pipe open."""
        with (self.folder / f"{name}.log").open("w") as log:
            process = subprocess.Popen(
                list(map(str, command)),
                env=self.environment,
                cwd=getattr(self, "home", self.folder),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def printed(self, name):
        return (self.folder / f"{name}.log").read_text(errors="replace")

    def run_program(self, *command, stderr=subprocess.STDOUT, **variables):
        """Gives its exit code and what it printed."""
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            code = subprocess.call(
                list(map(str, command)),
                env=self.environment | variables,
                cwd=getattr(self, "home", self.folder),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=stderr,
                timeout=10 * PATIENCE_SECONDS,
            )
            log.seek(0)
            return code, log.read()

    def command(self, *arguments, code=0):
        ended, printed = self.run_program("wine", PROGRAM, *arguments)
        self.assertEqual(ended, code, printed)
        return printed

    def json_of(self, *arguments):
        return json.loads(self.run_program("wine", PROGRAM, *arguments, "--json", stderr=subprocess.DEVNULL)[1])

    def start_host(self, *flags):
        self.host = self.spawn("host", "wine", PROGRAM, "serve", "--accept", *FREE_PORTS, *flags)
        until(lambda: "Token:" in self.printed("host") or self.host.poll() is not None, "the host")
        self.assertIsNone(self.host.poll(), self.printed("host"))
        self.address = self.printed("host").split("\nBridge:")[0].split()[-1]

    def rest(self, route, body=None):
        if not self.address.startswith("http"):
            self.skipTest("This build has no REST.")
        headers = {"Authorization": "Bearer " + (self.home / ".clawdcursor/token").read_text().strip()}
        data = None if body is None else json.dumps(body).encode()
        try:
            reply = urllib.request.urlopen(urllib.request.Request(self.address + route, data, headers))
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            return json.load(reply)

    def attempt(self, tool, /, **arguments):
        words = [f"{name}={value}" for name, value in arguments.items()]
        return self.json_of("call", tool, *words)

    def call(self, tool, /, **arguments):
        reply = self.attempt(tool, **arguments)
        self.assertFalse(reply.get("isError"), reply)
        return reply

    def xdotool(self, *words):
        code, printed = self.run_program("xdotool", *words)
        self.assertEqual(code, 0, printed)
        return printed

    def await_active(self, title):
        until(lambda: title in self.run_program("xdotool", "getactivewindow", "getwindowname")[1], title)

    def open(self, title, *command):
        process = self.spawn("application", "wine", *command)
        self.await_active(title)
        return process

    def close(self, application):
        self.xdotool("key", "alt+F4")
        application.wait(PATIENCE_SECONDS)

    def open_form(self, x=60, y=60):
        self.orders = self.home / "orders.txt"
        return self.open("Order form", FORM, "orders.txt", x, y)

    def person(self, *words):
        time.sleep(PERSON_PAUSE_SECONDS)
        self.xdotool(*words)

    def person_clicks(self, name, role):
        """The click comes from X11, so a wrong place has no effect."""
        found = until(lambda: self.attempt("find_element", name=name, controlType=role).get("data"), name)
        place = next(element["bounds"] for element in found["elements"] if element["name"] == name)
        self.person("mousemove", place["x"] + place["width"] // 2, place["y"] + place["height"] // 2)
        self.person("click", "1")

    def person_types(self, text):
        """Wine lets a key overtake one that a hook is looking at, so Shift comes well before its letter."""
        time.sleep(PERSON_PAUSE_SECONDS)
        for letter in text:
            if letter.isupper():
                self.xdotool("keydown", "shift", "sleep", "0.1", "key", letter.lower(), "keyup", "shift")
            else:
                self.xdotool("type", "--delay", "60", letter)

    @contextlib.contextmanager
    def recording(self, *arguments):
        recorder = self.spawn("record", "wine", PROGRAM, "record", *arguments)
        until(lambda: "Recording." in self.printed("record"), "the recording to begin")
        yield
        self.person("key", "ctrl+alt+shift+s")
        self.assertEqual(recorder.wait(PATIENCE_SECONDS), 0, self.printed("record"))

    def screenshot(self, name):
        """As X11 has it, and kept for a person to look at."""
        picture = ImageGrab.grab(xdisplay=self.environment["DISPLAY"])
        (BUILD / "pictures").mkdir(exist_ok=True)
        picture.save(BUILD / "pictures" / f"{name}.png")
        return picture
