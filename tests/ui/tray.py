"""The least system tray that Qt accepts: a small window that shows the icon it is given."""

import ctypes

CLIENT_MESSAGE = 33
REQUEST_DOCK = 0
SIDE = 32


class ClientMessage(ctypes.Structure):
    _fields_ = [("type", ctypes.c_int), ("serial", ctypes.c_ulong), ("sent", ctypes.c_int),
                ("display", ctypes.c_void_p), ("window", ctypes.c_ulong), ("kind", ctypes.c_ulong),
                ("format", ctypes.c_int), ("data", ctypes.c_ulong * 5), ("rest", ctypes.c_long * 24)]


def main():
    x = ctypes.CDLL("libX11.so.6")
    x.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x.XOpenDisplay(None))
    root = x.XDefaultRootWindow(display)
    owner = x.XCreateSimpleWindow(display, root, 0, 0, SIDE, SIDE, 0, 0, 0)
    x.XStoreName(display, owner, b"Tray")
    x.XMapWindow(display, owner)
    x.XSetSelectionOwner(display, x.XInternAtom(display, b"_NET_SYSTEM_TRAY_S0", 0), owner, 0)
    x.XSync(display, 0)
    print(f"ready={owner}", flush=True)
    event = ClientMessage()
    while True:
        x.XNextEvent(display, ctypes.byref(event))
        if event.type == CLIENT_MESSAGE and event.data[1] == REQUEST_DOCK:
            x.XReparentWindow(display, event.data[2], owner, 0, 0)
            x.XResizeWindow(display, event.data[2], SIDE, SIDE)
            x.XMapWindow(display, event.data[2])
            x.XSync(display, 0)
            print(f"icon={event.data[2]}", flush=True)


if __name__ == "__main__":
    main()
