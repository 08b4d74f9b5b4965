from xml.etree import ElementTree

from job import Job


class AddIdea(Job):
    """Adds an idea with a detail under it to a mind map, and saves it."""

    packages = ["freeplane", "default-jre"]
    recorded = {"idea": "Catering", "detail": "Order sandwiches"}
    replayed = {"idea": "Transport", "detail": "Hire a coach"}

    def prepare(self, home, is_replay):
        nodes = "".join(f'<node TEXT="{text}" POSITION="right"/>' for text in self.ideas(is_replay))
        (home / "outing.mm").write_text(
            f'<map version="freeplane 1.7.0">\n<node TEXT="Outing">{nodes}</node></map>')

    def open(self, session):
        settings = session.home / session.session["XDG_CONFIG_HOME"] / "freeplane/1.7.x"
        settings.mkdir(parents=True)
        (settings / "auto.properties").write_text("check_updates_automatically=false\n")
        session.open("freeplane", session.home / "outing.mm", title="outing")

    def perform(self, person, values):
        person.press("Escape", "Insert")
        person.type(values["idea"])
        person.press("Return", "Insert")
        person.type(values["detail"])
        person.press("Return", "ctrl+s")

    def stored(self, session):
        def tree(node):
            return node.get("TEXT"), sorted(tree(child) for child in node.findall("node"))

        return tree(ElementTree.parse(session.home / "outing.mm").find("node"))

    def expected(self, values, is_replay):
        earlier = [(text, []) for text in self.ideas(is_replay)]
        return "Outing", sorted(earlier + [(values["idea"], [(values["detail"], [])])])

    def ideas(self, is_replay):
        return ["Budget", "Guests", "Venue"] if is_replay else ["Venue"]
