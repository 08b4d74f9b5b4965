import gzip
from xml.etree import ElementTree

from job import Job

LABEL = """<?xml version="1.0"?>
<Glabels-document xmlns="http://glabels.org/xmlns/3.0/">
<Template brand="Avery" part="5160" size="US-Letter" description="Address Labels">
<Label-rectangle id="0" width="189pt" height="72pt" round="4pt" x_waste="0pt" y_waste="0pt">
<Layout nx="3" ny="10" x0="11pt" y0="36pt" dx="200pt" dy="72pt"/></Label-rectangle></Template>
<Objects id="0" rotate="False">
<Object-box x="9pt" y="9pt" w="72pt" h="36pt" line_width="1pt" line_color="0x000000ff" fill_color="0x88cc88ff"
 a0="1" a1="0" a2="0" a3="1" a4="0" a5="0"/></Objects><Data/></Glabels-document>
"""


class MergeSource(Job):
    """Chooses the list that a sheet of labels is merged with, and its format."""

    packages = ["glabels"]
    recorded = {"format": "Text: Comma Separated Values (CSV)", "file": "spring.txt"}
    replayed = {"format": "Text: Tab Separated Values (TSV)", "file": "autumn.txt"}

    def prepare(self, home, is_replay):
        (home / "jars.glabels").write_text(LABEL)
        (home / "spring.txt").write_text("Rhubarb,250\nStrawberry,500\n")
        if is_replay:
            (home / "autumn.txt").write_text("Plum\t250\nQuince\t500\nApple\t750\n")

    def open(self, session):
        session.open("glabels-3", session.home / "jars.glabels", title="jars")

    def perform(self, person, values):
        person.click("Objects", "menu")
        person.click("Merge properties", "menu item")
        person.click("None", "combo box")
        person.click(values["format"], "menu item")
        person.click((759, 283))
        person.press("ctrl+l")
        person.type(str(self.home / values["file"]))
        person.press("Return")
        person.click("OK")
        person.click("Save", "push button")

    def stored(self, session):
        data = (session.home / "jars.glabels").read_bytes()
        root = ElementTree.fromstring(gzip.decompress(data) if data[:1] != b"<" else data)
        merges = [(one.get("type"), one.get("src").split("/")[-1]) for one in root.findall("{*}Merge")]
        return merges, [[one.get(key) for key in "xywh"] for one in root.find("{*}Objects")]

    def expected(self, values, is_replay):
        kind = "Text/Comma" if "CSV" in values["format"] else "Text/Tab"
        return [(kind, values["file"])], [["3.175mm", "3.175mm", "25.4mm", "12.7mm"]]
