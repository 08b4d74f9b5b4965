from configparser import RawConfigParser

from job import Job


class SetPreferences(Job):
    """Chooses a colour scheme and the length of the history."""

    packages = ["qterminal"]
    recorded = {"scheme": "GreenOnBlack", "history": "5000"}
    replayed = {"scheme": "Solarized", "history": "2500"}

    def open(self, session):
        session.open("qterminal", title="Shell")

    def perform(self, person, values):
        person.click("File")
        person.click("Preferences...")
        person.click((835, 148))
        person.click((700, 126))
        person.click("Behavior", "list item")
        person.click((800, 149), count=3)
        person.type(values["history"])
        person.click("OK")

    def stored(self, session):
        settings = RawConfigParser()
        settings.read(session.session["XDG_CONFIG_HOME"] + "/qterminal.org/qterminal.ini")
        keys = ("colorScheme", "HistoryLimitedTo", "HistoryLimited", "ScrollbarPosition", "TabsPosition")
        return [settings["General"][key] for key in keys]

    def expected(self, values, is_replay):
        return [values["scheme"], values["history"], "true", "2", "0"]
