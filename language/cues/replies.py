"""How a customer answers a question."""

import re

from language.contacts import EMAIL
from language.cues.clauses import CLAUSE, FILLERS, core_of
from language.inflection import vocabulary
from language.numerals import cardinals
from language.units import is_unit
from language.words import fold, words

_DOUBT = re.compile(
    r"\b(?:(?:do ?n'?t|do not|can'?t|cannot) (?:know|remember|recall|tell|find)|not sure|no idea|dunno|idk"
    r"|не (?:знаю|помню|уверен\w?|могу найти)|без понятия)\b"
)
_LABELS = vocabulary("""
    yes no a the my its it is here order number e mail email address phone ago about under on was used with
    да нет мой моя вот это заказ заказа номер почта почту адрес телефон емейл назад около на оформлен
""")
_WISHING = vocabulary("""
    i i'd id i'll would like prefer want just rather have take be good do think guess
    я бы хочу хотел хотела хотелось лучше просто давайте наверное мне оформите
""")
_PHOTO = re.compile(r"\b(?:photo|picture|pics?\b|с?фот|сним[ок])")
_BUT = vocabulary("but though except only но только правда")


def only_fillers(text: str) -> bool:
    """As in "oh well, ok"."""
    return bool(words(text)) and not core_of(text)


def only_gives_details(text: str) -> bool:
    """As "yes", "two weeks ago" and "order 10023, my e-mail is kim@example.com" do."""
    rest = (word for word in words(EMAIL.sub(" ", text)) if word.isalpha())
    return all(word in FILLERS or word in _LABELS or word in cardinals() or is_unit(word) for word in rest)


def only_states_a_wish(text: str) -> bool:
    """The words around a choice, as in "I'd just like a ..., please"."""
    return only_gives_details(" ".join(word for word in words(text) if word not in _WISHING))


def says_only(text: str, phrase: str) -> bool:
    """The phrase is a clause of its own, and no "but" takes it back."""
    clauses = (core_of(clause).removeprefix("no ").removeprefix("нет ") for clause in CLAUSE.findall(text))
    return _BUT.isdisjoint(words(text)) and " ".join(words(phrase)) in clauses


def without_doubts(text: str) -> str:
    """Leaves out each clause like "not sure if it was opened", which states nothing."""
    return CLAUSE.sub(lambda clause: "" if _DOUBT.search(fold(clause[0])) else clause[0], text)


def speaks_of_photo(text: str) -> bool:
    return bool(_PHOTO.search(fold(text)))


def without_talk_of_photo(text: str) -> str:
    return CLAUSE.sub(lambda clause: "" if speaks_of_photo(clause[0]) else clause[0], text)
