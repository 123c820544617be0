"""How long each model has lately taken, as this process has seen it."""

from collections import defaultdict, deque

CALLS_REMEMBERED = 20

_seconds: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=CALLS_REMEMBERED))


def record_answer(model: str, seconds: float) -> None:
    _seconds[model].append(seconds)


def quickest_answer(model: str) -> float:
    return min(_seconds[model].copy(), default=0)
