import configparser
from pathlib import Path

from job import Job

TITLE, LINES = (802, 239), (590, 609)
# The terminal writes these even when they have not been changed.
DEFAULTS = {
    "FALSE": """AlwaysShowTabs Bell BellUrgent CursorBlinks InheritGeometry MouseAutohide ToolbarDefault
        MiddleClickOpensUri CopyOnSelect UseShiftArrowsToScroll SlimTabs NewTabAdjacent""",
    "TRUE": """BordersDefault MenubarDefault MouseWheelZoom ConfirmClose CycleTabs TabCloseButtons
        TabCloseMiddleClick HighlightUrls ShowRelaunchDialog RewrapOnResize ShowUnsafePasteDialog""",
    "80x24": "DefaultGeometry",
    "GTK_POS_TOP": "TabPosition",
    "100": "SearchDialogOpacity",
    "TERMINAL_RIGHT_CLICK_ACTION_CONTEXT_MENU": "RightClickAction",
}


class SetPreferences(Job):
    """Sets a terminal's title, its scrollback and the shape of its cursor."""

    packages = ["xfce4-terminal"]
    recorded = {"title": "Build shell", "lines": "5000", "cursor": "I-Beam"}
    replayed = {"title": "Log viewer", "lines": "20000", "cursor": "Underline"}

    def open(self, session):
        session.open("xfce4-terminal", title="Terminal")

    def perform(self, person, values):
        person.click("Edit", "menu")
        person.click("Preferences...")
        person.see_window("Preferences")
        person.click(TITLE, count=3)
        person.type(values["title"])
        person.click(LINES, count=3)
        person.type(values["lines"])
        person.click("Block", "combo box")
        person.click(values["cursor"], "menu item")
        person.click("Close", "push button")

    def stored(self, session):
        settings = configparser.ConfigParser(interpolation=None)
        settings.optionxform = str
        settings.read(Path(session.session["XDG_CONFIG_HOME"]) / "xfce4/terminal/terminalrc")
        return {key: value for key, value in settings["Configuration"].items()
                if key.removeprefix("Misc") not in DEFAULTS.get(value, "").split()}

    def expected(self, values, is_replay):
        shape = "TERMINAL_CURSOR_SHAPE_" + values["cursor"].upper().replace("-", "")
        return {"TitleInitial": values["title"], "ScrollingLines": values["lines"], "MiscCursorShape": shape}
