"""Sentences of different answers that say the same but for a sum, a percentage or a span of time."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal
from hashlib import sha256
from typing import NamedTuple

from django.utils import timezone

from conversations.insights.models import Contradiction
from conversations.insights.self_test.asking import answer_url
from language.embeddings import embed
from language.figures import figures_in
from language.folding import fold
from language.numbers import tokenize
from language.units import PERCENT, currency_of, days_in, is_unit
from language.words import sentences
from policies.knowledge.models import Article, audience_names
from policies.schema import article_id
from policies.search.common_words import telling_stems
from routing.rulebook.links import rule_url
from routing.rulebook.names import title_of
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook

LONGEST_SENTENCE = 400
LEAST_SHARED_WORDS = 2
# A word in more sentences than this does not suggest a pair.
COMMONEST_WORD = 200
MOST_COMPARED = 1000
# How alike two sentences must be when one only adds words to the other, and when each has its own.
ALIKE_FROM, REWORDED_FROM = 0.6, 0.85


class Source(NamedTuple):
    title: str
    url: str
    text: str
    language: str
    # Dealers may well get other terms than everyone.
    audiences: frozenset[str]


class Statement(NamedTuple):
    source: Source
    sentence: str
    unit: str
    values: frozenset[Decimal]
    stems: frozenset[str]


def sources(book: Rulebook) -> Iterator[Source]:
    for key, fact in book.facts.items():
        if fact.is_shown(timezone.now(), fact.audiences):
            title, url = title_of(book, "facts", key), rule_url(RuleRef(section="facts", key=key))
            yield from (Source(title, url, text, code, frozenset(fact.audiences)) for code, text in fact.text.items())
    for article in Article.objects.iterator():
        audiences = frozenset(audience_names(article.audiences))
        yield Source(article.title, answer_url(article_id(article.pk)), article.body, article.language, audiences)


def contradictions(answers: Iterable[Source]) -> list[Contradiction]:
    """Unsaved."""
    statements = [statement for source in answers for statement in _statements(source)]
    pairs = sorted(_candidates(statements), key=lambda pair: len(pair[0].stems ^ pair[1].stems))[:MOST_COMPARED]
    texts = list({_without_figures(statement): None for pair in pairs for statement in pair})
    vectors = dict(zip(texts, embed(texts), strict=True)) if texts else {}
    found = {}
    for one, other in pairs:
        is_reworded = _own_words(one, other) and _own_words(other, one)
        likeness = vectors[_without_figures(one)] @ vectors[_without_figures(other)]
        if likeness >= (REWORDED_FROM if is_reworded else ALIKE_FROM):
            key = sha256("\n".join(sorted([one.sentence, other.sentence])).encode()).hexdigest()
            sides = [{"title": it.source.title, "url": it.source.url, "sentence": it.sentence} for it in (one, other)]
            found[key] = Contradiction(key=key, sides=sides)
    return list(found.values())


def _statements(source: Source) -> Iterator[Statement]:
    for sentence in sentences(source.text):
        if len(sentence) > LONGEST_SENTENCE or not re.search(r"\d", sentence):
            continue
        values, tokens = defaultdict(set), tokenize(fold(sentence))
        for figure in figures_in(tokens):
            if unit := _unit(figure.before[0], figure.after[:2]):
                values[unit[0]].add(figure.value * unit[1])
        plain = " ".join(word for word in tokens if word.isalpha() and not is_unit(word))
        stems = frozenset(telling_stems(plain))
        yield from (Statement(source, sentence, unit, frozenset(found), stems) for unit, found in values.items())


def _unit(before: str, after: tuple[str, ...]) -> tuple[str, int] | None:
    """Its name, and how many of it one is. A word may come between, as in "3 working days"."""
    if currency := currency_of(before) or currency_of(after[0]):
        return currency, 1
    if PERCENT.fullmatch(after[0]):
        return "%", 1
    for word in after:
        if (days := days_in(word)) is not None:
            return ("days", days) if days else (word[:3], 1)
    return None


def _candidates(statements: list[Statement]) -> Iterator[tuple[Statement, Statement]]:
    earlier: dict[tuple[str, str, str], list[int]] = defaultdict(list)
    for place, statement in enumerate(statements):
        lists = [earlier[statement.source.language, statement.unit, stem] for stem in statement.stems]
        shared = Counter(at for places in lists if len(places) <= COMMONEST_WORD for at in places)
        for at, count in shared.items():
            other = statements[at]
            is_rival = other.source.url != statement.source.url and other.source.audiences == statement.source.audiences
            is_alike = count >= max(LEAST_SHARED_WORDS, min(len(other.stems), len(statement.stems)) / 2)
            if is_rival and is_alike and not other.values & statement.values:
                yield other, statement
        for places in lists:
            places.append(place)


def _own_words(one: Statement, other: Statement) -> frozenset[str]:
    return one.stems - other.stems - set(telling_stems(other.source.title))


def _without_figures(statement: Statement) -> str:
    return re.sub(r"\d[\d.,]*", "5", statement.sentence)
