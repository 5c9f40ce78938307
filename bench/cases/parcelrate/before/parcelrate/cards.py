import json
from pathlib import Path

CARDS = Path(__file__).with_name("cards.json")


def load_card(zone):
    cards = json.loads(CARDS.read_text(encoding="utf-8"))
    if zone not in cards:
        raise LookupError(f"unknown zone: {zone}")
    return cards[zone]
