import re

from job import Job


class AddBook(Job):
    """Adds a book to a bibliography database, and saves it."""

    packages = ["jabref", "default-jre"]
    recorded = {"title": "Garden Ponds", "publisher": "Meadow Press", "year": "2014"}
    replayed = {"title": "Mountain Railways", "publisher": "Summit Books", "year": "1998"}

    def prepare(self, home, is_replay):
        entries = [f"@Book{{book{year},\n  title = {{{title}}},\n  publisher = {{{publisher}}},\n"
                   f"  year = {{{year}}},\n}}\n" for title, publisher, year in self.earlier_books(is_replay)]
        (home / "sources.bib").write_text("% Encoding: UTF-8\n\n" + "\n".join(entries))

    def open(self, session):
        session.open("jabref", session.home / "sources.bib", title="sources.bib")

    def perform(self, person, values):
        person.press("ctrl+n")
        person.click("Book", "push button")
        person.type(values["title"])
        person.press("Tab")
        person.type(values["publisher"])
        person.press("Tab")
        person.type(values["year"])
        person.click((81, 64))

    def stored(self, session):
        entries = re.findall(r"(?ms)^@(?!Comment)(\w+)\{(.*?)^\}", (session.home / "sources.bib").read_text())
        return sorted((kind, sorted(re.findall(r"(\w+) *= \{(.*)\}", fields))) for kind, fields in entries)

    def expected(self, values, is_replay):
        books = self.earlier_books(is_replay) + [(values["title"], values["publisher"], values["year"])]
        return sorted(("Book", sorted(zip(("title", "publisher", "year"), book))) for book in books)

    def earlier_books(self, is_replay):
        more = [("Bread at Home", "Oven House", "2020"), ("Coastal Birds", "Shore Press", "2003")]
        return (more if is_replay else []) + [("Star Atlas", "Night Editions", "1987")]
