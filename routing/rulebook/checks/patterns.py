"""A stop topic's pattern must be quick on any message."""

from collections.abc import Iterator
from functools import lru_cache

import regex
from django.utils.translation import gettext_lazy as _

from routing.rulebook.checks.fault import Fault
from routing.rulebook.schema import Rulebook

# Longer than a message may be, to leave a margin.
PROBE_LENGTH = 6000
# A sound pattern takes about a millisecond.
PROBE_SECONDS = 0.02
# So that a pause of the machine is not blamed on the pattern.
TRIES = 3
TOO_SLOW = _(
    "This pattern is too slow on a long message. Leave out .* at its ends, put no repeat inside another, "
    "and write .{0,40} for a gap between words."
)


def check(book: Rulebook) -> Iterator[Fault]:
    for key, stop_topic in book.stop_topics.items():
        if stop_topic.pattern and runs_away(stop_topic.pattern):
            yield Fault("stop_topics", key, str(TOO_SLOW), blocking=False)


@lru_cache(maxsize=256)
def runs_away(pattern: str) -> bool:
    """Tries it on long repeats of its own words and of common characters, which make a pattern backtrack."""
    compiled = regex.compile(pattern, regex.IGNORECASE)
    words = regex.findall(r"\w+", regex.sub(r"\\\w", " ", pattern))
    units = {"a", "я", "1", " ", "a ", "1 ", "a.", *words, *(f"{word} " for word in words)}
    # The library gives up at once on a text that lacks the pattern's words, so one ending holds them.
    endings = ("\n!", f"\n{' '.join(words)}!")
    probes = (unit * (PROBE_LENGTH // len(unit)) + ending for unit in units for ending in endings)
    return any(all(_times_out(compiled, probe) for _try in range(TRIES)) for probe in probes)


def _times_out(compiled: regex.Pattern, probe: str) -> bool:
    try:
        compiled.search(probe, concurrent=False, timeout=PROBE_SECONDS)
    except TimeoutError:
        return True
    return False
