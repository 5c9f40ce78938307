import sqlite3
import time


def connect(path=":memory:"):
    db = sqlite3.connect(path)
    db.row_factory = sqlite3.Row
    db.execute("CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, at INTEGER, actor TEXT, action TEXT)")
    return db


def record(db, actor, action, clock=time.time):
    with db:
        db.execute("INSERT INTO entries (at, actor, action) VALUES (?, ?, ?)", (int(clock()), actor, action))
