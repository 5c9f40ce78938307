import unittest
from datetime import date

from duebook.fees import late_fee
from duebook.terms import due_date


class TermsTest(unittest.TestCase):
    def test_midweek(self):
        self.assertEqual(due_date(date(2024, 5, 6), 30), date(2024, 6, 5))

    def test_saturday_moves_to_monday(self):
        self.assertEqual(due_date(date(2024, 5, 2), 30), date(2024, 6, 3))

    def test_holidays_run_into_a_weekend(self):
        self.assertEqual(due_date(date(2025, 11, 25), 30), date(2025, 12, 29))

    def test_late_fee(self):
        self.assertEqual(late_fee(100_000, date(2024, 5, 2), 30, date(2024, 6, 5)), 100)

    def test_new_year(self):
        self.assertEqual(due_date(date(2024, 12, 2), 30), date(2025, 1, 2))

    def test_no_fee_on_the_moved_date(self):
        self.assertEqual(late_fee(100_000, date(2024, 5, 2), 30, date(2024, 6, 3)), 0)

    def test_due_on_receipt_on_a_sunday(self):
        self.assertEqual(due_date(date(2024, 6, 2), 0), date(2024, 6, 3))
