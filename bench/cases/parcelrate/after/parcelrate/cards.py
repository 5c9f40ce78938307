import json
from functools import lru_cache
from pathlib import Path

CARDS = Path(__file__).with_name("cards.json")


@lru_cache(maxsize=32)
def _read_card(zone):
    cards = json.loads(CARDS.read_text(encoding="utf-8"))
    if zone not in cards:
        raise LookupError(f"unknown zone: {zone}")
    return cards[zone]


def load_card(zone):
    return dict(_read_card(zone))
