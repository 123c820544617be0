"""The Russian words that a word in Latin letters may stand for, in any of the usual spellings."""

import math
import re
from functools import cache, lru_cache
from typing import NamedTuple

from spellchecker import SpellChecker

from language.ru import russian, stem


def _table(listed: str) -> dict[str, list[str]]:
    return {run: letters.split(",") for run, letters in (entry.split(":") for entry in listed.split())}


# What each run of Latin letters stands for, the likeliest first.
_USUAL = _table("""
    a:а b:б c:ц d:д e:е,ё,э f:ф g:г h:х i:и,й,ы j:й,ж,ь k:к l:л m:м n:н o:о p:п q:я r:р s:с t:т u:у,ю
    v:в w:ш,щ x:х y:ы,й z:з 4:ч 6:ш ':ь,ъ '':ъ ch:ч sh:ш,щ zh:ж kh:х ts:ц tc:ц tz:ц tch:ч sch:щ shch:щ shh:щ
    ya:я ja:я ia:я yu:ю ju:ю iu:ю yo:ё jo:ё ye:е,ё je:е,ё ie:е,ё
""")
_SELDOM = _table("""
    c:к,с q:к w:в y:у,и,ь,ый,ий z:ж sch:ш ssh:щ ph:ф ck:к io:ё je:э ie:ъ eh:э yi:и
    x:кс i:ий,ый ca:тся,ться cho:чё sho:шё,щё zho:жё
""")
# First parts of compounds, most of which the dictionary lacks.
_FIRST_PART = re.compile(r"avto|promo|kofe|pere|mul'?ti|elektro|radio|termo|video|protivo|super|ne(?=\w{4})")
# What spelling by ear puts for what.
_BY_EAR = _table("a:о o:а i:е,я e:и,я s:з z:с t:д f:в sh:ч,ж")
_DOUBLED, _BEFORE_SIGN = "лмнпрсф", "бвджзлмнпрстфчшщ"
# Each departure makes a reading so much less likely, in natural logarithms.
_SECOND_CHOICE, _UNWRITTEN_SIGN, _UNUSUAL, _SLIP = 0.4, 0.7, 2.5, 3.5
# The departures of one word may add up to so much for each of its letters.
_COST_A_LETTER = 1.0
# A shorter word with a slip in it could be nearly anything.
_SLIPS_FROM_LETTERS = 5
_LONGEST_RUN, _MOST_PATHS, _MOST_COST = 4, 24, 8.0
# Counts for a word that the list of frequent ones lacks, and the share of its lemma's count that it gets.
_RARE_COUNT, _FORM_SHARE = 4, 0.15
# Likelihoods from which a reading is a common word, and one of the commonest.
COMMON, COMMONEST = -14.0, -7.5


class Reading(NamedTuple):
    word: str
    # The logarithm of the share of words, in Russian typed so, that are this one.
    likelihood: float
    # It takes an unusual spelling or a slip to get there.
    is_strained: bool = False


@lru_cache(maxsize=8192)
def best_reading(latin: str) -> Reading | None:
    """The likeliest dictionary word, for a word in small letters."""
    costs = _dictionary_words(latin, with_slips=False)
    if not costs and latin.endswith("sa"):
        costs = _dictionary_words(latin[:-1] + "ya", with_slips=False)
    first = None if costs else _FIRST_PART.match(latin)
    if first and len(latin) - first.end() > 2 and (rest := _dictionary_words(latin[first.end() :], False)):
        costs = {letter_by_letter(first[0]) + word: cost for word, cost in rest.items()}
    if not costs and len(latin) >= _SLIPS_FROM_LETTERS:
        costs = _dictionary_words(latin, with_slips=True)
    readings = [Reading(word, _log_share(word) - cost, cost >= _UNUSUAL) for word, cost in costs.items()]
    return max(
        readings, key=lambda reading: reading.likelihood - _UNUSUAL * reading.is_strained, default=None
    )


