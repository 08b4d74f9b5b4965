from job import Job

SETTINGS = """[Globals]
DefaultAddressBook=address-book-0

[address-book-0]
Type=LibBalsaAddressBookVcard
Name=Suppliers
Path={path}
ExpandAliases=true
"""


class AddContact(Job):
    """Adds a supplier to the address book."""

    packages = ["balsa"]
    recorded = {"name": "Order Desk", "company": "Paper Mill", "address": "orders@mill.example"}
    replayed = {"name": "Repair Service", "company": "Lift Works", "address": "repairs@lifts.example"}

    def prepare(self, home, is_replay):
        (home / ".balsa").mkdir()
        (home / ".balsa/config").write_text(SETTINGS.format(path=home / "suppliers.vcf"))
        cards = [f"BEGIN:VCARD\nFN:{name}\nORG:{company}\nEMAIL;INTERNET:{address}\nEND:VCARD\n"
                 for name, company, address in self.earlier(is_replay)]
        (home / "suppliers.vcf").write_text("".join(cards))

    def open(self, session):
        session.open("balsa-ab", title="Suppliers")

    def perform(self, person, values):
        person.click("Entry")
        person.click("New Entry")
        person.type(values["name"])
        person.click((779, 519))
        person.type(values["company"])
        person.click((779, 554))
        person.press("Return")
        person.type(values["address"])
        person.press("Return")
        person.click((519, 637))

    def stored(self, session):
        cards = (session.home / "suppliers.vcf").read_text().split("END:VCARD")[:-1]
        wanted = ("FN:", "ORG:", "EMAIL", "NICKNAME")
        return sorted(tuple(line.split(":", 1)[1] for key in wanted for line in card.splitlines()
                            if line.startswith(key)) for card in cards)

    def expected(self, values, is_replay):
        return sorted(self.earlier(is_replay) + [(values["name"], values["company"], values["address"])])

    def earlier(self, is_replay):
        more = [("Accounts Office", "City Water", "bills@water.example")] if is_replay else []
        return more + [("Front Desk", "Harbour Hotel", "desk@hotel.example")]
