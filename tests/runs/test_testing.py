"""`test` on the manual's example project, and its JUnit file and report."""

import http.server
import re
import threading
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from order_desk import OrderDeskUser
from user import PROGRAM

TEST = ["test", "tests", "--size", "800x600", "--junit", "junit.xml"]
MARKUP = "<img src=x onerror=document.title='run'>"


class Pages(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        page = self.server.folder / self.path.lstrip("/")
        self.send_response(200 if page.is_file() else 500)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page.read_bytes() if page.is_file() else b"Hello")

    def log_message(self, *_):
        pass


class Testing(OrderDeskUser):
    def cases(self):
        return {case.get("name"): case for case in ElementTree.parse(self.home / "junit.xml").iter("testcase")}

    def statuses(self):
        return {name: case.find(".//property").get("value") for name, case in self.cases().items()}

    def shown(self, place):
        address = (self.home / "report/index.html").as_uri() + place
        flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--virtual-time-budget=5000"]
        return self.output("chromium", *flags, "--dump-dom", address)

    def test_the_example_passes_in_homes_of_its_own_once_it_is_approved(self):
        self.output(PROGRAM, "consent", "--revoke")
        self.assertIn("--approve-risky", self.attempt(PROGRAM, *TEST).stderr)
        self.assertEqual(set(self.statuses().values()), {"failed"})
        self.output(PROGRAM, *TEST, "--approve-risky", "--jobs", "2")
        self.assertEqual(self.statuses(), {"creates an order": "passed", "starts with an empty form": "passed"})
        self.output(PROGRAM, *TEST, "--approve-risky", "--shard", "1/2")
        self.assertEqual(self.statuses(), {"creates an order": "passed"})
        self.assertFalse((self.home / "orders.db").exists())

    def test_a_changed_window_fails_with_a_difference_and_a_picture_until_it_is_updated(self):
        program = self.home / "orderdesk.py"
        program.write_text(program.read_text().replace('"Ready"', f'"{MARKUP}"'))
        flags = [*TEST, "--approve-risky", "--shard", "2/2"]
        self.output(PROGRAM, *flags, "--report", "report", code=1)
        (case,) = self.cases().values()
        self.assertIn(f'-   Text "Ready"\n+   Text "{MARKUP}"', case.find("failure").get("message"))
        picture = Path(re.search(r"\[\[ATTACHMENT\|(.*)]]", case.findtext("system-out"))[1])
        self.assertTrue(picture.read_bytes().startswith(b"\xff\xd8"))

        page = self.shown("#1")
        self.assertIn("<title>Tests</title>", page)
        self.assertIn("&lt;img src=x", page)
        self.assertRegex(page, r"<dt[^>]*>Expected</dt><dd[^>]*>See that the window is as in the snapshot")
        self.assertIn(f'src="pictures/{picture.name}"', page)

        self.output(PROGRAM, *flags, "--update")
        self.output(PROGRAM, *flags)

    def test_an_application_that_freezes_after_its_answer_fails(self):
        (self.home / "freezing.py").write_text(
            """#!/usr/bin/python3
import signal, gi
gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk
window, button = Gtk.Window(title="Till"), Gtk.Button(label="Count")
button.connect("clicked", lambda _: (window.set_title("Counted"), GLib.timeout_add(400, signal.pause)))
window.add(button)
window.show_all()
Gtk.main()"""
        )
        (self.home / "freezing.py").chmod(0o700)
        (self.home / "till.yaml").write_text(
            f"steps: [launch: {self.home}/freezing.py, {{click: Count, expect: {{window: Counted}}}}]"
        )
        (test,) = self.json_of("test", "till.yaml", "--approve-risky", "--size", "800x600", code=1)["tests"]
        self.assertRegex(test["message"], "responding")

    def test_a_pages_snapshot_has_its_controls_and_an_error_page_fails(self):
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Pages))
        server.folder = self.home
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        site = f"http://127.0.0.1:{server.server_port}"
        page = self.home / "page.html"
        page.write_text(
            "<label>City <input value=Paris></label><label><input type=checkbox checked>Public</label>"
        )
        (self.home / "page.yaml").write_text(
            f"steps: [navigate: '{site}/page.html', {{assert: {{snapshot: all}}, timeout: 1s}}]"
        )
        (self.home / "lost.yaml").write_text(
            f"steps: [navigate: '{site}/lost.html', assert: {{absent: Warning}}]"
        )
        entries = self.home / "shared/applications"
        entries.mkdir(parents=True)
        (entries / "chrome.desktop").write_text(
            "[Desktop Entry]\nName=Chromium\nExec=chromium --disable-background-networking "
            "--disable-component-update --disable-sync --password-store=basic --test-type %U\n"
        )
        self.environment["XDG_DATA_DIRS"] = f"{entries.parent}:/usr/share"
        self.output(PROGRAM, "test", "page.yaml", "--update")
        page.write_text(page.read_text().replace(" checked", ""))
        (self.home / "link.html").write_text("<a href=lost.html>Next</a>")
        (self.home / "link.yaml").write_text(
            f"steps: [navigate: '{site}/link.html', click: Next, assert: Hello]"
        )
        *lost, changed = self.json_of("test", "link.yaml", "lost.yaml", "page.yaml", code=1)["tests"]
        self.assertEqual([(one["status"], "500" in one["message"]) for one in lost], [("failed", True)] * 2)
        self.assertIn('- CheckBox "Public" checked\n+ CheckBox "Public"', changed["message"])

    def test_flaky_skipped_and_broken_tests_are_told_apart_and_a_secret_is_nowhere(self):
        folder = self.home / "tests"
        for old in folder.glob("*.yaml"):
            old.unlink()
        (folder / "broken.yaml").write_text("steps: [clack: OK]")
        (self.home / "kept.yaml").write_text("app: notes\nsteps: [stop: skipped]")
        self.output(PROGRAM, "guides", "install", "kept.yaml")
        (folder / "skipped.yaml").write_text("steps: [call: helper.yaml]")
        (folder / "helper.yaml").write_text("steps: [call: kept]")
        (folder / "flaky.yaml").write_text(
            f"""parameters: [{{name: word, type: secret}}]
setup: [{{launch: {self.home}/orderdesk.py, arguments: [{self.home}/shared.db]}}]
steps:
  - {{fill: Reference, text: x}}
  - {{fill: Customer, text: "{{word}}"}}
  - {{click: Create order, expect: {{visible: created}}}}
  - {{assert: Order SO-2, timeout: 0s}}"""
        )
        flags = ["--approve-risky", "--retries", "1", "--report", "report"]
        done = self.attempt(PROGRAM, *TEST, *flags, CLAWD_SECRET_WORD="canary-5")
        self.assertEqual(self.statuses(), {"broken": "failed", "flaky": "flaky", "skipped": "skipped"})
        self.output(PROGRAM, "replay", "kept", "--check")
        self.assertIsNotNone(self.cases()["flaky"].find("flakyFailure"))
        self.assertIn("line 1", self.cases()["broken"].find("failure").get("message"))

        page = self.shown("#2")
        self.assertIn("Earlier attempt 1", page)
        self.assertIn('class="mark"', page)
        self.assertNotRegex(page.partition("the secret {word}")[2].partition("Earlier")[0], 'alt="After"')
        written = [self.home / "junit.xml", *(self.home / "report").rglob("*.js")]
        self.assertNotIn("canary", done.stdout + done.stderr + "".join(path.read_text() for path in written))
