from collections import Counter

from .timesheet import read_shifts


def wages(lines, rates):
    shifts = read_shifts(lines)
    pay = Counter()
    for shift in shifts:
        pay[shift.worker] += shift.hours * rates[shift.worker]
    night_hours = Counter()
    for shift in shifts:
        night_hours[shift.worker] += shift.hours if shift.night else 0
    for worker, hours in night_hours.items():
        pay[worker] += hours * rates[worker] // 4
    return dict(pay)
