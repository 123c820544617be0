"""Which language a message is in. Calling a customer's own language foreign is the mistake to avoid."""

import re
import threading
from collections import Counter
from collections.abc import Collection
from functools import cache
from typing import Any

import regex
from spellchecker import SpellChecker

from language.contacts import EMAIL, LINK
from language.folding import clean, fold, unmix
from language.lexicon import BUILT_IN, ENGLISH, LANGUAGE_OF
from language.ru import is_russian, russian
from language.ru.latinised import in_cyrillic, is_english

FOREIGN = "foreign"

_WORD = regex.compile(r"(?<![\p{L}\d])[\p{L}\p{M}]+(?:'\p{L}+)?(?![\p{L}\d])")
_CYRILLIC = re.compile(r"[\u0400-\u052f]")
_OTHER_SCRIPT = regex.compile(r"[^\P{L}\p{Latin}\p{Cyrillic}\p{Script=Common}]")
_SAMPLE_WORDS = 80
_loading = threading.Lock()


def detect_language(text: str, spoken: Collection[str]) -> str:
    """A code from `spoken`, FOREIGN, or "" when the text does not show."""
    if code := by_dictionary(text, spoken):
        return code
    plain = unmix(LINK.sub(" ", EMAIL.sub(" ", clean(in_cyrillic(text)))).lower())
    code = _identify(plain, spoken)
    return code if not code or code in spoken else FOREIGN


def likely_language(text: str) -> str:
    """For want of anything better, since "Light" or "Apple Watch" is as likely a name in any language."""
    said = [word for word in _WORD.findall(fold(EMAIL.sub(" ", text)), concurrent=False) if len(word) > 2]
    return "en" if 2 * sum(map(is_english, said)) > len(said) else ""


def by_dictionary(text: str, spoken: Collection[str]) -> str:
    """The added language that has most of the words, and more than English. "Agente" is then not «агенте»."""
    added = [code for code in spoken if code not in BUILT_IN and code in SpellChecker.languages()]
    said = _WORD.findall(fold(text), concurrent=False)[:_SAMPLE_WORDS] if added else []
    known = {code: sum(word in _dictionary(code) for word in said) for code in added}
    least = max(0.75 * len(said), sum(map(is_english, said)) + 1)
    return next(
        (code for code in sorted(known, key=known.__getitem__, reverse=True) if known[code] >= least), ""
    )


@cache
def _dictionary(code: str) -> frozenset[str]:
    return frozenset(map(fold, SpellChecker(language=code).word_frequency.keys()))


def _identify(plain: str, spoken: Collection[str]) -> str:
    found: list[str] = _WORD.findall(plain, concurrent=False)[:_SAMPLE_WORDS]
    cyrillic = [word for word in found if _CYRILLIC.match(word)]
    latin = [word for word in found if not _CYRILLIC.match(word) and not _is_in_other_script(word)]
    english = sum(word in ENGLISH for word in latin)
    other_letters = _OTHER_SCRIPT.findall(plain, concurrent=False)
    # Product names are Latin in every language, so only everyday English words count against a script.
    if len(set(other_letters)) > 1 and len(other_letters) > 2 * (english + len(cyrillic)):
        odds = _odds([word for word in plain.split() if _is_in_other_script(word)][:_SAMPLE_WORDS])
        return _spoken_among(odds, spoken) or FOREIGN
    if cyrillic and len(cyrillic) >= english and any(len(word) > 1 or not latin for word in cyrillic):
        known = sum(is_russian(word) and russian().word_is_known(word) for word in _without_yo(cyrillic))
        return (
            "ru"
            if known >= 0.8 * len(cyrillic) and not _telltale(cyrillic)
            else _weigh(cyrillic, "ru", spoken)
        )
    if not latin:
        return ""
    if english >= 0.34 * len(latin):
        return "en"
    code = _weigh(latin, "en", spoken)
    # With no everyday word in it, a short Latin text is as likely a product's name.
    return "" if code == "en" and not english and not _reads_as_english(latin) else code


def _is_in_other_script(word: str) -> bool:
    return not word.isascii() and bool(_OTHER_SCRIPT.search(word, concurrent=False))


def _weigh(found: list[str], usual: str, spoken: Collection[str]) -> str:
    """The alphabet's usual language, unless the evidence for another is strong."""
    if code := _telltale(found):
        return code
    if len(found) == 1 and (found[0].isascii() or is_russian(_without_yo(found)[0])):
        return usual
    odds = _odds(found)
    best = next(iter(odds))
    # A language that staff have added needs less evidence, and shares its odds with close relatives.
    added = next(code for code in odds if code in spoken or code == usual)
    if odds[added] > max(odds[best] / 20, 5 * odds[usual]) and not all(map(is_english, found)):
        return added
    if usual == "ru" and all(map(is_russian, _without_yo(found))):
        # Russian spelt by ear looks much like Bulgarian.
        is_sure = odds[usual] < 0.005 and len(found) > 2
    elif all(map(str.isascii, found)):
        # A brand and a slip of the finger or two look foreign as well.
        is_sure = odds[best] > 0.9 or (odds[best] > 0.35 and odds[usual] < 0.001 and len(found) > 2)
    else:
        is_sure = odds[best] > 0.35 and odds[usual] < 0.03
    # Nigerian Pidgin is what the model makes of hurried English, and "zxx" of noise.
    return best if is_sure and best not in ("pcm", "zxx") else usual


def _telltale(found: list[str]) -> str:
    """The language, other than Russian and English, that a fifth of the words belong to."""
    codes = Counter(LANGUAGE_OF[word] for word in found if word in LANGUAGE_OF)
    enough = max(len(found) / 5, sum(word in ENGLISH for word in found) + 1)
    code, count = codes.most_common(1)[0] if codes else ("", 0)
    if count < enough:
        return ""
    # One such word among several others may be a name, so the statistics have to agree.
    return code if count > 1 or len(found) <= 2 or next(iter(_odds(found))) == code else ""


def _reads_as_english(found: list[str]) -> bool:
    return len(found) > 1 and _odds(found)["en"] > 0.2


def _without_yo(found: list[str]) -> list[str]:
    return [word.replace("ё", "е") for word in found]


def _spoken_among(odds: dict[str, float], spoken: Collection[str]) -> str:
    """Close relatives share the odds, so a spoken language need not come first."""
    top = max(odds.values())
    return next((code for code in odds if code in spoken and odds[code] > top / 3), "")


def _odds(found: list[str]) -> dict[str, float]:
    """Each language's probability, the likeliest first."""
    with _loading:
        identifier = _identifier()
    return dict(identifier.rank(" ".join(found)))


@cache
def _identifier() -> Any:
    # Takes over half a second and 75 MB, which plain Russian and English never need.
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
