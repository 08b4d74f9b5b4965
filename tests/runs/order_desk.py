"""A user with a copy of the manual's order desk in their home."""

import contextlib
import csv
import os
import pty
import shutil
import sqlite3
import subprocess
from pathlib import Path

from user import PROGRAM, SOURCE, User

HEADER = ["Reference", "Customer", "Product", "Quantity"]
RUN = ["run", "enter-order.yaml", "--rows", "rows.csv", "--out", "results.csv", "--size", "800x600"]
RUN += ["--store-time", "3"]


def orders(count):
    return [
        [f"R-{number:04}", f"Customer {number}", ("Bolts", "Nuts")[number % 2], str(number + 1)]
        for number in range(count)
    ]


def children_of(pid):
    found = []
    for path in Path(f"/proc/{pid}/task").glob("*/children"):
        with contextlib.suppress(OSError):
            found += map(int, path.read_text().split())
    return found


class OrderDeskUser(User):
    def setUp(self):
        self.setUpClass()
        self.addCleanup(self.doClassCleanups)
        shutil.copytree(SOURCE / "docs/examples/orderdesk", self.home, dirs_exist_ok=True)
        self.output(PROGRAM, "consent", "--accept")

    def write_rows(self, rows):
        with (self.home / "rows.csv").open("w", newline="") as file:
            csv.writer(file).writerows([HEADER, *rows])

    def results(self):
        with (self.home / "results.csv").open(newline="") as file:
            return list(csv.DictReader(file))

    def stored(self, columns="reference, customer, product, quantity"):
        with contextlib.closing(sqlite3.connect(self.home / "orders.db", timeout=30)) as database:
            with contextlib.suppress(sqlite3.OperationalError):
                return [list(row) for row in database.execute(f"select {columns} from orders")]
        return []

    def at_terminal(self, answer, *arguments):
        """Gives what the command printed, having answered its question."""
        ours, theirs = pty.openpty()
        process = subprocess.Popen(
            ["setsid", "--ctty", "--wait", PROGRAM, *arguments],
            env=self.environment,
            cwd=self.home,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
        )
        os.close(theirs)
        printed = b""
        with contextlib.suppress(OSError), process, open(ours, "r+b", buffering=0) as terminal:
            while chunk := terminal.read(4096):
                printed += chunk
                if printed.endswith(b"[y/N] "):
                    terminal.write(answer + b"\n")
        return printed.decode()

    def keep_approval(self):
        self.assertIn("would be entered", self.at_terminal(b"y", *RUN, "--dry-run", "--keep-approval"))

    def start_run(self, *flags, **variables):
        runner = subprocess.Popen(
            [PROGRAM, *RUN, *flags],
            env=self.environment | variables,
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(runner.wait)
        self.addCleanup(runner.kill)
        return runner
