"""What the clients ask for, and the check of what they typed."""

import itertools
import random
import re
from collections.abc import Callable

from clients import Json
from rig import Rig

Choice = tuple[float, str, Callable[[], Json | None]]


class Texts:
    """Each is unique, and long enough to be sent in several runs of keys."""

    def __init__(self) -> None:
        self.numbers = itertools.count(100_000)

    @staticmethod
    def text(number: int) -> str:
        return "<" + f"{number}aB" * 9 + ">"

    def next(self) -> str:
        number = next(self.numbers)
        # A letter that the layout lacks has to borrow a key.
        return self.text(number) + ("ł" if number % 10 == 0 else "")

    def check(self, transcript: str) -> int:
        """A text may be cut short, but never be mixed with another. Gives the number of whole ones."""
        pieces = re.findall("<[^<]*|[^<]+", transcript.replace("ł", ""))
        for piece in pieces:
            number = piece[1:7].ljust(6, "0")
            assert number.isdigit() and self.text(int(number)).startswith(piece), f"Mixed typing: {piece}"
        return sum(piece.endswith(">") for piece in pieces)


def tools(rig: Rig, texts: Texts) -> list[Choice]:
    """Weights are per thousand. Actions take turns, so their share decides how long a run takes."""

    def app() -> Json:
        return {"processId": random.choice(rig.apps).pid}

    def named(target: str) -> Json:
        return {**app(), "target": target, "timeout": 500}

    def point() -> Json:
        return {"x": random.randrange(40, 280), "y": random.randrange(90, 170)}

    def typing_batch() -> Json:
        steps = [
            {"tool": "smart_click", "args": named("Notes")},
            {"tool": "type_text", "args": {"text": texts.next()}},
            {"tool": "key_press", "args": {"key": "ctrl+a"}},
        ]
        return {"steps": steps}

    return [
        (170, "get_windows", dict),
        (130, "get_active_window", dict),
        (130, "get_screen_size", dict),
        (60, "read_screen", app),
        (30, "find_element", lambda: {**app(), "name": "Flip"}),
        (10, "get_focused_element", dict),
        (10, "wait_for", lambda: named("Flip")),
        (30, "desktop_screenshot_region", lambda: {**point(), "width": 100, "height": 60}),
        (4, "desktop_screenshot", dict),
        (0.3, "ocr_read_screen", app),
        (40, "read_clipboard", dict),
        (40, "read_guide", lambda: {"app": "mousepad"}),
        (20, "shortcuts_list", dict),
        (40, "wait", lambda: {"seconds": 0.1}),
        (60, "mouse_click", lambda: {"x": "left", "y": 1}),
        (20, "cdp_list_tabs", dict),
        (15, "cdp_read_text", dict),
        (5, "cdp_page_context", dict),
        (1, "point_at", lambda: {**point(), "caption": "Here", "durationMs": 300}),
        (4, "smart_type", lambda: {**named("Notes"), "text": texts.next(), "replace": True}),
        (1, "batch", typing_batch),
        (2, "smart_click", lambda: named("Flip")),
        (1, "replay", lambda: {"name": "flip twice", "timeout": 500}),
        (1, "replay", lambda: {"name": "flip to odd", "timeout": 500}),
        (0.1, "smart_click", lambda: named("Delete")),
        (0.5, "key_press", lambda: {"key": "ctrl+shift+Home"}),
        (0.5, "mouse_drag", lambda: {"startX": 60, "startY": 160, "endX": 200, "endY": 170}),
        (1, "focus_window", app),
        (2, "write_clipboard", lambda: {"text": "x" * random.randrange(1, 5000)}),
        (0.5, "cdp_click", lambda: {"text": "More"}),
        (0.5, "cdp_type", lambda: {"label": "Name", "text": "Ada"}),
        (0.3, "navigate_browser", lambda: {"url": rig.address}),
        (0.5, "delegate_to_agent", lambda: {"task": "Something that needs a model"}),
    ]


def routes(rig: Rig) -> list[Choice]:
    def lesson() -> Json:
        return {"processName": f"app{random.randrange(5)}", "shortcuts": {"next": f"F{random.randrange(1, 9)}"}}

    return [
        (60, "/status", lambda: None),
        (5, "/logs", lambda: None),
        (5, "/learn", lesson),
        (5, "/runs", lambda: None),
        (0.4, "/run", rig.run_arguments),
    ]


def bridge() -> list[Choice]:
    def point() -> Json:
        return {"x": random.randrange(1280), "y": random.randrange(720), "durationMs": 200}

    return [
        (900, "/health", lambda: None),
        (40, "/cursor", point),
        (20, "/caption", lambda: {**point(), "text": "Look"}),
        (20, "/clear", dict),
        (20, "/screenshot", dict),
    ]
