"""Finds the narrow question within a topic: not all about delivery, only what it costs."""

from collections.abc import Mapping

from routing.rulebook.schema import Rulebook
from routing.triage.local.classifier import Classifier
from routing.triage.local.lessons import offered_facts
from routing.triage.local.passages import WHOLE, Passages

ASKED_FROM = 0.35
# A fact this close to the best one is asked about too, and only the topic's whole answer covers both.
LEAD = 0.1
# A topic's only fact resembles all its questions, so it is held against a rival of this score.
UNOPPOSED_RIVAL = 0.55
# Another clause asks about a fact of its own from this score.
OWN_QUESTION_FROM = 0.6


def find_facts(
    book: Rulebook, classifier: Classifier, passages: Passages, topics: Mapping[str, int]
) -> tuple[str, ...]:
    """At most one fact a topic. `topics` gives the row of the passage that asks about each."""
    if not topics:
        return ()
    scores = classifier.scores(passages.features)
    asked = []
    for topic, row in topics.items():
        offered = offered_facts(book, topic)
        columns = [column for column, name in enumerate(classifier.names) if name in offered]
        if not columns:
            continue
        best_part = scores[:, columns].max(axis=0)
        fits = (scores[row, columns] + best_part) / 2 if row == WHOLE else scores[row, columns]
        best, runner_up = sorted([*fits, 0 if len(fits) > 1 else UNOPPOSED_RIVAL], reverse=True)[:2]
        asks_several = (best_part >= OWN_QUESTION_FROM).sum() > 1 and row == WHOLE
        if best >= ASKED_FROM and best - runner_up >= LEAD and not asks_several:
            asked.append(classifier.names[columns[fits.argmax()]])
    return tuple(dict.fromkeys(asked))
