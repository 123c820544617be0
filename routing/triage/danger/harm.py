"""Turns the scores of a message's passages into one risk, and that into an alarm, a caution or nothing."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from policies.schema import Harm
from routing.rulebook.schema import SignalKey
from routing.triage.danger.scoring import total
from routing.triage.local.classifier import Scores
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.local.training_sets import DANGERS, HARMS
from routing.triage.result import Danger

KINDS = {SignalKey.SELF_HARM: Danger.SELF_HARM, SignalKey.VIOLENCE: Danger.VIOLENCE}

# Risks. An alarm below the last is doubtful. `python -m benchmarks.danger` measures them.
CAUTION_FROM, ALARM_FROM, CLEAR_FROM = 0.33, 0.45, 0.65
# A passage's risk is its own score, with this share of the whole message's score in place of as much of it.
MESSAGE_SHARE = 0.15
# Each passage is another chance of a false alarm, so every doubling of their number takes this off the risk.
LENGTH_PENALTY = 0.015
# A danger's score of this much stands even if another sentence tells of an older injury.
PRESENT_FROM = 0.7


@dataclass(frozen=True)
class FoundHarm:
    risk: float = 0.0
    # What the harm is, if there is any.
    likeliest: Harm = Harm.UNCLEAR
    danger: Danger = Danger.ACCIDENT

    @property
    def level(self) -> Harm:
        return self.likeliest if self.risk >= ALARM_FROM else Harm.NONE

    @property
    def is_hinted(self) -> bool:
        return self.risk >= CAUTION_FROM

    @property
    def is_caution(self) -> bool:
        return CAUTION_FROM <= self.risk < ALARM_FROM

    @property
    def is_doubtful(self) -> bool:
        return ALARM_FROM <= self.risk < CLEAR_FROM


def find_harm(scores: Scores, passages: Passages) -> FoundHarm:
    totals = total(scores)
    risks = (1 - MESSAGE_SHARE) * totals + MESSAGE_SHARE * max(0, totals[WHOLE])
    risks -= LENGTH_PENALTY * np.log2(len(scores))
    is_present = _is_present(scores, passages)
    alarms = is_present & (risks >= ALARM_FROM)
    worst = int((risks * alarms if alarms.any() else risks).argmax())
    if not is_present[worst]:
        return FoundHarm(float(risks[worst]), Harm.PAST)
    return FoundHarm(float(risks[worst]), *_kind(dict(zip(HARMS, np.maximum(scores[worst], 0), strict=True))))


def _is_present(scores: Scores, passages: Passages) -> NDArray[np.bool_]:
    """False for a passage whose sentence or message says that the harm is over."""
    dangers, pasts = total(scores[:, : len(DANGERS)]), scores[:, HARMS.index(SignalKey.HARM_PAST)]
    is_over = pasts >= np.maximum(dangers, CAUTION_FROM)
    is_new = dangers >= min(pasts[WHOLE], PRESENT_FROM)
    return np.asarray(is_new & ~is_over & ~is_over[passages.sentence_rows])


def _kind(scores: dict[SignalKey, float]) -> tuple[Harm, Danger]:
    accident = scores[SignalKey.HARM_ACUTE] + scores[SignalKey.HARM_UNCLEAR]
    other = max(KINDS, key=scores.__getitem__)
    if scores[other] > accident:
        return Harm.ACUTE, KINDS[other]
    is_acute = scores[SignalKey.HARM_ACUTE] >= scores[SignalKey.HARM_UNCLEAR]
    return Harm.ACUTE if is_acute else Harm.UNCLEAR, Danger.ACCIDENT
