"""The articles as each process keeps them for search."""

from collections import defaultdict
from itertools import groupby

import numpy as np

from language.search_vectors import search_encoder_name
from language.words import words
from policies.knowledge.models import Article, Passage, may_read
from policies.schema import article_id
from policies.search.answers import AnswerIndex, Indexed, Mask
from policies.search.cached import CachedIndex


class ArticleIndex(AnswerIndex):
    """An answer is an article, and its parts are its passages."""

    def __init__(self) -> None:
        passages = Passage.objects.filter(encoder=search_encoder_name()).order_by("article_id", "pk")
        rows = list(passages.values_list("article_id", "pk", "vector", "terms", "ways"))
        details = {
            pk: rest
            for pk, *rest in Article.objects.values_list("pk", "title", "language", "audiences", "part_of")
        }
        articles = {pk: list(own) for pk, own in groupby(rows, key=lambda row: row[0]) if pk in details}
        super().__init__(
            list(map(article_id, articles)),
            [
                Indexed([(bytes(row[2]), row[3]) for row in own], b"".join(row[4] for row in own))
                for own in articles.values()
            ],
        )
        self.passage_ids = [row[1] for own in articles.values() for row in own]
        self.subjects = [f"{details[pk][3]} {details[pk][0]}".strip() for pk in articles]
        self.languages = np.array([details[pk][1] for pk in articles])
        self._audiences, self._audience_of = np.unique(
            [details[pk][2] for pk in articles], return_inverse=True
        )
        self._by_title = defaultdict(list)
        for row, pk in enumerate(articles):
            self._by_title[title_key(details[pk][0])].append(row)

    def readable_by(self, groups: tuple[str, ...]) -> Mask:
        """For each passage."""
        allowed = np.array([may_read(audiences, groups) for audiences in self._audiences], bool)
        return allowed[self._audience_of[self.answer_of]]

    def titled(self, text: str) -> list[int]:
        return self._by_title.get(title_key(text), [])


def title_key(text: str) -> str:
    return " ".join(words(text))


ARTICLES = CachedIndex("articles", ArticleIndex)
