from zipfile import ZipFile

from job import Job


class RenameEntry(Job):
    """Opens a folder in a ZIP archive, and renames a file there from its context menu."""

    packages = ["file-roller", "zip", "unzip", "adwaita-icon-theme"]
    recorded = {"name": "minutes_march.txt"}
    replayed = {"name": "summary_april.txt"}

    def prepare(self, home, is_replay):
        with ZipFile(home / "papers.zip", "w") as archive:
            for name in self.names(is_replay):
                archive.writestr(name, name)

    def open(self, session):
        session.open("file-roller", session.home / "papers.zip", title="papers.zip")

    def perform(self, person, values):
        person.click("reports", count=2)
        person.click("draft.txt", button=3)
        person.click("Rename…")
        person.type(values["name"])
        person.click("Rename", "push button")

    def stored(self, session):
        with ZipFile(session.home / "papers.zip") as archive:
            return {name: archive.read(name).decode() for name in archive.namelist() if not name.endswith("/")}

    def expected(self, values, is_replay):
        return {name.replace("draft.txt", values["name"]): name for name in self.names(is_replay)}

    def names(self, is_replay):
        more = ["letters/offer.txt", "reports/agenda.txt", "reports/budget.txt"] if is_replay else []
        return more + ["readme.txt", "reports/draft.txt", "reports/plan.txt"]
