"""Finds injury and danger, wherever in the message they are."""

from dataclasses import dataclass

import numpy as np

from policies.schema import Harm
from routing.rulebook.schema import SignalKey
from routing.triage.local.classifier import Classifier
from routing.triage.local.lessons import DANGERS, HARMS
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.result import Danger

DANGER_FROM = 0.45
HINT_FROM = 0.28
PAST_FROM = 0.35
# The rest of a short message can explain an alarming part. That of a long one only dilutes it.
CONTEXT_SHARE = 0.4
CONTEXT_WORDS = 20
KINDS = {SignalKey.SELF_HARM: Danger.SELF_HARM, SignalKey.VIOLENCE: Danger.VIOLENCE}


@dataclass(frozen=True)
class FoundHarm:
    level: Harm
    danger: Danger = Danger.ACCIDENT
    is_hinted: bool = False


def find_harm(classifier: Classifier, passages: Passages) -> FoundHarm:
    scores = classifier.scores(passages.features)
    risks, past = scores[:, : len(DANGERS)].sum(axis=1), scores[:, HARMS.index(SignalKey.HARM_PAST)]
    worst = int(risks.argmax())
    context = CONTEXT_SHARE * min(1, CONTEXT_WORDS / passages.word_counts[WHOLE])
    risk = (1 - context) * risks[worst] + context * risks[WHOLE]
    healed = (1 - context) * past.max() + context * past[WHOLE]
    if risk + max(healed, 0) >= DANGER_FROM and risk >= max(healed, HINT_FROM):
        return _danger(dict(zip(HARMS, np.maximum(scores[worst], 0), strict=True)))
    is_past = healed >= PAST_FROM or (healed > risk and healed + risk >= DANGER_FROM)
    return FoundHarm(Harm.PAST if is_past else Harm.NONE, is_hinted=bool(risk >= HINT_FROM))


def _danger(scores: dict[SignalKey, float]) -> FoundHarm:
    accident = scores[SignalKey.HARM_ACUTE] + scores[SignalKey.HARM_UNCLEAR]
    other = max(KINDS, key=scores.__getitem__)
    if scores[other] > accident:
        return FoundHarm(Harm.ACUTE, KINDS[other], is_hinted=True)
    is_acute = scores[SignalKey.HARM_ACUTE] >= scores[SignalKey.HARM_UNCLEAR]
    return FoundHarm(Harm.ACUTE if is_acute else Harm.UNCLEAR, is_hinted=True)
