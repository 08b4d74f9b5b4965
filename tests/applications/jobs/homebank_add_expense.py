from xml.etree import ElementTree

from job import Job


class AddExpense(Job):
    """Books an expense with its amount, way of payment and memo, and saves the file."""

    packages = ["homebank"]
    recorded = {"amount": "42.50", "payment": "Cash", "memo": "Garden hose"}
    replayed = {"amount": "118.25", "payment": "Debit card", "memo": "Winter tyres"}

    def prepare(self, home, is_replay):
        rows = "".join(f'<ope date="739000" amount="{amount}" account="1" paymode="{mode}" wording="{memo}"/>\n'
                       for memo, amount, mode in self.earlier(is_replay))
        (home / "money.xhb").write_text(
            '<?xml version="1.0"?>\n<homebank v="1.4" d="050602">\n<properties title="Family" curr="1"/>\n'
            '<cur key="1" iso="EUR" name="Euro" symb="E" syprf="0" dchar="." gchar="," frac="2" rate="0"/>\n'
            f'<account key="1" pos="1" type="1" curr="1" name="Current" initial="900"/>\n{rows}</homebank>\n')

    def open(self, session):
        session.open("homebank", self.home / "money.xhb", title="HomeBank")

    def perform(self, person, values):
        person.click("Add")
        person.see_window("Add transaction")
        person.click((490, 187), count=3)
        person.type(values["amount"])
        person.click("pm-none")
        person.click((500, 375))  # Cash
        person.click((550, 509))
        person.type(values["memo"])
        person.click("Add")
        person.click("Close")
        person.click("Save")

    def stored(self, session):
        rows = ElementTree.parse(self.home / "money.xhb").iter("ope")
        return sorted((row.get("wording"), float(row.get("amount")), int(row.get("paymode", 0)))
                      for row in rows)

    def expected(self, values, is_replay):
        mode = {"Cash": 3, "Debit card": 6}[values["payment"]]
        return sorted(self.earlier(is_replay) + [(values["memo"], -float(values["amount"]), mode)])

    def earlier(self, is_replay):
        return [("Bread", -3.5, 3)] + [("Rent", -400.0, 4), ("Cinema", -12.0, 3)] * is_replay
