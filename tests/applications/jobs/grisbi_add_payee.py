from xml.etree import ElementTree

from job import Job


class AddPayee(Job):
    """Adds a payee with a description to the accounts, and saves them."""

    packages = ["grisbi"]
    recorded = {"name": "Corner Shop", "note": "Weekly groceries"}
    replayed = {"name": "Water Works", "note": "Quarterly bill"}

    def prepare(self, home, is_replay):
        payees = "".join(f'<Party Nb="{n}" Na="{name}" Txt="{note}"/>'
                         for n, (name, note) in enumerate(self.earlier(is_replay), 1))
        (home / "house.gsb").write_text(
            '<?xml version="1.0"?>\n<Grisbi>\n<General File_version="2.0.0" Grisbi_version="2.0.5" '
            'File_title="House" Party_list_currency_number="1" Category_list_currency_number="1" '
            'Budget_list_currency_number="1"/>\n'
            '<Account Name="Current" Number="1" Kind="0" Currency="1" Initial_balance="100.00"/>\n'
            f'<Currency Nb="1" Na="Euro" Co="E" Ico="EUR" Fl="2"/>\n{payees}\n</Grisbi>\n')

    def open(self, session):
        session.open("grisbi", session.home / "house.gsb", title="Welcome")
        for button in ("Forward", "Forward", "Cancel"):
            session.person.click(button)
        session.person.click("Open", "push button")
        session.person.type(f"{session.home}/house.gsb")
        session.person.press("Return")

    def perform(self, person, values):
        person.click("Payees")
        person.click("New payee", "push button")
        person.press("ctrl+a")
        person.type(values["name"])
        person.press("Tab")
        person.type(values["note"])
        person.click("Apply")
        person.click("File")
        person.click("Save")
        person.click("Save", "push button")

    def stored(self, session):
        root = ElementTree.parse(session.home / "house.gsb")
        return sorted((one.get("Na"), one.get("Txt")) for one in root.iter("Party"))

    def expected(self, values, is_replay):
        return sorted(self.earlier(is_replay) + [(values["name"], values["note"])])

    def earlier(self, is_replay):
        return [("Bakery", "Bread")] + [("Garage", "Repairs")] * is_replay
