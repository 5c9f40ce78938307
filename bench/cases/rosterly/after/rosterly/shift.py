from dataclasses import dataclass
from datetime import date


class SheetError(ValueError):
    def __init__(self, line, reason):
        super().__init__(f"line {line}: {reason}")
        self.line = line


@dataclass(frozen=True)
class Shift:
    worker: str
    day: date
    hours: int
    night: bool
