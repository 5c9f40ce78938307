import json

from .pages import read_page


def export(db, out, page_size=500):
    if page_size < 1:
        raise ValueError("page_size must be positive")
    cursor = None
    while True:
        page = read_page(db, page_size, cursor)
        for entry in page.entries:
            out.write(json.dumps(entry) + "\n")
        if page.cursor is None:
            return
        cursor = page.cursor
