"""What a person sees of clawdcursor itself."""

import io
import urllib.error
import urllib.request

from PIL import Image, ImageChops
from wine import FREE_PORTS, PROGRAM, WineUser, until


def differs(first, second):
    return ImageChops.difference(first.convert("RGB"), second.convert("RGB")).getbbox() is not None


class Program(WineUser):
    def test_the_self_test_passes_all_that_wine_has(self):
        self.command("consent", "--accept")
        checks = self.json_of("doctor", "--self-test")["checks"]
        failed = [check["name"] for check in checks if not check["ok"] and check["name"] != "version"]
        # A replay must read back what it typed, which takes the value pattern.
        self.assertEqual(failed, ["replay", "uia cache", "uia text", "uia invoke"], checks)

    def test_the_window_opens_and_is_drawn(self):
        self.open_form(760, 380)
        self.command("consent", "--accept")
        self.open("clawdcursor", PROGRAM, *FREE_PORTS)
        until(lambda: len(self.screenshot("window").getcolors(1 << 24)) > 500, "its content")
        self.assertIn("session-", self.command("status"))

    def test_the_overlay_is_shown_and_kept_out_of_captures(self):
        self.start_host()
        self.open_form()
        self.call("invoke_element", name="Save", action="focus")
        box = (70, 90, 510, 390)

        def captured():
            self.command("call", "desktop_screenshot_region", *"x=70 y=90 w=440 h=300 --picture=a.jpg".split())
            return Image.open(io.BytesIO((self.home / "a.jpg").read_bytes()))

        plain, shown = captured(), self.screenshot("overlay").crop(box)
        self.call("point_at", target="Express", caption="Tick this", durationMs=60000)
        until(lambda: differs(shown, self.screenshot("overlay").crop(box)), "the overlay")
        self.assertFalse(differs(plain, captured()))
        self.person_clicks("Express", "CheckBox")
        until(lambda: "checked" in self.call("find_element", name="Express")["text"], "a click through it")

    def test_rest_needs_the_token(self):
        self.start_host()
        self.open_form()
        self.assertIn("Order form", self.rest("/execute/get_windows", {})["text"])
        self.assertEqual(self.rest("/health")["platform"], "win32")
        with self.assertRaisesRegex(urllib.error.HTTPError, "401"):
            urllib.request.urlopen(self.address + "/execute/get_windows", b"{}")
        self.command("stop")
        self.assertEqual(self.host.wait(), 0)

    def test_private_desktops_are_refused_with_the_reason(self):
        self.assertIn("no private desktops on Windows", self.command("serve", "--accept", "--virtual", code=1))
