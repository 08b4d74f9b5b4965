from configparser import ConfigParser

from job import Job


class SetPreferences(Job):
    """Sets where a terminal's tabs go and how many lines it keeps, and hides its scroll bar."""

    packages = ["lxterminal"]
    recorded = {"tabs": "Bottom", "lines": "5000"}
    replayed = {"tabs": "Left", "lines": "2500"}

    def open(self, session):
        self.settings(session).parent.mkdir(parents=True, exist_ok=True)
        lines = [f"{key}={value}\n" for key, value in self.earlier(self.is_replay).items()]
        self.settings(session).write_text("[general]\n" + "".join(lines))
        session.open("lxterminal", "--title=Console", title="Console")

    def prepare(self, home, is_replay):
        self.is_replay = is_replay

    def perform(self, person, values):
        person.click("Edit")
        person.click("Preferences")
        person.click("Display")
        person.click("Top", "combo box")
        person.click(values["tabs"])
        person.click((800, 274), count=3)
        person.type(values["lines"])
        person.click((670, 339))
        person.click("OK")

    def stored(self, session):
        parser = ConfigParser(interpolation=None)
        parser.read(self.settings(session))
        return {key: parser["general"][key] for key in self.earlier(False)}

    def expected(self, values, is_replay):
        changes = {"tabpos": values["tabs"].lower(), "scrollback": values["lines"], "hidescrollbar": "true"}
        return self.earlier(is_replay) | changes

    def settings(self, session):
        return session.home / session.session["XDG_CONFIG_HOME"] / "lxterminal/lxterminal.conf"

    def earlier(self, is_replay):
        switches = ("hidescrollbar", "hidemenubar", "hideclosebutton", "hidepointer", "disallowbold",
                    "boldbright", "cursorblinks", "cursorunderline", "audiblebell")
        return dict.fromkeys(switches, "false") | {
            "fontname": "Monospace 10", "tabpos": "top", "scrollback": "300" if is_replay else "1000",
            "geometry_columns": "100" if is_replay else "80", "geometry_rows": "24"}
