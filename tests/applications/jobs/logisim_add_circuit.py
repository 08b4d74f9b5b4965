import shutil
from xml.etree import ElementTree

from job import Job


class AddCircuit(Job):
    """Adds a circuit to a project, gives it a label, and saves."""

    packages = ["logisim"]
    recorded = {"name": "adder", "label": "SUM"}
    replayed = {"name": "decoder", "label": "SELECT"}

    def prepare(self, home, is_replay):
        circuits = "".join(f'<circuit name="{name}"/>' for name in self.earlier(is_replay))
        (home / "board.circ").write_text(
            '<?xml version="1.0" encoding="UTF-8"?>\n<project source="2.7.1" version="1.0">'
            '<lib desc="#Wiring" name="0"/><lib desc="#Gates" name="1"/><lib desc="#Base" name="2"/>'
            '<main name="main"/><toolbar><tool lib="2" name="Poke Tool"/><tool lib="2" name="Edit Tool"/>'
            f"</toolbar>{circuits}</project>\n")

    def open(self, session):
        session.open("java", "-jar", shutil.which("logisim"), "-nosplash", session.home / "board.circ",
                     title="board")

    def perform(self, person, values):
        person.click("Project")
        person.click((160, 52))
        person.see_window("Input Circuit Name")
        person.type(values["name"])
        person.press("Return")
        person.click((42, 55))
        person.click((400, 300))
        person.click((119, 319))
        person.type(values["label"])
        person.press("Return", "ctrl+s")

    def stored(self, session):
        root = ElementTree.parse(session.home / "board.circ").getroot()
        circuits = [(one.get("name"), "".join(label.get("val") for label in one.findall("a[@name='clabel']")),
                     len(one.findall("comp") + one.findall("wire"))) for one in root.iter("circuit")]
        return root.find("main").get("name"), circuits

    def expected(self, values, is_replay):
        earlier = [(name, "", 0) for name in self.earlier(is_replay)]
        return "main", earlier + [(values["name"], values["label"], 0)]

    def earlier(self, is_replay):
        return ["main", "counter", "latch"] if is_replay else ["main"]
