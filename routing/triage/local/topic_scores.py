"""How well each topic fits each passage of a message."""

from dataclasses import dataclass
from itertools import compress

from routing.rulebook.schema import Rulebook, TopicKind
from routing.triage.local.classifier import Classifier, Scores
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.local.training_sets import stopping_topics


@dataclass(frozen=True)
class TopicScores:
    names: list[str]
    kinds: list[TopicKind]
    # Which topics end the bot's part: a stop topic, or one that is only handed over.
    stops: list[bool]
    # A row a passage and a column a topic.
    scores: Scores
    familiarity: float


def score_topics(book: Rulebook, classifier: Classifier, scores: Scores, passages: Passages) -> TopicScores:
    # A draft may have dropped a topic since training.
    is_kept = [name in book.topics for name in classifier.names]
    names = list(compress(classifier.names, is_kept))
    stops = stopping_topics(book)
    return TopicScores(
        names,
        [book.topics[name].kind for name in names],
        [name in stops for name in names],
        scores[:, is_kept],
        classifier.familiarity(passages.features.grams[WHOLE]),
    )
