"""What a customer's message asks of the catalogue."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise

from language.inflection import stem
from language.ru import is_russian, is_russian_noun
from language.words import fold, words
from policies.catalogue.search import vocabulary as kinds
from policies.catalogue.search.ages import stated_age
from policies.catalogue.search.attributes import attribute_terms, is_attribute_word, names_attribute
from policies.catalogue.search.index import ProductIndex
from policies.search.common_words import is_common

_CLAUSE_END = re.compile(r"[,;.!?()\n—](?!\d)")
_ASKS_FOR = re.compile(
    r"\b(?:you (?:\w+ )?have|about|much (?:is|are|for)|сколько сто\w+|почем|насчет|^and)\b"
)
# «А тостеры?» asks for a thing, and «а по весу как?» does not.
_AND_WHAT_ABOUT = re.compile(r"а(?! (?:по|на|в|от|для|с|со|из)\b)(?: \w+){1,3}")
_ONE_THAT_IS = re.compile(r"\bthe (\w+) ones?\b")
_YOU_HAVE = re.compile(r"\byou have\b")
# How many words away a word still bears on another.
REACH = 3
PRONOUN_REACH = 12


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
    asks_attribute: bool = False
    # For "a kettle that heats to 40 degrees", the words in the names of attributes such as "Temperature".
    features: list[str] = field(default_factory=list)
    age: int | None = None
    # The "glass" of "the glass one".
    quality: str = ""
    stems: set[str] = field(default_factory=set)

    def has(self, kind: kinds.Words) -> bool:
        return any(term in kind for term in self.stems)

    @property
    def wants_feature(self) -> bool:
        """As "any with a timer?" and "got a glass one?" do, which ask for another of the same kind."""
        names_quality = self.subject and all(map(kinds.is_modifier, self.subject))
        has_wish = names_quality or (self.aside and self.has(kinds.WITH))
        return bool(self.browses and has_wish and not self.has(kinds.PRONOUNS))


def read_request(
    text: str, index: ProductIndex, budget: Decimal | None, *, follows_products: bool
) -> Request:
    request = Request(age=stated_age(text), stems=_stems_of(words(text)))
    request.browses = request.has(kinds.WANTING) or bool(_YOU_HAVE.search(fold(text)))
    request.asks_attribute = names_attribute(text) and not request.has(kinds.SELLING)
    request.features = attribute_terms(text) if request.browses else []
    qualities = filter(kinds.is_modifier, _ONE_THAT_IS.findall(fold(text)))
    request.quality = stem(next(qualities, ""))
    compares = request.has(kinds.COMPARING)
    for part in _CLAUSE_END.split(text):
        clause = _Clause(words(part), index)
        for place, term in enumerate(clause.terms):
            is_aside = not compares and clause.is_aside(place, follows_products)
            if not clause.names_ours(place, budget):
                if _may_be_a_thing(clause.words[place]):
                    request.unknown.append(term)
                    request.wants_unknown |= not is_aside and clause.is_asked_for(place)
            elif clause.is_only_what_it_fits(place):
                request.wants_unknown = True
            else:
                (request.aside if is_aside else request.subject).append(term)
    return request


def _stems_of(said: list[str]) -> set[str]:
    """ "Other colours" and "the other one" ask about what was shown, and not for others."""
    return {
        stem(word)
        for before, word, after in zip(["", *said], said, [*said[1:], ""], strict=False)
        if not (
            stem(word) in kinds.OTHERS and (is_attribute_word(after) or (before, word) == ("the", "other"))
        )
    }


def is_telling(word: str) -> bool:
    return not (is_common(word) or stem(word) in kinds.SHOP_TALK or stem(word) in kinds.WANTING)


def _may_be_a_thing(word: str) -> bool:
    is_noun = is_russian_noun(word) if is_russian(word) else not (word[0].isdecimal() or word.endswith("ly"))
    return is_noun and is_telling(word) and not is_attribute_word(word) and not kinds.is_modifier(word)


def _may_qualify(word: str) -> bool:
    """As «стиральная» does for «машина», and the verb in «покажите машины» does not."""
    return is_telling(word) and (not is_russian(word) or is_russian_noun(word) or kinds.is_modifier(word))


class _Clause:
    """Words, and beside each the catalogue's term for it."""

    def __init__(self, typed: list[str], index: ProductIndex) -> None:
        self._index = index
        pairs = [
            (word, term)
            for word in self._joined(typed)
            for term in (index.read(word) if is_telling(word) else [stem(word)])
        ]
        self.words = [word for word, _term in pairs]
        self.terms = [term for _word, term in pairs]
        self._is_shopping = len(pairs) <= REACH or any(
            term in kinds.WANTING or term == "you" for term in self.terms
        )

    def _joined(self, typed: list[str]) -> Iterator[str]:
        """One word for "head phones" or "K 200", if the catalogue has it so."""
        ahead = deque(typed)
        while ahead:
            word = ahead.popleft()
            if (
                ahead
                and len(joined := word + ahead[0]) > 3
                and not is_common(ahead[0])
                and self._index.knows(stem(joined))
            ):
                word += ahead.popleft()
            yield word

    def _before(self, place: int, reach: int = REACH) -> list[str]:
        return self.terms[max(0, place - reach) : place]

    def names_ours(self, place: int, budget: Decimal | None) -> bool:
        """A figure or a common word counts only after a name: "Beat 300 or 500", "Aurio One"."""
        term = self.terms[place]
        if not self._index.knows(term):
            return False
        # A "washing machine" is not a coffee machine.
        if term in kinds.MACHINES and place and _may_qualify(self.words[place - 1]):
            return self._is_name(self.terms[place - 1])
        if not term.isdecimal():
            return is_telling(self.words[place]) or any(map(self._is_name, self._before(place, 1)))
        return Decimal(term) != budget and any(map(self._is_name, self._before(place)))

    def _is_name(self, term: str) -> bool:
        return self._index.knows(term) and is_telling(term)

    def is_asked_for(self, place: int) -> bool:
        near = self.terms[max(0, place - REACH) : place + REACH + 1]
        lead = " ".join(self.words[max(0, place - REACH - 1) : place])
        is_cued = _ASKS_FOR.search(lead) or _AND_WHAT_ABOUT.fullmatch(" ".join(self.words))
        return any(term in kinds.WANTING for term in near) or bool(is_cued)

    def is_only_what_it_fits(self, place: int) -> bool:
        """As the kettle in "a filter for the kettle" and in "kettle filters"."""
        if not self._is_shopping:
            return False
        pairs = pairwise(self._before(place, REACH + 2))
        if any(first in kinds.ACCESSORIES and second in ("for", "для", "к", "на") for first, second in pairs):
            return True
        if (
            place + 1 == len(self.words)
            or not self.words[place + 1].isascii()
            or self.words[place].endswith("s")
        ):
            return False
        word, term = self.words[place + 1], self.terms[place + 1]
        is_other_goods = word.endswith("s") and not self._index.knows(term) and _may_be_a_thing(word)
        return term in kinds.ACCESSORIES or (is_other_goods and place + 2 == len(self.words))

    def is_aside(self, place: int, follows_products: bool) -> bool:
        before = self._before(place, PRONOUN_REACH)
        for distance, term in enumerate(reversed(before)):
            if term in kinds.WANTING and term != "быть":
                return False
            is_sought = term == "for" and "look" in before[-distance - 2 :]
            if distance < REACH and term in kinds.ASIDE and not is_sought:
                return True
            if follows_products and term in kinds.PRONOUNS:
                return True
        return False
