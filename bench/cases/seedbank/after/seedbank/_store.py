import sqlite3

ADD = "INSERT INTO seeds VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET packets = packets + excluded.packets"


def connect(path=":memory:"):
    db = sqlite3.connect(path)
    db.execute("CREATE TABLE IF NOT EXISTS seeds (name TEXT PRIMARY KEY, packets INTEGER NOT NULL)")
    return db


def seeds(db, column, descending):
    direction = "DESC" if descending else "ASC"
    rows = db.execute(f"SELECT name, packets FROM seeds ORDER BY {column} {direction}, name")
    return [{"name": name, "packets": packets} for name, packets in rows]


def restock(db, delivery):
    with db:
        db.executemany(ADD, delivery.items())
