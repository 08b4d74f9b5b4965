"""Really calls every tool, route and command, and keeps the form of each reply.

Pins refer to a sample by its name. Add samples freely, but leave those that a release has pinned as they are:
they are the programs that must keep working.
"""

import json
import re
import subprocess
from typing import Any

from declarations import declarations_of
from desktop import MODEL, PATIENCE_SECONDS, SITE, SIZE, Desktop, Reply, until
from replies import masked, shape_of, wording_of
from user import PROGRAM, SOURCE

POINT = {"x": 900, "y": 600}
AREA = {"x": 10, "y": 10, "width": 200, "height": 100}
NO_FLOW = ("answer", {"flow": 0})
FINISH = ("finish", {"success": True, "summary": "Done."})
# The tools wait for these changes, so they are reported even on a slow machine.
AWAITED_CHANGE = re.compile(r'Edit "_" value: |navigated: |window opened: |window minimized: ')
PINNED_HEADERS = ("Allow", "X-Scale-Factor", "X-Screen-Width", "X-Screen-Height")
# The fields of each command of the bridge, by its routes and then its tool names.
BRIDGE_COMMANDS = [
    ("/cursor openclicky_point show_cursor point openclicky_show_cursor", POINT | {"caption": "Here"}),
    ("/cursors openclicky_point_many show_cursors point_many openclicky_show_cursors", {"cursors": [POINT]}),
    ("/caption show_caption openclicky_show_caption", {"text": "Hello"}),
    ("/scribble show_scribble scribble openclicky_show_scribble", {"points": [POINT, [950, 650]]}),
    ("/highlight /rectangle show_highlight show_rectangle highlight rectangle openclicky_show_highlight", AREA),
    ("/screenshot /screenshots screenshot screenshots capture_screenshot openclicky_screenshot", {}),
    ("/click openclicky_click click left_click mouse_click", None),
    ("/speak speak openclicky_speak", {"text": "Hi", "interrupt": True}),
    ("/notify /notification notify notification openclicky_notify", {"body": "Done", "title": "Job"}),
    ("/tags", {"text": "```\nAda\n```\nHere. [TYPE:100,100:Name]"}),
    ("/clear clear openclicky_clear", {}),
]


class Sampler:
    def __init__(self, desktop: Desktop) -> None:
        self.desktop = desktop
        self.replies: dict[str, dict[str, Any]] = {}
        self.outcome_lines: dict[str, str] = {}
        self.change_lines: set[str] = set()
        self.bridge_names: list[str] = []

    def keep(self, name: str, case: str, facts: dict[str, Any]) -> None:
        name = f"{name} ({case})" if case else name
        assert name not in self.replies, f"Two samples are named {name}"
        self.replies[name] = facts

    def keep_http(self, name: str, case: str, reply: Reply, **more: Any) -> Any:
        facts: dict[str, Any] = {"status": reply.status}
        if isinstance(reply.body, bytes):
            facts["type"] = reply.headers.get_content_type()
        else:
            facts |= shape_of(reply.body)
        if headers := [header for header in PINNED_HEADERS if header in reply.headers]:
            facts["headers"] = headers
        self.keep(name, case, facts | more)
        return reply.body

    def keep_tool(self, tool: str, case: str, reply: Reply, lines: tuple[str, ...] = ()) -> Any:
        text = reply.body.get("text", "")
        if "\noutcome: " in text and "outcome" in reply.body:
            self.outcome_lines[reply.body["outcome"]] = text.splitlines()[-1]
        self.change_lines |= set(filter(AWAITED_CHANGE.match, map(masked, reply.body.get("changes", []))))
        return self.keep_http(f"tool {tool}", case, reply, **wording_of(text, reply.status != 200, lines))

    def tool(self, tool: str, case: str = "", /, lines: tuple[str, ...] = (), **arguments: Any) -> Any:
        return self.keep_tool(tool, case, self.desktop.send(f"POST /execute/{tool}", arguments), lines)

    def rest(self, route: str, body: Any = None, case: str = "", headers: Any = None) -> Any:
        return self.keep_http(route, case, self.desktop.send(route, body, headers))

    def bridge(self, route: str, body: Any = None, case: str = "", headers: Any = None) -> Any:
        return self.keep_http(f"bridge {route}", case, self.desktop.ask_bridge(route, body, headers))

    def command(self, *words: str, case: str = "") -> None:
        done = self.desktop.attempt(PROGRAM, *words)
        facts: dict[str, Any] = {"exit": done.returncode}
        if done.stdout.startswith(("{", "[")):
            facts |= shape_of(json.loads(done.stdout))
        elif done.stdout and words[0] != "token":
            facts |= wording_of(done.stdout, done.returncode != 0)
        self.keep(" ".join(("command", *words)), case, facts)


