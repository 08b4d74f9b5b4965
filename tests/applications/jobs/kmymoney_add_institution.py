from pathlib import Path
from xml.etree import ElementTree

from job import Job

NAME, CITY, ROUTING_NUMBER = (773, 275), (773, 304), (773, 420)
GROUPS = {"Asset": 9, "Liability": 10, "Expense": 13, "Income": 12, "Equity": 16}
BOOK = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE KMYMONEY-FILE>
<KMYMONEY-FILE><FILEINFO><CREATION_DATE date="2024-01-01"/><LAST_MODIFIED_DATE date="2024-01-01"/>
<VERSION id="1"/><FIXVERSION id="5"/></FILEINFO><USER name="Household" email=""><ADDRESS/></USER>
<INSTITUTIONS>{}</INSTITUTIONS><ACCOUNTS>{}</ACCOUNTS>
<KEYVALUEPAIRS><PAIR key="kmm-baseCurrency" value="EUR"/></KEYVALUEPAIRS>
<CURRENCIES><CURRENCY id="EUR" name="Euro" symbol="E" type="3" saf="100" scf="100" pp="4"/></CURRENCIES>
</KMYMONEY-FILE>"""
BANK = '<INSTITUTION id="I{:06}" name="{}" sortcode="{}"><ADDRESS city="{}"/><ACCOUNTIDS/></INSTITUTION>'
GROUP = '<ACCOUNT id="AStd::{0}" name="{0}" type="{1}" currency="EUR" parentaccount="" institution=""/>'


class AddInstitution(Job):
    """Adds a bank with its city and routing number to the household's books, and saves them."""

    packages = ["kmymoney", "breeze-icon-theme"]
    recorded = {"name": "Harbour Savings", "city": "Eastport", "code": "204060"}
    replayed = {"name": "Valley Mutual", "city": "Westbridge", "code": "773311"}

    def prepare(self, home, is_replay):
        banks = "".join(BANK.format(number, *bank) for number, bank in enumerate(self.banks(is_replay), 1))
        groups = "".join(GROUP.format(*group) for group in GROUPS.items())
        (home / "books.xml").write_text(BOOK.format(banks, groups))

    def open(self, session):
        settings = "[General Options]\nFirstTimeRun=false\n[TipOfDay]\nRunOnStart=false\n"
        (Path(session.session["XDG_CONFIG_HOME"]) / "kmymoneyrc").write_text(settings)
        session.open("kmymoney", session.home / "books.xml", title="books.xml")

    def perform(self, person, values):
        person.click("Institution")
        person.click("New institution...")
        person.see_window("New Institution")
        person.click(NAME)
        person.type(values["name"])
        person.click(CITY)
        person.type(values["city"])
        person.click(ROUTING_NUMBER)
        person.type(values["code"])
        person.click("OK")
        person.click("Save", "push button")

    def stored(self, session):
        book = ElementTree.parse(session.home / "books.xml")
        return sorted((one.get("name"), one.get("sortcode"), one.find("ADDRESS").get("city"))
                      for one in book.iter("INSTITUTION"))

    def expected(self, values, is_replay):
        return sorted(self.banks(is_replay) + [(values["name"], values["code"], values["city"])])

    def banks(self, is_replay):
        more = [("Coastal Credit", "550012", "Saltby")] if is_replay else []
        return [("Town Bank", "101010", "Midvale")] + more
