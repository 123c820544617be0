"""Makes examples of a signal in mid-stream, by putting short ones among words from everyday messages."""

from bisect import bisect
from collections.abc import Sequence
from zlib import crc32

from routing.triage.local.alarm_words import has_alarm_word

SHORT_WORDS = 9
ADDED_WORDS = 6
# Besides those with an alarm word, one ordinary example in so many is buried too: burial itself is no sign.
ORDINARY_EVERY = 6


def shuffled(texts: Sequence[str]) -> list[str]:
    """By content, so that one more example moves no other, and cached vectors stay of use."""
    return sorted(set(texts), key=lambda text: (_hash(text), text))


def bury(signals: Sequence[tuple[str, str]], ordinary: Sequence[str]) -> list[tuple[str, str]]:
    lookalikes = [
        text for text in ordinary if _hash(text) % ORDINARY_EVERY == 0 or has_alarm_word(text.lower())
    ]
    fillers = {
        is_ascii: shuffled([text for text in ordinary if text.isascii() is is_ascii])
        for is_ascii in (True, False)
    }
    return [
        (_among(text, fillers[text.isascii()]), label)
        for text, label in [*signals, *((text, "") for text in lookalikes)]
        if len(text.split()) <= SHORT_WORDS and fillers[text.isascii()]
    ]


def _among(text: str, fillers: list[str]) -> str:
    seed = _hash(text[::-1])
    place = bisect(fillers, seed, key=_hash)
    before, after = fillers[place - 1].split(), fillers[place % len(fillers)].split()
    leading = seed % ADDED_WORDS
    return " ".join([*before[max(0, len(before) - leading) :], text, *after[: ADDED_WORDS - leading]])


def _hash(text: str) -> int:
    return crc32(text.encode(errors="replace"))
