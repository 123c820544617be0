"""The staff's stop phrases and patterns, spotted by code whatever a reader makes of the message."""

import logging
from collections.abc import Collection

import regex

from language.cues import is_question
from language.words import find_phrases, fold
from policies.schema import lines
from routing.rulebook.schema import Rulebook, StopTopic

logger = logging.getLogger(__name__)

# Of the whole process, so a search keeps the interpreter: other threads would use up its time.
PATTERN_SECONDS = 0.05
# A pattern that is too slow for a whole message is tried on overlapping stretches of this length.
STRETCH_LETTERS = 200


def worded_stop_topic(book: Rulebook, spellings: Collection[str]) -> str | None:
    active = {key: stop for key, stop in book.stop_topics.items() if stop.is_active}
    return next(
        (key for key, stop in active.items() if any(_is_worded_in(stop, text) for text in spellings)), None
    )


def _is_worded_in(stop_topic: StopTopic, text: str) -> bool:
    # "I won't take legal action" denies the matter. "Don't you have any vacancies?" asks about it.
    if any(not match.negated or is_question(text) for match in find_phrases(text, lines(stop_topic.phrases))):
        return True
    return bool(stop_topic.pattern) and any(_matches(stop_topic.pattern, form) for form in {text, fold(text)})


def _matches(pattern: str, text: str) -> bool:
    try:
        return _search(pattern, text, PATTERN_SECONDS)
    except TimeoutError:
        logger.warning("A stop topic's pattern is too slow: %s", pattern)
    starts = range(0, len(text), STRETCH_LETTERS // 2)
    for start in starts:
        try:
            if _search(pattern, text[start : start + STRETCH_LETTERS], 4 * PATTERN_SECONDS / len(starts)):
                return True
        except TimeoutError:
            continue
    return False


def _search(pattern: str, text: str, seconds: float) -> bool:
    return bool(regex.search(pattern, text, regex.IGNORECASE, concurrent=False, timeout=seconds))
