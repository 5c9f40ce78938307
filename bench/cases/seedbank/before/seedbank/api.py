from . import _store

connect = _store.connect


def list_seeds(db, query):
    """The query maps the names of URL parameters to strings."""
    return 200, _store.seeds(db)


def receive(db, delivery):
    if not all(isinstance(count, int) and count > 0 for count in delivery.values()):
        return 400, "counts must be positive integers"
    _store.restock(db, delivery)
    return 204, None
