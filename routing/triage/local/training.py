"""Trains the local engine on a rulebook's examples and on those learned from customers."""

from collections.abc import Sequence

from routing.rulebook.schema import Rulebook
from routing.triage.local.engine import LocalEngine
from routing.triage.local.learning import learn
from routing.triage.local.report import cross_validate
from routing.triage.local.training_sets import (
    cue_training_set,
    fact_training_set,
    guard_training_set,
    harm_training_set,
    tone_training_set,
    topic_training_set,
)


def train(
    book: Rulebook, learned: Sequence[tuple[str, str]] = (), previous: LocalEngine | None = None
) -> LocalEngine:
    """`learned` holds (text, topic key) pairs. What has not changed is not fitted again."""
    training_sets = {
        "topics": topic_training_set(book, learned),
        "harm": harm_training_set(book),
        "tone": tone_training_set(book),
        "facts": fact_training_set(book),
        "cues": cue_training_set(book),
        "guards": guard_training_set(book),
    }
    digests = {name: training_set.digest for name, training_set in training_sets.items()}
    classifiers = {}
    for name, training_set in training_sets.items():
        if previous and previous.digests[name] == digests[name]:
            classifiers[name] = previous.classifiers[name]
        else:
            classifiers[name] = learn(training_set)
    topics = training_sets["topics"]
    report = cross_validate(
        classifiers["topics"],
        topics.targets,
        topics.ambiguous_rows,
        len(topics.examples),
    )
    return LocalEngine(classifiers, digests, report)
