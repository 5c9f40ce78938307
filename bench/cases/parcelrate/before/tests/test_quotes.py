import unittest

from parcelrate.quotes import quote


class QuoteTest(unittest.TestCase):
    def test_weight_rounds_up(self):
        self.assertEqual(quote("domestic", 1.2), 740)

    def test_contract(self):
        self.assertEqual(quote("europe", 1, "partner"), 860)
