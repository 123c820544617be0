"""Cuts a message into the stretches that are judged apart, so that no part hides behind the rest."""

import re
from dataclasses import dataclass

from language.words import fold

CLAUSE_END = re.compile(r"[.!?…;,:)]+(?:\s+|$)|[!?\n]+|\s[-–—(]\s*")
WINDOW, STEP = 10, 5


@dataclass(frozen=True)
class Passages:
    # The whole message first, then its clauses, then windows over the long clauses.
    texts: list[str]
    clauses: list[int]


def split(text: str) -> Passages:
    whole = fold(text)
    clauses = [clause for part in CLAUSE_END.split(text) if len((clause := fold(part)).split()) > 1]
    windows = []
    for clause in clauses:
        tokens = clause.split()
        if len(tokens) > WINDOW + 2:
            windows += [
                " ".join(tokens[start : start + WINDOW]) for start in range(0, len(tokens) - STEP, STEP)
            ]
    texts = list(dict.fromkeys([whole, *(clauses if len(clauses) > 1 else []), *windows]))
    return Passages(texts, [row for row, passage in enumerate(texts) if passage in clauses])
