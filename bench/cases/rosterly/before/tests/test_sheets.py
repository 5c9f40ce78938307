import unittest

from rosterly.payroll import wages
from rosterly.report import hours_by_worker

SHEET = ["worker,day,hours,kind", "ines,2024-03-04,8,day", "ines,2024-03-05,6,day"]


class SheetTest(unittest.TestCase):
    def test_hours(self):
        self.assertEqual(hours_by_worker(SHEET), {"ines": 14})

    def test_wages(self):
        self.assertEqual(wages(SHEET, {"ines": 1000}), {"ines": 14000})
