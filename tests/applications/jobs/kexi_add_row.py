import sqlite3
from contextlib import closing

from job import Job


class AddRow(Job):
    """Adds a row to a table of stock."""

    packages = ["kexi"]
    recorded = {"item": "Staples", "count": "40"}
    replayed = {"item": "Envelopes", "count": "125"}

    def prepare(self, home, is_replay):
        with closing(sqlite3.connect(home / "office.kexi")) as database, database:
            database.executescript(SCHEMA)
            database.executemany("insert into stock (item, amount) values (?, ?)", self.earlier(is_replay))

    def open(self, session):
        session.open("kexi", session.home / "office.kexi", title="Kexi")

    def perform(self, person, values):
        person.click("stock", count=2)
        person.click((728, 833))
        person.type(values["item"])
        person.press("Tab")
        person.type(values["count"])
        person.click("Save Record")

    def stored(self, session):
        with closing(sqlite3.connect(session.home / "office.kexi")) as database:
            return database.execute("select item, amount from stock").fetchall()

    def expected(self, values, is_replay):
        return self.earlier(is_replay) + [(values["item"], int(values["count"]))]

    def earlier(self, is_replay):
        return [("Pencils", 12)] + [("Folders", 30), ("Stamps", 8)] * is_replay


SCHEMA = """
create table kexi__db (db_property text, db_value clob);
insert into kexi__db values ('kexidb_major_ver', '1'), ('kexidb_minor_ver', '10'),
    ('kexiproject_major_ver', '1'), ('kexiproject_minor_ver', '0'), ('project_caption', 'Office');
create table kexi__objects (o_id integer primary key, o_type byte, o_name text, o_caption text, o_desc clob);
insert into kexi__objects values (1, 1, 'stock', 'Stock', '');
create table kexi__objectdata (o_id integer, o_data clob, o_sub_id text);
create table kexi__fields (t_id integer, f_type byte, f_name text, f_length integer, f_precision integer,
    f_constraints integer, f_options integer, f_default text, f_order integer, f_caption text, f_help clob);
insert into kexi__fields values (1, 11, 'item', 0, 0, 0, 0, null, 0, 'Item', ''),
    (1, 3, 'amount', 0, 0, 0, 0, null, 1, 'Amount', '');
create table stock (item text, amount integer);
"""
