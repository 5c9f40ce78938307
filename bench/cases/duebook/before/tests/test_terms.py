import unittest
from datetime import date

from duebook.fees import late_fee
from duebook.terms import due_date


class TermsTest(unittest.TestCase):
    def test_midweek(self):
        self.assertEqual(due_date(date(2024, 5, 6), 30), date(2024, 6, 5))

    def test_saturday(self):
        self.assertEqual(due_date(date(2024, 5, 2), 30), date(2024, 6, 1))

    def test_late_fee(self):
        self.assertEqual(late_fee(100_000, date(2024, 5, 2), 30, date(2024, 6, 5)), 200)
