"""Finds injury and danger, wherever in the message they are."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from policies.schema import Harm, lines
from routing.rulebook.schema import SignalKey
from routing.triage.local.classifier import Classifier, Scores
from routing.triage.local.lessons import DANGERS, HARMS
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.result import Danger

ALARM_WORDS_DIR = Path(__file__).parent / "alarm_words"

HARM_FROM = 0.42
HINT_FROM = 0.27
# The encoder takes much odd but harmless talk of children for trouble. Real trouble is nearly always named.
UNNAMED_SHARE = 0.6
# The rest of a short message can explain an alarming part. That of a long one only dilutes it.
CONTEXT_SHARE, CONTEXT_WORDS = 0.4, 20
KINDS = {SignalKey.SELF_HARM: Danger.SELF_HARM, SignalKey.VIOLENCE: Danger.VIOLENCE}


@dataclass(frozen=True)
class FoundHarm:
    level: Harm
    danger: Danger = Danger.ACCIDENT
    is_hinted: bool = False


def find_harm(classifier: Classifier, passages: Passages, language: str) -> FoundHarm:
    """`language` is empty when the message does not show one."""
    scores = classifier.scores(passages.features)
    if language in _alarm_words():
        is_named = [any(words.search(text) for words in _alarm_words().values()) for text in passages.texts]
        scores[~np.array(is_named)] *= UNNAMED_SHARE
    risks = scores[:, : len(DANGERS)].sum(axis=1)
    risk = _in_context(risks, passages)
    past = max(0, _in_context(scores[:, HARMS.index(SignalKey.HARM_PAST)], passages))
    is_hinted = risk >= HINT_FROM
    if risk >= max(past, HINT_FROM) and risk + past / 2 >= HARM_FROM:
        return _danger(dict(zip(HARMS, np.maximum(scores[risks.argmax()], 0), strict=True)))
    is_past = past > risk and past + max(risk, 0) / 2 >= HARM_FROM
    return FoundHarm(Harm.PAST if is_past else Harm.NONE, is_hinted=is_hinted)


def _in_context(scores: Scores, passages: Passages) -> float:
    context = CONTEXT_SHARE * min(1, CONTEXT_WORDS / passages.word_counts[WHOLE])
    return float((1 - context) * scores.max() + context * scores[WHOLE])


def _danger(scores: dict[SignalKey, float]) -> FoundHarm:
    accident = scores[SignalKey.HARM_ACUTE] + scores[SignalKey.HARM_UNCLEAR]
    other = max(KINDS, key=scores.__getitem__)
    if scores[other] > accident:
        return FoundHarm(Harm.ACUTE, KINDS[other], is_hinted=True)
    is_acute = scores[SignalKey.HARM_ACUTE] >= scores[SignalKey.HARM_UNCLEAR]
    return FoundHarm(Harm.ACUTE if is_acute else Harm.UNCLEAR, is_hinted=True)


@cache
def _alarm_words() -> dict[str, re.Pattern[str]]:
    """By language. One with no list is judged by the classifier alone."""
    patterns = {}
    for path in ALARM_WORDS_DIR.glob("*.txt"):
        listed = ", ".join(line for line in lines(path.read_text("utf-8")) if not line.startswith("#"))
        choices = "|".join(re.escape(entry).replace(r"\*", r"\w*") for entry in listed.split(", "))
        patterns[path.stem] = re.compile(rf"\b(?:{choices})\b")
    return patterns
