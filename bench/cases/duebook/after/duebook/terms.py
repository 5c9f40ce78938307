from datetime import timedelta

from .workdays import next_business_day


def due_date(issued, net_days):
    if net_days < 0:
        raise ValueError("net_days cannot be negative")
    return next_business_day(issued + timedelta(days=net_days))
