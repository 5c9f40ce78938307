import math
from typing import NamedTuple

from .cards import load_card
from .contracts import apply_contract


class Basket(NamedTuple):
    prices: list
    total: int


def quote(zone, kilograms, contract=None):
    return quote_many(zone, [kilograms], contract).total


def quote_many(zone, weights, contract=None):
    card = load_card(zone)
    if contract:
        card = apply_contract(card, contract)
    prices = [_price(card, kilograms) for kilograms in weights]
    return Basket(prices, sum(prices))


def _price(card, kilograms):
    if kilograms <= 0:
        raise ValueError("weight must be positive")
    return math.ceil(kilograms) * card["per_kg"] + sum(card["fees"].values())
