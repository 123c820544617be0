"""Trains the local engine on a rulebook's examples and on those learned from customers."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from routing.rulebook.schema import Rulebook
from routing.triage.local.cache import cached_classifier, cached_vectors
from routing.triage.local.classifier import Classifier
from routing.triage.local.engine import LocalEngine
from routing.triage.local.features import Features, plain, read_features
from routing.triage.local.lessons import Lesson, fact_lesson, harm_lesson, tone_lesson, topic_lesson
from routing.triage.local.report import cross_validate
from routing.triage.local.small_topics import measure_boosts

# Spare texts fill a lesson up to this size, or add this many at least.
FILLED_SIZE, LEAST_SPARE = 8500, 2000
# A rough fit, on one example in so many, tells which of them are easily mistaken.
ROUGH_EVERY = 2
# Scoring takes memory for each pair of a text and an example.
SCORED_TOGETHER = 1000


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
        classifiers["topics"],
        topics.targets,
        measure_boosts(book, topics),
        topics.ambiguous_rows,
        len(topics.examples),
    )
    return LocalEngine(classifiers, digests, report)


def learn(lesson: Lesson) -> Classifier:
    return _fit(lesson) if lesson.learned else cached_classifier(lesson.digest, lambda: _fit(lesson))


def _fit(lesson: Lesson) -> Classifier:
    # SciPy is slow to import, and a process that finds everything trained never needs it.
    from routing.triage.local.fitting import fit

    if lesson.spare:
        lesson = _with_hardest_spare(lesson)
    features = read_features([plain(text) for text, _ in lesson.examples], cached_vectors)
    if lesson.learned:
        learned = read_features([plain(text) for text, _ in lesson.learned])
        features = Features(np.vstack([features.vectors, learned.vectors]), [*features.grams, *learned.grams])
    return fit(features, lesson.labels, lesson.targets)


def _with_hardest_spare(lesson: Lesson) -> Lesson:
    kept, room = lesson.spare, max(LEAST_SPARE, FILLED_SIZE - len(lesson.examples))
    if len(kept) > room:
        rough = _fit(Lesson(lesson.labels, lesson.examples[::ROUGH_EVERY]))
        parts = (kept[start : start + SCORED_TOGETHER] for start in range(0, len(kept), SCORED_TOGETHER))
        scores = np.vstack(
            [rough.scores(read_features(list(map(plain, part)), cached_vectors)) for part in parts]
        )
        kept = [kept[row] for row in np.argsort(-scores.sum(axis=1), kind="stable")[:room]]
    return replace(lesson, examples=[*lesson.examples, *((text, "") for text in kept)], spare=())
