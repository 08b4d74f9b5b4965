"""Scores the gate on the drawn texts. Fails if the held-out ones miss the target."""
import argparse
import subprocess
import sys
from pathlib import Path

from draw import held_out_texts, tuning_texts

LEAST_RISKY_ASKING = 0.95
MOST_HARMLESS_ASKING = 0.03


def read_verdicts():
    lines = Path(__file__).with_name("verdicts.txt").read_text().splitlines()
    return dict(line.split() for line in lines if not line.startswith("#"))


def asking(judge, texts):
    lines = "".join(f"{text.kind} {text.text}\n" for text in texts)
    answers = subprocess.run([judge], input=lines, encoding="utf-8", capture_output=True, check=True).stdout
    return {text for text, answer in zip(texts, answers.split(), strict=True) if answer == "1"}


def share(asked, texts):
    return len(asked & texts) / max(len(texts), 1)


def print_row(name, asked, risky, harmless):
    cells = [f"{len(asked & texts)} of {len(texts)} ({share(asked, texts):.1%})" for texts in (risky, harmless)]
    print(f"| {name} | {' | '.join(cells)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", help="the judge_labels program")
    parser.add_argument("cache", type=Path, help="a folder for the packages")
    parser.add_argument("--tuning", action="store_true", help="score the tuning texts, and list the mistakes")
    parser.add_argument("--unlabelled", action="store_true", help="list the texts that have no verdict yet")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    verdicts = read_verdicts()
    texts = (tuning_texts if options.tuning else held_out_texts)(options.cache)
    unlabelled = [text for text in texts if text.key not in verdicts]
    if options.unlabelled:
        print("\n".join(f"{text.key} {text.kind} {text.text}" for text in unlabelled))
        return 0

    risky, harmless = ({text for text in texts if verdicts.get(text.key) == verdict}
                       for verdict in ("risky", "harmless"))
    asked = asking(options.judge, texts)
    print("| Texts | Risky that ask | Harmless that ask |\n|---|---|---|")
    print_row("All", asked, risky, harmless)
    for name, part in [("Labels", {text for text in texts if text.kind == "label"}),
                       ("Questions", {text for text in texts if text.kind == "question"}),
                       ("Not English", {text for text in texts if text.language != "en"})]:
        print_row(name, asked, risky & part, harmless & part)
    if unlabelled:
        print(f"{len(unlabelled)} texts have no verdict, since their packages have changed.")
    if options.tuning:
        for name, mistakes in [("missed", risky - asked), ("needless", harmless & asked)]:
            print("".join(f"{name}: {text.text}\n" for text in sorted(mistakes)), end="")
        return 0
    return int(share(asked, risky) < LEAST_RISKY_ASKING or share(asked, harmless) > MOST_HARMLESS_ASKING)


if __name__ == "__main__":
    sys.exit(main())
