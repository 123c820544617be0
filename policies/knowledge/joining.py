"""Several passages of an article as one text."""

from collections.abc import Mapping
from itertools import dropwhile

OMISSION = "…"


def joined(passages: Mapping[int, str]) -> str:
    """They are given by their places. What they depend on, such as the introduction, is said once."""
    said: list[str] = []
    for place, text in sorted(passages.items()):
        own = text.split("\n")
        if said:
            own = list(dropwhile(lambda line: line == OMISSION or any(it.startswith(line) for it in said), own))
            said.append("" if place - 1 in passages else OMISSION)
        said += own
    return "\n".join(said).strip()
