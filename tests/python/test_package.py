import json
import shutil
import sys

from scripting import CLIENT, ScriptingUser
from user import PROGRAM

TESTS = """
from clawdcursor import expect

def test_adds(desktop):
    calculator = desktop.launch("galculator")
    calculator.get("7", role="Button").click()
    expect(calculator.get(role="Edit")).to_have_value("7")

def test_wrong(desktop):
    calculator = desktop.launch("galculator")
    calculator.get("7", role="Button").click()
    expect(calculator.get(role="Edit")).to_have_value("<b>8", timeout=0.2)
"""
OFFLINE = ["--no-index", "--no-build-isolation", "--no-deps", "--quiet"]


class Package(ScriptingUser):
    def setUp(self):
        super().setUp()
        # Building leaves files beside the source.
        shutil.copytree(
            CLIENT, self.home / "checkout/clients/python", ignore=shutil.ignore_patterns("__pycache__")
        )
        self.output(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", "venv")
        self.python = self.home / "venv/bin/python"

    def test_a_wheel_builds_offline_and_its_plugin_reports_a_failure(self):
        self.output(self.python, "-m", "pip", "wheel", *OFFLINE, "./checkout/clients/python")
        wheel = next(self.home.glob("*.whl"))
        self.assertIn(wheel.name.split("-")[1], self.output(PROGRAM, "--version"))
        shutil.rmtree(self.home / "checkout")
        self.output(self.python, "-m", "pip", "install", *OFFLINE, wheel)
        self.assertTrue(list(self.home.glob("venv/lib/*/site-packages/clawdcursor/py.typed")))

        self.output(PROGRAM, "consent", "--revoke")
        (self.home / "test_calculator.py").write_text(TESTS)
        printed = self.output(
            self.python, "-m", "pytest", "--desktop-size=800x600", "test_calculator.py", code=1
        )
        self.assertIn("1 failed, 1 passed", printed)
        report = self.home / "desktop-report"
        self.assertIn(f"Report: {report}/index.html", printed)
        self.assertNotIn("test_adds", (report / "cases.js").read_text())
        steps = json.loads((report / "steps/0.js").read_text().partition("(")[2][:-3])["details"][0]["steps"]
        self.assertEqual([step["status"] for step in steps], ["exact", "exact", "failed", "failed"])
        for picture in (steps[1]["before"], steps[-1]["after"]):
            self.assertEqual((report / "pictures" / picture).read_bytes()[:2], b"\xff\xd8")

    def test_it_installs_from_a_git_url(self):
        git = ["git", "-C", "checkout", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for words in (["init"], ["add", "."], ["commit", "-m", "The client"]):
            self.output(*git, *words)
        url = f"git+file://{self.home}/checkout#subdirectory=clients/python"
        self.output(self.python, "-m", "pip", "install", *OFFLINE, url)
        script = "from clawdcursor import *\nprint(Desktop.private((640, 480)).tools.get_screen_size())"
        self.assertIn("640", self.output(self.python, "-c", script))

    def test_an_installation_carries_it_with_its_plugin(self):
        self.output("cmake", "--install", PROGRAM.parent, "--prefix", self.home / "usr")
        packages = str(self.home / "usr/lib/python3/dist-packages")
        self.assertIn(
            "--desktop-report", self.output(sys.executable, "-B", "-m", "pytest", "--help", PYTHONPATH=packages)
        )
