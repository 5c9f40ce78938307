from collections import Counter

from .timesheet import read_shifts


def hours_by_worker(lines):
    hours = Counter()
    for shift in read_shifts(lines):
        hours[shift.worker] += shift.hours
    return dict(hours)
