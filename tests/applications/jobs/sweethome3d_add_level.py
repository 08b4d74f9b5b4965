import zipfile
from xml.etree import ElementTree

from job import Job


class AddLevel(Job):
    """Adds a level to a house, gives it a name and a height, and saves."""

    packages = ["sweethome3d"]
    recorded = {"name": "Attic", "height": "210"}
    replayed = {"name": "Studio", "height": "280"}

    def prepare(self, home, is_replay):
        levels = "".join(f"<level id='l{place}' name='{name}' elevation='{262 * place}' floorThickness='12' "
                         "height='250' elevationIndex='0'/>"
                         for place, (name, _) in enumerate(self.earlier(is_replay)))
        with zipfile.ZipFile(home / "house.sh3d", "w") as house:
            house.writestr("Home.xml",
                           f"<home version='7000' wallHeight='250' selectedLevel='l0'>{levels}</home>")

    def open(self, session):
        session.open("sweethome3d", self.home / "house.sh3d", title="house")

    def perform(self, person, values):
        for item in (740, 614), (740, 721):  # Add level, Modify level
            person.press("alt+p")
            person.click((383, 614))  # Levels
            person.click(item)
        person.see_window("Modify level")
        person.press("alt+n", "ctrl+a")
        person.type(values["name"])
        person.press("alt+h", "ctrl+a")
        person.type(values["height"])
        person.press("Return", "ctrl+s")

    def stored(self, session):
        with zipfile.ZipFile(self.home / "house.sh3d") as house:
            levels = ElementTree.fromstring(house.read("Home.xml")).iter("level")
        return [(level.get("name"), float(level.get("height"))) for level in levels]

    def expected(self, values, is_replay):
        return self.earlier(is_replay) + [(values["name"], float(values["height"]))]

    def earlier(self, is_replay):
        return [("Ground", 250.0)] + [("Bedrooms", 250.0)] * is_replay
