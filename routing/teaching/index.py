"""The ways to ask as each process keeps them for search."""

from dataclasses import replace
from itertools import groupby
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from language.embeddings import Vectors
from language.search_vectors import search_encoder_name
from policies.schema import article_id
from policies.search.answers import AnswerIndex, Closeness, VectorRows
from policies.search.cached import CachedIndex
from routing.teaching.models import WayToAsk

# Anyone can tap a wrong choice, so their question counts as a paraphrase at most, never as an exact match.
CLOSEST_TAP = 0.9


class WaysIndex:
    def __init__(self) -> None:
        ways = WayToAsk.objects.filter(encoder=search_encoder_name()).order_by("article_id", "topic")
        rows = list(ways.values_list("article_id", "topic", "source", "vector"))
        counts = {
            article_id(article) if article else topic: len(list(own))
            for (article, topic), own in groupby(rows, key=lambda row: row[:2])
        }
        self.cover_articles = any(row[0] for row in rows)
        self._answers = list(counts)
        self._counts = np.array(list(counts.values()), np.intp)
        self._vectors = VectorRows(b"".join(row[3] for row in rows))
        self._ceilings = np.array(
            [CLOSEST_TAP if row[2] == WayToAsk.Source.TAP else 1 for row in rows], np.float32
        )
        self._places: WeakKeyDictionary[AnswerIndex, NDArray[np.intp]] = WeakKeyDictionary()

    def added_to(
        self, close: dict[AnswerIndex, Closeness], question: Vectors
    ) -> dict[AnswerIndex, Closeness]:
        if not self._answers:
            return close
        similarities = np.minimum(self._vectors.similarities(question), self._ceilings)
        starts = np.cumsum(self._counts) - self._counts
        # The last entry of each stands for an answer that has no ways here.
        best = np.append(np.maximum.reduceat(similarities, starts), np.float32(-1))
        sums = np.append(np.add.reduceat(similarities, starts), np.float32(0))
        counts, merged = np.append(self._counts, 0), {}
        for index, own in close.items():
            places = self._places_of(index)
            ways = own.ways + counts[places]
            mean = np.divide(own.mean_way * own.ways + sums[places], ways, dtype=np.float32)
            merged[index] = replace(
                own, best_way=np.maximum(own.best_way, best[places]), mean_way=mean, ways=ways
            )
        return merged

    def _places_of(self, index: AnswerIndex) -> NDArray[np.intp]:
        if index not in self._places:
            known = {answer: place for place, answer in enumerate(self._answers)}
            self._places[index] = np.array([known.get(answer, -1) for answer in index.ids], np.intp)
        return self._places[index]


WAYS = CachedIndex("ways", WaysIndex)
