"""The application that the soak acts on. It prints each character that is typed into it."""

import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk  # noqa: E402


def main() -> None:
    notes, count = Gtk.TextView(wrap_mode=Gtk.WrapMode.CHAR), Gtk.Label(label="even")
    notes.get_accessible().set_name("Notes")
    notes.get_buffer().connect("insert-text", lambda _, __, text, ___: print(text, end="", flush=True))
    box = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=6, margin=8)
    box.add(Gtk.ScrolledWindow(child=notes, min_content_height=120, min_content_width=280))
    box.add(count)
    # Enough for its tree to be cached.
    marks = Gtk.Box()
    for _ in range(60):
        marks.add(Gtk.Separator(orientation=Gtk.Orientation.VERTICAL))
    box.add(marks)
    for label in ("Flip", "Delete"):
        button = Gtk.Button(label=label)
        button.connect("clicked", lambda _: count.set_text("odd" if count.get_text() == "even" else "even"))
        box.add(button)
    window = Gtk.Window(title=sys.argv[1], child=box)
    window.move(int(sys.argv[2]), 40)
    window.show_all()
    Gtk.main()


if __name__ == "__main__":
    main()
