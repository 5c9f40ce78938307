import csv
from datetime import date

from .shift import Shift


def read_shifts(lines):
    return [
        Shift(row["worker"], date.fromisoformat(row["day"]), int(row["hours"]), row["kind"] == "night")
        for row in csv.DictReader(lines)
    ]
