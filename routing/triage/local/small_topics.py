"""Small talk and attempts come with hundreds of examples, which would drown a business's first handful."""

import numpy as np

from routing.rulebook.schema import Rulebook, TopicKind
from routing.triage.local.classifier import Scores
from routing.triage.local.lessons import Lesson

FULL_SIZE = 60
BOOST_POWER, MOST_BOOST = 0.9, 7


def measure_boosts(book: Rulebook, lesson: Lesson) -> dict[str, float]:
    """For each topic that is short of examples, how many times its scores count."""
    sizes = dict(zip(lesson.labels, lesson.targets.sum(axis=0).tolist(), strict=True))
    built_in = [size for key, size in sizes.items() if book.topics[key].kind is not TopicKind.ORDINARY]
    full = min(FULL_SIZE, max(built_in, default=0))
    return {key: min(MOST_BOOST, (full / size) ** BOOST_POWER) for key, size in sizes.items() if size < full}


def boosted(scores: Scores, names: list[str], boosts: dict[str, float]) -> Scores:
    """Never more than half-way to 1, so that a clear match of a large topic still wins."""
    factors = np.array([boosts.get(name, 1) for name in names], np.float32)
    return np.asarray(np.maximum(scores, np.minimum(scores * factors, (1 + scores) / 2)), np.float32)
