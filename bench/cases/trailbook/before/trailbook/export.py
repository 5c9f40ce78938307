import itertools
import json

from .pages import read_page


def export(db, out, page_size=500):
    if page_size < 1:
        raise ValueError("page_size must be positive")
    for number in itertools.count():
        entries = read_page(db, number, page_size)
        if not entries:
            return
        for entry in entries:
            out.write(json.dumps(entry) + "\n")
