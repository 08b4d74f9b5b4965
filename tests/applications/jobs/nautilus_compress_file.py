import zipfile

from job import Job


class CompressFile(Job):
    """Opens a folder, and packs one of its files into a zip archive from the context menu."""

    packages = ["nautilus"]
    recorded = {"archive": "for-the-bank"}
    replayed = {"archive": "tax-papers"}

    def prepare(self, home, is_replay):
        (home / "Papers/Bills").mkdir(parents=True)
        for name in self.names(is_replay):
            (home / "Papers/Bills" / name).write_text("Paid\n")

    def open(self, session):
        session.open("nautilus", self.home / "Papers", title="Papers")

    def perform(self, person, values):
        person.click((611, 300), count=2)  # Bills
        person.click((760, 300), button=3)  # rent.txt
        person.click((815, 574))  # Compress
        person.press("ctrl+a")
        person.type(values["archive"])
        person.press("Return")

    def stored(self, session):
        return {path.name: zipfile.is_zipfile(path) and zipfile.ZipFile(path).namelist()
                for path in self.home.glob("Papers/**/*.*")}

    def expected(self, values, is_replay):
        return dict.fromkeys(self.names(is_replay), False) | {f"{values['archive']}.zip": ["rent.txt"]}

    def names(self, is_replay):
        return ["gas.txt", "rent.txt", "water.txt"] + ["dentist.txt", "phone.txt"] * is_replay
