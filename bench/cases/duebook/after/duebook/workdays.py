from datetime import timedelta

HOLIDAYS = frozenset({(1, 1), (5, 1), (12, 25), (12, 26)})


def is_business_day(day):
    return day.weekday() < 5 and (day.month, day.day) not in HOLIDAYS


def next_business_day(day):
    """Return the first business day on or after the given one."""
    while not is_business_day(day):
        day += timedelta(days=1)
    return day
