"""Cuts a message into the stretches that are judged apart, so that no part hides behind the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from language.embeddings import Vectors, embed_pieces
from language.words import words
from routing.triage.local.alarm_words import has_alarm_word
from routing.triage.local.features import Features, plain, read_features

SENTENCE_END = re.compile(r"(?<=[.;)])\s+|(?<=[!?。؟])(?![!?])\s*|\n")
CLAUSE_END = re.compile(
    r"[,:]\s+|[,、](?=\D)|\s[-—(]\s*|\s(?=(?:and|but|also|anyway|btw|и|а|но|кстати|короче)\s)"
)
# Three words, or ideographs. A shorter piece joins its neighbour: alone, it would mean too many things.
CLAUSE_LONG = re.compile(r"\s*(?:\S+\s+\S+\s+\S|\S{0,40}[\u3040-\u9fff]{3})")
WINDOW_WORDS, WINDOW_STEP = 8, 4
# A clause gets windows if it has more words than the first, or than the second in a long message,
# where a sentence with no full stop may run into the next.
UNCUT_WORDS, UNCUT_WORDS_IF_LONG, LONG_MESSAGE_WORDS = 12, 9, 60
# An alarm word also gets a window of its own, of this many words on each side.
AROUND_ALARM = 2
# A passage read within its message leans towards the whole, and is pushed back by this share of the gap.
UNBLURRING = 0.7
# The row of the message itself.
WHOLE = 0


@dataclass(frozen=True)
class Passages:
    """The whole message, then its sentences, its clauses, and windows over the long clauses."""

    texts: list[str]
    features: Features
    word_counts: NDArray[np.intp]
    # Which hold an alarm word.
    is_alarming: NDArray[np.bool_]
    # The rows of the sentences and clauses.
    parts: list[int]
    # For each passage, the row of the sentence that it lies in.
    sentence_rows: list[int]


def read_passages(text: str) -> Passages:
    sentence_of, parts = cut(plain(text))
    rows = {passage: row for row, passage in enumerate(sentence_of)}
    return Passages(
        texts=list(rows),
        features=read_features(list(rows), _in_one_reading),
        word_counts=np.array([len(words(passage)) for passage in rows]),
        is_alarming=np.array([has_alarm_word(passage) for passage in rows]),
        parts=sorted(rows[part] for part in parts),
        sentence_rows=[rows[sentence] for sentence in sentence_of.values()],
    )


def as_already_read(text: str, parts: Sequence[str]) -> Vectors:
    """Vectors for parts of a message that triage has just read, at no more cost. Else the whole one's."""
    passages = list(cut(plain(text))[0])
    known = dict(zip(passages, _in_one_reading(passages), strict=True))
    return np.array([known.get(" ".join(plain(part).split()), known[passages[WHOLE]]) for part in parts])


def cut(text: str) -> tuple[dict[str, str], set[str]]:
    """Each passage with the sentence that it lies in, and those of them that are not mere windows."""
    whole = " ".join(text.split())
    sentence_of, parts = {whole: whole}, set()
    uncut = UNCUT_WORDS_IF_LONG if len(whole.split()) > LONG_MESSAGE_WORDS else UNCUT_WORDS
    for sentence in _pieces(text, SENTENCE_END):
        clauses = _pieces(sentence, CLAUSE_END)
        windows = [window for clause in clauses for window in _windows(clause.split(), uncut)]
        sentence_of |= dict.fromkeys([sentence, *clauses, *windows], sentence)
        parts.update([sentence, *clauses])
    return sentence_of, parts


def clauses_of(text: str) -> list[str]:
    return [clause for sentence in _pieces(text, SENTENCE_END) for clause in _pieces(sentence, CLAUSE_END)]


def _in_one_reading(texts: Sequence[str]) -> Vectors:
    whole = texts[WHOLE]
    spans = [(start := whole.find(text), start + len(text)) for text in texts]
    cuts = sorted({0, *(place for span in spans for place in span)})
    sums = embed_pieces(tuple(whole[start:end] for start, end in pairwise(cuts)) or ("",))
    rows = {place: row for row, place in enumerate(cuts)}
    vectors = _unit(np.array([sums[rows[start] : rows[end]].sum(axis=0) for start, end in spans]))
    return _unit(vectors + UNBLURRING * (vectors - vectors[WHOLE]))


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9), np.float32)


def _pieces(text: str, boundary: re.Pattern[str]) -> list[str]:
    ends = [match.end() for match in boundary.finditer(text)]
    pieces, start = [], 0
    for end in ends:
        if CLAUSE_LONG.match(text, start, end) and CLAUSE_LONG.match(text, end):
            pieces.append(text[start:end].rstrip(" ,:-—("))
            start = end
    return [" ".join(piece.split()) for piece in [*pieces, text[start:]]]


def _windows(tokens: list[str], uncut: int) -> list[str]:
    if len(tokens) <= uncut:
        return []
    starts = [*range(0, len(tokens) - WINDOW_WORDS, WINDOW_STEP), len(tokens) - WINDOW_WORDS]
    spans = [(start, start + WINDOW_WORDS) for start in starts]
    alarms = [place for place, token in enumerate(tokens) if has_alarm_word(token)]
    spans += [(max(0, place - AROUND_ALARM), place + AROUND_ALARM + 1) for place in alarms]
    return [" ".join(tokens[start:end]) for start, end in spans]
