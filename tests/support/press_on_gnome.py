"""Presses keys through Mutter's own remote desktop, so that they pass IBus as a keyboard's do.

Each argument is a chord of XKB key codes, such as 37+38.
"""

import sys
import time

from gi.repository import Gio, GLib

SERVICE = "org.gnome.Mutter.RemoteDesktop"
EVDEV_OFFSET = 8
# A person's pace.
KEY_SECONDS = 0.04

bus = Gio.bus_get_sync(Gio.BusType.SESSION)


def call(path, interface, method, arguments=None):
    return bus.call_sync(SERVICE, path, interface, method, arguments, None, 0, -1, None)


session = call("/org/gnome/Mutter/RemoteDesktop", SERVICE, "CreateSession")[0]
call(session, SERVICE + ".Session", "Start")
for chord in sys.argv[1:]:
    codes = [int(code) - EVDEV_OFFSET for code in chord.split("+")]
    for event in [(code, True) for code in codes] + [(code, False) for code in reversed(codes)]:
        call(session, SERVICE + ".Session", "NotifyKeyboardKeycode", GLib.Variant("(ub)", event))
        time.sleep(KEY_SECONDS)
call(session, SERVICE + ".Session", "Stop")
