"""A Temporal server in this network namespace, and workers that each have their own namespace and home."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

from desktop import until
from order_desk import OrderDeskUser, children_of
from user import SOURCE

ADD_ON = [shutil.which("node"), SOURCE / "clients/temporal/dist/main.js"]
TEMPORAL = shutil.which("temporal")
# From a range that is kept for tests. Nothing outside these namespaces can reach it.
SERVER = "198.18.0.1"
ADDRESS = f"--address={SERVER}:7233"
SHEET = ["enter-order.yaml", "--name=trial", "--rows=rows.csv", "--out=results.csv", "--key=reference", ADDRESS]


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


def setUpModule():
    assert os.readlink("/proc/self/ns/net") != os.readlink(f"/proc/{os.getppid()}/ns/net"), (
        "Use scripts/temporal"
    )
    for words in (
        "link set lo up",
        "link add hub type bridge",
        f"addr add {SERVER}/24 dev hub",
        "link set hub up",
    ):
        ip(words)


def family_of(pid):
    return [pid, *(one for child in children_of(pid) for one in family_of(child))]


def signal_all(process, number):
    for pid in family_of(process.pid):
        try:
            os.kill(pid, number)
        except ProcessLookupError:
            pass


def cost_of(process):
    """Its proportional memory in MiB, and the seconds of processor that it has used, with all that it runs."""
    memory = ticks = 0
    for pid in family_of(process.pid):
        try:
            memory += int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0])
            ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]))
        except (OSError, IndexError):
            pass
    return memory / 1024, ticks / os.sysconf("SC_CLK_TCK")


class Cluster(OrderDeskUser):
    machines = 0

    def setUp(self):
        super().setUp()
        self.start_server()

    def spawn(self, log, *command, cwd=None, **variables):
        with (self.home / f"{log}.log").open("a") as file:
            process = subprocess.Popen(
                command,
                env=self.environment | variables,
                cwd=cwd or self.home,
                stdin=-1,
                stdout=file,
                stderr=file,
            )
        self.enterContext(process)
        self.addCleanup(lambda: process.poll() is None and signal_all(process, signal.SIGKILL))
        return process

    def start_server(self):
        """On all addresses of this namespace, since its parts call each other on loopback."""
        self.server = self.spawn(
            "server", TEMPORAL, "server", "start-dev", "--headless", "--ip=0.0.0.0", "--db-filename=temporal.db"
        )
        until(
            lambda: (
                self.attempt(TEMPORAL, "operator", "namespace", "describe", "-n", "default", ADDRESS).returncode
                == 0
            ),
            "the server",
        )

    def start_worker(self, *flags, is_approved=True, **variables):
        """All of them store into the submitter's orders.db, as into a shared database."""
        Cluster.machines += 1
        number = Cluster.machines
        home = self.home / f"machine-{number}"
        (home / ".clawdcursor").mkdir(parents=True)
        for name in ["enter-order.yaml", "orderdesk.py", ".clawdcursor/consent"] + [
            ".clawdcursor/settings.json"
        ] * is_approved:
            shutil.copy(self.home / name, home / name)
        address = f"198.18.0.{number + 1}/24"
        join = f"read -r _; ip link set lo up; ip addr add {address} dev cable; ip link set cable up"
        command = [
            *ADD_ON,
            "worker",
            "enter-order.yaml",
            ADDRESS,
            "--size=800x600",
            f"--set=database={self.home}/orders.db",
            *flags,
        ]
        worker = self.spawn(
            "workers",
            "unshare",
            "--net",
            "sh",
            "-c",
            f'PATH=$PATH:/usr/sbin; {join}; exec "$@"',
            "-",
            *command,
            cwd=home,
            HOME=str(home),
            **variables,
        )
        until(
            lambda: os.readlink(f"/proc/{worker.pid}/ns/net") != os.readlink("/proc/self/ns/net"),
            "its namespace",
        )
        ip(f"link add port{number} master hub up type veth peer name cable netns {worker.pid}")
        worker.stdin.close()
        return worker

    def add_on(self, command, *flags, code=0):
        return self.output(*ADD_ON, command, *SHEET, *flags, code=code)

    def history_of(self, key):
        return json.loads(
            self.output(TEMPORAL, "workflow", "show", ADDRESS, f"--workflow-id=trial/{key}", "--output=json")
        )

    def statuses(self):
        return [row["status"] for row in self.results()]
