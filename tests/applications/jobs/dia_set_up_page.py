import gzip
from xml.etree import ElementTree

from job import Job

SPACE = "http://www.lysator.liu.se/~alla/dia/"


class SetUpPage(Job):
    """Sets a diagram's paper size and print scale, and saves it."""

    packages = ["dia"]
    recorded = {"paper": "A3", "scale": "80"}
    replayed = {"paper": "A5", "scale": "65"}

    def prepare(self, home, is_replay):
        boxes = "".join(
            f'<dia:object type="Standard - Box" version="0" id="O{number}">'
            f'<dia:attribute name="elem_corner"><dia:point val="{corner}"/></dia:attribute>'
            '<dia:attribute name="elem_width"><dia:real val="4"/></dia:attribute>'
            '<dia:attribute name="elem_height"><dia:real val="2"/></dia:attribute></dia:object>'
            for number, corner in enumerate(self.corners(is_replay)))
        (home / "network.dia").write_text(f"""<?xml version="1.0" encoding="UTF-8"?>
<dia:diagram xmlns:dia="{SPACE}"><dia:diagramdata><dia:attribute name="paper"><dia:composite type="paper">
<dia:attribute name="name"><dia:string>#A4#</dia:string></dia:attribute>
<dia:attribute name="is_portrait"><dia:boolean val="true"/></dia:attribute>
<dia:attribute name="scaling"><dia:real val="1"/></dia:attribute>
<dia:attribute name="fitto"><dia:boolean val="false"/></dia:attribute>
</dia:composite></dia:attribute></dia:diagramdata>
<dia:layer name="Background" visible="true" active="true">{boxes}</dia:layer></dia:diagram>""")

    def open(self, session):
        session.open("dia", session.home / "network.dia", title="network.dia")

    def perform(self, person, values):
        person.click("File")
        person.click((75, 252))
        person.click("A4", "combo box")
        person.click(values["paper"])
        person.click((374, 107))
        person.click((210, 328), count=3)
        person.type(values["scale"])
        person.press("Tab")
        person.click("OK")
        person.click("Save", "push button")

    def stored(self, session):
        data = (session.home / "network.dia").read_bytes()
        root = ElementTree.fromstring(gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data)
        paper = {one.get("name"): one[0].get("val", one[0].text) for one in root.find(".//*[@type='paper']")}
        return {"paper": paper["name"].strip("#"), "scale": str(round(float(paper["scaling"]) * 100)),
                "portrait": paper["is_portrait"], "fit": paper["fitto"],
                "corners": [one[0].get("val") for one in root.iterfind(".//*[@name='elem_corner']")]}

    def expected(self, values, is_replay):
        return values | {"portrait": "false", "fit": "false", "corners": self.corners(is_replay)}

    def corners(self, is_replay):
        return ["1,1", "7,1", "4,6"] if is_replay else ["2,2"]