def sample_without_host(sampler: Sampler) -> None:
    for line in (
        "--version", "-V", "nothing", "stop --nothing", "pause now", "approve",
        "consent --status --json", "consent --accept --json", "token", "token --rotate",
        "rules add notes Send --json", "rules --json", "rules list", "rules remove notes Send --json",
        "rules remove notes Absent --json", "guides show nothing --json", "mcp --print-config nothing",
        "mcp --print-config", "mcp --print-config zed", "mcp --print-config vscode",
        "mcp --print-config opencode", "call wait 1 --json",
    ):
        sampler.command(*line.split())
    sampler.command("status", "--json", case="no host")
    sampler.command("stop", case="no host")


def sample_reading(sampler: Sampler) -> None:
    tool = sampler.tool
    tool("open_app", name="Form")
    tool("wait_for", target="Apply", timeout=60000)
    tool("wait_for", "window", window="Form")
    tool("focus_window", title="Form")
    tool("smart_type", target="Full name", text="Ada")
    tool("read_screen", lines=("pid", r"Type\.Edit.*focused", r"Type\.Button", "DISABLED", r"Type\.CheckBox"))
    tool("read_screen", "compact", format="compact", lines=('Edit "_" e',))
    tool("smart_read", target="Apply", lines=(r"Type\.Button",))
    tool("smart_read", "focused", scope="focused")
    tool("find_element", name="Apply", controlType="ControlType.Button")
    for name in ("get_focused_element", "get_windows", "get_active_window", "get_screen_size"):
        tool(name)
    tool("ocr_read_screen")
    tool("desktop_screenshot")
    tool("desktop_screenshot_region", **AREA)
    tool("desktop_screenshot_region", "aliases", x=10, y=10, w=200, h=100)
    tool("shortcuts_list", category="editing")
    tool("write_clipboard", text="copied")
    tool("read_clipboard")
    tool("write_clipboard", "long", text="x" * 100_001)
    first_part = sampler.desktop.send("POST /execute/read_clipboard", {})
    sampler.keep_http("tool read_clipboard", "cut", first_part)
    tool("read_clipboard", "the rest", cursor=first_part.body.get("data", {}).get("next"))
    tool("wait", seconds=0.1)


def centre_of(desktop: Desktop, name: str) -> dict[str, int]:
    bounds = desktop.call("find_element", name=name)["data"]["elements"][0]["bounds"]
    return {"x": round(bounds["x"] + bounds["width"] / 2), "y": round(bounds["y"] + bounds["height"] / 2)}


def sample_acting(sampler: Sampler) -> None:
    tool = sampler.tool
    tool("type_text", text=" L")
    tool("key_press", key="Backspace")
    tool("select_text", text="Ada")
    tool("shortcuts_execute", intent="select all")
    tool("smart_click", target="Subscribe")
    tool("invoke_element", name="Subscribe")
    tool("invoke_element", "set-value", name="Full name", action="set-value", value="Grace")
    tool("invoke_element", "get-value", name="Full name", action="get-value")
    tool("invoke_element", "focus", name="Notes", action="focus")
    tool("batch", steps=[{"tool": "type_text", "args": {"text": "a"}}, {"tool": "get_active_window"}])
    tool("batch", "failed step", steps=[{"tool": "smart_click", "args": {"target": "Absent", "timeout": 0}}])
    box, label = centre_of(sampler.desktop, "Subscribe"), centre_of(sampler.desktop, "Quarterly report")
    tool("mouse_click", **box)
    tool("mouse_double_click", **label)
    tool("mouse_right_click", **label)
    tool("mouse_hover", **box)
    tool("mouse_scroll", **label, direction="down")
    tool("mouse_drag", startX=label["x"], startY=label["y"], endX=label["x"] + 20, endY=label["y"])
    tool("mouse_drag", "aliases", x1=label["x"], y1=label["y"], x2=label["x"] + 20, y2=label["y"])
    tool("point_at", target="Apply", caption="Here", durationMs=200)
    tool("invoke_element", "focus again", name="Full name", action="focus")
    for action in (
        {"action": "type", "text": "b"},
        {"action": "key", "key": "Backspace"},
        {"action": "click", **box},
        {"action": "move", **label},
        {"action": "scroll", **label, "scrollDelta": 1},
    ):
        sampler.rest("POST /action", action, action["action"])


