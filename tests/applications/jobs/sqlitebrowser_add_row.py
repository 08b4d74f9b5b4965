import contextlib
import sqlite3

from job import Job


class AddRow(Job):
    """Types a new row into a table's grid, and writes it."""

    packages = ["sqlitebrowser"]
    recorded = {"name": "Harbour Bakery", "city": "Porto"}
    replayed = {"name": "Valley Garage", "city": "Lyon"}

    def prepare(self, home, is_replay):
        with contextlib.closing(sqlite3.connect(home / "shops.db")) as database, database:
            database.execute("create table shops (name text, city text)")
            database.executemany("insert into shops values (?, ?)", self.rows(is_replay))

    def open(self, session):
        session.open("sqlitebrowser", "-t", "shops", session.home / "shops.db", title="DB Browser")
        session.person.see("New Record")

    def perform(self, person, values):
        person.click("New Record")
        person.click("NULL", "table cell")
        person.type(values["name"])
        person.press("Tab")
        person.type(values["city"])
        person.press("Return")
        person.click("Write Changes", "push button")

    def stored(self, session):
        with contextlib.closing(sqlite3.connect(session.home / "shops.db")) as database:
            return database.execute("select * from shops").fetchall()

    def expected(self, values, is_replay):
        return self.rows(is_replay) + [(values["name"], values["city"])]

    def rows(self, is_replay):
        return [("City Library", "Oslo")] + [("Corner Shop", "Leeds")] * is_replay
