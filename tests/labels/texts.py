"""Reads button labels and questions, with their translations, out of Debian packages."""
import gettext
import html
import io
import json
import re
import subprocess
import tarfile
from pathlib import Path

# The first three are drawn three times as often.
LANGUAGES = ["de"] * 3 + ["fr"] * 3 + ["es"] * 3 + ["it", "pt_BR", "nl", "ru", "pl", "ja", "zh_CN"]
CATALOGUE = re.compile(r"/([^/]+)/LC_MESSAGES/[^/]+\.mo$")
# Interface files are also found inside programs, where GTK keeps them as they are.
GTK_CONTROL = re.compile(rb'<object class="Gtk(?:Button|MenuItem|ImageMenuItem|ToolButton|ModelButton)"'
                         rb'(?:(?!</?object).){0,900}?'
                         rb'<property name="(?:label|text)" translatable[^>]*>([^<]+)<', re.S)
GTK_MENU_ITEM = re.compile(rb'<item>\s*<attribute name="label" translatable[^>]*>([^<]+)<')
KDE_CONTEXT = re.compile(r"@action(:button|:inmenu|:intoolbar)?\b")
PLACEHOLDER = re.compile(r"%(\d\$)?[sS]|%\(\w+\)s|%\d(?!\$)|\{\w*\}|\$\(?[A-Z]\w+\)?\$?|\$\d|%[A-Z]{3,}%?")
NUMBER = re.compile(r"%(\d\$)?'?l*[diun]|%\(\w+\)d")
LONGEST_LABEL = 50
LONGEST_QUESTION = 260


def shown(text):
    """The text as it is drawn: no markup or mnemonics, and placeholders filled."""
    text = html.unescape(re.sub(r"<[^>]*>", " ", text))
    text = PLACEHOLDER.sub("Abc", NUMBER.sub("3", text))
    return " ".join(re.sub(r"[_&~](?=\w)", "", text).split())


def read_catalogue(file):
    try:
        return gettext.GNUTranslations(file)._catalog
    except (ValueError, IndexError):  # Python cannot read some old headers.
        return {}


def read_package(archive):
    content = subprocess.run(["dpkg-deb", "--fsys-tarfile", archive], check=True, capture_output=True).stdout
    labels, translations = set(), {}
    with tarfile.open(fileobj=io.BytesIO(content)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            if catalogue := CATALOGUE.search(member.name):
                if catalogue[1] in LANGUAGES:
                    for key, text in read_catalogue(files.extractfile(member)).items():
                        source, form = key if isinstance(key, tuple) else (key, 0)
                        context, _, source = source.rpartition("\x04")
                        if form == 0:
                            translations.setdefault(shown(source), {})[catalogue[1]] = shown(text)
                        if KDE_CONTEXT.match(context):
                            labels.add(shown(source))
            elif b"translatable" in (data := files.extractfile(member).read()):
                found = GTK_CONTROL.findall(data) + GTK_MENU_ITEM.findall(data)
                labels.update(shown(label.decode(errors="replace")) for label in found)
    questions = [text for text in translations
                 if re.search(r"\S\s?\?( |$)", text) and " " in text and len(text) <= LONGEST_QUESTION]
    labels = [text for text in labels if re.search("[a-z]{2}", text) and len(text) <= LONGEST_LABEL
              and "?" not in text]
    return {kind: {text: translations.get(text, {}) for text in texts}
            for kind, texts in [("label", labels), ("question", questions)]}


def texts_of(package, cache: Path):
    """{"label" or "question": {English text: {language: translation}}}"""
    kept = cache / f"{package}.json"
    if not kept.exists():
        if not any(cache.glob(f"{package}_*.deb")):
            subprocess.run(["apt-get", "-qq", "download", package], cwd=cache, check=True)
        kept.write_text(json.dumps(read_package(max(cache.glob(f"{package}_*.deb")))))
    return json.loads(kept.read_text())
