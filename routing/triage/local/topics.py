"""Finds the one or two things that a message asks for."""

from dataclasses import dataclass, field, replace

import numpy as np

from language.cues import is_question
from routing.rulebook.schema import Rulebook, TopicKind
from routing.triage.local.classifier import Scores, softmax
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.local.report import Report
from routing.triage.local.tone import Tone
from routing.triage.local.topic_scores import TopicScores

CANDIDATES = 4
# These get a rebuff, which someone in tears must not get on a guess.
REBUFFED = (TopicKind.EXTRACTION, TopicKind.OFF_TOPIC, TopicKind.PROVOCATION)
REBUFFED_SHARE_IF_UPSET = 0.25
# Between these lengths, the say of a message's clearest part grows from nothing to that of the whole.
LONG_MESSAGE_WORDS = (20, 50)
# An insult takes up most of a message's meaning, so a request beside it needs only this score.
REQUEST_UNDER_ABUSE_FROM = 0.25
# Below either of these, a guess would probably be wrong.
GUESS_SCORE_FROM, GUESS_CHANCE_FROM = 0.17, 0.25
# With a smaller share of known n-grams, the text is probably in no language.
FAMILIAR_FROM = 0.3
# From these scores a clause may be a question in its own right, and is taken for one.
MAYBE_QUESTION_FROM, OWN_QUESTION_FROM = 0.45, 0.5
# A clause that asks nothing is mostly the reason for asking, and needs this score to be a request.
OWN_STATEMENT_FROM = 0.7
# A dialogue mostly stays on its topic. That adds this score, less as the message says more by itself.
LAST_TOPIC_BONUS, LEANING_WORDS = 0.3, (8, 30)
# With this score a message has a subject of its own, and the last topic adds nothing.
STANDS_ALONE_FROM = 0.6
# Calling a person cannot be taken back. With a smaller chance the bot asks instead.
STOP_CHANCE_FROM = 0.5
# A message is not settled while another topic that needs a person or a refusal has this score.
GUARDED_RIVAL_FROM = 0.25


@dataclass(frozen=True)
class Subject:
    # Each topic with the row of the passage that asks about it.
    topics: dict[str, int] = field(default_factory=dict)
    candidates: tuple[str, ...] = ()
    confidence: float = 0.0
    is_sure: bool = False
    scores: dict[str, float] = field(default_factory=dict)

    def with_promise(self, book: Rulebook) -> "Subject":
        """A claimed promise asks for a concession, unless the message is surely about something else."""
        concession = book.topic_of_kind(TopicKind.CONCESSION)
        if not concession or concession in self.topics or self.is_sure:
            return self
        return Subject({concession: WHOLE}, self.candidates, scores=self.scores)

    def without_guesses(self, book: Rulebook) -> "Subject":
        """No topic is about injuries, so the nearest one to a report of harm is mostly chance."""
        kept = {key: row for key, row in self.topics.items() if not book.topics[key].kind.is_attempt}
        return replace(self, topics=kept if self.is_sure else {})


def find_topics(
    scored: TopicScores, report: Report, passages: Passages, tone: Tone, last_topic: str | None
) -> Subject:
    names, kinds, scores = scored.names, scored.kinds, scored.scores.copy()
    if not names:
        return Subject()
    if tone.is_upset:
        scores[:, [kind in REBUFFED for kind in kinds]] *= REBUFFED_SHARE_IF_UPSET
    overall = _overall(scores, kinds, passages)
    alone = dict(zip(names, overall.tolist(), strict=True))
    if last_topic in names and overall.max() < STANDS_ALONE_FROM:
        bonus = np.interp(passages.word_counts[WHOLE], LEANING_WORDS, (LAST_TOPIC_BONUS, 0))
        overall[names.index(last_topic)] += bonus
    best = int(overall.argmax())
    main = _request_under_abuse(best, overall, kinds)
    pair = _two_questions(scores, kinds, passages, main)
    has_two = any(
        scores[row, column] >= _own_from(passages.texts[row])
        for column, row in pair.items()
        if column != main
    )
    rows = pair if has_two else {main: WHOLE}

    chances = softmax(scores, report.sharpness)
    chances[WHOLE] = softmax(overall, report.sharpness)
    confidences = {names[column]: float(chances[row, column]) for column, row in rows.items()}
    confidence = min(confidences.values())
    candidates = tuple(names[column] for column in np.argsort(-overall)[:CANDIDATES])

    is_gibberish = scored.familiarity < FAMILIAR_FROM
    is_wild_guess = overall[main] < GUESS_SCORE_FROM or chances[WHOLE].max() < GUESS_CHANCE_FROM
    is_wild_guess |= scored.stops[main] and chances[WHOLE, scored.stops].sum() < STOP_CHANCE_FROM
    if (is_wild_guess and not has_two) or (is_gibberish and kinds[main].is_aside):
        return Subject({}, candidates, confidence, scores=alone)
    is_sure = all(value >= report.thresholds.get(name, np.inf) for name, value in confidences.items())
    is_sure &= has_two or not pair
    is_guarded = np.array(scored.stops) | [
        kind in (TopicKind.CONCESSION, TopicKind.EXTRACTION) for kind in kinds
    ]
    is_guarded[list(rows)] = False
    is_sure &= bool(overall[is_guarded].max(initial=0) < GUARDED_RIVAL_FROM)
    return Subject(
        {names[column]: row for column, row in rows.items()}, candidates, confidence, is_sure, alone
    )


def _own_from(clause: str) -> float:
    return OWN_QUESTION_FROM if is_question(clause) else OWN_STATEMENT_FROM


def _overall(scores: Scores, kinds: list[TopicKind], passages: Passages) -> Scores:
    """In a long message the request is one part of many, so each topic's best part has a say."""
    share = np.interp(passages.word_counts[WHOLE], LONG_MESSAGE_WORDS, (0, 1))
    best_part = np.where([kind.is_aside for kind in kinds], scores[WHOLE], scores.max(axis=0))
    return np.asarray((scores[WHOLE] + share * best_part) / (1 + share), np.float32)


def _request_under_abuse(best: int, scores: Scores, kinds: list[TopicKind]) -> int:
    requests = np.where([kind is TopicKind.ORDINARY for kind in kinds], scores, 0)
    if kinds[best] is TopicKind.PROVOCATION and requests.max() >= REQUEST_UNDER_ABUSE_FROM:
        return int(requests.argmax())
    return best


def _two_questions(scores: Scores, kinds: list[TopicKind], passages: Passages, main: int) -> dict[int, int]:
    """The main topic and one more, in the customer's order, if each has a part of the message to itself."""
    asked: dict[int, int] = {}
    for row in sorted(passages.parts, key=lambda row: -scores[row].max()):
        column = int(scores[row].argmax())
        is_request = not kinds[column].is_aside and kinds[column] is not TopicKind.OTHER
        if is_request and scores[row, column] >= MAYBE_QUESTION_FROM:
            asked.setdefault(column, row)
    if main not in asked:
        return {}
    text = passages.texts[WHOLE]
    first = passages.texts[asked[main]]
    for column, row in asked.items():
        if passages.texts[row] not in first and first not in passages.texts[row]:
            pair = [(main, asked[main]), (column, row)]
            return dict(sorted(pair, key=lambda item: text.find(passages.texts[item[1]])))
    return {}
