PERCENT_OFF = {
    "partner": {"handling": 50},
    "charity": {"handling": 100, "fuel": 20},
}


def apply_contract(card, contract):
    fees = card["fees"]
    for name, percent in PERCENT_OFF[contract].items():
        fees[name] -= fees[name] * percent // 100
    return card
