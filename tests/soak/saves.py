"""What is stored must outlast a host that is killed, and a disk that is full."""

import contextlib
import http.client
import itertools
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from clients import Rest
from desk import PROGRAM, until


class Home:
    """A home folder and a display, which outlast their hosts."""

    def __init__(self, folder: Path, display: str) -> None:
        self.folder, self.data = folder, folder / ".clawdcursor"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": display,
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "LC_ALL": "C.UTF-8",
            "AI_PROVIDER": "none",
        }

    def command(self, *arguments: str) -> subprocess.CompletedProcess:
        return subprocess.run([PROGRAM, *arguments], env=self.environment, text=True, capture_output=True)

    @contextlib.contextmanager
    def host(self) -> Iterator[subprocess.Popen]:
        command = [PROGRAM, "serve", "--port", "0", "--bridge-port", "0", "--accept"]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=self.environment, text=True, **output) as host:
            try:
                assert any("Token:" in line for line in host.stdout), "The host did not start"
                self.record = json.loads(next(self.data.glob("hosts/*.json")).read_text())
                self.token = (self.data / "token").read_text()
                yield host
            finally:
                host.kill()
        shutil.rmtree(Path(self.record["socket"]).parent)

    def client(self) -> Rest:
        return Rest(self.record["port"], self.token)


@contextlib.contextmanager
def home_in(folder: str) -> Iterator[Home]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "640x480x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            yield Home(Path(folder), ":" + display.stdout.readline().strip())
        finally:
            display.terminate()


def kill_while_saving(kills: int) -> None:
    numbers, acknowledged, problems = itertools.count(1), {}, []

    def keep_saving(client: Rest, app: str) -> None:
        with contextlib.suppress(OSError, http.client.HTTPException):
            for number in numbers:
                shortcuts = {f"key{index}": f"{number} {'x' * 100}" for index in range(200)}
                if (outcome := client.call("/learn", {"processName": app, "shortcuts": shortcuts})) != "ok":
                    return problems.append(outcome)
                acknowledged[app] = number

    with tempfile.TemporaryDirectory() as folder, home_in(folder) as home:
        for _ in range(kills):
            before = dict(acknowledged)
            with home.host():
                savers = [threading.Thread(target=keep_saving, args=(home.client(), app)) for app in "abc"]
                for saver in savers:
                    saver.start()
                until(lambda: acknowledged != before or problems, 0.002)
                time.sleep(random.random() * 0.05)
            for saver in savers:
                saver.join()
            assert not problems, f"After a kill, a save was refused: {problems}"
            for app, number in acknowledged.items():
                shortcuts = json.loads((home.data / f"guides/{app}.json").read_text())["shortcuts"]
                (version,) = {int(keys.split()[0]) for keys in shortcuts.values()}
                assert len(shortcuts) == 200 and version >= number, f"The guide {app} lost a save"
        with home.host():
            assert all(home.client().call("read_guide", {"app": app}) == "ok" for app in acknowledged)
    print(f"{kills} kills during {next(numbers) - 1} saves: every guide was whole, and none lost a save.")


def fill_disk() -> None:
    """Runs this file again where it may mount a small file system."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["unshare", "--map-root-user", "--mount", sys.executable, "-B", __file__, folder], check=True
        )


def on_small_disk(home: Home) -> None:
    def stored() -> dict[Path, bytes]:
        files = (path for path in home.data.rglob("*") if path.is_file() and path.parent.name != "activity")
        return {path: path.read_bytes() for path in files}

    def learn(tip: str) -> str:
        return home.client().call("/learn", {"processName": "notes", "tips": [tip]})

    rules = [{"app": "mail", "control": "Send"}]
    with home.host():
        (home.data / "settings.json").write_text(json.dumps({"rules": rules}))
        assert learn("first") == "ok"
        before = stored()
        with contextlib.suppress(OSError):
            (home.folder / "ballast").write_bytes(bytes(2 << 20))

        assert learn("second") != "ok"
        assert home.command("token", "--rotate").returncode == 1
        assert home.command("rules", "remove", "mail", "Send").returncode == 1
        assert Rest(home.record["bridgePort"], home.token).call("/screenshot", {}) != "ok"
        home.command("consent", "--accept")
        assert all(home.client().call("get_screen_size", {}) == "ok" for _ in range(100))
        assert home.command("pause").returncode == 0 and home.command("resume").returncode == 0
        assert stored() == before, [path for path, content in stored().items() if before.get(path) != content]

        (home.folder / "ballast").unlink()
        assert learn("third") == "ok"
        assert json.loads((home.data / "guides/notes.json").read_text())["tips"] == ["first", "third"]
        entries = [json.loads(line) for line in next(home.data.glob("activity/*")).read_text().splitlines()]
        assert sum(entry.get("tool") == "get_screen_size" for entry in entries) == 100
    print("On a full disk every save gave an error, no file changed, and the log caught up afterwards.")


if __name__ == "__main__":
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", sys.argv[1]], check=True)
    with home_in(sys.argv[1]) as small:
        on_small_disk(small)
