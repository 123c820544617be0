"""The local danger check: the first thing done with every message."""

from collections.abc import Mapping

import numpy as np

from routing.rulebook.schema import Rulebook, TopicKind
from routing.triage.danger.harm import FoundHarm, find_harm
from routing.triage.danger.retelling import retold
from routing.triage.danger.scoring import score_passages
from routing.triage.local.classifier import Classifier
from routing.triage.local.features import grams_of, plain
from routing.triage.local.passages import Passages, read_passages
from routing.triage.local.training_sets import DANGERS


def check_danger(
    book: Rulebook, classifiers: Mapping[str, Classifier], text: str, passages: Passages, language: str
) -> FoundHarm:
    """`passages` are those of `text`."""
    found = _read(book, classifiers, passages, language)
    if not found.level.is_danger and (plainer := retold(text)):
        again = _read(book, classifiers, read_passages(plainer), language)
        if again.level.is_danger:
            return again
    return found


def guess_danger(classifiers: Mapping[str, Classifier], text: str) -> float:
    """From spelling alone, so it is good only for choosing what to check first."""
    return float(classifiers["harm"].spelling_scores(grams_of(plain(text)))[: len(DANGERS)].sum())


def _read(
    book: Rulebook, classifiers: Mapping[str, Classifier], passages: Passages, language: str
) -> FoundHarm:
    topics = classifiers["topics"]
    ordinary = {key for key, topic in book.topics.items() if topic.kind is TopicKind.ORDINARY}
    scores = topics.scores(passages.features)[:, [name in ordinary for name in topics.names]]
    requests = np.minimum(scores.max(axis=1, initial=0), 1)
    return find_harm(score_passages(classifiers["harm"], passages, language), passages, language, requests)
