"""Changes to articles. An edited article's old passages go at once, so stale text is never sent."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from policies.knowledge.index import ARTICLES
from policies.knowledge.models import Article, Passage
from policies.knowledge.passages import make_searchable

BATCH_ARTICLES = 100
# A longer text is indexed in the background, so that saving it never holds up the chat.
AT_ONCE_CHARACTERS = 5000


@transaction.atomic
def save_article(article: Article) -> None:
    # What staff have saved is theirs, so removing the demo leaves it.
    article.is_indexed = article.is_demo = False
    article.save()
    if len(article.body) <= AT_ONCE_CHARACTERS:
        index_articles([article])
    else:
        index_later()


@transaction.atomic
def delete_articles(articles: QuerySet[Article]) -> None:
    if articles.delete()[0]:
        ARTICLES.mark_changed()


def index_later() -> None:
    from policies.knowledge.tasks import index_waiting_articles

    Passage.objects.filter(article__is_indexed=False).delete()
    ARTICLES.mark_changed()
    transaction.on_commit(index_waiting_articles.delay, robust=True)


def waiting_articles() -> QuerySet[Article]:
    return Article.objects.filter(is_indexed=False)


def index_next_batch() -> int:
    # In random order, so that two workers seldom take the same ones.
    ids = list(waiting_articles().order_by("?").values_list("pk", flat=True)[:BATCH_ARTICLES])
    if ids:
        index_articles(Article.objects.filter(pk__in=ids))
    return len(ids)


def index_articles(articles: Iterable[Article]) -> None:
    ready = [
        (article, make_searchable(article.title, article.body, article.questions)) for article in articles
    ]
    with transaction.atomic():
        for article, passages in ready:
            as_read = {"title": article.title, "body": article.body, "questions": article.questions}
            if waiting_articles().filter(pk=article.pk, **as_read).update(is_indexed=True):
                article.passages.all().delete()
                Passage.objects.bulk_create(
                    Passage(article=article, **passage._asdict()) for passage in passages
                )
        ARTICLES.mark_changed()
