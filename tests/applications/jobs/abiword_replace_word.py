from xml.etree import ElementTree

from job import Job


class ReplaceWord(Job):
    """Replaces a word throughout a notice, and saves it."""

    packages = ["abiword"]
    recorded = {"old": "Monday", "new": "Thursday"}
    replayed = {"old": "library", "new": "canteen"}

    def prepare(self, home, is_replay):
        lines = "".join(f"<p>{line}</p>" for line in self.lines(is_replay))
        (home / "notice.abw").write_text(
            f'<?xml version="1.0"?>\n<abiword fileformat="1.1"><section>{lines}</section></abiword>')

    def open(self, session):
        session.open("abiword", session.home / "notice.abw", title="notice")

    def perform(self, person, values):
        person.press("ctrl+h")
        person.type(values["old"])
        person.click((678, 408))
        person.type(values["new"])
        person.click("Replace All")
        person.press("Return")
        person.click("Close", "push button")
        person.click("Save", "push button")

    def stored(self, session):
        root = ElementTree.parse(session.home / "notice.abw").getroot()
        return ["".join(one.itertext()) for one in root.findall(".//{*}p")]

    def expected(self, values, is_replay):
        return [line.replace(values["old"], values["new"]) for line in self.lines(is_replay)]

    def lines(self, is_replay):
        more = ["Bring your badge to the library."] * is_replay
        return more + ["We meet on Monday in the library.", "The library opens at nine on Monday."]
