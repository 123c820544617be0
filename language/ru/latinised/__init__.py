"""Russian typed in Latin letters, put back into Cyrillic: "gde moy zakaz" is «где мой заказ»."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from language.contacts import EMAIL, LINK
from language.folding import clean, fold
from language.ru.latinised.evidence import SHARED, IsVital, is_english, looks_russian
from language.ru.latinised.spellings import COMMON, COMMONEST, best_reading, letter_by_letter, place_named
from language.ru.latinised.stretches import look_like_names, possibly_russian, russian_stretches

__all__ = ["in_cyrillic", "is_english", "roughly_in_cyrillic", "russian_word"]

# Contacts, masks and codes match first, to be passed over. A 4 or a 6 among letters may be «ч» or «ш».
_TOKEN = re.compile(
    rf"{EMAIL.pattern}|{LINK.pattern}|@\w+|\[\w+\]|\b[\w-]{{1,63}}\.(?:com|ru|net|org)\b|\bNo?\b(?=\W{{0,2}}\d)"
    r"|\b[A-Za-z]{1,5}-[A-Z]{0,3}\d\w*"
    r"|(?P<word>\b(?![46]\w?\b|\w[46]\b)(?:[46]?[A-Za-zÀ-ɏ]'{0,2}){1,30}[46]?(?!\w))|\w+"
)
_PLAIN_WORD = re.compile(r"[a-z][a-z4']{0,29}")
_BEFORE_CODE = re.compile(r"(?i:[ck]od(?:[aeu]|om)?|kupon(?:[au]|om)?|artikul|код|купон)\W{1,3}$")
_LATIN = re.compile(r"[A-Za-z]")


# A message is triaged again when it is checked for danger ahead of its turn.
@lru_cache(maxsize=256)
def in_cyrillic(text: str, is_vital: IsVital = None) -> str:
    """The text itself if it holds no such Russian. Contacts, codes, brands and English stay as typed.

    Less evidence will do where a word, read as Russian, `is_vital`.
    """
    cleaned = text if text.isascii() and "`" not in text else clean(text)
    if not _LATIN.search(cleaned):
        return text
    tokens = [token for token in _TOKEN.finditer(cleaned) if token["word"]]
    parts, done = [], 0
    for stretch in russian_stretches(tokens, is_vital):
        for token, word in _respelt(tokens[stretch]):
            parts += [cleaned[done : token.start()], word]
            done = token.end()
    return "".join(parts) + cleaned[done:] if parts else text


def roughly_in_cyrillic(text: str) -> str:
    """With no dictionary, so in a time that no text can stretch. Any odd word may be taken for Russian."""
    words = _PLAIN_WORD.findall(text.lower())
    return fold(" ".join(letter_by_letter(word) for word in possibly_russian(words)))


def russian_word(word: str) -> str:
    """What one word in small letters spells, whatever stands around it. Empty for an English or odd one."""
    reading = None if is_english(word) else best_reading(word)
    return reading.word if reading and not reading.is_strained else ""


def _respelt(tokens: Sequence[re.Match[str]]) -> Iterator[tuple[re.Match[str], str]]:
    # What joins the word to a brand just before it, if there is one.
    joint = ""
    for token, is_name in zip(tokens, look_like_names(tokens), strict=True):
        typed = token[0]
        is_code = typed.isupper() and _BEFORE_CODE.search(
            token.string[max(0, token.start() - 12) : token.start()]
        )
        word = (
            ""
            if joint == "-" or is_code
            else _russian_word(typed.lower(), is_name, follows_brand=joint == " ")
        )
        joint = "" if word else token.string[token.end() : token.end() + 1]
        if word:
            yield token, word.upper() if typed.isupper() else word.capitalize() if typed.istitle() else word


def _russian_word(word: str, is_name: bool, follows_brand: bool) -> str:
    """Empty for a word that stays as typed."""
    if is_name and not follows_brand and (place := place_named(word)):
        return place
    reading = best_reading(word)
    if not reading or (reading.is_strained and is_english(word)):
        return letter_by_letter(word) if looks_russian(word) and not is_name else ""
    if len(word) == 1:
        return "" if is_name else reading.word
    is_rare = reading.likelihood < COMMON
    if is_name:
        return "" if is_rare or is_english(word) or follows_brand else reading.word
    if follows_brand and word not in SHARED and (is_english(word) or (is_rare and reading.is_strained)):
        return reading.word if reading.likelihood >= COMMONEST else ""
    return "" if is_rare and len(word) < 3 else reading.word
