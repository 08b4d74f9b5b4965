"""The clawdcursor program, and a private host that it runs."""

import json
import os
import shutil
import subprocess
import tempfile
import uuid
from collections.abc import Callable, Mapping
from typing import Any

from ._codes import Unsupported
from ._connection import APPROVAL_POLL_SECONDS
from ._errors import Error

Path = str | os.PathLike[str]


class Program:
    def __init__(self, path: Path | None, environment: Mapping[str, str]) -> None:
        found = shutil.which(os.fspath(path or os.environ.get("CLAWD_PROGRAM") or "clawdcursor"))
        if not found:
            raise Unsupported(
                "The program clawdcursor was not found.", "Put it on the PATH, or in CLAWD_PROGRAM."
            )
        self.path = os.path.abspath(found)
        self.environment = dict(environment)

    def output(
        self,
        *arguments: str,
        secrets: Mapping[str, str] | None = None,
        meanwhile: Callable[[], None] = lambda: None,
    ) -> str:
        # Other users can read a command line, but not an environment.
        variables = {f"CLAWD_SECRET_{name}": value for name, value in (secrets or {}).items()}
        with subprocess.Popen(
            [self.path, *arguments],
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                while True:
                    try:
                        printed, errors = process.communicate(timeout=APPROVAL_POLL_SECONDS)
                        break
                    except subprocess.TimeoutExpired:
                        meanwhile()
            finally:
                process.terminate()
        if not printed:
            raise Unsupported(errors.strip())
        return printed.strip()

    def json(self, command: str, *arguments: str, **options: Any) -> Any:
        answer = json.loads(self.output(command, "--json", *arguments, **options))
        if isinstance(answer, dict) and answer.get("isError"):
            raise Error.from_json(answer)
        return answer


class PrivateHost:
    """It ends once its standard input is closed, and so with this process at the latest."""

    def __init__(self, program: Program, *flags: str) -> None:
        self.name = f"python-{uuid.uuid4().hex[:8]}"
        command = [program.path, "serve", f"--desktop={self.name}", "--until-input-ends", *flags]
        with tempfile.TemporaryFile("w+", encoding="utf-8") as errors:
            # In a session of its own, so that Ctrl+C leaves it to the script's clean-up.
            self._process = subprocess.Popen(
                command,
                env=program.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                start_new_session=True,
            )
            if not (self._process.stdout and self._process.stdout.readline()):
                self.close()
                errors.seek(0)
                raise Unsupported(f"No private desktop could be started. {errors.read().strip()}")

    def close(self) -> None:
        if self._process.returncode is None:
            self._process.communicate()
