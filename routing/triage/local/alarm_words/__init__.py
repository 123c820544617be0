"""Words that come with injury or danger, in a file for each language."""

import re
from functools import cache
from pathlib import Path

from policies.schema import lines


def has_alarm_words_for(language: str) -> bool:
    return language in _patterns()


def has_alarm_word(folded: str) -> bool:
    return any(pattern.search(folded) for pattern in _patterns().values())


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    patterns = {}
    for path in Path(__file__).parent.glob("*.txt"):
        listed = ", ".join(line for line in lines(path.read_text("utf-8")) if not line.startswith("#"))
        choices = "|".join(re.escape(entry).replace(r"\*", r"\w*") for entry in listed.split(", "))
        patterns[path.stem] = re.compile(rf"\b(?:{choices})\b")
    return patterns
