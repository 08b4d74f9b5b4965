"""The screens of the accuracy test. A held-out screen that is ever used for tuning moves to TUNING."""

import os
from dataclasses import dataclass, field
from pathlib import Path

PAGES = Path(__file__).resolve().parent / "pages"
DARK = {"GTK_THEME": "Adwaita:dark"}
DOUBLE = {"GDK_SCALE": "2"}


@dataclass
class Screen:
    name: str
    command: list
    environment: dict = field(default_factory=dict)
    keys: tuple = ()  # Pressed once the window is up.
    part: str = ""  # The role of the part to read, if not the whole window.
    scale: int = 1  # Pixels for each unit of the accessibility tree.
    least_words: int = 1  # With fewer, its tree is still being filled.


def web(name, page, zoom=1):
    command = ["chromium", "--disable-gpu", "--no-first-run", "--disable-background-networking",
               "--disable-component-update", "--disable-sync", "--force-renderer-accessibility", "--test-type",
               "--password-store=basic", f"--force-device-scale-factor={zoom}", "--kiosk",
               f"--user-data-dir=chromium-{name}", (PAGES / page).as_uri()]
    return Screen(name, command + ["--no-sandbox"] * (os.getuid() == 0), part="document web", least_words=50)


def demo(name, example, environment=None, scale=1):
    return Screen(name, ["gtk3-demo", f"--run={example}"], environment or {}, scale=scale)


TUNING = [
    Screen("gtk-widgets-light", ["gtk3-widget-factory"]),
    Screen("gtk-widgets-dark", ["gtk3-widget-factory"], DARK),
    Screen("calculator", ["galculator"]),
    Screen("gtk-demo-2x", ["gtk3-demo"], DOUBLE, scale=2),
    Screen("gtk-menu", ["mousepad"], keys=("alt+f",), part="menu"),
    Screen("gtk-preferences-dark", ["mousepad", "--preferences"], DARK),
    Screen("gtk-menu-dark-2x", ["mousepad"], DARK | DOUBLE, keys=("alt+e",), part="menu", scale=2),
    Screen("qt-menu", ["featherpad", "--standalone"], keys=("alt+f", "Down"), part="popup menu"),
    web("web-mail", "mail.html"),
    web("web-console-dark", "console.html"),
    web("web-mail-2x", "mail.html", 2),
]

HELD_OUT = [
    demo("gtk-list", "list_store"),
    demo("gtk-form-dark", "sizegroup", DARK),
    Screen("gtk-search-menu-2x", ["mousepad"], DARK | DOUBLE, keys=("alt+s",), part="menu", scale=2),
    Screen("qt-edit-menu", ["featherpad", "--standalone"], keys=("alt+e", "Down"), part="popup menu"),
    Screen("office-menu", ["soffice", "--calc", "--norestore", "--nologo"], keys=("alt+s",), part="menu"),
    web("web-shop", "shop.html"),
    web("web-player-dark", "player.html"),
    web("web-ledger-small", "ledger.html"),
    web("web-player-2x", "player.html", 2),
]
