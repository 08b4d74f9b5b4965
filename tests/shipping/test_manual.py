"""The manual, the skill and the examples of --help, against the program."""

import re
import shlex
import urllib.request
from collections.abc import Iterator

from user import PROGRAM, SOURCE, User

SKILL = SOURCE / "resources/skill/SKILL.md"


def command_lines(text: str) -> Iterator[list[str]]:
    """The arguments of each clawdcursor command that has a line to itself."""
    for line in re.findall(r"^ *(?:\$ )?(?:build/)?clawdcursor ([a-z-].*)", text, re.M):
        yield shlex.split(re.split(r" [|>&]", line)[0], comments=True)


class Manual(User):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.start_host()

    def test_the_tool_reference_is_current(self) -> None:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{self.address}/docs") as reply:
            served = reply.read().decode()
        kept = (SOURCE / "docs/tool-reference.md").read_text().split("\n", 1)[1]
        self.assertEqual(kept.splitlines(), served.splitlines(), "Run scripts/reference")

    def test_examples_use_what_exists(self) -> None:
        pages = [SOURCE / "README.md", SKILL, *(SOURCE / "docs").glob("*.md")]
        texts = [
            block
            for page in pages
            for block in re.findall(r"```(?:sh|console)\n(.*?)```", page.read_text(), re.S)
        ]
        texts += [self.output(PROGRAM, command, "--help") for command in self.commands()]
        tools = {tool["name"]: tool["parameters"]["properties"] for tool in self.json_of("tools")}
        lines = list(command_lines("\n".join(texts)))
        self.assertGreater(len(lines), 50)
        for words in lines:
            with self.subTest(shlex.join(words)):
                # It parses the options before it shows the help, and runs nothing.
                self.output(PROGRAM, words[0], "--help", *words[1:])
                if words[0] == "call":
                    (tool,) = tools.keys() & set(words)
                    self.assertLessEqual(set(re.findall(r"^(\w+)=", "\n".join(words), re.M)), set(tools[tool]))

    def test_every_command_is_listed(self) -> None:
        table = (SOURCE / "docs/interfaces.md").read_text().split("## REST")[0]
        for command in self.commands():
            self.assertRegex(table, f"`{command}[ `]")

    def test_the_skill_names_real_tools_and_every_error_code(self) -> None:
        lines = re.findall(r"^- ([a-z_, ]+): ", (SOURCE / "docs/tool-reference.md").read_text(), re.M)
        codes = set(", ".join(lines).split(", "))
        named = set(re.findall(r"`([a-z_]+)`", SKILL.read_text()))
        self.assertLessEqual(codes, named)
        self.assertLessEqual(
            {name for name in named - codes if "_" in name}, {t["name"] for t in self.json_of("tools")}
        )