def sample_errors(sampler: Sampler) -> None:
    tool, desktop = sampler.tool, sampler.desktop
    tool("wait", "out of range", seconds=99)
    tool("wait", "unknown argument", seconds=1, colour="red")
    tool("key_press", "missing argument")
    tool("smart_click", "absent", target="Absent", timeout=0)
    tool("smart_click", "disabled", target="Archive", timeout=0)
    tool("wait_for", "timeout", target="Absent", timeout=0)
    tool("key_press", "blocked", key="alt+F4")
    tool("focus_window", "absent", title="Absent")
    tool("replay", "absent", name="absent")
    sampler.command("pause")
    tool("key_press", "paused", key="a")
    sampler.bridge("POST /click", POINT, "paused")
    sampler.command("resume")
    sampler.command("consent", "--revoke")
    tool("get_windows", "no consent")
    sampler.command("consent", "--accept")

    deletion = desktop.begin("smart_click", target="Delete")
    # An answer that comes before the dialog could let it take the focus from the next sample.
    desktop.await_active("Approve")
    sampler.rest("GET /status", case="waiting")
    sampler.keep_http("POST /confirm", "deny", desktop.answer(deletion, False))
    sampler.keep_tool("smart_click", "denied", deletion.result())
    desktop.await_active("Form")


def sample_recordings(sampler: Sampler) -> None:
    tool, desktop = sampler.tool, sampler.desktop
    start = desktop.begin("start_recording")
    desktop.await_active("Approve")
    sampler.keep_http("POST /confirm", "", desktop.answer(start, True))
    sampler.keep_tool("start_recording", "", start.result())
    desktop.await_active("Form")
    desktop.call("smart_type", target="Full name", text="Edsger")
    tool("stop_recording", name="fill", app="form", lines=(r"^N\. ",))
    tool("replay", name="fill", parameters={"full_name": "Alan"}, pictures=True)
    tool("read_guide")
    tool("read_guide", "one", app="form")
    with desktop.recording("rename", "--app", "form", "--json"):
        desktop.call("smart_type", target="Full name", text="Barbara")
    saved = json.loads(desktop.printed("record").splitlines()[-1])
    sampler.keep("command record rename --app form --json", "", {"exit": 0} | shape_of(saved))
    sampler.command("replay", "fill", "--app", "form", "--set", "full_name=Tony", "--from", "1", "--json")
    sampler.command("offer", "fill", "--app", "form", "--json")
    tool("flow_fill", full_name="Niklaus")
    sampler.command("offer", "fill", "--app", "form", "--remove", "--json")
    sampler.command("replay", "absent", "--json")
    click = {"action": "click", "window": 1, "target": {"role": "Button", "name": "Gone", "locators": ["name"]}}
    stale = {"windows": [{"process": "python3", "title": "Form"}], "steps": [click]}
    (desktop.data / "guides/stale.json").write_text(json.dumps({"app": "stale", "recordings": {"old": stale}}))
    tool("replay", "failed step", name="old", timeout=300)
    lesson = {"task": "greet", "actions": [{"action": "key", "description": "Tab"}], "tips": ["It is small."]}
    sampler.rest("POST /learn", {"processName": "notes", "shortcuts": {"new": "Ctrl+N"}, **lesson})
    for words in ("list", "show notes", "export notes notes.json", "remove notes", "install notes.json"):
        sampler.command("guides", *words.split(), "--json")


