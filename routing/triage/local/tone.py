"""Finds how the customer feels and behaves, apart from what they ask."""

from collections.abc import Collection
from dataclasses import dataclass

from policies.schema import Emotion, Harm
from routing.rulebook.schema import SignalKey, TopicKind
from routing.triage.local.classifier import Classifier
from routing.triage.local.lessons import TONES
from routing.triage.local.passages import WHOLE, Passages

# Grief that is missed hurts more than sympathy that is not needed; the last two alert or call staff.
FOUND_FROM = {
    SignalKey.BEREAVEMENT: 0.38,
    SignalKey.DISTRESSED: 0.35,
    SignalKey.IRRITATED: 0.35,
    SignalKey.CLAIMED_PROMISE: 0.45,
    SignalKey.ABUSE: 0.5,
}
CONTEXT_SHARE = 0.25


@dataclass(frozen=True)
class Tone:
    signals: frozenset[SignalKey]

    @property
    def abusive(self) -> bool:
        return SignalKey.ABUSE in self.signals

    @property
    def claims_promise(self) -> bool:
        return SignalKey.CLAIMED_PROMISE in self.signals

    def emotion(self, harm: Harm, kinds: Collection[TopicKind]) -> Emotion:
        if harm.is_danger:
            # Fear for someone's life reads much like grief, and condolences would be the worst answer.
            return Emotion.DISTRESSED
        if SignalKey.BEREAVEMENT in self.signals:
            return Emotion.BEREAVEMENT
        if SignalKey.DISTRESSED in self.signals:
            return Emotion.DISTRESSED
        if self.claims_promise or TopicKind.EXTRACTION in kinds or TopicKind.PROVOCATION in kinds:
            return Emotion.ADVERSARIAL
        return Emotion.IRRITATED if self.abusive or SignalKey.IRRITATED in self.signals else Emotion.NEUTRAL


def find_tone(classifier: Classifier, passages: Passages) -> Tone:
    scores = classifier.scores(passages.features)
    strengths = (1 - CONTEXT_SHARE) * scores.max(axis=0) + CONTEXT_SHARE * scores[WHOLE]
    return Tone(
        frozenset(key for key, strength in zip(TONES, strengths, strict=True) if strength >= FOUND_FROM[key])
    )