@lru_cache(maxsize=1024)
def place_named(latin: str) -> str:
    """Empty unless the word may be a town or a country."""
    costs = _dictionary_words(latin, with_slips=False)
    places = [word for word in costs if costs[word] < _UNUSUAL and is_marked(word, "Geox")]
    return min(places, key=costs.__getitem__, default="")


def letter_by_letter(latin: str) -> str:
    """For a word that the dictionary lacks."""
    word = ""
    while latin:
        runs = (latin[:size] for size in range(_LONGEST_RUN, 0, -1))
        run = next((run for run in runs if run in _USUAL), latin[0])
        is_short_i = run == "y" and word.endswith(tuple("аеиоуыэюя"))
        word, latin = word + ("й" if is_short_i else _USUAL.get(run, run)[0]), latin[len(run) :]
    return word


# A single letter has dozens of readings, and a message may hold two thousand.
@lru_cache(maxsize=8192)
def is_marked(cyrillic: str, *marks: str) -> bool:
    """By the dictionary: Geox is a place, Surn a surname, Dist a distorted form."""
    return not russian().tag(cyrillic)[0].grammemes.isdisjoint(marks)


def _dictionary_words(latin: str, with_slips: bool) -> dict[str, float]:
    """Spells the word from the left in every way that some dictionary word begins, each at its cost."""
    paths: list[dict[str, float]] = [{"": 0.0}, *({} for _ in latin)]
    for start in range(len(latin) + 1):
        for begun, cost in list(paths[start].items()):
            for sign in "ьъ" if _ends_in_consonant(begun) else "":
                _add(paths[start], begun + sign, cost + _UNWRITTEN_SIGN)
        cheapest = sorted(paths[start].items(), key=lambda path: path[1])[:_MOST_PATHS]
        for end in range(start + 1, min(start + _LONGEST_RUN, len(latin)) + 1):
            # After a consonant, "ye" tells of a sign: "syel" is «съел», not «сел».
            follows_sign = latin[start:end] in ("ye", "je", "ie")
            for letters, extra in _options(latin[start:end], with_slips):
                for begun, cost in cheapest:
                    lacks_sign = follows_sign and letters != "ъ" and _ends_in_consonant(begun)
                    _add(paths[end], begun + letters, cost + extra + _UNUSUAL * lacks_sign)
    most = _COST_A_LETTER * len(latin)
    whole = ((word, cost) for word, cost in paths[-1].items() if cost <= most)
    return {word: cost for word, cost in whole if russian().word_is_known(word, strict=True)}


def _ends_in_consonant(letters: str) -> bool:
    return bool(letters) and letters[-1] in _BEFORE_SIGN


def _add(paths: dict[str, float], begun: str, cost: float) -> None:
    if cost < paths.get(begun, _MOST_COST) and _begins_a_word(begun):
        paths[begun] = cost


@lru_cache(maxsize=20_000)
def _begins_a_word(letters: str) -> bool:
    return next(russian().dictionary.words.iterkeys(letters), None) is not None


@lru_cache(maxsize=4096)
def _options(run: str, with_slips: bool) -> list[tuple[str, float]]:
    usual = _USUAL.get(run, [])
    slips = [*_BY_EAR.get(run, ()), *(letter * 2 for letter in usual if letter in _DOUBLED)]
    return [
        *((letter, _SECOND_CHOICE * (letter != usual[0])) for letter in usual),
        *((letters, _UNUSUAL) for letters in _SELDOM.get(run, ())),
        *((letters, _SLIP) for letters in slips if with_slips),
    ]


def _log_share(word: str) -> float:
    counts, total = _counts()
    if is_marked(word, "Dist", "Erro", "Arch"):
        return math.log(1 / total)
    word = word.replace("ё", "е")
    return math.log((counts.get(word) or max(_FORM_SHARE * counts.get(stem(word), 0), _RARE_COUNT)) / total)


@cache
def _counts() -> tuple[dict[str, int], int]:
    counts: dict[str, int] = {}
    for word, count in SpellChecker(language="ru").word_frequency.items():
        counts[word.replace("ё", "е")] = counts.get(word.replace("ё", "е"), 0) + count
    return counts, sum(counts.values())