def sample_runs(sampler: Sampler) -> None:
    desktop = sampler.desktop
    (desktop.home / "echo.yaml").write_text("parameters: [{name: word, default: a}]\nsteps: [copy: '{word}']")
    (desktop.home / "rows.csv").write_text("word\nb")
    for line in (
        "replay echo.yaml --check", "run echo.yaml --rows rows.csv --dry-run",
        "run echo.yaml --rows rows.csv --out out.csv --report report", "settle out.csv", "test echo.yaml",
    ):
        sampler.command(*line.split(), "--json")
    flow, rows, out = (str(desktop.home / name) for name in ("echo.yaml", "rows.csv", "rest.csv"))
    sampler.rest("POST /step", {"flow": {"steps": [{"set": "greeting", "value": "Hello"}]}})
    started = sampler.rest("POST /run", {"flow": flow, "rows": rows, "out": out})
    sampler.rest("POST /test", {"paths": [flow]})
    until(lambda: all(run["state"] == "ended" for run in desktop.send("GET /runs").body), "the runs to end")
    sampler.rest("GET /runs")
    sampler.rest("POST /stop-run", {"id": started["id"]})


def sample_tasks(sampler: Sampler) -> None:
    desktop = sampler.desktop
    sampler.rest("GET /task-logs/current", case="none yet")
    sampler.rest("POST /task", {}, "no task")
    desktop.model_will(NO_FLOW, ("smart_type", {"target": "Full name", "text": "Ada"}), FINISH)
    sampler.command("task", "--wait", "--json", 'Enter the name "Ada"')
    for route in ("GET /status", "GET /task-logs", "GET /task-logs/current"):
        sampler.rest(route, case="after a task")
    desktop.model_will(NO_FLOW, ("smart_type", {"target": "Full name", "text": "Bo"}), FINISH)
    sampler.tool("delegate_to_agent", task='Call the customer "Bo"')
    desktop.model_will(NO_FLOW, ("finish", {"success": False, "summary": "No."}))
    sampler.command("task", "--wait", "--partial", "--json", "Sort my photographs")

    desktop.model_will(NO_FLOW, ("wait", {"seconds": 30}))
    sampler.rest("POST /task", {"task": "Take your time"})
    until(lambda: "wait" in desktop.send("GET /status").body.get("currentStep", ""), "the task's first step")
    sampler.rest("GET /status", case="acting")
    sampler.rest("POST /task", {"task": "And another"}, "busy")
    sampler.rest("POST /abort")
    until(lambda: desktop.send("GET /status").body["status"] == "idle", "the task to end")


def sample_routes(sampler: Sampler) -> None:
    for path in ("health", "tools", "tools?format=raw", "docs", "openapi.json", "status"):
        sampler.rest(f"GET /{path}", headers={})
    sampler.rest("GET /screenshot")
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "get_screen_size"}}
    sampler.rest("POST /mcp", call)
    sampler.rest("GET /logs", case="no token", headers={})
    sampler.rest("GET /health", case="foreign origin", headers={"Origin": SITE})
    sampler.rest("GET /absent")
    sampler.rest("GET /abort")
    sampler.rest("POST /execute/absent", {})
    sampler.rest("POST /confirm", {"approved": False}, "nothing waits")
    sampler.rest("POST /action", {"action": "absent"}, "bad action")
    sampler.rest("POST /learn", {}, "no process")
    for line in (
        "status --json", "status", "tools --json", "tools key_press --json", "tools absent --json",
        "call get_screen_size --json", "call wait seconds=0.1", "call wait seconds=99",
        "call wait seconds=99 --json", "call desktop_screenshot --picture screen.jpg",
        f"serve --desktop virtual --virtual={SIZE}", "start --desktop virtual --virtual=640x480",
    ):
        sampler.command(*line.split())
    # Whether it finds a problem, and so has a fix to give, depends on the machine.
    report = json.loads(sampler.desktop.attempt(PROGRAM, "doctor", "--no-save", "--json").stdout)
    report["checks"] = [check for check in report["checks"] if check["ok"] and "fix" not in check]
    shape = shape_of(report)
    shape.pop("values", None)
    sampler.keep("command doctor --no-save --json", "", shape)
    entries = sampler.desktop.send("GET /logs")
    denied = [entry for entry in entries.body if entry.get("result") == "denied"]
    sampler.keep_http("GET /logs", "a denied call", entries._replace(body=denied))


