"""scale_gnome.py SCALE: gives each monitor that scale, side by side, as GNOME's Settings does."""

import sys

from gi.repository import Gio, GLib

LOGICAL_LAYOUT = 1
TEMPORARY = 1


def call(method, arguments=None):
    name = "org.gnome.Mutter.DisplayConfig"
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        name, "/org/gnome/Mutter/DisplayConfig", name, method, arguments, None, 0, -1).unpack()


serial, monitors, _, properties = call("GetCurrentState")
layout, left = [], 0
for (connector, *_), modes, _ in monitors:
    mode, width, _, _, _, scales, _ = modes[0]
    scale = min(scales, key=lambda offered: abs(offered - float(sys.argv[1])))
    assert abs(scale - float(sys.argv[1])) < 0.01, f"GNOME offers only {scales}"
    layout.append((left, 0, scale, 0, left == 0, [(connector, mode, {})]))
    left += round(width / scale) if properties.get("layout-mode") == LOGICAL_LAYOUT else width
call("ApplyMonitorsConfig", GLib.Variant("(uua(iiduba(ssa{sv}))a{sv})", (serial, TEMPORARY, layout, {})))
