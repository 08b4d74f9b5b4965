"""Races in large windows, where an action may take three times as long as a blind click."""

import itertools
import statistics

import openpyxl
from desk import await_rest, median, until
from races import record

TARGET = 1 / 3


def is_confirmed(reply):
    return reply["outcome"] == "confirmed"


def replayed_step(desk, buttons, check):
    """The median of a replay's steps. The last is left out, because it also watches for a late error."""
    name = " ".join(buttons)
    record(desk, name, buttons * 5)
    steps = desk.call("replay", name=name)["data"]["steps"]
    assert check(), steps
    return statistics.median(step["durationMs"] for step in steps[:-1])


def in_sheet(desk, what, *files):
    def focus():
        return desk.call("get_focused_element")["data"]["name"]

    def value(cell):
        return desk.call("invoke_element", name=cell, action="get-value")["data"]["value"]

    def enter():
        number = next(numbers)
        return number, desk.call("invoke_element", name=f"D{number}", action="set-value", value=f"7{number}")

    cells, numbers = itertools.cycle(["C5", "H20"]), itertools.count(3)
    with desk.application(desk.calc_command(*files), "LibreOffice Calc") as calc:
        desk.run(["xdotool", "getactivewindow", "windowmove", "0", "0", "windowsize", "100%", "98%"])
        await_rest(calc)
        blind = desk.blind_click("C5", lambda: focus() == "C5", lambda: desk.call("smart_click", target="H20"))
        desk.call("smart_click", target="H20")
        click = median(
            lambda: (cell := next(cells), desk.call("smart_click", target=cell)),
            lambda done: is_confirmed(done[1]) and focus() == done[0],
        )
        entry = median(enter, lambda done: is_confirmed(done[1]) and value(f"D{done[0]}") == f"7{done[0]}")
        own = desk.peer("enter", str(next(numbers)), "4")["ms"]
        step = replayed_step(desk, ["Bold", "Italic"], lambda: "Calc" in desk.call("get_windows")["text"])
    for work, ours in (("A click", click), ("A cell entry", entry), ("A replayed step", step)):
        yield f"{work} in {what}", ours, "a blind click", blind, TARGET
    yield f"A cell entry in {what}", entry, "blind keys, until Calc has the value", own, 0


def calc(desk):
    yield from in_sheet(desk, "an empty Calc")


def sheet(desk):
    book = openpyxl.Workbook(write_only=True)
    page = book.create_sheet()
    for row in range(20_000):
        page.append([f"Part {row}", *(row * column for column in range(1, 26))])
    book.save(desk.home / "parts.xlsx")
    yield from in_sheet(desk, "a sheet of 20,000 rows", "parts.xlsx")


def page(desk):
    def presses():
        return int(desk.call("get_active_window")["data"]["title"].split()[1].replace("-", "0"))

    def has_counted():
        return until(lambda: presses() == counted[-1] + 1) and not counted.append(counted[-1] + 1)

    counted = [0]
    with desk.application(desk.browser_command(desk.page(20_000)), "Shop"):
        until(lambda: "Add 3" in desk.call("read_screen")["text"])
        blind = desk.blind_click("Add 3", has_counted)
        buttons = itertools.cycle(["Add 3", "Add 12"])
        click = median(
            lambda: desk.call("smart_click", target=next(buttons)),
            lambda reply: is_confirmed(reply) and has_counted(),
        )
        step = replayed_step(desk, ["Add 3", "Add 12"], lambda: presses() == counted[-1] + 20)
    for work, ours in (("A click", click), ("A replayed step", step)):
        yield f"{work} in a 20,000-element page", ours, "a blind click", blind, TARGET


LARGE_RACES = [calc, sheet, page]
