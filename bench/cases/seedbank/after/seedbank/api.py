from . import _store

connect = _store.connect

SORTABLE = ("name", "packets")


def list_seeds(db, query):
    """The query maps the names of URL parameters to strings."""
    sort = query.get("sort") or "name"
    column = sort.removeprefix("-")
    if column not in SORTABLE:
        return 400, "sort must be name or packets"
    return 200, _store.seeds(db, column, descending=sort.startswith("-"))


def receive(db, delivery):
    if not all(isinstance(count, int) and count > 0 for count in delivery.values()):
        return 400, "counts must be positive integers"
    _store.restock(db, delivery)
    return 204, None
