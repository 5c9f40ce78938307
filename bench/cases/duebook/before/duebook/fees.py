from .terms import due_date


def late_fee(cents, issued, net_days, paid):
    days_late = max((paid - due_date(issued, net_days)).days, 0)
    return cents * days_late * 5 // 10_000
