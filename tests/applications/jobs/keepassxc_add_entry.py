import csv
import subprocess

from job import Job

PASSWORD = "madeup"


class AddEntry(Job):
    """Adds a login to a group of a password database, which saves itself."""

    packages = ["keepassxc"]
    recorded = {"title": "Library", "user": "mira", "url": "https://example.com/books"}
    replayed = {"title": "Gym", "user": "tomas", "url": "https://example.com/sport"}

    def prepare(self, home, is_replay):
        self.cli("db-create", "--set-password", "--decryption-time", "100", "logins.kdbx")
        for group in ["Banking"] * is_replay + ["Work", "Leisure"]:
            self.edit("mkdir", group)
        for title in self.earlier(is_replay):
            self.edit("add", f"Leisure/{title}")

    def open(self, session):
        session.open("keepassxc", self.home / "logins.kdbx", title="KeePassXC")
        session.person.type(PASSWORD)
        session.person.press("Return")

    def perform(self, person, values):
        person.click((412, 324))  # Leisure
        person.click((494, 210))  # New entry
        person.type(values["title"])
        person.click((760, 331))
        person.type(values["user"])
        person.click((760, 409))
        person.type(values["url"])
        person.click((955, 709))  # OK

    def stored(self, session):
        rows = csv.DictReader(self.edit("export", "--format", "csv").splitlines())
        return sorted((row["Group"].split("/")[-1], row["Title"], row["Username"], row["URL"]) for row in rows)

    def expected(self, values, is_replay):
        earlier = [("Leisure", title, "", "") for title in self.earlier(is_replay)]
        return sorted(earlier + [("Leisure", values["title"], values["user"], values["url"])])

    def earlier(self, is_replay):
        return ["Cinema"] + ["Chess club", "Pool"] * is_replay

    def edit(self, command, *words):
        return self.cli(command, "logins.kdbx", *words)

    def cli(self, *words):
        return subprocess.check_output(["keepassxc-cli", *words], cwd=self.home, text=True,
                                       input=f"{PASSWORD}\n" * 2, stderr=subprocess.DEVNULL)
