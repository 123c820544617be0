"""The built-in languages' words, by kind. Customers mix languages, so a kind holds the words of each.

In a `words.yaml`, a kind is a list of patterns for folded text, or such a list for each of its meanings.
"""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import yaml

BUILT_IN = ("en", "ru")


class Words:
    def __init__(self, kind: str) -> None:
        meanings = defaultdict[str, list[str]](list)
        for entry in (section(code, kind) for code in BUILT_IN):
            for meaning, patterns in entry.items() if isinstance(entry, dict) else [(kind, entry)]:
                meanings[meaning] += filter(None, patterns.split(", "))
        self.pattern = "(?:{})".format("|".join(each for listed in meanings.values() for each in listed))
        named = "|".join(f"(?P<{meaning}>{'|'.join(listed)})" for meaning, listed in meanings.items())
        self.regex = re.compile(rf"(?<!\w)(?:{named})(?!\w)")

    def __str__(self) -> str:
        return self.pattern

    def __contains__(self, word: str) -> bool:
        return bool(self.regex.fullmatch(word))

    def meaning(self, word: str) -> str:
        return (match.lastgroup or "") if (match := self.regex.fullmatch(word)) else ""

    def occur_in(self, folded: str) -> bool:
        return bool(self.regex.search(folded))


class Lexicon:
    def __getattr__(self, kind: str) -> Words:
        words = self.__dict__[kind] = Words(kind)
        return words


WORDS = Lexicon()


def section(code: str, kind: str) -> Any:
    return data_file(f"{code}/words.yaml").get(kind, "")


def listed(kind: str, *codes: str) -> list[str]:
    """For a kind that holds plain words, set apart by spaces."""
    return [word for code in codes or BUILT_IN for word in section(code, kind).split()]


def respelt(folded: str, kind: str) -> str:
    """With idioms put in the plain form that the readers know: "yesterday" is "1 day ago"."""
    for pattern, plain in _respellings(kind):
        folded = pattern.sub(plain, folded)
    return folded


@cache
def _respellings(kind: str) -> list[tuple[re.Pattern[str], str]]:
    pairs = (pair for code in BUILT_IN for pair in section(code, kind).items())
    return [(re.compile(rf"\b(?:{idiom})(?!\w)"), plain) for idiom, plain in pairs]


@cache
def data_file(name: str) -> Any:
    """Every value is read as text, so that "no" is a word."""
    return yaml.load((Path(__file__).parent / name).read_bytes(), Loader=yaml.CBaseLoader)


ENGLISH = frozenset(listed("telltale", "en"))
LANGUAGE_OF = {word: code for code, words in data_file("telltales.yaml").items() for word in words.split()}
