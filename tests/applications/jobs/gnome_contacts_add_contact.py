import re
import sqlite3
from contextlib import closing

from job import Job


class AddContact(Job):
    """Adds a business with its mail address and telephone number to the address book."""

    packages = ["gnome-contacts", "evolution-data-server", "adwaita-icon-theme"]
    recorded = {"name": "Harbour Bakery", "mail": "orders@bakery.example", "phone": "5550142"}
    replayed = {"name": "Valley Garage", "mail": "desk@garage.example", "phone": "5550177"}

    def prepare(self, home, is_replay):
        self.is_replay = is_replay

    def open(self, session):
        session.open("gnome-contacts", title="Contacts")
        session.person.click((720, 396))
        session.person.click((1070, 177))
        for contact in self.earlier_contacts(self.is_replay):
            self.perform(session.person, contact)

    def perform(self, person, values):
        person.click((348, 178))
        person.click((960, 307))
        person.type(values["name"])
        person.click((860, 557))
        person.type(values["phone"])
        person.click((860, 424))
        person.type(values["mail"])
        person.click((1076, 178))

    def stored(self, session):
        data = session.home / session.session["XDG_DATA_HOME"]
        book = data / "evolution/addressbook/system/contacts.db"
        with closing(sqlite3.connect(f"file:{book}?mode=ro", uri=True)) as database:
            cards = [re.sub(r"\r?\n ", "", card) for card, in database.execute("SELECT vcard FROM folder_id")]
        return sorted(sorted(re.findall(r"(?m)^(FN|EMAIL|TEL|NOTE|URL)\b[^:]*:([^\r\n]+)", card))
                      for card in cards)

    def expected(self, values, is_replay):
        return sorted([("EMAIL", one["mail"]), ("FN", one["name"]), ("TEL", one["phone"])]
                      for one in self.earlier_contacts(is_replay) + [values])

    def earlier_contacts(self, is_replay):
        library = {"name": "City Library", "mail": "loans@library.example", "phone": "5550110"}
        return [library] if is_replay else []
