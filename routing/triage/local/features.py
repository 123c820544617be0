"""What the classifiers see of a text: its meaning, and its spelling as hashed n-grams."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from language.contacts import EMAIL, LINK, PHONE
from language.embeddings import Vectors, embed
from language.masking import CARD_MASK, DETAIL_MASK, EMAIL_MASK, PHONE_MASK
from language.words import fold, stems, words

Grams = NDArray[np.int32]

# Runs of letters hash below this number, and words and word pairs between it and its double.
BUCKETS = 2**20
LETTER_RUNS = (3, 4, 5)

# Such as the "[phone]" of a learned example.
MASK = re.compile("|".join(map(re.escape, (CARD_MASK, DETAIL_MASK, EMAIL_MASK, PHONE_MASK))))
LONG_NUMBER = re.compile(r"\d{5,}")
SPACED_OUT_WORD = re.compile(r"\b[^\W\d](?:[ .*_-][^\W\d]\b){3,}")
STRETCHED_LETTER = re.compile(r"([^\W\d])\1{2,}")


@dataclass(frozen=True)
class Features:
    vectors: Vectors
    grams: Sequence[Grams]

    @cached_property
    def held_grams(self) -> tuple[Grams, NDArray[np.bool_]]:
        """All the texts' n-grams, and a row a text of which it holds. A message's passages share most."""
        grams = np.unique(np.concatenate([np.empty(0, np.int32), *self.grams]))
        is_held = np.zeros((len(self.grams), len(grams)), bool)
        for row, own in zip(is_held, self.grams, strict=True):
            row[grams.searchsorted(own)] = True
        return grams, is_held


def plain(text: str) -> str:
    """Without what says nothing of the subject: contacts, which order it is, how long "pleeease" is."""
    folded = fold(text)
    for noise in (EMAIL, LINK, PHONE, MASK):
        folded = noise.sub(" ", folded)
    folded = SPACED_OUT_WORD.sub(lambda word: word[0][::2], folded)
    return STRETCHED_LETTER.sub(r"\1", LONG_NUMBER.sub("12345", folded)).strip()


def read_features(texts: Sequence[str], embedder: Callable[[Sequence[str]], Vectors] = embed) -> Features:
    """Of texts that `plain` has been through."""
    return Features(embedder(texts), [grams_of(text) for text in texts])


def grams_of(text: str) -> Grams:
    """Sorted and without repeats, so that no word order is kept."""
    roots = stems(text)
    found = {BUCKETS + _bucket(gram) for gram in [*roots, *map(" ".join, pairwise(roots))]}
    for word in words(text):
        found.update(_letter_runs(word))
    return np.array(sorted(found), np.int32)


@lru_cache(maxsize=8192)
def _letter_runs(word: str) -> tuple[int, ...]:
    padded = f" {word} "
    return tuple(
        _bucket(padded[start : start + size])
        for size in LETTER_RUNS
        for start in range(len(padded) - size + 1)
    )


def _bucket(gram: str) -> int:
    return crc32(gram.encode(errors="replace")) % BUCKETS
