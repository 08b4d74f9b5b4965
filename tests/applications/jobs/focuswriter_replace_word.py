from job import Job


class ReplaceWord(Job):
    """Replaces a word throughout a draft, matching whole words only, and saves it."""

    packages = ["focuswriter"]
    recorded = {"old": "cart", "new": "wagon"}
    replayed = {"old": "mill", "new": "barn"}

    def prepare(self, home, is_replay):
        (home / "draft.txt").write_text(self.draft(is_replay, "cart", "mill"))

    def open(self, session):
        session.open("focuswriter", session.home / "draft.txt", title="draft.txt")

    def perform(self, person, values):
        person.press("ctrl+r")
        person.type(values["old"])
        person.press("Tab")
        person.type(values["new"])
        person.click("Whole words only")
        person.click("Replace All")
        person.click("Yes")
        person.click("Close", "push button")
        person.press("ctrl+s")

    def stored(self, session):
        return (session.home / "draft.txt").read_text(encoding="utf-8-sig").strip()

    def expected(self, values, is_replay):
        words = {"cart": "cart", "mill": "mill", values["old"]: values["new"]}
        return self.draft(is_replay, **words).strip()

    def draft(self, is_replay, cart, mill):
        more = f"By noon the {mill} was quiet.\n" if is_replay else ""
        return f"The {cart} stood by the {mill}.\n{more}A carton of millet fell off the {cart} at the {mill}.\n"
