"""Fails if a string of the sources is missing from a translation, untranslated, or has lost a placeholder."""

import pathlib
import re
import subprocess
import sys
import tempfile
from xml.etree import ElementTree

Key = tuple[str, str]


def messages(path: pathlib.Path) -> dict[Key, ElementTree.Element]:
    return {(context.findtext("name", ""), message.findtext("source", "")): message
            for context in ElementTree.parse(path).iter("context") for message in context.iter("message")}


def placeholders(text: str) -> list[str]:
    return sorted(re.findall(r"%[0-9n]", text))


def problem(source: str, message: ElementTree.Element | None) -> str | None:
    translation = None if message is None else message.find("translation")
    if translation is None:
        return "missing"
    texts = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") or not all(text.strip() for text in texts):
        return "untranslated"
    if any(placeholders(text) != placeholders(source) for text in texts):
        return "placeholders differ"
    return None


def main() -> None:
    lupdate, root = sys.argv[1], pathlib.Path(sys.argv[2])
    with tempfile.TemporaryDirectory() as scratch:
        fresh = pathlib.Path(scratch, "sources.ts")
        subprocess.run([lupdate, "-silent", "-I", root, root / "app", root / "recorder/show", "-ts", fresh],
                       check=True)
        wanted = messages(fresh)
    catalogues = sorted((root / "translations").glob("clawdcursor_*.ts"))
    if not wanted or not catalogues:
        sys.exit("There are no strings or no translations to check.")
    problems = []
    for catalogue in catalogues:
        have = messages(catalogue)
        problems += [f"{catalogue.name}: {found}: {key}"
                     for key in wanted if (found := problem(key[1], have.get(key)))]
        problems += [f"{catalogue.name}: no longer used: {key}" for key in have.keys() - wanted.keys()]
    if problems:
        sys.exit("\n".join([*problems, "Build the target update_translations, then fill in what is new."]))
    print(f"{len(wanted)} strings are translated in {len(catalogues)} languages.")


if __name__ == "__main__":
    main()
