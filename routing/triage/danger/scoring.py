"""Scores a message's passages for harm, at little more than one reading of the message.

The encoder's time grows with the words that it reads. So it reads the message once, and each passage's
meaning is first taken from there. That is blurred by the words around, so the passages most likely to hold
harm are read again, alone.
"""

import numpy as np

from language.embeddings import embed
from routing.triage.local.alarm_words import has_alarm_words_for
from routing.triage.local.classifier import Classifier, Scores
from routing.triage.local.features import Features
from routing.triage.local.passages import WHOLE, Passages

# The encoder takes much odd but harmless talk for trouble, so a passage with no alarm word counts for less.
# In a language with no list of such words, every passage counts for a little less.
NO_ALARM_WORD_SHARE, NO_LIST_SHARE = 0.7, 0.85
# A passage is read again from the first score, unless the whole message reaches the second.
READ_AGAIN_FROM, PLAIN_FROM = 0.2, 0.8
# So many passages are read again, and more in a long message.
MOST_READ_AGAIN, WORDS_FOR_ONE_MORE = 2, 40
# As many more are, from this score: a close third may be the one that tells of the harm.
SUSPECT_FROM = 0.4


def score_passages(classifier: Classifier, passages: Passages, language: str) -> Scores:
    """A row a passage and a column a label."""
    share = NO_ALARM_WORD_SHARE if not language or has_alarm_words_for(language) else NO_LIST_SHARE
    shares = np.where(passages.is_alarming, 1, share).astype(np.float32)[:, None]
    scores = shares * classifier.scores(passages.features)
    if rows := _rows_to_read_again(total(scores), passages):
        grams = [passages.features.grams[row] for row in rows]
        alone = classifier.scores(Features(embed([passages.texts[row] for row in rows]), grams))
        scores[rows] = shares[rows] * alone
    return scores


def total(scores: Scores) -> Scores:
    """Of each row. Kinds of harm add up, but scores below zero must not cancel the strongest."""
    return np.asarray(np.maximum(scores.sum(axis=1), scores.max(axis=1)))


def _rows_to_read_again(totals: Scores, passages: Passages) -> list[int]:
    if totals[WHOLE] >= PLAIN_FROM:
        return []
    most = MOST_READ_AGAIN + passages.word_counts[WHOLE] // WORDS_FOR_ONE_MORE
    rows = [int(row) for row in np.argsort(-totals) if row != WHOLE and totals[row] >= READ_AGAIN_FROM]
    return rows[:most] + [row for row in rows[most : 2 * most] if totals[row] >= SUSPECT_FROM]
