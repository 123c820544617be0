"""An article's text as passages, each verbatim and able to stand as an answer."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from language.search_vectors import embed_for_search, search_encoder_name
from language.words import sentences
from policies.knowledge.joining import OMISSION
from policies.schema import lines
from policies.search.answers import stored
from policies.search.common_words import telling_stems

PASSAGE_CHARACTERS = 800
# A shorter article is sent whole, whichever passage fits.
WHOLE_ARTICLE_CHARACTERS = 1000
OPENING_CHARACTERS = 300
LIST_ITEM = re.compile(r"\s*(?:[-*•]|\d+[.)]) ")
_HEADING = re.compile(r"^#{1,6} +(.*)$", re.MULTILINE)
# Where a long text may be cut, best first. What follows a colon stays with it.
_BREAKS = [
    re.compile(pattern)
    for pattern in (r"(?<![:\s])[ \t]*\n\s*\n", r"(?<!:)\n", r"(?<=[^\d\s][.!?…])\s", r"\s")
]


class Searchable(NamedTuple):
    text: str
    terms: str
    vector: bytes
    ways: bytes
    encoder: str


def split_passages(body: str) -> list[tuple[str, list[str]]]:
    """Each heading with the passages under it. The first heading is empty, and no two are alike."""
    parts = ["", *_HEADING.split(body.replace("\r\n", "\n"))]
    sections: list[tuple[str, str]] = []
    above, seen = "", Counter[str]()
    for marked, text in zip(parts[::2], map(str.strip, parts[1::2]), strict=True):
        # A heading with only another under it says what that one is for.
        heading = " — ".join(filter(None, [above, marked.replace("`", "").replace("**", "").strip()]))
        above = "" if text else heading[-OPENING_CHARACTERS:]
        if text and sections and sections[-1][0] and sections[-1][1].endswith(":"):
            # "The steps are as follows:" says nothing without what follows.
            sections[-1] = (sections[-1][0], f"{sections[-1][1]}\n{heading}:\n{text}")
        elif text:
            seen[heading] += 1
            sections.append((f"{heading} ({seen[heading]})" if seen[heading] > 1 else heading, text))
    return [(heading, list(_cut(text))) for heading, text in sections]


# Demo articles come again with every install of their pack.
@lru_cache(maxsize=32)
def make_searchable(title: str, body: str, questions: str, part_of: str = "") -> tuple[Searchable, ...]:
    parts = list(_standalone_parts(body))
    texts = [f"{part_of} {title} {heading}".strip() + f"\n{text}" for heading, text, _sent in parts]
    headings = (heading for heading, _text, _sent in parts if heading.endswith("?"))
    ways = list(dict.fromkeys([title, *headings, *lines(questions)]))
    vectors = embed_for_search([*texts, *ways])
    return tuple(
        Searchable(
            text=sent,
            terms=" ".join(telling_stems(f"{text} {questions if place == 0 else ''}")),
            vector=stored(vectors[place]),
            ways=stored(vectors[len(texts) :]) if place == 0 else b"",
            encoder=search_encoder_name(),
        )
        for place, (text, (_heading, _own, sent)) in enumerate(zip(texts, parts, strict=True))
    )


def sections_of(body: str) -> dict[str, dict[int, str]]:
    """The passages under each heading, by their places. None for an article that is sent whole."""
    sections: dict[str, dict[int, str]] = {}
    for place, (heading, _text, sent) in enumerate(_standalone_parts(body)):
        sections.setdefault(heading, {})[place] = sent
    return sections if len(body) > WHOLE_ARTICLE_CHARACTERS else {}


def has_numbered_step(text: str) -> bool:
    return any(LIST_ITEM.match(line) and line.lstrip()[0].isdecimal() for line in text.split("\n"))


def _standalone_parts(body: str) -> Iterator[tuple[str, str, str]]:
    """Each passage's heading, its own text, and that text with all that it depends on."""
    sections = split_passages(body)
    whole = "\n\n".join("\n".join(filter(None, [heading, *texts])) for heading, texts in sections)
    introduction = _opening(sections[0][1][0]) if sections and not sections[0][0] else ""
    for number, (heading, texts) in enumerate(sections):
        for place, text in enumerate(texts):
            if len(whole) <= WHOLE_ARTICLE_CHARACTERS:
                yield heading, text, whole
                continue
            if text == introduction and not heading and len(sections) > 1:
                # Every other passage begins with it, and alone it answers nothing.
                continue
            before = "\n".join(texts[:place])
            context = [
                introduction if number else "",
                heading,
                _opening(before),
                _lead_in(before) if LIST_ITEM.match(text) else "",
                OMISSION if before else "",
            ]
            yield heading, text, "\n".join([*dict.fromkeys(filter(None, context)), text])


def _opening(text: str) -> str:
    """The first sentences say whom and what the rest is for: "This applies to annual plans only"."""
    opening = ""
    for sentence in sentences(text.partition("\n")[0]):
        if len(opening) + len(sentence) > OPENING_CHARACTERS:
            break
        opening = f"{opening} {sentence}".strip()
    return opening


def _lead_in(text: str) -> str:
    """The line that introduces the list which the text ends in."""
    return next((line for line in lines(text)[::-1] if not LIST_ITEM.match(line)), "")[-OPENING_CHARACTERS:]


def _cut(text: str) -> Iterator[str]:
    while len(text) > PASSAGE_CHARACTERS:
        window = (PASSAGE_CHARACTERS // 4, PASSAGE_CHARACTERS)
        breaks = ([match.start() for match in pattern.finditer(text, *window)] for pattern in _BREAKS)
        end = next(filter(None, breaks), [PASSAGE_CHARACTERS])[-1]
        yield text[:end].strip()
        text = text[end:].strip()
    yield text
