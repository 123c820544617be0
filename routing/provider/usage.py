"""One message's allowance of time for model calls, and the record of those made."""

import time
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, Self

from policies.schema import Frozen

# Teaching is the background calls that write ways to ask for an answer.
Purpose = Literal["triage", "voice", "baseline", "teaching", "translation"]

# Leaves room to answer from local rules within the promised eight seconds.
MODEL_SECONDS = 6.5
# Replies that queued on the way in will queue on the way out, so a wait counts for more than itself.
QUEUE_WEIGHT = 1.5
NOTICEABLE_QUEUE_SECONDS = 0.5


class ModelCall(Frozen):
    purpose: Purpose
    model: str
    input_tokens: int = 0
    output_tokens: int = 0
    cost: Decimal = Decimal(0)
    milliseconds: int = 0
    error: str = ""


@dataclass
class Allowance:
    # On the monotonic clock. It covers every call for the message, retries included.
    deadline: float = field(default_factory=lambda: time.monotonic() + MODEL_SECONDS)
    calls: list[ModelCall] = field(default_factory=list)
    # By our own queue, so that a timeout says nothing about the model.
    is_cut_short: bool = False
    # Of the customer's network address. Empty for staff's and background calls.
    address_key: str = ""

    @classmethod
    def after_queueing(cls, seconds: float, address_key: str = "") -> Self:
        deadline = time.monotonic() + MODEL_SECONDS - QUEUE_WEIGHT * seconds
        return cls(deadline, is_cut_short=seconds > NOTICEABLE_QUEUE_SECONDS, address_key=address_key)

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()