def sample_bridge(sampler: Sampler) -> None:
    desktop, bridge = sampler.desktop, sampler.bridge
    list_names = "dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.ListNames".split()
    until(lambda: "Notifications" in desktop.output(*list_names, **desktop.session), "dunst")
    until((desktop.home / "sound").exists, "the sound server")
    for path in ("/", "/health", "/tools", "/mcp/tools"):
        bridge(f"GET {path}", headers={})
    box = centre_of(desktop, "Subscribe")
    for names, fields in BRIDGE_COMMANDS:
        fields = box if fields is None else fields
        for name in names.split():
            if name.startswith("/"):
                bridge(f"POST {name}", fields)
            elif desktop.ask_bridge("POST /mcp/call", {"tool": name, "arguments": fields}).body["ok"]:
                sampler.bridge_names.append(name)
    bridge("POST /cursor", {"point": POINT, "mode": "secondary", "ttlMs": "200"}, "dot")
    bridge("POST /cursor", POINT | {"origin": "bottom-left"}, "from the bottom")
    bridge("POST /highlight", {"x1": 10, "y1": 10, "x2": 90, "y2": 90, "duration": 0.2}, "corners")
    bridge("POST /screenshot", {"focused": True}, "focused", {"x-openclicky-token": desktop.token})
    bridge("POST /tags", {"text": "Here. [POI", "partial": True}, "partial")
    bridge("POST /cursor", {}, "no point")
    bridge("POST /click", POINT, "no token", {})
    bridge("POST /absent", {})
    bridge("GET /cursor")
    clear = {"tool": "clear", "arguments": {}}
    for prefix in ("/mcp", "/tools"):
        bridge(f"POST {prefix}/call", clear)
        bridge(f"POST {prefix}/calls", {"calls": [clear | {"delayMs": 1}]})
    for method in ("initialize", "ping", "tools/list", "tools/call", "absent"):
        bridge("POST /mcp", {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"name": "clear"}}, method)

    with desktop.connect(desktop.bridge) as connection:
        connection.request("GET", "/events")
        stream = connection.getresponse()
        values = (line.decode().partition(":")[2].strip() for line in stream if re.match(b"event|data", line))
        for case in ("first", "after a command"):
            event, data = next(values), json.loads(next(values))
            sampler.keep("bridge GET /events", case, {"status": stream.status, "event": event} | shape_of(data))
            desktop.ask_bridge("POST /clear", {})


def sample_mcp(sampler: Sampler) -> list[dict[str, Any]]:
    """Returns its list of tools."""
    environment, pipe = sampler.desktop.environment, subprocess.PIPE
    with subprocess.Popen([PROGRAM, "mcp"], env=environment, stdin=pipe, stdout=pipe, text=True) as server:

        def ask(method: str, case: str = "", /, **params: Any) -> Any:
            assert server.stdin and server.stdout
            request = {"jsonrpc": "2.0", "id": len(sampler.replies), "method": method, "params": params}
            print(json.dumps(request), file=server.stdin, flush=True)
            reply = json.loads(sampler.desktop.threads.submit(server.stdout.readline).result(PATIENCE_SECONDS))
            facts, result = shape_of(reply), reply.get("result", {})
            if "content" in result:
                facts |= wording_of(result["content"][-1]["text"], "isError" in result)
            sampler.keep(f"mcp {method}", case, facts)
            return result

        for version in ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"):
            ask("initialize", version, protocolVersion=version, clientInfo={"name": "pin"}, capabilities={})
        ask("ping")
        ask("absent")
        ask("tools/call", "picture", name="desktop_screenshot")
        ask("tools/call", "action", name="smart_click", arguments={"target": "Subscribe"})
        ask("tools/call", "error", name="wait", arguments={"seconds": 99})
        ask("tools/call", "absent", name="absent")
        ask("server/discover", _meta={"io.modelcontextprotocol/protocolVersion": "2026-07-28"})
        return ask("tools/list")["tools"]


