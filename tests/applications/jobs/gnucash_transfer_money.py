import gzip
from fractions import Fraction
from hashlib import md5
from xml.etree import ElementTree

from job import Job

SPACES = {name: f"http://www.gnucash.org/XML/{name}"
          for name in ("gnc", "act", "book", "cmdty", "trn", "split")}
CURRENCY = "<cmdty:space>CURRENCY</cmdty:space><cmdty:id>USD</cmdty:id>"


def guid(name):
    return md5(name.encode()).hexdigest()


class TransferMoney(Job):
    """Books a dated transfer from the current account to the savings account, and saves the book."""

    packages = ["gnucash"]
    recorded = {"amount": "150", "date": "03/14/26", "description": "Holiday fund"}
    replayed = {"amount": "275", "date": "04/22/26", "description": "Roof reserve"}

    def prepare(self, home, is_replay):
        accounts = "".join(
            f'<gnc:account version="2.0.0"><act:name>{name}</act:name>'
            f'<act:id type="guid">{guid(name)}</act:id><act:type>BANK</act:type>'
            f"<act:commodity>{CURRENCY}</act:commodity><act:commodity-scu>100</act:commodity-scu>"
            f'<act:parent type="guid">{guid("root")}</act:parent></gnc:account>\n'
            for name in self.accounts(is_replay))
        spaces = " ".join(f'xmlns:{name}="{address}"' for name, address in SPACES.items())
        (home / "household.gnucash").write_text(f"""<?xml version="1.0" encoding="utf-8" ?>
<gnc-v2
 {spaces}>
<gnc:book version="2.0.0"><book:id type="guid">{guid("book")}</book:id>
<gnc:commodity version="2.0.0">{CURRENCY}</gnc:commodity>
<gnc:account version="2.0.0"><act:name>Root Account</act:name><act:id type="guid">{guid("root")}</act:id>
<act:type>ROOT</act:type></gnc:account>
{accounts}</gnc:book></gnc-v2>
""")

    def open(self, session):
        session.open("gnucash", session.home / "household.gnucash", title="")
        session.person.see("Savings")
        x, y = session.person.see("Next")
        session.person.click((x + 102, y))  # Closes the tip of the day.
        session.person.see_window("household")

    def perform(self, person, values):
        person.press("ctrl+t")
        person.see_window("Transfer Funds")
        person.type(values["amount"])
        person.press("Tab")
        person.type(values["date"])
        x, y = person.see("Description", "label")
        person.click((x + 200, y))
        person.type(values["description"])
        person.click("Current", nth=1)
        person.click("Savings")
        person.click("OK")
        person.click("Save", "push button")

    def stored(self, session):
        data = (session.home / "household.gnucash").read_bytes()
        root = ElementTree.fromstring(gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data)
        names = {one.findtext("{*}id"): one.findtext("{*}name")
                 for one in root.iterfind("*/gnc:account", SPACES)}
        transfers = [
            (one.findtext("{*}date-posted/{*}date")[:10], one.findtext("{*}description"),
             one.findtext("{*}num", ""), [memo.text for memo in one.iterfind(".//{*}memo")],
             {names[split.findtext("{*}account")]: Fraction(split.findtext("{*}value"))
              for split in one.find("{*}splits")})
            for one in root.iterfind("*/gnc:transaction", SPACES)]
        return sorted(names.values()), transfers

    def expected(self, values, is_replay):
        month, day, year = values["date"].split("/")
        amount = Fraction(values["amount"])
        splits = {"Current": -amount, "Savings": amount}
        transfer = (f"20{year}-{month}-{day}", values["description"], "", [], splits)
        return sorted(["Root Account", *self.accounts(is_replay)]), [transfer]

    def accounts(self, is_replay):
        return ["Business", "Current", "Deposit", "Savings"] if is_replay else ["Current", "Savings"]
