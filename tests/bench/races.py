"""Each race yields rows of (work, our milliseconds, the peer, its milliseconds, the ratio aimed at).

For a peer that pauses, its milliseconds are a pair: by default, and at the fastest setting that works.
"""

import base64
import itertools
import json
import random
import re
import signal
import socket
import statistics
import subprocess
from collections import Counter

from desk import HERE, PROGRAM, PYTHON, await_rest, median, timed, until


def screenshot(desk):
    with desk.application(["gtk3-widget-factory"], "widget-factory"):
        ours = median(
            lambda: desk.call("desktop_screenshot"),
            lambda reply: len(base64.b64decode(reply["image"]["data"])) > 30_000,
            21,
        )
        peer = median(
            lambda: desk.run(["import", "-silent", "-window", "root", "-resize", "1280x", "shot.jpg"]),
            lambda _: (desk.home / "shot.jpg").stat().st_size > 30_000,
        )
    yield "`desktop_screenshot`", ours, "`import -resize 1280x`", peer, 8


def trees(desk):
    for name, command, title, landmark, target in [
        ("gtk3-widget-factory", lambda: ["gtk3-widget-factory"], "widget-factory", "Page 2", 5),
        ("FeatherPad", lambda: ["featherpad", "--standalone"], "Untitled", "Options", 5),
        ("Calc, with its cells", desk.calc_command, "LibreOffice Calc", "Function Wizard", 5),
        ("a 2,000-element page", lambda: desk.browser_command(desk.page(2000)), "Shop", "Add 3", 15),
    ]:

        def read():
            return median(lambda: desk.call("read_screen"), lambda reply: landmark in reply["text"], 1)

        def walk():
            result = desk.peer("walk", title)
            assert landmark in result["names"]
            return result["ms"]

        # An application builds its tree for whoever asks first, so each side gets fresh launches.
        first = {read: [], walk: []}
        for side in [read, walk] * 2:
            with desk.application(command(), title):
                first[side].append(side())
                if side is walk and len(first[walk]) == 2:
                    again = [
                        statistics.median(one() for _ in range(rounds))
                        for one, rounds in ((read, 9), (walk, 3))
                    ]
        yield f"First `read_screen` of {name}", min(first[read]), "pyatspi", min(first[walk]), target
        yield f"`read_screen` of {name}, again", again[0], "pyatspi", again[1], 30


