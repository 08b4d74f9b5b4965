from xml.etree import ElementTree

from job import Job

CATEGORIES = {"2": "Bills", "3": "Groceries", "4": "Travel"}


class AddExpense(Job):
    """Enters an expense with its cost and category, and saves the accounts."""

    packages = ["eqonomize"]
    recorded = {"description": "Weekly shopping", "cost": "42.75", "category": "Groceries"}
    replayed = {"description": "Train ticket", "cost": "118.25", "category": "Travel"}

    def prepare(self, home, is_replay):
        lines = ['<EqonomizeDoc version="1.5.3" revision="1" lastid="9"><currency code="USD"/>',
                 '<account id="1" name="Wallet" type="cash" initialbalance="900.00" currency="USD"/>']
        lines += [f'<category type="expenses" id="{key}" name="{name}"/>' for key, name in CATEGORIES.items()]
        lines += [f'<transaction type="expense" date="2024-03-04" category="2" from="1" cost="{cost}" '
                  f'description="{text}"/>' for text, cost, _ in self.earlier(is_replay)]
        (home / "household.eqz").write_text("\n".join(lines) + "\n</EqonomizeDoc>\n")

    def open(self, session):
        session.open("eqonomize", session.home / "household.eqz", title="household")

    def perform(self, person, values):
        person.click("Expenses", "page tab")
        person.click((571, 567))
        person.type(values["description"])
        person.press("Tab")
        person.type(values["cost"])
        person.click("Bills", "combo box")
        person.click(values["category"], "list item")
        person.click("Add", "push button")
        person.click("Save", "push button")

    def stored(self, session):
        root = ElementTree.parse(session.home / "household.eqz").getroot()
        names = {one.get("id"): one.get("name") for one in root.iter("category")}
        return sorted((one.get("description"), f"{float(one.get('cost')):.2f}", names.get(one.get("category")),
                       one.get("from"), one.get("quantity", "1"), one.get("payee", ""), one.get("comment", ""))
                      for one in root.iter("transaction"))

    def expected(self, values, is_replay):
        rows = self.earlier(is_replay) + [(values["description"], values["cost"], values["category"])]
        return sorted(row + ("1", "1", "", "") for row in rows)

    def earlier(self, is_replay):
        more = [("Heating", "80.00", "Bills"), ("Water", "19.50", "Bills")] if is_replay else []
        return more + [("Electricity", "55.00", "Bills")]
