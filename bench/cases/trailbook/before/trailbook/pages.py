def read_page(db, number, size):
    rows = db.execute("SELECT * FROM entries ORDER BY at, id LIMIT ? OFFSET ?", (size, number * size))
    return [dict(row) for row in rows]
