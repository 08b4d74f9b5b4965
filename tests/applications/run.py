"""Records each job with real input, replays it unedited on a new desktop, and judges by what was stored."""

import argparse
import importlib
import inspect
import itertools
import json
import os
import runpy
import shutil
import sys
import time
import traceback
from pathlib import Path
from unittest import mock

from clawdcursor import Desktop as Client
from clawdcursor import Error as ClientError
from desktop import Desktop, until
from job import Job
from person import Person

# An application may write its file a moment after it has said so.
SAVING_SECONDS = 8


class Session(Desktop):
    """A new home and private desktop, with a host and a person."""

    size = "1440x900"
    host_flags = ("--approvals", "api")

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def __enter__(self):
        """The home has the same path each time, as a user's does."""
        super().__enter__()
        Session.home = self.folder / "home"
        shutil.rmtree(self.home, ignore_errors=True)
        self.home.mkdir()
        self.data = self.home / ".clawdcursor"
        self.environment["HOME"] = str(self.home)
        return self

    def start(self):
        self.start_host()
        self.token = self.output("clawdcursor", "token").strip()
        self.session = json.loads((self.data / "hosts/virtual.json").read_text())["variables"]
        self.person = Person(self)

    def call_approving(self, tool, /, **arguments):
        call = self.begin(tool, **arguments)
        while pending := self.approval_for(call):
            answer = self.send("POST /confirm", {"approved": True, "id": pending["id"]})
            assert answer.status != 403, answer.body
        return call.result().body

    def open(self, application, *arguments, title):
        """Starts an application through clawdcursor, and waits for the window with this in its title."""
        reply = self.call_approving("open_app", name=application, args=[str(one) for one in arguments])
        print(reply.get("text", reply), file=sys.stderr)
        self.person.see_window(title)


def stored_or_error(job, session):
    try:
        return job.stored(session)
    except Exception as error:
        return repr(error)


def awaited(job, session, expected):
    deadline = time.monotonic() + SAVING_SECONDS
    until(lambda: stored_or_error(job, session) == expected or time.monotonic() > deadline, "the saved file")
    return stored_or_error(job, session)


def record(job, folder):
    with Session(folder) as session:
        job.prepare(session.home, False)
        session.start()
        try:
            job.open(session)
            with session.recording("job", "--plain"):
                job.perform(session.person, job.recorded)
        finally:
            session.person.screenshot(folder / "recorded.png")
        (folder / "recorded.txt").write_text(session.printed("record"))
        shutil.copytree(session.data / "guides", folder / "guides")
        expected = job.expected(job.recorded, False)
        stored = awaited(job, session, expected)
        assert stored == expected, f"The person left {stored}, not {expected}"


def parameters_for(job, folder):
    """The replay's values by parameter, and the recorded values that became none."""
    guide = json.loads(next((folder / "guides").glob("*.json")).read_text())
    defaults = {one["name"]: one.get("default", "") for one in guide["recordings"]["job"].get("parameters", [])}
    values, missing = dict(defaults), []
    for key, recorded in job.recorded.items():
        exact = [name for name, default in defaults.items() if default == recorded]
        names = exact or [name for name, default in defaults.items() if recorded in default]
        values.update({name: values[name].replace(recorded, job.replayed[key]) for name in names})
        if not names and recorded != job.replayed[key]:
            missing.append(key)
    return values, missing


def run_as_script(session, parameters, folder):
    """Runs the recording's export. Gives what a replay would, with `confirmed` if no step was unverified."""
    session.output("clawdcursor", "export", "job", folder / "job.py")
    job = runpy.run_path(str(folder / "job.py"))["job"]
    # The arguments are in the order of the parameters, but a name may have been changed to suit Python.
    arguments = list(inspect.signature(job).parameters.values())[1:]
    values = {
        one.name: value == "true" if one.annotation is bool else value
        for one, value in zip(arguments, parameters.values())
    }
    with mock.patch.dict(os.environ, session.environment, clear=True), Client.connect(approve=True) as desktop:
        steps = desktop._sender.trace = []
        # That leaves the pictures out.
        desktop._sender.shows_secret = True
        try:
            job(desktop, **values)
        except ClientError as error:
            return {"isError": True, "text": str(error), "data": {"steps": steps}}
    return {
        "outcome": "confirmed" if all(step["verified"] for step in steps) else "unverified",
        "data": {"steps": steps},
    }


