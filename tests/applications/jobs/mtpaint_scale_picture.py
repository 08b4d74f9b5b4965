import struct

from job import Job


class ScalePicture(Job):
    """Scales a picture to a width, and saves it under another name."""

    packages = ["mtpaint"]
    recorded = {"width": "120", "name": "small.bmp"}
    replayed = {"width": "80", "name": "thumb.bmp"}

    def prepare(self, home, is_replay):
        width = 400 if is_replay else 300
        pixels = bytes([40, 90 + 90 * is_replay, 200]) * (width * width // 2)
        header = struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(pixels), 54, 40, width, width // 2, 1, 24)
        (home / "photo.bmp").write_bytes(header + pixels)

    def open(self, session):
        session.open("mtpaint", session.home / "photo.bmp", title="Settings Toolbar")
        session.person.press("alt+F4")
        session.person.see_window("photo")

    def perform(self, person, values):
        person.click("Image")
        person.click((200, 118))
        person.press("ctrl+a")
        person.type(values["width"])
        person.press("Tab")
        person.click("OK")
        person.click("File")
        person.click((60, 131))
        person.press("ctrl+a")
        person.type(values["name"])
        person.click("OK")

    def stored(self, session):
        return {one.name: struct.unpack("<ii", one.read_bytes()[18:26]) for one in session.home.glob("*.bmp")}

    def expected(self, values, is_replay):
        width = int(values["width"])
        return {"photo.bmp": (400, 200) if is_replay else (300, 150), values["name"]: (width, width // 2)}
