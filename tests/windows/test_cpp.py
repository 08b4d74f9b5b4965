"""The C++ tests that are built for Windows."""

import os

from wine import BUILD, WineUser


class Programs(WineUser):
    def passes(self, name):
        code, printed = self.run_program(
            "wine", BUILD / f"program/{name}.exe", "--gtest_brief=1", WINEPATH=os.environ["CLAWD_DLL_FOLDERS"]
        )
        self.assertEqual(code, 0, printed)
        self.assertRegex(printed, r"PASSED  \] [1-9]")
        print(printed.rpartition("[  PASSED  ]")[2].strip(), end=" ", flush=True)

    def test_unit(self):
        self.passes("unit_tests")

    def test_pipeline(self):
        self.passes("pipeline_tests")

    def test_backend(self):
        self.passes("backend_tests")
