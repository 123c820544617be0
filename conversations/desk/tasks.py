from celery import shared_task

from conversations.desk import search


@shared_task(queue="slow", every=24 * 3600)  # type: ignore[untyped-decorator]
def compact_search_index() -> None:
    search.compact()
