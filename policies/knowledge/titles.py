from collections.abc import Iterator
from itertools import count

from policies.knowledge.documents.blocks import LONGEST_TITLE


def longer_titles(title: str, part_of: str | None) -> Iterator[str]:
    """Without end, for an article whose title another has taken: "Fees (Parking)", or else "Fees (2)"."""
    for number in count(1):
        ending = f" ({part_of[:80]}{f' {number}' * (number > 1)})" if part_of else f" ({number + 1})"
        yield title[: LONGEST_TITLE - len(ending)] + ending
