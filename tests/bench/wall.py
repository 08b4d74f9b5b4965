"""A full screen of text. Each line of JSON on standard input is the list of lines to show next."""

import json
import os
import sys

from PyQt6.QtCore import QSocketNotifier, Qt
from PyQt6.QtWidgets import QApplication, QLabel


def show():
    label.setText("\n".join(json.loads(sys.stdin.readline())))
    label.repaint()
    app.sync()
    print("shown", flush=True)


# So that only OCR can read it.
os.environ["AT_SPI_BUS_ADDRESS"] = "unix:path=/nonexistent"
app = QApplication(sys.argv)
label = QLabel(
    windowTitle="Wall", alignment=Qt.AlignmentFlag.AlignTop, margin=20, styleSheet="font: 14px 'DejaVu Sans'"
)
label.showFullScreen()
orders = QSocketNotifier(0, QSocketNotifier.Type.Read)
orders.activated.connect(show)
app.exec()
