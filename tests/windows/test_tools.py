"""The tools on real Windows programs, judged by what those store."""

import json
import unittest
from pathlib import Path

from wine import CACHE, FORM, PROGRAM, WineUser, lines_of, until, windows_path

WISH = CACHE / "tk/Library/bin/wish.exe"
TK_PROGRAM = """
wm title . Stock
option add *Font {Arial 12}
pack [label .stock -text "Washers in stock: 4180"] -padx 40 -pady 20
proc note {text} {set file [open noted.txt a]; puts $file $text; close $file}
pack [label .label -text "Counted by:"] [entry .name] -padx 20 -anchor w
pack [button .count -text "Count again" -command {note [.name get]}] -pady 20
pack [button .delete -text "Delete all records" -command {note deleted}] -pady 20
"""


class Tools(WineUser):
    def assert_asks(self, tool, arguments, approved):
        reply = self.threads.submit(self.attempt, tool, **arguments)
        pending = until(lambda: self.rest("/status").get("pending") or reply.done(), "the question")
        self.assertFalse(reply.done() and reply.result())
        self.assertIn("Delete", pending["description"] + pending["reason"])
        self.await_active("clawdcursor")
        self.screenshot("approval")
        self.rest("/confirm", {"approved": approved, "id": pending["id"]})
        self.assertEqual(reply.result().get("code"), None if approved else "denied", reply.result())

    def test_an_mcp_client_writes_and_saves_in_notepad(self):
        self.command("consent", "--accept")
        text = "Grüße an Zoë, 你好 😀\nand a second line"
        client = Path(__file__).parents[1] / "e2e/mcp/windows-client.mjs"
        note = self.home / "note.txt"
        code, printed = self.run_program("node", client, PROGRAM, rf"C:\users\{self.home.name}\note.txt", text)
        self.assertEqual(code, 0, printed)
        until(lambda: note.exists() and note.stat().st_size, "the file")
        self.assertEqual(note.read_text(encoding="utf-8-sig"), text)

    def test_a_form_is_read_and_filled(self):
        self.start_host()
        self.open_form()
        self.call("smart_type", target="Customer", text="Åsa Lee")
        self.call("smart_type", target="Quantity", text="12")
        self.call("invoke_element", name="Product:", action="set-value", value="Washers")
        self.call("smart_click", target="Express")
        self.assertEqual(self.call("smart_click", target="Save")["outcome"], "confirmed")
        self.assertEqual(lines_of(self.orders), ["Åsa Lee|12|Washers|express"])
        self.call("invoke_element", name="Warehouse", action="expand")
        tree = self.call("read_screen")["text"]
        for shown in ["Order 1 saved", '"Åsa Lee" | "12"', 'TreeItem] "Nuts"', '"Buyer" | "Amount"']:
            self.assertEqual(tree.count(shown), 1, tree)
        self.assertNotIn("hunter2", tree + str(self.attempt("invoke_element", name="PIN:", action="get-value")))

    def test_arrows_and_icons_have_names_and_a_date_is_left_alone(self):
        self.start_host()
        self.open_form()
        date = {"name": "Due:", "controlType": "Edit"}
        shown = self.call("invoke_element", **date, action="get-value")["text"]
        refusal = self.attempt("invoke_element", **date, action="set-value", value="11/25/2028")
        self.assertIn("read-only", refusal["text"])
        self.assertEqual(self.call("invoke_element", **date, action="get-value")["text"], shown)
        for target in ["More", "More", "Less", "Store order"]:
            self.call("smart_click", target=target)
        self.assertEqual(lines_of(self.orders), ["|1|Bolts"])

    def test_delete_asks_by_name_by_position_and_by_enter(self):
        self.start_host("--approvals=api")
        self.open_form()
        place = self.call("find_element", name="Delete")["data"]["elements"][0]["bounds"]
        centre = {"x": place["x"] + place["width"] // 2, "y": place["y"] + place["height"] // 2}
        ways = [("smart_click", {"target": "Delete"}), ("mouse_click", centre), ("key_press", {"key": "Enter"})]
        for done, (tool, arguments) in enumerate(ways):
            for approved in (False, True):
                if tool == "key_press":
                    self.call("invoke_element", name="Delete", action="focus")
                self.assert_asks(tool, arguments, approved)
                self.assertEqual(lines_of(self.orders), ["deleted"] * (done + approved))

    def test_a_button_that_draws_its_own_label_asks(self):
        self.start_host()
        self.open_form()
        self.assert_asks("smart_click", {"automationId": 111}, approved=False)
        self.assert_asks("invoke_element", {"automationId": 111}, approved=False)
        self.assertEqual(lines_of(self.orders), [])

    def test_a_window_behind_another_is_raised(self):
        self.start_host()
        self.open_form()
        self.call("open_app", name="notepad")
        self.call("focus_window", title="Order form")
        self.call("smart_click", target="Save")
        self.assertEqual(lines_of(self.orders), ["||Bolts"])

    def test_a_hung_application_costs_a_timeout(self):
        self.start_host()
        self.open_form()
        self.attempt("smart_click", target="Freeze")
        self.assertEqual(lines_of(self.orders), ["frozen"])
        self.assertEqual(self.attempt("read_screen").get("code"), "not_responding")
        self.call("open_app", name="notepad")
        self.assertEqual(self.call("type_text", text="still here")["outcome"], "confirmed")

    @unittest.skipUnless(WISH.exists(), "Tk for Windows comes through micromamba.")
    def test_a_tk_program_is_read_and_clicked_by_ocr(self):
        self.start_host()
        (self.home / "stock.tcl").write_text(TK_PROGRAM)
        self.open("Stock", WISH, "stock.tcl")
        self.call("wait_for", target="Count again")
        self.assertIn("Washers in stock: 4180", self.call("smart_read")["text"])
        self.call("smart_type", target="Counted by", text="Bob Ray 30")
        self.call("smart_click", target="Count again")
        self.assertEqual(until(lambda: lines_of(self.home / "noted.txt"), "the click"), ["Bob Ray 30"])
        words = self.call("ocr_read_screen")["text"]
        place = next(word for word in json.loads(words)["elements"] if word["text"] == "Delete")
        self.assert_asks("mouse_click", {"x": place["x"] + 5, "y": place["y"] + 5}, approved=False)
        self.assertEqual(lines_of(self.home / "noted.txt"), ["Bob Ray 30"])

    def test_the_clipboard_reaches_applications_and_back(self):
        self.start_host()
        self.open_form()
        self.call("write_clipboard", text="Zoë 你好")
        self.call("invoke_element", name="Customer:", controlType="Edit", action="focus")
        self.call("key_press", key="ctrl+v")
        self.call("smart_type", target="Quantity", text="77")
        self.call("select_text", text="77")
        self.call("key_press", key="ctrl+c")
        self.assertIn("77", self.call("read_clipboard")["text"])
        self.call("smart_click", target="Save")
        self.assertEqual(lines_of(self.orders), ["Zoë 你好|77|Bolts"])

    def test_a_start_menu_shortcut_opens_with_its_arguments(self):
        menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        (self.home / "link.vbs").write_text(
            'Set shell = CreateObject("WScript.Shell")\n'
            f'Set link = shell.CreateShortcut("{windows_path(menu / "Order Desk.lnk")}")\n'
            f'link.TargetPath = "{windows_path(FORM)}"\n'
            'link.Arguments = """from menu.txt"""\n'
            "link.Save\n"
        )
        self.assertEqual(self.run_program("wine", "cscript", "link.vbs"), (0, ""))
        self.start_host()
        self.call("open_app", name="order desk")
        self.call("smart_click", target="Save")
        self.assertEqual(lines_of(self.home / "from menu.txt"), ["||Bolts"])

    def test_the_stop_key_pauses_until_resume(self):
        self.start_host()
        self.open_form()
        self.person("key", "ctrl+alt+shift+s")
        until(lambda: self.rest("/status")["paused"], "the pause")
        self.assertEqual(self.attempt("smart_click", target="Save").get("code"), "stopped")
        self.assertEqual(lines_of(self.orders), [])
        self.command("resume")
        self.call("smart_click", target="Save")
        self.assertEqual(lines_of(self.orders), ["||Bolts"])


class Scaled(WineUser):
    dpi = 144

    def test_clicks_reach_the_items_of_an_application_that_is_stretched(self):
        self.start_host()
        self.open_form()
        self.call("smart_type", target="Customer", text="Ann")
        self.call("smart_click", target="Product:", timeout=0)
        self.call("smart_click", target="Washers")
        self.call("smart_click", target="Save")
        self.assertEqual(lines_of(self.orders), ["Ann||Washers"])
        self.call("smart_click", target="Warehouse", gesture="double")
        self.call("wait_for", target="Nuts")
