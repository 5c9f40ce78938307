import os


class BadName(ValueError):
    pass


def locate(home, name):
    if name in ("", ".", "..") or "/" in name or "\\" in name:
        raise BadName(name)
    return os.path.join(home, name)
