"""A user with an empty home folder, and optionally a host on a private desktop."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

PROGRAM = Path(os.environ["CLAWD_PROGRAM"]).resolve()
SOURCE = Path(__file__).resolve().parents[2]


class User(unittest.TestCase):
    home: Path
    environment: dict[str, str]
    address: str
    size = "1280x720"
    host_flags: tuple[str, ...] = ()

    @classmethod
    def setUpClass(cls) -> None:
        cls.home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        path = f"{PROGRAM.parent}:/usr/bin:/bin"
        cls.environment = {"HOME": str(cls.home), "PATH": path, "LANG": "C.UTF-8", "AI_PROVIDER": "none"}

    @classmethod
    def start_host(cls) -> None:
        command = [str(PROGRAM), "serve", f"--virtual={cls.size}", "--accept", *cls.host_flags]
        host = cls.enterClassContext(subprocess.Popen(command, env=cls.environment, stdout=subprocess.PIPE))
        cls.addClassCleanup(host.terminate)
        assert host.stdout
        cls.address = host.stdout.readline().decode().split()[-1]

    @classmethod
    def attempt(cls, *command: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
        environment = cls.environment | variables
        return subprocess.run(
            command, env=environment, cwd=cls.home, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )

    @classmethod
    def output(cls, *command: str | Path, code: int = 0, **variables: str) -> str:
        done = cls.attempt(*command, **variables)
        assert done.returncode == code, f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}"
        return done.stdout

    @classmethod
    def json_of(cls, *arguments: str, code: int = 0) -> Any:
        return json.loads(cls.output(PROGRAM, *arguments, "--json", code=code))

    @classmethod
    def commands(cls) -> list[str]:
        return cls.output(PROGRAM, "--complete", "").split()
