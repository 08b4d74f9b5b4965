import configparser

from job import Job


class ChangeSettings(Job):
    """Sets the double-click interval, the tool buttons' style and a check box for Qt 6 applications."""

    packages = ["qt6ct", "qt6-qpa-plugins"]
    recorded = {"interval": "550", "buttons": "Only display the text"}
    replayed = {"interval": "700", "buttons": "The text appears under the icon"}

    def open(self, session):
        session.open("qt6ct", title="Qt6")

    def perform(self, person, values):
        person.click((644, 250))  # Interface
        person.click((620, 284), count=3)
        person.type(values["interval"])
        person.click((430, 585))  # Menus have icons
        person.click((630, 638))  # Toolbar button style
        person.click((630, 572))
        person.click((868, 713))  # OK

    def stored(self, session):
        settings = configparser.ConfigParser(interpolation=None)
        settings.read(f"{session.session.get('XDG_CONFIG_HOME', self.home / '.config')}/qt6ct/qt6ct.conf")
        keys = "double_click_interval", "toolbutton_style", "menus_have_icons", "cursor_flash_time"
        return [settings["Interface"][key] for key in keys]

    def expected(self, values, is_replay):
        style = {"Only display the text": "1", "The text appears under the icon": "3"}[values["buttons"]]
        return [values["interval"], style, "false", "1000"]
