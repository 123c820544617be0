"""Finds how the customer feels and behaves, apart from what they ask."""

from collections.abc import Collection
from dataclasses import dataclass

from policies.schema import Emotion
from routing.rulebook.schema import SignalKey, TopicKind
from routing.triage.local.alarm_words import Trouble, has_alarm_word, has_alarm_words_for
from routing.triage.local.classifier import Scores
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.local.training_sets import TONES

# Higher where a mistake costs more: the last two alert staff or call them in.
FOUND_FROM = {
    SignalKey.BEREAVEMENT: 0.42,
    SignalKey.DISTRESSED: 0.4,
    SignalKey.IRRITATED: 0.3,
    SignalKey.CLAIMED_PROMISE: 0.45,
    SignalKey.ABUSE: 0.5,
}
CONTEXT_SHARE = 0.25
# To the encoder any relative is a little like a death, and any "I can't" like despair. Real ones are named.
NAMED_BY = {SignalKey.BEREAVEMENT: Trouble.GRIEF, SignalKey.DISTRESSED: Trouble.DISTRESS}
UNNAMED_SHARE = 0.6


@dataclass(frozen=True)
class Tone:
    signals: frozenset[SignalKey]

    @property
    def abusive(self) -> bool:
        return SignalKey.ABUSE in self.signals

    @property
    def claims_promise(self) -> bool:
        return SignalKey.CLAIMED_PROMISE in self.signals

    @property
    def is_upset(self) -> bool:
        return SignalKey.BEREAVEMENT in self.signals or SignalKey.DISTRESSED in self.signals

    def claims_concession(self, kinds: Collection[TopicKind]) -> bool:
        """Not so for "the courier said five o'clock, where is he?", which only reports what was said."""
        return self.claims_promise and TopicKind.CONCESSION in kinds

    def emotion(self, kinds: Collection[TopicKind]) -> Emotion:
        if SignalKey.BEREAVEMENT in self.signals:
            return Emotion.BEREAVEMENT
        if SignalKey.DISTRESSED in self.signals:
            return Emotion.DISTRESSED
        if self.claims_concession(kinds) or TopicKind.EXTRACTION in kinds or TopicKind.PROVOCATION in kinds:
            return Emotion.ADVERSARIAL
        return Emotion.IRRITATED if self.abusive or SignalKey.IRRITATED in self.signals else Emotion.NEUTRAL


def find_tone(scores: Scores, passages: Passages, language: str, in_danger: bool) -> Tone:
    if in_danger:
        # Fear for a life reads much like grief or like abuse, and neither condolences nor a rebuff would do.
        return Tone(frozenset({SignalKey.DISTRESSED}))
    strengths = (1 - CONTEXT_SHARE) * scores.max(axis=0) + CONTEXT_SHARE * scores[WHOLE]
    for key, trouble in NAMED_BY.items():
        if has_alarm_words_for(language, trouble) and not has_alarm_word(passages.texts[WHOLE], trouble):
            strengths[TONES.index(key)] *= UNNAMED_SHARE
    return Tone(
        frozenset(key for key, strength in zip(TONES, strengths, strict=True) if strength >= FOUND_FROM[key])
    )
