"""Has a release store what a user would, and has any build load and use those files."""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path
from typing import Any

from desktop import MODEL, SITE, SIZE, Desktop, until
from samples import FINISH
from user import PROGRAM

KEPT = ("consent", "settings.json", "window.json", "guides", "task-logs")
# The scripted model has another port each time. This stands for its address in the pinned settings.
MODEL_ADDRESS = "MODEL_ADDRESS"
APPROVAL, WINDOW, SETTINGS = "Approve.*", "clawdcursor", "Settings.*"
SWITCHES = ("Interactive only", "Elements", "OCR", "Clicks")


def open_form(desktop: Desktop) -> None:
    desktop.call("open_app", name="Form")
    desktop.call("wait_for", target="Apply", timeout=60000)


def open_inspector(desktop: Desktop) -> None:
    desktop.output(PROGRAM, "--desktop", "virtual", f"--virtual={SIZE}")
    desktop.await_active(WINDOW)
    desktop.click(WINDOW, "page tab", "Inspect")
    desktop.control(WINDOW, "page tab", "Console")


def open_settings(desktop: Desktop) -> None:
    desktop.xdotool("key", "ctrl+comma")
    desktop.await_active("Settings")


def record_by_hand(desktop: Desktop) -> None:
    def fill(label: str, key: str, text: str) -> None:
        x, y, width, height = desktop.control("Form", "label", label)["bounds"]
        desktop.xdotool("mousemove", x + width + 60, y + height // 2, "click", 1, "type", "--delay", 60, text)
        until(lambda: text in desktop.reported("form", key), f"the form to hold {text}")

    with desktop.recording("fill the form", "--app", "form"):
        fill("Full name", "name", "Ada")
        fill("Password", "password", "not-stored")
        fill("Notes", "notes", "First visit")
        desktop.click("Form", "check box", "Subscribe")
        desktop.click("Form", "push button", "Delete")
        until(lambda: desktop.reported("form", "clicked"), "the click")

    replay = desktop.begin("replay", name="fill the form", parameters={"password": "not-stored"})
    assert desktop.approval_for(replay), replay.result()
    desktop.await_active("Approve")
    desktop.click(APPROVAL, "radio button", "Always for this job")
    desktop.click(APPROVAL, "push button", "Approve")
    assert replay.result().status == 200, replay.result()


def record_in_page(desktop: Desktop) -> None:
    with desktop.recording("sign up", "--app", "site"):
        desktop.call("navigate_browser", url=f"{SITE}/form.html")
        desktop.call("cdp_type", label="Email address", text="ada@example.com")
        desktop.call("cdp_type", label="Your city", text="London")
        desktop.call("cdp_select_option", selector="#country", value="Japan")
        desktop.call("cdp_click", text="I agree")
        desktop.call("cdp_click", text="Submit")


def set_preferences(desktop: Desktop) -> None:
    open_inspector(desktop)
    for name in SWITCHES:
        desktop.click(WINDOW, "check box", name)
    desktop.click(WINDOW, "page tab", "Console")
    desktop.xdotool("getactivewindow", "windowsize", "--sync", 1180, 640)
    open_settings(desktop)
    desktop.click(SETTINGS, "check box", "Keep pictures")
    desktop.click(SETTINGS, "combo box")
    desktop.xdotool("key", "End", "Return")
    desktop.click(SETTINGS, "page tab", "Approvals")
    desktop.click(SETTINGS, "spin button")
    desktop.xdotool("key", "ctrl+a", "type", "75")
    desktop.click(SETTINGS, "page tab", "Keys")
    desktop.click(SETTINGS, "text")
    desktop.xdotool("key", "ctrl+a", "type", "ctrl+alt+shift+q")
    desktop.click(SETTINGS, "push button", "Save")
    desktop.await_active(WINDOW)
    desktop.xdotool("key", "ctrl+w")
    until((desktop.data / "window.json").exists, "the layout to be saved")


def store(folder: Path) -> None:
    """Fills `folder` with what this build writes in a user's ~/.clawdcursor."""
    with Desktop() as desktop:
        model = desktop.start_model()
        desktop.data.mkdir(mode=0o700)
        # These have no control in the window. The commands below write the file anew.
        by_hand = {"riskWords": {"send": ["Apply", "Options"]}, "taskBudget": {"steps": 20}}
        (desktop.data / "settings.json").write_text(json.dumps(by_hand))
        desktop.attempt(PROGRAM, "doctor", "--base-url", model, "--model", MODEL)
        desktop.start()
        open_form(desktop)
        process = desktop.call("get_active_window")["data"]["processName"]
        desktop.output(PROGRAM, "rules", "add", process, "Apply")
        record_by_hand(desktop)
        desktop.await_active("Form")
        desktop.model_will(("smart_type", {"target": "Full name", "text": "Grace"}), FINISH)
        desktop.output(PROGRAM, "task", "--wait", 'Enter the name "Grace"')
        lesson = {"task": "subscribe", "actions": [{"action": "click", "description": "Subscribe"}]}
        lesson |= {"processName": "form", "shortcuts": {"next": "Tab"}, "tips": ["Grüße come last."]}
        assert desktop.send("POST /learn", lesson).status == 200
        record_in_page(desktop)
        set_preferences(desktop)
        desktop.output(PROGRAM, "guides", "export", "form", folder / "exported-guide.json")
        desktop.output(PROGRAM, "stop")
        shutil.copytree(
            desktop.data,
            folder / "data",
            ignore=lambda parent, names: [
                name for name in names
                if name.endswith(".lock") or (Path(parent) == desktop.data and name not in KEPT)
            ],
        )
        settings = folder / "data/settings.json"
        settings.write_text(settings.read_text().replace(model, MODEL_ADDRESS))
    for file in folder.rglob("*.json*"):
        assert not re.search(r'["\s]/(tmp|home|root|usr)/', file.read_text()), f"{file} holds a local path"


def guide_as_loaded(desktop: Desktop, app: str) -> dict[str, Any]:
    """The guide as an agent reads it, and a digest of each image that an export takes along."""
    desktop.output(PROGRAM, "guides", "export", app, "export.json")
    images = json.loads((desktop.home / "export.json").read_text()).get("assets", {})
    guide = desktop.call("read_guide", app=app)["data"]
    guide.pop("formatVersion", None)
    digests = sorted(hashlib.sha256(base64.b64decode(image)).hexdigest()[:12] for image in images.values())
    return guide | {"images": digests}


def asks(desktop: Desktop, tool: str, /, **arguments: Any) -> bool:
    """Whether the call asks, which is then denied. If it does not, it must work."""
    call = desktop.begin(tool, **arguments)
    if not desktop.approval_for(call):
        assert call.result().status == 200, f"{tool} {arguments} gave {call.result().body}"
        return False
    desktop.await_active("Approve")
    desktop.answer(call, False)
    call.result()
    desktop.await_active("Form")
    return True


def use_form(desktop: Desktop) -> dict[str, Any]:
    open_form(desktop)
    parameters = {"full_name": "Zoë", "password": "hunter2"}
    asked = {"the allowed recording": asks(desktop, "replay", name="fill the form", parameters=parameters)}
    for button, reason in (("Delete", "outside it"), ("Options", "a risk word"), ("Apply", "a rule")):
        asked[f"{button}, {reason}"] = asks(desktop, "smart_click", target=button)
    # The form reports in order, so all before this click is there too.
    until(lambda: "Apply" in desktop.reported("form", "clicked") or asked["Apply, a rule"], "the click")
    form = {key: desktop.reported("form", key)[-1:] for key in ("name", "password", "notes", "subscribe")}
    facts = {"asks": asked, "form after the replay": form | {"clicked": desktop.reported("form", "clicked")}}

    learned = desktop.json_of("task", "--wait", 'Enter the name "Edsger"')
    until(lambda: "Edsger" in desktop.reported("form", "name"), "the learned task's text")
    desktop.model_will(FINISH)
    fresh = json.loads(desktop.attempt(PROGRAM, "task", "--wait", "--json", "Is all well?").stdout)
    return facts | {"model calls": {"learned task": learned["modelCalls"], "new task": fresh["modelCalls"]}}


def use_page(desktop: Desktop) -> dict[str, Any]:
    desktop.call("replay", name="sign up", parameters={"your_city": "Kyoto"}, timeout=60000)
    until(lambda: desktop.reported("site", "terms"), "the page's form to arrive")
    return {key: desktop.reported("site", key) for key in ("email", "city", "country", "terms")}


def use_window(desktop: Desktop) -> dict[str, Any]:
    open_inspector(desktop)
    controls = desktop.controls(WINDOW)
    facts = {
        "size": controls[0]["bounds"][2:],
        "switches": {one["name"]: one["value"] for one in controls if one["name"] in SWITCHES
                     and one["role"] == "check box"},
        "shows the console": any(one["name"] == "Console" and one["role"] != "page tab" for one in controls),
    }
    open_settings(desktop)
    facts["keeps pictures"] = desktop.control(SETTINGS, "check box", "Keep pictures")["value"]
    facts["theme"] = desktop.control(SETTINGS, "combo box", "")["name"]
    desktop.click(SETTINGS, "page tab", "Approvals")
    facts["seconds to answer"] = desktop.control(SETTINGS, "spin button", "")["value"]
    desktop.click(SETTINGS, "page tab", "Keys")
    facts["stop key"] = desktop.control(SETTINGS, "text", "")["value"]
    return facts


def use(folder: Path) -> dict[str, Any]:
    """What this build makes of the files that `store` left in `folder`, in the form of a pin."""
    with Desktop() as desktop:
        # As new files, since an old task log would be deleted for its age.
        shutil.copytree(folder / "data", desktop.data, copy_function=shutil.copyfile)
        settings = desktop.data / "settings.json"
        settings.write_text(settings.read_text().replace(MODEL_ADDRESS, desktop.start_model()))
        facts = desktop.json_of("consent", "--status") | {"rules": desktop.json_of("rules")}
        desktop.start()
        apps = sorted(file.stem for file in (folder / "data/guides").glob("*.json"))
        facts["guides"] = {app: guide_as_loaded(desktop, app) for app in apps}
        facts["task logs"] = desktop.send("GET /task-logs").body
        facts["latest task"] = desktop.send("GET /task-logs/current").body
        facts |= use_form(desktop)
        facts["site after the replay"] = use_page(desktop)
        desktop.output(PROGRAM, "guides", "remove", "form")
        desktop.output(PROGRAM, "guides", "install", folder / "exported-guide.json")
        facts["installed export"] = guide_as_loaded(desktop, "form")
        facts["window"] = use_window(desktop)
        # A save must lose nothing that was there.
        desktop.output(PROGRAM, "rules", "add", "notes", "Send")
        desktop.output(PROGRAM, "rules", "remove", "notes", "Send")
        facts["settings after a save"] = json.loads(settings.read_text())
        del facts["settings after a save"]["formatVersion"], facts["settings after a save"]["model"]["baseUrl"]
        desktop.output(PROGRAM, "stop")
    return {"stored": facts}
