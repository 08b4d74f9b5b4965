import re

from job import Job

HEADER = r'''msgid ""
msgstr ""
"Project-Id-Version: shop\n"
"Language: de\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
'''


class TranslateString(Job):
    """Translates one string of a catalogue, marks it as needing work, and saves it."""

    packages = ["poedit"]
    recorded = {"translation": "Warenkorb"}
    replayed = {"translation": "Einkaufswagen"}

    def prepare(self, home, is_replay):
        entries = "".join(f'\nmsgid "{source}"\nmsgstr "{text}"\n' for source, text in self.strings(is_replay))
        (home / "de.po").write_text(HEADER + entries)

    def open(self, session):
        session.open("poedit", session.home / "de.po", title="de.po")

    def perform(self, person, values):
        person.click("Shopping basket")
        person.click((540, 712))
        person.type(values["translation"])
        person.click("Edit")
        person.click("Translation Needs Work")
        person.click("File")
        person.click("Save")

    def stored(self, session):
        entries = re.findall(r'(#, fuzzy\n)?msgid "(.+)"\nmsgstr "(.*)"', (session.home / "de.po").read_text())
        return [(source, text, bool(fuzzy)) for fuzzy, source, text in entries]

    def expected(self, values, is_replay):
        return [(source, values["translation"], True) if source == "Shopping basket" else (source, text, False)
                for source, text in self.strings(is_replay)]

    def strings(self, is_replay):
        more = [("Price", "Preis"), ("Wish list", "")] if is_replay else []
        return [("Welcome", "Willkommen"), *more, ("Shopping basket", ""), ("Invoice", "")]
