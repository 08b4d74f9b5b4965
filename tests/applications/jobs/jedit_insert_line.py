from job import Job


class InsertLine(Job):
    """Goes to a line of a script by its number, inserts a comment, and saves."""

    packages = ["jedit"]
    recorded = {"line": "3", "comment": "# check the total"}
    replayed = {"line": "5", "comment": "# needs a test"}

    def prepare(self, home, is_replay):
        (home / ".jedit").mkdir()
        (home / ".jedit/properties").write_text("firstTime=false\ntip.show=false\n")
        (home / "sums.py").write_text("".join(self.lines(is_replay)))

    def open(self, session):
        session.open("jedit", "-nosplash", "-noserver", session.home / "sums.py", title="jEdit")
        session.person.see("Welcome to jEdit")
        session.person.click((900, 196))
        session.person.see_window("sums.py")

    def perform(self, person, values):
        person.click((389, 216))
        person.click((450, 475))
        person.see("OK")
        person.type(values["line"])
        person.press("Return")
        person.type(values["comment"])
        person.press("Return", "ctrl+s")

    def stored(self, session):
        return (session.home / "sums.py").read_text()

    def expected(self, values, is_replay):
        lines = self.lines(is_replay)
        lines.insert(int(values["line"]) - 1, values["comment"] + "\n")
        return "".join(lines)

    def lines(self, is_replay):
        return [f"total_{n} = {n * 7}\n" for n in range(8 if is_replay else 4)]
