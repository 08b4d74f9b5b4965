import json
import os
import random
import re
import signal
import subprocess
import sys
from pathlib import Path

import clawdcursor
from clawdcursor import Desktop, expect
from desktop import until
from order_desk import orders
from scripting import CLIENT, ScriptingUser
from user import PROGRAM, SOURCE


def enter(desk, reference, product="Nuts"):
    desk.get("Reference").fill(reference)
    desk.get("Customer").fill("Ada")
    desk.get("Product").select(product)
    desk.get("Quantity").fill("3")
    return desk.get("Create order", role="Button").click()


class Client(ScriptingUser):
    def test_the_manuals_first_example_prints_its_result(self):
        example = re.search("```python\n(.*?)```", (SOURCE / "docs/python.md").read_text(), re.DOTALL)[1]
        self.assertEqual(self.output(sys.executable, "-B", "-c", example, PYTHONPATH=str(CLIENT)), "427\n")
        self.assertEqual(self.attempt(PROGRAM, "status").returncode, 1)

    def test_any_text_is_stored_as_it_is(self):
        desk = self.order_desk(self.private())
        chance = random.Random(7)
        texts = [
            "{reference} {{a}} }{",
            'Zoë "😀" \\n',
            *("".join(chance.choices("{}a.", k=9)) for _ in range(3)),
        ]
        for number, text in enumerate(texts, 1):
            enter(desk, text)
            expect(desk.get(matching=rf"SO-0*{number}\b")).to_be_visible()
        self.assertEqual([row[0] for row in self.stored()], texts)
        self.assertRegex(desk.get(matching=r"(SO-\d{1,9})").text(), r"^SO-0*5$")

    def test_errors_are_exceptions_with_their_hints(self):
        desktop = self.private()
        desk = self.order_desk(desktop)
        desktop.timeout = 0.3
        with self.assertRaisesRegex(clawdcursor.NotFound, "Create order"):
            desk.get("Create odrer").click()
        with self.assertRaises(clawdcursor.Ambiguous) as caught:
            desk.get(role="Edit").fill("x")
        self.assertIn("row", caught.exception.hint)
        with self.assertRaisesRegex(clawdcursor.InvalidArgument, '^"role" must be one of'):
            desk.get(role="Buton").click()
        with self.assertRaisesRegex(AssertionError, '"Bolts"'):
            expect(desk.get("Product")).to_have_value("Nuts")
        with self.assertRaises(clawdcursor.NotFound) as caught:
            desktop.tools.open_app("no such program")
        self.assertIn("Nearest", caught.exception.hint)
        self.assertFalse(desk.get("Nothing like it").is_visible())
        self.assertTrue(desk.get("Create order").is_enabled())

    def test_the_answer_to_an_earlier_save_is_not_taken_for_a_new_one(self):
        desk = self.order_desk(self.private())
        number = desk.get(re.compile(r"order (SO-\d+)", re.IGNORECASE))
        self.assertRegex(number.text_after(lambda: enter(desk, "A")), "1$")
        self.assertRegex(number.text_after(lambda: enter(desk, "B")), "2$")
        with self.assertRaisesRegex(clawdcursor.NotFound, "left over"):
            number.text_after(lambda: enter(desk, "C", "Rivets"), timeout=0.5)
        desk.get("OK").click()
        with self.assertRaisesRegex(clawdcursor.Rejected, "out of stock"):
            desk.get("Create order").click(commit=True)

    def test_nothing_is_absent_from_an_application_that_has_crashed(self):
        desktop = self.private()
        desk = self.order_desk(desktop)
        expect(desk.get("Error")).not_to_be_visible()
        os.kill(desk.pid, signal.SIGKILL)
        until(lambda: "Order desk" not in desktop.tools.get_windows().text, "its window to close")
        self.assertRaises(AssertionError, expect(desk.get("Error")).not_to_be_visible, timeout=0.3)

    def test_an_unverified_action_can_raise(self):
        desktop = self.private()
        desk = self.order_desk(desktop)
        self.assertEqual(desk.press("F9").outcome, "unverified")
        desktop.raise_unverified = True
        self.assertRaises(clawdcursor.Unverified, desk.press, "F9")
        self.assertRaises(clawdcursor.Unverified, desktop.tools.key_press, "F9")
        self.assertTrue(desk.get("Customer").fill("Ada").confirmed)

    def test_the_gate_asks_and_a_refusal_sends_nothing(self):
        asked = []
        desktop = self.private(
            approve=lambda approval: asked.append(approval) or "form.py" in approval.description
        )
        log = self.home / "form.log"
        form = desktop.launch(
            "sh", "-c", f"exec {sys.executable} -B {SOURCE}/tests/fixtures/form/form.py gtk3 >{log}"
        )
        self.assertRaises(clawdcursor.Denied, form.get("Delete").click)
        self.assertIn("Delete", asked[-1].description)
        form.get("Password").fill("canary-9Q", secret=True)
        form.get("Subscribe").check()
        expect(form.get("Subscribe")).to_be_checked()
        form.get("Item 37").click()
        until(lambda: "clicked=Item 37" in log.read_text(), "the click")
        self.assertIn("password=canary-9Q", log.read_text())
        self.assertNotIn("clicked=Delete", log.read_text())
        self.assertNotIn("canary", json.dumps(desktop.request("/logs")))

    def test_an_app_stays_with_its_process(self):
        desktop = self.private()
        first, second = self.order_desk(desktop), self.order_desk(desktop)
        first.get("Customer").fill("first")
        second.get("Customer").fill("second")
        self.assertEqual(first.get("Customer", role="Edit").value(), "first")
        os.kill(first.pid, signal.SIGKILL)
        self.assertRaises(clawdcursor.NotFound, first.get("Customer").fill, "lost", timeout=1)
        self.assertEqual(second.get("Customer", role="Edit").value(), "second")

    def test_a_handler_answers_a_dialog_and_no_order_is_sent_twice(self):
        os.environ["ORDERDESK_NAGS"] = "1"
        desktop = self.private()
        desk = self.order_desk(desktop)
        desktop.add_handler("Tip of the day", desk.get("OK").click)
        for number in (1, 2, 3):
            enter(desk, f"R-{number}")
            expect(desk.get(matching=rf"SO-0*{number}\b")).to_be_visible()
        self.assertEqual([row[0] for row in self.stored()], ["R-1", "R-2", "R-3"])

    def test_a_page_is_read_by_row_and_as_a_table(self):
        (self.home / "page.html").write_text(
            "<title>Stock</title><table><tr><th>Part<th>Count<th>Action"
            + "".join(
                f"<tr><td>{part}<td>1<td><button onclick='this.parentNode.previousSibling.textContent++'>More"
                "</button>"
                for part in ("Bolts", "Nuts")
            )
        )
        entry = self.home / ".local/share/applications/chrome.desktop"
        entry.parent.mkdir(parents=True)
        entry.write_text("[Desktop Entry]\nName=Chromium\nExec=chromium --disable-gpu --disable-sync "
                         "--disable-background-networking --disable-component-update --test-type %U\n")
        page = self.private().navigate((self.home / "page.html").as_uri())
        self.assertRaises(clawdcursor.Ambiguous, page.get("More").click, timeout=0.3)
        page.get("More").in_row("Nuts").click()
        expect(page.get(row="Nuts", column="Count")).to_have_value("2")
        self.assertEqual([(row["Part"], row["Count"]) for row in page.get(column="Part").table()],
                         [("Bolts", "1"), ("Nuts", "2")])
        self.assertEqual(list(page.get(column="Part").table()[0]), ["Part", "Count", "Action"])

    def test_flows_and_runs_are_reached(self):
        desktop = self.private()
        values = {"reference": "A", "customer": "Ada", "quantity": "2"}
        self.assertRegex(desktop.replay(self.home / "enter-order.yaml", values).values["order"], "^SO-")
        self.assertRaises(
            clawdcursor.Rejected, desktop.replay, self.home / "enter-order.yaml", values | {"product": "Rivets"}
        )
        self.write_rows(orders(2))
        self.keep_approval()
        result = desktop.run(
            self.home / "enter-order.yaml", self.home / "rows.csv", self.home / "results.csv", key="reference"
        )
        self.assertEqual((result.ok, result.counts["done"]), (True, 2))
        self.assertEqual([row[0] for row in self.stored()], ["A", "R-0000", "R-0001"])

    def test_a_private_desktop_ends_with_a_script_that_is_killed(self):
        script = "from clawdcursor import *; d = Desktop.private((640,480)); print(d.name, flush=True); input()"
        with subprocess.Popen(
            [sys.executable, "-B", "-c", script], cwd=CLIENT, stdin=-1, stdout=-1, text=True
        ) as owner:
            other = self.enterContext(Desktop.connect(owner.stdout.readline().strip()))
            self.assertEqual(other.screenshot()[:2], b"\xff\xd8")
            owner.kill()
        until(lambda: self.attempt(PROGRAM, "status").returncode == 1, "the host to end")
        self.assertRaises(clawdcursor.NotResponding, other.screenshot)

    def test_consent_is_needed_unless_the_home_is_empty(self):
        self.output(PROGRAM, "consent", "--revoke")
        self.assertRaises(clawdcursor.NoConsent, self.private().launch, "galculator")
        self.assertTrue(self.private(empty_home=True).launch("galculator").pid)

    def test_a_step_cannot_reach_other_files(self):
        desktop = self.private()
        for step in ({"call": str(self.home / "enter-order.yaml")}, {"assert": {"snapshot": "x"}}):
            with self.assertRaises(clawdcursor.InvalidArgument):
                self.order_desk(desktop).step(step, timeout=0.2)

    def test_the_generated_modules_are_current(self):
        self.start_host()
        self.output(sys.executable, "-B", CLIENT / "generate.py", self.address, self.home)
        for name in ("_tools.py", "_codes.py"):
            self.assertEqual(
                (self.home / name).read_text(),
                (CLIENT / "clawdcursor" / name).read_text(),
                "Run scripts/reference",
            )
        codes = re.findall(r"class (\w+)", Path(clawdcursor._codes.__file__).read_text())
        self.assertLessEqual(set(codes), set(clawdcursor.__all__))
