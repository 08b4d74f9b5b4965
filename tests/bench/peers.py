"""The other tools' side of the benchmark. Prints its result as JSON."""

import itertools
import json
import subprocess
import sys
import time

from desk import median, timed


def walk(title):
    import pyatspi

    def visit(node):
        states = node.getState()
        found = [(node.getRoleName(), node.name, node.get_extents(0) if node.get_component_iface() else None)]
        # Asking a spreadsheet for its two thousand million cells hangs it.
        if not states.contains(pyatspi.STATE_MANAGES_DESCENDANTS):
            for child in filter(None, node):
                found += visit(child)
        return found

    def read():
        return visit(
            next(
                window
                for app in pyatspi.Registry.getDesktop(0)
                for window in app
                if title in window.name or title in app.name
            )
        )

    took, nodes = timed(read)
    return {"ms": took, "names": [name for _, name, _ in nodes]}


def enter(row, column):
    """Calc's own time for an entry: keys without a pause into the focused cell, until it has them."""
    import pyatspi

    def find_sheet(node):
        if node.getRoleName() == "table":
            return node
        return next(filter(None, map(find_sheet, filter(None, node))), None)

    calc = next(app for app in pyatspi.Registry.getDesktop(0) if app.name == "soffice")
    sheet, rows = find_sheet(calc).queryTable(), itertools.count(int(row))

    def type_and_wait():
        row = next(rows)
        subprocess.run(["xdotool", "type", "--delay", "0", f"7{row}\r"], check=True)
        while sheet.getAccessibleAt(row - 1, int(column) - 1).queryText().getText(0, -1) != f"7{row}":
            pass

    return {"ms": median(type_and_wait, lambda _: True, before=lambda: time.sleep(0.5))}


def click(app, names, delay=None):
    from dogtail.config import config

    config.checkForA11y = config.logDebugToFile = False
    if delay is not None:
        config.actionDelay = config.defaultDelay = float(delay)
    from dogtail.tree import root

    return {"ms": timed(lambda: [root.application(app).child(name).click() for name in names])[0]}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
