"""Topics that go back to the model until the next publish, because it disagreed too often."""

import logging
import time
from functools import lru_cache

from django.db import DatabaseError

from routing.models import Revision
from routing.provider.models import DoubtedTopic

logger = logging.getLogger(__name__)

# Replies read the list from memory, and each process asks the database this often.
REFRESH_SECONDS = 5


def doubt_topic(revision: int, topic: str) -> None:
    DoubtedTopic.objects.get_or_create(revision=revision, topic=topic)
    forget_cached()


def doubted_topics() -> frozenset[str]:
    return _doubted(time.monotonic() // REFRESH_SECONDS)


def forget_cached() -> None:
    _doubted.cache_clear()


@lru_cache(maxsize=1)
def _doubted(_period: float) -> frozenset[str]:
    in_force = DoubtedTopic.objects.filter(revision__in=Revision.objects.values("pk")[:1])
    try:
        return frozenset(in_force.values_list("topic", flat=True))
    except DatabaseError:
        logger.exception("Could not read the doubted topics")
        return frozenset()
