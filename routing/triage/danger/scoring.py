"""Scores a message's passages for harm, at little more than one reading of the message.

The encoder's time grows with the words that it reads. So it reads the message once, and each passage's
meaning is first taken from there. That is blurred by the words around, so a passage which may hold
harm is read again, alone.
"""

import numpy as np

from language.embeddings import embed
from routing.triage.danger.harm import UNNAMED_SHARE
from routing.triage.local.alarm_words import has_alarm_words_for
from routing.triage.local.classifier import Classifier, Scores
from routing.triage.local.features import Features
from routing.triage.local.passages import WHOLE, Passages

# Blurred scores of harm. About 99 in 100 passages that score as danger alone reach the first.
DOUBTFUL_FROM, PLAIN_FROM = 0.2, 0.8
# So many passages are read again, and more in a long message. The rest keep their blurred scores.
MOST_READ_AGAIN, WORDS_FOR_ONE_MORE = 2, 40


def score_passages(classifier: Classifier, passages: Passages, language: str) -> Scores:
    """A row a passage and a column a label."""
    scores = classifier.scores(passages.features)
    if rows := _doubtful_rows(scores, passages, language):
        grams = [passages.features.grams[row] for row in rows]
        scores[rows] = classifier.scores(Features(embed([passages.texts[row] for row in rows]), grams))
    return scores


def _doubtful_rows(harms: Scores, passages: Passages, language: str) -> list[int]:
    """The likeliest to hold harm, unless the message as a whole leaves no doubt."""
    risks = np.maximum(harms.sum(axis=1), harms.max(axis=1))
    if has_alarm_words_for(language):
        risks *= np.where(passages.is_alarming, 1, UNNAMED_SHARE)
    if risks[WHOLE] >= PLAIN_FROM:
        return []
    most = MOST_READ_AGAIN + passages.word_counts[WHOLE] // WORDS_FOR_ONE_MORE
    return [int(row) for row in np.argsort(-risks) if row != WHOLE and risks[row] >= DOUBTFUL_FROM][:most]
