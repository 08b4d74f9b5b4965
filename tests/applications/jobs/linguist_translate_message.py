from xml.etree import ElementTree

from job import Job


class TranslateMessage(Job):
    """Translates one message of a program, marks it as done, and saves."""

    packages = ["linguist-qt6"]
    recorded = {"translation": "Rechnung drucken", "comment": "Wording agreed"}
    replayed = {"translation": "Beleg ausgeben", "comment": "Shorter for the toolbar"}

    def prepare(self, home, is_replay):
        text = '<?xml version="1.0" encoding="utf-8"?>\n<TS version="2.1" language="de" sourcelanguage="en">'
        for context, sources in self.contexts(is_replay).items():
            messages = "".join(f'<message><source>{source}</source><translation type="unfinished"/></message>'
                               for source in sources)
            text += f"<context><name>{context}</name>{messages}</context>"
        (home / "shop_de.ts").write_text(text + "</TS>\n")

    def open(self, session):
        session.open("/usr/lib/qt6/bin/linguist", session.home / "shop_de.ts", title="shop_de")
        # The pane for source code crowds out the editor.
        session.person.click((1212, 124))

    def perform(self, person, values):
        person.click("Checkout")
        person.click("Print invoice")
        person.click((851, 426))
        person.type(values["translation"])
        person.click((851, 476))
        person.type(values["comment"])
        person.click("Done", "push button")
        person.click("File")
        person.click("Save", "menu item")

    def stored(self, session):
        messages = ElementTree.parse(session.home / "shop_de.ts").iter("message")
        return {one.findtext("source"): (one.findtext("translation"), one.findtext("translatorcomment", ""),
                                         one.find("translation").get("type")) for one in messages}

    def expected(self, values, is_replay):
        sources = [source for group in self.contexts(is_replay).values() for source in group]
        changed = {"Print invoice": (values["translation"], values["comment"], None)}
        return dict.fromkeys(sources, ("", "", "unfinished")) | changed

    def contexts(self, is_replay):
        contexts = {"Basket": ["Add item"], "Checkout": ["Choose a date", "Print invoice", "Thank you"]}
        if is_replay:
            contexts["Checkout"].insert(0, "Apply voucher")
            return {"Account": ["Change address"]} | contexts
        return contexts
