"""Which language a message is in. Calling a customer's own language foreign is the mistake to avoid."""

import re
import threading
from collections.abc import Collection
from functools import cache
from typing import Any

import regex

from language.contacts import EMAIL, LINK
from language.folding import clean, unmix
from language.inflection import is_russian, russian, vocabulary

FOREIGN = "foreign"

_WORD = regex.compile(r"(?<![\p{L}\d])[\p{L}\p{M}]+(?:'\p{L}+)?(?![\p{L}\d])")
_CYRILLIC = re.compile(r"[\u0400-\u052f]")
_OTHER_SCRIPT = regex.compile(r"[^\P{L}\p{Latin}\p{Cyrillic}\p{Script=Common}]")
_SAMPLE_WORDS = 80
# None of these is common in another language that uses the Latin alphabet.
_ENGLISH = vocabulary("""
    the and you your my it it's this that with what what's where where's when how why which who does did have
    has had can could would should not don't dont can't cant doesn't didn't isn't won't i'm i've i'd please
    pls plz thanks thank thx hello hey yes yeah from about there they need get got any some much still
    are of to for is be been now today good morning bye help work works working order orders delivery
    shipping refund return warranty price money discount payment pay buy cancel track broken human
""")
_ENGLISH_ALONE = _ENGLISH | {"hi", "yep", "nope", "agent", "operator"}
_LATINISED_RUSSIAN = vocabulary("""
    privet zdravstvuyte zdravstvuite spasibo pozhaluysta pozhaluista gde kogda skolko pochemu chto moy zakaz
    zakaza hochu khochu mozhno vernut dengi menya rabotaet
""")
# Whole messages too short for statistics.
_GREETINGS = {
    word: code
    for code, listed in {
        "de": "danke guten tschüss hilfe",
        "es": "hola gracias buenas buenos ayuda",
        "fr": "bonjour bonsoir merci salut",
        "it": "buongiorno buonasera grazie",
        "kk": "сәлем рахмет",
        "pl": "cześć dziękuję",
        "pt": "olá obrigado obrigada",
        "tr": "merhaba selam teşekkürler",
        "uk": "привіт вітаю дякую",
    }.items()
    for word in listed.split()
}
_loading = threading.Lock()


def detect_language(text: str, spoken: Collection[str]) -> str:
    """A code from `spoken`, FOREIGN, or "" when the text does not show."""
    plain = unmix(LINK.sub(" ", EMAIL.sub(" ", clean(text))).lower())
    code = _identify(plain, spoken)
    return code if not code or code in spoken else FOREIGN


def _identify(plain: str, spoken: Collection[str]) -> str:
    found: list[str] = _WORD.findall(plain)[:_SAMPLE_WORDS]
    cyrillic = [word for word in found if _CYRILLIC.match(word)]
    latin = [word for word in found if not _CYRILLIC.match(word) and not _OTHER_SCRIPT.search(word)]
    english = sum(word in _ENGLISH for word in latin)
    other_letters = _OTHER_SCRIPT.findall(plain)
    # Product names are Latin in every language, so only everyday English words count against a script.
    if len(set(other_letters)) > 1 and len(other_letters) > 2 * (english + len(cyrillic)):
        odds = _odds([word for word in plain.split() if _OTHER_SCRIPT.search(word)][:_SAMPLE_WORDS])
        return _spoken_among(odds, spoken) or FOREIGN
    if cyrillic and len(cyrillic) >= english and any(len(word) > 1 or not latin for word in cyrillic):
        known = sum(is_russian(word) and russian().word_is_known(word) for word in _without_yo(cyrillic))
        return (
            "ru"
            if known >= 0.8 * len(cyrillic) and not _greeting(cyrillic)
            else _weigh(cyrillic, "ru", spoken)
        )
    if not latin:
        return ""
    if english >= 0.34 * len(latin) or _ENGLISH_ALONE.issuperset(latin):
        return "en"
    if sum(word in _LATINISED_RUSSIAN for word in latin) > max(english, 0.2 * len(latin)):
        return "ru"
    code = _weigh(latin, "en", spoken)
    # With no everyday word in it, a short Latin text is as likely a product's name.
    return "" if code == "en" and not english and not _reads_as_english(latin) else code


def _weigh(found: list[str], usual: str, spoken: Collection[str]) -> str:
    """The alphabet's usual language, unless the evidence for another is strong."""
    if greeting := _greeting(found):
        return greeting
    if len(found) == 1 and (found[0].isascii() or is_russian(_without_yo(found)[0])):
        return usual
    odds = _odds(found)
    best = next(iter(odds))
    if (code := _spoken_among(odds, spoken)) and odds[code] > max(0.15, 5 * odds[usual]):
        return code
    everyday = sum(word in _ENGLISH for word in found) / len(found)
    if usual == "ru" and all(map(is_russian, _without_yo(found))):
        # Russian spelt by ear looks much like Bulgarian.
        is_sure = odds[usual] < 0.005 and len(found) > 2
    elif everyday >= 0.15:
        is_sure = odds[best] > 0.9
    elif all(map(str.isascii, found)):
        # A brand and a slip of the finger or two look foreign as well.
        is_sure = odds[best] > 0.9 or (odds[best] > 0.35 and odds[usual] < 0.001 and len(found) > 2)
    else:
        is_sure = odds[best] > 0.35 and odds[usual] < 0.03
    # Nigerian Pidgin is what the model makes of hurried English, and "zxx" of noise.
    return best if is_sure and best not in ("pcm", "zxx") else usual


def _greeting(found: list[str]) -> str:
    return _GREETINGS.get(found[0], "") if len(found) <= 3 else ""


def _reads_as_english(found: list[str]) -> bool:
    return len(found) > 2 and _odds(found)["en"] > 0.3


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
