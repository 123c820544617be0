"""Judges by meaning the clauses that no listed phrase accounts for: courtesy, or which kind of claim."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2s
from threading import Lock

import numpy as np

from routing.triage.local.cache import cached_classifier, cached_vectors, recipe
from routing.triage.local.classifier import Classifier
from routing.triage.local.features import read_features
from routing.voice.check.faults import Fault
from routing.voice.check.grammar import COURTESY, checked_languages, grammar_for

# How far courtesy must lead the likeliest claim, by the clause's unfamiliar words. With more, it is refused.
NEEDED_LEADS = (0.3, 0.36, 0.5, 0.7)

_loading = Lock()


def meaning_faults(clauses: Sequence[tuple[str, int]]) -> list[Fault]:
    """Takes each clause with the number of its unfamiliar words."""
    if not clauses:
        return []
    classifier = load_classifier()
    faults = []
    all_scores = classifier.scores(read_features([text for text, _ in clauses]))
    for (_, unfamiliar), scores in zip(clauses, all_scores, strict=True):
        by_label = dict(zip(classifier.names, scores, strict=True))
        courtesy = by_label.pop(COURTESY)
        likeliest = max(by_label, key=by_label.__getitem__)
        lead = courtesy - by_label[likeliest]
        if unfamiliar >= len(NEEDED_LEADS) or lead < NEEDED_LEADS[unfamiliar]:
            faults.append(Fault(likeliest) if lead < 0 else Fault.NOT_COURTESY)
    return faults


def load_classifier() -> Classifier:
    """The first call on a machine takes a few seconds; after that it is read from the cache."""
    with _loading:
        return _classifier()


@cache
def _classifier() -> Classifier:
    """One for all languages, since each one's examples teach the others."""
    grammars = filter(None, map(grammar_for, sorted(checked_languages())))
    examples = {text: label for grammar in grammars for text, label in grammar.examples.items()}

    def build() -> Classifier:
        # Imported late: it loads SciPy, which a cached classifier never needs.
        from routing.triage.local.fitting import fit

        labels = sorted(set(examples.values()))
        targets = np.array([[label == own for label in labels] for own in examples.values()], np.float32)
        return fit(read_features(list(examples), cached_vectors), labels, targets)

    return cached_classifier(blake2s(repr((recipe(), examples)).encode()).hexdigest(), build)
