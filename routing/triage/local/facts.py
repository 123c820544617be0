"""Finds the narrow question within a topic: not all about delivery, only what it costs."""

from collections.abc import Mapping

import numpy as np

from language.cues import is_elliptical
from routing.rulebook.schema import Rulebook
from routing.triage.local.classifier import Scores
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.local.training_sets import offered_facts

# The second is for "and to Kazan?", which leaves most of its words to the last question.
ASKED_FROM, ELLIPTICAL_FROM = 0.35, 0.27
# A fact with this score, and this close to the best, may as well be the one meant, so both are given.
CLOSE_FROM, LEAD = 0.33, 0.08
# A topic's only fact resembles all its questions, so it needs this score.
UNOPPOSED_FROM = 0.65
# Another clause asks about a fact of its own from this score.
OWN_QUESTION_FROM = 0.45


def find_facts(
    book: Rulebook,
    scores: Mapping[str, Scores],
    passages: Passages,
    topics: Mapping[str, int],
) -> tuple[str, ...]:
    """At most two facts a topic, the best first.

    `scores` has each fact's score in every passage, and `topics` the row of the passage that asks about each.
    """
    asked: list[str] = []
    for topic, row in topics.items():
        if offered := sorted(offered_facts(book, topic) & scores.keys()):
            table = np.column_stack([scores[key] for key in offered])
            asked += [offered[column] for column in _asked_columns(table, passages, row)]
    return tuple(dict.fromkeys(asked))


def _asked_columns(scores: Scores, passages: Passages, row: int) -> list[int]:
    parts = scores[passages.parts if row == WHOLE else [row]]
    fits = (scores[row] + np.maximum(scores[row], parts.max(axis=0))) / 2
    best, *others = map(int, np.argsort(-fits))
    least = ELLIPTICAL_FROM if is_elliptical(passages.texts[WHOLE]) else ASKED_FROM
    if fits[best] < (least if others else UNOPPOSED_FROM):
        return []
    own_questions = parts.argmax(axis=1)[parts.max(axis=1) >= OWN_QUESTION_FROM].tolist()
    if len(several := list(dict.fromkeys(own_questions[::-1]))) > 1:
        # A sentence comes before its clauses, and they tell its questions apart better.
        return several[1::-1]
    close_from = max(CLOSE_FROM, fits[best] - LEAD)
    also = [column for column in others if fits[column] >= close_from]
    return [best, *also[:1]]
