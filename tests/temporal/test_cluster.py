import base64
import collections
import re
import signal
import time

from cluster import ADD_ON, ADDRESS, SHEET, TEMPORAL, Cluster, cost_of, setUpModule, signal_all  # noqa: F401
from desktop import until
from order_desk import orders
from user import PROGRAM


class Rows(Cluster):
    def prepare(self, rows, edit=lambda flow: flow):
        flow = self.home / "enter-order.yaml"
        flow.write_text(edit(flow.read_text()))
        self.write_rows(rows)
        self.keep_approval()

    def await_stored(self, count):
        until(
            lambda: len(self.stored()) >= count, f"{count} rows: {(self.home / 'workers.log').read_text()}", 600
        )

    def test_500_rows_survive_a_killed_worker_and_a_killed_server(self):
        rows = orders(500)
        rows[7][2], rows[8][3] = "Rivets", "many"
        self.prepare(rows)
        self.add_on("submit", "--store-time=5", "--report=report")
        upsets = {"ORDERDESK_DELAY_MS": "300", "ORDERDESK_NAGS": "0.03"}
        lost, _ = self.start_worker("--jobs=2", **upsets), self.start_worker("--jobs=2", **upsets)
        self.await_stored(100)
        signal_all(lost, signal.SIGKILL)
        self.start_worker("--jobs=2", **upsets)
        self.await_stored(250)
        self.server.kill()
        self.server.wait()
        self.start_server()
        self.add_on("collect", "--wait", "--report=report", code=1)

        self.assertEqual(sorted(self.stored()), rows[:7] + rows[9:])
        self.assertEqual(self.statuses(), ["done"] * 7 + ["rejected"] * 2 + ["done"] * 491)
        numbers = dict(self.stored("reference, number"))
        for row in self.results():
            self.assertTrue(not row["order"] or int(row["order"][3:]) == numbers[row["Reference"]], row)
        self.assertTrue(list((self.home / "report/pictures").glob("*.jpg")))
        print(collections.Counter(row["message"] for row in self.results()))

    def test_a_worker_that_is_lost_after_its_commit_leaves_the_row_uncertain(self):
        # Its check never holds, so that the worker is still at the row when it is killed.
        late = "  - assert: Never shown\n    timeout: 60s\n"
        self.prepare(orders(1), lambda flow: re.sub(r"(?s)look_up:.*\nsteps:", "steps:", flow) + late)
        self.add_on("submit")
        lost = self.start_worker()
        self.await_stored(1)
        signal_all(lost, signal.SIGKILL)
        self.start_worker()
        self.add_on("collect", "--wait", code=1)
        self.add_on("submit", "--wait", code=1)
        self.assertEqual((self.statuses(), self.stored()), (["uncertain"], orders(1)))
        self.output(PROGRAM, "settle", "results.csv", "--done", "2")
        self.add_on("collect")

    def test_secrets_and_approvals_stay_on_the_workers(self):
        self.prepare(orders(2))
        flow = self.home / "enter-order.yaml"
        flow.write_text(flow.read_text().replace("  - name: customer", "  - {name: customer, secret: true}"))
        self.assertIn("never sent", self.attempt(*ADD_ON, "submit", *SHEET).stderr)
        (self.home / "rows.csv").write_text("Reference,Quantity\nR-1,1\nR-2,2\n")
        self.environment["CLAWD_SECRET_CUSTOMER"] = "canary-9Q"
        self.keep_approval()
        self.add_on("submit", "--report=report")

        self.assertEqual(self.start_worker(is_approved=False).wait(90), 1)
        self.assertIn("--keep-approval", (self.home / "workers.log").read_text())
        self.assertEqual(self.stored(), [])
        self.start_worker()
        self.add_on("collect", "--wait", "--report=report")
        self.assertEqual(self.stored("customer"), [["canary-9Q"]] * 2)
        payloads = b"".join(
            map(base64.b64decode, re.findall(r"'data': '([^']*)'", str(self.history_of("R-1"))))
        )
        self.assertIn(b"Create order", payloads)
        self.assertNotIn(b"canary", payloads)

    def test_a_run_goes_on_after_it_was_terminated_and_its_sheet_was_mended(self):
        rows = orders(3)
        self.prepare([rows[0], rows[1][:3] + ["many"]])
        self.add_on("submit")
        self.assertIn("handed to Temporal", self.attempt(PROGRAM, "run", *SHEET[:1], *SHEET[2:5]).stderr)
        self.output(TEMPORAL, "workflow", "terminate", ADDRESS, "--workflow-id=trial/R-0000")
        self.add_on("collect", code=1)
        self.assertEqual(self.statuses(), ["pending", "rejected"])
        self.write_rows(rows)
        self.start_worker()
        self.add_on("submit", "--wait")
        # Even without its journal, the run knows its rows by its name.
        for name in ("results.csv", "results.csv.journal"):
            (self.home / name).unlink()
        self.add_on("submit", "--wait")
        self.assertEqual((self.statuses(), sorted(self.stored())), (["done"] * 3, rows))


class Cost(Cluster):
    """Prints the figures of docs/temporal.md."""

    def test_one_worker_with_two_desktops(self):
        self.write_rows(orders(120))
        self.keep_approval()
        self.add_on("submit")
        worker = self.start_worker("--jobs=2")
        samples = []
        for count in (10, 110):
            until(lambda: len(self.stored()) >= count, "the rows", 600)
            samples.append((time.monotonic(), cost_of(worker), cost_of(self.server)))
        (began, worker_before, server_before), (ended, worker_after, server_after) = samples
        print(f"\nRows a minute: {6000 / (ended - began):.0f}")
        for name, before, after in (
            ("Worker", worker_before, worker_after),
            ("Server", server_before, server_after),
        ):
            print(f"{name}: {after[0]:.0f} MiB, {(after[1] - before[1]) * 10:.0f} ms of processor a row")
        self.add_on("collect", "--wait")
        worker.send_signal(signal.SIGINT)
        self.assertEqual(worker.wait(90), 0)
