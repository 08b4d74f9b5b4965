from job import Job


class CopyFile(Job):
    """Copies a template under a new name, and makes a folder beside it."""

    packages = ["doublecmd-gtk"]
    recorded = {"copy": "march.txt", "folder": "Receipts"}
    replayed = {"copy": "april.txt", "folder": "Letters"}

    def prepare(self, home, is_replay):
        (home / "papers").mkdir()
        for name, text in self.earlier(is_replay).items():
            (home / "papers" / name).write_text(text)

    def open(self, session):
        folder = session.home / "papers"
        session.open("doublecmd", "--no-splash", "-L", folder, "-R", folder, title="Double Commander")

    def perform(self, person, values):
        person.click((70, 285))
        person.press("F5")
        person.type(values["copy"])
        person.click("Start")
        person.press("F7")
        person.type(values["folder"])
        person.press("Return")

    def stored(self, session):
        folder = session.home / "papers"
        return {str(one.relative_to(folder)): one.is_file() and one.read_text() for one in folder.rglob("*")}

    def expected(self, values, is_replay):
        return self.earlier(is_replay) | {values["copy"]: "template", values["folder"]: False}

    def earlier(self, is_replay):
        return {f"{name}.txt": name for name in ["notes", "template"] + ["budget", "plan"] * is_replay}
