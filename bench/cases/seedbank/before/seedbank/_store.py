import sqlite3

ADD = "INSERT INTO seeds VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET packets = packets + excluded.packets"


def connect(path=":memory:"):
    db = sqlite3.connect(path)
    db.execute("CREATE TABLE IF NOT EXISTS seeds (name TEXT PRIMARY KEY, packets INTEGER NOT NULL)")
    return db


def seeds(db):
    rows = db.execute("SELECT name, packets FROM seeds ORDER BY name")
    return [{"name": name, "packets": packets} for name, packets in rows]


def restock(db, delivery):
    try:
        for name, packets in delivery.items():
            db.execute(ADD, (name, packets))
        db.commit()
    except BaseException:
        db.rollback()
        raise
