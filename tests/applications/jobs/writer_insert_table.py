from xml.etree import ElementTree

from job import Job

ODF = "urn:oasis:names:tc:opendocument:xmlns"


class InsertTable(Job):
    """Appends a named table to a report, fills in its first cell, and saves."""

    packages = ["libreoffice-writer", "libreoffice-gtk3"]
    recorded = {"name": "Costs", "columns": "3", "rows": "5", "cell": "Item"}
    replayed = {"name": "Guests", "columns": "4", "rows": "7", "cell": "Surname"}

    def prepare(self, home, is_replay):
        lines = "".join(f"<text:p>{line}</text:p>" for line in self.lines(is_replay))
        (home / "report.fodt").write_text(
            f'<?xml version="1.0"?>\n<office:document xmlns:office="{ODF}:office:1.0" '
            f'xmlns:text="{ODF}:text:1.0" '
            'office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text">'
            f"<office:body><office:text>{lines}<text:p/></office:text></office:body></office:document>")

    def open(self, session):
        session.open("libreoffice", self.home / "report.fodt", title="Tip of the Day")
        session.person.click("OK")

    def perform(self, person, values):
        person.press("ctrl+End", "ctrl+F12")
        person.see_window("Insert Table")
        person.press("ctrl+a")
        person.type(values["name"])
        for field in "columns", "rows":
            person.press("Tab")
            person.type(values[field])
        person.click("Insert", "push button")
        person.type(values["cell"])
        person.press("ctrl+s")

    def stored(self, session):
        body = ElementTree.parse(self.home / "report.fodt").find("{*}body")
        tables = [(one.get(f"{{{ODF}:table:1.0}}name"), [len(row) for row in one.findall("{*}table-row")])
                  for one in body.findall(".//{*}table")]
        return tables, [text for one in body.findall(".//{*}p") if (text := "".join(one.itertext()))]

    def expected(self, values, is_replay):
        rows = [int(values["columns"])] * int(values["rows"])
        return [(values["name"], rows)], self.lines(is_replay) + [values["cell"]]

    def lines(self, is_replay):
        return ["Summer party"] + ["We meet in the yard.", "Bring a chair."] * is_replay
