import email

from job import Job


class SaveDraft(Job):
    """Writes a message, and keeps it as a draft."""

    packages = ["sylpheed", "libgail-common"]
    recorded = {"to": "mira@example.com", "subject": "Lunch on Friday", "body": "Shall we meet at noon?"}
    replayed = {"to": "tomas@example.com", "subject": "Your ladder", "body": "I will bring it back tomorrow."}

    def prepare(self, home, is_replay):
        profile = home / ".sylpheed-2.0"
        profile.mkdir()
        (profile / "sylpheedrc").write_text("[Common]\nauto_update_check=0\n")
        (profile / "accountrc").write_text(
            "[Account: 1]\naccount_name=Home\nname=Ada\naddress=ada@example.com\nprotocol=0\nis_default=1\n"
            "receive_server=example.com\nsmtp_server=example.com\n")
        (profile / "folderlist.xml").write_text(
            '<?xml version="1.0"?>\n<folderlist><folder type="mh" name="Mailbox" path="Mail">'
            + "".join(f'<folderitem type="{one}" name="{one}" path="{one}" />' for one in self.folders(home))
            + "</folder></folderlist>\n")
        for number in range(1, 5 if is_replay else 2):
            (home / f"Mail/inbox/{number}").write_text(
                f"From: bo@example.com\nSubject: News {number}\n\nHello\n")

    def open(self, session):
        session.open("sylpheed", title="Sylpheed")

    def perform(self, person, values):
        person.press("ctrl+m")
        person.see_window("Compose")
        for field, place in ("to", (350, 166)), ("subject", (350, 224)), ("body", (350, 400)):
            person.click(place)
            person.type(values[field])
        person.click((243, 97))  # Draft

    def stored(self, session):
        paths = [path for path in self.home.glob("Mail/*/[0-9]*") if path.parent.name != "inbox"]
        mails = [(path.parent.name, email.message_from_string(path.read_text())) for path in paths]
        return [(folder, one["To"], one["Subject"], one.get_payload().strip()) for folder, one in mails]

    def expected(self, values, is_replay):
        return [("draft", values["to"], values["subject"], values["body"])]

    def folders(self, home):
        for name in "inbox", "outbox", "draft", "queue", "trash":
            (home / "Mail" / name).mkdir(parents=True)
            yield name
