import csv
from datetime import date

from .shift import SheetError, Shift


def read_shifts(lines):
    reader = csv.DictReader(lines)
    for row in reader:
        try:
            shift = _parse(row)
        except KeyError as error:
            raise SheetError(reader.line_num, f"no column {error}") from error
        except (TypeError, ValueError) as error:
            raise SheetError(reader.line_num, error) from error
        yield shift


def _parse(row):
    return Shift(
        worker=row["worker"],
        day=date.fromisoformat(row["day"]),
        hours=int(row["hours"]),
        night=row["kind"] == "night",
    )
