"""What is held rather than raced. Each yields rows of (what, the figure, its limit)."""

import itertools
import json
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from desk import HERE, PROGRAM, PYTHON, Desk, await_rest, median, status_number, until
from races import record


def footprint(desk):
    def switches():
        return sum(
            status_number(task, "voluntary_ctxt_switches")
            for task in Path(f"/proc/{desk.host.pid}/task").glob("*/status")
        )

    await_rest(desk.host)
    yield "`serve` at rest, MiB", desk.megabytes(), 50
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
        f"http://127.0.0.1:{desk.port}/tools?format=raw"
    ) as reply:
        yield "The tool list, tokens", len(reply.read().decode()) / 4, 7000
    with desk.application(["featherpad", "--standalone"], "Untitled"):
        yield "`read_screen` of FeatherPad, tokens", len(desk.call("read_screen")["text"]) / 4, 2000
        # Idle workers end after half a minute, which is work.
        time.sleep(32)
        before = switches()
        time.sleep(10)
        yield "Wake-ups in 10 s at rest", switches() - before, 0
        desk.call("ocr_read_screen")
        desk.run([PROGRAM])
        await_rest(desk.host)
        yield "With the window open and OCR warm, MiB", desk.megabytes(), 200


def overlay(desk: Desk) -> Iterator[tuple[str, float, float]]:
    watcher = desk.start([PYTHON, "-B", HERE / "frames.py"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    watcher.stdout.readline()
    # Each flight is cut short by the next, so the cursor never rests.
    for x, y in [(100, 100), (1200, 650)] * 5:
        desk.call("point_at", x=x, y=y)
        time.sleep(0.4)
    times = json.loads(watcher.communicate()[0])
    # One frame is several requests to the X server.
    frames = [later for earlier, later in itertools.pairwise(times) if later - earlier > 5]
    assert len(frames) > 50, times
    gap = statistics.median(later - earlier for earlier, later in itertools.pairwise(frames))
    yield f"The overlay's cursor in flight: {1000 / gap:.0f} frames a second, ms each", gap, 20


def growth(desk):
    def both(what, measure, small, large, factor=10):
        (time_before, size_before), (time_after, size_after) = measure(small), measure(large)
        yield f"{what}: {time_before:.0f} to {time_after:.0f} ms, times", time_after / time_before, factor
        yield f"The host: {size_before:.0f} to {size_after:.0f} MiB, times", size_after / size_before, factor

    def page(elements):
        with desk.application(desk.browser_command(desk.page(elements)), "Shop"):
            until(lambda: "Add 3" in desk.call("read_screen")["text"])
            return (
                median(lambda: desk.call("read_screen"), lambda reply: "Add 3" in reply["text"], 3),
                desk.megabytes(),
            )

    def steps(count):
        path = desk.home / ".clawdcursor/guides/galculator.json"
        guide = json.loads(path.read_text())
        guide["recordings"]["long"] = {**guide["recordings"]["pair"]}
        guide["recordings"]["long"]["steps"] = guide["recordings"]["pair"]["steps"] * (count // 2)
        path.write_text(json.dumps(guide))
        return (
            median(
                lambda: desk.call("replay", name="long"),
                lambda reply: sum(step["verified"] for step in reply["data"]["steps"]) == count,
                1,
            ),
            desk.megabytes(),
        )

    def guides(count):
        sample = json.loads((Path(__file__).parents[2] / "resources/guides/mousepad.json").read_text())
        for number in range(count):
            path = desk.home / f".clawdcursor/guides/app{number}.json"
            path.write_text(json.dumps({**sample, "app": f"app{number}", "processNames": []}))
        return (
            median(lambda: desk.call("read_guide"), lambda reply: len(reply["data"]["guides"]) > count),
            desk.megabytes(),
        )

    def screen(size):
        with Desk(size) as other, other.application(["gtk3-widget-factory"], "widget-factory"):
            return (
                median(lambda: other.call("desktop_screenshot"), lambda reply: reply["image"]),
                other.megabytes(),
            )

    yield from both("`read_screen`, 2,000 and 20,000 elements", page, 2000, 20_000)
    with desk.application(["galculator"], "galculator"):
        record(desk, "pair", ["7", "AC"])
        yield from both("Replay, 100 and 1,000 steps", steps, 100, 1000)
    yield from both("`read_guide`, 50 and 500 guides", guides, 50, 500)
    yield from both("`desktop_screenshot`, 1080p and 4K", screen, "1920x1080", "3840x2160", 4)


def flows(desk):
    def timed_steps(text, wanted):
        (desk.home / "flow.yaml").write_text(text)
        steps = json.loads(desk.run([PROGRAM, "replay", "flow.yaml", "--json"]))["data"]["steps"]
        return [step["durationMs"] for step in steps if step["description"].startswith(wanted)]

    body = "[{set: a, value: 'n {n}'}, {if: {equals: [x, '{a}']}, then: [stop: rejected]}]"
    (took,) = timed_steps(f"steps: [{{repeat: {{times: 10000}}, as: n, steps: {body}}}]", "Repeat")
    yield "A flow's own time for a step, µs", took * 1000 / 20_000, 100
    with desk.application(["galculator"], "galculator"):
        decisions = "[{click: '7'}, {if: {visible: Absent}, then: [stop: rejected]}, {click: AC}]"
        times = timed_steps(f"app: galculator\nsteps: [{{repeat: {{times: 9}}, steps: {decisions}}}]", "If")
    yield "A false `if` right after a click, ms", statistics.median(times), 150


def python(desk):
    calls = 300
    script = (
        "import statistics, timeit, clawdcursor; tools = clawdcursor.Desktop.connect().tools;"
        f"print(statistics.median(timeit.repeat(tools.get_screen_size, number=1, repeat={calls})))"
    )
    package = f"PYTHONPATH={HERE.parents[1] / 'clients/python'}"
    ours = float(desk.run(["env", package, f"CLAWD_PROGRAM={PROGRAM}", PYTHON, "-B", "-c", script]))
    curl = ["curl", "-sf", "-H", f"Authorization: Bearer {desk.token}", "-d", "{}", "-w", "\\n%{time_total}\\n"]
    printed = desk.run(curl + [f"127.0.0.1:{desk.port}/execute/get_screen_size"] * calls)
    theirs = statistics.median(float(line) for line in printed.splitlines() if line[:1].isdigit())
    yield "What a call from Python adds to curl's, ms", (ours - theirs) * 1000, 2


LIMITS = [footprint, overlay, flows, growth, python]
