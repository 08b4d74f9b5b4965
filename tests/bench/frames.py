"""Prints the times, in milliseconds, at which the screen was drawn on, until standard input closes."""

import ctypes
import json
import select
import sys
import time

REPORT_EVERY_RECTANGLE = 0


def main() -> None:
    xlib, damage = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXdamage.so.1")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    damage.XDamageCreate(display, ctypes.c_ulong(xlib.XDefaultRootWindow(display)), REPORT_EVERY_RECTANGLE)
    xlib.XSync(display, True)
    print("watching", flush=True)
    event = (ctypes.c_long * 24)()
    times = []
    while sys.stdin not in select.select([sys.stdin, xlib.XConnectionNumber(display)], [], [])[0]:
        times.append(time.perf_counter() * 1000)
        while xlib.XPending(display):
            xlib.XNextEvent(display, event)
    print(json.dumps(times))


if __name__ == "__main__":
    main()
