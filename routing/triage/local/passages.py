"""Cuts a message into the stretches that are judged apart, so that no part hides behind the rest."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from language.words import fold, words
from routing.triage.local.features import Features, read_features

SENTENCE_END = re.compile(r"(?<=[.;)])\s+|(?<=[!?。])(?![!?])\s*|\n")
CLAUSE_END = re.compile(
    r"[,:]\s+|,(?=\D)|\s[-—(]\s*|\s(?=(?:and|but|also|anyway|btw|и|а|но|кстати|короче)\s)"
)
# A shorter piece is joined to its neighbour: alone, it would mean too many things.
LEAST_CLAUSE_WORDS = 3
WINDOW_WORDS, WINDOW_STEP = 8, 4
# The row of the message itself.
WHOLE = 0


@dataclass(frozen=True)
class Passages:
    """The whole message, then its sentences, its clauses, and windows over the long clauses."""

    texts: list[str]
    features: Features
    word_counts: NDArray[np.intp]
    # Rows in the order of the message; together they make it up.
    clauses: list[int]


def read_passages(text: str) -> Passages:
    whole = fold(text).strip()
    sentences = _pieces(whole, SENTENCE_END)
    clauses = [clause for sentence in sentences for clause in _pieces(sentence, CLAUSE_END)]
    windows = [window for clause in clauses for window in _windows(clause.split())]
    texts = list(dict.fromkeys([" ".join(whole.split()), *sentences, *clauses, *windows]))
    rows = {passage: row for row, passage in enumerate(texts)}
    return Passages(
        texts=texts,
        features=read_features(texts),
        word_counts=np.array([len(words(passage)) for passage in texts]),
        clauses=[rows[clause] for clause in dict.fromkeys(clauses)],
    )


def _pieces(text: str, boundary: re.Pattern[str]) -> list[str]:
    ends = [match.end() for match in boundary.finditer(text)]
    pieces, start = [], 0
    for end in ends:
        if min(len(text[start:end].split()), len(text[end:].split(maxsplit=3))) >= LEAST_CLAUSE_WORDS:
            pieces.append(text[start:end].rstrip(" ,:-—("))
            start = end
    return [" ".join(piece.split()) for piece in [*pieces, text[start:]]]


def _windows(tokens: list[str]) -> list[str]:
    if len(tokens) <= WINDOW_WORDS + WINDOW_STEP:
        return []
    starts = [*range(0, len(tokens) - WINDOW_WORDS, WINDOW_STEP), len(tokens) - WINDOW_WORDS]
    return [" ".join(tokens[start : start + WINDOW_WORDS]) for start in starts]
