"""An article's text as passages, each a verbatim stretch that can stand as an answer."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from language.embeddings import embed
from policies.schema import lines
from policies.search.common_words import telling_stems

PASSAGE_CHARACTERS = 800
_HEADING = re.compile(r"^#{1,6} +(.*)$", re.MULTILINE)
# Where a long text may be cut, best first. What follows a colon stays with it.
_BREAKS = [
    re.compile(pattern)
    for pattern in (r"(?<![:\s])[ \t]*\n\s*\n", r"(?<!:)\n", r"(?<=[^\d\s][.!?…])\s", r"\s")
]


class Searchable(NamedTuple):
    text: str
    terms: str
    vectors: bytes


def split_passages(body: str) -> Iterator[tuple[str, list[str]]]:
    """Each heading with the passages under it. The first heading is empty."""
    parts = ["", *_HEADING.split(body.replace("\r\n", "\n"))]
    for heading, text in zip(parts[::2], parts[1::2], strict=True):
        if text.strip():
            yield heading.strip(), list(_cut(text.strip()))


# Demo articles come again with every install of their pack.
@lru_cache(maxsize=32)
def make_searchable(title: str, body: str, questions: str) -> tuple[Searchable, ...]:
    ways_by_passage: list[tuple[str, list[str]]] = []
    for heading, passages in split_passages(body):
        subject = heading if heading.endswith("?") else f"{title} {heading}".strip()
        for place, text in enumerate(passages):
            ways = [f"{subject}\n{text}", *([subject] if place == 0 else [])]
            ways_by_passage.append((text, ways if ways_by_passage else [*ways, title, *lines(questions)]))
    distinct = list({way: None for _text, ways in ways_by_passage for way in ways})
    vectors = dict(zip(distinct, embed(distinct).astype(np.float16), strict=True))
    return tuple(
        Searchable(
            text=text,
            terms=" ".join(telling_stems(" ".join([title, *ways]))),
            vectors=b"".join(vectors[way].tobytes() for way in dict.fromkeys(ways)),
        )
        for text, ways in ways_by_passage
    )


def _cut(text: str) -> Iterator[str]:
    while len(text) > PASSAGE_CHARACTERS:
        window = (PASSAGE_CHARACTERS // 4, PASSAGE_CHARACTERS)
        breaks = ([match.start() for match in pattern.finditer(text, *window)] for pattern in _BREAKS)
        end = next(filter(None, breaks), [PASSAGE_CHARACTERS])[-1]
        yield text[:end].strip()
        text = text[end:].strip()
    yield text
