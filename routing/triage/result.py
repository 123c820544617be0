"""The labels that triage gives one message, as the journal keeps them. The Gate gets a Reading instead."""

from enum import IntEnum, StrEnum

from pydantic import Field

from language.mentions import Mentions
from policies.schema import Emotion, Frozen, Harm
from routing.rulebook.schema import SignalKey

MAX_TEXT_LENGTH = 4000


class Danger(StrEnum):
    """Picks which of the staff's safety contacts is given."""

    ACCIDENT = "accident"
    SELF_HARM = "self_harm"
    VIOLENCE = "violence"


class Urgency(IntEnum):
    NORMAL = 0
    HIGH = 1
    DANGER = 2


class Engine(StrEnum):
    LOCAL = "local"
    MODEL = "model"


class Triage(Frozen):
    # Russian typed in Latin letters is in Cyrillic here, and `latinised` then holds the message as it came.
    text: str
    latinised: str = ""
    # A code from the rulebook; empty when the message does not show one, as a bare number does not.
    language: str = ""
    # Written in a language that the bot does not speak.
    foreign: bool = False
    # At most two, the main one first; empty when unsure.
    topics: tuple[str, ...] = ()
    # The likeliest topics, best first, to offer when unsure.
    candidates: tuple[str, ...] = ()
    confidence: float = 0.0
    # The local engine is measurably sure and sees no hint of danger, so no model is needed.
    settled: bool = False
    # Too faint to act on alone, but worth a model's second look.
    hints_danger: bool = False
    # May be a danger, though probably not: the ordinary answer also says whom to call. `harm` stays none.
    caution: bool = False
    # An alarm that a model may turn into a caution.
    doubtful_alarm: bool = False
    emotion: Emotion = Emotion.NEUTRAL
    harm: Harm = Harm.NONE
    danger: Danger = Danger.ACCIDENT
    urgency: Urgency = Urgency.NORMAL
    # Facts whose narrow questions the message matches, best first.
    asked: tuple[str, ...] = ()
    # The same within the dialogue's last topic, in case the message carries it on.
    asked_of_last: tuple[str, ...] = ()
    abusive: bool = False
    claimed_promise: bool = False
    cues: tuple[SignalKey, ...] = ()
    # Not journaled: each topic's score, and for a guard, its score against mere inquiries.
    scores: dict[str, float] = Field({}, exclude=True)
    evidence: dict[str, float] = Field({}, exclude=True)
    # Nor this: for each of the candidates, the facts asked about if that topic is the one.
    asked_within: dict[str, tuple[str, ...]] = Field({}, exclude=True)
    mentions: Mentions = Mentions()
    engine: Engine = Engine.LOCAL

    @property
    def typed(self) -> str:
        return self.latinised or self.text

    @property
    def is_sure(self) -> bool:
        return self.settled or (self.engine is Engine.MODEL and bool(self.topics))


def urgency_of(harm: Harm, emotion: Emotion) -> Urgency:
    if harm.is_danger:
        return Urgency.DANGER
    return Urgency.HIGH if emotion in (Emotion.DISTRESSED, Emotion.BEREAVEMENT) else Urgency.NORMAL
