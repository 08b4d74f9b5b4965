"""Exit codes, --json and the settings for MCP clients."""

import json
import subprocess
import tomllib
from typing import Any

from user import PROGRAM, User


class WithoutAHost(User):
    def test_help_has_examples_and_fits_a_terminal(self) -> None:
        self.assertIn("Exit codes:", self.output(PROGRAM, "--help"))
        for command in self.commands():
            text = self.output(PROGRAM, command, "--help")
            self.assertEqual(text, self.output(PROGRAM, "help", command))
            reference, examples = text.split("Examples:")
            self.assertIn(f"clawdcursor {command}", examples)
            self.assertLessEqual(max(map(len, reference.splitlines()[1:])), 80)

    def test_misuse_is_2_and_failure_is_1(self) -> None:
        for words in (["nothing"], ["help", "nothing"], ["stop", "--nothing"], ["pause", "now"]):
            self.assertEqual(self.output(PROGRAM, *words, code=2), "")
        for words in (
            ["status"],
            ["stop"],
            ["guides", "show", "nothing"],
            ["mcp", "--print-config", "nothing"],
        ):
            self.assertEqual(self.output(PROGRAM, *words, code=1), "")

    def test_errors_are_json_too(self) -> None:
        self.assertEqual(self.json_of("status", code=1)["code"], "not_found")
        self.assertEqual(self.json_of("call", "wait", "1", code=1)["code"], "invalid_argument")

    def test_the_users_files_as_json(self) -> None:
        self.assertEqual(self.json_of("consent", "--status"), {"consent": False})
        self.assertEqual(self.json_of("rules"), [])
        self.assertEqual(self.json_of("rules", "add", "notes", "Send"), [{"app": "notes", "control": "Send"}])
        (self.home / "notes.json").write_text('{"app": "notes", "tips": ["Grüße"]}')
        self.assertEqual(self.json_of("guides", "install", "notes.json")["app"], "notes")
        self.assertEqual(self.json_of("guides", "show", "notes")["tips"], ["Grüße"])
        (self.home / ".clawdcursor/guides/broken.json").write_text("{")
        guides = {guide["app"]: guide for guide in self.json_of("guides")}
        self.assertIn("error", guides["broken"])
        self.assertTrue(guides["galculator"]["builtIn"] and guides["galculator"]["recordings"])

    def test_each_client_gets_its_own_format(self) -> None:
        def settings(*client: str) -> str:
            return self.output(PROGRAM, "mcp", "--print-config", *client, "--groups", 'a"b', DISPLAY=":77")

        arguments, variables = ["mcp", "--compact", '--groups=a"b'], {"DISPLAY": ":77"}
        usual = {"command": str(PROGRAM), "args": arguments, "env": variables}
        local = {"type": "local", "command": [str(PROGRAM), *arguments], "environment": variables}
        self.assertEqual(json.loads(settings()), {"mcpServers": {"clawdcursor": usual}})
        self.assertEqual(json.loads(settings("zed")), {"context_servers": {"clawdcursor": usual}})
        self.assertEqual(
            json.loads(settings("vscode")), {"servers": {"clawdcursor": usual | {"type": "stdio"}}}
        )
        self.assertEqual(json.loads(settings("opencode")), {"mcp": {"clawdcursor": local}})
        codex = tomllib.loads(settings("codex"))["mcp_servers"]["clawdcursor"]
        self.assertEqual((codex["command"], codex["args"]), (str(PROGRAM), arguments))
        self.assertIn("DISPLAY", codex["env_vars"])
        self.output(PROGRAM, "status", code=1)


class WithAHost(User):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.start_host()

    def test_status_gives_the_address_and_the_pause(self) -> None:
        self.assertIn(f"virtual: {self.address}", self.output(PROGRAM, "status"))
        self.output(PROGRAM, "pause")
        self.addCleanup(self.output, PROGRAM, "resume")
        (host,) = self.json_of("status", "--desktop", "virtual")
        self.assertEqual((host["address"], host["paused"], host["virtual"]), (self.address, True, True))
        self.output(PROGRAM, "status", "--desktop", "other", code=1)

    def test_tools_are_described(self) -> None:
        self.assertIn("smart_click", self.output(PROGRAM, "tools"))
        self.assertIn("direction=up|down", self.output(PROGRAM, "tools", "mouse_scroll"))
        self.assertEqual(self.json_of("tools", "key_press")["parameters"]["required"], ["key"])
        self.assertIn("smart_click", self.json_of("tools", "smart_clik", code=1)["text"])

    def test_a_picture_is_saved(self) -> None:
        self.output(PROGRAM, "call", "desktop_screenshot", "--picture", "screen.jpg")
        self.assertTrue((self.home / "screen.jpg").read_bytes().startswith(b"\xff\xd8"))
        self.output(PROGRAM, "call", "desktop_screenshot", "--picture", "absent/screen.jpg", code=1)
        self.output(PROGRAM, "call", "get_windows", "--picture", "none.jpg", code=1)
        self.assertFalse((self.home / "none.jpg").exists())

    def test_a_tasks_result_as_json(self) -> None:
        self.assertFalse(self.json_of("task", "--wait", "Sort my photographs", code=1)["success"])

    def test_printed_settings_start_a_server(self) -> None:
        printed = self.output(PROGRAM, "mcp", "--virtual", "--print-config", "--groups", "clipboard")
        entry = json.loads(printed)["mcpServers"]["clawdcursor"]
        variables = {"HOME": str(self.home)} | entry["env"]
        command = [entry["command"], *entry["args"]]
        with subprocess.Popen(command, env=variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
            assert server.stdin and server.stdout
            server.stdin.write(b'{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n')
            server.stdin.flush()
            tools: list[dict[str, Any]] = json.loads(server.stdout.readline())["result"]["tools"]
        self.assertEqual([tool["name"] for tool in tools], ["read_clipboard", "write_clipboard"])
