import io
import json
import unittest

from trailbook.export import export
from trailbook.log import connect, record


def exported(times, page_size):
    db, out = connect(), io.StringIO()
    for at in times:
        record(db, "mara", "login", clock=lambda: at)
    export(db, out, page_size)
    return [json.loads(line)["at"] for line in out.getvalue().splitlines()]


class ExportTest(unittest.TestCase):
    def test_oldest_first(self):
        self.assertEqual(exported([30, 10, 20], 2), [10, 20, 30])
