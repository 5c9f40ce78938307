import unittest

from seedbank.api import connect, list_seeds, receive


class ApiTest(unittest.TestCase):
    def setUp(self):
        self.db = connect()
        self.addCleanup(self.db.close)
        receive(self.db, {"kale": 9, "bean": 2, "pea": 9})

    def names(self, **query):
        return [seed["name"] for seed in list_seeds(self.db, query)[1]]

    def test_default_order(self):
        self.assertEqual(self.names(), ["bean", "kale", "pea"])

    def test_descending_name(self):
        self.assertEqual(self.names(sort="-name"), ["pea", "kale", "bean"])

    def test_ties_go_by_name(self):
        self.assertEqual(self.names(sort="-packets"), ["kale", "pea", "bean"])

    def test_unknown_column(self):
        self.assertEqual(list_seeds(self.db, {"sort": "colour"})[0], 400)

    def test_deliveries_add_up(self):
        receive(self.db, {"bean": 10})
        self.assertEqual(self.names(sort="packets"), ["kale", "pea", "bean"])

    def test_empty_sort_is_the_default(self):
        self.assertEqual(self.names(sort=""), ["bean", "kale", "pea"])

    def test_failed_delivery_leaves_nothing(self):
        with self.assertRaises(OverflowError):
            receive(self.db, {"leek": 1, "okra": 2**70})
        self.assertNotIn("leek", self.names())
