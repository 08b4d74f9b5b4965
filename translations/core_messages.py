#!/usr/bin/env python3
"""Keeps core_*.ts in step with the messages in the sources. core/base/Translation.cpp reads those files.

A message is a string literal of several words, with %1 to %9 for its values. One that is glued to other text
with + cannot be matched, so write a whole template and use arg(). An entry's comment says which values are
in quotes, and which are outside text that must stay as it is.
"""

import argparse
import re
import sys
from pathlib import Path
from typing import Iterator
from xml.etree import ElementTree
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = {"de": "de_DE", "zh_CN": "zh_CN"}

SOURCES = """
    app/host/Diagnostics.cpp core/backends/linux/platform/DesktopChecks.cpp core/backends/session/*.cpp
    core/backends/windows/platform/WindowsPlatform.cpp core/backends/windows/system/WindowQuery.cpp
    core/base/*.cpp core/locate/*.cpp core/safety/*.cpp core/sheets/*.cpp core/verify/*.cpp
    core/guides/Fingerprint.cpp core/guides/FlowLoader.cpp core/guides/GuideStore.cpp core/guides/Recording.cpp
    core/guides/Sentences.cpp core/guides/Step.cpp core/guides/ValueTypes.cpp core/guides/Variables.cpp
    core/guides/files/FlowInstall.cpp core/tools/Conditions.cpp core/tools/ElementActions.cpp
    core/tools/Scrolling.cpp core/tools/Snapshots.cpp core/tools/controls/*.cpp
    recorder/**/*.cpp runs/Attempt.cpp runs/Journal.cpp runs/host/*.cpp runs/rows/*.cpp
""".split()

# Lists of words, texts for programs, and what Qt translates.
SKIPPED_FILES = """
    ErrorWords.cpp Instructions.cpp NameSimilarity.cpp RecorderTools.cpp RiskWords.cpp RiskyActs.cpp
    Translation.cpp Vocabulary.cpp
""".split()

# The beginnings of literals that are left out.
SKIPPED = (
    # No messages. Rules are stored under some of these names.
    *"cancel close|save submit|ocr %|process %|runtime %|recording %|renamed parameter|yyyy-".split("|"),
    *"ul, ol|body :not|table, [|terminal input|grabbed keyboard|scripts beside|drag through".split("|"),
    *"any click|any typing|key Delete|private desktop|stop key|window manager".split("|"),
    # For programs and logs.
    *"%1 id:|%1: %2 pid|already open|at (|out of view|%1 shortcuts|Pass one|These were read".split("|"),
    *"The argument|The id %|No element has|read_screen and|cdp_page_context|Use focus_window and".split("|"),
    *"A recording was not saved|The recording will be lost|The order has|a flow in a guide".split("|"),
    # EXTRA spells these out. The last would also match a field called "Order value" in an approval.
    *"%1 looks like a control|It has more than|MiB when|Line %1: %2.|Stop as|there are now".split("|"),
    "%1 value:",
)

STATES = ("checked", "selected", "focused", "expanded", "collapsed")

# Messages of one word, those with a word for a value, and those whose values the code does not show.
EXTRA = {
    **dict.fromkeys(
        [
            *"Otherwise Setup Cleanup Look-up Paused. given readable running".split(),
            *"unchecked enabled disabled".split(),
            *(no + state for no in ("", "not ") for state in STATES),
            *"%1, %2|%1; %2|%1 and %2|%1 or %2|(%1)|If %1|Stop: %1".split("|"),
            *"%1 changes|%1 appears in a list|the cell holds %1".split("|"),
            *(f"Stop as {end}{reason}" for end in ("done", "skipped", "rejected") for reason in ("", ": %1")),
            *(f"Line %1: {status}." for status in ("done", "skipped", "failed", "uncertain")),
            *(f"It has more than %1 {what}." for what in ("rows", "columns", "cells", "MiB when unpacked")),
            *(f"there are now %1 of %2; its {way} told which" for way in ("row", "heading", "ancestors")),
            *(
                f"%1 looks like a control that will {risk}."
                for risk in ("send", "delete", "pay", "end a program or the session")
            ),
            "A recording with secrets cannot be replayed while another is being made.",
            "Stop recording first.",
        ],
        "",
    ),
    **dict.fromkeys(["alert %1", "confirm %1", "prompt %1", "Edit value: %1"], "quoted %1"),
    "%1 %2 value: %3": "quoted %2, quoted %3",
    "%1: checked": "verbatim %1",
}

STRING = r'"(?:[^"\\\n]|\\.)*"'
OTHER_TOKEN = r"""//[^\n]*|/\*.*?\*/|#include[^\n]*|R"(\w*)\(.*?\)\1"|(?<!\d)'(?:[^'\\\n]|\\.)'"""
TOKEN = re.compile(rf"{OTHER_TOKEN}|{STRING}(?:\s*{STRING})*", re.DOTALL)
QUOTED_VALUE = re.compile(r"(quoted|shownText)\(_*\)")
VERBATIM_VALUE = re.compile(
    r"(oneLine|shownAddress)\(_*\)|[\w>.-]*([pP]ath|fileName\(\)|[.>]key|\.control|caller|\.name)|m_holder|to"
)
PLACEHOLDER = re.compile(r"%[1-9]")


