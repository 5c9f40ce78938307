from datetime import timedelta


def due_date(issued, net_days):
    if net_days < 0:
        raise ValueError("net_days cannot be negative")
    return issued + timedelta(days=net_days)
