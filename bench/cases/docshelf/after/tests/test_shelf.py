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

    def test_folders(self):
        self.shelf.write("2024/march/invoice.txt", b"paid")
        self.shelf.write("todo.txt", b"file")
        self.assertEqual(self.shelf.read("2024/march/invoice.txt"), b"paid")
        self.assertEqual(self.shelf.names(), ["2024/march/invoice.txt", "todo.txt"])

    def test_absolute_name(self):
        with self.assertRaises(BadName):
            self.shelf.read("/elsewhere/plan.txt")

    def test_write_outside(self):
        with self.assertRaises(BadName):
            self.shelf.write("2024/../../birch/plan.txt", b"")

    def test_shelf_itself(self):
        for name in ("", ".", "2024/.."):
            with self.assertRaises(BadName):
                self.shelf.read(name)
