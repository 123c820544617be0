"""Sentences of different answers that say the same but for a sum, a percentage or a span of time."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from django.utils import timezone

from conversations.insights.models import Contradiction
from conversations.insights.self_test.asking import answer_url
from language.figures import figures_in
from language.folding import fold
from language.numbers import tokenize
from language.units import PERCENT, currency_of, days_in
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
MOST_FOUND = 500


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
    title_stems: frozenset[str]


def sources(book: Rulebook) -> Iterator[Source]:
    for key, fact in book.facts.items():
        if fact.is_shown(timezone.now(), fact.audiences):
            title, url = title_of(book, "facts", key), rule_url(RuleRef(section="facts", key=key))
            yield from (
                Source(title, url, text, code, frozenset(fact.audiences)) for code, text in fact.text.items()
            )
    for article in Article.objects.iterator():
        audiences = frozenset(audience_names(article.audiences))
        yield Source(
            article.title, answer_url(article_id(article.pk)), article.body, article.language, audiences
        )


def contradictions(answers: Iterable[Source]) -> list[Contradiction]:
    """Unsaved."""
    statements = [statement for source in answers for statement in _statements(source)]
    found = {}
    for one, other in islice(_rivals(statements), MOST_FOUND):
        key = sha256("\n".join(sorted([one.sentence, other.sentence])).encode()).hexdigest()
        sides = [
            {"title": it.source.title, "url": it.source.url, "sentence": it.sentence} for it in (one, other)
        ]
        found[key] = Contradiction(key=key, sides=sides)
    return list(found.values())


def _statements(source: Source) -> Iterator[Statement]:
    title_stems = frozenset(telling_stems(source.title))
    for sentence in sentences(source.text):
        if len(sentence) > LONGEST_SENTENCE or not re.search(r"\d", sentence):
            continue
        values, tokens = defaultdict(set), tokenize(fold(sentence))
        for figure in figures_in(tokens):
            if unit := _unit(figure.before[0], figure.after[:2]):
                values[unit[0]].add(figure.value * unit[1])
        plain = " ".join(word for word in tokens if word.isalpha() and not _unit("", (word,)))
        stems = frozenset(telling_stems(plain))
        yield from (
            Statement(source, sentence, unit, frozenset(found), stems, title_stems)
            for unit, found in values.items()
        )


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


def _rivals(statements: list[Statement]) -> Iterator[tuple[Statement, Statement]]:
    earlier: dict[tuple[object, ...], list[int]] = defaultdict(list)
    for place, statement in enumerate(statements):
        kind = (statement.source.language, statement.source.audiences, statement.unit)
        lists = [earlier[*kind, stem] for stem in statement.stems]
        shared = Counter(at for places in lists if len(places) <= COMMONEST_WORD for at in places)
        others = (statements[at] for at, count in shared.items() if count >= LEAST_SHARED_WORDS)
        yield from ((other, statement) for other in others if _disagree(other, statement))
        for places in lists:
            places.append(place)


def _disagree(one: Statement, other: Statement) -> bool:
    """If each has a word that the other lacks, they are of two things: "standard" and "express" delivery."""
    if one.source.url == other.source.url or one.values & other.values:
        return False
    is_same_thing = one.stems <= other.stems | other.title_stems or other.stems <= one.stems | one.title_stems
    return is_same_thing and 2 * len(one.stems & other.stems) >= max(len(one.stems), len(other.stems))
