"""Jobs that are recorded from real input, and then replayed."""

import csv

from wine import CACHE, WineUser, lines_of, until

PUTTY = CACHE / "build/putty/putty.exe"


class Jobs(WineUser):
    def record_an_order(self):
        self.start_host()
        form = self.open_form()
        with self.recording("order"):
            self.person_clicks("Customer:", "Edit")
            self.person_types("Ann Lee")
            self.person("key", "Tab")
            self.person_types("5")
            self.person_clicks("Product:", "ComboBox")
            self.person_clicks("Nuts", "ListItem")
            self.person_clicks("Save", "Button")
        self.assertEqual(lines_of(self.orders), ["Ann Lee|5|Nuts"])
        return form

    def test_a_form_is_replayed_moved_and_with_other_values(self):
        self.close(self.record_an_order())
        self.open_form(600, 300)
        self.command("replay", "order", "--set=customer=Zoë 李", "--set=quantity=9", "--set=product=Washers")
        self.assertEqual(lines_of(self.orders)[1:], ["Zoë 李|9|Washers"])
        self.assertIn("at least 1", self.command("replay", "order", "--set", "quantity=0", code=1))
        self.assertEqual(len(lines_of(self.orders)), 2)

    def test_a_run_enters_each_row_once(self):
        self.record_an_order()
        (self.home / "rows.csv").write_text("Customer;Quantity;Product\r\nBo;1;Bolts\r\nÇelik;2;Washers\r\n")
        for _ in range(2):
            self.command("run", "order", "--rows", "rows.csv", "--out", "results.csv")
        self.assertEqual(lines_of(self.orders)[1:], ["Bo|1|Bolts", "Çelik|2|Washers"])
        with (self.home / "results.csv").open(encoding="utf-8-sig") as results:
            self.assertEqual([row["status"] for row in csv.DictReader(results)], ["done"] * 2)

    def stored_session(self, name):
        return self.run_program("wine", "reg", "query", rf"HKCU\Software\SimonTatham\PuTTY\Sessions\{name}")[1]

    def test_a_putty_session_is_replayed_moved_and_with_other_values(self):
        self.start_host()
        putty = self.open("PuTTY Configuration", PUTTY)
        with self.recording("session"):
            self.person_clicks("Host Name (or IP address)", "Edit")
            self.person_types("one.example")
            self.person_clicks("Saved Sessions", "Edit")
            self.person_types("first")
            self.person_clicks("Save", "Button")
        self.assertRegex(self.stored_session("first"), r"HostName\s+REG_SZ\s+one.example")
        self.close(putty)
        self.open("PuTTY Configuration", PUTTY)
        before = self.call("get_active_window")["text"]
        self.xdotool("getactivewindow", "windowmove", 30, 40)
        until(lambda: self.call("get_active_window")["text"] != before, "the move")
        values = ["--set", "host_name=two.example", "--set", "saved_sessions=second"]
        self.command("replay", "session", *values)
        self.assertRegex(self.stored_session("second"), r"HostName\s+REG_SZ\s+two.example")
