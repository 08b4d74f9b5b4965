from xml.etree import ElementTree

from job import Job

EDIT, CREATE_GLOSSARY_ENTRY = (82, 29), (155, 251)
PROJECT = """<?xml version="1.0" encoding="UTF-8"?>
<omegat><project version="1.0"><source_dir>__DEFAULT__</source_dir><target_dir>__DEFAULT__</target_dir>
<tm_dir>__DEFAULT__</tm_dir><glossary_dir>__DEFAULT__</glossary_dir><glossary_file>__DEFAULT__</glossary_file>
<dictionary_dir>__DEFAULT__</dictionary_dir><source_lang>EN-GB</source_lang><target_lang>DE-DE</target_lang>
<sentence_seg>true</sentence_seg></project></omegat>"""


class AddTerm(Job):
    """Translates a project's first sentence, adds a term to its glossary, and saves."""

    packages = ["omegat", "default-jre", "libatk-wrapper-java", "libatk-wrapper-java-jni"]
    recorded = {"sentence": "Den Deckel abnehmen", "term": "lid", "meaning": "Klappe"}
    replayed = {"sentence": "Entfernen Sie die Haube", "term": "tank", "meaning": "Kanister"}

    def prepare(self, home, is_replay):
        project = home / "manual"
        for folder in ("source", "target", "tm", "glossary", "dictionary", "omegat"):
            (project / folder).mkdir(parents=True)
        (project / "omegat.project").write_text(PROJECT)
        more = "\nWipe the filter\n\nClose the valve\n" if is_replay else ""
        (project / "source/care.txt").write_text(f"Remove the lid\n\nRinse the tank\n{more}")
        terms = "".join(f"{term}\t{meaning}\n" for term, meaning in self.terms(is_replay))
        (project / "glossary/glossary.txt").write_text(terms)

    def open(self, session):
        session.open("omegat", session.home / "manual", title="Project Files")
        session.person.press("Escape")
        session.person.see_window("manual")

    def perform(self, person, values):
        person.press("ctrl+a")
        person.type(values["sentence"])
        person.click(EDIT)
        person.click(CREATE_GLOSSARY_ENTRY)
        person.see_window("lossary")
        person.type(values["term"])
        person.press("Tab")
        person.type(values["meaning"])
        person.press("Return")
        person.press("ctrl+s")

    def stored(self, session):
        project = session.home / "manual"
        lines = (project / "glossary/glossary.txt").read_text(encoding="utf-8-sig").splitlines()
        memory = project / "omegat/project_save.tmx"
        units = ElementTree.parse(memory).iter("tu") if memory.exists() else []
        return ([tuple(line.rstrip().split("\t")) for line in lines if line],
                [[one.text for one in unit.iter("seg")] for unit in units])

    def expected(self, values, is_replay):
        terms = self.terms(is_replay) + [(values["term"], values["meaning"])]
        return terms, [["Remove the lid", values["sentence"]]]

    def terms(self, is_replay):
        return [("valve", "Ventil"), ("hose", "Schlauch")] if is_replay else [("hose", "Schlauch")]
