"""Finds the passage that answers a message. It replaces the bot's own answer, so doubt gives only titles."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from language.embeddings import Vectors, embed
from language.words import sentences
from policies.knowledge.index import ARTICLES, ArticleIndex
from policies.knowledge.models import Passage, may_read
from policies.knowledge.purposes import other_purposes
from policies.search.common_words import telling_stems

# A score is the closeness in meaning, plus this much if the passage has all the message's telling words.
WORDS_WEIGHT = 0.2
# Closeness falls by this share of how much more the message is about a fault, or buying, than the passage.
PURPOSE_WEIGHT = 0.7
# A title or way to ask is enough by itself only if all but repeated: its distance counts this many times.
ALONE_STRICTNESS = 4
# benchmarks/articles.py measures these: the least scores to be sent and offered, and what a sure rival adds.
LEAST_SCORE, OFFER_SCORE = 0.56, 0.3
RIVAL_WEIGHT = 0.28
# A translation into the customer's language wins unless it is this far behind.
OWN_LANGUAGE_MARGIN = 0.12
# Passages this close in meaning are taken for translations of each other.
TRANSLATION_CLOSENESS = 0.6
MOST_SENTENCES = 4
NEAREST_PASSAGES, MOST_TITLES = 6, 2


class Hits(NamedTuple):
    passage: Passage | None = None
    # Of the articles that may be meant, best first. Only the customer can tell.
    titles: tuple[str, ...] = ()


def search_articles(
    query: str,
    language: str,
    groups: tuple[str, ...] = (),
    rival: float = 0,
    embedder: Callable[[Sequence[str]], Vectors] = embed,
    chosen_title: str = "",
) -> Hits:
    """`rival` is how sure the bot is, from 0 to 1, that it has another answer."""
    index = ARTICLES.get()
    if not index or not (readable := index.readable_by(groups)).any():
        return Hits()
    if chosen_title:
        chosen = Passage.objects.filter(article__title=chosen_title).values_list("pk", flat=True)
        readable = readable & np.isin(index.ids, list(chosen))
    if not (parts := _parts(query) or _parts(chosen_title)):
        return Hits()
    scores = _scores(index, parts, embedder(parts), readable) - RIVAL_WEIGHT * rival**2
    nearest = np.argsort(-scores)[:NEAREST_PASSAGES]
    rows = [row for row in nearest if readable[row] and (chosen_title or scores[row] >= OFFER_SCORE)]
    ids = [index.ids[_in_own_language(index, scores, row, language)] for row in rows]
    stored = Passage.objects.select_related("article").in_bulk(ids)
    # The index may be a moment behind an edit.
    found = {pk: stored[pk] for pk in ids if pk in stored and may_read(stored[pk].article.audiences, groups)}
    if not found:
        return Hits()
    is_close = chosen_title or scores[rows[0]] >= LEAST_SCORE
    titles = dict.fromkeys(passage.article.title for passage in found.values())
    return Hits(found.get(ids[0]) if is_close else None, tuple(titles)[:MOST_TITLES])


def _in_own_language(index: ArticleIndex, scores: Vectors, best: int, language: str) -> int:
    rows = np.flatnonzero((index.languages == language) & (scores > scores[best] - OWN_LANGUAGE_MARGIN))
    translations = rows[index.likeness(rows, best) >= TRANSLATION_CLOSENESS]
    return int(max(translations, key=scores.__getitem__, default=best))


def _scores(index: ArticleIndex, parts: list[str], vectors: Vectors, readable: NDArray[np.bool_]) -> Vectors:
    by_words = np.array([_share_of_words(index, part, readable) for part in parts])
    scores = (_closeness(index, vectors) + WORDS_WEIGHT * by_words).max(axis=0)
    return np.where(readable, scores, np.float32(-1))


def _closeness(index: ArticleIndex, vectors: Vectors) -> Vectors:
    """A short title is close to much that it does not answer, so the passage's text has an equal say."""
    purposes = other_purposes()
    cosines, leanings = np.split(index.cosines(np.vstack([vectors, purposes])), [len(vectors)])
    astray = ((vectors @ purposes.T)[:, :, None] - leanings).max(axis=1).clip(min=0)
    by_vector = cosines - PURPOSE_WEIGHT * astray
    nearest = index.of_nearest_way(by_vector)
    return np.maximum((nearest + index.of_text(by_vector)) / 2, 1 - ALONE_STRICTNESS * (1 - nearest))


def _parts(query: str) -> list[str]:
    """The whole message, and the sentences of a long one, questions first."""
    telling = [sentence for sentence in sentences(query) if len(telling_stems(sentence)) > 1]
    telling.sort(key=lambda sentence: not sentence.endswith("?"))
    return list(dict.fromkeys([query.strip(), *telling[:MOST_SENTENCES]])) if telling_stems(query) else []


def _share_of_words(index: ArticleIndex, text: str, readable: NDArray[np.bool_]) -> Vectors:
    """Rare words count for more. Rarity is judged among readable passages alone, so it betrays no others."""
    share, total = np.zeros(len(readable), np.float32), 0.0
    for term in telling_stems(text):
        rows = index.postings[term]
        weight = float(np.log1p(readable.sum() / max(1, readable[rows].sum())))
        share[rows] += weight
        total += weight
    return share / (total or 1)
