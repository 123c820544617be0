"""Trains the local engine on a rulebook's examples and on those learned from customers."""

from collections.abc import Sequence

import numpy as np

from routing.rulebook.schema import Rulebook
from routing.triage.local.cache import cached_classifier, cached_vectors
from routing.triage.local.classifier import Classifier
from routing.triage.local.engine import LocalEngine
from routing.triage.local.features import Features, plain, read_features
from routing.triage.local.lessons import Lesson, fact_lesson, harm_lesson, tone_lesson, topic_lesson
from routing.triage.local.report import cross_validate
from routing.triage.local.small_topics import measure_boosts


def train(
    book: Rulebook, learned: Sequence[tuple[str, str]] = (), previous: LocalEngine | None = None
) -> LocalEngine:
    """`learned` holds (text, topic key) pairs. What has not changed is not fitted again."""
    lessons = {
        "topics": topic_lesson(book, learned),
        "harm": harm_lesson(book),
        "tone": tone_lesson(book),
        "facts": fact_lesson(book),
    }
    digests = {name: lesson.digest for name, lesson in lessons.items()}
    classifiers = {}
    for name, lesson in lessons.items():
        if previous and previous.digests[name] == digests[name]:
            classifiers[name] = previous.classifiers[name]
        else:
            classifiers[name] = learn(lesson)
    topics = lessons["topics"]
    report = cross_validate(
        classifiers["topics"], topics.targets, measure_boosts(book, topics), topics.ambiguous_rows
    )
    return LocalEngine(classifiers, digests, report)


def learn(lesson: Lesson) -> Classifier:
    return _fit(lesson) if lesson.learned else cached_classifier(lesson.digest, lambda: _fit(lesson))


def _fit(lesson: Lesson) -> Classifier:
    # SciPy is slow to import, and a process that finds everything trained never needs it.
    from routing.triage.local.fitting import fit

    features = read_features([plain(text) for text, _ in lesson.examples], cached_vectors)
    if lesson.learned:
        learned = read_features([plain(text) for text, _ in lesson.learned])
        features = Features(np.vstack([features.vectors, learned.vectors]), [*features.grams, *learned.grams])
    return fit(features, lesson.labels, lesson.targets)
