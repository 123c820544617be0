from concurrent.futures import ThreadPoolExecutor

from django.db import connection
from django.utils import timezone

from infra import counters
from infra.models import Counter


def test_counts_are_kept_apart_by_key_and_window(db):
    assert [counters.hit("a", 60), counters.hit("a", 60, 5), counters.hit("a", 3600)] == [1, 6, 1]
    assert (counters.peek("a", 60), counters.peek("b", 60)) == (6, 0)


def test_a_count_starts_again_after_its_window_and_is_purged(db):
    counters.hit("again", 60, 5)
    counters.hit("idle", 60)
    Counter.objects.update(expires_at=timezone.now())
    assert counters.peek("again", 60) == 0
    assert [counters.hit("again", 60), counters.hit("again", 60)] == [1, 2]
    counters.purge()
    assert Counter.objects.count() == 1


def test_hits_at_the_same_time_are_all_counted(transactional_db):
    def hits(_thread):
        try:
            return [counters.hit("shared", 60) for _ in range(10)]
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        totals = [total for batch in pool.map(hits, range(4)) for total in batch]
    assert sorted(totals) == list(range(1, 41))
