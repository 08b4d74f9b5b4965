"""A private desktop with a host on it, and the means to time things there."""

import contextlib
import http.client
import json
import os
import re
import shutil
import signal
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).parent
PROGRAM = os.environ.get("CLAWD_PROGRAM", str(HERE.parents[1] / "build/clawdcursor"))
PYTHON = "/usr/bin/python3"


def until(condition, interval=0.02):
    deadline = time.monotonic() + 90
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(interval)
    return value


def timed(work):
    began = time.perf_counter()
    result = work()
    return (time.perf_counter() - began) * 1000, result


def median(work, check, rounds=9, before=lambda: None):
    """Milliseconds. Each result is checked, outside the timing."""
    times = []
    for _ in range(rounds):
        before()
        took, result = timed(work)
        assert check(result), str(result)[:2000]
        times.append(took)
    return statistics.median(times)


def status_number(path, name):
    return int(re.search(rf"^{name}:\s+(\d+)", Path(path).read_text(), re.M)[1])


def session_ticks(leader):
    ticks = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            fields = stat.read_text().rpartition(")")[2].split()
            ticks += int(fields[11]) + int(fields[12]) if int(fields[3]) == leader else 0
    return ticks


def await_rest(process):
    last = [-9]
    # Some animate for good.
    deadline = time.monotonic() + 10

    def rests():
        before, last[0] = last[0], session_ticks(process.pid)
        return last[0] - before <= 1 or time.monotonic() > deadline

    until(rests, 0.5)


class Desk(contextlib.ExitStack):
    def __init__(self, size="1920x1080"):
        super().__init__()
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "LC_ALL": "C.UTF-8",
            "AI_PROVIDER": "none",
            "OMP_THREAD_LIMIT": "1",
        }
        self.host = self.start([PROGRAM, "serve", f"--virtual={size}", "--accept"])
        path = self.home / ".clawdcursor/hosts/virtual.json"
        until(path.exists)
        record = json.loads(path.read_text())
        self.environment.update(record["variables"])
        self.port = record["port"]
        self.token = self.run([PROGRAM, "token"]).strip()

    def start(self, command, **options):
        process = subprocess.Popen(
            command,
            env=self.environment,
            cwd=self.home,
            start_new_session=True,
            text=True,
            **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options},
        )
        self.callback(self.end, process)
        return process

    @staticmethod
    def end(process):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()

    def run(self, command):
        done = subprocess.run(command, env=self.environment, cwd=self.home, text=True, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def peer(self, *arguments):
        return json.loads(self.run([PYTHON, "-B", HERE / "peers.py", *arguments]).splitlines()[-1])

    def call(self, tool, /, **arguments):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request(
            "POST", f"/execute/{tool}", json.dumps(arguments), {"Authorization": f"Bearer {self.token}"}
        )
        reply = json.load(connection.getresponse())
        assert not reply.get("isError"), reply["text"]
        return reply

    @contextlib.contextmanager
    def application(self, command, title, **options):
        """Open and at rest, with its tree not yet read."""
        process = self.start(command, **options)
        until(lambda: title in self.call("get_windows")["text"])
        await_rest(process)
        yield process
        self.end(process)
        until(lambda: title not in self.call("get_windows")["text"])

    def blind_click(self, name, check, before=lambda: None):
        """The milliseconds of an `xdotool` click on an element: by default, and without its pause."""
        (element,) = (
            one for one in self.call("find_element", name=name)["data"]["elements"] if one["name"] == name
        )
        scale = int(self.run(["xdotool", "getdisplaygeometry"]).split()[0]) / 1280
        box = element["bounds"]
        move = ["xdotool", "mousemove"]
        move += [
            str(round(scale * (box[at] + box[size] / 2))) for at, size in (("x", "width"), ("y", "height"))
        ]
        return [
            median(lambda: self.run([*move, "click", *options, "1"]), lambda _: until(check), 5, before)
            for options in ([], ["--delay", "0"])
        ]

    def browser_command(self, *more):
        return [
            "chromium",
            f"--user-data-dir={tempfile.mkdtemp(dir=self.home)}",
            "--no-first-run",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--test-type",
            "--password-store=basic",
            "--force-renderer-accessibility",
            "--start-maximized",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            *more,
        ]

    def calc_command(self, *more):
        profile = self.home / "office/user"
        profile.mkdir(parents=True, exist_ok=True)
        shutil.copy(HERE.parent / "fixtures/office-without-tips.xcu", profile / "registrymodifications.xcu")
        installation = f"-env:UserInstallation={profile.parent.as_uri()}"
        return ["libreoffice", "--calc", "--nologo", "--norestore", installation, *more]

    def page(self, elements):
        rows = "".join(
            f"<p><a href='#{row}'>Part {row}</a> <input aria-label='Count {row}'> <button onclick='"
            f"document.title = `Shop ${{++presses}}`'>Add {row}</button>"
            for row in range(elements // 4)
        )
        path = self.home / f"page-{elements}.html"
        path.write_text(f"<!doctype html><title>Shop</title><script>presses = 0</script>{rows}")
        return path.as_uri()

    def megabytes(self):
        return status_number(f"/proc/{self.host.pid}/status", "VmRSS") / 1024
