"""Sixteen clients call a host while its surroundings fail, in ten rounds with a check after each."""

import collections
import concurrent.futures
import csv
import itertools
import os
import random
import select
import signal
import threading
import time
from collections.abc import Callable

import mix
from clients import Json, Mcp, Rest
from desk import until
from rig import Rig

ROUNDS = 10
MOST_JOBS = 32
# From the largest of the first three rounds, which fill pools and caches, to the smallest of the last three.
MOST_GROWTH = {"MiB": 15, "descriptors": 12, "threads": 8}


class Load:
    def __init__(self, rig: Rig) -> None:
        self.rig, self.texts, self.lock = rig, mix.Texts(), threading.Lock()
        self.outcomes: collections.Counter[tuple[str, str]] = collections.Counter()
        self.upsets: collections.Counter[str] = collections.Counter()
        self.slowest = (0.0, "")
        self.left = 0
        tools = mix.tools(rig, self.texts)
        self.clients = [(Rest(rig.port, rig.token), tools + mix.routes(rig)) for _ in range(9)]
        self.clients += [(Mcp(rig.environment), tools) for _ in range(6)]
        self.clients += [(Rest(rig.record["bridgePort"], rig.token), mix.bridge())]
        for client, _ in self.clients:
            rig.callback(client.vanish)

    def keep_calling(self, client: Rest | Mcp, choices: list[mix.Choice]) -> None:
        weights = list(itertools.accumulate(choice[0] for choice in choices))
        while self.take_turn():
            weight, name, arguments = random.choices(choices, cum_weights=weights)[0]
            began = time.monotonic()
            # The rare calls are the long ones, with most to leave undone.
            if random.random() < (0.1 if weight < 5 else 0.002):
                client.begin(name, arguments())
                time.sleep(random.random() ** 2)
                client.vanish()
                outcome = "vanished"
            else:
                outcome = client.call(name, arguments())
            with self.lock:
                self.outcomes[name, outcome] += 1
                self.slowest = max(self.slowest, (time.monotonic() - began, name))
            # Alone on its port and never kept waiting, it would make most of the calls.
            if client is self.clients[-1][0]:
                time.sleep(0.1)

    def take_turn(self) -> bool:
        with self.lock:
            self.left -= 1
            return self.left >= 0

    def upset(self) -> None:
        rig = self.rig
        upsets = [rig.kill_app, rig.stop_app, rig.restart_bus, rig.resize_screen, rig.restart_browser]
        while self.left > 0:
            time.sleep(random.uniform(0.5, 6))
            upset = upsets[self.upsets.total() % len(upsets)]
            assert rig.host.poll() is None, f"The host ended with {rig.host.returncode}"
            upset()
            self.upsets[upset.__name__] += 1

    def round(self, calls: int) -> None:
        def guarded(work: Callable, *arguments: object) -> None:
            try:
                work(*arguments)
            except BaseException:
                self.left = 0
                raise

        self.left = calls
        with concurrent.futures.ThreadPoolExecutor(len(self.clients) + 1) as pool:
            jobs = [pool.submit(guarded, self.keep_calling, *client) for client in self.clients]
            for job in [pool.submit(guarded, self.upset), *jobs]:
                guarded(job.result)
        for client, _ in self.clients:
            client.vanish()


def check_busy(rig: Rig) -> None:
    """Also shows that no job of a client that left is still running."""
    until(lambda: Rest(rig.port, rig.token).call("wait", {"seconds": 0.1}) == "ok")
    clients = [Rest(rig.port, rig.token) for _ in range(MOST_JOBS + 8)]
    waiting = {client.begin("wait", {"seconds": 30}): client for client in clients}
    until(lambda: len(select.select(waiting, [], [], 0)[0]) >= 8)
    time.sleep(0.2)
    refused = [waiting[answered].finish()[0] for answered in select.select(waiting, [], [], 0)[0]]
    assert refused == ["busy"] * 8, refused
    assert Rest(rig.port, rig.token).call("/health", None) == "ok"
    for client in clients:
        client.vanish()


