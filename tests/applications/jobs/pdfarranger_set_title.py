from job import Job


class SetTitle(Job):
    """Gives a PDF a title in the grid of its properties, and saves it under another name."""

    packages = ["pdfarranger"]
    recorded = {"title": "Yearly report", "name": "report.pdf"}
    replayed = {"title": "Price list", "name": "prices.pdf"}

    def prepare(self, home, is_replay):
        # It comes with the application, which is installed only after this file has named it.
        import pikepdf

        document = pikepdf.new()
        for _ in range(2 + is_replay):
            document.add_blank_page()
        document.save(home / "scan.pdf")

    def open(self, session):
        session.open("pdfarranger", session.home / "scan.pdf", title="scan")

    def perform(self, person, values):
        person.click((568, 45))
        person.click("Edit Properties")
        person.click((403, 359))
        person.type(values["title"])
        person.press("Return")
        person.click("OK")
        person.click((568, 45))
        person.click((610, 210))
        person.see_window("Save")
        person.press("ctrl+a")
        person.type(values["name"])
        person.press("Return")
        person.click("OK")

    def stored(self, session):
        import pikepdf

        documents = {one.name: pikepdf.open(one) for one in session.home.glob("*.pdf")}
        return {name: (len(one.pages), one.open_metadata().get("dc:title")) for name, one in documents.items()}

    def expected(self, values, is_replay):
        return {"scan.pdf": (2 + is_replay, None), values["name"]: (2 + is_replay, values["title"])}
