import contextlib
import re
import sqlite3
from pathlib import Path

from job import Job

EMAIL, PHONE = (522, 320), (535, 433)
BOOKKEEPING = ("BEGIN", "END", "VERSION", "UID", "REV", "N", "X-EVOLUTION-FILE-AS", "X-MOZILLA-HTML")


class AddContact(Job):
    """Adds a supplier to the address book, with an address and a kind of telephone number."""

    packages = ["evolution", "adwaita-icon-theme"]
    recorded = {"name": "Paper Supplies", "email": "orders@paper.example", "kind": "Mobile Phone",
                "phone": "555-0142"}
    replayed = {"name": "Window Cleaning", "email": "desk@windows.example", "kind": "Home Phone",
                "phone": "555-0177"}

    def prepare(self, home, is_replay):
        self.earlier = self.contacts(is_replay)

    def open(self, session):
        person = session.person
        session.open("evolution", "-c", "contacts", title="Contacts")
        for name in self.earlier:
            self.begin(person, name)
            person.click("Save", "push button")
            person.see_window("Contacts")

    def begin(self, person, name):
        person.click("New", "push button")
        person.see_window("Contact Editor")
        person.type(name)

    def perform(self, person, values):
        self.begin(person, values["name"])
        person.click(EMAIL)
        person.type(values["email"])
        person.click("Business Phone", "combo box")
        person.click(values["kind"], "menu item")
        person.click(PHONE)
        person.type(values["phone"])
        person.click("Save", "push button")

    def stored(self, session):
        path = Path(session.session["XDG_DATA_HOME"]) / "evolution/addressbook/system/contacts.db"
        with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as book:
            cards = [card.replace("\r\n ", "") for card, in book.execute("SELECT vcard FROM folder_id")]
        return sorted(sorted(self.fields(card)) for card in cards)

    def fields(self, card):
        for line in card.splitlines():
            head, _, value = line.partition(":")
            key = head.split(";")[0]
            if value.strip(";") and key not in BOOKKEEPING:
                yield key, "".join(re.findall("WORK|HOME|CELL|FAX|OTHER", head)), value

    def expected(self, values, is_replay):
        kind = {"Mobile Phone": "CELL", "Home Phone": "HOME"}[values["kind"]]
        added = [("EMAIL", "WORK", values["email"]), ("FN", "", values["name"]), ("TEL", kind, values["phone"])]
        return sorted([added] + [[("FN", "", name)] for name in self.contacts(is_replay)])

    def contacts(self, is_replay):
        return ["Front Desk"] if is_replay else []
