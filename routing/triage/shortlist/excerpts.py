"""The sentence of an article that a follow-up asks about."""

import re
from functools import lru_cache

import numpy as np

from language.cues import asks_price_or_stock
from language.embeddings import Vectors, embed
from language.reading import read_mentions
from language.words import sentences
from policies.search.common_words import telling_stems
from routing.tools.types import PublicPassage

# A sentence's fit is its similarity, and this much more with all the follow-up's new words, or its price.
WORDS_WEIGHT, EXCERPT_FROM = 0.4, 0.52
# A shorter one is a heading or a step, which says little alone.
LEAST_WORDS = 3
# A line break in mid-sentence, as text wrapped by hand has.
_WRAP = re.compile(r"(?<![.!?:…\s])[ \t]*\n[ \t]*(?![-*•\s]|\d+[.)] )")


@lru_cache(maxsize=64)
def excerpt(passage: PublicPassage, follow_up: str, asked_before: str) -> str:
    """Empty if none fits."""
    whole, vectors = _sentences(passage.text)
    if not whole:
        return ""
    terms = set(telling_stems(follow_up)).difference(telling_stems(f"{asked_before} {passage.title}"))
    shares = [len(terms.intersection(telling_stems(each))) / max(1, len(terms)) for each in whole]
    if asks_price_or_stock(follow_up):
        shares = [1 if read_mentions(each).sums else share for each, share in zip(whole, shares, strict=True)]
    # With no new word, the nearest sentence only says the subject again.
    fits = (vectors @ embed([follow_up])[0] + WORDS_WEIGHT * np.array(shares)) * bool(terms or any(shares))
    return whole[int(fits.argmax())] if fits.max() >= EXCERPT_FROM else ""


@lru_cache(maxsize=256)
def _sentences(text: str) -> tuple[list[str], Vectors]:
    """Only complete ones: a piece of a sentence, or a lead-in to a list, could mislead."""
    found = (each.lstrip("-*• ") for each in sentences(_WRAP.sub(" ", text)))
    whole = [each for each in found if len(each.split()) >= LEAST_WORDS and each.endswith((".", "!"))]
    return whole, embed(whole)
