from celery import shared_task

from policies.knowledge.indexing import BATCH_ARTICLES, index_next_batch


@shared_task(queue="slow", every=60)  # type: ignore[untyped-decorator]
def index_waiting_articles() -> None:
    """One batch at a time, so that other slow work gets its turn."""
    if index_next_batch() == BATCH_ARTICLES:
        index_waiting_articles.delay()
