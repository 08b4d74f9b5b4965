"""Workbooks as LibreOffice and openpyxl write them give the same rows as a clean CSV file."""

import datetime

import openpyxl
from user import PROGRAM, User

FLOW = """parameters: [code, note, {name: due_date, type: date}, {name: amount, type: number}]
steps: [{copy: "{code} {note} {due_date} {amount}"}]"""
CLEAN = [
    {"code": "007", "note": "two\nlines", "due_date": "2027-03-04", "amount": "1.234"},
    {"code": "12345678901234567890", "note": "a  b", "due_date": "2027-12-01", "amount": "0.3"},
    {"code": "0042", "note": "xy", "due_date": "2027-01-02", "amount": "15%"},
    {"code": "0042", "note": "xy", "due_date": "2027-01-02", "amount": "15%"},
]


class Workbooks(User):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        (cls.home / "flow.yaml").write_text(FLOW)
        book = openpyxl.Workbook()
        book.active.append(["Read me"])
        sheet = book.create_sheet("Orders")
        for row in (
            ["Orders of March"],
            [],
            ["CODE", " Note ", "Due  Date", "Amount"],
            ["007", "two\nlines", datetime.date(2027, 3, 4), 1.234],
            [],
            ["12345678901234567890", "a  b", "1 Dec 2027", "=0.1+0.2"],
            *[[42, '="x"&"y"', datetime.datetime(2027, 1, 2), 0.15]] * 2,
            ["bad", "=1/0", datetime.date(2027, 1, 2), 1],
        ):
            sheet.append(row)
        for row in (7, 8):
            sheet.cell(row, 1).number_format, sheet.cell(row, 4).number_format = "0000", "0%"
        sheet["C4"].number_format = "mm/dd/yy"
        sheet["B4"].comment = openpyxl.comments.Comment("No part of the cell", "")
        book.save(cls.home / "book.xlsx")
        for kind in ("xlsx", "ods"):
            cls.output("soffice", "--headless", "--convert-to", kind, "--outdir", "office", "book.xlsx")

    def rows(self, file, *flags):
        return self.json_of("run", "flow.yaml", "--rows", file, "--dry-run", *flags, code=1)

    def test_what_libreoffice_saves(self):
        for file in ("office/book.xlsx", "office/book.ods"):
            with self.subTest(file):
                rows = self.rows(file)["rows"]
                self.assertEqual([row["values"] for row in rows[:-1]], CLEAN)
                self.assertEqual([row["line"] for row in rows], [4, 6, 7, 8, 9])
                self.assertEqual(rows[-1]["message"], 'Under "Note", the cell holds #DIV/0!.')

    def test_a_formula_that_was_never_worked_out_is_no_empty_cell(self):
        rows = self.rows("book.xlsx")["rows"]
        self.assertEqual(rows[0]["values"], CLEAN[0])
        self.assertIn("a formula without its result", rows[1]["message"])

    def test_a_sheet_is_chosen_by_name_and_a_damaged_file_is_named(self):
        self.assertIn('only "Sheet", "Orders"', self.rows("book.xlsx", "--sheet", "absent")["text"])
        self.assertIn("No row near its top", self.rows("book.xlsx", "--sheet", "sheet")["text"])
        (self.home / "cut.ods").write_bytes((self.home / "office/book.ods").read_bytes()[:900])
        self.assertIn("cut.ods: It is damaged", self.rows("cut.ods")["text"])

    def test_a_date_can_be_entered_with_a_short_year(self):
        (self.home / "short.yaml").write_text(
            "parameters: [{name: day, type: date}]\noutputs: [entered]\n"
            "steps: [{copy: '{day}'}, {read: clipboard, into: entered}]"
        )
        (self.home / "days.csv").write_text("day\n2027-03-04\n")
        self.output(PROGRAM, "consent", "--accept")
        self.output(PROGRAM, "run", "short.yaml", "--rows=days.csv", "--out=done.csv", "--enter-dates=m/d/yy")
        self.assertIn("3/4/27", (self.home / "done.csv").read_text())

    def test_results_never_replace_the_sheet_and_hold_no_formula(self):
        run = [PROGRAM, "run", "flow.yaml", "--rows", "bad.csv", "--out"]
        (self.home / "bad.csv").write_text("code,note,due date,amount\n007,=1+1,never,1\n")
        self.assertIn("never changed", self.attempt(*run, "./bad.csv").stderr)
        self.assertIn("its journal does not", self.attempt(*run, "book.xlsx").stderr)
        self.home.chmod(0o755)
        self.output(*run, "out.xlsx", code=1)
        self.assertEqual(self.home.stat().st_mode & 0o777, 0o755)
        cells = openpyxl.load_workbook(self.home / "out.xlsx").active[2][:2]
        self.assertEqual([(cell.value, cell.data_type) for cell in cells], [("007", "s"), ("=1+1", "s")])
