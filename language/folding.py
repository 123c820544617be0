"""One spelling for text that only looks different."""

import re
import unicodedata
from functools import lru_cache

import regex

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\x00-\x08\x0e-\x1f\x7f\u2800]")
# Whatever is left over a letter once й, ё and é have been composed: stress marks and decoration.
_LOOSE_MARKS = regex.compile(r"\p{Script=Inherited}")
_SIGNS = str.maketrans({"№": "#", "™": " "} | dict.fromkeys("’‘ʼ`´", "'") | dict.fromkeys("‐‑‒–−", "-"))
_LETTERS = re.compile(r"[^\W\d_]+")
_LATIN = re.compile(r"[a-z]")
_CYRILLIC = re.compile(r"[\u0400-\u052f]")
_GREEK = re.compile(r"[α-ω]")
_TO_CYRILLIC = str.maketrans("abcehkmoptxyαβεηκμορτχγπ", "авсенкмортхуавенкмортхуп")
_TO_LATIN = str.maketrans("авсенкмортхуіѕјԁһԛԝαβεηικμνορτυχ", "abcehkmoptxyisjdhqwabehikmvoptux")
_UNACCENTED = {
    code: base
    for code in range(0xC0, 0x250)
    if (base := unicodedata.normalize("NFD", chr(code))[0]).isascii()
} | {ord("ё"): "е"}
# One character can stand for eighteen. No real text grows past this, and a message's limit must still hold.
_MOST_GROWTH, _SPARE_CHARACTERS = 1.25, 8


def clean(text: str) -> str:
    """Without invisible characters, and with wide or styled ones made plain. Case is kept."""
    # By default `regex` lets go of the interpreter, and getting it back takes far longer than the search.
    visible = _INVISIBLE.sub("", text, concurrent=False).translate(_SIGNS)
    plain = unicodedata.normalize("NFKC", visible)
    if len(plain) > len(visible) * _MOST_GROWTH + _SPARE_CHARACTERS:
        plain = unicodedata.normalize("NFKC", "".join(map(_unless_it_grows, visible)))
    return str(_LOOSE_MARKS.sub("", plain, concurrent=False))


def unmix(lowered: str) -> str:
    """Spell in one alphabet each word that borrows look-alike letters from another."""
    return _LETTERS.sub(_in_one_alphabet, lowered) if _is_mixed(lowered) else lowered


# One message is folded by dozens of readers.
@lru_cache(maxsize=512)
def fold(text: str) -> str:
    return unmix(clean(clean(text).casefold()).lower().translate(_UNACCENTED))


def _unless_it_grows(sign: str) -> str:
    return sign if len(unicodedata.normalize("NFKC", sign)) == 1 else " "


def _is_mixed(text: str) -> bool:
    return sum(bool(alphabet.search(text)) for alphabet in (_LATIN, _CYRILLIC, _GREEK)) > 1


def _in_one_alphabet(match: re.Match[str]) -> str:
    word = match[0]
    if not _is_mixed(word):
        return word
    latin, cyrillic = word.translate(_TO_LATIN), word.translate(_TO_CYRILLIC)
    mostly_cyrillic = len(_CYRILLIC.findall(word)) >= len(_LATIN.findall(word))
    spellings = (cyrillic, latin) if mostly_cyrillic else (latin, cyrillic)
    return next((spelling for spelling in spellings if not _is_mixed(spelling)), word)
