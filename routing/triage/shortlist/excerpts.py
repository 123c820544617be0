"""The sentence of an article that a follow-up asks about."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from language.embeddings import Vectors
from language.search_vectors import embed_for_search, question_vector
from language.words import sentences
from policies.knowledge.passages import LIST_ITEM
from policies.schema import lines
from policies.search.common_words import telling_stems
from routing.tools.types import PublicPassage
from routing.triage.shortlist.ranking import chances

# A logit like the ranking's. It weighs a sentence's lead in similarity over the others, its share of the
# follow-up's new words, the logarithm of its length, and the log odds that the article is the one.
LEAD, NEW_WORDS, LENGTH, ARTICLE, BIAS = 33.0, 2.15, 0.9, 0.5, -7.9
# From the first chance its passage is sent. Saying it again, once that has been sent, takes the second.
EXCERPT_FROM, REPEATED_FROM = 0.2, 0.5
SUREST = 0.99
# A shorter one is a heading or a step, which says little alone.
LEAST_WORDS = 3
# A line break in mid-sentence, as text wrapped by hand has.
_WRAP = re.compile(r"(?<![.!?:…\s])[ \t]*\n[ \t]*(?=[a-zа-яё]|\d+ )")


class Excerpt(NamedTuple):
    passage: PublicPassage
    # Empty unless it is probably the answer.
    sentence: str


def excerpt(
    passages: Sequence[PublicPassage], follow_up: str, asked_before: str, article_chance: float
) -> Excerpt | None:
    """`passages` are of one article."""
    # Passages share their introduction, which counts once.
    found = {
        sentence: (passage, vector)
        for passage in reversed(passages)
        for sentence, vector in zip(*_sentences(passage.text), strict=True)
    }
    if not found:
        return None
    terms = set(telling_stems(follow_up)).difference(telling_stems(f"{asked_before} {passages[0].title}"))
    shares = np.array([len(terms.intersection(telling_stems(each))) / max(1, len(terms)) for each in found])
    similarities = np.array([vector for _passage, vector in found.values()]) @ question_vector(follow_up)
    chance = min(max(article_chance, 1 - SUREST), SUREST)
    fits = chances(
        LEAD * (similarities - similarities.mean())
        + NEW_WORDS * shares
        + LENGTH * np.log(list(map(len, found)))
        + ARTICLE * math.log(chance / (1 - chance))
        + BIAS
    )
    best = list(found)[int(fits.argmax())]
    if fits.max() < EXCERPT_FROM:
        return None
    return Excerpt(found[best][0], best if fits.max() >= REPEATED_FROM else "")


def unwrapped_sentences(text: str) -> list[str]:
    """Each item of a list comes with the line that leads into the list, which may be its condition."""
    found, lead_in = [], ""
    for line in lines(_WRAP.sub(" ", text)):
        marker = LIST_ITEM.match(line)
        own = [
            each for each in sentences(line[marker.end() if marker else 0 :]) if any(map(str.isalnum, each))
        ]
        found += [f"{lead_in} {each}".strip() for each in own] if marker else own
        if not marker:
            lead_in = own[-1] if own and line.endswith(":") else ""
    return found


@lru_cache(maxsize=256)
def _sentences(text: str) -> tuple[list[str], Vectors]:
    """Only complete ones: a piece of a sentence, or a lead-in to a list, could mislead."""
    whole = [
        each
        for each in unwrapped_sentences(text)
        if len(each.split()) >= LEAST_WORDS and each.endswith((".", "!"))
    ]
    return whole, embed_for_search(whole)
