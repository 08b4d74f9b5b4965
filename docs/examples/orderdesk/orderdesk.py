#!/usr/bin/python3
"""An order desk to try `run` and `test` on: orderdesk.py DATABASE. It needs python3-gi and gir1.2-gtk-3.0.

Like many real ones, it can be slow and can nag. ORDERDESK_DELAY_MS is the longest time that storing an order
takes, and ORDERDESK_NAGS the chance that a tip follows one.
"""

import os
import random
import sqlite3
import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk  # noqa: E402

PRODUCTS = ["Bolts", "Nuts", "Washers", "Rivets"]
SOLD_OUT = "Rivets"
LONGEST_DELAY_MS = int(os.environ.get("ORDERDESK_DELAY_MS", "0"))
NAG_CHANCE = float(os.environ.get("ORDERDESK_NAGS", "0"))


class OrderDesk:
    def __init__(self, path: str) -> None:
        self.database = sqlite3.connect(path, isolation_level=None, timeout=30)
        self.database.execute(
            "create table if not exists orders"
            " (number integer primary key, reference, customer, product, quantity)"
        )
        self.reference, self.customer, self.quantity, self.search = (Gtk.Entry() for _ in range(4))
        self.product = Gtk.ComboBoxText()
        for name in PRODUCTS:
            self.product.append_text(name)
        self.product.set_active(0)
        self.create = Gtk.Button(label="Create order")
        self.create.connect("clicked", lambda _: self.submit())
        self.search.connect("activate", lambda _: self.look_up())
        self.status = Gtk.Label(label="Ready", width_chars=36, xalign=0)

        form = Gtk.Grid(row_spacing=8, column_spacing=12, margin=16)
        fields = [self.reference, self.customer, self.product, self.quantity, self.create, self.search]
        for row, name in enumerate(["Reference", "Customer", "Product", "Quantity", "", "Find"]):
            if name:
                form.attach(Gtk.Label(label=name, mnemonic_widget=fields[row], xalign=0), 0, row, 1, 1)
            form.attach(fields[row], 1, row, 1, 1)
        form.attach(self.status, 0, len(fields), 2, 1)
        self.window = Gtk.Window(title="Order desk", child=form)
        self.window.connect("destroy", Gtk.main_quit)
        self.window.show_all()

    def tell(self, title: str, text: str) -> None:
        dialog = Gtk.MessageDialog(
            transient_for=self.window, modal=True, title=title, text=text, buttons=Gtk.ButtonsType.OK
        )
        dialog.connect("response", lambda *_: dialog.destroy())
        dialog.show()

    def submit(self) -> None:
        product = self.product.get_active_text()
        order = (self.reference.get_text(), self.customer.get_text(), product, self.quantity.get_text())
        if product == SOLD_OUT:
            self.tell("Order desk", f"{product} are out of stock.")
        else:
            self.create.set_sensitive(False)
            GLib.timeout_add(random.randint(0, LONGEST_DELAY_MS), self.store, order)

    def store(self, order: tuple[str, ...]) -> None:
        number = self.database.execute("insert into orders values (null, ?, ?, ?, ?)", order).lastrowid
        for field in (self.reference, self.customer, self.quantity):
            field.set_text("")
        self.create.set_sensitive(True)
        self.status.set_text(f"Order SO-{number} created")
        if random.random() < NAG_CHANCE:
            GLib.timeout_add(random.randint(0, 1000), self.tell, "Tip of the day", "Orders can be printed.")

    def look_up(self) -> None:
        reference = self.search.get_text()
        found = self.database.execute("select number from orders where reference = ?", [reference]).fetchone()
        self.status.set_text(f"{reference} is order SO-{found[0]}" if found else f"{reference} is new")


if __name__ == "__main__":
    GLib.set_prgname("orderdesk")
    desk = OrderDesk(sys.argv[1])
    Gtk.main()
