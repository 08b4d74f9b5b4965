import contextlib
import shutil
import sqlite3
import tempfile

from job import Job


class AddBookmark(Job):
    """Bookmarks the open page under a name of one's own, in a chosen folder."""

    packages = ["firefox-esr"]
    recorded = {"name": "Soup for Sunday", "folder": "Other Bookmarks"}
    replayed = {"name": "Quick supper", "folder": "Bookmarks Menu"}

    def prepare(self, home, is_replay):
        steps = "<p>Stir.</p>" * (1 + is_replay)
        (home / "recipe.html").write_text(f"<title>Recipe</title><h1>Soup</h1>{steps}")
        profile = home / ".mozilla/firefox/main"
        profile.mkdir(parents=True)
        (profile.parent / "profiles.ini").write_text(
            "[General]\nStartWithLastProfile=1\n"
            "[Profile0]\nName=default-esr\nIsRelative=1\nPath=main\nDefault=1\n")
        (profile / "user.js").write_text(
            'user_pref("browser.aboutwelcome.enabled", false);\n'
            'user_pref("browser.preonboarding.enabled", false);\n'
            'user_pref("datareporting.policy.dataSubmissionEnabled", false);\n')

    def open(self, session):
        session.open("firefox-esr", self.home / "recipe.html", title="Recipe")

    def perform(self, person, values):
        # The star. Its panel closes by itself unless the pointer goes there soon.
        person.act("mousemove", 1121, 116, "sleep", 0.25, "click", 1, "sleep", 1.5, "mousemove", 980, 228)
        person.see("Save")
        person.click((980, 228), count=3)  # Name
        person.type(values["name"])
        person.click((950, 297))  # Location
        person.click(values["folder"])
        person.click("Save")

    def stored(self, session):
        with tempfile.TemporaryDirectory() as copy:
            for path in self.home.glob(".mozilla/firefox/*/places.sqlite*"):
                shutil.copy(path, copy)
            with contextlib.closing(sqlite3.connect(f"{copy}/places.sqlite")) as places:
                return places.execute(
                    "SELECT mark.title, folder.title FROM moz_bookmarks mark, moz_bookmarks folder,"
                    " moz_places page"
                    " WHERE folder.id = mark.parent AND page.id = mark.fk AND url LIKE 'file:%'").fetchall()

    def expected(self, values, is_replay):
        return [(values["name"], {"Other Bookmarks": "unfiled", "Bookmarks Menu": "menu"}[values["folder"]])]
