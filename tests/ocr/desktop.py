"""A private, accessible X11 desktop that ends everything it started."""

import contextlib
import ctypes
import os
import signal
import struct
import subprocess
import time
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
PR_SET_CHILD_SUBREAPER = 36
GTK_SETTINGS = "[Settings]\ngtk-cursor-blink=false\ngtk-enable-animations=false\n"


def wait_for(what, condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.05)
    return value


class Picture:
    def __init__(self, rows):
        self.rows = rows  # Four bytes a pixel: blue, green, red, unused.

    def crop(self, x, y, width, height):
        return Picture([row[4 * x:4 * (x + width)] for row in self.rows[y:y + height]])

    def is_flat(self):
        return all(row == row[:4] * (len(row) // 4) for row in self.rows)

    def save(self, path):
        pixels = b"".join(self.rows)
        rgb = bytearray(len(pixels) // 4 * 3)
        for channel in range(3):
            rgb[channel::3] = pixels[2 - channel::4]
        path.write_bytes(b"P6 %d %d 255\n" % (len(self.rows[0]) // 4, len(self.rows)) + rgb)


class Desktop:
    """Replaces this process's environment, so that pyatspi imported afterwards sees only this desktop."""

    def __init__(self, folder):
        self.folder = Path(folder)

    def __enter__(self):
        # Daemons that detach become our children, so that we can end them.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
        try:
            self._open()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        children = Path(f"/proc/self/task/{os.getpid()}/children")
        while pids := [int(pid) for pid in children.read_text().split()]:
            for pid in pids:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)

    def _open(self):
        settings = self.folder / "home/.config/gtk-3.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(GTK_SETTINGS)
        (self.folder / "run").mkdir(mode=0o700)
        path = os.environ["PATH"]
        os.environ.clear()
        os.environ.update(PATH=path, HOME=f"{self.folder}/home", XDG_RUNTIME_DIR=f"{self.folder}/run",
                          TMPDIR=f"{self.folder}/run", LANG="C.UTF-8", GSETTINGS_BACKEND="memory",
                          GIO_USE_VFS="local", ACCESSIBILITY_ENABLED="1")
        os.environ["DISPLAY"] = ":" + self._first_line(
            "Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-noreset",
            "-fbdir", self.folder)
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(
            "dbus-daemon", "--session", "--print-address", f"--address=unix:path={self.folder}/run/bus")
        bus = ["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]
        self.run(*bus, "org.a11y.Bus.GetAddress")
        self.run(*bus, "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled",
                 "variant:boolean:true")
        self._first_line("openbox", "--startup", "echo ready")
        self.run("xdotool", "mousemove", str(WIDTH - 1), str(HEIGHT - 1))

    def _first_line(self, *command):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        line = process.stdout.readline().strip()
        if not line:
            raise RuntimeError(f"{command[0]} did not start.")
        return line

    def run(self, *command):
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, timeout=30)

    @contextlib.contextmanager
    def application(self, command, environment):
        process = subprocess.Popen(command, env=os.environ | environment, cwd=os.environ["HOME"],
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def screenshot(self):
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">20I", dump[:80])
        start, stride = header[0] + 12 * header[19], header[12]
        return Picture([dump[start + y * stride:start + (y + 1) * stride] for y in range(HEIGHT)])
