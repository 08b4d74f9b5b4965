"""Holds this build to every pinned release: programs keep working, and stored files open whole."""

import unittest

import samples
import stored
from comparison import read_pin, releases, report


class Interface(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.offered = samples.interface()

    def test_what_each_release_offered_is_still_there(self) -> None:
        for release in releases():
            with self.subTest(release.name):
                breaks = report(release.name, read_pin(release / "interface.yaml"), self.offered)
                self.assertFalse(bool(breaks), "\n".join(["", *breaks]))

    def test_every_tool_route_and_command_has_a_sample(self) -> None:
        self.assertEqual(samples.unsampled(self.offered), [], "Add a sample that works to samples.py")


class StoredFiles(unittest.TestCase):
    def test_what_each_release_stored_loads_and_replays(self) -> None:
        for release in releases():
            with self.subTest(release.name):
                breaks = report(release.name, read_pin(release / "stored.yaml"), stored.use(release))
                self.assertFalse(bool(breaks), "\n".join(["", *breaks]))
