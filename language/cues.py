"""Turns of phrase that show how a message hangs on the ones before it. They name no subject."""

import re
from functools import lru_cache

from language.contacts import EMAIL
from language.lexicon import WORDS
from language.numbers import numerals
from language.units import is_unit
from language.words import fold, words

CLAUSE = re.compile(r"[^,;.!?\n]+")
_ELLIPTICAL = re.compile(rf"\W*(?:\w+\W+)?{WORDS.what_about}\b")
_WHAT_IT_IS_FOR = re.compile(rf"\b(?!{WORDS.of_terms}\b)(\w+) {WORDS.meant_for} \w+", re.IGNORECASE)


@lru_cache(maxsize=64)
def core_of(text: str) -> str:
    """Without the small words around it: "ok, so how much then?" is "how much"."""
    said = words(text)
    telling = [place for place, word in enumerate(said) if word not in WORDS.filler]
    return " ".join(said[telling[0] : telling[-1] + 1]) if telling else ""


def is_question(text: str) -> bool:
    return "?" in text or any(WORDS.question.occur_in(core_of(part)) for part in CLAUSE.findall(text)[-2:])


def is_bare_question(text: str) -> bool:
    """As "how much?" is, which does not say for what."""
    telling = [word for word in core_of(text).split() if word not in WORDS.around_question]
    return bool(telling) and all(word in WORDS.bare_question for word in telling)


def is_elliptical(text: str) -> bool:
    """As "and to Kazan?" is, which leaves the rest of the question to the last one."""
    core = core_of(text)
    return bool(core and _ELLIPTICAL.match(fold(text))) or core.partition(" ")[0] in WORDS.preposition


def asks_openly(text: str) -> bool:
    """For more than a yes or a no."""
    return WORDS.open_question.occur_in(fold(text))


def asks_which(text: str) -> bool:
    return WORDS.which.occur_in(fold(text))


def asks_when(text: str) -> bool:
    """Until something happens, and not for how long a thing is kept."""
    return WORDS.when.occur_in(fold(text)) and not WORDS.keeping.occur_in(fold(text))


def asks_price_or_stock(text: str) -> bool:
    return WORDS.price_or_stock.occur_in(core_of(text))


def asks_price_first(text: str) -> bool:
    """As "how much is it, and what about delivery?" does, before its other question."""
    first, *rest = re.split(rf" {WORDS.joining} ", fold(text), maxsplit=1)
    return bool(rest) and is_bare_question(first) and asks_price_or_stock(first)


def refers_back(text: str) -> bool:
    return WORDS.pronoun.occur_in(fold(text))


def supposes(text: str) -> bool:
    return WORDS.supposing.occur_in(fold(text))


def adds(text: str) -> bool:
    """The figure comes on top of the last one: "and 30 more"."""
    return WORDS.more.occur_in(fold(text))


def speaks_of_own(text: str) -> bool:
    """Of a thing that they have, and not of things in general."""
    return WORDS.owning.occur_in(fold(text))


def speaks_of_photo(text: str) -> bool:
    return WORDS.photo.occur_in(fold(text))


def names_another(text: str) -> bool:
    return WORDS.another.occur_in(fold(text))


def says_what_it_is(text: str) -> bool:
    """As "actually it's a shaver" does: the same thing, better named."""
    return core_of(text) in WORDS.what_it_is


def only_fillers(text: str) -> bool:
    return bool(words(text)) and not core_of(text)


def only_gives_details(text: str) -> bool:
    """As "yes", "two weeks ago" and "order 10023, my e-mail is kim@example.com" do."""
    rest = (word for word in words(EMAIL.sub(" ", text)) if word.isalpha() and not is_unit(word))
    return all(word in WORDS.filler or word in WORDS.label or word in numerals("cardinals") for word in rest)


def only_states_a_wish(text: str) -> bool:
    """The words around a choice, as in "I'd just like a ..., please"."""
    return only_gives_details(WORDS.wishing.regex.sub(" ", fold(text)))


def without_doubts(text: str) -> str:
    """Leaves out each clause like "not sure if it was opened", which states nothing."""
    return CLAUSE.sub(lambda clause: "" if WORDS.not_knowing.occur_in(fold(clause[0])) else clause[0], text)


def without_talk_of_photo(text: str) -> str:
    return CLAUSE.sub(lambda clause: "" if speaks_of_photo(clause[0]) else clause[0], text)


def without_what_it_is_for(text: str) -> str:
    """ "A sleeve for my laptop" is no laptop."""
    return _WHAT_IT_IS_FOR.sub(r"\1", text)


def conjuncts(text: str) -> list[str]:
    """The parts of a message that may each be about another thing."""
    parts = re.split(rf"[;!?\n]|[.,](?!\d)|\b{WORDS.conjunction}\b", text, flags=re.IGNORECASE)
    return list(filter(None, map(str.strip, parts)))
