"""Someone at a private desktop, with eyes of their own and xdotool for hands."""

import json
import subprocess
from pathlib import Path

from desktop import PYTHON, until

LOOKING_SECONDS = 20


class Person:
    """After each action they wait until the screen stands still."""

    def __init__(self, desktop):
        self.desktop = desktop
        self.eyes = subprocess.Popen(
            [PYTHON, "-B", Path(__file__).with_name("eyes.py")], env=desktop.environment | desktop.session,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        desktop.enterClassContext(self.eyes)

    def ask_eyes(self, *request):
        print(json.dumps(request), file=self.eyes.stdin, flush=True)
        return json.loads(self.eyes.stdout.readline())

    def screenshot(self, path):
        self.ask_eyes("picture", str(path))

    def controls(self):
        """The role, name and box of all that shows, in AT-SPI's terms."""
        return self.ask_eyes("controls")

    def see(self, name, role=None, nth=0):
        """Waits for a control, and gives its middle."""
        def matches():
            named = [one for one in self.controls() if one["name"].strip() == name]
            return [one for one in named if role in (None, one["role"])][nth:]

        x, y, width, height = until(matches, f'the control "{name}"', LOOKING_SECONDS)[0]["box"]
        return x + width // 2, y + height // 2

    def title(self):
        command = ("xdotool", "getactivewindow", "getwindowname")
        return self.desktop.attempt(*command, **self.desktop.session).stdout

    def see_window(self, title_part):
        until(lambda: title_part in self.title(), f'the window "{title_part}"')
        self.ask_eyes("still")

    def act(self, *commands):
        """Any commands of xdotool."""
        self.desktop.xdotool(*commands)
        self.ask_eyes("still")

    def point_of(self, target, role=None, nth=0):
        """A target is a control's name, or (x, y) on the screen."""
        return self.see(target, role, nth) if isinstance(target, str) else target

    def hover(self, target, role=None, nth=0):
        self.act("mousemove", *self.point_of(target, role, nth))

    def click(self, target, role=None, nth=0, button=1, count=1):
        self.act("mousemove", *self.point_of(target, role, nth), "sleep", 0.25,
                 "click", "--repeat", count, "--delay", 70, button)

    def scroll(self, target, notches):
        """Downwards, or upwards if negative."""
        self.click(target, button=5 if notches > 0 else 4, count=abs(notches))

    def drag(self, start, end):
        (x, y), (to_x, to_y) = self.point_of(start), self.point_of(end)
        places = [(x + (to_x - x) * part // 10, y + (to_y - y) * part // 10) for part in range(1, 11)]
        moves = [word for place in places for word in ("mousemove", *place, "sleep", 0.04)]
        self.act("mousemove", x, y, "sleep", 0.25, "mousedown", 1, *moves, "mouseup", 1)

    def type(self, text):
        self.act("type", "--delay", 80, "--", text)

    def press(self, *keys):
        """In xdotool's terms, such as "ctrl+s" and "Return"."""
        for key in keys:
            self.act("key", key)
