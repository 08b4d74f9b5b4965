from xml.etree import ElementTree

from job import Job

ODF = "urn:oasis:names:tc:opendocument:xmlns"


class SetTitle(Job):
    """Adds words to the title of a slide, and saves."""

    packages = ["libreoffice-impress", "libreoffice-gtk3"]
    recorded = {"words": " in spring"}
    replayed = {"words": " in autumn"}

    def prepare(self, home, is_replay):
        spaces = " ".join(f'xmlns:{name}="{ODF}:{full}:1.0"' for name, full in (
            ("office", "office"), ("text", "text"), ("draw", "drawing"), ("svg", "svg-compatible")))
        (home / "talk.fodp").write_text(
            f'<?xml version="1.0"?>\n<office:document {spaces} office:version="1.3" '
            'office:mimetype="application/vnd.oasis.opendocument.presentation">'
            "<office:body><office:presentation>"
            '<draw:page><draw:frame svg:x="3cm" svg:y="3cm" svg:width="18cm" svg:height="3cm"><draw:text-box>'
            "<text:p>Our garden</text:p></draw:text-box></draw:frame></draw:page>"
            "</office:presentation></office:body></office:document>")

    def open(self, session):
        session.open("libreoffice", self.home / "talk.fodp", title="Tip of the Day")
        session.person.click("OK")

    def perform(self, person, values):
        person.click((355, 383))
        person.press("End")
        person.type(values["words"])
        person.press("Escape", "ctrl+s")

    def stored(self, session):
        page = ElementTree.parse(self.home / "talk.fodp").find(".//{*}body//{*}page")
        return [text for one in page.findall(".//{*}p") if (text := "".join(one.itertext()))]

    def expected(self, values, is_replay):
        return ["Our garden" + values["words"]]
