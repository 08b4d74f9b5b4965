from job import Job


class AddLine(Job):
    """Adds a line to the end of a list, and saves it."""

    packages = ["mousepad"]
    recorded = {"line": "Buy milk"}
    replayed = {"line": "Call the plumber"}

    def prepare(self, home, is_replay):
        (home / "list.txt").write_text(self.earlier_lines(is_replay))

    def open(self, session):
        session.open("mousepad", session.home / "list.txt", title="list.txt")

    def perform(self, person, values):
        person.press("ctrl+End")
        person.type(values["line"])
        person.click("File")
        person.click("Save")

    def stored(self, session):
        return (session.home / "list.txt").read_text()

    def expected(self, values, is_replay):
        return self.earlier_lines(is_replay) + values["line"]

    def earlier_lines(self, is_replay):
        return "Post office\nBank\n" if is_replay else "Bank\n"
