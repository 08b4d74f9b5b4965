import struct
import zipfile

from job import Job

TABLES, NEW_RECORD, SAVE_RECORD, SAVE_DOCUMENT = (58, 170), (343, 838), (77, 93), (897, 513)
FIELDS = [("ITEM", b"C", 24), ("SHELF", b"C", 12), ("AMOUNT", b"N", 8)]
KIND = "application/vnd.oasis.opendocument.base"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"
MANIFEST = f"""<manifest:manifest xmlns:manifest="{OASIS}:manifest:1.0" manifest:version="1.2">
<manifest:file-entry manifest:full-path="/" manifest:media-type="{KIND}"/>
<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/></manifest:manifest>"""
CONTENT = f"""<office:document-content xmlns:office="{OASIS}:office:1.0" xmlns:db="{OASIS}:database:1.0"
xmlns:xlink="http://www.w3.org/1999/xlink" office:version="1.2"><office:body><office:database><db:data-source>
<db:connection-data><db:connection-resource xlink:href="sdbc:dbase:FOLDER"/>
<db:login db:is-password-required="false"/></db:connection-data>
</db:data-source></office:database></office:body></office:document-content>"""


class AddRecord(Job):
    """Opens a database's table, adds a record in its grid, and quits, which writes the table."""

    packages = ["libreoffice-base", "libreoffice-base-drivers", "libreoffice-gtk3"]
    recorded = {"item": "Hinges", "shelf": "North", "amount": "48"}
    replayed = {"item": "Brackets", "shelf": "Cellar", "amount": "125"}

    def prepare(self, home, is_replay):
        (home / "tables").mkdir()
        rows = self.rows(is_replay)
        table = struct.pack("<4BIHH20x", 3, 124, 1, 1, len(rows), 33 + 32 * len(FIELDS), 45)
        table += b"".join(struct.pack("<11sc4xB15x", name.encode(), kind, size) for name, kind, size in FIELDS)
        table += b"\r" + "".join(" {:24}{:12}{:>8}".format(*row) for row in rows).encode() + b"\x1a"
        (home / "tables/stock.dbf").write_bytes(table)
        with zipfile.ZipFile(home / "store.odb", "w") as document:
            document.writestr("mimetype", KIND)
            document.writestr("META-INF/manifest.xml", MANIFEST)
            document.writestr("content.xml", CONTENT.replace("FOLDER", (home / "tables").as_uri()))

    def open(self, session):
        session.open("libreoffice", "--norestore", "--nologo", session.home / "store.odb", title="store.odb")

    def perform(self, person, values):
        person.click(TABLES)
        person.click("stock", count=2)
        person.see_window("Table Data View")
        person.click(NEW_RECORD)
        person.type(values["item"])
        person.press("Tab")
        person.type(values["shelf"])
        person.press("Tab")
        person.type(values["amount"])
        person.click(SAVE_RECORD)
        person.press("ctrl+q")
        person.see_window("Save Document")
        person.click(SAVE_DOCUMENT)

    def stored(self, session):
        table = (session.home / "tables/stock.dbf").read_bytes()
        count, start, size = struct.unpack_from("<IHH", table, 4)
        rows = [struct.unpack_from("c24s12s8s", table, start + size * row) for row in range(count)]
        return [tuple(cell.decode().strip(" \0") for cell in row[1:]) for row in rows if row[0] != b"*"]

    def expected(self, values, is_replay):
        return self.rows(is_replay) + [(values["item"], values["shelf"], values["amount"])]

    def rows(self, is_replay):
        more = [("Washers", "East", "900"), ("Dowels", "West", "60")] if is_replay else []
        return more + [("Screws", "East", "300"), ("Nails", "South", "750")]
