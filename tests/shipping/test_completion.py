"""The completion script, called as bash calls it."""

import re

from user import PROGRAM, SOURCE, User

DRIVER = """source "$0"; compopt() { :; }
COMP_WORDS=(clawdcursor "$@"); COMP_CWORD=$#
_clawdcursor clawdcursor; printf '%s\\n' "${COMPREPLY[@]}"
"""


class Completion(User):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.start_host()

    def offers(self, *words: str) -> list[str]:
        printed = self.output("bash", "-c", DRIVER, SOURCE / "resources/packaging/completion.bash", *words)
        return [line for line in printed.splitlines() if line]

    def test_commands_and_flags_are_those_of_the_help(self) -> None:
        listed = re.findall(r"^  ([a-z-]+) ", self.output(PROGRAM, "--help").split("Examples:")[0], re.M)
        self.assertEqual(self.offers(""), listed)
        for command in listed:
            flags = re.findall(r"^  (?:-h, )?(--[a-z-]+)", self.output(PROGRAM, command, "--help"), re.M)
            self.assertEqual(self.offers(command, "--"), flags)
        self.assertEqual(self.offers("--vir"), ["--virtual"])

    def test_values_of_flags(self) -> None:
        self.assertEqual(self.offers("serve", "--approvals", "d"), ["dialog"])
        self.assertEqual(self.offers("serve", "--approvals", "="), ["tasks", "api", "dialog"])
        self.assertEqual(self.offers("mcp", "--print-config", "=", "z"), ["zed"])
        self.assertEqual(self.offers("stop", "--desktop", ""), ["virtual"])

    def test_guides_and_recordings(self) -> None:
        self.assertEqual(self.offers("guides", "s"), ["show"])
        self.assertEqual(self.offers("guides", "show", "ga"), ["galculator"])
        self.assertEqual(self.offers("guides", "install", ""), [])
        names = [name for guide in self.json_of("guides") for name in guide["recordings"]]
        self.assertEqual([word.replace("\\ ", " ") for word in self.offers("replay", "")], names)

    def test_tools_and_their_arguments(self) -> None:
        self.assertEqual(self.offers("call", "--desktop", "=", "virtual", "smart_c"), ["smart_click"])
        self.assertEqual(self.offers("call", "mouse_scroll", "x", "=", "1", "di"), ["direction="])
        self.assertEqual(self.offers("call", "mouse_scroll", "direction", "=", "u"), ["up"])
