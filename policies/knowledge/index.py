import numpy as np
from numpy.typing import NDArray

from language.embeddings import DIMENSIONS, Vectors
from policies.knowledge.models import Passage, may_read
from policies.search.cached import CachedIndex
from policies.search.postings import Postings

VECTOR_BYTES = DIMENSIONS * np.dtype(np.float16).itemsize


class ArticleIndex:
    """Every passage, as a row."""

    def __init__(self) -> None:
        rows = list(
            Passage.objects.order_by("pk").values_list(
                "pk", "terms", "vectors", "article__language", "article__audiences"
            )
        )
        self.ids = [row[0] for row in rows]
        self.postings = Postings(row[1] for row in rows)
        self.languages = np.array([row[3] for row in rows])
        stored = np.frombuffer(b"".join(row[2] for row in rows), np.float16)
        self._vectors = stored.astype(np.float32).reshape(-1, DIMENSIONS)
        self._first_vectors = np.cumsum([0, *(len(row[2]) // VECTOR_BYTES for row in rows)])[:-1]
        self._audiences, self._audience_of_row = np.unique([row[4] for row in rows], return_inverse=True)

    def readable_by(self, groups: tuple[str, ...]) -> NDArray[np.bool_]:
        allowed = np.array([may_read(audiences, groups) for audiences in self._audiences], bool)
        return allowed[self._audience_of_row]

    def cosines(self, queries: Vectors) -> Vectors:
        """For each query, a row with its cosine to every vector of every passage."""
        return (self._vectors @ queries.T).T

    def of_nearest_way(self, by_vector: Vectors) -> Vectors:
        """Each passage's greatest value, among its text, heading, title and other ways to ask."""
        return np.maximum.reduceat(by_vector, self._first_vectors, axis=1)

    def of_text(self, by_vector: Vectors) -> Vectors:
        """Each passage's value for its text, which is its first vector."""
        return by_vector[:, self._first_vectors]

    def likeness(self, rows: NDArray[np.intp], other: int) -> Vectors:
        """The cosine of each row's text to the other's."""
        return np.asarray(
            self._vectors[self._first_vectors[rows]] @ self._vectors[self._first_vectors[other]]
        )


ARTICLES = CachedIndex("articles", ArticleIndex)
