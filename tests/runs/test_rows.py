"""`run` on a real application, judged by its database."""

import json
import os
import re
import shlex
import signal

import openpyxl
from desktop import Desktop, until
from order_desk import RUN, OrderDeskUser, children_of, orders
from user import PROGRAM, SOURCE


class Rows(OrderDeskUser):
    def test_each_row_is_entered_or_rejected_once_on_two_desktops(self):
        good = [*orders(3), ["007", "=1+1", "Washers", "4"]]
        bad = [["B-1", "x", "Bolts", "many"], ["B-2", "x", "Rivets", "1"], ["B-3", "x", "Screws", "1"]]
        self.write_rows(bad + good)
        sheet = (self.home / "rows.csv").read_bytes()
        self.assertIn("nobody is here to approve", self.attempt(PROGRAM, *RUN).stderr)
        refused = self.at_terminal(b"n", *RUN)
        self.assertRegex(refused, r"(?s)Setup: Open orderdesk.py.*for 6 rows.*not approved")
        self.assertEqual(self.stored(), [])

        self.keep_approval()
        for _ in range(2):
            self.output(PROGRAM, *RUN, "--jobs", "2", code=1, ORDERDESK_NAGS="0.5")
            self.assertCountEqual(self.stored(), good)
            self.assertEqual([row["status"] for row in self.results()], ["rejected"] * 3 + ["done"] * 4)
        numbers = dict(self.stored("reference, 'SO-' || number"))
        self.assertEqual({row["Reference"]: row["order"] for row in self.results()[3:]}, numbers)
        self.assertEqual(self.results()[1]["message"], "No Rivets in stock")
        self.assertEqual(self.results()[6]["Customer"], "'=1+1")
        self.assertEqual((self.home / "rows.csv").read_bytes(), sheet)

        mended = ["B-2", "x", "Nuts", "1"]
        self.write_rows([mended, *reversed(good)])
        self.output(PROGRAM, *RUN)
        self.assertCountEqual(self.stored(), [mended, *good])

    def test_what_an_application_stores_in_its_profile_lasts(self):
        program = self.home / "orderdesk.py"
        (self.home / "real.py").write_bytes(program.read_bytes())
        program.write_text(
            '#!/bin/sh\nmkdir -p "$XDG_DATA_HOME"\n'
            f'exec /usr/bin/python3 {self.home}/real.py "$XDG_DATA_HOME/orders.db"\n'
        )
        self.write_rows(orders(1))
        self.keep_approval()
        self.output(PROGRAM, *RUN, "--jobs", "2", "--profile", "own", code=1)
        for flags, folder in [([], "."), (["--profile", "separate"], ".clawdcursor/profiles/run-1")]:
            self.output(PROGRAM, *RUN, *flags)
            (self.home / folder / ".local/share/orders.db").rename(self.home / "orders.db")
            self.assertEqual(self.stored(), orders(1))
            for results in self.home.glob("results.csv*"):
                results.unlink()
        self.assertFalse((self.home / ".config/dconf").exists())

    def test_runs_that_start_at_the_same_moment_get_a_desktop_each(self):
        self.write_rows(orders(1))
        self.keep_approval()
        runners = [self.start_run("--out", f"{name}.csv") for name in "ab"]
        self.assertEqual([runner.wait() for runner in runners], [0, 0])
        self.assertEqual(self.stored(), orders(1) * 2)

    def await_commit(self):
        journal = self.home / "results.csv.journal"
        until(lambda: journal.exists() and '"uncertain"' in journal.read_text().splitlines()[-1], "a commit")

    def test_a_killed_run_settles_its_row_and_goes_on(self):
        self.write_rows(orders(3))
        self.keep_approval()
        runner = self.start_run(ORDERDESK_DELAY_MS="600")
        until(self.stored, "the first order")
        self.await_commit()
        for host in children_of(runner.pid):
            os.kill(host, signal.SIGKILL)
        runner.kill()
        runner.wait()
        self.output(PROGRAM, *RUN)
        self.assertCountEqual(self.stored(), orders(3))

    def test_without_already_done_only_a_person_settles_a_row(self):
        flow = self.home / "enter-order.yaml"
        flow.write_text(re.sub(r"already_done:.*", "", flow.read_text()))
        self.write_rows(orders(2))
        self.keep_approval()
        runner = self.start_run(ORDERDESK_DELAY_MS="2000000000")
        self.await_commit()
        self.assertIn("Another run", self.attempt(PROGRAM, *RUN).stderr)
        runner.kill()
        runner.wait()

        self.output(PROGRAM, *RUN, code=1)
        self.assertEqual([row["status"] for row in self.results()], ["uncertain", "done"])
        self.assertEqual(self.stored(), orders(2)[1:])
        self.assertEqual([row["line"] for row in self.json_of("settle", "results.csv")["uncertain"]], [2])
        self.output(PROGRAM, "settle", "results.csv", "--again", "3", code=1)
        self.output(PROGRAM, "settle", "results.csv", "--again", "2", "--skip", "2", code=1)
        self.output(PROGRAM, "settle", "results.csv", "--again", "2")

        flow.write_text(flow.read_text().replace("in stock", "left"))
        self.assertIn("--flow-changed", self.attempt(PROGRAM, *RUN).stderr)
        self.assertIn(
            "without --key", self.attempt(PROGRAM, *RUN, "--flow-changed", "--key", "reference").stderr
        )
        self.assertIn("2 done", self.at_terminal(b"y", *RUN, "--flow-changed"))
        self.assertCountEqual(self.stored(), orders(2))

    def test_a_cleanup_that_runs_for_each_row_is_not_repeated_after_a_kill(self):
        (self.home / "enter-order.yaml").write_text(
            """parameters: [reference, {name: program, type: file, default: orderdesk.py},
             {name: database, type: file, default: ~/orders.db}]
setup: [{launch: "{program}", arguments: ["{database}"]}, {fill: Reference, text: "{reference}"}]
steps: [{fill: Customer, text: x}]
cleanup: [{click: Create order, expect: {visible: created}}]"""
        )
        self.write_rows(orders(2))
        self.keep_approval()
        runner = self.start_run(ORDERDESK_DELAY_MS="2000000000")
        self.await_commit()
        runner.kill()
        runner.wait()
        self.output(PROGRAM, *RUN, code=1)
        self.assertEqual([row["status"] for row in self.results()], ["uncertain", "done"])
        self.assertEqual(self.stored("reference"), [["R-0001"]])

    def test_an_interrupt_and_a_pause_end_it_with_true_results(self):
        self.write_rows(orders(40))
        self.keep_approval()
        runner = self.start_run()
        until(self.stored, "the first order")
        runner.send_signal(signal.SIGINT)
        self.assertEqual(runner.wait(), 1)
        done = len(self.stored())
        self.assertEqual([row["status"] for row in self.results()], ["done"] * done + ["pending"] * (40 - done))

        runner = self.start_run()
        until(lambda: len(self.stored()) > done, "another order")
        self.output(PROGRAM, "pause")
        self.assertEqual(runner.wait(), 1)
        self.assertEqual(self.results()[-1]["status"], "pending")
        self.assertIn("paused", self.attempt(PROGRAM, *RUN).stderr)

    def test_the_manuals_timer_is_valid_and_its_command_runs(self):
        units = re.findall(r"```ini\n# (\S+)\n(.*?)```", (SOURCE / "docs/runs.md").read_text(), re.S)
        for name, text in units:
            (self.home / name).write_text(text.replace("/usr/bin/clawdcursor", str(PROGRAM)))
        checked = self.attempt("systemd-analyze", "verify", *(self.home / name for name, _ in units))
        self.assertEqual((checked.returncode, re.findall(r"orders\..*", checked.stderr)), (0, []))
        self.write_rows(orders(1))
        self.keep_approval()
        self.output(*shlex.split(re.search("ExecStart=(.*)", (self.home / "orders.service").read_text())[1]))
        self.assertEqual(len(self.stored()), 3)


