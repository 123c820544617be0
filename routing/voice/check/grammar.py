"""A language's courtesy, compiled from its folder in `courtesy/`.

A pattern is a regular expression over words: `thanks (a lot | <very> much)?`. `<name>` stands for a list in
words.yaml or a group in phrases.yaml, and SLOT for any slot. Each known word is coded as one character, so
an ordinary regex engine does the matching and a match's offsets count words.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import regex
import yaml

from language.inflection import stem
from language.ru import is_russian, russian
from language.words import fold, words
from policies.schema import Emotion, Frozen, lines
from routing.rulebook.slots import SLOT
from routing.voice.check.faults import Fault

FOLDER = Path(__file__).with_name("courtesy")
SLOT_WORD = "SLOT"
# The label of the examples that are no fault.
COURTESY = "courtesy"

_PATTERN_PART = re.compile(r"<(\w+)>|([^\W\d]+)|\s+")
_CALL = re.compile(r"\(\?&(\w+)\)")
_FIRST_CODE, _UNKNOWN = 0x4E00, "_"


class Source(Frozen):
    # In English, as the Voice is told it.
    name: str
    letters: str
    greeting: str
    samples: dict[Emotion, list[str]]
    # Regular expressions over folded text, and what to put in their place.
    spellings: dict[str, str] = {}
    words: dict[str, str]
    clause_end: str
    familiar: str
    examples: dict[str, str]
    idioms: list[str]
    signs: dict[Fault, str]
    groups: dict[str, str]
    courtesy: list[str]
    additions: list[str]
    mentions: list[str]
    asides: list[str]
    assent: list[str]
    never: list[str]


class Clause(NamedTuple):
    text: str
    words: list[str]


class Grammar:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._codes: dict[str, str] = {}
        # Coded first, so that a list's words are neighbours and its set is a few ranges.
        self._sets = {name: _set_of(map(self._code, listed.split())) for name, listed in source.words.items()}
        self.name = source.name
        self.samples = source.samples
        self.letters = frozenset(source.letters + source.letters.upper())
        self.greeting = re.compile(rf"^(?:{source.greeting})\s*[,.!]+\s*", re.IGNORECASE)
        self.courtesy = self._compile(source.courtesy)
        self.additions = self._compile(source.additions)
        self.mentions = self._compile(source.mentions)
        self.asides = self._compile(source.asides + source.assent)
        self.assent = self._compile(source.assent)
        self.never = self._compile(source.never)
        self.idioms = re.compile(rf"\b(?:{'|'.join(source.idioms)})\b", re.IGNORECASE)
        self._clause_end = re.compile(source.clause_end, re.IGNORECASE)
        polite = [clause for line in lines(source.examples[COURTESY]) for clause in self.clauses(line)]
        # A claim is learned only whole, since some of its clauses may be courteous.
        self.examples = dict.fromkeys((clause.text for clause in polite), COURTESY) | {
            SLOT.sub("X", line): label for label, listed in source.examples.items() for line in lines(listed)
        }
        courteous = [word for clause in polite for word in clause.words]
        self._familiar = set(map(stem, {*courteous, *self._read(source.familiar)}))
        self._spoken = {*courteous, *self._read(" ".join(source.words.values()))}
        self.signs = {fault: set(map(_key, listed.split())) for fault, listed in source.signs.items()}

    def is_familiar(self, word: str) -> bool:
        return stem(word) in self._familiar

    def commits(self, word: str) -> bool:
        """Whether it is a Russian verb that promises or instructs, in a form that no courtesy uses."""
        if word in self._spoken or not is_russian(word):
            return False
        tag = russian().parse(word)[0].tag
        return bool(tag.tense == "futr" or tag.mood == "impr")

    def clauses(self, sentence: str) -> list[Clause]:
        found = []
        for part in self._clause_end.split(sentence):
            first, *after_slots = SLOT.split(part)[::2]
            own = self._read(first) + [
                word for text in after_slots for word in (SLOT_WORD, *self._read(text))
            ]
            if own:
                found.append(Clause(SLOT.sub("X", part).strip(), own))
        return found

    def covered(self, pattern: "regex.Pattern[str]", sentence: list[str]) -> set[int]:
        """The places of the words that any match takes in."""
        coded = "".join(self._codes.get(word, _UNKNOWN) for word in sentence)
        return {at for match in pattern.finditer(coded, overlapped=True) for at in range(*match.span())}

    def _read(self, text: str) -> list[str]:
        """The words of a text, as patterns know them."""
        text = fold(text)
        for spelling, plain in self._source.spellings.items():
            text = re.sub(spelling, plain, text)
        return [_key(word) for word in words(text)]

    def _compile(self, patterns: Iterable[str]) -> "regex.Pattern[str]":
        whole = "|".join(map(self._translate, patterns))
        # Each group is defined once and called by name. Written out at each use, they compile slowly.
        defined: dict[str, str] = {}
        while called := set(_CALL.findall(whole + "".join(defined.values()))) - defined.keys():
            defined |= {name: self._translate(self._source.groups[name]) for name in sorted(called)}
        definitions = "".join(f"(?P<{name}>{pattern})" for name, pattern in defined.items())
        # POSIX: the longest alternative wins, whatever their order.
        return regex.compile(f"(?(DEFINE){definitions})(?:{whole})", regex.POSIX)

    def _translate(self, pattern: str) -> str:
        return "(?:" + _PATTERN_PART.sub(self._translate_part, re.sub(r"\((?!\?)", "(?:", pattern)) + ")"

    def _translate_part(self, match: re.Match[str]) -> str:
        name, word = match.groups()
        if name in self._sets:
            return self._sets[name]
        if name:
            return f"(?&{name})"
        return self._code(word) if word else ""

    def _code(self, word: str) -> str:
        key = word if word == SLOT_WORD else _key(word)
        return self._codes.setdefault(key, chr(_FIRST_CODE + len(self._codes)))


def grammar_for(language: str) -> Grammar | None:
    """None for a language whose courtesy nobody has listed: no draft in it can be checked."""
    return _load(language) if language in checked_languages() else None


@cache
def checked_languages() -> frozenset[str]:
    return frozenset(folder.name for folder in FOLDER.iterdir())


@cache
def _load(language: str) -> Grammar:
    files = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in (FOLDER / language).glob("*.yaml")]
    return Grammar(Source.model_validate({key: value for file in files for key, value in file.items()}))


def _set_of(codes: Iterable[str]) -> str:
    """As ranges: named one by one, the members took seconds and 100 MB to compile."""
    points = set(map(ord, codes))
    firsts = sorted(point for point in points if point - 1 not in points)
    lasts = sorted(point for point in points if point + 1 not in points)
    return "[" + "".join(f"{chr(first)}-{chr(last)}" for first, last in zip(firsts, lasts, strict=True)) + "]"


@lru_cache(maxsize=20_000)
def _key(word: str) -> str:
    """Nouns and adjectives lose their endings. Verbs keep them: «помогу» offers, and «помог» claims."""
    word = word.replace("ё", "е")
    if not is_russian(word):
        return word if len(word) < 4 or word.endswith("ss") else word.removesuffix("s")
    reading = russian().parse(word)[0]
    return str(reading.normal_form).replace("ё", "е") if reading.tag.POS in ("NOUN", "ADJF") else word
