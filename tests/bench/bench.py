"""Prints the tables of docs/speed.md. Arguments name the parts to run, such as trees or ocr."""

import sys

from desk import Desk
from large import LARGE_RACES
from limits import LIMITS
from races import RACES


def rows(parts):
    for part in parts:
        if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            with Desk() as desk:
                yield from part(desk)


print("| Work | Ours, ms | Peer | Its ms | At its fastest | Times as fast | Target |\n" + "|---" * 7 + "|")
for work, ours, peer, times, target in rows(RACES + LARGE_RACES):
    theirs, fastest = times if isinstance(times, (list, tuple)) else (times, None)
    verdict = "" if theirs / ours >= target else ", missed"
    print(
        f"| {work} | {ours:.0f} | {peer} | {theirs:.0f} | {'' if fastest is None else round(fastest)} "
        f"| {round(theirs / ours, 2 if theirs < ours else 1)} | {round(target, 2) or ''}{verdict} |",
        flush=True,
    )
print("\n| What | Measured | Limit |\n|---|---|---|")
for what, figure, limit in rows(LIMITS):
    print(
        f"| {what} | {round(figure, 1 if figure < 20 else None)} | {limit}{', missed' * (figure > limit)} |",
        flush=True,
    )
