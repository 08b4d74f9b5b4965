"""The words that an application says it shows, and where, from its accessibility tree."""

import os
import re

import pyatspi
from gi.repository import GLib

from scoring import SOME_SHORTCUT, centre, contains, letters

NAMED = {"push button", "toggle button", "check box", "radio button", "label", "page tab", "menu", "menu item",
         "check menu item", "radio menu item", "table column header", "column header", "table cell",
         "list item", "combo box"}
MOST_CHILDREN = 2000
WORD = re.compile(r"[^\s\ufffc]+")


def showing(node):
    return node is not None and node.getState().contains(pyatspi.STATE_SHOWING)


def box_of(node):
    return list(node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS))


def children(node):
    return filter(showing, node) if node.childCount <= MOST_CHILDREN else []


def find(node, role):
    """The first showing node of that role which has something in it."""
    if node.getRoleName() == role and any(children(node)):
        return node
    return next(filter(None, (find(child, role) for child in children(node))), None)


def windows_of(process):
    """The active window comes first, then the newest."""
    for application in pyatspi.Registry.getDesktop(0):
        try:
            if application is not None and os.getsid(application.get_process_id()) == process.pid:
                application.getAttributes()  # Chromium builds its tree only once it is asked for this.
                windows = list(children(application))
                active = [window for window in windows if window.getState().contains(pyatspi.STATE_ACTIVE)]
                return active + windows[::-1]
        except (GLib.Error, ProcessLookupError):
            continue  # The application of an earlier screen, on its way out.
    return []


def placed_words(node):
    if "Text" not in node.get_interfaces():
        return []
    text = node.queryText()
    if node.getRoleName() == "table cell":  # GTK misplaces the words within a cell, and nested cells too.
        x, y, width, height = box_of(node)
        indent = height if node.parent.getRoleName() == "table cell" else 0
        return [(word, [x - indent, y, width + indent, height]) for word in WORD.findall(text.getText(0, -1))]
    if text.characterCount == 0:
        hint = dict(pair.split(":", 1) for pair in node.getAttributes()).get("placeholder-text", "")
        return [(word, box_of(node)) for word in hint.split()]
    return [(match[0], list(text.getRangeExtents(*match.span(), pyatspi.DESKTOP_COORDS)))
            for match in WORD.finditer(text.getText(0, -1))]


def named_words(node, box):
    """A button that shows only an icon has a name too, which would not fit in it."""
    name, (_, _, width, height) = node.name.strip(), box
    if node.getRoleName() == "combo box" and "Selection" in node.get_interfaces():
        chosen = node.querySelection().getSelectedChild(0)
        name = chosen.name if chosen is not None else name
    icon_only = "button" in node.getRoleName() and width < 1.6 * height and len(name) * 9 > width - 8
    if node.getRoleName() not in NAMED or icon_only or width < 4 * len(name):
        return []
    return [(word, box) for word in name.split()]


def shortcut_words(node, box):
    """A menu item draws its shortcut. GTK reports "n;<Alt>f:n;<Primary>n" and Qt "Ctrl+N"."""
    if "menu item" not in node.getRoleName() or "Action" not in node.get_interfaces():
        return []
    action = node.queryAction()
    if not action.nActions:
        return [(SOME_SHORTCUT, box)]  # GTK draws the shortcut of a disabled item, but does not report it.
    keys = action.getKeyBinding(0).split(";")[-1]
    if re.fullmatch(r"Alt\+\w", keys):
        return []  # Qt falls back to the mnemonic, which is not drawn as a shortcut.
    if "<" in keys:
        held = [name for name in ("Shift", "Ctrl", "Alt") if f"<{name}>" in keys.replace("Primary", "Ctrl")]
        key = keys.split(">")[-1]
        keys = "+".join(held + [{"plus": "+", "minus": "-"}.get(key, key)])
    return [(keys, box)] if keys else []


def collect(node, view):
    if "Component" not in node.get_interfaces():
        return []
    box = box_of(node)
    if node.getRoleName() in ("scroll pane", "viewport"):
        left, top = max(view[0], box[0]), max(view[1], box[1])
        view = [left, top, min(view[0] + view[2], box[0] + box[2]) - left,
                min(view[1] + view[3], box[1] + box[3]) - top]
    words = [word for child in children(node) for word in collect(child, view)]
    own = [(text, place) for text, place in placed_words(node) if place[2] > 0 and place[3] > 0]
    # A name repeats what is inside the node, except that a tab holds its whole page.
    if not own and (not words or node.getRoleName() == "page tab"):
        own = named_words(node, box)
    inner = list(words)
    for text, place in own + shortcut_words(node, box):
        inside = (letters(word["text"]) for word in inner if contains(place, centre(word["box"])))
        if letters(text) not in inside:
            x, y, width, height = place
            whole = contains(view, (x + 1, y + 1)) and contains(view, (x + width - 2, y + height - 2))
            words.append({"text": text, "box": place, "whole": whole and text != SOME_SHORTCUT})
    return words


def read(process, role):
    """The box of the front window, or of its part with that role, and the words in it."""
    while GLib.MainContext.default().iteration(False):
        pass
    try:
        parts = (find(window, role) if role else window for window in windows_of(process))
        node = next((part for part in parts if part is not None), None)
        if node is None:
            return None
        if role == "menu":
            boxes = [box_of(item) for item in children(node)]
            view = boxes[0][:3] + [boxes[-1][1] + boxes[-1][3] - boxes[0][1]]
            return view, [word for item in children(node) for word in collect(item, view)]
        view = box_of(node)
        # Some toolkits count the title bar as part of the window, and some do not.
        title = [{"text": word, "box": view[:3] + [30], "whole": False} for word in node.name.split()]
        words = collect(node, view)
        return (view, words + title * (not role)) if words else None
    except GLib.Error:
        return None  # The tree changed while it was read.
