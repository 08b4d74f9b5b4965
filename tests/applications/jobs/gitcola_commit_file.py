import subprocess

from job import Job


class CommitFile(Job):
    """Stages one of several changed files, and commits it."""

    packages = ["git-cola"]
    recorded = {"summary": "Add the lentil soup", "details": "It serves four."}
    replayed = {"summary": "Correct the salt", "details": "One spoon is enough."}

    def prepare(self, home, is_replay):
        (home / "recipes").mkdir()
        paths = [home / "recipes" / name for name in ["cake.txt", "soup.txt"] + ["bread.txt"] * is_replay]
        self.git("init", "-b", "main")
        self.git("config", "user.name", "Ada")
        self.git("config", "user.email", "ada@example.com")
        for path in paths:
            path.write_text("Water\n")
        self.git("add", ".")
        self.git("commit", "-m", "Begin")
        for path in paths:
            path.write_text("Water\nSalt\n")

    def open(self, session):
        session.open("git-cola", title="git-cola")
        session.person.click((403, 659))  # Open
        session.person.type(str(self.home / "recipes"))
        session.person.press("Return")
        session.person.see_window("recipes")

    def perform(self, person, values):
        person.click((55, 106), button=3)  # soup.txt
        person.click((110, 119))  # Stage Selected
        person.click((400, 73))
        person.type(values["summary"])
        person.click((400, 200))
        person.type(values["details"])
        person.click((612, 73))  # Commit

    def stored(self, session):
        commit = self.git("log", "--format=%s|%b", "--name-only", "-1").split("\n")
        return commit, self.git("diff", "--name-only")

    def expected(self, values, is_replay):
        commit = [f"{values['summary']}|{values['details']}", "", "", "soup.txt", ""]
        return commit, "bread.txt\n" * is_replay + "cake.txt\n"

    def git(self, *words):
        return subprocess.check_output(["git", *words], cwd=self.home / "recipes", text=True)