def ocr(desk):
    words = sorted(set(re.findall(r"\b[A-Za-z]{3,10}\b", (HERE.parents[1] / "LICENSE").read_text())))
    chance = random.Random(1)
    lines = [""] * 45
    recall = {"ours": [], "peer": []}

    def change(count, label=None):
        lines[:count] = [" ".join(chance.choices(words, k=9)) for _ in range(count)]
        lines[30] = label or lines[30]
        print(json.dumps(lines), file=wall.stdin, flush=True)
        wall.stdout.readline()
        desk.run(["import", "-silent", "-window", "root", "-depth", "8", "wall.ppm"])

    def score(side, found):
        shown = Counter(" ".join(lines).split())
        recall[side].append((shown & Counter(found)).total() / shown.total())
        return recall[side][-1]

    def ours(changed):
        return median(
            lambda: desk.call("ocr_read_screen"),
            lambda reply: score("ours", found := [word["text"] for word in reply["data"]["elements"]]) > 0.9
            and len(set(lines[0].split()) - set(found[:12])) <= 2,
            5,
            lambda: change(changed),
        )

    with desk.application(
        [PYTHON, "-B", HERE / "wall.py"], "Wall", stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as wall:
        times = [ours(len(lines)), ours(0), ours(1)]
        labels = [f"Order {number}" for number in range(41, 46)]
        label = median(
            lambda: desk.call("wait_for", target=labels.pop(), timeout=100),
            bool,
            5,
            lambda: change(45, labels[-1]),
        )
        peer = median(
            lambda: desk.run(["tesseract", "wall.ppm", "-"]),
            lambda text: score("peer", text.split()),
            3,
            lambda: change(len(lines)),
        )
    found = {side: f"{statistics.mean(shares):.1%} of words" for side, shares in recall.items()}
    yield f"`ocr_read_screen`, new screen ({found['ours']})", times[
        0
    ], f"`tesseract` ({found['peer']})", peer, 2
    yield "`wait_for` one label on that screen", label, "`tesseract`", peer, 5
    yield "`ocr_read_screen`, unchanged", times[1], "`tesseract`", peer, 25
    yield "`ocr_read_screen`, one line changed", times[2], "`tesseract`", peer, 25


def record(desk, name, buttons):
    recorder = desk.start([PROGRAM, "record", name], stderr=subprocess.PIPE)
    recorder.stderr.readline()
    for button in buttons:
        desk.call("smart_click", target=button)
    recorder.send_signal(signal.SIGINT)
    assert recorder.wait() == 0


def clicks(desk):
    job = "12*34+567="

    def shows(number):
        return desk.call("find_element", controlType="Edit")["data"]["elements"][0]["value"] == number

    def clear():
        desk.call("smart_click", target="AC")

    def dogtail(buttons, result):
        def took(*delay):
            clear()
            milliseconds = desk.peer("click", "galculator", buttons, *delay)["ms"]
            await_rest(calculator)
            return milliseconds if shows(result) else None

        tries = ([took(delay) for _ in range(3)] for delay in ("0", "0.005", "0.02", "0.1"))
        return took(), statistics.median(next(times for times in tries if None not in times))

    with desk.application(["galculator"], "galculator") as calculator:
        ours = median(
            lambda: desk.call("smart_click", target="7"),
            lambda reply: reply["outcome"] == "confirmed" and shows("7"),
            15,
            clear,
        )
        yield "`smart_click`", ours, "a blind click", desk.blind_click("7", lambda: shows("7"), clear), 1.5
        yield "`smart_click`", ours, "dogtail", dogtail("7", "7"), 15
        clear()
        record(desk, "sum", job)
        ours = median(lambda: desk.call("replay", name="sum"), lambda _: shows("975"), 5, clear)
        yield "Replay of 10 steps", ours, "dogtail", dogtail(job, "975"), 10


def typing(desk):
    text = ("The quick brown fox jumps over 13 lazy dogs. " * 5)[:200]

    def clear():
        desk.call("key_press", key="ctrl+a")
        desk.call("key_press", key="Backspace")

    def holds(_):
        return until(lambda: desk.call("get_focused_element")["data"]["value"] == text)

    with desk.application(["mousepad", "--disable-server"], "Mousepad"):
        ours = median(lambda: desk.call("type_text", text=text), holds, 7, clear)
        inserted = median(lambda: desk.call("type_text", text=text, insert=True), holds, 7, clear)

        def by_xdotool(*options):
            desk.run(["xdotool", "type", *options, text])
            return holds(None)

        peer = [median(lambda: by_xdotool(*options), bool, 3, clear) for options in ([], ["--delay", "0"])]
    yield "`type_text`, 200 characters, read back", ours, "`xdotool type`", peer, 15
    yield "The same with `insert`", inserted, "`xdotool type`", peer, 15


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def browser(desk):
    port = free_port()
    counts = itertools.count(1)
    texts = [f"Score {number}" for number in range(9)]
    with desk.application(desk.browser_command(f"--remote-debugging-port={port}", desk.page(400)), "Shop"):
        desk.call("cdp_connect", port=port)

        def value(script):
            return desk.call("cdp_evaluate", javascript=script)["text"]

        ours = {
            "cdp_click": median(
                lambda: desk.call("cdp_click", text="Add 3"), lambda _: str(next(counts)) in value("presses")
            ),
            "cdp_type": median(
                lambda: desk.call("cdp_type", label="Count 3", text=texts[-1]),
                lambda _: texts.pop() in value("document.querySelectorAll('input')[3].value"),
            ),
            "cdp_page_context": median(
                lambda: desk.call("cdp_page_context"), lambda reply: "Add 3" in reply["text"]
            ),
        }
        texts = [f"Rank {number}" for number in range(9)]
        inserted = median(
            lambda: desk.call("cdp_type", label="Count 3", text=texts[-1], insert=True),
            lambda _: texts.pop() in value("document.querySelectorAll('input')[3].value"),
        )
        peer = json.loads(desk.run(["node", HERE / "playwright.mjs", str(port)]))
    for tool, took in ours.items():
        yield f"`{tool}`", took, "playwright-core", peer[tool], 1.2 if tool == "cdp_click" else 1
    yield "`cdp_type`", ours["cdp_type"], "playwright-core, key by key", peer["keys"], 1
    yield "The same with `insert`", inserted, "playwright-core", peer["cdp_type"], 1


def launch(desk):
    def serve():
        port = free_port()

        def answers():
            with socket.socket() as connection:
                if connection.connect_ex(("127.0.0.1", port)) == 0:
                    connection.sendall(b"GET /health HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
                    return b" 200 " in connection.recv(100)

        # With another home folder it does not meet the desktop's own host.
        took, host = timed(
            lambda: [
                desk.start(
                    [
                        "env",
                        f"HOME={desk.home}/other",
                        PROGRAM,
                        "serve",
                        "--port",
                        str(port),
                        "--bridge-port",
                        "0",
                    ]
                ),
                until(answers, 0.002),
            ][0]
        )
        desk.end(host)
        return took

    peer = median(lambda: desk.run([PYTHON, "-c", "import pyatspi; print('in')"]), lambda text: "in" in text)
    yield "`serve`, launch to `/health`", statistics.median(
        serve() for _ in range(9)
    ), "importing pyatspi", peer, 1


RACES = [screenshot, trees, ocr, clicks, typing, browser, launch]
