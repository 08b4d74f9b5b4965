import struct
import zlib

from job import Job


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def picture(width, height):
    rows = b"".join(b"\0" + bytes((row % 256, 140, 90)) * width for row in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


class ResizePicture(Job):
    """Scales a picture down, and saves it."""

    packages = ["gthumb"]
    recorded = {"size": "75"}
    replayed = {"size": "40"}

    def prepare(self, home, is_replay):
        (home / "photos").mkdir()
        for name in self.names(is_replay):
            (home / "photos" / name).write_bytes(picture(800, 600))

    def open(self, session):
        session.open("gthumb", session.home / "photos/meadow.png", title="meadow")

    def perform(self, person, values):
        person.click((977, 110))
        person.click((1032, 595))
        person.click("Invert aspect ratio")
        person.click((1052, 193), count=3)
        person.type(values["size"])
        person.press("Tab")
        person.click("Accept")
        person.click((1032, 194))

    def stored(self, session):
        paths = (session.home / "photos").glob("[!.]*")
        return {path.name: struct.unpack(">II", path.read_bytes()[16:24]) for path in paths}

    def expected(self, values, is_replay):
        size = int(values["size"])
        return dict.fromkeys(self.names(is_replay), (800, 600)) | {"meadow.png": (8 * size, 6 * size)}

    def names(self, is_replay):
        return (["bridge.png", "forest.png"] if is_replay else []) + ["meadow.png", "river.png"]
