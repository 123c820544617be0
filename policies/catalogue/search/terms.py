"""The stems that find a product, each marked with how much it says of it."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import takewhile

from language.inflection import stem
from language.ru import is_russian_noun
from language.words import words
from policies.catalogue.models import Product
from policies.catalogue.models.product import read_attributes
from policies.catalogue.search.ages import age_term, least_age
from policies.catalogue.search.vocabulary import (
    BROAD,
    PURPOSE,
    is_dictionary_word,
    is_modifier,
    is_negative,
)
from policies.search.common_words import is_common


class Role(StrEnum):
    """Strongest first. In "Aurio Beat wireless headphones", the words are BRAND, MODEL, MODIFIER and KIND."""

    KIND = "!"
    BRAND = "@"
    MODEL = "+"
    MODIFIER = "~"
    ATTRIBUTE = "."


def product_terms(product: Product) -> str:
    found = [pair for name in product.name.values() for pair in _name_terms(name)]
    found += _search_terms(product.search_words)
    found += [(Role.MODEL, word) for word in words(product.category)]
    found += [(Role.ATTRIBUTE, word) for word in words(product.options)]
    for text in product.attributes.values():
        for name, value in read_attributes(text).items():
            found += _attribute_terms(name, value)
    strongest = {stem(word): role for wanted in reversed(Role) for role, word in found if role is wanted}
    return " ".join(role + term for term, role in strongest.items())


def _kind_of(name: str) -> str:
    """The noun that says what the thing is: the first in Russian, the last in English."""
    main = takewhile(lambda word: stem(word) not in PURPOSE, words(re.split(r"[,(—]| - ", name)[0]))
    plain = [word for word in main if _role(word) is Role.MODEL and word.isalpha()]
    return next(filter(is_russian_noun, plain), plain[-1] if plain else "")


def _name_terms(name: str) -> Iterator[tuple[Role, str]]:
    kind, is_aside = _kind_of(name), False
    capitalised, role = words(" ".join(filter(str.istitle, name.split()))), Role.MODIFIER
    for place, word in enumerate(words(name)):
        # In "Tavola Steel", steel is a model.
        is_model = role is Role.BRAND and word in capitalised and _role(word) is Role.MODIFIER
        role = Role.MODEL if is_model else _role(word)
        is_aside |= stem(word) in PURPOSE
        if is_aside:
            role = Role.MODIFIER
        elif word == kind and stem(word) not in BROAD:
            role = Role.KIND
        elif place == 0 and role is Role.MODEL and word.isascii() and len(name.split()) > 2:
            role = Role.BRAND
        yield role, word
    for hyphenated in re.findall(r"\w+(?:-\w+)+", name):
        if not (joined := "".join(words(hyphenated))).isalpha():
            yield Role.BRAND, joined


@lru_cache(maxsize=1024)
def _search_terms(search_words: str) -> tuple[tuple[Role, str], ...]:
    phrases = [(words(phrase), _kind_of(phrase)) for phrase in re.split("[,;]", search_words)]
    return tuple(
        (Role.KIND if word in (kind, "".join(phrase)) and stem(word) not in BROAD else _role(word), word)
        for phrase, kind in phrases
        for word in phrase
    )


@lru_cache(maxsize=4096)
def _attribute_terms(name: str, value: str) -> tuple[tuple[Role, str], ...]:
    """So that "black" and "with a timer" narrow a choice."""
    if is_negative(value):
        return ()
    telling = [*words(name), *filter(is_modifier, words(value))]
    if (years := least_age(name, value)) is not None:
        telling.append(age_term(years))
    return tuple((Role.ATTRIBUTE, word) for word in telling if not is_common(word))


@lru_cache(maxsize=50_000)
def _role(word: str) -> Role:
    if word.isdecimal():
        return Role.MODEL
    if len(word) < 2 or is_common(word) or is_modifier(word):
        return Role.MODIFIER
    return Role.MODEL if is_dictionary_word(word) else Role.BRAND
