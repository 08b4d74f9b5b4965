from xml.etree import ElementTree

from job import Job

FILTER, NAME_VALUE, TEXT_VALUE = (1030, 373), (1200, 460), (1200, 497)
BUTTON = """<item><widget class="QPushButton" name="{0}Button">
<property name="text"><string>{0}</string></property></widget></item>"""
FORM = """<ui version="4.0"><class>Form</class><widget class="QWidget" name="Form">
<property name="geometry"><rect><x>0</x><y>0</y><width>320</width><height>240</height></rect></property>
<layout class="QVBoxLayout" name="column">{}</layout></widget></ui>"""


class EditButton(Job):
    """Picks a form's button in the object tree, changes its name and a property, and saves."""

    packages = ["qttools5-dev-tools"]
    recorded = {"name": "beginButton", "text": "Begin import"}
    replayed = {"name": "launchButton", "text": "Launch backup"}

    def prepare(self, home, is_replay):
        buttons = "".join(BUTTON.format(one) for one in self.buttons(is_replay))
        (home / "panel.ui").write_text(FORM.format(buttons))

    def open(self, session):
        session.open("Qt 5 Designer", session.home / "panel.ui", title="Designer")

    def perform(self, person, values):
        person.click("startButton")
        person.click(NAME_VALUE)
        person.press("ctrl+a")
        person.type(values["name"])
        person.click(FILTER)
        person.type("text")
        person.click(TEXT_VALUE)
        person.press("ctrl+a")
        person.type(values["text"])
        person.press("Return", "ctrl+s")

    def stored(self, session):
        form = ElementTree.parse(session.home / "panel.ui")
        return [(one.get("name"), {part.get("name"): part[0].text for part in one.findall("property")})
                for one in form.findall("widget//widget")]

    def expected(self, values, is_replay):
        changed = (values["name"], {"text": values["text"]})
        return [changed if one == "start" else (f"{one}Button", {"text": one})
                for one in self.buttons(is_replay)]

    def buttons(self, is_replay):
        return ["about", "help", "start", "pause"] if is_replay else ["start", "pause"]
