"""Small talk and attempts come with hundreds of examples, which would drown a business's first handful."""

import numpy as np

from routing.rulebook.schema import Rulebook, TopicKind
from routing.triage.local.classifier import Scores
from routing.triage.local.learning import TrainingSet
from routing.triage.local.training_sets import FULL_SIZE

BOOST_POWER, MOST_BOOST = 0.9, 7
# Any unfamiliar text resembles some large topic. It takes this score to beat the small ones,
# or so many times their scores put together.
CLEAR_FROM, CLEAR_TIMES = 0.5, 4
# A small topic needs this score and this lead over the next, or the question may be one that none covers.
SMALL_FROM, SMALL_LEAD = 0.15, 0.07


def measure_boosts(book: Rulebook, training_set: TrainingSet) -> dict[str, float]:
    """For each topic that is short of examples, how many times its scores count."""
    sizes = dict(zip(training_set.labels, training_set.targets.sum(axis=0).tolist(), strict=True))
    # "Something else" is the business's own too, and its labels must not make the real topics small.
    own = (TopicKind.ORDINARY, TopicKind.OTHER)
    built_in = [size for key, size in sizes.items() if book.topics[key].kind not in own]
    full = min(FULL_SIZE, max(built_in, default=0))
    return {key: min(MOST_BOOST, (full / size) ** BOOST_POWER) for key, size in sizes.items() if size < full}


def boosted(scores: Scores, names: list[str], boosts: dict[str, float]) -> Scores:
    """Never more than half-way to 1, so that a clear match of a large topic still wins."""
    factors = np.array([boosts.get(name, 1) for name in names], np.float32)
    return np.asarray(np.maximum(scores, np.minimum(scores * factors, (1 + scores) / 2)), np.float32)


def choose(scores: Scores, names: list[str], boosts: dict[str, float]) -> tuple[int, bool]:
    """The likeliest topic's column, and whether it stands out enough to be answered."""
    best, is_small = int(scores.argmax()), np.array([name in boosts for name in names])
    small = np.where(is_small, np.maximum(scores, 0), 0)
    if not is_small[best] and scores[best] >= min(CLEAR_FROM, CLEAR_TIMES * small.sum()):
        return best, True
    runner_up, top = np.sort([0, *small])[-2:]
    if top >= SMALL_FROM and top - runner_up >= SMALL_LEAD:
        return int(small.argmax()), True
    return int(boosted(scores, names, boosts).argmax()), False