def check_rest(rig: Rig, texts: mix.Texts, keymap: str) -> int:
    """Gives the number of whole texts that have arrived."""
    text = texts.next()
    rig.expect("smart_type", processId=rig.apps[0].pid, target="Notes", text=text, replace=True)
    rig.expect("replay", name="flip twice")
    rig.expect("navigate_browser", url=rig.address)
    transcripts = [path.read_text() for path in rig.transcripts]
    assert any(text in transcript for transcript in transcripts), "Typing no longer arrives"
    assert not rig.held_inputs(), rig.held_inputs()
    assert rig.keymap() == keymap, "A borrowed key was not given back"
    check_busy(rig)
    return sum(map(texts.check, transcripts))


def await_runs(rig: Rig) -> None:
    """A run goes on after the call that started it, and its row takes one of the host's jobs."""
    client = Rest(rig.port, rig.token)

    def runs() -> list[Json]:
        client.begin("/runs", None)
        return client.finish()[1]

    until(lambda: all(run["state"] == "ended" for run in runs()), 0.5)
    # The host keeps two threads for each application that it has started, until that ends.
    for sample in rig.samples():
        os.kill(sample, signal.SIGTERM)
    until(lambda: not rig.samples())


def check_runs(rig: Rig) -> None:
    rows = [row for path in rig.home.glob("results-*.csv") for row in csv.DictReader(path.open())]
    statuses = collections.Counter(row["status"] for row in rows)
    print(f"Rows of runs: {dict(statuses)}")
    assert set(statuses) == {"done"}, [row["message"] for row in rows if row["status"] != "done"]


def warm_up(rig: Rig, texts: mix.Texts) -> None:
    """OCR keeps an engine for each read that ran at once, up to a limit, so its pool is filled first."""
    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: rig.expect("ocr_read_screen"), range(8)))
    rig.expect("smart_type", processId=rig.apps[0].pid, target="Notes", text=texts.next())
    rig.expect("replay", name="flip to odd")
    rig.expect("/run", **rig.run_arguments())


def report(load: Load, seconds: float, whole: int) -> None:
    outcomes = collections.Counter()
    for (_, outcome), count in load.outcomes.items():
        outcomes[outcome] += count
    print(f"{outcomes.total()} calls in {seconds:.0f} s: {dict(outcomes.most_common())}")
    for name, group in itertools.groupby(sorted(load.outcomes.items()), lambda entry: entry[0][0]):
        print(f"  {name}: {', '.join(f'{count} {key[1]}' for key, count in group)}")
    print(f"Upsets under load: {dict(load.upsets)}")
    print(f"The slowest call was {load.slowest[1]}, {load.slowest[0]:.1f} s. {whole} texts arrived whole.")


def run(calls: int) -> None:
    with Rig() as rig:
        load, began, footprints = Load(rig), time.monotonic(), []
        warm_up(rig, load.texts)
        keymap = rig.keymap()
        for number in range(1, ROUNDS + 1):
            load.round(calls // ROUNDS)
            await_runs(rig)
            whole = check_rest(rig, load.texts, keymap)
            rig.expect("wait", seconds=0.5)
            footprints.append(rig.footprint())
            print(f"Round {number}, {time.monotonic() - began:.0f} s: {footprints[-1]}")
        report(load, time.monotonic() - began, whole)
        rig.end(rig.host)
        assert rig.host.returncode == 0, f"The host ended with {rig.host.returncode}"
        logs = sum(path.stat().st_size for path in rig.home.glob(".clawdcursor/activity/*"))
        print(f"The activity log holds {logs / 2**20:.1f} MiB.")
        assert logs <= 8.1 * 2**20
        for what, most in MOST_GROWTH.items():
            figures = [footprint[what] for footprint in footprints]
            assert min(figures[-3:]) - max(figures[:3]) <= most, f"{what} grew: {figures}"
        check_runs(rig)
