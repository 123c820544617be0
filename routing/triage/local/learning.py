"""A training set, and the classifier learned from it."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

import numpy as np

from routing.triage.local.cache import cached_classifier, cached_vectors, recipe
from routing.triage.local.classifier import Classifier, Scores
from routing.triage.local.features import Features, plain, read_features

# Spare texts fill a training set up to this size, or add this many at least.
FILLED_SIZE, LEAST_SPARE = 8500, 2000
# A rough fit, on one example in so many, tells which of them are easily mistaken.
ROUGH_EVERY = 2
# Scoring takes memory for each pair of a text and an example.
SCORED_TOGETHER = 100


@dataclass(frozen=True)
class TrainingSet:
    labels: Sequence[str]
    # A text and a label that fits it; an empty label says that none does.
    examples: Sequence[tuple[str, str]]
    # The same, from customers.
    learned: Sequence[tuple[str, str]] = ()
    # Texts that no label fits, and too many to learn. Those most easily mistaken are learned.
    spare: Sequence[str] = ()

    @property
    def digest(self) -> str:
        content = json.dumps([recipe(), self.labels, self.examples, self.learned, self.spare])
        return blake2b(content.encode(), digest_size=16).hexdigest()

    @property
    def ambiguous_rows(self) -> list[int]:
        """Those whose text is under several labels, as "where do I take it?" is. Only a dialogue tells."""
        counts = Counter(text for text, _ in self.examples)
        return [row for row, (text, _) in enumerate(self.examples) if counts[text] > 1]

    @property
    def targets(self) -> Scores:
        columns = {label: column for column, label in enumerate(self.labels)}
        targets = np.zeros((len(self.examples) + len(self.learned), len(columns)), np.float32)
        for row, (_, label) in enumerate([*self.examples, *self.learned]):
            if label:
                targets[row, columns[label]] = 1
        return targets


def learn(training_set: TrainingSet) -> Classifier:
    return (
        _fit(training_set)
        if training_set.learned
        else cached_classifier(training_set.digest, lambda: _fit(training_set))
    )


def _fit(training_set: TrainingSet) -> Classifier:
    # SciPy is slow to import, and a process that finds everything trained never needs it.
    from routing.triage.local.fitting import fit

    if training_set.spare:
        training_set = _with_hardest_spare(training_set)
    features = read_features([plain(text) for text, _ in training_set.examples], cached_vectors)
    if training_set.learned:
        learned = read_features([plain(text) for text, _ in training_set.learned])
        features = Features(np.vstack([features.vectors, learned.vectors]), [*features.grams, *learned.grams])
    return fit(features, training_set.labels, training_set.targets)


def _with_hardest_spare(training_set: TrainingSet) -> TrainingSet:
    kept, room = training_set.spare, max(LEAST_SPARE, FILLED_SIZE - len(training_set.examples))
    if len(kept) > room:
        rough = _fit(TrainingSet(training_set.labels, training_set.examples[::ROUGH_EVERY]))
        parts = (kept[start : start + SCORED_TOGETHER] for start in range(0, len(kept), SCORED_TOGETHER))
        scores = np.vstack(
            [rough.scores(read_features(list(map(plain, part)), cached_vectors)) for part in parts]
        )
        kept = [kept[row] for row in np.argsort(-scores.sum(axis=1), kind="stable")[:room]]
    return replace(training_set, examples=[*training_set.examples, *((text, "") for text in kept)], spare=())
