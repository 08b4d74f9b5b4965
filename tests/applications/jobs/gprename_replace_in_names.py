from job import Job


class ReplaceInNames(Job):
    """Replaces a word in the names of all files in a folder."""

    packages = ["gprename"]
    recorded = {"old": "draft", "new": "final"}
    replayed = {"old": "scan", "new": "invoice"}

    def prepare(self, home, is_replay):
        (home / "papers").mkdir()
        for name in self.names(is_replay):
            (home / "papers" / name).write_text(name)

    def open(self, session):
        session.open("gprename", session.home / "papers", title="GPRename")

    def perform(self, person, values):
        person.click("Replace / Remove")
        person.click((597, 592))
        person.type(values["old"])
        person.click((905, 592))
        person.type(values["new"])
        person.click("Preview", "push button")
        person.click("Rename", "push button")

    def stored(self, session):
        return {path.read_text(): path.name for path in (session.home / "papers").iterdir()}

    def expected(self, values, is_replay):
        return {name: name.replace(values["old"], values["new"]) for name in self.names(is_replay)}

    def names(self, is_replay):
        more = ["scan-april.txt", "scan-june.txt", "scan-may.txt"] if is_replay else []
        return ["budget-draft.txt", "notes.txt", "report-draft.txt"] + more
