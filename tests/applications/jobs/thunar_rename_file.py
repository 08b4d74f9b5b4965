from job import Job


class RenameFile(Job):
    """Renames one file of a folder, in the list view."""

    packages = ["thunar"]
    recorded = {"name": "minutes_march"}
    replayed = {"name": "minutes_april"}

    def prepare(self, home, is_replay):
        (home / "papers").mkdir()
        for name in ["draft"] + self.others(is_replay):
            (home / "papers" / f"{name}.txt").write_text(name)

    def open(self, session):
        session.open("thunar", session.home / "papers", title="papers")
        session.person.press("ctrl+2")

    def perform(self, person, values):
        person.click("draft.txt")
        person.press("F2")
        person.type(values["name"])
        person.press("Return")

    def stored(self, session):
        return {path.stem: path.read_text() for path in (session.home / "papers").iterdir()}

    def expected(self, values, is_replay):
        return {name: name for name in self.others(is_replay)} | {values["name"]: "draft"}

    def others(self, is_replay):
        return ["budget"] + ["agenda", "costs"] * is_replay
