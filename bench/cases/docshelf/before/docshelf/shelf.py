import os
import re

from .paths import locate


class Shelf:
    def __init__(self, root, tenant):
        if not re.fullmatch(r"[a-z0-9-]+", tenant):
            raise ValueError(f"bad tenant: {tenant}")
        self.home = os.path.join(root, tenant)
        os.makedirs(self.home, exist_ok=True)

    def write(self, name, data):
        with open(locate(self.home, name), "wb") as file:
            file.write(data)

    def read(self, name):
        with open(locate(self.home, name), "rb") as file:
            return file.read()

    def names(self):
        return sorted(os.listdir(self.home))
