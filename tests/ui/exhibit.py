"""A GTK 3 window for the inspector's tests.

It prints name=value lines, and each line of input becomes its label.
With the argument "crowd" it shows 10,000 elements instead.
"""

import os
import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

AWKWARD = "It's \"$(touch pwned)\" `id` \\ 100%1 !x <b>é</b>\n\U0001F642"


def emit(name, value):
    print(f"{name}={value}", flush=True)


def button(label, event):
    widget = Gtk.Button(label=label)
    widget.connect("clicked", lambda _: emit("clicked", event))
    return widget


def draw(_, painter):
    painter.set_source_rgb(1, 1, 1)
    painter.paint()
    painter.set_source_rgb(0, 0, 0)
    painter.select_font_face("DejaVu Sans")
    painter.set_font_size(18)
    painter.move_to(40, 36)
    painter.show_text("Painted words")


def crowd():
    board = Gtk.Fixed()
    for row in range(100):
        line = Gtk.Fixed()
        for column in range(100):
            dot = Gtk.Separator(width_request=3, height_request=3)
            dot.get_accessible().set_name(f"Dot {row * 100 + column}")
            line.put(dot, column * 4, 0)
        board.put(line, 0, row * 4)
    return [board]


def oddments():
    canvas = Gtk.DrawingArea(height_request=60)
    canvas.connect("draw", draw)
    canvas.add_events(Gdk.EventMask.BUTTON_PRESS_MASK)
    canvas.connect("button-press-event", lambda *_: emit("clicked", "canvas"))
    return [button(AWKWARD, "awkward"), button("Twin", "first"), button("Twin", "second"), canvas]


def main():
    window = Gtk.Window(title="Exhibit", default_width=420)
    label = Gtk.Label(label="Waiting")
    box = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=8, margin=10)
    for widget in [label, *(crowd() if "crowd" in sys.argv else oddments())]:
        box.add(widget)
    window.add(box)

    def obey(*_):
        text = os.read(0, 4096).decode().strip()
        label.set_text(text)
        return bool(text)

    GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN, obey)
    window.connect("map-event", lambda *_: emit("ready", 1))
    window.show_all()
    Gtk.main()


if __name__ == "__main__":
    main()
