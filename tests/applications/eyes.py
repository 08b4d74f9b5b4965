"""What a person sees on the desktop that the environment names. Answers one line of JSON with another."""

import json
import sys
import time

import gi
import pyatspi

gi.require_version("Gdk", "3.0")
from gi.repository import Gdk  # noqa: E402

MOST_CHILDREN = 1000
STILL_SECONDS = 0.45
LONGEST_MOVEMENT_SECONDS = 6
# A caret blinks in about this many rows of pixels.
CARET_ROWS = 26


def shown(element):
    states = element.getState()
    is_gtk4 = f"{element.get_toolkit_name()} {element.get_toolkit_version()}".lower().startswith("gtk 4")
    return states.contains(pyatspi.STATE_VISIBLE if is_gtk4 else pyatspi.STATE_SHOWING)


def walk(element):
    if element is None or not shown(element):
        return
    try:
        box = list(element.queryComponent().getExtents(pyatspi.DESKTOP_COORDS))
    except NotImplementedError:
        box = [0, 0, 0, 0]
    if box[2] > 0 and box[3] > 0 and box[0] >= 0:
        yield {"role": element.getRoleName(), "name": element.name or "", "box": box}
    if 0 < element.childCount <= MOST_CHILDREN:
        for child in element:
            yield from walk(child)


def controls():
    """Those of the newest windows come first."""
    found = []
    for application in pyatspi.Registry.getDesktop(0):
        try:
            if application and application.name != "clawdcursor":
                application.clear_cache()
                found += [control for window in reversed(list(application)) for control in walk(window)]
        except gi.repository.GLib.Error:
            pass
    return found


def screen():
    root = Gdk.get_default_root_window()
    return Gdk.pixbuf_get_from_window(root, 0, 0, root.get_width(), root.get_height())


def rows():
    picture = screen()
    pixels, stride = picture.get_pixels(), picture.get_rowstride()
    return [pixels[start:start + stride] for start in range(0, len(pixels), stride)]


def await_stillness():
    deadline = time.monotonic() + LONGEST_MOVEMENT_SECONDS
    last = rows()
    while time.monotonic() < deadline:
        time.sleep(STILL_SECONDS)
        before, last = last, rows()
        if sum(one != other for one, other in zip(before, last)) <= CARET_ROWS:
            return


def save_picture(path):
    screen().savev(path, "png", [], [])


for line in sys.stdin:
    function, *arguments = json.loads(line)
    answer = {"controls": controls, "still": await_stillness, "picture": save_picture}[function](*arguments)
    print(json.dumps(answer), flush=True)
