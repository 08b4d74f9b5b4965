from job import Job

SCAN, RENAME, NEW_FOLDER = (220, 239), (278, 523), (262, 61)


class FileInvoice(Job):
    """Renames a scan from its context menu, and makes a folder beside it."""

    packages = ["xfe"]
    recorded = {"name": "invoice-march.txt", "folder": "Receipts"}
    replayed = {"name": "invoice-april.txt", "folder": "Warranties"}

    def prepare(self, home, is_replay):
        (home / "papers").mkdir()
        for name in ["scan.txt", *self.others(is_replay)]:
            (home / "papers" / name).write_text(name)

    def open(self, session):
        session.open("xfe", session.home / "papers", title="")
        if "Warning" in session.person.title():
            session.person.press("Return")
        session.person.see_window("papers")

    def perform(self, person, values):
        person.click(SCAN, button=3)
        person.click(RENAME)
        person.see_window("Rename")
        person.press("ctrl+a")
        person.type(values["name"])
        person.press("Return")
        person.click(NEW_FOLDER)
        person.see_window("New Folder")
        person.type(values["folder"])
        person.press("Return")

    def stored(self, session):
        papers = session.home / "papers"
        return {str(one.relative_to(papers)): one.is_file() and one.read_text() for one in papers.rglob("*")}

    def expected(self, values, is_replay):
        others = {name: name for name in self.others(is_replay)}
        return others | {values["name"]: "scan.txt", values["folder"]: False}

    def others(self, is_replay):
        return ["budget.txt", "lease.txt", "manual.txt", "tax.txt"] if is_replay else ["lease.txt", "tax.txt"]
