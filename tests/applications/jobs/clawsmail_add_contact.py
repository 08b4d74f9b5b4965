from xml.etree import ElementTree

from job import Job


class AddContact(Job):
    """Adds a contact with an address to an address book."""

    packages = ["claws-mail"]
    recorded = {"name": "Front Desk", "address": "desk@example.org"}
    replayed = {"name": "Print Shop", "address": "print@example.net"}

    def prepare(self, home, is_replay):
        folder = home / ".claws-mail"
        (folder / "addrbook").mkdir(parents=True)
        (home / "Mail/inbox").mkdir(parents=True)
        (folder / "clawsrc").write_text("[Common]\nconfig_version=4\n")
        (folder / "accountrc").write_text(
            "[Account: 1]\naccount_name=Office\naddress=office@example.org\nprotocol=5\nconfig_version=4\n")
        (folder / "folderlist.xml").write_text(
            '<?xml version="1.0"?>\n<folderlist config_version="4">'
            '<folder type="mh" name="Mail" path="Mail"/></folderlist>')
        (folder / "addrbook/addrbook--index.xml").write_text(
            '<?xml version="1.0"?>\n<addressbook><book_list>'
            '<book name="Suppliers" file="addrbook-000001.xml"/></book_list></addressbook>')
        people = "".join(
            f'<person uid="{10 + n}" cn="{name}"><address-list><address uid="{20 + n}" email="{address}"/>'
            '</address-list></person>' for n, (name, address) in enumerate(self.earlier(is_replay)))
        (folder / "addrbook/addrbook-000001.xml").write_text(
            f'<?xml version="1.0"?>\n<address-book name="Suppliers">{people}</address-book>')

    def open(self, session):
        session.open("claws-mail", title="Claws Mail")

    def perform(self, person, values):
        person.click("Tools", "menu")
        person.click("Address book", "menu item")
        person.click((140, 293))
        person.click("New", "push button")
        person.click((878, 366))
        person.type(values["name"])
        person.click("Email Addresses")
        person.click((715, 454))
        person.type(values["address"])
        person.click("Add")
        person.click("OK")
        person.click("Close", "push button")

    def stored(self, session):
        root = ElementTree.parse(session.home / ".claws-mail/addrbook/addrbook-000001.xml")
        return sorted((one.get("cn"), *(address.get("email") for address in one.iter("address")))
                      for one in root.iter("person"))

    def expected(self, values, is_replay):
        return sorted(self.earlier(is_replay) + [(values["name"], values["address"])])

    def earlier(self, is_replay):
        return [("Bakery", "bread@example.org")] + [("Garage", "cars@example.org")] * is_replay
