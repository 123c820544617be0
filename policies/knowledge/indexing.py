"""Turns the articles that wait into searchable passages."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from django.db import transaction
from django.db.models import QuerySet

from language.embeddings import WORKERS
from language.search_vectors import search_encoder_name
from policies.knowledge.index import ARTICLES
from policies.knowledge.models import Article, Passage
from policies.knowledge.passages import make_searchable

BATCH_ARTICLES = 100


def waiting_articles() -> QuerySet[Article]:
    return Article.objects.filter(is_indexed=False)


def index_all_waiting() -> None:
    """For a command, which has no worker to leave it to."""
    while index_next_batch():
        pass


def index_next_batch() -> int:
    if Passage.objects.exists():
        stale = Passage.objects.exclude(encoder=search_encoder_name()).values("article_id")
        Article.objects.filter(is_indexed=True, pk__in=stale).update(is_indexed=False)
    # In random order, so that two workers seldom take the same ones.
    ids = list(waiting_articles().order_by("?").values_list("pk", flat=True)[:BATCH_ARTICLES])
    if ids:
        index_articles(Article.objects.filter(pk__in=ids))
    return len(ids)


def index_articles(articles: Iterable[Article]) -> None:
    # The encoder works outside the interpreter's lock, so each thread keeps a core busy.
    with ThreadPoolExecutor(WORKERS) as pool:
        ready = list(pool.map(lambda article: (article, make_searchable(**_read(article))), articles))
    with transaction.atomic():
        for article, passages in ready:
            if waiting_articles().filter(pk=article.pk, **_read(article)).update(is_indexed=True):
                article.passages.all().delete()
                Passage.objects.bulk_create(
                    Passage(article=article, **passage._asdict()) for passage in passages
                )
        ARTICLES.mark_changed()


def _read(article: Article) -> dict[str, str]:
    return {name: getattr(article, name) for name in ("title", "body", "questions", "part_of")}
