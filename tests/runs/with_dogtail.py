"""Enters the rows as a dogtail script would: with_dogtail.py ROWS DELAY. Prints the seconds that it took."""

import csv
import sys
import time

from dogtail.config import config

config.checkForA11y = config.logDebugToFile = config.logDebugToStdOut = False
config.actionDelay = config.defaultDelay = config.typingDelay = float(sys.argv[2])
from dogtail import rawinput  # noqa: E402
from dogtail.tree import root  # noqa: E402

sys.excepthook = sys.__excepthook__
desk = root.application("orderdesk")
fields = {
    name: desk.child(name, roleName="label").labelee
    for name in ("Reference", "Customer", "Product", "Quantity")
}
create, status = desk.button("Create order"), desk.child("Ready")
with open(sys.argv[1], newline="") as file:
    rows = list(csv.DictReader(file))

began = time.monotonic()
for number, row in enumerate(rows, 1):
    for name, field in fields.items():
        if name == "Product":
            field.menuItem(row[name]).doActionNamed("click")
        else:
            field.click()
            rawinput.typeText(row[name])
    create.click()
    deadline = time.monotonic() + 5
    while status.name != f"Order SO-{number} created":
        assert time.monotonic() < deadline
print(time.monotonic() - began)
