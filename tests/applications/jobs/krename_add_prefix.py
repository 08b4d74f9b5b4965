from job import Job


class AddPrefix(Job):
    """Renames a batch of scans with a prefix and another letter case."""

    packages = ["krename", "breeze-icon-theme"]
    recorded = {"prefix": "march_", "case": "Convert to lower case"}
    replayed = {"prefix": "april_", "case": "Convert to upper case"}

    def prepare(self, home, is_replay):
        (home / "scans").mkdir()
        for name in self.names(is_replay):
            (home / "scans" / f"{name}.txt").write_text(name)

    def open(self, session):
        session.open("krename", *sorted((session.home / "scans").iterdir()), title="KRename")
        if "Error" in session.person.title():  # A notice that only root gets.
            session.person.click("OK")
        session.person.click("1. Files", "page tab")

    def perform(self, person, values):
        person.click("4. Filename", "page tab")
        person.click((694, 348))
        person.type(values["prefix"])
        person.click("Use original name", "combo box")
        person.click(values["case"])
        person.click("Finish")

    def stored(self, session):
        return {path.name: path.read_text() for path in (session.home / "scans").iterdir()}

    def expected(self, values, is_replay):
        convert = str.lower if "lower" in values["case"] else str.upper
        return {f"{values['prefix']}{convert(name)}.txt": name for name in self.names(is_replay)}

    def names(self, is_replay):
        return ["Contract", "Letter", "Permit", "Ticket"] if is_replay else ["Invoice", "Receipt"]