class OverRest(OrderDeskUser, Desktop):
    host_flags = ("--approvals", "api")

    def run_called(self, started):
        return next(run for run in self.send("GET /runs").body if run["id"] == started["id"])

    def ended(self, started):
        return until(lambda: (run := self.run_called(started))["state"] == "ended" and run, "the run's end")

    def test_a_test_that_had_to_heal_fails_unless_that_is_allowed(self):
        self.start_host()
        self.token = self.output(PROGRAM, "token").strip()
        neighbours = {"above": ["Reference"], "neighbours": ["Product", "Reference"]}
        target = {"role": "Edit", "name": "Customer name", "locators": ["name"], **neighbours}
        recording = {
            "windows": [{"process": "orderdesk.py", "class": "Orderdesk", "title": "Order desk"}],
            "parameters": [{"name": "customer", "default": "Harbour Works"}],
            "steps": [{"action": "fill", "window": 1, "target": target, "parameter": "customer"}],
        }
        guide = {"app": "orderdesk", "recordings": {"who": recording}}
        (self.home / "guide.json").write_text(json.dumps(guide))
        self.output(PROGRAM, "guides", "install", "guide.json")
        (self.home / "old.yaml").write_text(
            f"""setup: [{{launch: {self.home}/orderdesk.py, arguments: [{self.home}/orders.db]}}]
steps: [call: who, {{click: Create order, expect: {{visible: created}}}}]"""
        )
        body = {"paths": [str(self.home / "old.yaml")], "approveRisky": True, "size": "800x600"}
        for allows, status, stored in [(False, "failed", []), (True, "healed", [["Harbour Works"]])]:
            started = self.send("POST /test", body | {"allowHealing": allows})
            (test,) = self.ended(started.body)["result"]["tests"]
            self.assertEqual((test["status"], self.stored("customer")), (status, stored), test["message"])

    def test_a_program_starts_and_follows_a_run_but_cannot_approve_it(self):
        self.start_host()
        self.token = self.output(PROGRAM, "token").strip()
        self.write_rows(orders(30))
        body = {
            key: str(self.home / name)
            for key, name in [("flow", "enter-order.yaml"), ("rows", "rows.csv"), ("out", "results.xlsx")]
        }
        self.assertEqual(self.send("POST /run", body | {"rows": "rows.csv"}).status, 400)
        self.assertIn(
            "no column", self.ended(self.send("POST /run", body | {"key": "x"}).body)["result"]["text"]
        )

        started = self.send("POST /run", body).body
        pending = until(lambda: self.send("GET /status").body.get("pending"), "the approval")
        self.assertIn("for 30 rows", pending["description"])
        self.assertEqual(self.send("POST /confirm", {"approved": True, "id": pending["id"]}).status, 403)
        self.assertIn("Approved.", self.at_terminal(b"y", "approve"))
        until(
            lambda: self.run_called(started).get("progress", {}).get("counts", {}).get("done", 0) >= 2, "rows"
        )
        self.send("POST /stop-run", {"id": started["id"]})
        run = self.ended(started)
        self.assertFalse(run["success"])
        self.assertEqual(self.stored(), orders(run["result"]["counts"]["done"]))
        sheet = openpyxl.load_workbook(self.home / "results.xlsx").active
        self.assertEqual([cell.value for cell in sheet[2]], [*orders(1)[0], "done", "true", None, "SO-1"])
