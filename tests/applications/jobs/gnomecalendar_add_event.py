import datetime
import re
from pathlib import Path

from job import Job

EVENT = """BEGIN:VEVENT
UID:{0}
DTSTAMP:20240101T000000Z
DTSTART;VALUE=DATE:{1:%Y%m%d}
SUMMARY:{0}
END:VEVENT
"""
FIELDS = ("SUMMARY:(.*)", "LOCATION:(.*)", r"RRULE.*FREQ=(\w+)", r"DTSTART.*:(\w+)", "DESCRIPTION:(.*)")
LOCATION, REPEAT, DONE = (640, 357), (825, 637), (897, 227)
CHOICES = {"Weekly": (772, 782), "Monthly": (772, 814)}


class AddEvent(Job):
    """Adds an event for today that has a place and repeats."""

    packages = ["gnome-calendar", "evolution-data-server", "adwaita-icon-theme"]
    recorded = {"title": "Stock count", "place": "Warehouse", "repeat": "Weekly"}
    replayed = {"title": "Fire drill", "place": "Main yard", "repeat": "Monthly"}

    def prepare(self, home, is_replay):
        self.earlier = self.events(is_replay)

    def path(self, session):
        return Path(session.session["XDG_DATA_HOME"]) / "evolution/calendar/system/calendar.ics"

    def open(self, session):
        events = "".join(EVENT.format(title, datetime.date.today()) for title in self.earlier)
        self.path(session).parent.mkdir(parents=True, exist_ok=True)
        self.path(session).write_text(f"BEGIN:VCALENDAR\nVERSION:2.0\n{events}END:VCALENDAR\n")
        session.open("gnome-calendar", title="Calendar")

    def perform(self, person, values):
        person.press("ctrl+n")
        person.type(values["title"])
        person.click(LOCATION)
        person.type(values["place"])
        person.click(REPEAT)
        person.click(CHOICES[values["repeat"]])
        person.click(DONE)

    def stored(self, session):
        events = re.findall("BEGIN:VEVENT(.*?)END:VEVENT", self.path(session).read_text(), re.S)
        return sorted(tuple("".join(re.findall(field, event)) for field in FIELDS) for event in events)

    def expected(self, values, is_replay):
        today = f"{datetime.date.today():%Y%m%d}"
        added = (values["title"], values["place"], values["repeat"].upper(), today, "")
        return sorted([added] + [(title, "", "", today, "") for title in self.events(is_replay)])

    def events(self, is_replay):
        return ["Delivery", "Audit"] if is_replay else ["Delivery"]
