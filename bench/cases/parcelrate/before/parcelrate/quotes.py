import math

from .cards import load_card
from .contracts import apply_contract


def quote(zone, kilograms, contract=None):
    if kilograms <= 0:
        raise ValueError("weight must be positive")
    card = load_card(zone)
    if contract:
        card = apply_contract(card, contract)
    return math.ceil(kilograms) * card["per_kg"] + sum(card["fees"].values())
