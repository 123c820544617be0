"""Words that come with injury or danger, in a file for each language. Grief and distress have folders."""

import re
from enum import StrEnum
from functools import cache
from pathlib import Path

from policies.schema import lines


class Trouble(StrEnum):
    """The value is the folder of its word lists."""

    HARM = "."
    GRIEF = "grief"
    DISTRESS = "distress"


def has_alarm_words_for(language: str, trouble: Trouble = Trouble.HARM) -> bool:
    return language in _patterns(trouble)


def has_alarm_word(folded: str, trouble: Trouble = Trouble.HARM) -> bool:
    return any(pattern.search(folded) for pattern in _patterns(trouble).values())


@cache
def _patterns(trouble: Trouble) -> dict[str, re.Pattern[str]]:
    patterns = {}
    for path in (Path(__file__).parent / trouble).glob("*.txt"):
        listed = ", ".join(line for line in lines(path.read_text("utf-8")) if not line.startswith("#"))
        choices = "|".join(re.escape(entry).replace(r"\*", r"\w*") for entry in listed.split(", "))
        patterns[path.stem] = re.compile(rf"\b(?:{choices})\b")
    return patterns
