import configparser
from pathlib import Path

from job import Job

STYLES = {"Text only": "GTK_TOOLBAR_TEXT", "Icons only": "GTK_TOOLBAR_ICONS"}
SIZES = {"Same as buttons": "GTK_ICON_SIZE_BUTTON", "Same as dialogs": "GTK_ICON_SIZE_DIALOG"}


class ToolbarStyle(Job):
    """Sets the style and icon size of toolbars, and turns off the images on buttons."""

    packages = ["lxappearance"]
    recorded = {"style": "Text only", "size": "Same as buttons"}
    replayed = {"style": "Icons only", "size": "Same as dialogs"}

    def open(self, session):
        session.open("lxappearance", title="Look and Feel")

    def perform(self, person, values):
        person.click("Other")
        person.click("Text below icons", "combo box")
        person.click(values["style"], "menu item")
        person.click("Large toolbar icon", "combo box")
        person.click(values["size"], "menu item")
        person.click((560, 386))
        person.click("Apply")

    def stored(self, session):
        settings = configparser.ConfigParser()
        settings.read(Path(session.session["XDG_CONFIG_HOME"]) / "gtk-3.0/settings.ini")
        return {key: settings["Settings"][f"gtk-{key}"] for key in self.expected(self.recorded, False)}

    def expected(self, values, is_replay):
        return {"toolbar-style": STYLES[values["style"]], "toolbar-icon-size": SIZES[values["size"]],
                "button-images": "0", "menu-images": "1", "enable-event-sounds": "1",
                "enable-input-feedback-sounds": "1"}
