"""Compares what OCR read with what the accessibility tree says."""

import re
from dataclasses import dataclass

SOME_SHORTCUT = "<shortcut>"


def centre(box):
    return box[0] + box[2] // 2, box[1] + box[3] // 2


def contains(box, point):
    return box[0] <= point[0] < box[0] + box[2] and box[1] <= point[1] < box[1] + box[3]


def letters(text):
    return "".join(filter(str.isalnum, text)).casefold()


def same(read, wanted):
    if wanted == SOME_SHORTCUT:
        return re.fullmatch(r"((Shift|Ctrl|Alt)\+)+\w+", read)
    return letters(read) == letters(wanted)


@dataclass
class Score:
    words: int
    missed: list
    read: int
    invented: list

    @property
    def recall(self):
        return 100 * (1 - len(self.missed) / self.words)

    @property
    def precision(self):
        return 100 * (1 - len(self.invented) / max(self.read, 1))


def score(truth, lines):
    """A word is found if it is spelt right, case and punctuation aside, and a click on it would hit it."""
    read = [word for line in lines for word in line]
    unmatched, missed = list(read), []
    for wanted in sorted(truth, key=lambda word: not word["whole"]):
        match = next((word for word in unmatched if same(word["text"], wanted["text"])
                      and contains(wanted["box"], centre(word["box"]))), None)
        if match:
            unmatched.remove(match)
        elif wanted["whole"] and letters(wanted["text"]):
            missed.append(wanted)
    words = sum(1 for word in truth if word["whole"] and letters(word["text"]))
    return Score(words, missed, len(read), unmatched)
