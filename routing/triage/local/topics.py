"""Finds the one or two things that a message asks for."""

from dataclasses import dataclass, field

import numpy as np

from routing.rulebook.schema import Rulebook, TopicKind
from routing.triage.local.classifier import Classifier, Scores, softmax
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.local.report import Report
from routing.triage.local.tone import Tone

CANDIDATES = 4
# Greetings, stories and insults surround requests. They are the topic only where there is no request.
ASIDES = (TopicKind.SMALLTALK, TopicKind.OFF_TOPIC, TopicKind.PROVOCATION)
# The say of a message's clearest part, beside the whole's say of 1, once it is this many words long.
PART_SHARE, LONG_MESSAGE_WORDS = 1.0, 25
ASIDE_PART_SHARE = 0.5
# An insult takes up most of a message's meaning, so a request beside it needs only this score.
REQUEST_UNDER_ABUSE_FROM = 0.25
# Below these a guess would probably be wrong, and the text is probably no language.
GUESS_FROM = 0.17
FAMILIAR_FROM = 0.3
# A clause is a question in its own right from this score.
OWN_QUESTION_FROM = 0.62


@dataclass(frozen=True)
class Subject:
    # Each topic with the row of the passage that asks about it, the main one first.
    topics: dict[str, int] = field(default_factory=dict)
    candidates: tuple[str, ...] = ()
    confidence: float = 0.0
    is_sure: bool = False


def find_topics(
    book: Rulebook, classifier: Classifier, report: Report, passages: Passages, tone: Tone
) -> Subject:
    # A draft may have dropped a topic since training.
    names = [name for name in classifier.names if name in book.topics]
    if not names:
        return Subject()
    scores = classifier.scores(passages.features)[:, np.isin(classifier.labels, names)]
    kinds = [book.topics[name].kind for name in names]
    overall = _overall(scores, kinds, passages)
    ranked = np.argsort(-overall)
    candidates = tuple(names[column] for column in ranked[:CANDIDATES])
    main = _request_under_abuse(overall, kinds)
    chances = softmax(scores, report.sharpness)

    rows = _two_questions(scores, kinds, passages, main) or {main: WHOLE}
    topics = {names[column]: row for column, row in rows.items()}
    confidence = min(float(chances[row, column]) for column, row in rows.items())
    concession = book.topic_of_kind(TopicKind.CONCESSION)
    if tone.claims_promise and concession and concession not in topics:
        return Subject({concession: WHOLE}, candidates, confidence)
    is_gibberish = classifier.familiarity(passages.features.grams[WHOLE]) < FAMILIAR_FROM
    if overall[main] < GUESS_FROM or (is_gibberish and kinds[main] in ASIDES):
        return Subject({}, candidates, confidence)
    is_sure = all(
        chances[row, column] >= report.thresholds.get(names[column], np.inf) for column, row in rows.items()
    )
    return Subject(topics, candidates, confidence, is_sure)


def _overall(scores: Scores, kinds: list[TopicKind], passages: Passages) -> Scores:
    share = PART_SHARE * min(1, passages.word_counts[WHOLE] / LONG_MESSAGE_WORDS)
    best_part = scores.max(axis=0)
    is_aside = [kind in ASIDES for kind in kinds]
    best_part[is_aside] = ASIDE_PART_SHARE * best_part[is_aside] + (1 - ASIDE_PART_SHARE) * 0
    if len(scores) == 1:
        return np.asarray(scores[WHOLE])
    return np.asarray((scores[WHOLE] + share * best_part) / (1 + share), np.float32)


def _request_under_abuse(overall: Scores, kinds: list[TopicKind]) -> int:
    best = int(overall.argmax())
    requests = np.where([kind is TopicKind.ORDINARY for kind in kinds], overall, 0)
    if kinds[best] is TopicKind.PROVOCATION and requests.max() >= REQUEST_UNDER_ABUSE_FROM:
        return int(requests.argmax())
    return best


def _two_questions(scores: Scores, kinds: list[TopicKind], passages: Passages, main: int) -> dict[int, int]:
    """Columns and rows of two topics, if each has a clause to itself and one is the main topic."""
    asked: dict[int, int] = {}
    for row in sorted(passages.clauses, key=lambda row: -scores[row].max()):
        column = int(scores[row].argmax())
        if scores[row, column] >= OWN_QUESTION_FROM and kinds[column] not in (*ASIDES, TopicKind.OTHER):
            asked.setdefault(column, row)
    second = next((column for column in asked if column != main), None)
    return {main: asked[main], second: asked[second]} if main in asked and second is not None else {}
