from job import Job


class SaveCopy(Job):
    """Adds a line to an agenda, and saves it under another name."""

    packages = ["gnome-text-editor"]
    recorded = {"line": "Review the budget", "name": "spring.txt"}
    replayed = {"line": "Plan the move", "name": "autumn.txt"}

    def prepare(self, home, is_replay):
        (home / "agenda.txt").write_text(self.earlier(is_replay))

    def open(self, session):
        session.open("gnome-text-editor", session.home / "agenda.txt", title="agenda")

    def perform(self, person, values):
        person.press("ctrl+End", "Return")
        person.type(values["line"])
        person.click((928, 217))
        person.click((876, 469))
        person.see_window("Save")
        person.press("ctrl+a")
        person.type(values["name"])
        person.press("Return")

    def stored(self, session):
        return {one.name: one.read_text() for one in session.home.glob("*.txt")}

    def expected(self, values, is_replay):
        earlier = self.earlier(is_replay)
        return {"agenda.txt": earlier, values["name"]: earlier + values["line"] + "\n"}

    def earlier(self, is_replay):
        return "Welcome\nMinutes\n" if is_replay else "Welcome\n"
