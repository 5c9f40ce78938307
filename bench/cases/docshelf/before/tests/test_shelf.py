import tempfile
import unittest

from docshelf.paths import BadName
from docshelf.shelf import Shelf


class ShelfTest(unittest.TestCase):
    def setUp(self):
        root = tempfile.TemporaryDirectory()
        self.addCleanup(root.cleanup)
        self.shelf = Shelf(root.name, "acme")

    def test_other_tenant(self):
        with self.assertRaises(BadName):
            self.shelf.read("../birch/plan.txt")
