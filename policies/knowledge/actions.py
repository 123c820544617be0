"""Changes to articles. An edited article's old passages go at once, so stale text is never sent."""

from django.db import transaction
from django.db.models import QuerySet

from policies.knowledge.index import ARTICLES
from policies.knowledge.indexing import index_articles
from policies.knowledge.models import Article, Passage
from policies.knowledge.tasks import index_waiting_articles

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
    Passage.objects.filter(article__is_indexed=False).delete()
    ARTICLES.mark_changed()
    transaction.on_commit(index_waiting_articles.delay, robust=True)
