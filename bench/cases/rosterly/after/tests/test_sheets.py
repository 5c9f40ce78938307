import unittest

from rosterly.payroll import wages
from rosterly.report import hours_by_worker
from rosterly.shift import SheetError

SHEET = ["worker,day,hours,kind", "ines,2024-03-04,8,day", "ines,2024-03-05,6,day"]


class SheetTest(unittest.TestCase):
    def test_hours(self):
        self.assertEqual(hours_by_worker(SHEET), {"ines": 14})

    def test_wages(self):
        self.assertEqual(wages(SHEET, {"ines": 1000}), {"ines": 14000})

    def test_bad_row_names_its_line(self):
        with self.assertRaises(SheetError) as caught:
            hours_by_worker(SHEET + ["ines,tuesday,8,day"])
        self.assertEqual(caught.exception.line, 4)

    def test_missing_column(self):
        with self.assertRaisesRegex(SheetError, "no column 'kind'"):
            hours_by_worker(["worker,day,hours", "ines,2024-03-04,8"])

    def test_sheet_from_an_iterator(self):
        self.assertEqual(hours_by_worker(iter(SHEET)), {"ines": 14})
