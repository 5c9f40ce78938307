from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Shift:
    worker: str
    day: date
    hours: int
    night: bool
