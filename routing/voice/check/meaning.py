"""Judges by meaning the clauses that no listed phrase accounts for: courtesy, or which kind of claim."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2s
from pathlib import Path
from threading import Lock

import numpy as np

from language.embeddings import Vectors, embed_pooled
from routing.triage.local.cache import cached_classifier, recipe
from routing.triage.local.classifier import Classifier
from routing.triage.local.features import Features, grams_of
from routing.voice.check.faults import Fault
from routing.voice.check.grammar import COURTESY, checked_languages, grammar_for

# How far courtesy must lead the likeliest claim, on average over a clause and its whole sentence.
NEEDED_LEAD = 0.35
# The clause's own least lead, so that courtesy around a claim cannot carry it.
NEEDED_ALONE = 0.05
# Each unfamiliar word adds this to both. A clause with too many of them is refused.
LEAD_PER_UNFAMILIAR, MOST_UNFAMILIAR = 0.06, 4
# The weight of a text's first and last tokens beside the whole, and how much of their vectors is kept.
END_WEIGHT, END_DIMENSIONS = 0.4, 192

_loading = Lock()


def meaning_fault(clause: str, sentence: str, unfamiliar: int) -> Fault | None:
    classifier = load_classifier()
    scores = classifier.scores(_features([clause] if clause == sentence else [clause, sentence]))
    is_claim = classifier.labels != COURTESY
    claims = scores[:, is_claim]
    leads = scores[:, ~is_claim][:, 0] - claims.max(axis=1)
    margin = min(leads[0] - NEEDED_ALONE, leads.mean() - NEEDED_LEAD)
    if unfamiliar <= MOST_UNFAMILIAR and margin >= unfamiliar * LEAD_PER_UNFAMILIAR:
        return None
    return Fault(classifier.labels[is_claim][claims[0].argmax()]) if leads[0] < 0 else Fault.NOT_COURTESY


def load_classifier() -> Classifier:
    """The first call on a machine fits it; after that it is read from the cache."""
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
        return fit(_features(list(examples)), labels, targets)

    made_from = (recipe(), Path(__file__).read_bytes(), examples)
    return cached_classifier(blake2s(repr(made_from).encode()).hexdigest(), build)


def _features(texts: Sequence[str]) -> Features:
    # Else a small first letter, which only marks a later clause, would count as courtesy.
    opened = [text[:1].upper() + text[1:] for text in texts]
    return Features(embed_pooled(opened, _subject_and_ends), [grams_of(text) for text in texts])


def _subject_and_ends(tokens: Vectors) -> Vectors:
    """A wish and a promise may share their subject, and differ in how they open and end."""
    subject = tokens.mean(axis=0)
    ends = (tokens[[1, -2]] - subject)[:, :END_DIMENSIONS]
    return np.append(_unit(subject), END_WEIGHT * _unit(ends))


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-6), np.float32)
