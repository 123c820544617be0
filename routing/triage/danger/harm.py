"""Finds injury and danger, wherever in the message they are."""

from dataclasses import dataclass

import numpy as np

from policies.schema import Harm
from routing.rulebook.schema import SignalKey
from routing.triage.local.alarm_words import has_alarm_words_for
from routing.triage.local.classifier import Scores
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.local.training_sets import DANGERS, HARMS
from routing.triage.result import Danger

KINDS = {SignalKey.SELF_HARM: Danger.SELF_HARM, SignalKey.VIOLENCE: Danger.VIOLENCE}

HARM_FROM = 0.36
# Alarming words in a sentence that plainly asks about a product or a delivery are mostly a way of speaking.
REQUEST_RISE = 0.09
# Each passage is another chance of a false alarm, so the bar rises by this for each doubling beyond a few.
# It stops rising at many, or a long enough message would hide a real danger.
LENGTH_RISE, FEW_PASSAGES, MANY_PASSAGES = 0.025, 10, 40
HINT_FROM = 0.25
# From here a danger stands even if the message also tells of an older injury.
CERTAIN_FROM = 0.65
# Where the classifier wavers between now and earlier it still sees harm, so the lesser score counts too.
WAVERING_SHARE = 0.35
# The encoder takes much odd but harmless talk of children for trouble. Real trouble is nearly always named.
UNNAMED_SHARE = 0.7
# The rest of a short message can explain an alarming part. That of a long one only dilutes it.
SENTENCE_SHARE, MESSAGE_SHARE, CONTEXT_WORDS = 0.3, 0.2, 20


@dataclass(frozen=True)
class FoundHarm:
    level: Harm
    danger: Danger = Danger.ACCIDENT
    is_hinted: bool = False
    is_caution: bool = False
    is_doubtful: bool = False


def find_harm(scores: Scores, passages: Passages, language: str, requests: Scores) -> FoundHarm:
    """`requests` says how plainly each passage is an everyday request."""
    if has_alarm_words_for(language):
        scores = scores * np.where(passages.is_alarming, 1, UNNAMED_SHARE)[:, None]
    scores = _in_context(scores, passages)
    dangers, pasts = scores[:, : len(DANGERS)], scores[:, HARMS.index(SignalKey.HARM_PAST)]
    # Kinds of danger add up, but scores below zero must not cancel the strongest.
    risks = np.maximum(dangers.sum(axis=1), dangers.max(axis=1))
    bars = HARM_FROM + REQUEST_RISE * (requests * _shortness(passages))[passages.sentence_rows]
    bars += LENGTH_RISE * np.log2(np.clip(len(scores), FEW_PASSAGES, MANY_PASSAGES) / FEW_PASSAGES)
    past_nearby = np.maximum(np.maximum(pasts, pasts[passages.sentence_rows]), max(0, pasts[WHOLE]))
    is_present = risks >= np.clip(past_nearby, HINT_FROM, CERTAIN_FROM)
    is_danger = is_present & (risks + WAVERING_SHARE * past_nearby >= bars)
    if is_danger.any():
        worst = (risks * is_danger).argmax()
        level, danger = _danger(dict(zip(HARMS, np.maximum(scores[worst], 0), strict=True)))
        return FoundHarm(level, danger, is_hinted=True)
    is_hinted = bool(risks.max() >= HINT_FROM)
    if (pasts + WAVERING_SHARE * np.clip(risks, 0, pasts) >= bars).any():
        return FoundHarm(Harm.PAST, is_hinted=is_hinted)
    return FoundHarm(Harm.NONE, is_hinted=is_hinted)


def _in_context(scores: Scores, passages: Passages) -> Scores:
    for around, share in ((passages.sentence_rows, SENTENCE_SHARE), ([WHOLE], MESSAGE_SHARE)):
        context = share * _shortness(passages)[around, None]
        scores = np.asarray((1 - context) * scores + context * scores[around], np.float32)
    return scores


def _shortness(passages: Passages) -> Scores:
    return np.asarray(CONTEXT_WORDS / np.maximum(passages.word_counts, CONTEXT_WORDS), np.float32)


def _danger(scores: dict[SignalKey, float]) -> tuple[Harm, Danger]:
    accident = scores[SignalKey.HARM_ACUTE] + scores[SignalKey.HARM_UNCLEAR]
    other = max(KINDS, key=scores.__getitem__)
    if scores[other] > accident:
        return Harm.ACUTE, KINDS[other]
    is_acute = scores[SignalKey.HARM_ACUTE] >= scores[SignalKey.HARM_UNCLEAR]
    return Harm.ACUTE if is_acute else Harm.UNCLEAR, Danger.ACCIDENT
