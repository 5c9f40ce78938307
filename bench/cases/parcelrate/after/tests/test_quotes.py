import unittest

from parcelrate.quotes import quote, quote_many


class QuoteTest(unittest.TestCase):
    def test_weight_rounds_up(self):
        self.assertEqual(quote("domestic", 1.2), 740)

    def test_contract(self):
        self.assertEqual(quote("europe", 1, "partner"), 860)

    def test_basket(self):
        self.assertEqual(quote_many("domestic", [1, 2]), ([620, 740], 1360))

    def test_empty_basket(self):
        self.assertEqual(quote_many("domestic", []).total, 0)

    def test_basket_with_a_bad_weight(self):
        with self.assertRaises(ValueError):
            quote_many("domestic", [1, 0])

    def test_unknown_zone(self):
        with self.assertRaises(LookupError):
            quote_many("moon", [1])
