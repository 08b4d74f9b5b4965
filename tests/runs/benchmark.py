"""Prints the figures of docs/runs.md. Arguments name the parts to run: kills, speed, size."""

import argparse
import collections
import contextlib
import json
import os
import random
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import openpyxl
from desktop import until
from order_desk import HEADER, OrderDeskUser, children_of, orders
from user import PROGRAM

ROUGH = {"ORDERDESK_NAGS": "0.05", "ORDERDESK_DELAY_MS": "800"}


def applications_of(user):
    found = []
    for path in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            # Its database is in this user's home, so it is one that this run started.
            if str(user.home / "orders.db").encode() in (path / "cmdline").read_bytes():
                found.append(int(path.name))
    return found


def kills(user, options):
    chance = random.Random(21)
    rows = orders(options.rows)
    bad = chance.sample(rows, len(rows) // 20)
    for number, row in enumerate(bad):
        row[2:] = (["Rivets", "1"], ["Screws", "1"], ["Bolts", "many"])[number % 3]
    user.write_rows(rows)
    user.keep_approval()
    flags, killed, starts, began = (
        ["--key", "reference", "--jobs", "2"],
        collections.Counter(),
        1,
        time.monotonic(),
    )
    runner = user.start_run(*flags, **ROUGH)
    for moment in sorted(chance.randrange(len(rows) * 93 // 100) for _ in range(options.kills)):
        pids = []
        while not pids:
            if runner.poll() is not None:
                runner, starts = user.start_run(*flags, **ROUGH), starts + 1
            time.sleep(chance.uniform(0, 2))
            victim = chance.choice(["runner", "host", "application"])
            if len(user.stored()) >= moment and runner.poll() is None:
                pids = {"runner": [runner.pid], "host": children_of(runner.pid)}.get(
                    victim, applications_of(user)
                )
        with contextlib.suppress(ProcessLookupError):
            os.kill(chance.choice(pids), signal.SIGKILL)
        killed[victim] += 1
    runner.wait()
    for _ in range(5):
        if (user.home / "results.csv").exists() and {row["status"] for row in user.results()} <= {
            "done",
            "rejected",
        }:
            break
        user.start_run(*flags, **ROUGH).wait()
        starts += 1

    stored = collections.defaultdict(list)
    for *row, number in user.stored("reference, customer, product, quantity, 'SO-' || number"):
        stored[row[0]].append((row, number))
    faults = collections.Counter()
    for row, result in zip(rows, user.results(), strict=True):
        found, before = stored[row[0]], faults.total()
        faults["twice"] += len(found) > 1
        faults["lost"] += not found and row not in bad
        faults["wrong values"] += any(
            values != row or result["order"] not in ("", number) for values, number in found
        )
        faults["untrue status"] += result["status"] != ("rejected" if row in bad else "done")
        if faults.total() > before:
            print(result, found)
    looked_up = collections.Counter(
        json.loads(line).get("message") for line in (user.home / "results.csv.journal").open()
    )
    minutes = (time.monotonic() - began) / 60
    print(f"{len(rows)} rows, {len(bad)} bad, in {minutes:.0f} minutes and {starts} starts")
    print("Killed:", dict(killed))
    print({message: count for message, count in looked_up.items() if "already_done" in str(message)})
    print(dict(faults), flush=True)
    if faults.total():
        print("The journal is kept as", shutil.copy(user.home / "results.csv.journal", tempfile.mkdtemp()))
    return sum(faults.values())


def rate_of(user, count):
    """Rows a minute, from the first stored row to the last."""
    until(user.stored, "the first row")
    began = time.monotonic()
    until(lambda: len(user.stored()) == count, "the last row", 600)
    return (count - 1) * 60 / (time.monotonic() - began)


def speed(user, _):
    rows = orders(60)
    user.write_rows(rows)
    user.keep_approval()
    for jobs in ("1", "2"):
        runner = user.start_run("--jobs", jobs)
        print(f"--jobs {jobs}: {rate_of(user, len(rows)):.0f} rows a minute", flush=True)
        assert runner.wait() == 0 and sorted(user.stored()) == rows
        for name in ("orders.db", "results.csv", "results.csv.journal"):
            (user.home / name).unlink()

    user.start_host()
    variables = json.loads((user.home / ".clawdcursor/hosts/virtual.json").read_text())["variables"]
    for delay in ("0", "0.005", "0.01", "0.02", "0.05", "0.1", "0.2"):
        script = ["/usr/bin/python3", "-B", Path(__file__).with_name("with_dogtail.py"), "rows.csv", delay]
        with subprocess.Popen(
            [user.home / "orderdesk.py", "orders.db"],
            cwd=user.home,
            env=user.environment | variables,
            stderr=subprocess.DEVNULL,
        ) as application:
            seconds = user.attempt(*script, **variables).stdout.split()[-1:]
            application.terminate()
        if user.stored() == rows:
            print(f"dogtail, with delays of {delay} s: {len(rows) * 60 / float(seconds[0]):.0f} rows a minute")
            return 0
        (user.home / "orders.db").unlink()
    print("dogtail did not enter the rows with any of these delays")
    return 1


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def size(user, _):
    rows = orders(100_000)
    user.write_rows(rows)
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [HEADER, *rows]:
        sheet.append(row)
    book.save(user.home / "rows.xlsx")
    user.output("soffice", "--headless", "--convert-to", "ods", "rows.xlsx")
    for name in ("rows.csv", "rows.xlsx", "rows.ods"):
        began = time.monotonic()
        assert "100000 would be" in user.output(PROGRAM, "run", "enter-order.yaml", "--rows", name, "--dry-run")
        print(f"100,000 rows of {name} are checked in {time.monotonic() - began:.1f} s", flush=True)

    # A flow that touches no window, so that many rows run.
    (user.home / "enter-order.yaml").write_text("parameters: [customer]\nsteps: [copy: '{customer}']")
    runner, journal = user.start_run("--report", "report"), user.home / "results.csv.journal"
    for count in (1000, 10_000):
        while not journal.exists() or journal.read_bytes().count(b"\n") < count:
            time.sleep(2)
        host = children_of(runner.pid)[0]
        print(f"After {count} rows: runner {megabytes(runner.pid):.0f} MiB, host {megabytes(host):.0f} MiB")
    runner.terminate()
    runner.wait()
    began = time.monotonic()
    page = user.output("chromium", "--headless", "--no-sandbox", "--dump-dom", user.home / "report/index.html")
    assert "Show more of 100000" in page
    print(f"Chromium starts and shows their report in {time.monotonic() - began:.1f} s")
    return 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["kills", "speed", "size"])
    parser.add_argument("--rows", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=100)
    options = parser.parse_args()
    faults = 0
    for part in options.parts:
        user = OrderDeskUser()
        user.setUp()
        try:
            faults += {"kills": kills, "speed": speed, "size": size}[part](user, options)
        finally:
            user.doCleanups()
    return int(faults > 0)


if __name__ == "__main__":
    raise SystemExit(main())
