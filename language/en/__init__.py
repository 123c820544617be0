"""English grammar, as `language.inflection.Grammar` asks for it."""

import threading
from collections.abc import Sequence

import Stemmer

from language.lexicon import WORDS, listed

_ENDINGS = [ending.partition("/")[::2] for ending in listed("endings", "en")]
_IRREGULAR = {form: forms.split("/")[0] for forms in listed("irregular", "en") for form in forms.split("/")}
_stemmer, _stemming = Stemmer.Stemmer("english"), threading.Lock()


def stem(word: str) -> str:
    with _stemming:
        return str(_stemmer.stemWord(_IRREGULAR.get(word, word)))


def base_forms(word: str) -> frozenset[str]:
    word = word.removesuffix("'s").replace("'", "")
    bases = {word.removesuffix(ending) + tail for ending, tail in _ENDINGS if word.endswith(ending)}
    if word.endswith(("ed", "ing")):
        bases |= {base[:-1] for base in bases if base[-2:] == base[-1:] * 2}
    return frozenset({word, _IRREGULAR.get(word, word), *(base for base in bases if len(base) > 2)})


def names_things(word: str) -> bool:
    return len(word) > 2 and word.endswith("s") and not word.endswith(("ss", "us"))


def is_past(word: str) -> bool:
    return word.endswith("ed")


def is_absent(clause: Sequence[str], start: int, end: int) -> bool:
    """ "No defects" denies; "no it's fine" is an answer with its comma left out."""
    word, follows_no = clause[start], start > 0 and clause[start - 1] == "no"
    return follows_no and not (is_past(word) or word in WORDS.after_plain_no or word in WORDS.negator)
