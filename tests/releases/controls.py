"""Prints, as JSON, the showing controls of the window whose title matches the argument.

The tools refuse to read clawdcursor's own windows, so this asks the accessibility bus.
"""

import json
import re
import sys

import pyatspi


def value_of(element):
    role = element.getRoleName()
    if role in ("check box", "radio button"):
        return element.getState().contains(pyatspi.STATE_CHECKED)
    if role == "spin button":
        return element.queryValue().currentValue
    if role == "text":
        return element.queryText().getText(0, -1)
    return None


def controls_of(element):
    if element is None or not element.getState().contains(pyatspi.STATE_SHOWING):
        return
    yield {
        "role": element.getRoleName(),
        "name": element.name,
        "value": value_of(element),
        "enabled": element.getState().contains(pyatspi.STATE_ENABLED),
        "bounds": list(element.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)),
    }
    if element.getRoleName() not in ("tree", "table"):
        for child in element:
            yield from controls_of(child)


windows = [window for application in pyatspi.Registry.getDesktop(0) if application for window in application]
wanted = [window for window in windows if window and re.fullmatch(sys.argv[1], window.name)]
print(json.dumps([control for window in wanted for control in controls_of(window)]))