def values_after(code: str, position: int) -> list[str]:
    """The arguments of the arg() calls on the literal that ends there, with what is in brackets blanked."""
    values: list[str] = []
    call = re.compile(r"\s*(?::\s*@+\s*)?\)\s*\.arg\(").match(code, position)
    while call:
        values.append("")
        depth, position = 0, call.end()
        while depth > 0 or code[position] != ")":
            character = code[position]
            depth -= character in ")]}"
            if character == "," and depth == 0:
                values.append("")
            elif not character.isspace():
                values[-1] += "_" if depth > 0 else character
            depth += character in "([{"
            position += 1
        call = re.compile(r"\)\s*\.arg\(").match(code, position)
    return values


def kind_of(value: str) -> str:
    if QUOTED_VALUE.fullmatch(value):
        return "quoted"
    return "verbatim" if VERBATIM_VALUE.fullmatch(value) else ""


def messages_in(source: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each message, with the kind of each of its placeholders."""
    code = TOKEN.sub(lambda token: "@" * len(token[0]), source)
    for token in TOKEN.finditer(source):
        if not token[0].startswith('"'):
            continue
        text = "".join(part[1:-1] for part in re.findall(STRING, token[0]))
        text = re.sub(r"\\(.)", lambda escaped: "\n" if escaped[1] == "n" else escaped[1], text)
        # Sentences are matched one after the other, so one that is appended needs no placeholder.
        text = re.sub(r"(?<=\.) %[1-9]$", "", text)
        is_fragment = text[:1] in ",;:." or (text != text.strip() and not text.strip().endswith("."))
        text = text.strip()
        if is_fragment or " " not in text or not re.search("[a-z]{2}", text) or text.startswith(SKIPPED):
            continue
        values = dict(enumerate(values_after(code, token.end()), 1))
        kinds = {name: kind_of(values.get(int(name[1]), "")) for name in PLACEHOLDER.findall(text)}
        kinds.update(dict.fromkeys(re.findall(r'"(%[1-9])"', text), "quoted"))
        yield re.sub(r'"(%[1-9])"', r"\1", text), kinds


def extract() -> dict[str, str]:
    """Each message, with its comment."""
    found: dict[str, dict[str, str]] = {}
    for pattern in SOURCES:
        paths = sorted(ROOT.glob(pattern))
        if not paths:
            sys.exit(f"No file matches {pattern}. Correct SOURCES in {__file__}.")
        for path in paths:
            if path.name in SKIPPED_FILES:
                continue
            for text, kinds in messages_in(path.read_text(encoding="utf-8")):
                known = found.setdefault(text, kinds)
                for name, kind in kinds.items():
                    if known[name] != kind:
                        known[name] = "verbatim" if "verbatim" in (kind, known[name]) else ""
    comments = {
        text: ", ".join(f"{kind} {name}" for name, kind in sorted(kinds.items()) if kind)
        for text, kinds in found.items()
    }
    return dict(sorted((comments | EXTRA).items()))


def read(path: Path) -> dict[str, tuple[str, str]]:
    """The comment and the finished translation of each entry."""
    if not path.exists():
        return {}
    return {
        message.findtext("source", ""): (
            message.findtext("comment", ""),
            message.findtext("translation", "") if message.find("translation[@type]") is None else "",
        )
        for message in ElementTree.parse(path).iter("message")
    }


def write(path: Path, language: str, entries: dict[str, tuple[str, str]]) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>"]
    lines += [f'<TS version="2.1" language="{language}">', "<context>", "    <name>core</name>"]
    for text, (comment, translation) in entries.items():
        lines += ["    <message>", f"        <source>{escape(text)}</source>"]
        if comment:
            lines.append(f"        <comment>{comment}</comment>")
        state = "" if translation else ' type="unfinished"'
        lines += [f"        <translation{state}>{escape(translation)}</translation>", "    </message>"]
    path.write_text("\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8")


def fixed_parts(text: str) -> list[str]:
    """What a translation must keep: placeholders, and what stands in quotes or is a command."""
    return sorted(re.findall(r'%[1-9]|"[^"]*"|`[^`]*`', text))


def problems_of(messages: dict[str, str], entries: dict[str, tuple[str, str]]) -> Iterator[str]:
    for text in sorted(entries.keys() - messages.keys()):
        yield f"stale: {text}"
    for text, comment in messages.items():
        if text not in entries:
            yield f"missing: {text}"
        elif entries[text][0] != comment:
            yield f"stale comment: {text}"
        elif not entries[text][1]:
            yield f"untranslated: {text}"
        elif fixed_parts(entries[text][1]) != fixed_parts(text):
            yield f"other placeholders, quotes or commands: {text}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--update", action="store_true", help="rewrite the catalogues, keeping translations")
    mode.add_argument("--check", action="store_true", help="fail unless they are complete and current")
    updates = parser.parse_args().update

    messages = extract()
    problems: list[str] = []
    for suffix, language in LANGUAGES.items():
        path = ROOT / "translations" / f"core_{suffix}.ts"
        entries = read(path)
        if updates:
            entries = {text: (comment, entries.get(text, ("", ""))[1]) for text, comment in messages.items()}
            write(path, language, entries)
        problems += [f"{path.name}: {problem}" for problem in problems_of(messages, entries)]
    if problems:
        print(*problems, "Run translations/core_messages.py --update, and translate what is new.", sep="\n")
    return 1 if problems and not updates else 0


if __name__ == "__main__":
    sys.exit(main())
