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
