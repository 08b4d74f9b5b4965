import ast
import json
import os
import random
import runpy

import clawdcursor
from desktop import until
from scripting import ScriptingUser
from user import PROGRAM, SOURCE

AWKWARD = [
    '"',
    "'",
    '"""',
    "\\",
    "\n",
    "\r",
    "{",
    "}",
    "#",
    "\u202e",
    "\u2028",
    "\x7f",
    "😀",
    "é",
    " ",
    "a",
    "%1",
    "%2",
]


class Export(ScriptingUser):
    def exported(self, flow):
        if isinstance(flow, dict):
            (self.home / "flow.json").write_text(json.dumps(flow, ensure_ascii=True))
            flow = "flow.json"
        self.output(PROGRAM, "export", flow, "job.py")
        return (self.home / "job.py").read_text()

    def load(self, flow):
        self.exported(flow)
        return runpy.run_path(str(self.home / "job.py"))

    def test_the_order_desks_flow_enters_and_rejects_as_a_script(self):
        os.environ["ORDERDESK_NAGS"] = "1"
        enter = self.load("enter-order.yaml")["enter_an_order"]
        desktop = self.private()
        self.assertRegex(enter(desktop, reference="{a}", customer="Zoë", quantity="2")["order"], "^SO-")
        with self.assertRaisesRegex(clawdcursor.Rejected, "No Rivets in stock"):
            enter(desktop, reference="B", customer="Bo", product="Rivets", quantity="1")
        self.assertEqual(self.stored(), [["{a}", "Zoë", "Bolts", "2"]])

    def test_each_commit_waits_for_its_own_answer(self):
        fills = [{"fill": name, "text": "{n}"} for name in ("Reference", "Customer", "Quantity")]
        commit = {"click": "Create order", "commit": True}
        read = {"read": {"matching": r"Order SO-0*(\d+)"}, "into": "number"}
        note = {"set": "numbers", "value": "{numbers}{number}"}
        steps = [
            {"set": "numbers", "value": "#"},
            {"repeat": {"times": 3}, "as": "n", "steps": [*fills, commit, read, note]},
            {"select": "Product", "value": "{product}"},
            *[fill | {"text": "4"} for fill in fills],
            commit,
        ]
        flow = {"name": "job", "parameters": [{"name": "product"}], "outputs": ["numbers"], "steps": steps}
        job = self.load(flow)["job"]
        desktop = self.private()
        self.order_desk(desktop)
        self.assertEqual(job(desktop, product="Nuts"), {"numbers": "#123"})
        until(lambda: len(self.stored()) == 4, "the last order")
        self.assertRaisesRegex(clawdcursor.Rejected, "out of stock", job, desktop, product="Rivets")

    def test_loops_branches_and_calls_do_the_same_as_in_the_flow(self):
        (self.home / "inner.json").write_text(json.dumps({
            "name": "list",
            "parameters": [{"name": "for"}],
            "steps": [
                {"fill": "Reference", "text": "{for}"},
                {"fill": "Customer", "text": "Ada"},
                {"fill": "Quantity", "text": "1"},
                {"click": "Create order"},
                {"assert": {"shows": [{"name": "Reference", "role": "Edit"}, ""]}},
                {"read": {"matching": r"Order (SO-\d+)"}, "into": "order", "mayRepeat": True},
            ],
        }))
        flow = {
            "name": "outer",
            "parameters": [{"name": "more", "type": "boolean", "default": "yes"}, {"name": "file"}],
            "outputs": ["number"],
            "steps": [
                {"launch": str(self.home / "orderdesk.py"), "arguments": ["{file}"]},
                {
                    "for_each": ["a", "b"],
                    "as": "letter",
                    "steps": [
                        {
                            "repeat": {"times": 2},
                            "as": "n",
                            "steps": [
                                {
                                    "if": {
                                        "any": [{"less": ["{n}", 2]}, {"not": {"equals": ["{letter}", "a"]}}]
                                    },
                                    "then": [{"call": "inner.json", "with": {"for": "{letter}{n}-{more}"}}],
                                }
                            ],
                        }
                    ],
                },
                {"click": "No such button", "optional": True},
                {"set": "number", "value": "{order}", "matching": "([1-9])$"},
            ],
        }
        outputs = self.load(flow)["outer"](self.private(), file=str(self.home / "orders.db"))
        self.assertEqual(outputs, {"number": "3"})
        self.assertEqual([row[0] for row in self.stored()], ["a1-true", "b1-true", "b2-true"])

    def test_a_click_at_a_place_is_done_as_it_was_recorded(self):
        desktop = self.private()
        calculator = desktop.launch("galculator")
        window = {"process": "galculator", "class": "Galculator", "title": "galculator"}
        seven = {"role": "Button", "name": "7", "locators": ["name"]}
        guide = {"app": "galculator", "recordings": {"seven": {"windows": [window], "steps": [
            {"action": "click", "window": 1, "target": seven, "points": ["9,9"]},
            {"action": "click", "window": 1, "target": {"role": "Button", "name": "8", "locators": ["name"]}},
        ]}}}
        (self.home / "guide.json").write_text(json.dumps(guide))
        self.output(PROGRAM, "guides", "install", "guide.json")
        script = self.exported("seven")
        self.assertIn('galculator.get("8", role="Button").click()', script)
        self.assertIn("galculator.recorded_step(", script)
        self.load("seven")["seven"](desktop)
        clawdcursor.expect(calculator.get(role="Edit")).to_have_value("78")

    def test_a_container_is_written_by_its_name(self):
        def click_in(container):
            target = {"role": "Button", "name": "Add", "locators": ["name", "within"], "ancestors": [container]}
            return {"action": "click", "window": 1, "target": target}

        steps = [click_in('Group "Billing"'), click_in("ToolBar")]
        guide = {"app": "desk", "recordings": {"add": {"windows": [{"process": "desk"}], "steps": steps}}}
        (self.home / "guide.json").write_text(json.dumps(guide))
        self.output(PROGRAM, "guides", "install", "guide.json")
        self.assertRegex(self.exported("add"), r'(?s)within="Billing"\)\.click\(\).*recorded_step')

    def test_text_stays_text(self):
        chance = random.Random(25)
        texts = ["x" + "".join(chance.choices(AWKWARD, k=8)) + "x" for _ in range(200)]
        steps = [
            {"copy": clawdcursor._steps.literal(text) + suffix} for text in texts for suffix in ("", " {p}")
        ]
        flow = {
            "name": "import os",
            "description": texts[0],
            "parameters": [{"name": "p", "default": texts[1]}],
            "steps": steps,
        }
        copied = []
        job = self.load(flow)["import_os"]
        job(type("Clipboard", (), {"copy": staticmethod(copied.append)}))
        self.assertEqual(copied, [text + suffix for text in texts for suffix in ("", " " + texts[1])])
        self.assertEqual(job.__doc__.expandtabs().strip().split(), texts[0].split())

    def test_each_example_becomes_a_script_without_unknown_or_unused_names(self):
        for flow in [*(SOURCE / "docs/examples").glob("*.yaml"), self.home / "enter-order.yaml"]:
            with self.subTest(flow.name):
                ast.parse(self.exported(flow))
                self.output("/usr/bin/python3", "-m", "pyflakes", "job.py")

    def test_what_python_cannot_do_is_refused_and_nothing_is_written(self):
        done = self.attempt(PROGRAM, "export", "tests/starts-empty.yaml", "job.py")
        self.assertIn("snapshot", done.stderr)
        self.assertFalse((self.home / "job.py").exists())
