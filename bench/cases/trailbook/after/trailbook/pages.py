from typing import NamedTuple, Optional


class Page(NamedTuple):
    entries: list
    cursor: Optional[int]


def read_page(db, size, cursor=None):
    """Return the entries after the cursor. The last page has no cursor."""
    where, values = ("", ()) if cursor is None else ("WHERE at > ?", (cursor,))
    rows = db.execute(
        f"SELECT * FROM entries {where} ORDER BY at, id LIMIT ?",
        (*values, size + 1),
    ).fetchall()
    entries = [dict(row) for row in rows[:size]]
    if len(rows) <= size:
        return Page(entries, None)
    return Page(entries, entries[-1]["at"])
