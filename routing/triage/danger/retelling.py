"""A message in plainer words, for a second look at danger only.

A brand outweighs the rest of a short message: "Aurio Beat 300 exploded" reads like a question on a product.
A lone Russian word in Latin letters is too little to respell a message by, but may be the one that matters.
"""

import re
from itertools import groupby

from language.folding import fold
from language.ru.latinised import is_english, russian_word
from policies.search.common_words import is_common
from routing.triage.local.alarm_words import has_alarm_word

# In a longer one, the words around a name are enough.
LONGEST = 400
_LATIN_WORD = re.compile(r"\b[A-Za-z][A-Za-z']{2,29}(?!\w)")
_CYRILLIC = re.compile(r"[а-я]", re.IGNORECASE)
_LATIN_RUN = re.compile(r"\b[A-Za-z][A-Za-z\d-]*(?: [A-Za-z\d][A-Za-z\d-]*\b)*")


def retold(text: str) -> str:
    """Empty if that changes nothing, or leaves no alarm word."""
    if len(text) > LONGEST:
        return ""
    respelt = _LATIN_WORD.sub(lambda word: russian_word(word[0].lower()) or word[0], text)
    if not has_alarm_word(fold(respelt)):
        return ""
    plainer = _LATIN_RUN.sub("устройство" if _CYRILLIC.search(respelt) else _without_names, respelt)
    return plainer if plainer != text and has_alarm_word(fold(plainer)) else ""


def _without_names(run: re.Match[str]) -> str:
    typed, plainer = run[0].split(), []
    pairs = zip(typed, [*typed[1:], ""], strict=True)
    for is_name, group in groupby(pairs, key=lambda pair: _may_be_in_a_name(*pair)):
        words = [word for word, _after in group]
        plainer += ["device"] if is_name and len(words) > 1 else words
    return " ".join(plainer)


def _may_be_in_a_name(word: str, after: str) -> bool:
    lower = word.lower()
    if is_common(lower):
        return False
    return after[:1].isdecimal() or (not has_alarm_word(lower) and (word != lower or not is_english(lower)))
