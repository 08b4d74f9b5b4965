"""What `cmake --install` leaves in an empty prefix."""

import re
import shlex
import shutil
from pathlib import Path

from user import PROGRAM, User

CMAKE = shutil.which("cmake") or "cmake"


class Installed(User):
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.prefix = cls.home / "my programs"
        cls.install(f"-DCMAKE_INSTALL_PREFIX={cls.prefix}")

    @classmethod
    def install(cls, prefix: str, **variables: str) -> None:
        # As `cmake --install`, but it leaves the build folder's manifest of a real installation alone.
        script = (PROGRAM.parent / "cmake_install.cmake").read_text()
        (cls.home / "install.cmake").write_text(
            script.replace("${CMAKE_INSTALL_MANIFEST}", "test_manifest.txt")
        )
        cls.output(CMAKE, prefix, "-P", "install.cmake", **variables)

    def test_the_menu_entry_starts_the_installed_program(self) -> None:
        entry = self.prefix / "share/applications/clawdcursor.desktop"
        self.assertEqual(self.output("desktop-file-validate", entry), "")
        keys = dict(re.findall(r"^(.+?)=(.*)$", entry.read_text(), re.M))
        self.assertEqual(shlex.split(keys["Exec"]), [str(self.prefix / "bin/clawdcursor")])
        self.assertEqual(
            self.output(*shlex.split(keys["Exec"]), "--version"), self.output(PROGRAM, "--version")
        )
        self.assertTrue((self.prefix / f"share/icons/hicolor/scalable/apps/{keys['Icon']}.svg").exists())
        for helper in ("clawdcursor-voice", "clawd-sample"):
            self.assertTrue((self.prefix / "bin" / helper).exists())

    def test_a_staged_installation_names_the_final_path_and_lists_every_file(self) -> None:
        stage = self.home / "stage"
        self.install("-DCMAKE_INSTALL_PREFIX=/opt/x", DESTDIR=str(stage))
        entry = (stage / "opt/x/share/applications/clawdcursor.desktop").read_text()
        self.assertIn("\nExec=/opt/x/bin/clawdcursor\n", entry)
        files = [f"/{path.relative_to(stage)}" for path in stage.rglob("*") if path.is_file()]
        self.assertCountEqual((PROGRAM.parent / "test_manifest.txt").read_text().splitlines(), files)

    def test_the_appstream_data_is_valid(self) -> None:
        (data,) = (self.prefix / "share/metainfo").iterdir()
        report = self.attempt("appstreamcli", "validate", "--no-net", data).stdout
        self.assertIn("Validation", report)
        # Newer versions ask for a web site, which the project does not have.
        self.assertLessEqual(set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)), {"url-homepage-missing"})

    def test_the_man_page_has_every_command_and_flag(self) -> None:
        done = self.attempt(
            "groff", "-man", "-ww", "-Tascii", "-P-cbou", self.prefix / "share/man/man1/clawdcursor.1"
        )
        self.assertEqual(done.stderr, "")
        for command in self.commands():
            self.assertIn(f"clawdcursor {command} [options]", done.stdout)
            for flag in self.output(PROGRAM, "--complete", command, "--").split():
                self.assertIn(flag, done.stdout)
