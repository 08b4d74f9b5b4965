"""Prints the tables of docs/speed.md. Arguments name the parts to run, such as trees or ocr."""

import sys

from desk import Desk
from limits import LIMITS
from races import RACES


def rows(parts):
    for part in parts:
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            with Desk() as desk:
                yield from part(desk)


print("| Work | Ours, ms | Peer | Its ms | Times as fast | Target |\n|---|---|---|---|---|---|")
for work, ours, peer, theirs, target in rows(RACES):
    verdict = "" if theirs / ours >= target else ", missed"
    print(
        f"| {work} | {ours:.0f} | {peer} | {theirs:.0f} | {theirs / ours:.1f} | {target}{verdict} |", flush=True
    )
print("\n| What | Measured | Limit |\n|---|---|---|")
for what, figure, limit in rows(LIMITS):
    print(
        f"| {what} | {round(figure, 1 if figure < 20 else None)} | {limit}{', missed' * (figure > limit)} |",
        flush=True,
    )