def replay(job, folder, as_script):
    """Gives the verdict, the reply's outcome and the slowest step's milliseconds."""
    parameters, missing = parameters_for(job, folder)
    if missing:
        return "no-parameter", ",".join(missing), 0
    with Session(folder) as session:
        job.prepare(session.home, True)
        shutil.copytree(folder / "guides", session.data / "guides")
        session.start()
        job.open(session)
        before = stored_or_error(job, session)
        if as_script:
            reply = run_as_script(session, parameters, folder)
        else:
            reply = session.call_approving("replay", name="job", parameters=parameters)
        expected = job.expected(job.replayed, True)
        stored = awaited(job, session, expected)
        session.person.screenshot(folder / "replayed.png")
    report = f"{json.dumps(reply, indent=1)}\nExpected: {expected}\nStored: {stored}\n"
    (folder / "replayed.txt").write_text(report)
    outcome = "stopped" if reply.get("isError") else reply["outcome"]
    slowest = max((step["durationMs"] for step in reply.get("data", {}).get("steps", [])), default=0)
    if stored == expected:
        return "stopped" if outcome == "stopped" else "right", outcome, slowest
    if outcome == "confirmed":
        return "false-success", outcome, slowest
    return "stopped" if stored == before else "wrong", outcome, slowest


def jobs_named(names):
    for path in sorted(Path(__file__).with_name("jobs").glob("*.py")):
        if not names or path.stem in names:
            module = importlib.import_module(f"jobs.{path.stem}")
            yield path.stem, next(one for one in Job.__subclasses__() if one.__module__ == module.__name__)()


def explore(job, folder):
    """Keeps the job's application open, and runs each line of standard input with `person` and `session`."""
    with Session(folder) as session:
        job.prepare(session.home, False)
        session.start()
        for line in itertools.chain(["job.open(session)"], sys.stdin):
            try:
                exec(line, {"job": job, "session": session, "person": session.person})
            except Exception:
                traceback.print_exc(limit=-1)
            session.person.screenshot(folder / "now.png")
            print("done", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a folder for each job's guide, replies and pictures")
    parser.add_argument("jobs", nargs="*", help="default: all")
    parser.add_argument("--packages", action="store_true", help="only list the packages that the jobs need")
    parser.add_argument("--replay", action="store_true", help="replay the recordings that are in the folder")
    parser.add_argument(
        "--python", action="store_true", help="run each recording as its exported Python script"
    )
    parser.add_argument("--explore", action="store_true", help=explore.__doc__)
    options = parser.parse_intermixed_args()
    jobs = dict(jobs_named(options.jobs))
    if options.packages:
        print(*sorted({package for job in jobs.values() for package in job.packages}), sep="\n")
        return 0

    verdicts = []
    for name, job in jobs.items():
        folder = options.results.resolve() / name
        if not options.replay:
            shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
        job.home = folder / "home"
        if options.explore:
            return explore(job, folder)
        try:
            if not options.replay:
                record(job, folder)
            verdict, outcome, slowest = replay(job, folder, options.python)
        except (AssertionError, TimeoutError):
            traceback.print_exc(limit=-2)
            verdict, outcome, slowest = "not-run", "", 0
        verdicts.append(verdict)
        print(f"| {name} | {verdict} | {outcome} | {slowest / 1000:.1f} s |", flush=True)
    print(f"{verdicts.count('right')} of {len(verdicts)} right")
    return int(verdicts.count("right") < len(verdicts))


if __name__ == "__main__":
    sys.exit(main())
