from typing import NamedTuple


class Fault(NamedTuple):
    """What a check finds. An empty key stands for the whole section."""

    section: str
    key: str
    text: str
    blocking: bool = True
