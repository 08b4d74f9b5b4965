import gzip
from xml.etree import ElementTree

from job import Job

NEW_PAGE_AT_END, PAPER_STYLE, GRAPH, PAPER = (430, 187), (420, 350), (630, 413), (640, 600)
PAGE = """<page width="595.27" height="841.89"><background type="solid" color="white" style="lined"/>
<layer><text font="Sans" size="12" x="90" y="60" color="black">{}</text></layer></page>"""


class AnnotatePage(Job):
    """Adds a page of squared paper to a notebook, writes a heading on it, and saves."""

    packages = ["xournal", "libgail-common"]
    recorded = {"heading": "Sketch of the shelf"}
    replayed = {"heading": "Plan of the garden"}

    def prepare(self, home, is_replay):
        pages = "".join(PAGE.format(text) for text in self.headings(is_replay))
        text = f'<?xml version="1.0"?>\n<xournal version="0.4.8"><title>Notes</title>{pages}</xournal>'
        (home / "notes.xoj").write_bytes(gzip.compress(text.encode()))

    def open(self, session):
        session.open("xournal", session.home / "notes.xoj", title="notes.xoj")

    def perform(self, person, values):
        person.click("Page", "menu")
        person.click(NEW_PAGE_AT_END)
        person.click("Page", "menu")
        person.click(PAPER_STYLE)
        person.click(GRAPH)
        person.click("Text", "radio button")
        person.click(PAPER)
        person.type(values["heading"])
        person.click("Save", "push button")

    def stored(self, session):
        notebook = ElementTree.fromstring(gzip.decompress((session.home / "notes.xoj").read_bytes()))
        return [(page.find("background").get("style"), [(one.tag, one.text) for one in page.findall("layer/*")])
                for page in notebook.iter("page")]

    def expected(self, values, is_replay):
        earlier = [("lined", [("text", text)]) for text in self.headings(is_replay)]
        return earlier + [("graph", [("text", values["heading"])])]

    def headings(self, is_replay):
        return ["Ideas", "Measurements", "Costs"] if is_replay else ["Measurements"]
