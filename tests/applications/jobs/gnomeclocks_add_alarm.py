import ast
import re

from job import Job


class AddAlarm(Job):
    """Adds a named alarm that repeats each week."""

    packages = ["gnome-clocks", "libglib2.0-bin"]
    recorded = {"hour": "14", "minute": "35", "name": "Team meeting"}
    replayed = {"hour": "16", "minute": "20", "name": "Collect the post"}

    def open(self, session):
        session.open("gnome-clocks", title="Clocks")

    def perform(self, person, values):
        person.click((658, 133))
        person.click((313, 133))
        person.see_window("New Alarm")
        person.type(values["hour"])
        person.click((760, 290), count=2)
        person.type(values["minute"])
        person.click((656, 430))
        person.click((650, 488))
        person.type(values["name"])
        person.click((926, 187))

    def stored(self, session):
        text = session.output("gsettings", "get", "org.gnome.clocks", "alarms", **session.session)
        alarms = ast.literal_eval(re.sub(r"[<>]|@\S+ ", "", text).replace("true", "1").replace("false", "0"))
        return [{key: value for key, value in alarm.items() if key != "id"} for alarm in alarms]

    def expected(self, values, is_replay):
        return [self.alarm(values["name"], int(values["hour"]), int(values["minute"]), 3)]

    def alarm(self, name, hour, minute, day):
        return {"name": name, "active": 1, "hour": hour, "minute": minute, "days": [day],
                "snooze_minutes": 10, "ring_minutes": 5}