def sample_browser(sampler: Sampler) -> None:
    tool = sampler.tool
    tool("minimize_window", title="Form")
    tool("navigate_browser", url=f"{SITE}/form.html")
    tool("cdp_connect")
    tool("cdp_wait_for_selector", selector="#email")
    tool("cdp_page_context", lines=("^INTERACTIVE", r"^\[input", "DISABLED"))
    tool("cdp_type", label="Email address", text="ada@example.com")
    tool("cdp_snapshot")
    tool("cdp_screenshot")
    tool("cdp_press_key", key="Backspace")
    tool("cdp_drag", selector="#email", dx=40)
    tool("cdp_select_option", selector="#country", value="Japan")
    tool("cdp_evaluate", javascript="document.title")
    tool("cdp_evaluate", "alias", script="1 + 1")
    tool("cdp_click", "ambiguous", selector="input")
    tool("cdp_wait_for_selector", "timeout", selector="#absent", timeout=0)
    tool("cdp_click", text="Help")
    tool("cdp_read_text", selector="h1")
    tool("cdp_scroll", direction="down")
    tool("cdp_scroll", "alias", direction="up", px=100)
    tool("cdp_list_tabs")
    tool("cdp_switch_tab", target="Tides")


def interface() -> dict[str, Any]:
    """All that a program can rely on in this build, in the form of a pin."""
    with Desktop() as desktop:
        sampler = Sampler(desktop)
        sample_without_host(sampler)
        (desktop.data / "settings.json").write_text('{"approvals": "api"}')
        desktop.environment |= {"AI_PROVIDER": "openai", "AI_BASE_URL": desktop.start_model()}
        desktop.environment |= {"AI_MODEL": MODEL, "AI_API_KEY": "canary-key-4711"}
        desktop.start()
        desktop.spawn("dunst", "dunst")
        listener = f"module-native-protocol-unix auth-anonymous=1 socket={desktop.home}/sound"
        modules = ["-L", "module-null-sink", "-L", listener]
        desktop.spawn("sound", "pulseaudio", "-n", "--exit-idle-time=-1", *modules)
        for sample in (sample_reading, sample_acting, sample_errors, sample_recordings, sample_tasks):
            sample(sampler)
        sample_runs(sampler)
        sample_routes(sampler)
        declarations = declarations_of(desktop, sample_mcp(sampler))
        sample_bridge(sampler)
        sample_browser(sampler)
        sampler.rest("POST /stop")
    return declarations | {
        "bridge tool names": sampler.bridge_names,
        "outcome lines": dict(sorted(sampler.outcome_lines.items())),
        "change lines": sorted(sampler.change_lines),
        "replies": dict(sorted(sampler.replies.items())),
    }


def unsampled(offered: dict[str, Any]) -> list[str]:
    """What a build offers and no sample has called with success, so that no pin would hold its reply."""
    worked = [
        name.partition(" (")[0].split()
        for name, reply in offered["replies"].items()
        if reply.get("status", 200) < 300 and reply.get("exit", 0) == 0
    ]
    called = {" ".join(words) for words in worked}
    called |= {f"command {words[1]} --json" for words in worked if words[0] == "command" and "--json" in words}
    called |= {f"bridge tool {name}" for name in offered["bridge tool names"]}
    # The bridge does not list its routes, but its page does.
    bridge_commands = re.findall(r"^\| `(/\w+)`", (SOURCE / "docs/bridge.md").read_text(), re.M)
    wanted = [
        *(f"tool {name}" for name in offered["tools"]),
        *offered["routes"],
        *(f"command {name} --json" for name, one in offered["commands"].items() if "--json" in one["flags"]),
        *(f"bridge tool {name}" for name in offered["bridge tools"]),
        *(f"bridge POST {path}" for path in bridge_commands),
    ]
    return [name for name in wanted if name not in called]
