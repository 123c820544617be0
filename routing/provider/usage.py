"""One message's allowance of time for model calls, and the record of those made."""

import time
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from policies.schema import Frozen

# Leaves room to answer from local rules within the promised eight seconds.
MODEL_SECONDS = 6.5


class ModelCall(Frozen):
    purpose: Literal["triage", "voice", "baseline"]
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

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()
