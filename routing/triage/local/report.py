"""What cross-validation says of the topics: where the engine may answer alone, and what it mixes up."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from policies.schema import Frozen
from routing.triage.local.classifier import Classifier, Scores, softmax
from routing.triage.local.training_sets import FULL_SIZE

PRECISION = 0.98
# Typed examples are written to differ and to mark each topic's edges, and some lean on a dialogue. At one
# confidence they are missed some three times as often as whole messages, so such a miss counts for less.
# That was measured on well-stocked topics, and does not hold for those with a handful.
TYPED_MISS = 0.33
SHARPNESSES = np.geomspace(4, 16, 13)
# Fewer right answers than this prove little.
LEAST_EVIDENCE = 50
# Examples that never get confused say nothing of messages unlike them all.
LEAST_CONFIDENCE = 0.7
CONFUSIONS_SHOWN = 15
# With fewer examples, a topic is drowned by the built-in ones, which have hundreds.
SMALL_BELOW = 40


class Confusion(Frozen):
    topic: str
    taken_for: str
    count: int


class Report(Frozen):
    examples: int = 0
    # Shares of the examples, each judged by a classifier trained without it.
    accuracy: float = 0.0
    settled_share: float = 0.0
    # The confidence from which a topic is settled with no model. A topic that is absent never is.
    thresholds: dict[str, float] = {}
    confused: tuple[Confusion, ...] = ()
    # Turns scores into probabilities.
    sharpness: float = 8.0
    # The topics that are short of examples. The shortlist decides on those.
    small: tuple[str, ...] = ()


def cross_validate(
    classifier: Classifier,
    targets: Scores,
    left_out: Sequence[int] = (),
    typed: int = 0,
) -> Report:
    """A row is `left_out` when no answer to it could be called wrong. The first rows are `typed` by staff."""
    is_stocked = targets @ targets[:typed].sum(axis=0) >= FULL_SIZE
    is_lenient = is_stocked & (np.arange(len(targets)) < typed)
    miss_weights = np.delete(np.where(is_lenient, TYPED_MISS, 1), list(left_out))
    targets = np.delete(targets, list(left_out), axis=0)
    held_out = np.delete(classifier.held_out, list(left_out), axis=0)
    if not len(targets):
        return Report()
    sizes = targets.sum(axis=0)
    names, truth = classifier.names, targets.argmax(axis=1)
    scores = held_out.astype(np.float32)
    rows = np.arange(len(truth))
    sharpness = float(
        max(SHARPNESSES, key=lambda value: np.log(softmax(scores, float(value))[rows, truth] + 1e-6).sum())
    )
    confidence, guess = softmax(scores, sharpness).max(axis=1), scores.argmax(axis=1)
    is_right = guess == truth

    thresholds = np.full(len(names), np.inf)
    if is_right.sum() >= LEAST_EVIDENCE:
        for column in np.unique(guess):
            thresholds[column] = _threshold(confidence, ~is_right * miss_weights, is_own=guess == column)
    mistakes = Counter(zip(truth[~is_right], guess[~is_right], strict=True))
    return Report(
        examples=len(truth),
        accuracy=float(is_right.mean()),
        settled_share=float((confidence >= thresholds[guess]).mean()),
        thresholds={name: float(value) for name, value in zip(names, thresholds, strict=True) if value <= 1},
        confused=tuple(
            Confusion(topic=names[topic], taken_for=names[taken_for], count=count)
            for (topic, taken_for), count in mistakes.most_common(CONFUSIONS_SHOWN)
        ),
        sharpness=sharpness,
        small=tuple(name for name, size in zip(names, sizes, strict=True) if size < SMALL_BELOW),
    )


def _threshold(confidence: Scores, misses: NDArray[np.float64], is_own: NDArray[np.bool_]) -> float:
    """The lowest confidence from which one topic's answers are right often enough."""
    order = np.argsort(-confidence)
    # One topic has too few examples to go by, so the answers of all the others count a little.
    weights = np.where(is_own, 1, LEAST_EVIDENCE / len(order))[order]
    precision = 1 - np.cumsum(misses[order] * weights) / np.cumsum(weights)
    lowest = confidence[order][is_own[order] & (precision >= PRECISION)].min(initial=np.inf)
    return max(LEAST_CONFIDENCE, float(lowest))
