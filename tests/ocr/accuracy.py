#!/usr/bin/python3
"""Shows real applications on a private desktop and checks OCR against their accessibility trees."""

import argparse
import json
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import screens
from desktop import HEIGHT, WIDTH, Desktop, wait_for
from scoring import score

LEAST_RECALL, LEAST_PRECISION = 97, 90


def look(desktop, process, screen, part):
    import truth  # Only now, as pyatspi connects on import.

    found = truth.read(process, part)
    if not found or len(found[1]) < screen.least_words:
        return None
    x, y, width, height = (screen.scale * value for value in found[0])
    left, top = max(x, 0), max(y, 0)
    picture = desktop.screenshot().crop(left, top, min(x + width, WIDTH) - left, min(y + height, HEIGHT) - top)
    words = found[1]
    for word in words:
        box = [screen.scale * value for value in word["box"]]
        word["box"] = [box[0] - left, box[1] - top, box[2], box[3]]
    return picture, words


def settled(desktop, process, screen, part):
    """Waits until the words are painted, and two looks in a row agree on them and on their pixels."""
    looks = [None]

    def steady():
        seen = look(desktop, process, screen, part)
        crops = [seen[0].crop(*word["box"]) for word in seen[1] if word["whole"]] if seen else []
        painted = sum(not crop.is_flat() for crop in crops) > 0.8 * len(crops)
        looks.append((seen[1], [crop.rows for crop in crops]) if painted else None)
        return seen if painted and looks[-1] == looks[-2] else None

    return wait_for(screen.name, steady)


def capture(chosen, folder):
    with tempfile.TemporaryDirectory() as scratch, Desktop(scratch) as desktop:
        for screen in chosen:
            with desktop.application(screen.command, screen.environment) as process:
                if screen.keys:
                    settled(desktop, process, screen, "")
                    desktop.run("xdotool", "key", "--delay", "100", *screen.keys)
                picture, words = settled(desktop, process, screen, screen.part)
            picture.save(folder / f"{screen.name}.ppm")
            (folder / f"{screen.name}.json").write_text(json.dumps(words))


def judge(screen, folder, dump, verbose):
    report = json.loads(subprocess.check_output([dump, "eng", folder / f"{screen.name}.ppm"]))
    result = score(json.loads((folder / f"{screen.name}.json").read_text()), report["lines"])
    passed = result.recall >= LEAST_RECALL and result.precision >= LEAST_PRECISION
    print(f"| {screen.name} | {result.words} | {result.recall:.1f} | {result.precision:.1f} "
          f"| {report['coldMs']} | {report['warmMs']} | {report['unchangedMs']} |",
          "" if passed else "FAILED", flush=True)
    for title, words in (("missed", result.missed), ("invented", result.invented)) if verbose else ():
        print(f"  {title}:", *(f"{word['text']}@{word['box'][0]},{word['box'][1]}" for word in words))
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path, help="the ocr_dump program")
    parser.add_argument("set", choices=["held-out", "tuning"])
    parser.add_argument("--keep", type=Path, help="keep the pictures in this folder and reuse those it holds")
    parser.add_argument("--verbose", action="store_true", help="list the wrong words")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    chosen = screens.HELD_OUT if options.set == "held-out" else screens.TUNING
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        if missing := [screen for screen in chosen if not (folder / f"{screen.name}.json").exists()]:
            capture(missing, folder)
        print("| Screen | Words | Recall % | Precision % | Cold ms | Warm ms | Unchanged ms |")
        passed = [judge(screen, folder, options.dump.resolve(), options.verbose) for screen in chosen]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
