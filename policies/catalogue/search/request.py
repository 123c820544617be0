"""What a customer's message asks of the catalogue."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise

from language.inflection import is_russian, is_russian_noun, stem
from language.words import words
from policies.catalogue.search import vocabulary as kinds
from policies.catalogue.search.attributes import is_attribute_word
from policies.catalogue.search.index import ProductIndex
from policies.search.common_words import is_common

_CLAUSE_END = re.compile(r"[,;.!?()\n—](?!\d)")
_ASKS_FOR = re.compile(r"\b(?:you (?:\w+ )?have|about|much (?:is|are|for)|сколько сто\w+|почем|насчет|^а|^and)\b")
ASIDE_REACH = 3


@dataclass
class Request:
    # The catalogue's terms for the thing asked about.
    subject: list[str] = field(default_factory=list)
    # Those for its circumstances: the phone in "does it work with my phone".
    aside: list[str] = field(default_factory=list)
    # Nouns that the catalogue does not have.
    unknown: list[str] = field(default_factory=list)
    # Something unknown is asked for by name: "do you sell bicycles".
    wants_unknown: bool = False
    # Asks what there is, not about what was shown.
    browses: bool = False
    stems: set[str] = field(default_factory=set)

    def has(self, kind: kinds.Words) -> bool:
        return any(term in kind for term in self.stems)


def read_request(text: str, index: ProductIndex, budget: Decimal | None = None) -> Request:
    request = Request(stems={stem(word) for word in words(text)})
    request.browses = request.has(kinds.WANTING) or bool(re.search(r"\byou have\b", text, re.IGNORECASE))
    for clause in _CLAUSE_END.split(text):
        _read_clause(request, list(_terms(words(clause), index)), index, budget)
    return request


def is_telling(word: str) -> bool:
    return not (is_common(word) or stem(word) in kinds.SHOP_TALK or stem(word) in kinds.WANTING)


def _terms(clause: list[str], index: ProductIndex) -> Iterator[tuple[str, str]]:
    """Each word with its term. "Head phones" and "K 200" are one word if the catalogue has them so."""
    place = 0
    while place < len(clause):
        word, joined = clause[place], "".join(clause[place : place + 2])
        if joined != word and not is_common(clause[place + 1]) and len(joined) > 3 and index.knows(stem(joined)):
            word, place = joined, place + 1
        yield from ((word, term) for term in (index.read(word) if is_telling(word) else [stem(word)]))
        place += 1


def _read_clause(request: Request, clause: list[tuple[str, str]], index: ProductIndex, budget: Decimal | None) -> None:
    terms = [term for _word, term in clause]
    follows_name = False
    for place, (word, term) in enumerate(clause):
        before = terms[max(0, place - ASIDE_REACH) : place]
        if term.isdecimal():
            # Only beside a name is a figure a model's: "Beat 300 or 500".
            continues = bool(before) and (before[-1] in kinds.JOINING or before[-1] in kinds.COMPARING)
            counts = (follows_name or continues) and Decimal(term) != budget
        else:
            counts = follows_name or is_telling(word)
        follows_name = counts and index.knows(term)
        if follows_name and _is_accessory_owner(terms, place):
            request.wants_unknown = True
        elif follows_name:
            is_aside = not request.has(kinds.COMPARING) and _is_aside(terms[:place])
            (request.aside if is_aside else request.subject).append(term)
        elif _may_be_a_thing(word):
            request.unknown.append(word)
            said = " ".join(word for word, _term in clause[:place][-ASIDE_REACH - 1 :])
            is_asked = any(near in kinds.WANTING for near in [*before, *terms[place + 1 : place + 4]])
            request.wants_unknown |= not _is_aside(terms[:place]) and (is_asked or bool(_ASKS_FOR.search(said)))


def _may_be_a_thing(word: str) -> bool:
    is_noun = is_russian_noun(word) if is_russian(word) else not word.isdecimal()
    return is_noun and is_telling(word) and not is_attribute_word(word) and not kinds.is_modifier(word)


def _is_accessory_owner(terms: list[str], place: int) -> bool:
    """The kettle in "a filter for the kettle" and "a kettle filter" is not what is wanted."""
    if any(term in kinds.WANTING or term == "you" for term in terms) or len(terms) <= ASIDE_REACH:
        before = terms[max(0, place - ASIDE_REACH - 2) : place]
        is_for = any(first in kinds.ACCESSORIES and second in ("for", "для", "к", "на") for first, second in pairwise(before))
        return is_for or (terms[place].isascii() and "".join(terms[place + 1 : place + 2]) in kinds.ACCESSORIES)
    return False


def _is_aside(before: list[str]) -> bool:
    for distance, term in enumerate(reversed(before[-12:])):
        if term in kinds.WANTING and term != "быть":
            return False
        is_sought = term == "for" and "look" in before[-distance - 2 :]
        if term in kinds.PRONOUNS or (distance < ASIDE_REACH and term in kinds.ASIDE and not is_sought):
            return True
    return False
