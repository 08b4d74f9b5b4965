import struct
import zlib

from job import Job


class ScalePicture(Job):
    """Scales a picture to a given size, and saves it under another name."""

    packages = ["kolourpaint", "breeze-icon-theme"]
    recorded = {"width": "240", "height": "180", "name": "small.png"}
    replayed = {"width": "160", "height": "120", "name": "thumbnail.png"}

    def prepare(self, home, is_replay):
        width, height = self.size(is_replay)
        chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
                  b"IDAT" + zlib.compress((b"\0" + b"\x30\x90\xc0" * width) * height), b"IEND"]
        (home / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one)) for one in chunks))

    def open(self, session):
        session.open("kolourpaint", self.home / "photo.png", title="photo.png")

    def perform(self, person, values):
        person.press("ctrl+e")
        person.see_window("Resize")
        person.click((843, 358))  # Smooth Scale
        person.click((650, 503), count=2)
        person.type(values["width"])
        person.click((805, 503), count=2)
        person.type(values["height"])
        person.click((788, 602))  # OK
        person.press("ctrl+shift+s")
        person.see_window("Save Image As")
        person.press("ctrl+a")
        person.type(values["name"])
        person.press("Return")

    def stored(self, session):
        return {path.name: struct.unpack(">II", path.read_bytes()[16:24]) for path in self.home.glob("*.png")}

    def expected(self, values, is_replay):
        scaled = int(values["width"]), int(values["height"])
        return {"photo.png": self.size(is_replay), values["name"]: scaled}

    def size(self, is_replay):
        return (640, 480) if is_replay else (400, 300)
