"""The comparison itself: each kind of break is reported, and no addition is."""

import copy
import unittest
from typing import Any

from comparison import PINS, read_pin, report
from replies import shape_of, wording_of
from samples import unsampled

RELEASE = "0435a5d"
PINNED = read_pin(PINS / RELEASE / "interface.yaml") | read_pin(PINS / RELEASE / "stored.yaml")
REMOVED = object()


def altered(path: str, value: Any) -> dict[str, Any]:
    """A build that differs from the release in one place."""
    build = parent = copy.deepcopy(PINNED)
    *keys, last = path.split(" > ")
    for key in keys:
        parent = parent[key]
    if value is REMOVED:
        del parent[last]
    else:
        parent[last] = value
    return build


def reply_report(before: dict[str, Any], after: dict[str, Any]) -> str:
    return "\n".join(report(RELEASE, {"replies": {"sample": before}}, {"replies": {"sample": after}}))


class Comparison(unittest.TestCase):
    def test_a_break_is_named_with_its_release(self) -> None:
        for path, value, words in (
            ("commands > pause", REMOVED, "commands > pause: was removed"),
            ("commands > token > flags", ["-h", "--help", "--desktop=VALUE"], "'--rotate' was removed"),
            ("commands > serve > --approvals", ["tasks", "dialog"], "'api' was removed"),
            ("error codes", [code for code in PINNED["error codes"] if code != "busy"], "'busy' was removed"),
            ("routes > GET /logs", REMOVED, "GET /logs: was removed"),
            ("routes > POST /task > task > maxLength", 100, "maxLength fell from 2000 to 100"),
            ("tools > wait", REMOVED, "tools > wait: was removed"),
            ("tools > smart_click > target", REMOVED, "smart_click > target: was removed"),
            ("tools > smart_click > target > required", True, "target: is now required"),
            ("tools > smart_click > button", {"type": "string", "required": True}, "button: is now required"),
            ("tools > smart_click > target > type", "number", "was 'string' and is 'number'"),
            ("tools > smart_click > timeout > default", 5, "was 10000 and is 5"),
            ("tools > smart_click > timeout > minimum", 1, "minimum rose from 0 to 1"),
            ("tools > mouse_click > x > maximum", 99, "has the new limit maximum"),
            ("tools > key_press > key > enum", ["Tab"], "has the new limit enum"),
            ("tools > cdp_scroll > direction > enum", ["down"], "'up' was removed"),
            ("tools > cdp_scroll > amount > aliases", REMOVED, "aliases: was removed"),
            ("tools > batch > steps.*.args > required", True, "is now required"),
            ("tool lists > wait > in", ["functions", "cli", "openapi"], "'mcp' was removed"),
            ("bridge tools > speak > interrupt", REMOVED, "interrupt: was removed"),
            ("outcome lines > confirmed", "result: confirmed", "was 'outcome: confirmed'"),
            ("replies > bridge POST /clear", REMOVED, "bridge POST /clear: was removed"),
            ("replies > bridge POST /speak > status", 200, "was 202 and is 200"),
            ("replies > command nothing > exit", 1, "was 2 and is 1"),
            ("replies > tool wait > begins", "Slept Ns", "began with 'Waited Ns'"),
            ("replies > tool stop_recording > lines", ["N) Fill"], "had the line"),
            ("replies > tool smart_click > ends", REMOVED, "ends: was removed"),
            ("stored > asks > the allowed recording", True, "was False and is True"),
            ("stored > guides > form > images", [], "images: was ["),
            ("stored > form after the replay > clicked", ["Delete", "Delete", "Apply"], "clicked: was ["),
            ("stored > window > theme", "Light", "was 'Dark' and is 'Light'"),
        ):
            with self.subTest(path):
                (line,) = report(RELEASE, PINNED, altered(path, value))
                self.assertIn(words, line)
                self.assertIn(RELEASE, line)

    def test_additions_and_wider_limits_are_no_break(self) -> None:
        for path, value in (
            ("commands > new", {"flags": []}),
            ("error codes", [*PINNED["error codes"], "new"]),
            ("tools > new", {"name": {"type": "string", "required": True}}),
            ("tools > wait > reason", {"type": "string"}),
            ("tools > wait > items.*.name", {"type": "string", "required": True}),
            ("tools > wait > seconds > required", REMOVED),
            ("tools > wait > seconds > maximum", 60),
            ("tools > wait > seconds > minimum", REMOVED),
            ("tools > cdp_scroll > direction > enum", ["left", "up", "down"]),
            ("tools > cdp_scroll > direction > enum", REMOVED),
            ("replies > tool wait > begins", "Waited Ns in all"),
            ("stored > settings after a save > new", 1),
        ):
            with self.subTest(path):
                self.assertEqual(report(RELEASE, PINNED, altered(path, value)), [])

    def test_nested_keys_and_their_types_are_held(self) -> None:
        pinned = shape_of({"code": "busy", "rows": [{"id": 1}, {"id": 2}]})
        for code, rows, words in (
            ("busy", [{"key": 1}], "the key rows.*.id was removed"),
            ("busy", [{"id": 1}, {"id": None}], "rows.*.id was number and is null or number"),
            ("busy", [{"id": 1}, {}], "rows.*.id is now missing from some items"),
            ("timeout", [{"id": 1}], "'code=busy' was removed"),
        ):
            self.assertIn(words, reply_report(pinned, shape_of({"code": code, "rows": rows})))
        self.assertEqual(reply_report(pinned, shape_of({"code": "busy", "rows": [{"id": 0.5, "new": 1}]})), "")

    def test_only_the_fixed_wording_is_held(self) -> None:
        pinned = wording_of('Clicked "Save" at 10,20\noutcome: confirmed')
        same = wording_of('Clicked "A \\"B\\"" at -3,4.5\nfocus: Button\noutcome: unverified (not seen)')
        self.assertEqual(reply_report(pinned, same), "")
        self.assertIn("began with", reply_report(pinned, wording_of('Hit "Save" at 10,20\noutcome: confirmed')))
        self.assertIn("ends: was removed", reply_report(pinned, wording_of('Clicked "Save" at 10,20')))
        self.assertIn("the key a was removed", reply_report(wording_of('{"a": 1}'), wording_of("a is 1")))

    def test_whatever_lacks_a_sample_is_named(self) -> None:
        known = set(unsampled(PINNED))
        for path, value, name in (
            ("tools > new", {}, "tool new"),
            ("replies > tool point_at > status", 400, "tool point_at"),
            ("routes > GET /new", {}, "GET /new"),
            ("commands > new", {"flags": ["--json"]}, "command new --json"),
            ("bridge tools > new", {}, "bridge tool new"),
            ("replies > bridge POST /clear", REMOVED, "bridge POST /clear"),
        ):
            self.assertEqual(set(unsampled(altered(path, value))) - known, {name})
