"""The fixture `desktop`, and an HTML report of the tests that used it and failed."""

# Debian 12's pluggy has no types.
# mypy: allow-untyped-decorators

import base64
import contextlib
import json
import os
import tempfile
from collections.abc import Generator, Iterator
from typing import Any

import pytest

from ._desktop import Desktop
from ._errors import Error
from ._program import Program


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("clawdcursor")
    group.addoption("--desktop-report", default="desktop-report", metavar="FOLDER", help="Where failures go.")
    group.addoption("--desktop-size", default="1920x1080", metavar="WxH", help="The size of each desktop.")
    group.addoption("--approve-risky", action="store_true", help="Approve risky actions. Otherwise they fail.")


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(Reporter(config))


@pytest.fixture
def desktop(request: pytest.FixtureRequest) -> Iterator[Desktop]:
    """A new private desktop with an empty home folder."""
    size = request.config.getoption("--desktop-size").lower().split("x")
    if len(size) != 2 or not all(side.isdecimal() for side in size):
        raise pytest.UsageError("--desktop-size takes a size such as 1280x720.")
    approve = request.config.getoption("--approve-risky")
    with Desktop.private((int(size[0]), int(size[1])), empty_home=True, approve=approve) as private:
        private._sender.trace = []
        request.node.stash[DESKTOP] = private
        yield private


DESKTOP = pytest.StashKey[Desktop]()


def failure_entry(test: str, private: Desktop, error: BaseException, seconds: float) -> dict[str, Any]:
    steps = [step | {"part": "steps"} for step in private._sender.trace or []]
    last = {
        "part": "end",
        "description": "The desktop when the test failed",
        "status": "failed",
        "durationMs": 0,
    }
    if not private._sender.shows_secret:
        with contextlib.suppress(Error):
            last["after"] = base64.b64encode(private.screenshot()).decode()
    message = f"{type(error).__name__}: {error}"
    steps.append(last | {"error": message})
    return {
        "title": test,
        "status": "failed",
        "message": message,
        "durationMs": int(seconds * 1000),
        "steps": steps,
    }


class Reporter:
    def __init__(self, config: pytest.Config) -> None:
        self.folder = config.invocation_params.dir / config.getoption("--desktop-report")
        self.failures: list[dict[str, Any]] = []

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.failed and call.excinfo and call.when != "teardown" and DESKTOP in item.stash:
            # On the report, it also travels from a worker of pytest-xdist.
            report.desktop_failure = failure_entry(
                item.nodeid, item.stash[DESKTOP], call.excinfo.value, call.duration
            )

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if failure := getattr(report, "desktop_failure", None):
            self.failures.append(failure)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if not self.failures or hasattr(terminalreporter.config, "workerinput"):
            return
        with tempfile.NamedTemporaryFile("w") as journal:
            journal.writelines(json.dumps(failure) + "\n" for failure in self.failures)
            journal.flush()
            try:
                words = ["test", "--report-journal", f"--report={self.folder}", journal.name]
                line = "Report: " + Program(None, os.environ).output(*words)
            except Error as error:
                line = f"No report was written. {error}"
        terminalreporter.write_line(line)
